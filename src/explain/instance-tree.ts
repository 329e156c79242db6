import type { CalledModule } from '../hcl/module.ts'
import type { Block } from '../hcl/syntax.ts'
import { parseAddress, parseSteps, printModules, type Address, type AddressStep } from '../model/address.ts'
import { cached, isObject } from '../model/collections.ts'
import type { Plan, ResourceChange } from '../plan/plan.ts'
import { resourcesInState } from '../plan/state-values.ts'

export type Definition = Pick<
  CalledModule,
  'resources' | 'calls' | 'variables' | 'outputs' | 'locals' | 'blocks' | 'files' | 'unreadable' | 'inRepository'
>

/** The keys are module keys, as in a Configuration. */
export type Definitions = ReadonlyMap<string, Definition>

/** An instance key is a number under `count` and a string under `for_each`. */
export type InstanceKey = string | number | undefined

export type ModuleInstance = {
  address: string
  /** The path of `module.a[0].module.b` is `a.b`. */
  path: string
  name: string
  key: InstanceKey
  parent?: ModuleInstance
  /** The call is the `module` block in the parent. */
  call?: Block
  definition?: Definition
  children: Map<string, Map<InstanceKey, ModuleInstance>>
  /** Only resources that exist after the apply are listed, since no reference can reach the others. */
  resources: Map<string, Map<InstanceKey, Instance>>
  /** Changes in nested modules are pending too, since a `depends_on` on a module waits for them. */
  pending: Instance[]
  /** A module remains if anything in it or below it exists after the apply. */
  remains: boolean
}

export type Instance = {
  resource: ResourceChange
  module: ModuleInstance
  /** The name is the block's address in its module, such as `data.aws_ami.base`. */
  name: string
  key: InstanceKey
  printedKey: string
  block?: Block
}

const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t' }

function unescape(match: string, digits?: string, character?: string): string {
  if (digits) return String.fromCodePoint(Math.min(parseInt(digits.slice(1), 16), 0x10ffff))
  return character === undefined ? match.slice(1) : (ESCAPES[character] ?? character)
}

export function readKey(printed: string): InstanceKey {
  if (!printed) return undefined
  if (printed[1] !== '"') return Number(printed.slice(1, -1))
  return printed.slice(2, -2).replace(/\\(u[\da-fA-F]{4}|U[\da-fA-F]{8})|\\(.)|\$\$\{|%%\{/gs, unescape)
}

export const blockName = ({ mode, type, name }: Address) => `${mode === 'managed' ? '' : `${mode}.`}${type}.${name}`

export const listAt = (value: unknown, key: string): unknown[] =>
  isObject(value) && Array.isArray(value[key]) ? value[key] : []

export const objectAt = (value: unknown, key: string): Record<string, unknown> =>
  isObject(value) && isObject(value[key]) ? value[key] : {}

/** Data sources that were read during the plan appear only in its prior state. */
function lookupsIn({ priorState }: Plan): ResourceChange[] {
  return resourcesInState(priorState).flatMap((entry): ResourceChange[] => {
    if (!isObject(entry) || entry.mode !== 'data') return []
    const marks = { afterUnknown: false, beforeSensitive: false, afterSensitive: entry.sensitive_values }
    const names = { address: String(entry.address), type: String(entry.type), mode: 'data' } as const
    const values = { before: entry.values, after: entry.values, ...marks }
    return [{ ...names, ...values, action: 'no-op', verbs: [], importing: false, replacePaths: [] }]
  })
}

export class InstanceTree {
  readonly root: ModuleInstance
  readonly #instances = new Map<ResourceChange, Instance>()

  constructor(
    plan: Plan,
    private readonly definitions: Definitions,
  ) {
    this.root = this.#module({ address: '', path: '', name: '', key: undefined })
    lookupsIn(plan).forEach(this.#add)
    plan.resources.forEach(this.#add)
  }

  instance = (resource: ResourceChange) => this.#instances.get(resource)

  child(parent: ModuleInstance, name: string, key: InstanceKey, printed?: string): ModuleInstance {
    const siblings = cached(parent.children, name, () => new Map<InstanceKey, ModuleInstance>())
    return cached(siblings, key, () => {
      const step = printModules([{ name, key: printed ?? (key === undefined ? '' : `[${JSON.stringify(key)}]`) }])
      const [address, path] = parent.parent ? [`${parent.address}.${step}`, `${parent.path}.${name}`] : [step, name]
      return this.#module({ address, path, name, key, parent, call: parent.definition?.calls.get(name) })
    })
  }

  #module(place: Pick<ModuleInstance, 'address' | 'path' | 'name' | 'key' | 'parent' | 'call'>): ModuleInstance {
    const definition = this.definitions.get(place.path)
    return { ...place, definition, children: new Map(), resources: new Map(), pending: [], remains: false }
  }

  #add = (resource: ResourceChange) => {
    const address = parseAddress(resource.address)
    if (!address) return
    const enter = (parent: ModuleInstance, { name, key }: AddressStep) => this.child(parent, name, readKey(key), key)
    const module = address.modules.reduce(enter, this.root)
    const name = blockName(address)
    const block = module.definition?.resources.get(name)
    const instance = { resource, module, name, key: readKey(address.key), printedKey: address.key, block }
    this.#instances.set(resource, instance)

    const remains = resource.action !== 'delete' && resource.action !== 'forget'
    if (remains) cached(module.resources, name, () => new Map<InstanceKey, Instance>()).set(instance.key, instance)
    for (const around of lineage(module)) {
      around.remains ||= remains
      if (isPending(resource)) around.pending.push(instance)
    }
  }
}

export const isPending = ({ mode, action }: ResourceChange) => mode === 'managed' && action !== 'no-op'

/** The lineage starts with the module itself and ends at the root. */
export const lineage = (module: ModuleInstance): ModuleInstance[] => [
  module,
  ...(module.parent ? lineage(module.parent) : []),
]

/** The short name of `module.a.module.b[0]` is `module.b[0]`. */
export const shortName = ({ address }: ModuleInstance) => printModules((parseSteps(address) ?? []).slice(-1))

export const addressIn = (module: ModuleInstance, name: string) => (module.parent ? `${module.address}.${name}` : name)
