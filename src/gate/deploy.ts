// The gate again, before an apply. Now whatever goes beyond the reviewed plans needs approval too.
import type { FailureReason } from '../model/failure.ts'
import type { Reviewed } from '../model/record.ts'
import type { Environment, Objection } from '../model/report.ts'
import type { Difference } from '../model/review.ts'
import { code, list } from '../model/text.ts'
import type { Plan } from '../plan/plan.ts'
import type { PullApprovals } from './approval.ts'
import { compare, type CompareContext } from './compare.ts'
import type { Violations } from './violations.ts'
import { differenceItem, type PullRef } from './items.ts'
import { judge, objectionsTo, type Judged } from './judge.ts'

/** What the pull requests since the last complete apply hold. */
export type Evidence = {
  /** The newest one, where a refusal is approved. */
  pullRef: PullRef
  approvalsByPull: readonly PullApprovals[]
  /** By environment, oldest first. */
  reviews: ReadonlyMap<string, Reviewed[]>
  /** Why an environment that has no review lacks one. */
  missing: string
}

/** A plan that must have been reviewed. */
type Fresh = CompareContext & { plan: Plan }

type Excess = { rule: 'not-reviewed' | 'plan-changed'; message: string; items: string[]; differences: Difference[] }

const named = ({ address, attributes }: Difference) =>
  code(address) + (attributes.length ? ` (${list(attributes.map(code), 3)})` : '')

function excessOf({ name, internal }: Environment, fresh: Fresh, evidence: Evidence): Excess | undefined {
  const reviews = evidence.reviews.get(name)?.map(({ review }) => review) ?? []
  const { items, differences } = compare(fresh.plan, reviews, fresh)
  if (reviews.length === 0) {
    // An engine can have work to do that no resource shows.
    if (items.length === 0) items.push(differenceItem('', internal.review?.hash ?? ''))
    return {
      rule: 'not-reviewed',
      message: `has changes that were not reviewed: ${evidence.missing}`,
      items,
      differences,
    }
  }
  if (items.length === 0) return undefined
  const message = reviews.some(({ changes }) => !changes)
    ? 'differs from the reviewed plan, which was too large to compare resource by resource'
    : 'differs from the reviewed plan'
  return { rule: 'plan-changed', message, items, differences }
}

function withExcess(violations: Violations, { rule, message, items }: Excess): Violations {
  const objection: Objection = { rule, message }
  return { ...violations, items: [...violations.items, ...items], objections: [...violations.objections, objection] }
}

function wayOn(reason: FailureReason, digest: string, { pull }: PullRef): string {
  const command = code(`/plangate approve ${digest}`)
  if (pull) return `To go on, an approver comments ${command} on pull request ${pull}; then re-run this job.`
  if (reason === 'blocked') return 'Merge any pull request, and approve the digest that its deploy gives.'
  return `Make the change in a pull request, or set ${code('auto-approve')}.`
}

/** A refusal with no `need` has no pull request on which it could be approved. */
type Ruling = Judged & { refusal?: { reason: FailureReason; message: string } }

export function judgeDeploy(planned: Environment, violations: Violations, evidence: Evidence, fresh?: Fresh): Ruling {
  const { pullRef, approvalsByPull } = evidence
  const excess = fresh && excessOf(planned, fresh, evidence)
  const { environment, required } = judge(
    planned,
    excess ? withExcess(violations, excess) : violations,
    pullRef,
    approvalsByPull,
  )
  if (!required || environment.approval?.approvedBy !== null) return { environment }

  const policyIsMet = judge(planned, violations, pullRef, approvalsByPull).environment.approval?.approvedBy !== null
  const reason = excess && policyIsMet ? excess.rule : 'blocked'
  const beyond = excess?.differences.length ? ` Not reviewed: ${list(excess.differences.map(named), 10)}.` : ''
  const why = objectionsTo(planned.name, environment.internal.objections) + beyond
  const message = `${why} ${wayOn(reason, required.digest, pullRef)}`
  const internal = { ...environment.internal, failure: reason, differences: excess?.differences } as const
  const refusal = { reason, message } as const
  if (!pullRef.pull) return { environment: { ...environment, approval: null, internal }, refusal }
  return { environment: { ...environment, internal }, required, refusal }
}
