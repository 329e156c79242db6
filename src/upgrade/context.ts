import type { Bump, Finding } from '../model/finding.ts'
import type { Log } from '../model/log.ts'
import type { EnvironmentSpec } from '../model/spec.ts'
import type { Toolchain } from '../model/tools.ts'
import type { Redactor } from '../plan/secrets/redactor.ts'
import type { Toolbox } from '../tools/toolbox.ts'
import type { ProposedFix } from './module/fix/propose.ts'

/** A run has one of each, so that its environments share downloads and secrets. */
export type Services = { toolbox: Toolbox; redactor: Redactor; log: Log }

/** Environments share the base's tree, so an engine may run only in a `sandbox` of it. */
export type Comparison = {
  base: EnvironmentSpec
  head: EnvironmentSpec
  /** The tools are those of the head. */
  tools: Toolchain
  /** These paths of the repository differ between the base and the head. */
  changed: readonly string[]
}

export type Checked = { findings: Finding[]; bumps: Bump[]; fixes?: ProposedFix[] }
