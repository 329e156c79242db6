// Differences are what a reader is told. Unlike the leaves that a review hashes, an item that comes or goes is one
// difference, and is shown whole.
import type { AttributePath } from '../../model/address.ts'
import { isObject } from '../../model/collections.ts'
import { child, hasKey, hasMark, isContainer, mergeMarks } from '../marks.ts'
import type { Values } from '../plan.ts'
import { isSame, isSameKind, keysOf } from '../same.ts'
import { alignItems, nameOf, type Pair } from './align.ts'
import { COPIES, isBlank } from './noise.ts'

/** `unknown` and `sensitive` are marks. A value that is sensitive on either side is hidden on both. */
export type Sides = { before: unknown; after: unknown; unknown: unknown; sensitive: unknown }

/** A side that is absent is `undefined`, and so is null outside a document. */
export type Difference = Sides & {
  path: AttributePath
  /** This is the name of the innermost list item that holds the value, since an index does not identify it. */
  item?: string
  /** The two sides are the items of a list that stay, in their old and new order. */
  reordered?: boolean
  /** Null turns into an empty value, or a copy repeats its original. */
  noise?: boolean
}

export type DifferenceOptions = {
  /** In a document, null is a value, nothing is noise, and no list is a nested block. */
  inDocument?: boolean
  /** These attributes are lists of rules, where a single item need not be the one before, and order has no effect. */
  ruleLists?: readonly (string | undefined)[]
}

/** The fields of a block come from a schema, so an absent one is unset. In a map, a key alone is an entry. */
type Position = { path: AttributePath; item?: string; isField: boolean }

const inside = ({ before, after, unknown, sensitive }: Sides, from: string | number, to = from): Sides => ({
  before: child(before, from),
  after: child(after, to),
  unknown: child(unknown, to),
  sensitive: from === to ? child(sensitive, to) : mergeMarks(child(sensitive, from), child(sensitive, to)),
})

function visibleName(item: unknown, sensitive: unknown): string | undefined {
  const found = nameOf(item)
  const marks = found?.path.reduce((mark, key) => mark === true || child(mark, key), sensitive)
  return hasMark(marks) || hasMark(child(sensitive, 'kind')) ? undefined : found?.name
}

const isInOrder = (pairs: readonly Pair[]) => pairs.every(([from], at) => from >= (pairs[at - 1]?.[0] ?? 0))

class Comparison {
  readonly found: Difference[] = []

  constructor(readonly options: DifferenceOptions) {}

  visit(given: Sides, position: Position): void {
    const { unknown, sensitive } = given
    const { inDocument } = this.options
    const sides = inDocument ? given : { ...given, before: given.before ?? undefined, after: given.after ?? undefined }
    const { before, after } = sides
    if (before === after && !hasMark(unknown)) return
    if (unknown === true) this.#add(sides, position)
    else if (!inDocument && isBlank(before) && isBlank(after) && !hasMark(unknown)) this.#blank(given, position)
    else if (sensitive === true) {
      if (hasMark(unknown) || !isSame(before, after)) this.#add(sides, position)
    } else if (before === undefined || after === undefined) this.#oneSide(sides, position)
    else if (!isSameKind(before, after)) this.#add({ ...sides, sensitive: hasMark(sensitive) }, position)
    else if (Array.isArray(before) && Array.isArray(after)) this.#list(sides, before, after, position)
    else this.#object(sides, position)
  }

  #add(sides: Sides, { path, item }: Position, more?: Partial<Difference>): void {
    this.found.push({ ...sides, path, item, ...more })
  }

  #blank(sides: Sides, position: Position): void {
    const { before, after } = sides
    if (isSameKind(before, after)) return
    const noise = position.isField || (before !== undefined && after !== undefined)
    this.#add({ ...sides, before: before ?? undefined, after: after ?? undefined }, position, { noise })
  }

  #object(sides: Sides, { path, item }: Position): void {
    const { before, after, unknown } = sides
    const keys = keysOf(before, after)
    // An unknown attribute is missing from `after`.
    if (isObject(unknown)) for (const key in unknown) if (!hasKey(before, key) && !hasKey(after, key)) keys.push(key)
    const isField = typeof path.at(-1) !== 'string'
    for (const key of keys) {
      if (child(before, key) === child(after, key) && !child(unknown, key)) continue
      this.visit(inside(sides, key), { path: [...path, key], item, isField })
    }
  }

  #oneSide(sides: Sides, position: Position): void {
    const { before, after, unknown } = sides
    const value = before === undefined ? after : before
    if (Array.isArray(value) && value.length > 0)
      this.#list(sides, before === undefined ? [] : value, before === undefined ? value : [], position)
    else if (isObject(value ?? unknown) && !(this.options.inDocument && position.path.length > 0)) {
      const count = this.found.length
      this.#object(sides, position)
      const isTold = this.found.slice(count).some(({ noise }) => !noise)
      if (!isTold && position.path.length > 0) this.#add(sides, position)
    } else this.#add(sides, position)
  }

  #list(sides: Sides, before: readonly unknown[], after: readonly unknown[], position: Position): void {
    const { path, item } = position
    const { inDocument, ruleLists = [] } = this.options
    if (!hasMark(sides.unknown) && !inDocument && before.length === after.length && isSame(before, after)) return
    const isPlain = !hasMark(sides.unknown) && !hasMark(sides.sensitive) && ![...before, ...after].some(isContainer)
    if (isPlain && (before.length === 0) !== (after.length === 0)) {
      this.#add(sides, position)
      return
    }
    const isRules = path.length === 1 && ruleLists.includes(String(path[0]))
    const { same, edited, removed, added } = alignItems(before, after, sides.unknown, !inDocument && !isRules)
    for (const [from, to] of edited) {
      const pair = inside(sides, from, to)
      const isAlone = before.length + after.length === 2
      const name = isAlone ? undefined : visibleName(pair.after, pair.sensitive)
      this.visit(pair, { path: [...path, to], item: name ?? item, isField: false })
    }
    const at = (index: number) => ({ path: [...path, index], item, isField: false })
    for (const from of removed) this.#add({ ...inside(sides, from), after: undefined, unknown: undefined }, at(from))
    for (const to of added) this.#add({ ...inside(sides, to), before: undefined }, at(to))
    if (!isInOrder(same) && (!isRules || edited.length + removed.length + added.length === 0))
      this.#reorder(sides, same, position)
  }

  /** The order of arguments or of rules can matter. Objects are told by name, or else by their old index. */
  #reorder(sides: Sides, same: readonly Pair[], position: Position): void {
    const label = ([from, to]: Pair) => {
      const { after, sensitive } = inside(sides, from, to)
      return (isContainer(after) || hasMark(sensitive) ? visibleName(after, sensitive) : after) ?? `item ${from}`
    }
    const before = same.toSorted((a, b) => a[0] - b[0]).map(label)
    this.#add({ before, after: same.map(label), unknown: false, sensitive: false }, position, { reordered: true })
  }
}

/** A change to an entry of `tags_all` is noise where `tags`, or an earlier copy of it, has the same change. */
function markCopies(found: readonly Difference[]): void {
  if (!found.some(({ path }) => COPIES.has(path[0]))) return
  const told = new Set<string>()
  const originals = new Set(COPIES.values())
  const keyOf = (original: unknown, { path, after, unknown }: Difference) =>
    JSON.stringify([original, path.slice(1), after, hasMark(unknown)])
  const changed = found.filter(({ path, noise }) => !noise && originals.has(String(path[0])))
  for (const difference of changed) told.add(keyOf(difference.path[0], difference))
  for (const difference of found) {
    const original = COPIES.get(difference.path[0])
    if (original === undefined || difference.noise) continue
    const key = keyOf(original, difference)
    const followsOriginal = difference.unknown === true && changed.some(({ path }) => path[0] === original)
    difference.noise = followsOriginal || told.has(key)
    told.add(key)
  }
}

export function differencesIn(sides: Sides, options: DifferenceOptions = {}): Difference[] {
  const comparison = new Comparison(options)
  comparison.visit(sides, { path: [], isField: false })
  if (!options.inDocument) markCopies(comparison.found)
  return comparison.found
}

export const sidesOf = ({ before, after, afterUnknown, beforeSensitive, afterSensitive }: Values): Sides => ({
  before,
  after,
  unknown: afterUnknown,
  sensitive: mergeMarks(beforeSensitive, afterSensitive),
})
