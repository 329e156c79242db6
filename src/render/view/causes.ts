// Every renderer takes the numbers of the causes from here, so that they agree.
import type { Cause, Change, RootCause } from '../../model/change.ts'
import { cached, groupBy } from '../../model/collections.ts'
import { placeText } from '../../model/failure.ts'
import type { Environment } from '../../model/report.ts'
import { kindsOf, perList } from './kinds.ts'
import { sum } from './words.ts'

export type Losses = { environment: string; changes: Change[] }

export type CauseGroup = { number: number; cause: RootCause; losses: Losses[]; count: number }

export type Destroys = {
  /** The largest cause comes first, counted across environments. */
  groups: CauseGroup[]
  untraced: Losses[]
}

export const countOf = (losses: readonly Losses[]) => sum(losses, ({ changes }) => changes.length)

const byCause = perList((changes) => groupBy(kindsOf(changes).destroys, ({ internal }) => internal.cause))

export function destroysOf(environments: readonly Environment[]): Destroys {
  const traced = new Map<string, CauseGroup>()
  const untraced: Losses[] = []
  for (const { name, changes: all, internal } of environments) {
    const causes = new Map(internal.causes?.map((cause) => [cause.id, cause]))
    for (const [id, changes] of byCause(all)) {
      const cause = id === undefined ? undefined : causes.get(id)
      const group = cause && cached(traced, cause.id, () => ({ number: 0, cause, losses: [], count: 0 }))
      const losses = group?.losses ?? untraced
      losses.push({ environment: name, changes })
      if (group) group.count += changes.length
    }
  }
  const groups = [...traced.values()].sort((a, b) => b.count - a.count)
  groups.forEach((group, index) => (group.number = index + 1))
  return { groups, untraced }
}

/** A chain of one step repeats its cause's title, unless it is at another place or says why it goes no further. */
function addsNothing([step, next]: readonly Cause[], cause: RootCause): boolean {
  if (!step) return true
  if (next || step.internal?.stops) return false
  return !step.file || placeText(step) === placeText(cause)
}

/** Each step is told once, and none where the cause says it all. */
export function chainOf(cause: RootCause, changes: readonly Change[]): Cause[] {
  if (changes.every(({ causes = [] }) => addsNothing(causes, cause))) return []
  const steps = new Map<string, Cause>()
  for (const { causes = [] } of changes) {
    for (const step of causes.toReversed())
      cached(steps, `${step.file ?? ''}:${step.line ?? ''}:${step.message}`, () => step)
  }
  return [...steps.values()]
}

export function editedText({ edited }: RootCause): string {
  if (edited === undefined) return ''
  return edited ? 'changed in this pull request' : 'not changed in this pull request'
}
