// Marks mirror the shape of a value: `true` at any level holds for all below it.
import { isObject } from '../model/collections.ts'
import type { ResourceChange } from './plan.ts'

export const isContainer = (value: unknown): value is object => typeof value === 'object' && value !== null

/** A key such as `constructor` finds nothing inherited. */
export const hasKey = (value: unknown, key: string | number) => isContainer(value) && Object.hasOwn(value, key)

export function child(value: unknown, key: string | number): unknown {
  if (!isContainer(value)) return undefined
  const found = (value as Record<string, unknown>)[key]
  // This runs for every value of a plan, and only these two cases can be inherited.
  return (typeof found === 'function' || key === '__proto__') && !hasKey(value, key) ? undefined : found
}

export const childAt = (value: unknown, ...path: (string | number)[]) => path.reduce<unknown>(child, value)

export const itemsOf = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : [])
export const entriesOf = (value: unknown) => (isObject(value) ? Object.entries(value) : [])

export function hasMark(marks: unknown): boolean {
  if (!isContainer(marks)) return marks === true
  for (const key in marks) if (hasMark((marks as Record<string, unknown>)[key])) return true
  return false
}

/** Only the outermost marked parts are visited, since each holds all below it. */
export function eachMarked(value: unknown, marks: unknown, visit: (value: unknown) => void): void {
  if (marks === true) visit(value)
  else if (isContainer(marks) && isContainer(value)) {
    for (const key in marks) eachMarked(child(value, key), (marks as Record<string, unknown>)[key], visit)
  }
}

/** The stand-in for each unknown part is given what that part was `before`. */
export function fillUnknown(
  value: unknown,
  marks: unknown,
  standIn: (old: unknown) => unknown,
  before?: unknown,
): unknown {
  if (marks === true) return standIn(before)
  if (!isContainer(marks) || !hasMark(marks)) return value
  const parts = Object.keys({ ...(isContainer(value) && value), ...marks }).map(
    (key) => [key, fillUnknown(child(value, key), child(marks, key), standIn, child(before, key))] as const,
  )
  return Array.isArray(value ?? marks) ? parts.map(([, item]) => item) : Object.fromEntries(parts)
}

export function mergeMarks(a: unknown, b: unknown): unknown {
  if (a === true || !hasMark(b)) return a
  if (!hasMark(a) || !isContainer(a) || !isContainer(b)) return b
  const keys = Object.keys({ ...a, ...b })
  const merged = keys.map((key) => [key, mergeMarks(child(a, key), child(b, key))] as const)
  return Array.isArray(a) && Array.isArray(b) ? merged.map(([, marks]) => marks) : Object.fromEntries(merged)
}

/** `terraform_data` repeats its `input` as `output` without the marks, and the engine then prints it. */
export function markOutputLikeInput(resource: ResourceChange): void {
  if (resource.type !== 'terraform_data') return
  const output = mergeMarks(child(resource.beforeSensitive, 'input'), child(resource.afterSensitive, 'input'))
  if (hasMark(output)) resource.beforeSensitive = mergeMarks(resource.beforeSensitive, { output })
}
