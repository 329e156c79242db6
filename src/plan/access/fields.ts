// No reader here throws, since a field of a rule or a policy may be unknown, absent or of any shape.
import { isObject } from '../../model/collections.ts'
import { child, fillUnknown, isContainer } from '../marks.ts'

export const UNKNOWN = '(known after apply)'

export const withUnknowns = (value: unknown, marks: unknown) => fillUnknown(value, marks, () => UNKNOWN)

export const oneOrMany = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : [value])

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

/** A provider gives blocks as a list or as one object, and terraform 0.11 by a set's hashes. */
export function blocksAt(block: unknown, name: string): Record<string, unknown>[] {
  const value = child(block, name)
  const isByHash = isContainer(value) && Object.keys(value).every((key) => /^~?\d+$/.test(key))
  return (isByHash ? Object.values(value) : [value]).filter(isObject)
}
