// The gate's answer for an environment: what needs approval, and who has given it.
import type { RequiredApproval } from '../model/record.ts'
import type { Environment } from '../model/report.ts'
import { code } from '../model/text.ts'
import { approvedBy, type PullApprovals } from './approval.ts'
import type { Violations } from './violations.ts'
import { digestOf, type PullRef } from './items.ts'

export type Judged = { environment: Environment; required?: RequiredApproval }

export function judge(
  environment: Environment,
  violations: Violations,
  pullRef: PullRef,
  approvalsByPull: readonly PullApprovals[],
): Judged {
  const { items, objections, approvers, proposed } = violations
  if (items.length === 0) return { environment }
  const digest = digestOf(pullRef, environment.name, items)
  const required = { environment: environment.name, digest, items, approvers, proposed }
  const approval = { digest, approvedBy: approvedBy(required, pullRef, approvalsByPull) }
  return { required, environment: { ...environment, approval, internal: { ...environment.internal, objections } } }
}

/** The objections to an environment, as a sentence. */
export const objectionsTo = (name: string, objections: readonly { message: string }[] = []) =>
  `${code(name)} ${objections.map(({ message }) => message).join('; it ')}.`
