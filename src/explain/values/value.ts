// A Value remembers where each of its parts comes from. Its data is known only as far as the code and plan show it.
import type { AttributePath } from '../../model/address.ts'
import { cached, isObject } from '../../model/collections.ts'
import { child, hasMark } from '../../plan/marks.ts'
import { firstLine, type SourceRange } from '../source-range.ts'
import type { Instance } from '../instance-tree.ts'

/** A holder passes a value on under a name, as a local, a variable, an output or `each.value` does. */
export type Holder = {
  subject: string
  /** Another step refers to the holder by `name`. */
  name: string
  /** A sentence about the holder starts with `label`. */
  label: string
  /** The title is equal in each environment that shares the code, so that they share a cause. */
  title: string
  secret: boolean
}

type Collection = {
  kind: 'collection'
  list: boolean
  keys: readonly string[]
  item: (key: string) => Value | undefined
  /** These values decide the keys. There are none where the keys are written out. */
  from: readonly Value[]
  range: SourceRange
}

/** A choice is one of `options`, picked by `by`. With a single option it only marks the line that uses it. */
type Choice = {
  kind: 'choice'
  options: readonly Value[]
  by: readonly Value[]
  /** The options are the arguments of `merge()`. */
  merged?: boolean
  /** A reference's line is nearer to the effect than that of the collection which a loop takes it from. */
  reference?: boolean
  range: SourceRange
}

type Derived = {
  kind: 'derived'
  inputs: readonly Value[]
  data?: unknown
  /** A collection whose keys are not known still has these possible elements. */
  elements?: readonly Value[]
  /** The inputs' text appears unchanged in the result. */
  verbatim?: boolean
  /** Some inputs may have no part in the result. */
  loose?: boolean
  /** A partial value has further inputs, which a plan's JSON does not list. */
  partial?: boolean
  secret?: boolean
  /** An absent value stands for a key that its collection does not have. */
  absent?: boolean
  range?: SourceRange
}

export type Value =
  /** A fixed value cannot change for this instance, as the instance's own key cannot. */
  | { kind: 'fixed'; data: unknown }
  /** `shape` stands for the keys of a written collection, which also change when a line is deleted. */
  | { kind: 'literal'; data: unknown; shape?: boolean; range: SourceRange }
  | { kind: 'variable'; data: unknown; range: SourceRange }
  /** The surroundings are what `file()` or `path.module` reads from the machine that plans. */
  | { kind: 'surroundings'; name: string; range: SourceRange }
  | { kind: 'volatile'; name: string; unknown: boolean; range: SourceRange }
  | { kind: 'attribute'; instance: Instance; path: AttributePath }
  /** A gap is code that is missing, or nested too deeply. */
  | { kind: 'gap'; name: string; deep?: boolean; range: SourceRange }
  | { kind: 'named'; holder: Holder; inner: Value }
  | Collection
  | Choice
  | Derived

export const fixed = (data?: unknown): Value => ({ kind: 'fixed', data })

export const usedAt = (range: SourceRange, value: Value, by: readonly Value[] = []): Value => ({
  kind: 'choice',
  options: [value],
  by,
  range,
})

export function mapOf(
  range: SourceRange,
  entries: Iterable<readonly [string, Value]>,
  from: readonly Value[] = [],
): Collection {
  const items = new Map(entries)
  return { kind: 'collection', list: false, keys: [...items.keys()], item: (key) => items.get(key), from, range }
}

export function listOf(range: SourceRange, items: readonly Value[], from: readonly Value[] = []): Collection {
  const entries = items.map((item, index) => [String(index), item] as const)
  return { ...mapOf(range, entries, from), list: true }
}

/** A bag is a collection of which only the possible elements are known. */
export const bagOf = (range: SourceRange, elements: readonly Value[], from: readonly Value[]): Value => ({
  kind: 'derived',
  inputs: [...from.map(outline), ...elements],
  elements,
  range,
})

export const at = (data: unknown, path: AttributePath) => path.reduce(child, data)

/** A mark on a value holds for all below it. */
export const marksAt = (marks: unknown, path: AttributePath) =>
  path.reduce((mark, key) => mark === true || at(mark, [key]), marks)

export const isMarked = (marks: unknown, path: AttributePath) => hasMark(marksAt(marks, path))

/** The core is what lies behind names, and behind choices that have one option. */
export function core(value: Value): Value {
  let found = value
  for (;;) {
    if (found.kind === 'named') found = found.inner
    else if (found.kind === 'choice' && found.options.length === 1 && found.options[0]) found = found.options[0]
    else return found
  }
}

function rawData(value: Value): unknown {
  if (value.kind === 'attribute') return at(value.instance.resource.after, value.path)
  return 'data' in value ? value.data : undefined
}

export type Primitive = string | number | boolean | null

export function primitiveOf(value: Value | undefined): Primitive | undefined {
  const found = value && core(value)
  if (!found) return undefined
  if (found.kind === 'attribute' && marksAt(found.instance.resource.afterUnknown, found.path) === true) return undefined
  const data = rawData(found)
  return typeof data === 'object' && data !== null ? undefined : (data as Primitive | undefined)
}

export function isList(value: Value): boolean {
  const found = core(value)
  return found.kind === 'collection' ? found.list : Array.isArray(rawData(found))
}

export function keysOf(value: Value): readonly string[] | undefined {
  const found = core(value)
  if (found.kind === 'collection') return found.keys
  const data = rawData(found)
  if (!isObject(data) && !Array.isArray(data)) return undefined
  // The plan leaves an unknown entry out of a map, and lists it only among the marks.
  const marks = found.kind === 'attribute' && marksAt(found.instance.resource.afterUnknown, found.path)
  return Object.keys({ ...(isObject(marks) && marks), ...(data as object) })
}

export function has(value: Value, key: string): boolean | undefined {
  const found = core(value)
  if (found.kind === 'collection') return found.item(key) !== undefined
  return at(rawData(found), [key]) !== undefined || keysOf(found)?.includes(key)
}

export const entriesOf = (value: Value) => keysOf(value)?.map((key) => [key, select(value, key)] as const)

export const itemsOf = (value: Value) => keysOf(value)?.map((key) => select(value, key))

const selections = new WeakMap<Value, Map<string | undefined, Value>>()

/** Without a key, the result stands for any part. The same part is the same object, so it is traced once. */
export function select(value: Value, key: string | undefined): Value {
  const parts = selections.get(value) ?? new Map<string | undefined, Value>()
  selections.set(value, parts)
  return cached(parts, key, () => part(value, key))
}

function part(value: Value, key: string | undefined): Value {
  switch (value.kind) {
    case 'fixed':
    case 'literal':
    case 'variable':
      return { ...value, data: key === undefined ? undefined : at(value.data, [key]) }
    case 'surroundings':
    case 'volatile':
    case 'gap':
      return value
    case 'attribute':
      if (key === undefined) return { kind: 'derived', inputs: [value], loose: true }
      return { ...value, path: [...value.path, /^\d+$/.test(key) && !isObject(rawData(value)) ? Number(key) : key] }
    case 'named':
      return { ...value, inner: select(value.inner, key) }
    case 'collection':
      if (key !== undefined) return value.item(key) ?? absentFrom(value)
      return { kind: 'choice', options: itemsOf(value) ?? [], by: [], range: firstLine(value.range) }
    case 'choice': {
      const options = value.merged && key !== undefined ? providers(value.options, key) : value.options
      return { ...value, options: options.map((option) => select(option, key)), merged: false }
    }
    case 'derived':
      if (value.absent) return value
      if (value.elements && value.range) return { kind: 'choice', options: value.elements, by: [], range: value.range }
      return { kind: 'derived', inputs: [value], loose: true }
  }
}

const absentFrom = (collection: Collection): Value => ({
  kind: 'derived',
  inputs: [outline(collection)],
  absent: true,
  range: firstLine(collection.range),
})

/** In `merge()`, a key comes from the last argument that has it, or from any later one that might. */
function providers(maps: readonly Value[], key: string): Value[] {
  const last = maps.findLastIndex((map) => has(map, key) === true)
  return maps.slice(Math.max(last, 0)).filter((map) => has(map, key) !== false)
}

const outlines = new WeakMap<Value, Value>()

/** The outline decides which keys a collection has, and leaves out what its elements hold. */
export function outline(value: Value): Value {
  const found = outlines.get(value) ?? makeOutline(value)
  outlines.set(value, found)
  return found
}

function makeOutline(value: Value): Value {
  if (value.kind === 'named') return { ...value, inner: outline(value.inner) }
  if (value.kind === 'choice') return { ...value, options: value.options.map(outline) }
  if (value.kind !== 'collection') return value
  if (value.from.length) return { kind: 'derived', inputs: value.from.map(outline), range: firstLine(value.range) }
  return { kind: 'literal', data: undefined, shape: true, range: value.range }
}

export function rangeOfValue(value: Value): SourceRange | undefined {
  if (value.kind === 'named') return rangeOfValue(value.inner)
  return 'range' in value ? value.range : undefined
}
