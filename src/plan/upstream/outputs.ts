// The outputs that an environment will have once its plan is applied, in the forms that its readers take.
import { isObject } from '../../model/collections.ts'
import { child, childAt, fillUnknown, hasMark, isContainer } from '../marks.ts'
import { digitsOf } from '../numbers.ts'
import type { OutputValues, Plan } from '../plan.ts'
import { isSame } from '../same.ts'

/** An output as a state and `output -json` hold it. `type` is in the engine's JSON notation for types. */
export type StoredOutput = { value: unknown; type: unknown; sensitive: boolean }

export const isUnknownOutput = ({ afterUnknown }: OutputValues) => hasMark(afterUnknown)

/** The outputs whose value a reader will see change. An output that only becomes sensitive is not among them. */
export const changedOutputs = (plan: Plan): OutputValues[] =>
  plan.outputs.filter(
    (output) => isUnknownOutput(output) || (output.action !== 'no-op' && !isSame(output.before, output.after)),
  )

/** The engine stores no output whose value is null. */
const remainingOutputs = (plan: Plan): OutputValues[] =>
  plan.outputs.filter((output) => isUnknownOutput(output) || (output.after ?? null) !== null)

/** The type that an output has in the state before the apply, if it is there. */
export const priorType = (plan: Plan, name: string) => childAt(plan.priorState, 'values', 'outputs', name, 'type')

/** A value's parts by key, with those that the plan lists only among its unknown marks. */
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
