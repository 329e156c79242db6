// Values as a record keeps them. A secret is never hashed, since a short one can be guessed from its hash.
import { createHash } from 'node:crypto'
import { FILLED_SECRET, SECRET_VALUE, UNKNOWN_VALUE } from '../model/review.ts'
import { HIDDEN } from '../model/text.ts'
import { isContainer } from '../plan/marks.ts'
import type { Redactor } from '../plan/secrets/redactor.ts'

/** A value of a plan, with its marks. */
export type MarkedValue = { after: unknown; unknown?: boolean; sensitive?: boolean }

const hash = (text: string, length: number) => createHash('sha256').update(text).digest('base64url').slice(0, length)

/** This hash is short, since it only has to notice accidents: whoever can craft a collision can edit the record. */
export const valueHash = (text: string) => hash(text, 6)
export const strongHash = (text: string) => hash(text, 22)

export const rawText = ({ after }: MarkedValue) => JSON.stringify(after ?? null)

/** A value as the comment may show it, or the mark that stands for it. */
export function shownText(value: MarkedValue, redactor: Redactor): string {
  if (value.unknown) return UNKNOWN_VALUE
  if (value.sensitive) return SECRET_VALUE
  // A string is redacted before it is quoted, since a mask may be anchored, or span its lines.
  const isString = typeof value.after === 'string'
  const text = redactor.text(isString ? String(value.after) : rawText(value))
  if (text === HIDDEN) return SECRET_VALUE
  return isString ? JSON.stringify(text) : text
}

const hasEmptyText = (value: unknown): boolean =>
  value === '' || (isContainer(value) && Object.values(value).some(hasEmptyText))

/** A job that lacks a secret gets an empty text for it, which may end up inside a larger sensitive value. */
export function isFilled(value: unknown): boolean {
  const isAbsent = value === undefined || value === null || (isContainer(value) && Object.keys(value).length === 0)
  return !isAbsent && !hasEmptyText(value)
}

/** The hash of a value, or the mark that stands for it. */
export function storedValue(value: MarkedValue, redactor: Redactor): string {
  const text = shownText(value, redactor)
  if (text === SECRET_VALUE) return isFilled(value.after) ? FILLED_SECRET : SECRET_VALUE
  return text === UNKNOWN_VALUE ? text : valueHash(text)
}

/** What counts as a secret can differ between two runs, so a fresh value is tried both ways. Neither hash is kept. */
export const possibleHashes = (value: MarkedValue, redactor: Redactor) =>
  [rawText(value), shownText(value, redactor)].map(valueHash)
