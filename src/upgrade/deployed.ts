// The state and the plan are reduced to what a bump can affect, so that no value is kept.
import * as z from 'zod/mini'
import { parseAddress, type Address } from '../model/address.ts'
import { badInput, type Place } from '../model/failure.ts'
import type { Plan } from '../plan/plan.ts'
import { resourcesInState } from '../plan/state-values.ts'
import { providerSource } from '../source/provider-address.ts'
import { readState } from './state.ts'

export type DeployedInstance = Address & { provider?: string; schemaVersion: number }

export type Deployed = {
  instances: readonly DeployedInstance[]
  /** The head's plan deletes these, each at its old and its new address. A plan that failed gives none. */
  deleted?: readonly Address[]
  /** The head's plan changes these resources, and these root outputs as `output.NAME`. */
  changed?: readonly string[]
  /** The errors of a plan that failed point at these lines. */
  errors?: readonly Place[]
}

const resourcesSchema = z.array(
  z.object({ address: z.string(), provider_name: z.string(), schema_version: z.optional(z.number()) }),
)

function instance(text: string, provider: string, schemaVersion = 0): DeployedInstance[] {
  const address = parseAddress(text)
  // Before 0.13 a provider has no namespace.
  const source = provider.includes('/') && !/(^|\/)-\//.test(provider) ? providerSource(provider) : undefined
  return address?.mode === 'managed' ? [{ ...address, provider: source, schemaVersion }] : []
}

/** A move alone changes no object, and neither does a read. */
export const changedBy = ({ resources, outputs }: Plan): string[] => [
  ...resources.filter(({ action }) => action !== 'no-op' && action !== 'read').map(({ address }) => address),
  ...outputs.filter(({ action }) => action !== 'no-op').map(({ name }) => `output.${name}`),
]

export function deployedInPlan(plan: Plan): Deployed {
  const deleted = plan.resources
    .filter(({ action }) => action === 'delete')
    .flatMap(({ address, previousAddress }) => [address, previousAddress ?? ''])
    .flatMap((address) => parseAddress(address) ?? [])
  const instances = resourcesSchema
    .parse(resourcesInState(plan.priorState))
    .flatMap((each) => instance(each.address, each.provider_name, each.schema_version))
  return { instances, deleted, changed: changedBy(plan) }
}

/** The text is the output of `state pull`, which is empty where there is no state. */
export function deployedInState(text: string): Deployed {
  const { instances } = readState(text) ?? { instances: [] }
  if (!instances) throw badInput('It is in the format of Terraform 0.11.')
  return { instances: instances.flatMap((each) => instance(each.address, each.provider, each.schemaVersion)) }
}
