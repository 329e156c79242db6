// Reads the fields of rules and policies, whose values may be unknown, absent or of any shape.
import { isObject } from '../../model/collections.ts'
import { child, fillUnknown, isContainer } from '../marks.ts'

/** What stands in for a value that the plan does not give. */
export const UNKNOWN = '(known after apply)'

export const withUnknowns = (value: unknown, marks: unknown) => fillUnknown(value, marks, () => UNKNOWN)

/** One value or a list of them, as a list. */
export const oneOrMany = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : [value])

/** A scalar as text, or the empty string for what is unset or no scalar. */
export function textOf(value: unknown): string {
  if (typeof value === 'string') return value
  return typeof value === 'number' || typeof value === 'boolean' ? String(value) : ''
}

export const textsOf = (value: unknown) => oneOrMany(value).map(textOf).filter(Boolean)

export const textAt = (block: unknown, name: string) => textOf(child(block, name))

/** The texts of several fields as one list, since providers have singular and plural forms of a field. */
export const textsAt = (block: unknown, ...names: string[]) => names.flatMap((name) => textsOf(child(block, name)))

export function effectOf(text: string): 'allow' | 'deny' | 'unknown' {
  if (/^allow$/i.test(text)) return 'allow'
  return /^deny$/i.test(text) ? 'deny' : 'unknown'
}

/** The blocks of one name. A provider gives them as a list or as one object, and terraform 0.11 by a set's hashes. */
export function blocksAt(block: unknown, name: string): Record<string, unknown>[] {
  const value = child(block, name)
  const isByHash = isContainer(value) && Object.keys(value).every((key) => /^~?\d+$/.test(key))
  return (isByHash ? Object.values(value) : [value]).filter(isObject)
}
