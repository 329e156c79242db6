// Statements that newly allow anyone, or allow every action of a service.
import { cached, groupBy, unique } from '../../model/collections.ts'
import { code, list } from '../../model/text.ts'
import { textAt, UNKNOWN, withUnknowns } from '../../plan/access/fields.ts'
import { only, POLICY_BLOCKS, readPolicy } from '../../plan/access/policies.ts'
import { subtractStatements, type Names, type PolicyCondition, type Statement } from '../../plan/access/statements.ts'
import { child, hasMark } from '../../plan/marks.ts'
import type { ResourceChange } from '../../plan/plan.ts'
import { rowsOf } from '../clouds/index.ts'
import { isWritten, type Doubt, type Inspection, type Risk, type Rule } from '../inspection.ts'
import { isKnown, newSide, oldSide, valueAt, type Side } from '../values.ts'
import { coverageFor } from '../../plan/access/coverage.ts'
import { isDocument, readLookup, statementsBehind } from './deferred.ts'

const WILDCARD = /^(\*|(\*|[\w-]+):\*|Microsoft\.\w+\/\*)$/i

/** These policies only limit what others allow, so their Allow grants nothing. */
const LIMITS = /^aws_(vpc_endpoint(_policy)?|organizations_policy)$/

/** A condition on one of these keys ties `*` to an account, an organisation, a resource or a network. */
const PINNING =
  /^(aws:(source(account|owner|arn|org\w+|vpce?|ip)|vpcsourceip|principal(account|arn|org\w+|servicename)|userid)|kms:calleraccount|s3:dataaccesspoint\w+|elasticfilesystem:accessedviamounttarget)$/i

const MOST_NAMED = 3

function pins({ test, key, values }: PolicyCondition): boolean {
  const mayBeAbsent = /Not|Null|IfExists|ForAllValues/i.test(test)
  return (
    !mayBeAbsent &&
    PINNING.test(key) &&
    !values.some((value) => /^(\*|false|arn:[^\d]*\*|.*\/0)$/.test(value) && !/^arn:[\w-]+:s3:::[^*]/.test(value))
  )
}

/** Every repository on GitHub can get a token from its provider, so only a condition on the token narrows it. */
const trustsAllOfGitHub = ({ principals, conditions }: Statement) =>
  principals.names.some((name) => name.endsWith('oidc-provider/token.actions.githubusercontent.com')) &&
  conditions.every(({ key }) => key.endsWith(':aud'))

const namesAnyone = ({ principals }: Statement) => principals.except || principals.names.includes('*')

const isForAnyone = (statement: Statement) =>
  (namesAnyone(statement) && !statement.conditions.some(pins)) || trustsAllOfGitHub(statement)

const accountOf = (principal: string) => /(?:^|:)(\d{12})(?::|$)/.exec(principal)?.[1] ?? principal

/** A key's policy must give `kms:*` to its own account, or nobody could manage the key. */
function isKeyAdministration({ principals, actions }: Statement, account: string | undefined): boolean {
  const isOwn = (name: string) => name === UNKNOWN || accountOf(name) === account
  return (
    principals.names.length > 0 && principals.names.every(isOwn) && actions.names.every((name) => /^kms:/i.test(name))
  )
}

/** The part of each statement that is worth a warning. */
function broadParts(statements: readonly Statement[], resource: ResourceChange): Statement[] {
  const firstPrincipal = statements.find(({ actions }) => actions.names.includes('kms:*'))?.principals.names[0]
  const owner = textAt(resource.before, 'arn') || firstPrincipal
  const account = owner && accountOf(owner)
  return statements.flatMap((statement) => {
    if (statement.effect === 'deny') return []
    if (isForAnyone(statement)) return statement
    if (namesAnyone(statement) || isKeyAdministration(statement, account)) return []
    const wildcards = statement.actions.names.filter((name) => WILDCARD.test(name))
    if (statement.actions.except) return statement
    return wildcards.length > 0 ? { ...statement, actions: only(wildcards) } : []
  })
}

function nameList({ names, except }: Names, everything: string): string {
  const known = list(unique(names).filter(isKnown).map(code), MOST_NAMED)
  return except ? `${everything} but ${known || 'some'}` : known
}

function sentenceOf(statements: readonly Statement[], lead: string): string {
  const clauses = unique(
    statements.map(({ actions, resources, conditions }) => {
      const on =
        resources.names.includes('*') && !resources.except ? 'every resource' : nameList(resources, 'every resource')
      return `${nameList(actions, 'every action') || 'some actions'}${on && ` on ${on}`}${conditions.length > 0 ? ', under a condition' : ''}`
    }),
  )
  const more = clauses.length > MOST_NAMED ? `; and ${clauses.length - MOST_NAMED} more` : ''
  return `${lead} ${clauses.slice(0, MOST_NAMED).join('; ')}${more}.`
}

function detailsOf({ principals, actions, resources, conditions }: Statement): string[] {
  const printed = ({ names, except }: Names) => `${except ? 'not ' : ''}${names.toSorted().join(',')}`
  const tests = conditions.map(({ test, key, values }) => `${test} ${key} ${values.toSorted().join(',')}`).sort()
  const rest = ` on ${printed(resources)} for ${printed(principals)} if ${tests.join(';')}`
  // Each action is a detail of its own only while that keeps the details small.
  const isSplit = !actions.except && actions.names.length > 0 && actions.names.length * rest.length < 10_000
  return (isSplit ? actions.names : [printed(actions)]).map((action) => action + rest)
}

type Judged = { resource: ResourceChange; attribute: string; mayQuote: boolean }

function risksOf(added: readonly Statement[], { resource, attribute, mayQuote }: Judged): Risk[] {
  const risk = (statements: readonly Statement[], lead: string, hidden: string) => ({
    resource,
    path: attribute,
    count: 1,
    message: mayQuote ? sentenceOf(statements, lead) : `${hidden} Its values may be secret, so they are not shown.`,
    details: mayQuote ? statements.flatMap(detailsOf) : [`${statements.length} hidden in ${attribute}`],
  })
  const [open, wide] = [added.filter(isForAnyone), added.filter((statement) => !isForAnyone(statement))]
  const risks: Risk[] = []
  if (open.length > 0) {
    const isRole = open.some(({ actions }) => actions.names.some((name) => /^sts:/i.test(name)))
    const told = risk(open, 'It newly allows anyone', 'It newly allows anyone in.')
    const heading = isRole ? { noun: 'role', event: 'opened to anyone' } : { noun: 'resource', event: 'made public' }
    risks.push({ kind: isRole ? 'access-widened' : 'exposure', ...told, ...heading })
  }
  if (wide.length > 0) {
    // A plan's text leaves out an effect that does not change.
    const lead = wide.every(({ effect }) => effect === 'allow')
      ? 'It newly allows'
      : 'Unless the statement is a denial, it newly allows'
    risks.push({
      kind: 'access-widened',
      ...risk(wide, lead, `${lead} a wildcard action.`),
      noun: 'policy',
      event: 'widened',
    })
  }
  return risks
}

/** A denial that goes matters where it was all that limited a broad Allow, or where denying is the policy's job. */
function liftedDenials(before: readonly Statement[], after: readonly Statement[], judged: Judged): Risk[] {
  const { resource, attribute, mayQuote } = judged
  const denials = (statements: readonly Statement[]) => statements.filter(({ effect }) => effect === 'deny')
  if (
    denials(before).length === 0 ||
    after.some(({ resources, principals }) => [...resources.names, ...principals.names].includes(UNKNOWN))
  )
    return []
  const allowed = new Set(
    broadParts(after, resource).flatMap(({ actions }) => (actions.except ? '*' : actions.names.map(serviceOf))),
  )
  const lifted = subtractStatements(denials(before), denials(after), coverageFor([])).filter(
    ({ actions }) =>
      LIMITS.test(resource.type) ||
      allowed.has('*') ||
      actions.names.some((name) => allowed.has(serviceOf(name)) || (name === '*' && allowed.size > 0)),
  )
  if (lifted.length === 0) return []
  const message = mayQuote ? sentenceOf(lifted, 'It no longer denies') : 'It loses a denial.'
  const details = mayQuote
    ? lifted.flatMap(detailsOf).map((detail) => `no denial of ${detail}`)
    : [`${lifted.length} hidden denials`]
  return [
    { kind: 'access-widened', resource, path: attribute, message, details, count: 1, noun: 'policy', event: 'widened' },
  ]
}

const serviceOf = (action: string) => action.toLowerCase().split(':')[0] ?? ''

function attributesOf(type: string): readonly string[] {
  const { policies = [] } = rowsOf(type).cloud ?? {}
  const blocks = POLICY_BLOCKS.get(type)?.block
  return policies.filter((name) =>
    type.startsWith('aws_') ? name !== 'content' || LIMITS.test(type) : name === blocks,
  )
}

function holderOf({ type }: ResourceChange, side: Side): string | undefined {
  const holders = rowsOf(type).cloud?.policyHolders ?? []
  const at = holders.findIndex((holder) => type in holder)
  const name = at < 0 ? '' : valueAt(side, holders[at]?.[type] ?? '')
  return isKnown(name) ? `${at} ${name}` : undefined
}

/** A role's trust says who may become it, which is another matter than what it may do. */
const sideOfHolder = (attribute: string) => (attribute === 'assume_role_policy' ? 'trust' : 'rights')

/** Gives what a role, a bucket or their like already allows through any resource, since a statement may only move. */
function existingByHolder(
  all: readonly ResourceChange[],
): (resource: ResourceChange, attribute: string) => Statement[] {
  let byHolder: Map<string | undefined, ResourceChange[]> | undefined
  const read = new Map<string, Statement[]>()
  return (resource, attribute) => {
    const holder = holderOf(resource, newSide(resource))
    if (holder === undefined) return []
    const members = (byHolder ??= groupBy(all, (each) => holderOf(each, oldSide(each)))).get(holder) ?? []
    return cached(read, `${holder} ${sideOfHolder(attribute)}`, () =>
      members.flatMap(({ type, before }) =>
        attributesOf(type)
          .filter((name) => sideOfHolder(name) === sideOfHolder(attribute))
          .flatMap((name) => readPolicy(type, before, name) ?? []),
      ),
    )
  }
}

/** Without code, only these are surely set by it. Any other unknown policy may be one that the provider computes. */
const isRequired = (type: string, attribute: string) => type.endsWith('_policy') || attribute === 'assume_role_policy'

export const widerPolicies: Rule = (inspection) => {
  const all = inspection.resources((_, type) => attributesOf(type).length > 0)
  const existing = existingByHolder(all)
  const used = new Set<ResourceChange>()
  const replacedByUnknown: Statement[] = []

  function judge(resource: ResourceChange, attribute: string): (Risk | Doubt)[] {
    const { type } = resource
    const value = withUnknowns(child(resource.after, attribute), child(resource.afterUnknown, attribute))
    const old = child(inspection.before(resource)?.values, attribute)
    if (!value || value === old) return []
    const before = readPolicy(type, { [attribute]: old }, attribute) ?? []
    const isUnknown =
      value === UNKNOWN ||
      (attribute === 'inline_policy' && valueAt(newSide(resource), 'inline_policy.policy') === UNKNOWN)
    const deferred = isUnknown ? statementsBehind(resource, attribute, inspection) : undefined
    const after = deferred?.statements ?? readPolicy(type, { [attribute]: value }, attribute)
    const doubt = { resource, what: 'the policy' }
    if (!after) {
      if (isUnknown) replacedByUnknown.push(...before.slice(0, 1000))
      const isHidden = isUnknown || (typeof value === 'boolean' && hasMark(resource.afterSensitive))
      const isSet = isRequired(type, attribute) || inspection.originOf(resource, attribute) !== undefined
      return isHidden && isSet && !LIMITS.test(type) ? [doubt] : []
    }
    for (const document of deferred?.documents ?? []) used.add(document)
    const mayQuote =
      inspection.mayQuote(resource, attribute) && (deferred?.documents ?? []).every((each) => inspection.mayQuote(each))
    const judged = { resource, attribute, mayQuote }
    const coverage = coverageFor(after)
    const broad = LIMITS.test(type) ? [] : subtractStatements(broadParts(after, resource), before, coverage)
    const added = broad.length > 0 ? subtractStatements(broad, existing(resource, attribute), coverage) : broad
    const lifted = deferred ? [] : liftedDenials(before, after, judged)
    return [...risksOf(added, judged), ...lifted, ...(deferred?.whole === false ? [doubt] : [])]
  }

  const found = [...groupBy(all.filter(isWritten), ({ type }) => type)].flatMap(([type, resources]) =>
    attributesOf(type).flatMap((attribute) => resources.flatMap((resource) => judge(resource, attribute))),
  )
  // Where nothing tells which policy a deferred document becomes, it is judged against all that become unknown.
  const loose = inspection.plan.resources.filter(
    (each) => each.action === 'read' && each.type === 'aws_iam_policy_document' && isDocument(each) && !used.has(each),
  )
  const judgeLoose = (resource: ResourceChange) => {
    if (inspection.originOf(resource, 'statement') !== undefined) return []
    const { statements } = readLookup(resource, inspection)
    const added = subtractStatements(broadParts(statements, resource), replacedByUnknown, coverageFor(statements))
    return risksOf(added, { resource, attribute: 'statement', mayQuote: inspection.mayQuote(resource) })
  }
  return [...found, ...loose.flatMap(judgeLoose)]
}
