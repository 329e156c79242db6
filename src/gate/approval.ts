// Whose approval counts, and what it covers.
import { unique } from '../model/collections.ts'
import type { ApprovalSet, Approvers, RequiredApproval } from '../model/record.ts'
import { coveredBy, digestOf, isDifferenceItem, isPolicyItem, type PullRef } from './items.ts'

/** An unedited approval by a person with write permission. */
export type Approval = { login: string; admin: boolean; digests: string[] }

/** One pull request's approvals, and the sets that its record says they stand for. */
export type PullApprovals = PullRef & { author: string; approvals: Approval[]; sets: ApprovalSet[] }

export const approvalsWith = (permission: string) => permission === 'admin' || permission === 'write'

function isAmong({ logins, self }: Approvers, login: string, author: string): boolean {
  return (self || login.toLowerCase() !== author.toLowerCase()) && (logins?.includes(login.toLowerCase()) ?? true)
}

/** An admin may always approve a policy, so that nobody is locked out. */
export function mayApprove(
  required: RequiredApproval,
  item: string,
  { login, admin }: Approval,
  author: string,
): boolean {
  if (isAmong(required.approvers, login, author)) return true
  return isPolicyItem(item) ? admin : required.proposed !== undefined && isAmong(required.proposed, login, author)
}

/** Anyone with write access can edit a record, so a set counts only if it hashes to its digest. */
const soundSets = (pullApprovals: PullApprovals) =>
  pullApprovals.sets.filter(({ environment, digest, items }) => digestOf(pullApprovals, environment, items) === digest)

/** Each vote that bears on a need, with the test of what it covers. `venue` is where the need's digest was made for. */
function coverage(required: RequiredApproval, pullRef: PullRef, pullApprovals: PullApprovals) {
  const { environment, items } = required
  const ofPolicy = items.filter((item) => !isDifferenceItem(item))
  // The first two need no record: the need as a whole, and as its review would have shown it.
  const sets = [
    {
      items,
      digest: pullApprovals.pull === pullRef.pull ? required.digest : digestOf(pullApprovals, environment, items),
    },
    { items: ofPolicy, digest: digestOf(pullApprovals, environment, ofPolicy) },
    ...soundSets(pullApprovals).filter((set) => set.environment === environment),
  ]
  return pullApprovals.approvals.map((approval) => {
    const tests = sets.filter(({ digest }) => approval.digests.includes(digest)).map((set) => coveredBy(set.items))
    const covers = (item: string) =>
      tests.some((test) => test(item)) && mayApprove(required, item, approval, pullApprovals.author)
    return { login: approval.login, covers }
  })
}

/** Who approved, or null unless every item is approved. */
export function approvedBy(
  required: RequiredApproval,
  pullRef: PullRef,
  approvalsByPull: readonly PullApprovals[],
): string | null {
  const approvals = approvalsByPull.flatMap((pullApprovals) => coverage(required, pullRef, pullApprovals))
  const logins = unique(required.items.map((item) => approvals.find(({ covers }) => covers(item))?.login))
  return logins.length === 0 || logins.includes(undefined) ? null : logins.join(', ')
}

/** The sets to carry into the next record. */
export function approvedSets(pullApprovals: PullApprovals): ApprovalSet[] {
  const approving = new Set(pullApprovals.approvals.flatMap(({ digests }) => digests))
  const sets = new Map<string, ApprovalSet>()
  for (const { environment, digest, items } of soundSets(pullApprovals))
    if (approving.has(digest)) sets.set(digest, { environment, digest, items })
  return [...sets.values()]
}
