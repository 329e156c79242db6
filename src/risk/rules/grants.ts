// An admin role given to someone who did not have it, or any role given to anyone.
import { groupBy, unique } from '../../model/collections.ts'
import { code, list } from '../../model/text.ts'
import { textAt, UNKNOWN, withUnknowns } from '../../plan/access/fields.ts'
import { readDocument } from '../../plan/access/policies.ts'
import { child } from '../../plan/marks.ts'
import type { ResourceChange } from '../../plan/plan.ts'
import { rowsOf } from '../clouds/index.ts'
import { isWritten, type Doubt, type Inspection, type Risk, type Rule } from '../inspection.ts'
import { isKnown, lastPart, newSide, oldSide, valueAt, valuesAt, type Side } from '../values.ts'
import { statementsBehind } from '../policies/deferred.ts'

/** An assignment's `condition` is empty where it always holds. */
type Assignment = { role: string; member: string; condition: string; isPublic: boolean }

const POLICY = 'policy_data'
const MOST_NAMED = 3

type Binding = { roles: readonly string[]; members: readonly string[]; condition: string }

function bindingsOf(resource: ResourceChange, side: Side, inspection: Inspection): Binding[] | undefined {
  const { grant } = rowsOf(resource.type)
  if (!grant) return []
  const policy = withUnknowns(child(side.values, POLICY), child(side.unknown, POLICY))
  if (policy) {
    const deferred = policy === UNKNOWN ? statementsBehind(resource, POLICY, inspection) : undefined
    if (deferred?.whole === false) return undefined
    return (deferred?.statements ?? readDocument(policy) ?? []).map(({ actions, principals, conditions }) => ({
      roles: actions.names,
      members: principals.names,
      condition: conditions.flatMap(({ values }) => values).join(),
    }))
  }
  const read = (paths: readonly string[]) => paths.flatMap((path) => valuesAt(side, path)).filter(Boolean)
  const members = grant.readMembers?.(withUnknowns(side.values, side.unknown)) ?? read(grant.members)
  // A provider computes a user's id from the name and the other way round, so one known form is enough.
  const named = grant.members.includes('username') && members.some(isKnown) ? members.filter(isKnown) : members
  const isListed = grant.role !== undefined || child(side.values, 'members') !== undefined
  const condition = valueAt(side, 'condition.expression') || textAt(side.values, 'condition')
  return [
    {
      roles: grant.role ? [grant.role] : read(grant.roles),
      members: named.length > 0 || isListed ? named : [''],
      condition,
    },
  ]
}

/** Only admin roles and roles for anyone are listed, so that the product of roles and members stays small. */
function assignmentsIn(bindings: readonly Binding[], { type }: ResourceChange): Assignment[] {
  const { adminRoles = [], anyone } = rowsOf(type).cloud ?? {}
  return bindings.flatMap(({ roles, members, condition }) => {
    const admins = unique(
      roles.flatMap((role) => adminRoles.filter(({ match }) => match.test(role)).map(({ name }) => name ?? role)),
    )
    const everyone = members.filter((member) => anyone?.test(member))
    return [
      ...everyone.flatMap((member) =>
        (roles.length > 0 ? roles : ['']).map((role) => ({ role, member, condition, isPublic: true })),
      ),
      ...admins.flatMap((role) =>
        members
          .filter((member) => !anyone?.test(member))
          .map((member) => ({ role, member, condition, isPublic: false })),
      ),
    ]
  })
}

/** Google's `_iam_member`, `_iam_binding` and `_iam_policy` of one thing share a scope, as do all of AWS's forms. */
function scopeOf({ type }: ResourceChange, side: Side): string {
  const { cloud, grant } = rowsOf(type)
  const scope = grant?.scopes?.map((path) => valueAt(side, path)).find(Boolean) ?? ''
  if (scope === UNKNOWN) return UNKNOWN
  const family = /^(.+)_iam_(?:member|binding|policy)$/.exec(type)?.[1]
  if (family) return `${family} ${lastPart(scope)}`
  return `${cloud?.prefix ?? ''}${/_iam_(user|group)_/.exec(type)?.[1] ?? ''} ${scope.toLowerCase()}`
}

const keyOf = (scope: string, { role, member }: Assignment, condition: string) =>
  JSON.stringify([scope, role, member.toLowerCase(), condition])

/** An Azure scope lies within each scope that its path starts with. */
function withOuterScopes(scope: string): string[] {
  const steps = scope.split('/')
  return [scope, ...steps.slice(2).map((_, at) => steps.slice(0, at + 2).join('/'))]
}

/** Whoever had one of these assignments gains nothing by this one, since each gives at least as much. */
function keysCovering({ type }: ResourceChange, scope: string, assignment: Assignment): string[] {
  const { adminRoles = [], everyone } = rowsOf(type).cloud ?? {}
  const higher = assignment.isPublic ? [] : adminRoles.filter(({ includes }) => includes?.test(assignment.role))
  const roles = [assignment.role, ...higher.flatMap(({ name }) => name ?? [])]
  const members = [assignment.member, ...(assignment.isPublic && everyone ? [everyone] : [])]
  const wider = roles.flatMap((role) => members.map((member) => ({ ...assignment, role, member })))
  return withOuterScopes(scope).flatMap((outer) =>
    wider.flatMap((each) => ['', each.condition].map((condition) => keyOf(outer, each, condition))),
  )
}

function risksOf(resource: ResourceChange, added: readonly Assignment[], inspection: Inspection): Risk[] {
  const { grant } = rowsOf(resource.type)
  const paths = [POLICY, ...(grant?.roles ?? []), ...(grant?.members ?? []), ...(grant?.scopes ?? [])]
  const mayQuote = paths.every((path) => inspection.mayQuote(resource, path))
  const path = paths.find((each) => valueAt(newSide(resource), each) !== '')
  const scope = grant?.scopes?.map((each) => valueAt(newSide(resource), each)).find(Boolean) ?? ''
  return [...groupBy(added, ({ role, isPublic }) => (isPublic || !mayQuote ? isPublic : role)).values()].map((same) => {
    const [{ isPublic }] = same
    const names = (values: string[]) => list(unique(values).filter(isKnown).map(code), MOST_NAMED)
    const role = (mayQuote && names(same.map((each) => each.role))) || (isPublic ? 'a role' : 'an admin role')
    const members = mayQuote ? names(same.map(({ member }) => member)) : ''
    const to = isPublic ? ` to anyone${members && ` (${members})`}` : members && ` to ${members}`
    const on = mayQuote && isKnown(scope) ? ` on ${code(scope)}` : ''
    return {
      resource,
      path,
      message: `It grants ${role}${to}${on}.`,
      details: mayQuote ? same.map((each) => `${each.role} to ${each.member} on ${scope}`) : [`${same.length} hidden`],
      count: 1,
      ...(isPublic
        ? { kind: 'exposure', noun: 'resource', event: 'made public' }
        : { kind: 'access-widened', noun: 'admin role', event: 'granted' }),
    }
  })
}

export const newGrants: Rule = (inspection) => {
  const all = inspection.resources(({ grant }) => grant)
  const written = all.filter(isWritten)
  const read = (resource: ResourceChange, side: Side) =>
    assignmentsIn(bindingsOf(resource, side, inspection) ?? [], resource)
  const existing = new Set<string>()
  for (const resource of written.length > 0 ? all.filter(({ action }) => action !== 'create') : []) {
    const scope = scopeOf(resource, oldSide(resource))
    // A plan's text may leave the member out, and then tells nothing of another resource's.
    for (const old of read(resource, oldSide(resource))) if (old.member) existing.add(keyOf(scope, old, old.condition))
  }
  return written.flatMap((resource): (Risk | Doubt)[] => {
    const bindings = bindingsOf(resource, newSide(resource), inspection)
    if (!bindings) return [{ resource, what: 'the policy' }]
    const next = assignmentsIn(bindings, resource)
    if (next.length === 0) return []
    const before = inspection.before(resource)
    const own = before ? read(resource, before) : []
    const scope = scopeOf(resource, newSide(resource))
    const keepsScope = before && (scope === UNKNOWN || scope === scopeOf(resource, before))
    const kept = new Set(keepsScope ? own.map((old) => keyOf(scope, old, old.condition)) : [])
    const isOld = (each: Assignment) =>
      keysCovering(resource, scope, each).some((key) => existing.has(key) || kept.has(key))
    // A member that becomes unknown is most often the same one, looked up again.
    const staying = new Set(next.map((each) => keyOf('', each, '')))
    const vanished = groupBy(
      keepsScope ? own.filter((old) => !staying.has(keyOf('', old, ''))) : [],
      ({ role }) => role,
    )
    const added = next.filter((each) => !isOld(each) && !(each.member === UNKNOWN && vanished.get(each.role)?.pop()))
    return risksOf(resource, added, inspection)
  })
}
