// A policy is wider if it newly allows anyone or a whole service, or loses the denial that limited such an Allow.
import { groupBy } from '../../model/collections.ts'
import { HIDDEN } from '../../model/text.ts'
import { coverageFor } from '../../plan/access/coverage.ts'
import { blocksAt, UNKNOWN, withUnknowns } from '../../plan/access/fields.ts'
import { readDocument, readPolicy } from '../../plan/access/policies.ts'
import { subtractStatements, type Statement } from '../../plan/access/statements.ts'
import { child } from '../../plan/marks.ts'
import type { ResourceChange } from '../../plan/plan.ts'
import { isWritten, type Doubt, type Inspection, type Risk, type Rule } from '../inspection.ts'
import { broadParts } from '../policies/broad.ts'
import { readLookup, statementsBehind, together, type Reading } from '../policies/deferred.ts'
import { attributesOf, existingByHolder, LIMITS } from '../policies/holders.ts'
import { allowedRisks, undeniedRisks, type PolicyPlace } from '../policies/wording.ts'

const serviceOf = (action: string) => action.toLowerCase().split(':')[0] ?? ''
const denialsIn = (statements: readonly Statement[]) => statements.filter(({ effect }) => effect === 'deny')

/** A denial that goes matters where it limited a broad Allow of the same policy, or where denying is the policy's job. */
function liftedDenials(
  before: readonly Statement[],
  after: readonly Statement[],
  resource: ResourceChange,
): Statement[] {
  if (denialsIn(before).length === 0) return []
  const broad = broadParts(after, resource)
  const services = new Set(broad.flatMap(({ actions }) => (actions.except ? '*' : actions.names.map(serviceOf))))
  const wasLimiting = (name: string) =>
    services.has('*') || services.has(serviceOf(name)) || (name === '*' && services.size > 0)
  return subtractStatements(denialsIn(before), denialsIn(after), coverageFor([])).filter(
    ({ actions }) => LIMITS.test(resource.type) || actions.names.some(wasLimiting),
  )
}

/** A policy that does not parse says nothing, since the cloud refuses it. */
function readNew(resource: ResourceChange, attribute: string, value: unknown, inspection: Inspection): Reading {
  const known = (statements: Statement[] = []) => ({ statements, documents: [], whole: true })
  if (value === UNKNOWN) return statementsBehind(resource, attribute, inspection)
  // A plan's text has a boolean in place of a sensitive value.
  if (typeof value === 'boolean') return { ...known(), whole: inspection.plan.source === 'json' }
  if (attribute !== 'inline_policy' || !Array.isArray(value)) {
    return known(readPolicy(resource.type, { [attribute]: value }, attribute))
  }
  const read = ({ policy }: Record<string, unknown>) =>
    policy === UNKNOWN ? statementsBehind(resource, attribute, inspection) : known(readDocument(policy))
  return together(blocksAt({ value }, 'value').map(read))
}

/** A mask may span several values of a document, so a name is shown only if the redacted document still has it. */
function quoteFrom(document: unknown, { redact }: Inspection): (name: string) => string {
  let shown: string | undefined
  return (name) => {
    if (typeof document !== 'string') return name
    shown ??= redact(document)
    return shown === document || !document.includes(name) || shown.includes(name) ? name : HIDDEN
  }
}

export const widerPolicies: Rule = (inspection) => {
  const all = inspection.resources((_, type) => attributesOf(type).length > 0)
  const existing = existingByHolder(all)
  const linked = new Set<ResourceChange>()
  /** These are the old statements of the policies whose new ones could not be read. */
  const unread: Statement[][] = []

  function judge(resource: ResourceChange, attribute: string): (Risk | Doubt)[] {
    const { type } = resource
    const value = withUnknowns(child(resource.after, attribute), child(resource.afterUnknown, attribute))
    const old = child(inspection.before(resource)?.values, attribute)
    if (value === undefined || value === null || value === old) return []
    const before = readPolicy(type, { [attribute]: old }, attribute) ?? []
    const { statements: after, documents, whole } = readNew(resource, attribute, value, inspection)
    for (const document of documents) linked.add(document)
    if (!whole) unread.push(before)
    const mayQuote = inspection.mayQuote(resource, attribute) && documents.every((each) => inspection.mayQuote(each))
    const place: PolicyPlace = { resource, attribute, quote: mayQuote ? quoteFrom(value, inspection) : undefined }
    const coverage = coverageFor(after)
    const broad = LIMITS.test(type) ? [] : subtractStatements(broadParts(after, resource, before), before, coverage)
    const added = broad.length > 0 ? subtractStatements(broad, existing(resource, attribute), coverage) : []
    const isPlain = whole && after.length > 0 && value !== UNKNOWN
    const lifted = isPlain ? liftedDenials(before, after, resource) : []
    // A Deny that turns into an Allow is one edit, so it is told only as the Allow.
    const turned = added.map((statement) => ({ ...statement, effect: 'deny' as const }))
    return [
      ...allowedRisks(added, place),
      ...undeniedRisks(subtractStatements(lifted, turned), place),
      ...(whole || LIMITS.test(type) ? [] : [{ resource, what: 'the policy' }]),
    ]
  }

  /** Where nothing tells which policy a deferred document becomes, it is judged against all that could not be read. */
  function judgeUnlinked(resource: ResourceChange): Risk[] {
    if (unread.length === 0 && inspection.originOf(resource, 'statement') !== undefined) return []
    const { statements } = readLookup(resource, inspection)
    const broad = broadParts(statements, resource)
    const added = broad.length > 0 ? subtractStatements(broad, unread.flat(), coverageFor(statements)) : []
    const quote = inspection.mayQuote(resource) ? (name: string) => name : undefined
    return allowedRisks(added, { resource, attribute: 'statement', quote })
  }

  const found = [...groupBy(all.filter(isWritten), ({ type }) => type)].flatMap(([type, resources]) =>
    attributesOf(type).flatMap((attribute) => resources.flatMap((resource) => judge(resource, attribute))),
  )
  const unlinked = inspection.plan.resources.filter(
    (each) => each.action === 'read' && each.type === 'aws_iam_policy_document' && !linked.has(each),
  )
  return [...found, ...unlinked.flatMap(judgeUnlinked)]
}
