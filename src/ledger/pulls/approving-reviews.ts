// With `approve-by-review`, an approving review approves what the comment showed for that commit when it was given.
import { approvalBy, type Approval } from '../../gate/approval.ts'
import type { Forge } from '../../github/forge.ts'
import type { Pull, PullReview } from '../../github/types.ts'
import type { ApprovalSet } from '../../model/record.ts'

/** Only each person's last verdict counts. The event of a dismissal can come before the list shows it. */
async function verdictsOn(forge: Forge, pull: Pull): Promise<PullReview[]> {
  const { review, action } = forge.event
  const verdicts = (await forge.reviews(pull.number))
    .filter(({ state }) => state !== 'commented')
    .map((one): PullReview => (one.id === review?.id && action === 'dismissed' ? { ...one, state: 'dismissed' } : one))
    .sort((a, b) => a.submittedAt - b.submittedAt)
  return [...new Map(verdicts.map((verdict) => [verdict.author, verdict])).values()]
}

export async function approvingReviews(forge: Forge, pull: Pull, sets: readonly ApprovalSet[]): Promise<Approval[]> {
  const shown = sets.filter((set) => set.shown?.head === pull.head)
  const approvals: Approval[] = []
  for (const { author, bot, state, commit, submittedAt } of shown.length > 0 ? await verdictsOn(forge, pull) : []) {
    // GitHub moves a review to the new head after a rebase, so its commit alone does not prove what was seen.
    const digests = shown.filter((set) => submittedAt > (set.shown?.at ?? Infinity)).map(({ digest }) => digest)
    if (!author || bot || state !== 'approved' || commit !== pull.head || digests.length === 0) continue
    approvals.push(...approvalBy(author, await forge.permission(author), digests, true))
  }
  return approvals
}
