// An approval means one thing, once. At a deploy it no longer covers a loss that was applied, or that hits another object.
import { groupBy } from '../model/collections.ts'
import type { Reviewed } from '../model/record.ts'
import type { ReviewedChange } from '../model/review.ts'
import type { Plan } from '../plan/plan.ts'
import type { Redactor } from '../plan/secrets/redactor.ts'
import type { PullApprovals } from './approval.ts'
import { strongHash } from './hashes.ts'
import { addressIn, bound, isLossItem } from './items.ts'
import { oldValues, otherOldValues } from './objects.ts'
import { entriesOf, losesObject, type ReviewEntry } from './review.ts'

export type MergedApprovals = PullApprovals & {
  /** The reviews are its last commit's, and are absent where no record tells what that commit destroys. */
  reviews?: readonly Reviewed[]
  /** An environment is named here each time that a deploy has applied it with an approval. */
  applied?: readonly string[]
  /** An earlier commit's deploy has begun, so it may have spent an approval and left no word of that. */
  mayBeSpent?: boolean
}

/** A merge group has no raw plan, so only an approval that a deploy has spent lapses there. */
export const unspent = (pull: MergedApprovals): PullApprovals => ({
  ...pull,
  hasLapsed: (item, environment) => isLossItem(item) && !!pull.applied?.includes(environment),
})

function isSameObject({ old = [], action }: ReviewedChange, { resource, tainted }: ReviewEntry): boolean {
  // A replacement that failed halfway leaves a tainted new object, and replacing that finishes it.
  if (!resource || (tainted && action === 'replace')) return true
  return otherOldValues(old, resource).length === 0
}

/** A review that is only a hash lists no losses, which is not the same as having none. */
function reviewedLosses({ reviews = [] }: MergedApprovals, environment: string) {
  const own = reviews.filter((reviewed) => reviewed.environment === environment).map(({ review }) => review)
  if (own.some(({ changes }) => !changes)) return 'unlisted' as const
  return groupBy(own.flatMap(({ changes = [] }) => changes).filter(losesObject), ({ address }) => address)
}

/**
 * `pulls` are oldest first. Where the newest one's approval of a loss has lapsed, the item is bound to its object, so
 * that the refusal has a digest which nobody has approved yet.
 */
export function againstPlan(
  environment: string,
  items: readonly string[],
  pulls: readonly MergedApprovals[],
  fresh?: { plan: Plan; redactor: Redactor },
): { items: string[]; approvalsByPull: PullApprovals[] } {
  if (!fresh || !items.some(isLossItem)) return { items: [...items], approvalsByPull: pulls.map(unspent) }
  const { plan, redactor } = fresh
  const planned = groupBy(entriesOf(plan, redactor).filter(losesObject), ({ address }) => address)
  const entriesFor = (item: string) => planned.get(addressIn(item)) ?? []

  const reviewed = pulls.map((pull) => ({ pull, losses: reviewedLosses(pull, environment) }))
  const approvalsByPull = reviewed.map(({ pull }, position) => {
    const [upToIt, later] = [reviewed.slice(0, position + 1), reviewed.slice(position + 1)]
    // A merge queue has the sum of several pull requests approved on the last one, so the earlier reviews count too.
    const wasShown = (item: string) => {
      const { losses } = upToIt.findLast((one) => one.losses === 'unlisted' || one.losses.has(addressIn(item))) ?? {}
      if (losses === 'unlisted') return true
      const shown = losses?.get(addressIn(item)) ?? []
      return entriesFor(item).every((entry) => shown.some((change) => isSameObject(change, entry)))
    }
    // A new object can look like the old one in every way, so a later pull request that destroys it must have its own.
    const isShownAgain = (item: string) =>
      later.some(({ losses }) => losses !== 'unlisted' && losses.has(addressIn(item)))
    const isSpent = (item: string) => !!pull.applied?.includes(environment) || (!!pull.mayBeSpent && isShownAgain(item))
    const hasLapsed = (item: string) => isLossItem(item) && (isSpent(item) || (!!pull.reviews && !wasShown(item)))
    return { ...pull, hasLapsed }
  })

  const applies = pulls.flatMap(({ applied = [] }) => applied).filter((name) => name === environment).length
  const objectOf = (item: string) => {
    const old = entriesFor(item).map(({ resource }) => resource && oldValues(resource, redactor))
    return strongHash(JSON.stringify([applies, old]))
  }
  const newest = approvalsByPull.at(-1)
  return { items: items.map((item) => (newest?.hasLapsed(item) ? bound(item, objectOf(item)) : item)), approvalsByPull }
}
