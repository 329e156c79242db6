// What a state holds, reduced to what a bump can affect. No value is kept.
import * as z from 'zod/mini'
import { parseAddress, type Address } from '../model/address.ts'
import type { Plan } from '../plan/plan.ts'
import { providerSource } from './provider/versions.ts'

export type Instance = Address & { provider?: string; schemaVersion: number }

export type Deployed = {
  instances: readonly Instance[]
  /** What the head's plan deletes, at its old and its new address. Absent where the plan failed. */
  deleted?: readonly Address[]
}

const plannedModule = z.object({
  resources: z.optional(
    z.array(z.object({ address: z.string(), provider_name: z.string(), schema_version: z.optional(z.number()) })),
  ),
  child_modules: z.optional(z.array(z.unknown())),
})
const priorState = z.object({ values: z.object({ root_module: z.unknown() }) })

const storedState = z.object({
  resources: z.array(
    z.object({
      module: z.optional(z.string()),
      mode: z.string(),
      type: z.string(),
      name: z.string(),
      provider: z.string(),
      instances: z.array(z.object({ index_key: z.optional(z.unknown()), schema_version: z.optional(z.number()) })),
    }),
  ),
})

function instance(text: string, provider: string | undefined, schemaVersion = 0): Instance[] {
  const address = parseAddress(text)
  // Before 0.13 a provider has no namespace.
  const source = provider?.includes('/') && !provider.includes('/-/') ? providerSource(provider) : undefined
  return address?.mode === 'managed' ? [{ ...address, provider: source, schemaVersion }] : []
}

function instancesIn(module: unknown): Instance[] {
  const { resources = [], child_modules: inner = [] } = plannedModule.parse(module)
  const own = resources.flatMap((each) => instance(each.address, each.provider_name, each.schema_version))
  return own.concat(inner.flatMap(instancesIn))
}

export function deployedInPlan(plan: Plan): Deployed {
  const deleted = plan.resources
    .filter(({ action }) => action === 'delete')
    .flatMap(({ address, previousAddress }) => [address, previousAddress ?? ''])
    .flatMap((address) => parseAddress(address) ?? [])
  return { instances: instancesIn(priorState.safeParse(plan.priorState).data?.values.root_module ?? {}), deleted }
}

/** From the output of `state pull`, which is empty where there is no state. */
export function deployedInState(text: string): Deployed {
  const instances = (text ? storedState.parse(JSON.parse(text)).resources : []).flatMap((resource) => {
    const block = [resource.module, resource.mode === 'managed' ? '' : resource.mode, resource.type, resource.name]
    const provider = /provider\["(.*?)"\]/.exec(resource.provider)?.[1]
    return resource.instances.flatMap(({ index_key: key, schema_version: version }) =>
      instance(
        block.filter(Boolean).join('.') + (key === undefined ? '' : `[${JSON.stringify(key)}]`),
        provider,
        version,
      ),
    )
  })
  return { instances }
}
