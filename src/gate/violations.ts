import { destroys, type Change } from '../model/change.ts'
import { unique } from '../model/collections.ts'
import { isEmptyState } from '../model/finding.ts'
import type { Approvers } from '../model/record.ts'
import type { Environment, Objection } from '../model/report.ts'
import { RISK_KINDS } from '../model/risk.ts'
import type { Policy } from '../model/settings.ts'
import { code, list, plural } from '../model/text.ts'
import { objectsIn, type Objects } from './claims.ts'
import { changeItems, EMPTY_STATE_ITEM, orphanItem, policyItem } from './items.ts'
import { matchesAddress, mayMatchAddress } from './patterns.ts'
import { approversOf, hasRules, isEmpty, loosenings, tightened, type Inputs } from './policy.ts'
import { risksOfKind, upgradeEffects } from './risks.ts'

export type Policies = {
  before: Policy
  after: Policy
  /** A state is orphaned where no environment takes it over. */
  orphan?: Environment['internal']['orphan']
  /** The base commit's config could not be read, so `before` is unknown. */
  baseUnreadable?: boolean
}

export type Violations = {
  items: string[]
  objections: Objection[]
  approvers: Approvers
  proposed?: Approvers
  objects?: Objects
  /** These items hold back the deploy, and not the merge. */
  atDeploy?: boolean
  /** The policy wants upgrades approved. */
  gatesUpgrades?: boolean
}

const approvers = (policy: Policy): Approvers => ({
  logins: approversOf(policy),
  self: policy.selfApproval ?? false,
  byReview: policy.approveByReview ? true : undefined,
})

function endangers(change: Change): boolean {
  return (
    destroys(change) ||
    change.action === 'forget' ||
    change.action === 'replace' ||
    change.previousAddress !== undefined
  )
}

function overLimit(changes: readonly Change[], { maxDestroy, exempt }: Policy): Change[] {
  if (maxDestroy === undefined) return []
  // Else a move could carry any resource under an exempt name.
  const isExempt = ({ address, previousAddress }: Change) =>
    matchesAddress(exempt, address) && (previousAddress === undefined || matchesAddress(exempt, previousAddress))
  const counted = changes.filter((change) => destroys(change) && !isExempt(change))
  return counted.length > maxDestroy ? counted : []
}

function protectedChanges(changes: readonly Change[], { protect }: Policy): Change[] {
  if (!protect?.length) return []
  const isProtected = (address?: string) => address !== undefined && mayMatchAddress(protect, address)
  return changes.filter(
    (change) => endangers(change) && (isProtected(change.address) || isProtected(change.previousAddress)),
  )
}

function againstPolicy(environment: Environment, policies: Policies, inputs: Inputs): Violations {
  const { changes, status, findings, internal } = environment
  const { before, after, orphan = internal.orphan, baseUnreadable } = policies
  const violations: Violations = { items: [], objections: [], approvers: approvers(before) }
  const object = (rule: Objection['rule'], message: string, items: string[] = []) => {
    violations.objections.push({ rule, message })
    violations.items = violations.items.concat(items)
  }
  // A unit that is switched off has no plan, but it could take a looser policy or another state into its next one.
  if (status === 'error' || (status === 'skipped' && !internal.excluded)) return violations
  if (!baseUnreadable && isEmpty(tightened(before, inputs))) return violations

  const loosened = baseUnreadable ? [] : loosenings(before, after)
  if (baseUnreadable) {
    const whole = JSON.stringify(Object.entries(after).sort())
    object('base-config', 'has no policy to go by, since the config on the base commit cannot be read', [
      policyItem(whole),
    ])
  }
  if (loosened.length) object('policy', `gets a looser policy: it ${list(loosened, 5)}`, loosened.map(policyItem))
  // Nothing passes until the new policy is approved, and then that is the one that holds.
  const changesPolicy = baseUnreadable || loosened.length > 0
  if (changesPolicy) violations.proposed = approvers(after)
  const policy = tightened(changesPolicy ? after : before, inputs)

  if (orphan?.unsure) {
    const message = 'may leave a state behind, since its base commit could not be generated'
    object('state', message, [orphanItem(orphan.from)])
  } else if (orphan) {
    const what = orphan.to === undefined ? 'is removed' : 'gets another backend or workspace'
    object('orphan', `${what}, so the resources in its state are orphaned, not destroyed`, [
      orphanItem(orphan.from, orphan.to),
    ])
  }
  if (findings.some(isEmptyState))
    object('state', 'has an empty state, so its deployed resources may be left with nothing managing them', [
      EMPTY_STATE_ITEM,
    ])
  const [counted, guarded] = [overLimit(changes, policy), protectedChanges(changes, policy)]
  if (counted.length) object('max-destroy', `allows ${plural(policy.maxDestroy ?? 0, 'destroy')} without approval`)
  const names = guarded.map((change) => code(change.previousAddress ?? change.address))
  if (guarded.length) object('protect', `protects ${list(names, 3)}`)
  violations.items = violations.items.concat(changeItems(unique([...counted, ...guarded])))

  for (const kind of RISK_KINDS.filter((one) => policy.approveRisks?.includes(one))) {
    const risks = risksOfKind(environment, kind)
    if (risks) object('risk', risks.message, risks.items)
  }
  violations.gatesUpgrades = policy.approveRisks?.includes('upgrade')
  // A deploy does not check upgrades, and takes these items from the reviews.
  const isReview = violations.gatesUpgrades && inputs.command !== 'apply'
  const upgrade = isReview ? upgradeEffects(environment, inputs.upgradeChecks ?? true) : undefined
  if (upgrade) object('upgrade', upgrade.message, upgrade.items)
  return violations
}

/** With no items, nothing needs approval. Where no rule is set, a deploy still loses no data until someone says so. */
export function violationsOf(environment: Environment, policies: Policies, inputs: Inputs): Violations {
  const objects = objectsIn(environment)
  const found = { ...againstPolicy(environment, policies, inputs), objects }
  const { before } = policies
  const isGuarded = environment.status === 'changes' && !inputs.autoApprove && !hasRules(tightened(before, inputs))
  const losses = isGuarded ? risksOfKind(environment, 'data-loss') : undefined
  if (!losses) return found
  const items = unique([...found.items, ...losses.items])
  const objections: Objection[] = [...found.objections, { rule: 'risk', message: losses.message }]
  if (found.items.length > 0) return { ...found, items, objections }
  return {
    items,
    objections,
    objects,
    approvers: { ...found.approvers, self: before.selfApproval ?? true },
    atDeploy: true,
  }
}
