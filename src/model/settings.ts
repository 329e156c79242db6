// What the inputs and the config say about an environment.
import type { EngineName, Pin, ToolName } from './tools.ts'

export type Policy = {
  maxDestroy?: number
  protect?: string[]
  exempt?: string[]
  volatile?: string[]
  approveRisks?: string[]
  approveByReview?: boolean
  approvers?: string[]
  selfApproval?: boolean
}

export type UpgradeSettings = {
  path?: Pin[]
  providerReplacements?: Record<string, string>
  /** A brokerpak's manifest gives both, and its path is relative to the repository. */
  brokerpak?: string
}

/** Each level has a request of its own, since the strongest one that names a tool decides. */
export type ToolRequest = {
  /** The log names the origin, as in "the inputs" or "plangate.yml". */
  origin: string
  engine?: EngineName
  /** A version is as it was written: exact, `latest` or a constraint. */
  versions: Partial<Record<ToolName, string>>
}

/** An input gives tfvars text, and the config gives a map. */
export type Variables = { text: string } | { values: Record<string, unknown> }

/** Every level may set these keys, and here they are merged. */
export type RunSettings = {
  /** The strongest request comes first, since the first match decides. */
  tools: ToolRequest[]
  workspace?: string
  /** The files are relative to the environment's folder. */
  varFiles: string[]
  /** The weakest variables come first, since the engine lets the last value win. */
  variables: Variables[]
  backendConfig: string[]
  targets: string[]
  replace: string[]
  /** The environment is torn down. In a spec this is also true where an argument says `-destroy`. */
  destroy?: boolean
  /** Each item is one argument, so none is split again. */
  initArgs: string[]
  planArgs: string[]
  lockTimeout: string
  env: Record<string, string>
}
