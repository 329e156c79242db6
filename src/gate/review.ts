// A plan as `apply` will compare it: each change's shape, and hashes of its new values.
import { printPath, type AttributePath } from '../model/address.ts'
import { FILLED_SECRET, SECRET_VALUE, type Review, type ReviewedChange } from '../model/review.ts'
import { byText } from '../model/text.ts'
import { changedLeaves, type Leaf } from '../plan/diff/values.ts'
import { child, eachMarked, entriesOf as fieldsOf, hasMark } from '../plan/marks.ts'
import { isChange, type Plan, type ResourceChange, type Values } from '../plan/plan.ts'
import type { Redactor } from '../plan/secrets/redactor.ts'
import { shownText, storedValue, strongHash, valueHash } from './hashes.ts'
import { forcingLeaves, marksAt, oldNames, oldValues, unmarkedNames } from './objects.ts'
import { matchesAttribute } from './patterns.ts'

/** No more changes than this can fit a record, so listing them would be wasted. */
const MOST_LISTED = 2500

/** A resource or an output that changes. Its values are raw, and only a plan that tells them has `resource`. */
export type ReviewEntry = Omit<ReviewedChange, 'values' | 'old' | 'importId' | 'object' | 'mayStay'> & {
  tainted: boolean
  leaves: () => Leaf[]
  resource?: ResourceChange
}

export const losesObject = ({ action }: { action: string }) =>
  ['delete', 'replace', 'forget', 'forget-and-create'].includes(action)

export const isOutput = ({ address }: { address: string }) => /^output\.[^.]+$/.test(address)

/** A new object is compared by all its values, so that a replacement and its remaining half agree. */
function newValues(action: string, values: Values): Leaf[] {
  if (action === 'create' || action === 'replace') return changedLeaves({ ...values, before: null })
  return action === 'update' ? changedLeaves(values) : []
}

/** Text tells only some values, and the JSON of old engines does not tell which are secret. */
const sourceOf = ({ source, unmarked }: Plan) => (unmarked ? 'text' : source)

export function entriesOf(plan: Plan, redactor: Redactor): ReviewEntry[] {
  const valuesOf = sourceOf(plan) === 'json' ? newValues : () => []
  const resources = plan.resources.filter((resource) => isChange(resource) && resource.action !== 'read')
  const outputs = plan.outputs.filter(({ action }) => action !== 'no-op')
  return [
    ...resources.map((resource) => ({
      address: redactor.address(resource.address),
      action: resource.order === 'forget-old' ? 'forget-and-create' : resource.action,
      deposed: resource.deposed,
      previousAddress: resource.previousAddress && redactor.address(resource.previousAddress),
      importing: resource.importing || undefined,
      tainted: resource.reason === 'replace_because_tainted',
      leaves: () => valuesOf(resource.action, resource),
      resource: sourceOf(plan) === 'json' ? resource : undefined,
    })),
    ...outputs.map((output) => ({
      address: `output.${output.name}`,
      // Engines and a partial apply disagree on whether an output is new.
      action: output.action === 'delete' ? 'delete' : 'update',
      tainted: false,
      leaves: () => valuesOf(output.action, output).map((leaf) => ({ ...leaf, path: ['value', ...leaf.path] })),
    })),
    // Provider actions are compared by their number.
    ...Array.from({ length: plan.invocations ?? 0 }, (_, index) => ({
      address: `action.invocation[${index}]`,
      action: 'invoke',
      tainted: false,
      leaves: () => [],
    })),
  ]
}

/** A path and those of the values that enclose it. */
export const enclosing = (path: AttributePath) => path.map((_, i) => path.slice(0, i + 1))

export function isVolatile(volatile: readonly string[], address: string, { path }: Leaf): boolean {
  return (
    volatile.length > 0 &&
    matchesAttribute(
      volatile,
      address,
      enclosing(path).flatMap((part) => [printPath(part), part.join('.')]),
    )
  )
}

const isForcedByUnknowns = ({ action, replacePaths, afterUnknown }: ResourceChange) =>
  action === 'replace' && replacePaths.length > 0 && replacePaths.every((path) => hasMark(marksAt(afterUnknown, path)))

/**
 * Whether a replacement may come with every deploy, as one by `timestamp()` does. Another pull request's deploy then
 * leaves another object than the reviewed one, and that is no surprise.
 */
export function recurs({ address, resource, tainted }: ReviewEntry, volatile: readonly string[]): boolean {
  if (resource?.action !== 'replace') return false
  const { reason, replacePaths } = resource
  if (tainted || reason === 'replace_by_triggers' || isForcedByUnknowns(resource)) return true
  if (replacePaths.length === 0) return false
  return (
    volatile.length > 0 && forcingLeaves(resource).every((leaf) => leaf.unknown || isVolatile(volatile, address, leaf))
  )
}

const importIdOf = ({ resource }: ReviewEntry, redactor: Redactor) =>
  resource?.importId === undefined ? undefined : storedValue({ after: resource.importId }, redactor)

/** Which object a change destroys or imports, with no secret in it. It is empty for any other change. */
function describeObject(entry: ReviewEntry, redactor: Redactor, volatile: readonly string[]): string {
  const { resource } = entry
  const old = resource && losesObject(entry) && !recurs(entry, volatile) ? oldNames(resource, redactor) : []
  return [importIdOf(entry, redactor) ?? [], old.map(([, hash]) => hash)].flat().join(' ')
}

/** What `describeEntry` leaves out, since released digests are made of that: the objects, and which secrets are empty. */
export function describeRest(entry: ReviewEntry, redactor: Redactor, volatile: readonly string[]): string {
  const values = entry.leaves().map((leaf) => storedValue(leaf, redactor))
  const secrets = values.filter((value) => value === SECRET_VALUE || value === FILLED_SECRET)
  return describeObject(entry, redactor, volatile) + secrets.join('')
}

/** A plan can lose thousands of objects, so their names are redacted and hashed as one text. */
export function objectsHash(entries: readonly ReviewEntry[], redactor: Redactor, volatile: readonly string[]) {
  const names = entries.flatMap((entry) => {
    const { resource } = entry
    const lost = resource && losesObject(entry) && !recurs(entry, volatile) ? unmarkedNames(resource) : []
    return resource?.importId === undefined ? lost : [...lost, importIdOf(entry, redactor)]
  })
  // The order comes from the redacted names, since that of the raw ones could tell of a secret.
  return names.length > 0 ? valueHash(redactor.text(names.join('\n')).split('\n').sort().join('\n')) : undefined
}

export const variableValue = (plan: Plan, name: string) => child(child(plan.variables, name), 'value')

/** A password inside a connection string can become empty while the string does not, so its variable is watched. */
function secretVariables(plan: Plan, entries: readonly ReviewEntry[]): string[] | undefined {
  const declared = fieldsOf(child(child(plan.configuration, 'root_module'), 'variables'))
  const sensitive = declared.filter(([, variable]) => child(variable, 'sensitive') === true).map(([name]) => name)
  const marked: string[] = []
  for (const { resource } of sensitive.length > 0 ? entries : []) {
    eachMarked(resource?.after, resource?.afterSensitive, (value) => marked.push(JSON.stringify(value ?? null)))
  }
  const used = sensitive.filter((name) => {
    const value = variableValue(plan, name)
    if (typeof value !== 'string' || value === '') return false
    const part = JSON.stringify(value).slice(1, -1)
    return marked.some((text) => text.includes(part))
  })
  return used.length > 0 ? used : undefined
}

/** The shape and the new values of one change, with no secret in it. */
export function describeEntry(entry: ReviewEntry, redactor: Redactor, volatile: readonly string[]): string {
  const { address, deposed = '', action, previousAddress = '', importing = false } = entry
  const steady = entry.leaves().filter((leaf) => !isVolatile(volatile, address, leaf))
  const leaves = steady.map((leaf) => ({ leaf, path: leaf.path.join('.') })).sort((a, b) => byText(a.path, b.path))
  const paths = redactor.text(leaves.map(({ path }) => path).join('\n'))
  const values = leaves.map(({ leaf }) => shownText(leaf, redactor))
  return [address, deposed, action, previousAddress, importing, paths, ...values].join('\t')
}

/** The same for plans that differ only in order, in secrets or in volatile attributes. A text plan tells no values. */
export function planHash(
  entries: readonly ReviewEntry[],
  source: Plan['source'],
  redactor: Redactor,
  volatile: readonly string[],
): string {
  const compared =
    source === 'json'
      ? entries
      : entries.filter((entry) => !isOutput(entry)).map((entry) => ({ ...entry, leaves: () => [] }))
  return strongHash(
    compared
      .map((entry) => describeEntry(entry, redactor, volatile))
      .sort()
      .join('\n'),
  )
}

export function reviewOf(plan: Plan, redactor: Redactor, volatile: readonly string[] = []): Review {
  const entries = entriesOf(plan, redactor)
  const source = sourceOf(plan)
  const review = {
    hash: planHash(entries, source, redactor, volatile),
    source,
    objects: objectsHash(entries, redactor, volatile),
    secrets: secretVariables(plan, entries),
  }
  // A change that loses an object counts twice, since the hashes of that object take as much room again.
  if (entries.length + entries.filter(losesObject).length > MOST_LISTED) return review
  const stored = (leaf: Leaf): [string, string] => [redactor.text(printPath(leaf.path)), storedValue(leaf, redactor)]
  const changes = entries.map((entry) => {
    const { address, action, deposed, previousAddress, importing, leaves, resource } = entry
    const values = source === 'json' ? leaves().map(stored) : undefined
    const old = resource && losesObject(entry) ? oldValues(resource, redactor) : undefined
    const mayStay = resource && isForcedByUnknowns(resource) ? true : undefined
    const importId = importIdOf(entry, redactor)
    const names = losesObject(entry) ? describeObject(entry, redactor, volatile) : ''
    const object = names ? valueHash(names) : undefined
    return { address, action, deposed, previousAddress, importing, importId, old, object, mayStay, values }
  })
  return { ...review, changes }
}
