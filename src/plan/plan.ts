// A Plan holds raw values, secrets included. It never leaves memory: `describe` turns it into a part of the Report.
import type { AttributePath } from '../model/address.ts'
import type { Counts } from '../model/change.ts'

/** The two sides of a change, and the marks that mirror their shape: `true` at any level holds for all below it. */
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
  /** As the plan names it: `registry.opentofu.org/hashicorp/null`. Absent in text. */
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
  /** With JSON, unchanged resources too. */
  resources: ResourceChange[]
  outputs: OutputValues[]
  drift: ResourceChange[]
  /** How many provider actions an apply would invoke. */
  invocations?: number
  /** The engine says that a later plan may do more. */
  incomplete?: boolean
  /** The addresses whose changes the engine leaves to a later plan. */
  deferred?: string[]
  /** The JSON of terraform before 0.15 does not say which values are sensitive, so none of them may be shown. */
  unmarked?: boolean
  /** These parts of the JSON, as they are. */
  configuration?: unknown
  priorState?: unknown
  plannedValues?: unknown
  variables?: unknown
  relevantAttributes?: unknown
}

/** Whether an entry does anything: a move or an import counts, although its action is `no-op`. */
export const isChange = (resource: ResourceChange) =>
  resource.action !== 'no-op' || resource.importing || resource.previousAddress !== undefined

/** One address can appear twice: once for the current object, and once for each deposed one. */
export const identity = ({ address, deposed }: { address: string; deposed?: string }) =>
  deposed === undefined ? address : `${address} (deposed ${deposed})`
