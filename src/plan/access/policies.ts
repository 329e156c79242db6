// Each cloud's form of a policy is read as statements, so that one comparison serves them all.
import { isObject } from '../../model/collections.ts'
import { child, entriesOf, hasKey, itemsOf } from '../marks.ts'
import { decodeJson } from '../scan.ts'
import { blocksAt, effectOf, oneOrMany, textAt, textOf, textsAt, textsOf, UNKNOWN } from './fields.ts'
import type { NameSet, PolicyCondition, Statement } from './statements.ts'

export const only = (names: readonly string[]): NameSet => ({ names, except: false })

const either = (names: readonly string[], excepted: readonly string[]): NameSet =>
  excepted.length > 0 ? { names: excepted, except: true } : only(names)

/** `"*"` and `{"AWS": "*"}` both mean anyone. */
const principalsOf = (value: unknown) => (isObject(value) ? Object.values(value).flatMap(textsOf) : textsOf(value))

function conditionsOf(tests: unknown): PolicyCondition[] {
  if (tests === UNKNOWN) return [{ test: UNKNOWN, key: UNKNOWN, values: [] }]
  return entriesOf(tests).flatMap(([test, keys]) =>
    keys === UNKNOWN
      ? { test, key: UNKNOWN, values: [] }
      : entriesOf(keys).map(([key, values]) => ({ test, key, values: textsOf(values) })),
  )
}

function awsStatement(statement: unknown): Statement {
  return {
    effect: effectOf(textAt(statement, 'Effect')),
    principals: either(principalsOf(child(statement, 'Principal')), principalsOf(child(statement, 'NotPrincipal'))),
    actions: either(textsAt(statement, 'Action'), textsAt(statement, 'NotAction')),
    resources: either(textsAt(statement, 'Resource'), textsAt(statement, 'NotResource')),
    conditions: conditionsOf(child(statement, 'Condition')),
  }
}

/** A `statement` block of the data source `aws_iam_policy_document`, where the effect is Allow unless it is set. */
function awsStatementBlock(block: unknown): Statement {
  const principals = (name: string) => blocksAt(block, name).flatMap((one) => principalsOf(child(one, 'identifiers')))
  return {
    effect: effectOf(textAt(block, 'effect') || 'Allow'),
    principals: either(principals('principals'), principals('not_principals')),
    actions: either(textsAt(block, 'actions'), textsAt(block, 'not_actions')),
    resources: either(textsAt(block, 'resources'), textsAt(block, 'not_resources')),
    conditions: blocksAt(block, 'condition').map((condition) => ({
      test: textAt(condition, 'test'),
      key: textAt(condition, 'variable'),
      values: textsAt(condition, 'values'),
    })),
  }
}

/** Google spells a binding alike in `policy_data`, a `binding` block, an `_iam_member` and an `_iam_binding`. */
function googleBinding(binding: unknown): Statement {
  return {
    effect: 'allow',
    principals: only(textsAt(binding, 'members', 'member')),
    actions: only(textsAt(binding, 'role')),
    resources: only([]),
    conditions: blocksAt(binding, 'condition').map((condition) => ({
      test: 'expression',
      key: '',
      values: textsAt(condition, 'expression'),
    })),
  }
}

const DOCUMENT = /"(Statement|bindings)"/

/** The value may be an object, since a plan's text has already decoded the document. */
export function readDocument(value: unknown): Statement[] | undefined {
  const isDocument = typeof value !== 'string' || DOCUMENT.test(value)
  const document = isDocument && typeof value === 'string' ? decodeJson(value) : value
  if (hasKey(document, 'Statement')) return oneOrMany(child(document, 'Statement')).filter(isObject).map(awsStatement)
  const bindings = itemsOf(child(document, 'bindings')).filter(isObject)
  return bindings.some((binding) => hasKey(binding, 'members')) ? bindings.map(googleBinding) : undefined
}

/** The core API group has the empty name. It is spelled out, or its `*` would seem to cover every other group. */
function kubernetesRule(rule: unknown): Statement {
  const groups = itemsOf(child(rule, 'api_groups')).map((group) => textOf(group) || 'core')
  const names = textsAt(rule, 'resource_names')
  const inGroup = (resource: string, group: string) =>
    resource === '*' && group === '*' ? '*' : `${resource}.${group}`
  // A plan's text leaves out groups that do not change.
  const inGroups = (resource: string) =>
    groups.length > 0 ? groups.map((group) => inGroup(resource, group)) : resource
  return {
    effect: 'allow',
    principals: only([]),
    actions: only(textsAt(rule, 'verbs')),
    resources: only([...textsAt(rule, 'resources').flatMap(inGroups), ...textsAt(rule, 'non_resource_urls')]),
    conditions: names.length > 0 ? [{ test: 'StringEquals', key: 'name', values: names }] : [],
  }
}

/** Azure's `not_actions` take away from the same block's actions, which is how a condition works. */
function azurePermissions(block: unknown): Statement {
  return {
    effect: 'allow',
    principals: only([]),
    actions: only(textsAt(block, 'actions', 'data_actions')),
    resources: only([]),
    conditions: textsAt(block, 'not_actions', 'not_data_actions').map((action) => ({
      test: 'StringNotLike',
      key: 'action',
      values: [action],
    })),
  }
}

type PolicyBlocks = { block: string; read: (block: unknown) => Statement }

export const POLICY_BLOCKS: ReadonlyMap<string, PolicyBlocks> = new Map(
  Object.entries({
    aws_iam_policy_document: { block: 'statement', read: awsStatementBlock },
    google_iam_policy: { block: 'binding', read: googleBinding },
    azurerm_role_definition: { block: 'permissions', read: azurePermissions },
    kubernetes_role: { block: 'rule', read: kubernetesRule },
    kubernetes_role_v1: { block: 'rule', read: kubernetesRule },
    kubernetes_cluster_role: { block: 'rule', read: kubernetesRule },
    kubernetes_cluster_role_v1: { block: 'rule', read: kubernetesRule },
  }),
)

/** An attribute that holds no policy gives `undefined`, since an empty list is a policy that allows nothing. */
export function readPolicy(type: string, values: unknown, attribute: string): Statement[] | undefined {
  const blocks = POLICY_BLOCKS.get(type)
  if (blocks?.block === attribute) return blocksAt(values, attribute).map(blocks.read)
  // A role has blocks of this name, and a permission set one document.
  if (attribute !== 'inline_policy' || !Array.isArray(child(values, attribute)))
    return readDocument(child(values, attribute))
  const documents = blocksAt(values, attribute).flatMap(({ policy }) => (policy ? [readDocument(policy)] : []))
  return documents.length > 0 && documents.every((each) => each !== undefined) ? documents.flat() : undefined
}

/** This test is cheap, since most resources of a large plan hold no policy. */
export function mayHoldPolicy(type: string, values: unknown): boolean {
  const isDocument = (value: unknown) =>
    typeof value === 'string' ? DOCUMENT.test(value) : hasKey(value, 'Statement') || hasKey(value, 'bindings')
  return (
    POLICY_BLOCKS.has(type) ||
    hasKey(values, 'inline_policy') ||
    (isObject(values) && Object.values(values).some(isDocument))
  )
}
