import type { Bump, Finding } from '../model/finding.ts'
import type { Log } from '../model/log.ts'
import type { EnvironmentSpec, Toolchain } from '../model/settings.ts'
import type { Redactor } from '../plan/secrets/redactor.ts'
import type { Toolbox } from '../tools/toolbox.ts'
import type { ProposedFix } from './module/fix/propose.ts'

/** One of each per run. */
export type Services = { toolbox: Toolbox; redactor: Redactor; log: Log }

/** One environment at the base commit and at the head. The base's tree is shared: run engines in a `sandbox` of it. */
export type Comparison = {
  base: EnvironmentSpec
  head: EnvironmentSpec
  /** The head's. */
  tools: Toolchain
  /** The repository paths that differ. */
  changed: readonly string[]
}

export type Checked = { findings: Finding[]; bumps: Bump[]; fixes?: ProposedFix[] }
