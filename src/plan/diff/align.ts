// Plan JSON gives a set as a list, in an order of its own, so an index does not say which item is which. Two items
// are paired only where something shows that they are one. Any other pair would state an edit that nobody made.
import { isDeepStrictEqual } from 'node:util'
import { groupBy, isObject } from '../../model/collections.ts'
import { child, hasMark, isContainer } from '../marks.ts'
import { isSame, isSameKind, keysOf } from '../same.ts'
import { isBlank } from './noise.ts'

/** Comparing each item with each is quadratic, so it is done only up to this many comparisons. */
const MOST_COMPARED = 2500

/** The first of these fields that an item has is its name. */
const NAME_FIELDS = [
  ...['name', 'Name', 'Sid', 'sid', 'key', 'Key', 'role', 'id', 'Id', 'ID', 'rule_no', 'path_pattern', 'device_name'],
  ...['origin_id', 'rule_name', 'job_name', 'alert', 'mountPath', 'mount_path', 'containerPort', 'container_port'],
]

/** The numbers are an item's indexes in the old and in the new list. */
export type Pair = [from: number, to: number]

/** `same` are the items that do not change, in their new order. */
export type Alignment = { same: Pair[]; edited: Pair[]; removed: number[]; added: number[] }

const earlierItems = new WeakMap<object, unknown>()

/** Plan text hides the fields that stay, so only its reader can know which two items the engine printed as one. */
export function notePair(before: unknown, after: unknown): void {
  if (isContainer(before) && isContainer(after)) earlierItems.set(after, before)
}

/** The path leads to the item's name, for whoever must check that it is no secret. */
export function nameOf(item: unknown): { path: string[]; name: string; key: string } | undefined {
  if (!isObject(item)) return undefined
  const object = child(item.metadata, 'name')
  if (typeof object === 'string' && typeof item.kind === 'string') {
    const key = JSON.stringify([item.kind, child(item.metadata, 'namespace'), object])
    return { path: ['metadata', 'name'], name: `${item.kind}/${object}`, key }
  }
  for (const field of NAME_FIELDS) {
    const name = item[field]
    if (typeof name === 'number' || (typeof name === 'string' && name !== ''))
      return { path: [field], name: String(name), key: `${field} ${name}` }
  }
  return undefined
}

/** The text is equal for values that differ only in blank fields or in the order of their keys. */
function contentOf(value: unknown): string {
  if (!isContainer(value)) return JSON.stringify(value ?? null)
  if (Array.isArray(value)) return `[${value.map(contentOf).join()}]`
  const fields = Object.entries(value).filter(([, field]) => !isBlank(field))
  return `{${fields
    .map(([key, field]) => `${JSON.stringify(key)}:${contentOf(field)}`)
    .sort()
    .join()}}`
}

/** A value that is partly unknown may turn out the same as the old one. */
function mayStay(before: unknown, after: unknown, unknown: unknown): boolean {
  if (isSame(before, after, unknown) || (isBlank(before) && isBlank(after))) return true
  if (!isSameKind(before, after)) return false
  return keysOf(before, after).every((key) => mayStay(child(before, key), child(after, key), child(unknown, key)))
}

function hasOtherName(before: unknown, after: unknown): boolean {
  const [old, now] = [nameOf(before), nameOf(after)]
  return old !== undefined && now !== undefined && old.key !== now.key
}

/** Two objects are alike if more than half of the fields that either sets are the same. */
function isAlike(before: unknown, after: unknown, unknown: unknown): boolean {
  if (!isObject(before) || !isObject(after)) return false
  let balance = 0
  for (const key of keysOf(before, after)) {
    const [old, now, mark] = [child(before, key), child(after, key), child(unknown, key)]
    // Two fields that are both off or both empty show nothing, since most items have many such.
    if (mark === true || ((isBlank(old) || old === false) && (isBlank(now) || now === false))) continue
    balance += mayStay(old, now, mark) ? 1 : -1
  }
  return balance > 0
}

class Pairing {
  readonly pairs: Pair[] = []
  readonly removed: Set<number>
  readonly added: Set<number>

  constructor(olds: number, news: number) {
    this.removed = new Set(Array(olds).keys())
    this.added = new Set(Array(news).keys())
  }

  pair(from: number | undefined, to: number): void {
    if (from === undefined || !this.removed.delete(from)) return
    this.added.delete(to)
    this.pairs.push([from, to])
  }

  /** Items with equal keys pair in order. With `onlyUnique`, a key that several items share pairs none. */
  byKey(oldKey: (from: number) => unknown, newKey: (to: number) => unknown, onlyUnique = false): void {
    if (this.removed.size === 0 || this.added.size === 0) return
    const olds = groupBy(this.removed, oldKey)
    for (const [key, news] of groupBy(this.added, newKey)) {
      const same = olds.get(key) ?? []
      if (key === undefined || (onlyUnique && news.length * same.length !== 1)) continue
      news.forEach((to, at) => this.pair(same[at], to))
    }
  }

  matches(fits: (from: number, to: number) => boolean): Pair[] {
    if (this.removed.size * this.added.size > MOST_COMPARED) return []
    return [...this.added].flatMap((to) =>
      [...this.removed].flatMap((from) => (fits(from, to) ? [[from, to] as Pair] : [])),
    )
  }
}

function withoutRivals(pairs: readonly Pair[]): Pair[] {
  const [byOld, byNew] = [groupBy(pairs, ([from]) => from), groupBy(pairs, ([, to]) => to)]
  return pairs.filter(([from, to]) => byOld.get(from)?.length === 1 && byNew.get(to)?.length === 1)
}

/** `mayBeBlock` says that a list of one object may be a nested block, which is the same block whatever it holds. */
export function alignItems(
  before: readonly unknown[],
  after: readonly unknown[],
  unknown: unknown,
  mayBeBlock = true,
): Alignment {
  const isKnown = (to: number) => !hasMark(child(unknown, to))
  const staysAs = (from: number, to: number) => !isKnown(to) && mayStay(before[from], after[to], child(unknown, to))
  const looksLike = (from: number, to: number) => isAlike(before[from], after[to], child(unknown, to))
  const pairing = new Pairing(before.length, after.length)

  if (before.length === 1 && after.length === 1) {
    const isBlock = mayBeBlock && !hasOtherName(before[0], after[0])
    if (isBlock || !isObject(before[0]) || looksLike(0, 0)) pairing.pair(0, 0)
  }
  pairing.byKey(
    (from) => before[from],
    (to) => earlierItems.get(after[to] as object),
  )
  pairing.byKey(
    (from) => contentOf(before[from]),
    (to) => (isKnown(to) ? contentOf(after[to]) : undefined),
  )
  pairing.byKey(
    (from) => nameOf(before[from])?.key,
    (to) => nameOf(after[to])?.key,
    true,
  )
  for (const to of pairing.added) if (pairing.removed.has(to) && staysAs(to, to)) pairing.pair(to, to)
  for (const [from, to] of pairing.matches(staysAs)) if (pairing.added.has(to)) pairing.pair(from, to)
  const alike = pairing.matches((from, to) => !hasOtherName(before[from], after[to]) && looksLike(from, to))
  for (const [from, to] of withoutRivals(alike)) pairing.pair(from, to)

  const alignment: Alignment = { same: [], edited: [], removed: [...pairing.removed], added: [...pairing.added] }
  for (const [from, to] of pairing.pairs.sort((a, b) => a[1] - b[1])) {
    alignment[isKnown(to) && isDeepStrictEqual(before[from], after[to]) ? 'same' : 'edited'].push([from, to])
  }
  return alignment
}
