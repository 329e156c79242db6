// Providers store what is not set as null in one place and as an empty value in another, and copy some attributes
// into others. Neither is an edit that anyone made.
import { isContainer } from '../marks.ts'

/** A list that holds an empty block is not blank, since the block alone may be a setting, as `allow {}` is. */
export function isBlank(value: unknown): boolean {
  if (!isContainer(value)) return value === undefined || value === null || value === ''
  for (const _ in value) return false
  return true
}

export const isZero = (value: unknown) => isBlank(value) || value === false || value === 0

/** Go gives `false` and 0 to a field that nothing has set, so a provider may store either in place of null. */
export const isFilled = ({ before, after }: { before: unknown; after: unknown }) =>
  (isBlank(before) && isZero(after)) || (isZero(before) && isBlank(after))

/** Each of these attributes holds the other one's entries, together with the provider's defaults. */
export const COPIES: ReadonlyMap<string | number | undefined, string> = new Map([
  ['tags_all', 'tags'],
  ['terraform_labels', 'labels'],
  ['effective_labels', 'labels'],
  ['effective_annotations', 'annotations'],
])
