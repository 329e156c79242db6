import type { Options } from '../model/options.ts'
import type { Policy } from '../model/settings.ts'
import { code } from '../model/text.ts'

export const isEmpty = (policy: Policy) =>
  Object.values<Policy[keyof Policy]>(policy).every(
    (value) => value === undefined || (Array.isArray(value) && value.length === 0),
  )

/** An empty `approve-risks` counts as a rule, since it says that nothing needs approval. */
export const hasRules = ({ maxDestroy, protect, approveRisks }: Policy) =>
  maxDestroy !== undefined || !!protect?.length || approveRisks !== undefined

export type Inputs = Partial<Pick<Options, 'command' | 'maxDestroy' | 'protect' | 'upgradeChecks' | 'autoApprove'>>

/** An input can only tighten the config's policy. */
export function tightened(policy: Policy, inputs: Inputs): Policy {
  const limits = [policy.maxDestroy, inputs.maxDestroy].filter((limit) => limit !== undefined)
  return {
    ...policy,
    maxDestroy: limits.length ? Math.min(...limits) : undefined,
    protect: [...(policy.protect ?? []), ...(inputs.protect ?? [])],
  }
}

const lacking = (items: readonly string[] = [], among: readonly string[] = []) =>
  items.filter((item) => !among.includes(item))

/** Logins ignore case. An empty list narrows nothing. */
export const approversOf = ({ approvers }: Policy) =>
  approvers?.length ? approvers.map((login) => login.toLowerCase()) : undefined

/** Each loosening names its new value, so that approving one limit approves no other. */
export function loosenings(before: Policy, after: Policy): string[] {
  const [approversBefore, approversAfter] = [approversOf(before), approversOf(after)]
  const found = [
    ...lacking(before.protect, after.protect).map((pattern) => `stops protecting ${code(pattern)}`),
    ...lacking(before.approveRisks, after.approveRisks).map((kind) => `drops ${code(kind)} from \`approve-risks\``),
    ...lacking(after.exempt, before.exempt).map((pattern) => `exempts ${code(pattern)}`),
    ...lacking(after.volatile, before.volatile).map((pattern) => `makes ${code(pattern)} volatile`),
  ]
  if ((after.maxDestroy ?? Infinity) > (before.maxDestroy ?? Infinity)) {
    found.unshift(
      after.maxDestroy === undefined ? 'removes `max-destroy`' : `raises \`max-destroy\` to ${after.maxDestroy}`,
    )
  }
  if (approversBefore && !approversAfter) found.push('lets anyone with write permission approve')
  if (approversBefore)
    found.push(...lacking(approversAfter, approversBefore).map((login) => `adds the approver ${code(login)}`))
  if (after.selfApproval && !before.selfApproval) found.push('allows self-approval')
  if (after.approveByReview && !before.approveByReview) found.push('lets a review approve')
  return found
}
