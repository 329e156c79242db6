// `show -json`, a plan's `prior_state` and its `planned_values` all list resources in one form, module by module.
import { child, hasKey, itemsOf } from './marks.ts'
import { decodeJson } from './scan.ts'

const inModule = (module: unknown): unknown[] =>
  itemsOf(child(module, 'resources')).concat(itemsOf(child(module, 'child_modules')).flatMap(inModule))

export const resourcesInValues = (values: unknown) => inModule(child(values, 'root_module'))

export const resourcesInState = (state: unknown) => resourcesInValues(child(state, 'values'))

export const isEncryptedState = (stored: string) => hasKey(decodeJson(stored), 'encrypted_data')
