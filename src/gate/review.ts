// A plan as `apply` will compare it: each change's shape, and hashes of its new values.
import { createHash } from 'node:crypto'
import { printPath, type AttributePath } from '../model/address.ts'
import { SECRET_VALUE, UNKNOWN_VALUE, type Review, type ReviewedChange } from '../model/review.ts'
import { byText, HIDDEN } from '../model/text.ts'
import { isChange, type Plan, type Values } from '../plan/plan.ts'
import type { Redactor } from '../plan/secrets/redactor.ts'
import { changedLeaves, type Leaf } from '../plan/diff/values.ts'
import { matchesAttribute } from './patterns.ts'

/** No more changes than this can fit a record, so listing them would be wasted. */
const MOST_LISTED = 2500

/** A resource or an output that changes. Its values are raw. */
export type ReviewEntry = Omit<ReviewedChange, 'values'> & { tainted: boolean; leaves: () => Leaf[] }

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

const hash = (text: string, length: number) => createHash('sha256').update(text).digest('base64url').slice(0, length)

/** Short, since it only has to notice accidents: whoever can craft a collision can edit the record. */
export const valueHash = (text: string) => hash(text, 6)
export const strongHash = (text: string) => hash(text, 22)

export const rawText = ({ after }: Leaf) => JSON.stringify(after ?? null)

/** A value as the comment may show it, or the mark that stands for it. */
export function shownText(leaf: Leaf, redactor: Redactor): string {
  if (leaf.unknown) return UNKNOWN_VALUE
  if (leaf.sensitive) return SECRET_VALUE
  // A string is redacted before it is quoted, since a mask may be anchored, or span its lines.
  const isString = typeof leaf.after === 'string'
  const text = redactor.text(isString ? String(leaf.after) : rawText(leaf))
  if (text === HIDDEN) return SECRET_VALUE
  return isString ? JSON.stringify(text) : text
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

/** All that matters of one change, with no secret in it. */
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
  const review = { hash: planHash(entries, source, redactor, volatile), source }
  if (entries.length > MOST_LISTED) return review
  const stored = (leaf: Leaf): [string, string] => {
    const text = shownText(leaf, redactor)
    return [
      redactor.text(printPath(leaf.path)),
      text === UNKNOWN_VALUE || text === SECRET_VALUE ? text : valueHash(text),
    ]
  }
  const changes = entries.map(({ address, action, deposed, previousAddress, importing, leaves }) => {
    const values = source === 'json' ? leaves().map(stored) : undefined
    return { address, action, deposed, previousAddress, importing, values }
  })
  return { ...review, changes }
}
