// Terraform 1.4 and 1.5 save a plan that failed, and their JSON does not say so. It only lacks what was not planned.
import { parseAddress } from '../../model/address.ts'
import { child, entriesOf, hasKey, itemsOf } from '../marks.ts'
import type { Plan } from '../plan.ts'
import { resourcesInState } from '../state-values.ts'

export const hidesFailure = ({ source, engine }: Plan) => source === 'json' && /^1\.[45]\./.test(engine?.version ?? '')

const isManaged = (resource: unknown) => child(resource, 'mode') === 'managed'

const isSingle = (block: unknown) => !hasKey(block, 'count_expression') && !hasKey(block, 'for_each_expression')

/** Only a block without `count` and `for_each` is sure to have an instance. */
function inConfiguration(module: unknown, prefix = ''): string[] {
  const calls = entriesOf(child(module, 'module_calls')).filter(([, call]) => isSingle(call))
  return [
    ...itemsOf(child(module, 'resources'))
      .filter((resource) => isManaged(resource) && isSingle(resource))
      .map((resource) => prefix + String(child(resource, 'address'))),
    ...calls.flatMap(([name, call]) => inConfiguration(child(call, 'module'), `${prefix}module.${name}.`)),
  ]
}

/** The result names something that a whole plan would list. It has no instance key, since that may be a secret. */
export function leftOutOf({ resources, outputs, priorState, configuration }: Plan): string | undefined {
  const root = child(configuration, 'root_module')
  const isTeardown = resources.length > 0 && resources.every(({ action }) => action === 'delete')
  const expected = [
    ...resourcesInState(priorState)
      .filter(isManaged)
      .map((resource) => child(resource, 'address')),
    ...(isTeardown ? [] : inConfiguration(root)),
  ]
  const listed = new Set<unknown>(resources.flatMap(({ address, previousAddress }) => [address, previousAddress]))
  const missing = expected.find((address) => !listed.has(address))
  const resource = typeof missing === 'string' ? parseAddress(missing) : undefined
  if (resource) return `${resource.type}.${resource.name}`
  const names = new Set(outputs.map(({ name }) => name))
  const [output] = entriesOf(child(root, 'outputs')).find(([name]) => !isTeardown && !names.has(name)) ?? []
  return output && `output.${output}`
}
