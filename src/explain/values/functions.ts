// Functions and operators are evaluated only as far as it takes to see which input reaches which part of the result.
import type { Expression } from '../../hcl/syntax.ts'
import { byText } from '../../model/text.ts'
import { SOME_EXPRESSION } from '../plan-definitions.ts'
import type { SourceRange } from '../source-range.ts'
import {
  bagOf,
  core,
  entriesOf,
  fixed,
  has,
  isList,
  itemsOf,
  keysOf,
  listOf,
  mapOf,
  outline,
  primitiveOf,
  select,
  usedAt,
  type Primitive,
  type Value,
} from './value.ts'

/** These functions differ on every run. The flag says whether the result is unknown during the plan. */
const VOLATILE = new Map(Object.entries({ timestamp: true, uuid: true, bcrypt: true, plantimestamp: false }))
const READS_FILES = /^(file(?!exists)\w*|fileexists|templatefile|abspath|pathexpand)$/
const VERBATIM = new Set(['format', 'join', 'jsonencode', 'yamlencode', 'trimspace', 'chomp'])

/** A rule gives `undefined` where the arguments are not known well enough. */
type Rule = (range: SourceRange, first: Value, rest: readonly Value[]) => Value | undefined

const allOf = <Item>(items: readonly (Item | undefined)[] | undefined) =>
  items?.includes(undefined) ? undefined : (items as Item[] | undefined)

const oneOf = (range: SourceRange, options: readonly Value[]): Value => ({ kind: 'choice', options, by: [], range })

export function sortedEntries(value: Value) {
  const entries = entriesOf(value)
  return isList(value) ? entries : entries?.sort(([a], [b]) => byText(a, b))
}

const sortedItems = (value: Value) => sortedEntries(value)?.map(([, item]) => item)

/** The key of a set's element is its value. */
export function toSet(range: SourceRange, list: Value): Value {
  const items = itemsOf(list)
  const keys = allOf(items?.map((item) => primitiveOf(item)))
  if (!items || !keys) return bagOf(range, items ?? [select(list, undefined)], [list])
  const entries = items.map((item, i) => [String(keys[i]), item] as const)
  return mapOf(range, entries, [list])
}

const merge: Rule = (range, first, rest) => {
  const maps = [first, ...rest].filter((map) => primitiveOf(map) !== null)
  const entries = allOf(maps.map(entriesOf))
  return entries ? mapOf(range, entries.flat(), maps) : { kind: 'choice', options: maps, by: [], merged: true, range }
}

const concat: Rule = (range, first, rest) => {
  const lists = [first, ...rest]
  const items = allOf(lists.map(itemsOf))
  if (items) return listOf(range, items.flat(), lists)
  const elements = lists.map((list) => select(list, undefined))
  return bagOf(range, elements, lists)
}

/** A list can be flattened only if it is known of each item whether that is a list. */
function flattened(value: Value): Value[] | undefined {
  if (isList(value)) return allOf(itemsOf(value)?.map(flattened))?.flat()
  const isKnown = primitiveOf(value) !== undefined || keysOf(value) !== undefined || core(value).kind === 'attribute'
  return isKnown ? [value] : undefined
}

export function indexed(range: SourceRange, collection: Value, key: Value): Value {
  const data = primitiveOf(key)
  return usedAt(range, select(collection, data === undefined ? undefined : String(data)), [key])
}

const lookup: Rule = (range, map, [key, fallback]) => {
  if (!key) return undefined
  const data = primitiveOf(key)
  const present = data === undefined ? undefined : has(map, String(data))
  if (present || !fallback) return indexed(range, map, key)
  if (present === false) return usedAt(range, fallback, [key, outline(map)])
  return oneOf(range, [indexed(range, map, key), fallback])
}

const element: Rule = (range, list, [index]) => {
  const [position, length] = [primitiveOf(index), keysOf(list)?.length]
  const key = typeof position === 'number' && length ? String(position % length) : undefined
  return index && usedAt(range, select(list, key), [index])
}

/** The first argument that `holds` is the result. Where that is not known of one, the later ones stay possible. */
const firstThat =
  (holds: (value: Value) => boolean | undefined): Rule =>
  (range, first, rest) => {
    const args = [first, ...rest]
    const end = args.findIndex((arg) => holds(arg) === true)
    const tried = end < 0 ? args : args.slice(0, end + 1)
    const skipped = tried.filter((arg) => holds(arg) === false)
    return { kind: 'choice', options: tried.filter((arg) => holds(arg) !== false), by: skipped, range }
  }

function exists(value: Value): boolean | undefined {
  const found = core(value)
  if (found.kind === 'derived' && found.absent) return false
  return primitiveOf(value) !== undefined || found.kind === 'collection' || found.kind === 'attribute' || undefined
}

function isFilled(value: Value): boolean | undefined {
  const [data, keys] = [primitiveOf(value), keysOf(value)]
  if (keys) return keys.length > 0 || !isList(value)
  return data === undefined ? undefined : data !== null && data !== ''
}

const same: Rule = (range, value) => usedAt(range, value)

const text =
  (change: (text: string) => string): Rule =>
  (range, value) => {
    const data = primitiveOf(value)
    return typeof data === 'string' ? { kind: 'derived', inputs: [value], data: change(data), range } : undefined
  }

const test =
  (holds: (text: string, part: string) => boolean): Rule =>
  (range, value, rest) => {
    const [whole, part] = [primitiveOf(value), primitiveOf(rest[0])]
    if (typeof whole !== 'string' || typeof part !== 'string') return undefined
    return { kind: 'derived', inputs: [value, ...rest], data: holds(whole, part), range }
  }

/** Each of thousands of instances may look for its own key in one list. */
const members = new WeakMap<Value, ReadonlySet<Primitive | undefined>>()

const contains: Rule = (range, list, rest) => {
  const collection = core(list)
  const items = members.get(collection) ?? new Set(itemsOf(collection)?.map(primitiveOf) ?? [undefined])
  members.set(collection, items)
  const wanted = primitiveOf(rest[0])
  if (typeof wanted !== 'string' || items.has(undefined)) return undefined
  return { kind: 'derived', inputs: [list, ...rest], data: items.has(wanted), range }
}

const RULES = new Map<string, Rule>(
  Object.entries<Rule>({
    merge,
    concat,
    lookup,
    element,
    contains,
    startswith: test((whole, part) => whole.startsWith(part)),
    endswith: test((whole, part) => whole.endsWith(part)),
    toset: toSet,
    tomap: same,
    tostring: same,
    tonumber: same,
    tobool: same,
    nonsensitive: same,
    try: firstThat(exists),
    coalesce: firstThat(isFilled),
    coalescelist: firstThat(isFilled),
    lower: text((data) => data.toLowerCase()),
    upper: text((data) => data.toUpperCase()),
    sensitive: (range, value) => ({ kind: 'derived', inputs: [value], secret: true, range }),
    one: (range, list) => usedAt(range, select(list, undefined)),
    length: (range, value) => {
      const data = keysOf(value)?.length
      return data === undefined ? undefined : { kind: 'derived', inputs: [outline(value)], data, range }
    },
    flatten: (range, list) => {
      const items = flattened(list)
      return items && listOf(range, items, [list])
    },
    tolist: (range, value) => {
      const items = sortedItems(value)
      return items && listOf(range, items, [value])
    },
    values: (range, map) => {
      const items = sortedItems(map)
      return items && listOf(range, items, [map])
    },
    keys: (range, map) => {
      const keys = sortedEntries(map)?.map(([key]) => usedAt(range, fixed(key), [outline(map)]))
      return keys && listOf(range, keys, [map])
    },
    zipmap: (range, keys, [values]) => {
      const names = allOf(itemsOf(keys)?.map((key) => primitiveOf(key)))
      const entries = values && names?.map((name, i) => [String(name), select(values, String(i))] as const)
      return entries && mapOf(range, entries, [keys])
    },
  }),
)

/** `expands` says that the last argument ends in `...`. */
export function call(name: string, given: readonly Value[], expands: boolean, range: SourceRange): Value {
  const unknown = VOLATILE.get(name)
  if (unknown !== undefined) return { kind: 'volatile', name: `${name}()`, unknown, range }
  if (READS_FILES.test(name)) {
    return { kind: 'derived', inputs: [{ kind: 'surroundings', name: `${name}()`, range }, ...given], range }
  }
  const last = given.at(-1)
  const args = expands && last ? allOf([...given.slice(0, -1), ...(itemsOf(last) ?? [undefined])]) : given
  const [first, ...rest] = args ?? []
  const exact = first && RULES.get(name)?.(range, first, rest)
  if (exact) return exact.kind === 'collection' ? usedAt(range, exact) : exact
  const partial = name === SOME_EXPRESSION
  return { kind: 'derived', inputs: given, verbatim: VERBATIM.has(name), loose: partial, partial, range }
}

type Operation = Extract<Expression, { kind: 'operation' }>

const LEVELS = [['||'], ['&&'], ['==', '!='], ['<', '>', '<=', '>='], ['+', '-'], ['*', '/', '%'], ['!']]
const level = ({ operator }: Operation) => LEVELS.findIndex((operators) => operators.includes(operator))

/** The parser keeps no precedence, so an operation is computed only where its tree agrees with the language's. */
function isOrdered(outer: Operation): boolean {
  const isLogical = level(outer) < 2
  const fits = (inner: Operation) => level(inner) > level(outer) || (isLogical && inner.operator === outer.operator)
  return outer.operands.every((inner) => inner.kind !== 'operation' || (fits(inner) && isOrdered(inner)))
}

function compute(operator: string, [left, right]: readonly (Primitive | undefined)[]): Primitive | undefined {
  if (operator === '!') return typeof left === 'boolean' ? !left : undefined
  if (operator === '&&' || operator === '||') {
    const settles = operator === '||'
    if (left === settles || right === settles) return settles
    return left === !settles && right === !settles ? !settles : undefined
  }
  if (left === undefined || right === undefined) return undefined
  // A variable's type may turn "1" into 1 on the way, so only values of one type are compared.
  const comparable = typeof left === typeof right || left === null || right === null
  if (operator === '==' || operator === '!=') return comparable ? (left === right) === (operator === '==') : undefined
  if (typeof left !== 'number' || typeof right !== 'number') return undefined
  const results = { '<': left < right, '>': left > right, '<=': left <= right, '>=': left >= right }
  const sums = { '+': left + right, '-': left - right, '*': left * right, '%': left % right }
  return new Map<string, Primitive>(Object.entries({ ...results, ...sums })).get(operator)
}

export function operate(operation: Operation, inputs: readonly Value[], range: SourceRange): Value {
  const operands = inputs.map((input) => primitiveOf(input))
  return {
    kind: 'derived',
    inputs,
    data: isOrdered(operation) ? compute(operation.operator, operands) : undefined,
    range,
  }
}
