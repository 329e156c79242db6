// Rules and policies are compared by what they allow, since their order and spelling mean nothing.
import { child, hasMark } from '../marks.ts'
import type { ResourceChange } from '../plan.ts'
import { isSame, keysOf } from '../same.ts'
import { UNKNOWN, withUnknowns } from './fields.ts'
import { FIREWALLS, readRules } from './firewalls.ts'
import { mayHoldPolicy, readPolicy } from './policies.ts'
import { subtractRules, type FirewallRule } from './rules.ts'
import { subtractStatements, type Statement } from './statements.ts'

/**
 * An added allow is newly allowed, a removed one is no longer allowed, and likewise for a deny. Both lists are empty
 * where only the order, a name or a description differs. The values are raw: redact them before they are shown.
 */
export type AccessChange = {
  /** The attribute is absent where the resource itself is one rule. */
  attribute?: string
  sensitive: boolean
} & (
  | ({ kind: 'rules' } & Record<'before' | 'after' | 'added' | 'removed', FirewallRule[]>)
  | ({ kind: 'policy' } & Record<'before' | 'after' | 'added' | 'removed', Statement[]>)
)

export function isSensitive({ beforeSensitive, afterSensitive }: ResourceChange, attribute?: string): boolean {
  return [beforeSensitive, afterSensitive].some(
    (marks) => marks === true || hasMark(attribute === undefined ? marks : child(marks, attribute)),
  )
}

const isWhole = ({ direction, effect, protocol, peers }: FirewallRule) =>
  direction !== 'unknown' && effect !== 'unknown' && protocol !== UNKNOWN && peers.length > 0

const isEmpty = (value: unknown) => !value || value === '{}' || (Array.isArray(value) && value.length === 0)

function ruleChanges(resource: ResourceChange, after: unknown): AccessChange[] {
  return (FIREWALLS.get(resource.type) ?? []).flatMap((source) => {
    const attribute = source.block
    if (attribute !== undefined && child(after, attribute) === UNKNOWN) return []
    const [old, next] = [readRules(source, resource.before), readRules(source, after)]
    if (old.length + next.length === 0 || !old.every(isWhole) || !next.every(isWhole)) return []
    const sensitive = isSensitive(resource, attribute)
    const [added, removed] = [subtractRules(next, old), subtractRules(old, next)]
    return { kind: 'rules', attribute, sensitive, before: old, after: next, added, removed }
  })
}

function policyChanges(resource: ResourceChange, after: unknown): AccessChange[] {
  return keysOf(resource.before, after).flatMap((key) => {
    const attribute = String(key)
    if (child(after, key) === UNKNOWN || isSame(child(resource.before, key), child(after, key))) return []
    const read = (values: unknown) => (isEmpty(child(values, key)) ? [] : readPolicy(resource.type, values, attribute))
    const [old, next] = [read(resource.before), read(after)]
    if (!old || !next || old.length + next.length === 0) return []
    if ([...old, ...next].some(({ effect, actions }) => effect === 'unknown' || actions.names.length === 0)) return []
    const [added, removed] = [subtractStatements(next, old), subtractStatements(old, next)]
    return {
      kind: 'policy',
      attribute,
      sensitive: isSensitive(resource, attribute),
      before: old,
      after: next,
      added,
      removed,
    }
  })
}

/** What cannot be read whole on both sides, such as an unknown policy, is left for an ordinary diff to show. */
export function accessChanges(resource: ResourceChange): AccessChange[] {
  const { type, before } = resource
  if (!FIREWALLS.has(type) && !mayHoldPolicy(type, before) && !mayHoldPolicy(type, resource.after)) return []
  const after = withUnknowns(resource.after, resource.afterUnknown)
  return [...ruleChanges(resource, after), ...policyChanges(resource, after)]
}
