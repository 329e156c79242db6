// The gate is asked again before an apply, and now whatever goes beyond the reviewed plans needs approval too.
import { unique } from '../model/collections.ts'
import type { FailureReason } from '../model/failure.ts'
import type { Reviewed } from '../model/record.ts'
import type { RefusedState } from '../model/refused-state.ts'
import type { Environment, Objection } from '../model/report.ts'
import type { ReviewDifference } from '../model/review.ts'
import { code, list } from '../model/text.ts'
import type { Plan } from '../plan/plan.ts'
import { compare, type CompareContext } from './compare.ts'
import type { Violations } from './violations.ts'
import { addressIn, differenceItem, type PullRef } from './items.ts'
import { judge, objectionsTo, type Ruling } from './judge.ts'
import { againstPlan, type MergedApprovals } from './lapse.ts'

export type Evidence = {
  /** A refusal is approved on the newest pull request. */
  pullRef: PullRef
  /** The oldest pull request comes first. */
  approvalsByPull: readonly MergedApprovals[]
  /** Each environment's oldest review comes first. */
  reviews: ReadonlyMap<string, Reviewed[]>
  missing: (environment: string) => string
}

/** With `autoApprove` a plan needs no review. With `unpushed` it was made on a stale state. */
type Fresh = CompareContext & { plan: Plan; autoApprove?: boolean; unpushed?: RefusedState }

type Excess = {
  rule: 'not-reviewed' | 'plan-changed'
  message: string
  items: string[]
  differences: ReviewDifference[]
}

const named = ({ address, attributes }: ReviewDifference) =>
  code(address) + (attributes.length ? ` (${list(attributes.map(code), 3)})` : '')

function excessOf({ name, internal }: Environment, fresh: Fresh, evidence: Evidence): Excess | undefined {
  const reviews = evidence.reviews.get(name)?.map(({ review }) => review) ?? []
  const { items, differences } = compare(fresh.plan, reviews, fresh)
  if (reviews.length === 0) {
    // An engine can have work to do that no resource shows.
    if (items.length === 0) items.push(differenceItem('', internal.review?.hash ?? ''))
    return {
      rule: 'not-reviewed',
      message: `has changes that were not reviewed: ${evidence.missing(name)}`,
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

function withObjection(violations: Violations, { rule, message, items }: Objection & { items: string[] }): Violations {
  if (items.length === 0) return violations
  const objections = [...violations.objections, { rule, message }]
  return { ...violations, items: [...violations.items, ...items], objections }
}

/** The item names the run, so that giving up one refused state gives up no later one. */
function withUnpushed(violations: Violations, unpushed?: RefusedState): Violations {
  if (!unpushed) return violations
  const { run } = unpushed
  const message = `lacks the state that its backend refused in run ${run}, so an apply would create things twice: push that state from the run's ${code('backup-path')} and re-run, or approve to give it up`
  return withObjection(violations, { rule: 'state', message, items: [differenceItem('refused state', run)] })
}

/** A deploy waits for all that needs approval, and that includes what the reviews found an upgrade to do. */
function atDeploy({ name, changes }: Environment, found: Violations, { reviews }: Evidence): Violations {
  const changing = new Set(['', ...changes.map(({ address }) => address)])
  const reviewed = found.gatesUpgrades ? (reviews.get(name) ?? []).flatMap(({ upgrade = [] }) => upgrade) : []
  const items = unique(reviewed).filter((item) => changing.has(addressIn(item)))
  const message = 'needs approval for what an upgrade does'
  return withObjection({ ...found, atDeploy: undefined }, { rule: 'upgrade', message, items })
}

const LAPSED: Objection = {
  rule: 'plan-changed',
  message: 'needs a new approval, since the earlier one is used up, or was given for another object',
}

function wayOn(reason: FailureReason, digest: string, { pull }: PullRef): string {
  const command = code(`/plangate approve ${digest}`)
  if (pull) return `To go on, an approver comments ${command} on pull request ${pull}; then re-run this job.`
  if (reason === 'blocked') return 'Merge any pull request, and approve the digest that its deploy gives.'
  return `Make the change in a pull request, or set ${code('auto-approve')}.`
}

/** A refusal with nothing `required` has no pull request on which it could be approved. */
type DeployRuling = Ruling & { refusal?: { reason: FailureReason; message: string } }

export function judgeDeploy(planned: Environment, asked: Violations, evidence: Evidence, fresh?: Fresh): DeployRuling {
  const { name, status } = planned
  const { pullRef } = evidence
  const found = withUnpushed(atDeploy(planned, asked, evidence), fresh?.unpushed)
  const { items, approvalsByPull } = againstPlan(name, found.items, evidence.approvalsByPull, fresh)
  const violations = { ...found, items }
  const excess = fresh && !fresh.autoApprove && status === 'changes' ? excessOf(planned, fresh, evidence) : undefined
  const ruling = judge(name, excess ? withObjection(violations, excess) : violations, pullRef, approvalsByPull)
  const { required, approval } = ruling
  if (!required || approval?.approvedBy !== null) return { ...ruling, required: undefined }

  const isApproved = (wanted: Violations, approvals: Evidence['approvalsByPull']) =>
    judge(name, wanted, pullRef, approvals).approval?.approvedBy !== null
  const hadApproval = isApproved({ ...found, objects: undefined }, evidence.approvalsByPull)
  const reason = excess && hadApproval ? excess.rule : 'blocked'
  const hasLapsed = hadApproval && !isApproved(violations, approvalsByPull)
  const objections = [...(ruling.internal.objections ?? []), ...(hasLapsed ? [LAPSED] : [])]
  const beyond = excess?.differences.length ? ` Not reviewed: ${list(excess.differences.map(named), 10)}.` : ''
  const message = `${objectionsTo(name, objections)}${beyond} ${wayOn(asked.atDeploy && !pullRef.pull ? 'not-reviewed' : reason, required.digest, pullRef)}`
  const internal = { objections, failure: reason, differences: excess?.differences } as const
  const refusal = { reason, message } as const
  return pullRef.pull ? { approval, required, internal, refusal } : { approval: null, internal, refusal }
}
