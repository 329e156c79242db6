// A Plan holds raw values, secrets included. It never leaves memory: `describe` turns it into a part of the Report.
import type { AttributePath } from '../model/address.ts'
import type { Counts } from '../model/change.ts'

/** The marks mirror the shape of their side: `true` at any level holds for all below it. */
export type Values = {
  before: unknown
  after: unknown
  afterUnknown: unknown
  beforeSensitive: unknown
  afterSensitive: unknown
}

export type ResourceChange = Values & {
  address: string
  deposed?: string
  previousAddress?: string
  importing: boolean
  /** The `id` or `identity` of what is imported. Only JSON tells it. */
  importId?: unknown
  mode: 'managed' | 'data'
  type: string
  /** The provider is spelled as in the JSON, such as `registry.opentofu.org/hashicorp/null`. Text does not name it. */
  provider?: string
  /** A move or an import alone is a `no-op`. */
  action: 'no-op' | 'create' | 'update' | 'replace' | 'delete' | 'forget' | 'read' | 'unrecognised'
  verbs: readonly string[]
  order?: 'destroy-first' | 'create-first' | 'forget-old'
  /** The engine's `action_reason`, or what the text says in those words. */
  reason?: string
  replacePaths: readonly AttributePath[]
}

export type OutputValues = Values & { name: string; action: 'no-op' | 'create' | 'update' | 'delete' }

export type Plan = {
  /** The values of a plan read from text are partial: good for showing, not for comparing. */
  source: 'json' | 'text'
  engine?: { name?: string; version?: string }
  counts: Counts
  /** A plan from JSON lists unchanged resources too. */
  resources: ResourceChange[]
  outputs: OutputValues[]
  drift: ResourceChange[]
  /** An apply would invoke this many provider actions. */
  invocations?: number
  /** The engine says that a later plan may do more. */
  incomplete?: boolean
  /** The engine leaves the changes at these addresses to a later plan. */
  deferred?: string[]
  /** The JSON of terraform before 0.15 does not say which values are sensitive, so none of them may be shown. */
  unmarked?: boolean
  /** These parts of the JSON are kept as they are, since few plans need them read. */
  configuration?: unknown
  priorState?: unknown
  plannedValues?: unknown
  variables?: unknown
  relevantAttributes?: unknown
}

/** A move or an import counts as a change, although its action is `no-op`. */
export const isChange = (resource: ResourceChange) =>
  resource.action !== 'no-op' || resource.importing || resource.previousAddress !== undefined

/** One address can appear twice: once for the current object, and once for each deposed one. */
export const identity = ({ address, deposed }: { address: string; deposed?: string }) =>
  deposed === undefined ? address : `${address} (deposed ${deposed})`
