// One changed value as a reader sees it. It is redacted first and shortened after, or half a secret would escape.
import { printPath, type AttributePath } from '../../model/address.ts'
import type { ValueDiff } from '../../model/change.ts'
import { isObject } from '../../model/collections.ts'
import { HIDDEN, shorten } from '../../model/text.ts'
import { digitsOf } from '../numbers.ts'
import type { Redactor } from '../secrets/redactor.ts'
import { decodeJson } from '../scan.ts'
import { alignedLeaves, type Leaf } from './values.ts'

const LONGEST_VALUE = 200
const LONGEST_KEY = 100
/** How much of a long value is kept before its first difference. */
const LEAD = 40

/** The first step is an attribute's or an output's name, which is never a value. */
export function showPath(path: AttributePath, redactor: Redactor): string {
  return printPath(
    path.map((step, at) => (at && typeof step === 'string' ? shorten(redactor.text(step), LONGEST_KEY) : step)),
  )
}

function print(value: unknown, redactor: Redactor): string {
  const digits = digitsOf(value)
  if (digits !== undefined) return redactor.text(digits) === digits ? digits : HIDDEN
  if (typeof value === 'string') {
    const text = redactor.text(value)
    return text === HIDDEN && value !== HIDDEN ? HIDDEN : JSON.stringify(text)
  }
  if (Array.isArray(value)) return `[${value.map((item) => print(item, redactor)).join(', ')}]`
  if (!isObject(value)) return JSON.stringify(value ?? null)
  const entries = Object.entries(value).map(([key, item]) => `${print(key, redactor)} = ${print(item, redactor)}`)
  return entries.length > 0 ? `{ ${entries.join(', ')} }` : '{}'
}

function firstDifference(a = '', b = ''): number {
  let at = 0
  while (at < a.length && a[at] === b[at]) at++
  return at === a.length && at === b.length ? 0 : at
}

function excerpt(text: string, from: number): string {
  const quote = text.startsWith('"') ? '"' : ''
  const rest = from > 1 ? `${quote}…${text.slice(from).replace(/^[\udc00-\udfff]/, '')}` : text
  return rest.length <= LONGEST_VALUE ? rest : shorten(rest, LONGEST_VALUE - quote.length) + quote
}

export function showLeaf(leaf: Leaf, redactor: Redactor): ValueDiff {
  const side = (value: unknown) => (value === undefined ? undefined : leaf.sensitive ? HIDDEN : print(value, redactor))
  const before = side(leaf.before)
  const after = leaf.unknown ? undefined : side(leaf.after)
  const isLong = Math.max(before?.length ?? 0, after?.length ?? 0) > LONGEST_VALUE
  const from = isLong ? firstDifference(before, after) - LEAD : 0
  const diff: ValueDiff = { path: showPath(leaf.path, redactor) }
  if (before !== undefined) diff.before = excerpt(before, from)
  if (after !== undefined) diff.after = excerpt(after, from)
  if (leaf.unknown) diff.unknown = true
  return diff
}

/** An edit inside a string that holds JSON, such as a policy, is told value by value. */
export function insideJson(leaf: Leaf, redactor: Redactor): Leaf[] {
  if (leaf.sensitive || typeof leaf.before !== 'string' || typeof leaf.after !== 'string') return [leaf]
  const before = decodeJson(leaf.before)
  const after = before && decodeJson(leaf.after)
  // A mask may match across the values of the document, and would miss them one by one.
  if (!after || [leaf.before, leaf.after].some((text) => redactor.text(text) !== text)) return [leaf]
  const inner = alignedLeaves({ before, after, afterUnknown: false, beforeSensitive: false, afterSensitive: false })
  return inner.length > 0 ? inner.map((each) => ({ ...each, path: [...leaf.path, ...each.path] })) : [leaf]
}
