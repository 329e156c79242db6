// An upgrade compares a state before and after each step, so it reads what `state pull` prints.
import * as z from 'zod/mini'
import { withoutKeys } from '../model/address.ts'
import { unique } from '../model/collections.ts'
import { badInput, Failure } from '../model/failure.ts'
import { byText, code } from '../model/text.ts'
import { isEncryptedState } from '../plan/state-values.ts'

/** `provider` is a full address, or `-/NAME` before Terraform 0.13. */
type StoredInstance = { address: string; provider: string; schemaVersion?: number }

export type State = {
  /** The text is as it was pulled, with its secrets in clear. */
  text: string
  /** The revision stays the same as long as nobody writes. */
  revision: string
  serial: number
  /** The stamp is an engine's version, and `state pull` gives its own. */
  stamp: string
  /** These are full addresses. Those of Terraform 0.12 are `-/NAME`. */
  providers: string[]
  /** Each instance has one, without its keys, which each engine quotes in its own way. Terraform 0.11 gives none. */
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

export const NO_KEY = `The state is encrypted, and neither an ${code('encryption')} block nor ${code('TF_ENCRYPTION')} gives its key.`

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
    throw badInput(isEncryptedState(text) ? NO_KEY : 'The backend gave something that is not a state.')
  }
}

/** A state that is missing or holds nothing reads as undefined. */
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

/** The output of `state list` takes the form of `State.addresses`, so that the two can be compared. */
export const listedAddresses = (output: string) => comparable(output.split(/\r?\n/).filter(Boolean))
