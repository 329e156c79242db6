// Values as far as the source tells them, without running anything.
import { createHash } from 'node:crypto'
import { posix } from 'node:path'
import { byText } from '../../model/text.ts'

/** A value that only a run can tell. */
export class Unknown {
  constructor(
    /** Equal for equal expressions, however they are formatted. */
    readonly text: string,
    /** As a string, it starts with one of these. */
    readonly prefixes: readonly string[] = [''],
    /** It is one of these, as the result of a conditional is. */
    readonly choices?: readonly StaticValue[],
  ) {}
}

/** The result of an expression that is sure to be an error. It names no file, and `try` passes over it. */
export const FAILED = new Unknown('failed', [])

/** An object whose fields are worked out when they are asked for. */
export type Fields = Map<string, () => StaticValue>
export type StaticValue = string | number | boolean | null | Unknown | StaticValue[] | Fields

export function print(value: StaticValue): string {
  if (value instanceof Unknown) return value.text
  if (Array.isArray(value)) return JSON.stringify(value.map(print))
  if (!(value instanceof Map)) return String(value)
  const fields = [...value].sort(([a], [b]) => byText(a, b))
  return JSON.stringify(fields.map(([name, field]) => [name, print(field())]))
}

/** Its text is an identifier, so that generated HCL that holds it still parses. */
export function unknown(what: string, parts: StaticValue[] = [], prefixes?: readonly string[]): Unknown {
  const hash = createHash('sha256').update(what + print(parts))
  return new Unknown(`unknown_${hash.digest('hex').slice(0, 24)}`, prefixes)
}

export function eitherOf(what: string, parts: StaticValue[], choices: readonly StaticValue[]): Unknown {
  const possible = choices.filter((choice) => choice !== null).flatMap(choicesOf)
  return new Unknown(unknown(what, parts).text, possible.flatMap(prefixesOf), possible)
}

export const choicesOf = (value: StaticValue): readonly StaticValue[] =>
  (value instanceof Unknown && value.choices) || [value]

export const prefixesOf = (value: StaticValue): readonly string[] =>
  value instanceof Unknown ? value.prefixes : [typeof value === 'string' ? value : '']

/** Works `make` out once. While it runs, asking again gives `circular`. */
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

/** Stands for the tree's root in absolute paths, so that the base and the head give equal values. */
export const ROOT = '/<repository>'

export const rooted = (path: string) => posix.resolve(ROOT, path)

/** Where `path` leads from the folder `dir`, unless that is outside the tree. */
export function locate(dir: string, path: string): string | undefined {
  const absolute = posix.resolve(ROOT, dir, path.replaceAll('\\', '/'))
  if (absolute === ROOT) return '.'
  return absolute.startsWith(`${ROOT}/`) ? absolute.slice(ROOT.length + 1) : undefined
}

export function concatenate(parts: readonly StaticValue[]): string | Unknown {
  // `${path.cwd}/${path.module}` is the module's folder, which here is absolute already.
  const joined = (values: readonly StaticValue[]) => values.map(print).join('').replace(`./${ROOT}`, ROOT)
  const at = parts.findIndex((part) => part instanceof Unknown)
  const first = parts[at]
  if (first === undefined) return joined(parts)
  const climbsBack = parts.slice(at + 1).some((part) => typeof part === 'string' && part.includes('/..'))
  const prefixes = prefixesOf(first).map((prefix) => joined([...parts.slice(0, at), prefix]))
  return new Unknown(joined(parts), climbsBack ? [''] : prefixes)
}
