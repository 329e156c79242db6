import { sumCounts } from '../../model/change.ts'
import { groupBy } from '../../model/collections.ts'
import type { Overview, EnvironmentSummary } from '../../model/overview.ts'
import type { Objection, Stage } from '../../model/report.ts'
import { places, sum } from './words.ts'

/** The worst kind comes first. `unapplied` is a deploy's environment that needs nothing more than a run. */
export const RESULT_KINDS = [
  'failed',
  'blocked',
  'unapplied',
  'orphaned',
  'risky',
  'destructive',
  'changed',
  'applied',
  'waiting',
  'unchanged',
] as const
export type ResultKind = (typeof RESULT_KINDS)[number]

export function resultKindOf(
  { status, approval, counts, failure, tornDown, risks }: EnvironmentSummary,
  stage: Stage,
): ResultKind {
  if (status === 'error') return 'failed'
  if (approval?.approvedBy === null) return 'blocked'
  if (status === 'applied') return 'applied'
  if (status === 'skipped' || status === 'waiting') return 'waiting'
  if (stage === 'apply' && (failure || status === 'changes')) return 'unapplied'
  if (status === 'removed') return tornDown ? 'unchanged' : 'orphaned'
  if (status === 'no-changes') return 'unchanged'
  if (risks) return 'risky'
  return counts?.destroy ? 'destructive' : 'changed'
}

export function byResultKind({ environments, stage }: Overview): Record<ResultKind, EnvironmentSummary[]> {
  const groups = groupBy(environments, (summary) => resultKindOf(summary, stage))
  const entries = RESULT_KINDS.map((outcome): [ResultKind, EnvironmentSummary[]] => [
    outcome,
    groups.get(outcome) ?? [],
  ])
  return Object.fromEntries(entries) as Record<ResultKind, EnvironmentSummary[]>
}

/** A deploy that stops at an environment gives a reason. With none, that environment's own job has yet to come. */
export const wasTried = ({ failure }: EnvironmentSummary) => failure !== undefined

export const namesOf = (environments: readonly { name: string }[]) => environments.map(({ name }) => name)

export const placesOf = (summaries: readonly EnvironmentSummary[]) => places(namesOf(summaries))

/** A failed plan's counts are partial, so they never add to a total. */
export const totalOf = (summaries: readonly EnvironmentSummary[]) =>
  sumCounts(summaries.map(({ status, counts }) => (status === 'error' ? null : counts)))

export const outputsOf = (summaries: readonly EnvironmentSummary[]) => sum(summaries, ({ outputs = 0 }) => outputs)

export const objects = ({ objections = [] }: EnvironmentSummary, rule: Objection['rule']) =>
  objections.some((objection) => objection.rule === rule)

export const isOrphaned = (summary: EnvironmentSummary) =>
  (summary.status === 'removed' && !summary.tornDown) || objects(summary, 'orphan')

export const approversOf = (summaries: readonly EnvironmentSummary[]) => [
  ...new Set(
    summaries.flatMap(({ approval, deployApproval }) => (approval ?? deployApproval)?.approvedBy?.split(', ') ?? []),
  ),
]
