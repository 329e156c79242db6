import { child, hasKey, hasMark, isContainer } from './marks.ts'

export function keysOf(a: unknown, b: unknown): (string | number)[] {
  if (Array.isArray(a) || Array.isArray(b)) {
    const length = Math.max(Array.isArray(a) ? a.length : 0, Array.isArray(b) ? b.length : 0)
    return [...Array(length).keys()]
  }
  const keys = isContainer(a) ? Object.keys(a) : []
  if (isContainer(b)) for (const key in b) if (!hasKey(a, key)) keys.push(key)
  return keys
}

export const isSameKind = (a: unknown, b: unknown) =>
  isContainer(a) && isContainer(b) && Array.isArray(a) === Array.isArray(b)

/** Null equals absent here, and what `unknown` marks equals anything. */
export function isSame(before: unknown, after: unknown, unknown?: unknown): boolean {
  if (unknown === true || (before ?? null) === (after ?? null)) return true
  if (!isSameKind(before, after)) return (after ?? null) === null && hasMark(unknown)
  return keysOf(before, after).every((key) => isSame(child(before, key), child(after, key), child(unknown, key)))
}
