// Where a plan and a state keep their sensitive values.
import { child, eachMarked, entriesOf, itemsOf } from '../marks.ts'
import type { Plan, Values } from '../plan.ts'

type Visit = (value: unknown) => void

const isSensitive = (declaration: unknown) => child(declaration, 'sensitive') === true

/** A mark on either side holds for both: the old value of what becomes sensitive was a secret already. */
function inChange({ before, after, beforeSensitive, afterSensitive }: Values, visit: Visit): void {
  eachMarked(before, beforeSensitive, visit)
  eachMarked(after, afterSensitive, visit)
  eachMarked(before, afterSensitive, visit)
  eachMarked(after, beforeSensitive, visit)
}

function inOutputs(outputs: unknown, visit: Visit): void {
  for (const [, output] of entriesOf(outputs)) if (isSensitive(output)) visit(child(output, 'value'))
}

function inModuleValues(module: unknown, visit: Visit): void {
  for (const resource of itemsOf(child(module, 'resources'))) {
    eachMarked(child(resource, 'values'), child(resource, 'sensitive_values'), visit)
  }
  for (const inner of itemsOf(child(module, 'child_modules'))) inModuleValues(inner, visit)
}

/** `planned_values`, or the `values` of a state as `show -json` prints it. */
function inValues(values: unknown, visit: Visit): void {
  inOutputs(child(values, 'outputs'), visit)
  inModuleValues(child(values, 'root_module'), visit)
}

/** `given` yields what the caller passes to a variable of this module, as far as the plan tells. */
function inConfiguration(module: unknown, given: (name: string) => unknown[], visit: Visit): void {
  const variables = child(module, 'variables')
  const valuesOf = (name: string) => [...given(name), child(child(variables, name), 'default')]
  for (const [name, variable] of entriesOf(variables)) if (isSensitive(variable)) visit(valuesOf(name))
  for (const [, output] of entriesOf(child(module, 'outputs'))) {
    if (isSensitive(output)) visit(child(child(output, 'expression'), 'constant_value'))
  }
  for (const [, call] of entriesOf(child(module, 'module_calls'))) {
    const passed = (name: string) => {
      const expression = child(child(call, 'expressions'), name)
      // With several references the argument is built from parts, and nothing says which part is the secret.
      const references = itemsOf(child(expression, 'references'))
      const variable = references.length === 1 ? /^var\.([\w-]+)$/.exec(String(references[0]))?.[1] : undefined
      return variable ? valuesOf(variable) : [child(expression, 'constant_value')]
    }
    inConfiguration(child(call, 'module'), passed, visit)
  }
}

export function eachSensitiveInPlan(plan: Plan, visit: Visit): void {
  for (const changes of [plan.resources, plan.drift, plan.outputs]) for (const each of changes) inChange(each, visit)
  inValues(child(plan.priorState, 'values'), visit)
  inValues(plan.plannedValues, visit)
  const given = (name: string) => [child(child(plan.variables, name), 'value')]
  inConfiguration(child(plan.configuration, 'root_module'), given, visit)
}

/** A state stores an attribute of any type as `{value, type}`. Paths leave that level out. */
function withoutType(value: unknown): unknown {
  const type = child(value, 'type')
  const isType = Array.isArray(type) || type === 'string' || type === 'number' || type === 'bool'
  return isType && entriesOf(value).length === 2 ? (child(value, 'value') ?? value) : value
}

/** A step is `{type: "get_attr", value: NAME}` or `{type: "index", value: {value: KEY}}`. */
function follow(value: unknown, step: unknown): unknown {
  const named = child(step, 'value')
  const key = child(named, 'value') ?? named
  if (typeof key !== 'string' && typeof key !== 'number') return value
  return child(withoutType(value), key) ?? child(value, key)
}

/** A state as `state pull` or as `show -json` prints it. */
export function eachSensitiveInState(state: unknown, visit: Visit): void {
  inValues(child(state, 'values'), visit)
  inOutputs(child(state, 'outputs'), visit)
  for (const module of itemsOf(child(state, 'modules'))) inOutputs(child(module, 'outputs'), visit)
  for (const instance of itemsOf(child(state, 'resources')).flatMap((each) => itemsOf(child(each, 'instances')))) {
    for (const path of itemsOf(child(instance, 'sensitive_attributes'))) {
      if (itemsOf(path).length > 0) visit(withoutType(itemsOf(path).reduce(follow, child(instance, 'attributes'))))
    }
  }
}
