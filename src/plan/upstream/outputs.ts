// A reader is planned with the outputs that its upstream will have once applied, so those are taken from the plan.
import { isObject } from '../../model/collections.ts'
import { child, childAt, fillUnknown, hasMark, isContainer } from '../marks.ts'
import { digitsOf } from '../numbers.ts'
import type { OutputValues, Plan } from '../plan.ts'
import { isSame } from '../same.ts'

/** A state and `output -json` hold an output in this form. `type` is in the engine's JSON notation for types. */
export type StoredOutput = { value: unknown; type: unknown; sensitive: boolean }

export const isUnknownOutput = ({ afterUnknown }: OutputValues) => hasMark(afterUnknown)

/** An output that only becomes sensitive is left out, since a reader sees the same value. */
export const changedOutputs = (plan: Plan): OutputValues[] =>
  plan.outputs.filter(
    (output) => isUnknownOutput(output) || (output.action !== 'no-op' && !isSame(output.before, output.after)),
  )

/** The engine stores no output whose value is null. */
const remainingOutputs = (plan: Plan): OutputValues[] =>
  plan.outputs.filter((output) => isUnknownOutput(output) || (output.after ?? null) !== null)

export const priorType = (plan: Plan, name: string) => childAt(plan.priorState, 'values', 'outputs', name, 'type')

/** A plan lists an unknown part only among its marks, so the keys come from both. */
export function partsOf(value: unknown, unknown: unknown): [key: string, value: unknown, unknown: unknown][] {
  const keys = Object.keys({ ...(isContainer(value) && value), ...(isContainer(unknown) && unknown) })
  return keys.map((key) => [key, child(value, key), child(unknown, key)])
}

function impliedType(value: unknown): unknown {
  if (Array.isArray(value)) return ['tuple', value.map(impliedType)]
  if (isObject(value))
    return ['object', Object.fromEntries(Object.entries(value).map(([key, item]) => [key, impliedType(item)]))]
  if (digitsOf(value) !== undefined) return 'number'
  if (typeof value === 'boolean') return 'bool'
  return typeof value === 'string' ? 'string' : 'dynamic'
}

/** `samples` stand for the old values of outputs that are new. */
export function storedOutputs(
  plan: Plan,
  standIn: (before: unknown) => unknown,
  samples?: unknown,
): Record<string, StoredOutput> {
  const planned = child(plan.plannedValues, 'outputs')
  const entries = remainingOutputs(plan).map((output) => {
    const { name, before, after, afterUnknown, afterSensitive } = output
    const value = fillUnknown(after, afterUnknown, standIn, before ?? child(samples, name))
    // A plan gives no type for a value that is partly unknown, and old engines give none at all.
    const stated = isUnknownOutput(output) ? undefined : childAt(planned, name, 'type')
    return [name, { value, type: stated ?? impliedType(value), sensitive: hasMark(afterSensitive) }] as const
  })
  return Object.fromEntries(entries)
}
