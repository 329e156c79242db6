import { child, itemsOf } from './marks.ts'

const inModule = (module: unknown): unknown[] => [
  ...itemsOf(child(module, 'resources')),
  ...itemsOf(child(module, 'child_modules')).flatMap(inModule),
]

/** The resources of every module of a state, in the form of `show -json` and of a plan's `prior_state`. */
export const resourcesInState = (state: unknown) => inModule(child(child(state, 'values'), 'root_module'))
