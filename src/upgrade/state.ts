// What an upgrade needs to know of a state, as `state pull` prints it.
import * as z from 'zod/mini'
import { withoutKeys } from '../model/address.ts'
import { unique } from '../model/collections.ts'
import { badInput, Failure } from '../model/failure.ts'
import { byText } from '../model/text.ts'

/** `provider` is a full address, or `-/NAME` before Terraform 0.13. */
type StoredInstance = { address: string; provider: string; schemaVersion?: number }

export type State = {
  /** As it was pulled, secrets included. */
  text: string
  /** The same as long as nobody writes. */
  revision: string
  serial: number
  /** The engine version that it is stamped with. `state pull` stamps its own. */
  stamp: string
  /** Full addresses. Those of Terraform 0.12 are `-/NAME`. */
  providers: string[]
  /** One for each instance, without keys, which each engine quotes in its own way. Absent for Terraform 0.11. */
  addresses?: string[]
  instances?: StoredInstance[]
}

const resourceSchema = z.object({
  module: z.optional(z.string()),
  mode: z.string(),
  type: z.string(),
  name: z.string(),
  provider: z.string(),
  instances: z.nullish(
    z.array(z.object({ index_key: z.optional(z.unknown()), schema_version: z.optional(z.number()) })),
  ),
})

const stateSchema = z.object({
  version: z.number(),
  terraform_version: z.string(),
  serial: z.number(),
  lineage: z.optional(z.string()),
  outputs: z.nullish(z.record(z.string(), z.unknown())),
  resources: z.nullish(z.array(resourceSchema)),
})

/** No rehearsal is possible for this environment, however often it is tried. */
export class CannotCopy extends Failure {
  constructor(message: string) {
    super('bad-input', message)
  }
}

export const ENCRYPTED = 'The state is encrypted, and a copy of it cannot be read outside its backend.'

function providerOf(reference: string): string {
  const [, source, legacy = ''] = /provider(?:\["([^"]+)"\]|\.([\w-]+))(?:\.[\w-]+)?$/.exec(reference) ?? []
  return source?.replace(/^.*\/-\//, '-/') ?? `-/${legacy}`
}

function instancesOf({ module, mode, type, name, provider, instances }: z.infer<typeof resourceSchema>) {
  const block = [module, mode === 'data' && 'data', type, name].filter(Boolean).join('.')
  return (instances ?? []).map(({ index_key: key, schema_version: schemaVersion }): StoredInstance => {
    const address = key === undefined ? block : `${block}[${JSON.stringify(key)}]`
    return { address, provider: providerOf(provider), schemaVersion }
  })
}

const comparable = (addresses: readonly string[]) => addresses.map(withoutKeys).sort(byText)

function parse(text: string) {
  try {
    return stateSchema.parse(JSON.parse(text))
  } catch {
    // The parser's own message would quote the state.
    throw text.includes('"encrypted_data"')
      ? new CannotCopy(ENCRYPTED)
      : badInput('The backend gave something that is not a state.')
  }
}

/** Undefined where there is no state, or one that holds nothing. */
export function readState(text: string): State | undefined {
  if (!text.trim()) return undefined
  const { version, terraform_version: stamp, serial, lineage = '', outputs, resources } = parse(text)
  const state = { text, revision: `${lineage} ${serial}`, serial, stamp }
  if (version < 4) return { ...state, providers: [] }
  if (!resources?.length && Object.keys(outputs ?? {}).length === 0) return undefined
  // `terraform_remote_state` belongs to the engine, which finds it under any address.
  const providers = unique(resources?.map(({ provider }) => providerOf(provider)) ?? []).filter(
    (name) => name !== '-/terraform',
  )
  const instances = (resources ?? []).flatMap(instancesOf)
  // A deposed object has the address of its successor.
  return { ...state, providers, instances, addresses: comparable(unique(instances.map(({ address }) => address))) }
}

/** The output of `state list`, in the form of `State.addresses`. */
export const listedAddresses = (output: string) => comparable(output.split(/\r?\n/).filter(Boolean))
