// Narrowing finds the part of the code that gives one path of the plan, so that a cause names that line alone.
import type { AttributePath } from '../../model/address.ts'
import { isObject } from '../../model/collections.ts'
import type { Values } from '../../plan/plan.ts'
import {
  at,
  core,
  entriesOf,
  has,
  isList,
  itemsOf,
  keysOf,
  marksAt,
  outline,
  primitiveOf,
  select,
  rangeOfValue,
  type Value,
} from './value.ts'

/** A value fits if nothing that is known of it contradicts the planned one. */
function fits(value: Value, planned: unknown, marks: unknown): boolean {
  const data = primitiveOf(value)
  if (data === null) return true
  if (data !== undefined) return marks !== true && (planned === undefined || String(data) === printed(planned))
  const found = core(value)
  if (found.kind === 'attribute')
    return marks === true || marksAt(found.instance.resource.afterUnknown, found.path) !== true
  if (!isObject(planned) || isList(value)) return true
  return (entriesOf(value) ?? []).every(([key, item]) => fits(item, at(planned, [key]), marksAt(marks, [key])))
}

const printed = (planned: unknown) => (typeof planned === 'string' ? planned : JSON.stringify(planned))

/** The plan orders a set in its own way, so an element is found by its values and not by its index alone. */
function element(list: Value, index: number, planned: unknown, marks: unknown): Value {
  const own = select(list, String(index))
  const range = rangeOfValue(list)
  if (!keysOf(list) || !range) return own
  // JSON syntax may write a single block as an object.
  if (!isList(list) && isObject(planned)) return list
  if (has(list, String(index)) && fits(own, planned, marks)) return own
  const options = (itemsOf(list) ?? []).filter((item) => fits(item, planned, marks))
  return options.length ? { kind: 'choice', options, by: [], range } : select(list, undefined)
}

/** `removed` says that the path has no new value. */
export function narrow(body: Value, { after, afterUnknown }: Values, path: AttributePath, removed = false): Value {
  let value = body
  for (const [i, key] of path.entries()) {
    const way = path.slice(0, i + 1)
    if (typeof key === 'string') value = select(isList(value) ? select(value, '0') : value, key)
    else if (removed && keysOf(value)?.length !== 1) return outline(value)
    else value = element(value, key, at(after, way), marksAt(afterUnknown, way))
  }
  return value
}
