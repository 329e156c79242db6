import type { RequiredApproval } from '../model/record.ts'
import type { Environment } from '../model/report.ts'
import { code } from '../model/text.ts'
import { approvedBy, type PullApprovals } from './approval.ts'
import { isClaimedByAnother, withObject } from './claims.ts'
import { digestOf, unbound, type PullRef } from './items.ts'
import type { Violations } from './violations.ts'

/** A ruling has a `failure` where it refuses a deploy. */
export type Ruling = Pick<Environment, 'approval'> & {
  internal: Pick<Environment['internal'], 'objections' | 'differences' | 'failure' | 'deployApproval' | 'byReview'>
  required?: RequiredApproval
}

const NO_OBJECTION: Ruling = { approval: null, internal: {} }

export function judge(
  environment: string,
  violations: Violations,
  pullRef: PullRef,
  approvalsByPull: readonly PullApprovals[],
): Ruling {
  const { objections, approvers, proposed, atDeploy, objects } = violations
  if (violations.items.length === 0 || (atDeploy && !pullRef.pull)) return NO_OBJECTION
  const { claims } = approvalsByPull.find(({ pull }) => pull === pullRef.pull) ?? {}
  const items = violations.items.map((item) => {
    const isOther = item === unbound(item) && isClaimedByAnother(environment, item, objects, claims)
    return (isOther && withObject(item, objects)) || item
  })
  const digest = digestOf(pullRef, environment, items)
  const required = { environment, digest, items, approvers, proposed, atDeploy }
  const approval = { digest, approvedBy: approvedBy(required, pullRef, approvalsByPull, objects) }
  const { byReview } = approvers
  if (atDeploy) return { required, approval: null, internal: { deployApproval: approval, byReview } }
  return { required, approval, internal: { objections, byReview } }
}

export function withRuling(environment: Environment, { approval, internal }: Ruling = NO_OBJECTION): Environment {
  return { ...environment, approval, internal: { ...environment.internal, ...internal } }
}

export const objectionsTo = (name: string, objections: readonly { message: string }[] = []) =>
  `${code(name)} ${objections.map(({ message }) => message).join('; it ')}.`
