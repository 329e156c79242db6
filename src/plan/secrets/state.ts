// A state has two forms, that of `state pull` and that of `show -json`, and both are read as objects and outputs.
import { child, entriesOf, itemsOf } from '../marks.ts'
import { resourcesInState } from '../state-values.ts'

/** `instance` is the entry as the state has it, with its marks in the spelling of that form. */
export type StateObject = { mode: unknown; type: unknown; name: unknown; values: unknown; instance: unknown }

/** A state stores an attribute of any type as `{value, type}`. Paths leave that level out. */
export function withoutType(value: unknown): unknown {
  const type = child(value, 'type')
  const isType = Array.isArray(type) || type === 'string' || type === 'number' || type === 'bool'
  return isType && entriesOf(value).length === 2 ? (child(value, 'value') ?? value) : value
}

function objectOf(resource: unknown, instance: unknown, values: unknown): StateObject {
  return {
    mode: child(resource, 'mode'),
    type: child(resource, 'type'),
    name: child(resource, 'name'),
    values,
    instance,
  }
}

function storedObjects(resource: unknown): StateObject[] {
  return itemsOf(child(resource, 'instances')).map((instance) => {
    const attributes = entriesOf(child(instance, 'attributes'))
    return objectOf(resource, instance, Object.fromEntries(attributes.map(([key, value]) => [key, withoutType(value)])))
  })
}

export const objectsIn = (state: unknown): StateObject[] =>
  resourcesInState(state)
    .map((each) => objectOf(each, each, child(each, 'values')))
    .concat(itemsOf(child(state, 'resources')).flatMap(storedObjects))

export const dataSourcesIn = (state: unknown) => objectsIn(state).filter(({ mode }) => mode === 'data')

/** Terraform 0.11 keeps the outputs of each module apart. */
export function outputsIn(state: unknown): { name: string; value: unknown; sensitive: boolean }[] {
  return [child(state, 'values'), state, ...itemsOf(child(state, 'modules'))]
    .flatMap((holder) => entriesOf(child(holder, 'outputs')))
    .map(([name, output]) => ({ name, value: child(output, 'value'), sensitive: child(output, 'sensitive') === true }))
}
