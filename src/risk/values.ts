// The tables match values as text, so one pattern serves a provider's `true` and its `"true"`.
import { cached } from '../model/collections.ts'
import { textOf, UNKNOWN } from '../plan/access/fields.ts'
import { child, isContainer } from '../plan/marks.ts'
import type { ResourceChange } from '../plan/plan.ts'
import type { When } from './tables.ts'

/** A side holds the values before or after a change, with the marks of what is unknown in them. */
export type Side = { values: unknown; unknown?: unknown }

export const oldSide = ({ before }: ResourceChange): Side => ({ values: before })
export const newSide = ({ after, afterUnknown }: ResourceChange): Side => ({ values: after, unknown: afterUnknown })

/** A path that ends at a block tells only that the block is there. */
const BLOCK = '{}'

function collect(value: unknown, unknown: unknown, steps: readonly string[], depth: number, found: string[]): void {
  const step = steps[depth]
  if (unknown === true) found.push(UNKNOWN)
  else if (Array.isArray(value)) value.forEach((item, at) => collect(item, child(unknown, at), steps, depth, found))
  else if (step !== undefined) collect(child(value, step), child(unknown, step), steps, depth + 1, found)
  else found.push(isContainer(value) ? BLOCK : textOf(value))
}

const stepsOf = new Map<string, readonly string[]>()

/** A path always gives a value, since the empty text stands for none. */
export function valuesAt({ values, unknown }: Side, path: string): string[] {
  const found: string[] = []
  collect(
    values,
    unknown,
    cached(stepsOf, path, () => path.split('.')),
    0,
    found,
  )
  return found.length > 0 ? found : ['']
}

export const valueAt = (side: Side, path: string) => valuesAt(side, path)[0] ?? ''

export const isKnown = (value: string) => value !== '' && value !== UNKNOWN

export function holds(when: When, side: Side): boolean {
  for (const path in when) if (!valuesAt(side, path).some((value) => when[path]?.test(value))) return false
  return true
}

export function applies({ when = {}, unless = [] }: { when?: When; unless?: readonly When[] }, side: Side): boolean {
  return holds(when, side) && !unless.some((exception) => holds(exception, side))
}

/** A cloud names one thing by its id in one place, and by the last part of that id in another. */
export const lastPart = (id: string) => id.slice(id.lastIndexOf('/') + 1).toLowerCase()
