// What `init` finds in a repository, and writes its files from.
import type { Link, LinkDoubt } from './links.ts'
import type { EngineName, ToolName } from './settings.ts'

export const CLOUDS = ['aws', 'azure', 'google'] as const
export type CloudName = (typeof CLOUDS)[number]

/** `inFile` means that a version file of the repository pins it already. */
export type ToolPin = { name: ToolName; version: string; inFile: boolean }

/** A folder or a tfengine config, with the tools that it runs. */
export type SetupEntry = { name: string; dir: string; tfengineConfig?: string; engine: EngineName; pins: ToolPin[] }

export type Setup = {
  entries: SetupEntry[]
  /** The folders and tfengine configs that were given as flags, which the config must keep. */
  given: { workingDirectory: readonly string[]; tfengineConfig: readonly string[] }
  environments: { name: string; links: readonly Link[]; linkDoubts: readonly LinkDoubt[]; hasLocalState: boolean }[]
  clouds: CloudName[]
  branch: string
  /** What the workflow's steps name in `uses`. */
  action: string
}

/** The default for `action`, which stands for the account that hosts plangate. */
export const PLACEHOLDER_ACTION = 'OWNER/plangate@v1'
