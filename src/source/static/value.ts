import { createHash } from 'node:crypto'
import { posix } from 'node:path'
import { unique } from '../../model/collections.ts'
import { byText } from '../../model/text.ts'
import { charge, refuse, step } from './budget.ts'

/** Only a run can tell such a value. */
export class Unknown {
  constructor(
    /** The text is equal for equal expressions, however they are formatted. */
    readonly text: string,
    /** As a string, it starts with one of these. */
    readonly prefixes: readonly string[] = [''],
    /** It is one of these, as the result of a conditional is. */
    readonly choices?: readonly StaticValue[],
  ) {}
}

/** An expression that is sure to be an error names no file, and `try` passes over it. */
export const FAILED = new Unknown('failed', [])

/** The fields of an object are worked out when they are asked for, since most never are. */
export type Fields = Map<string, () => StaticValue>
export type StaticValue = string | number | boolean | null | Unknown | StaticValue[] | Fields

/** A longer text or list is unknown, since a few locals can double one without end. */
export const MOST_ITEMS = 2 ** 18
/** A collection that prints longer is known by its hash: each level of nesting doubles the escapes. */
const MOST_PRINTED = 2 ** 14
const MOST_CHOICES = 64
const CHARACTERS_A_STEP = 256

export const UNKNOWN_TEXT = /unknown_[\da-f]{24}/

/** The text is an identifier, so that generated HCL that holds it still parses. */
function unknownText(text: string): string {
  charge(text.length / CHARACTERS_A_STEP)
  return `unknown_${createHash('sha256').update(text).digest('hex').slice(0, 24)}`
}

/** A value that is past the budget is unknown. `text` tells it from others as far as that can be done. */
export function tooCostly(text: string): Unknown {
  refuse()
  return new Unknown(unknownText(text))
}

const printed = new WeakMap<StaticValue[] | Fields, string>()

function printCollection(value: StaticValue[] | Fields): string {
  // An object can hold itself.
  printed.set(value, unknownText('circular'))
  const items = Array.isArray(value)
    ? value.map(print)
    : [...value].sort(([a], [b]) => byText(a, b)).map(([name, field]) => [name, print(field())])
  const parts = items.flat()
  const text = lengthOf(parts) > MOST_PRINTED ? unknownText(parts.map(shortened).join()) : JSON.stringify(items)
  printed.set(value, text)
  return text
}

const lengthOf = (texts: readonly string[]) => texts.reduce((sum, { length }) => sum + length, 0)
const shortened = (text: string) => (text.length > 64 ? unknownText(text) : text)

export function print(value: StaticValue): string {
  if (value instanceof Unknown) return value.text
  if (!Array.isArray(value) && !(value instanceof Map)) return String(value)
  return (
    printed.get(value) ??
    step(
      () => printCollection(value),
      () => tooCostly('collection').text,
    )
  )
}

/** Each conditional doubles the prefixes. Where they get too many, the start that they share stands for them all. */
function few(prefixes: readonly string[]): readonly string[] {
  const distinct = unique(prefixes)
  if (distinct.length <= MOST_CHOICES) return distinct
  const sorted = distinct.sort()
  const [first = '', last = ''] = [sorted[0], sorted.at(-1)]
  let length = 0
  while (length < first.length && first[length] === last[length]) length++
  return [first.slice(0, length)]
}

export const unknown = (what: string, parts: StaticValue[] = [], prefixes?: readonly string[]) =>
  new Unknown(unknownText(what + print(parts)), prefixes)

export function eitherOf(what: string, parts: StaticValue[], choices: readonly StaticValue[]): Unknown {
  const possible = unique(choices.filter((choice) => choice !== null).flatMap(choicesOf))
  const prefixes = few(possible.flatMap(prefixesOf))
  return new Unknown(unknown(what, parts).text, prefixes, possible.length > MOST_CHOICES ? undefined : possible)
}

export const choicesOf = (value: StaticValue): readonly StaticValue[] =>
  (value instanceof Unknown && value.choices) || [value]

export const prefixesOf = (value: StaticValue): readonly string[] =>
  value instanceof Unknown ? value.prefixes : [typeof value === 'string' ? value : '']

/** `make` runs once. While it runs, asking again gives `circular`, since locals can refer to each other. */
export function lazy<Result>(make: () => Result, circular: Result): () => Result {
  let result: { value: Result } | undefined
  return () => {
    if (!result) {
      result = { value: circular }
      result = { value: make() }
    }
    return result.value
  }
}

export const fieldsOf = (values: Record<string, StaticValue>): Fields =>
  new Map(Object.entries(values).map(([name, value]) => [name, () => value]))

export function fieldOf(value: StaticValue | undefined, key: StaticValue): StaticValue | undefined {
  if (value instanceof Map && typeof key === 'string') return value.get(key)?.()
  return Array.isArray(value) && typeof key === 'number' ? value[key] : undefined
}

/** This stands for the tree's root in absolute paths, so that the base and the head give equal values. */
export const ROOT = '/<repository>'

export const rooted = (path: string) => posix.resolve(ROOT, path)

/** A path that leads out of the tree has no place in it. */
export function locate(dir: string, path: string): string | undefined {
  const absolute = posix.resolve(ROOT, dir, path.replaceAll('\\', '/'))
  if (absolute === ROOT) return '.'
  return absolute.startsWith(`${ROOT}/`) ? absolute.slice(ROOT.length + 1) : undefined
}

export function concatenate(parts: readonly StaticValue[]): string | Unknown {
  // `${path.cwd}/${path.module}` is the module's folder, which here is absolute already.
  const joined = (values: readonly StaticValue[]) => values.map(print).join('').replace(`./${ROOT}`, ROOT)
  const texts = parts.map(print)
  if (lengthOf(texts) > MOST_ITEMS) return tooCostly(texts.map(shortened).join())
  charge(lengthOf(texts) / CHARACTERS_A_STEP)
  const at = parts.findIndex((part) => part instanceof Unknown)
  const first = parts[at]
  if (first === undefined) return joined(parts)
  const climbsBack = parts.slice(at + 1).some((part) => typeof part === 'string' && part.includes('/..'))
  const prefixes = prefixesOf(first).map((prefix) => joined([...parts.slice(0, at), prefix]))
  charge(lengthOf(prefixes) / CHARACTERS_A_STEP)
  return new Unknown(joined(parts), climbsBack ? [''] : prefixes)
}
