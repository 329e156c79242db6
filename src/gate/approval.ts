import { unique } from '../model/collections.ts'
import type { ApprovalSet, Approvers, RequiredApproval } from '../model/record.ts'
import { isClaimedByAnother, withObject, type Claims, type Objects } from './claims.ts'
import { coveredBy, digestOf, isDifferenceItem, isPolicyItem, unbound, type PullRef } from './items.ts'

export type Approval = { login: string; admin: boolean; digests: string[]; isReview?: boolean }

export type PullApprovals = PullRef & {
  author: string
  approvals: Approval[]
  sets: ApprovalSet[]
  claims?: Claims
  /** Only a deploy and a merge group can tell whether the approval of an item no longer holds. */
  hasLapsed?: (item: string, environment: string) => boolean
}

/** Only a person who may write can approve, so anyone else gives nothing. */
export const approvalBy = (login: string, permission: string, digests: string[], isReview?: true): Approval[] =>
  permission === 'admin' || permission === 'write' ? [{ login, admin: permission === 'admin', digests, isReview }] : []

function isAmong({ logins, self, byReview }: Approvers, { login, isReview }: Approval, author: string): boolean {
  if (isReview && !byReview) return false
  return (self || login.toLowerCase() !== author.toLowerCase()) && (logins?.includes(login.toLowerCase()) ?? true)
}

/** An admin's command may always approve a policy, so that nobody is locked out. */
export function mayApprove(required: RequiredApproval, item: string, approval: Approval, author: string): boolean {
  const { approvers, proposed } = required
  if (isAmong(approvers, approval, author)) return true
  if (isPolicyItem(item)) return approval.admin && (!approval.isReview || !!approvers.byReview)
  return proposed !== undefined && isAmong(proposed, approval, author)
}

/** Anyone with write access can edit a record, so a set counts only if it hashes to its digest. */
const isSound = (pullRef: PullRef, { environment, digest, items }: ApprovalSet) =>
  digestOf(pullRef, environment, items) === digest

/** `gate` has no plan, so it knows no `objects` and takes items as they read. */
function coverageOf(approved: readonly string[], environment: string, pullApprovals: PullApprovals, objects?: Objects) {
  const { hasLapsed, claims } = pullApprovals
  const [exact, covers] = [new Set(approved), coveredBy(approved)]
  return (item: string) => {
    const plain = unbound(item)
    const named = withObject(plain, objects)
    if (item !== plain && item !== named && (exact.has(item) || !hasLapsed)) return exact.has(item)
    if (hasLapsed?.(plain, environment)) return false
    if (named !== undefined && exact.has(named)) return true
    return covers(plain) && !isClaimedByAnother(environment, plain, objects, claims)
  }
}

/** `pullRef` is the pull request that the required digest belongs to, since a deploy holds several. */
function coverage(required: RequiredApproval, pullRef: PullRef, pullApprovals: PullApprovals, objects?: Objects) {
  const { environment, items } = required
  if (pullApprovals.approvals.length === 0) return []
  const asReviewed = items.filter((item) => !isDifferenceItem(item)).map(unbound)
  // The first two sets need no record: all that is required, and that as a review would have shown it.
  const sets = [
    {
      items,
      digest: pullApprovals.pull === pullRef.pull ? required.digest : digestOf(pullApprovals, environment, items),
    },
    { items: asReviewed, digest: digestOf(pullApprovals, environment, asReviewed) },
    ...pullApprovals.sets.filter((set) => set.environment === environment && isSound(pullApprovals, set)),
  ]
  return pullApprovals.approvals.map((approval) => {
    const tests = sets
      .filter(({ digest }) => approval.digests.includes(digest))
      .map((set) => coverageOf(set.items, environment, pullApprovals, objects))
    const covers = (item: string) =>
      tests.some((test) => test(item)) && mayApprove(required, item, approval, pullApprovals.author)
    return { login: approval.login, covers }
  })
}

/** Nobody has approved unless every item is approved, though several people may share the items. */
export function approvedBy(
  required: RequiredApproval,
  pullRef: PullRef,
  approvalsByPull: readonly PullApprovals[],
  objects?: Objects,
): string | null {
  const approvals = approvalsByPull.flatMap((pullApprovals) => coverage(required, pullRef, pullApprovals, objects))
  const logins = unique(required.items.map((item) => approvals.find(({ covers }) => covers(item))?.login))
  return logins.length === 0 || logins.includes(undefined) ? null : logins.join(', ')
}

export function approvedSets(pullApprovals: PullApprovals): ApprovalSet[] {
  const approving = new Set(pullApprovals.approvals.flatMap(({ digests }) => digests))
  const sets = new Map<string, ApprovalSet>()
  for (const { environment, digest, items, shown } of pullApprovals.sets.filter((set) => isSound(pullApprovals, set)))
    if (approving.has(digest)) sets.set(digest, { environment, digest, items, shown })
  return [...sets.values()]
}
