// The inputs or flags of one run, checked and with their defaults.
import type { RunSettings } from './settings.ts'
import type { Pin } from './tools.ts'

export type Command = 'plan' | 'report' | 'gate' | 'apply' | 'upgrade' | 'install' | 'list'

export type Options = {
  command: Command
  /** Without a config, `plangate.yml` is read if there is one. */
  config?: string
  workingDirectory: string[]
  environment: string[]
  tfengineConfig: string[]
  /** The inputs add this level to each environment's settings. */
  settings: Omit<RunSettings, 'lockTimeout' | 'env'> & { lockTimeout?: string }
  planFiles: string[]
  planFolder?: string
  reports: string[]
  maxDestroy?: number
  protect: string[]
  failOn: 'blocked' | 'error' | 'changes'
  comment: 'always' | 'on-change' | 'never'
  /** The key is empty where none is given. */
  key: string
  mask: RegExp[]
  maskEnv: string[]
  labels: boolean
  driftIssue: boolean
  changedOnly: boolean
  concurrency: number
  upgradeChecks: boolean
  upgradeFrom?: Pin
  autoApprove: boolean
  mirrors: Record<string, string>
  signingKey?: string
  checksums: Record<string, string>
  token?: string
  prNumber?: number
  /** The action keeps each input's text, so that it can tell which step of a workflow it is. */
  inputs?: Readonly<Record<string, string>>
  /** The action can find the repository in this subfolder of the workspace. */
  checkout?: string
  /** The job's matrix, as JSON, tells apart jobs whose inputs are equal. */
  jobMatrix?: string
  /** Only the CLI has the rest. `within` is the repository's subfolder in which it was started. */
  within?: string
  base?: string
  action?: string
  format: 'text' | 'markdown' | 'json'
}
