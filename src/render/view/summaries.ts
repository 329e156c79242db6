// What an environment's standing amounts to.
import { sumCounts } from '../../model/change.ts'
import { groupBy } from '../../model/collections.ts'
import type { Overview, Standing } from '../../model/overview.ts'
import type { Objection, Stage } from '../../model/report.ts'
import { sum } from './words.ts'

/** Worst first. `unapplied` is a deploy's environment that needs nothing more than another run. */
export const OUTCOMES = [
  'failed',
  'blocked',
  'unapplied',
  'orphaned',
  'destructive',
  'changed',
  'applied',
  'waiting',
  'unchanged',
] as const
export type Outcome = (typeof OUTCOMES)[number]

export function outcomeOf({ status, approval, counts, failure }: Standing, stage: Stage): Outcome {
  if (status === 'error') return 'failed'
  if (approval?.approvedBy === null) return 'blocked'
  if (status === 'applied') return 'applied'
  if (status === 'skipped') return 'waiting'
  if (stage === 'apply' && (failure || status === 'changes')) return 'unapplied'
  if (status === 'removed') return 'orphaned'
  if (status === 'no-changes') return 'unchanged'
  return counts?.destroy ? 'destructive' : 'changed'
}

export function byOutcome({ environments, stage }: Overview): Record<Outcome, Standing[]> {
  const groups = groupBy(environments, (standing) => outcomeOf(standing, stage))
  const entries = OUTCOMES.map((outcome): [Outcome, Standing[]] => [outcome, groups.get(outcome) ?? []])
  return Object.fromEntries(entries) as Record<Outcome, Standing[]>
}

export const namesOf = (environments: readonly { name: string }[]) => environments.map(({ name }) => name)

/** A failed plan's counts are partial, so they never add to a total. */
export const totalOf = (standings: readonly Standing[]) =>
  sumCounts(standings.map(({ status, counts }) => (status === 'error' ? null : counts)))

export const outputsOf = (standings: readonly Standing[]) => sum(standings, ({ outputs = 0 }) => outputs)

export const objects = ({ objections = [] }: Standing, rule: Objection['rule']) =>
  objections.some((objection) => objection.rule === rule)

export const isOrphaned = (standing: Standing) => standing.status === 'removed' || objects(standing, 'orphan')

export const approversOf = (standings: readonly Standing[]) => [
  ...new Set(standings.flatMap(({ approval }) => approval?.approvedBy?.split(', ') ?? [])),
]
