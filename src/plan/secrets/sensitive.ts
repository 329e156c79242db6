// A plan and a state each keep sensitive values in several places, and some are marked in only one of them.
import { parseAddress } from '../../model/address.ts'
import { isObject } from '../../model/collections.ts'
import { child, childAt, eachMarked, entriesOf, hasMark, itemsOf, mergeMarks } from '../marks.ts'
import type { OutputValues, Plan, Values } from '../plan.ts'
import { isSame } from '../same.ts'
import { isSecretName } from './names.ts'
import { isPlain, isReference } from './plain.ts'
import { objectsIn, outputsIn, withoutType, type StateObject } from './state.ts'

type Visit = (value: unknown) => void

const isSensitive = (declaration: unknown) => child(declaration, 'sensitive') === true

/** A mark on either side holds for both: the old value of what becomes sensitive was a secret already. */
function inChange({ before, after, beforeSensitive, afterSensitive }: Values, visit: Visit): void {
  eachMarked(before, beforeSensitive, visit)
  eachMarked(after, afterSensitive, visit)
  eachMarked(before, afterSensitive, visit)
  eachMarked(after, beforeSensitive, visit)
}

/** `given` yields what the caller passes to a variable of this module, as far as the plan tells. */
function inConfiguration(module: unknown, given: (name: string) => unknown[], visit: Visit): void {
  const variables = child(module, 'variables')
  const valuesOf = (name: string) => [...given(name), childAt(variables, name, 'default')]
  for (const [name, variable] of entriesOf(variables)) if (isSensitive(variable)) visit(valuesOf(name))
  for (const [, output] of entriesOf(child(module, 'outputs'))) {
    if (isSensitive(output)) visit(childAt(output, 'expression', 'constant_value'))
  }
  for (const [, call] of entriesOf(child(module, 'module_calls'))) {
    const passed = (name: string) => {
      const expression = childAt(call, 'expressions', name)
      // With several references the argument is built from parts, and nothing says which part is the secret.
      const references = itemsOf(child(expression, 'references'))
      const variable = references.length === 1 ? /^var\.([\w-]+)$/.exec(String(references[0]))?.[1] : undefined
      return variable ? valuesOf(variable) : [child(expression, 'constant_value')]
    }
    inConfiguration(child(call, 'module'), passed, visit)
  }
}

/** A step is `{type: "get_attr", value: NAME}` or `{type: "index", value: {value: KEY}}`. */
function follow(value: unknown, step: unknown): unknown {
  const named = child(step, 'value')
  const key = child(named, 'value') ?? named
  if (typeof key !== 'string' && typeof key !== 'number') return value
  return child(withoutType(value), key) ?? child(value, key)
}

/** Either form of a state has its own spelling of marks. */
function inObject({ values, instance }: StateObject, visit: Visit): void {
  eachMarked(values, child(instance, 'sensitive_values'), visit)
  for (const path of itemsOf(child(instance, 'sensitive_attributes'))) {
    if (itemsOf(path).length > 0) visit(withoutType(itemsOf(path).reduce(follow, values)))
  }
}

/** The provider marks a parameter's value whatever its type, and the mark then spreads to all that uses it. */
function openValueOf(type: unknown, values: unknown): unknown {
  if (type !== 'aws_ssm_parameter' || !['String', 'StringList'].includes(String(child(values, 'type'))))
    return undefined
  const value = child(values, 'value')
  const isOpen = typeof value === 'string' && (isPlain(value) || isReference(value))
  return isOpen && !isSecretName(String(child(values, 'name'))) ? value : undefined
}

/** The visitor passes over what these objects hold in the open, wherever its mark has spread. */
function withoutOpenValues(objects: readonly Pick<StateObject, 'type' | 'values'>[], visit: Visit): Visit {
  const open = new Set(objects.map(({ type, values }) => openValueOf(type, values)))
  return (value) => {
    if (!open.has(value)) visit(value)
  }
}

/** An output of a whole resource must be sensitive if one attribute is. The resource's own marks tell which. */
function isWholeResource({ name, after }: OutputValues, { configuration, resources }: Plan): boolean {
  if (!isObject(after)) return false
  const expression = childAt(configuration, 'root_module', 'outputs', name, 'expression')
  const [address] = itemsOf(child(expression, 'references'))
  return resources.some((resource) => resource.address === address && isSame(resource.after, after))
}

export function eachSensitiveInPlan(plan: Plan, visit: Visit): void {
  const states = [plan.priorState, { values: plan.plannedValues }]
  const objects = states.flatMap(objectsIn)
  const planned = plan.resources.map(({ type, after }) => ({ type, values: after }))
  const visitSecret = withoutOpenValues([...objects, ...planned], visit)
  const wholes = new Set(plan.outputs.filter((output) => isWholeResource(output, plan)).map(({ name }) => name))
  const outputs = plan.outputs.filter(({ name }) => !wholes.has(name))
  for (const changes of [plan.resources, plan.drift, outputs]) for (const each of changes) inChange(each, visitSecret)
  for (const object of objects) inObject(object, visitSecret)
  for (const { name, value, sensitive } of states.flatMap(outputsIn)) {
    if (sensitive && !wholes.has(name)) visitSecret(value)
  }
  const given = (name: string) => [childAt(plan.variables, name, 'value')]
  inConfiguration(child(plan.configuration, 'root_module'), given, visit)
}

/** Older engines store no marks of a provider's, so a plan's marks on its unknown values are kept by `TYPE.NAME`. */
export type ComingMarks = Map<string, unknown>

export function addComingMarks({ resources }: Plan, coming: ComingMarks): void {
  for (const { address, afterSensitive, afterUnknown } of resources) {
    const marks = entriesOf(afterSensitive).filter(([key, mark]) => hasMark(mark) && hasMark(child(afterUnknown, key)))
    const parsed = marks.length > 0 ? parseAddress(address) : undefined
    if (!parsed) continue
    const key = `${parsed.type}.${parsed.name}`
    coming.set(key, mergeMarks(coming.get(key), Object.fromEntries(marks)))
  }
}

export function eachSensitiveInState(state: unknown, coming: ComingMarks, visit: Visit): void {
  const objects = objectsIn(state)
  const visitSecret = withoutOpenValues(objects, visit)
  for (const object of objects) {
    inObject(object, visitSecret)
    eachMarked(object.values, coming.get(`${String(object.type)}.${String(object.name)}`), visitSecret)
  }
  for (const { value, sensitive } of outputsIn(state)) if (sensitive) visitSecret(value)
}
