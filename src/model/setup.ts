import type { Link, LinkDoubt } from './links.ts'
import type { EngineName, ToolName } from './tools.ts'

export const CLOUDS = ['aws', 'azure', 'google'] as const
export type CloudName = (typeof CLOUDS)[number]

/** `inFile` means that a version file of the repository pins it already. */
export type ToolPin = { name: ToolName; version: string; inFile: boolean }

export type SetupEntry = { name: string; dir: string; tfengineConfig?: string; engine: EngineName; pins: ToolPin[] }

export type Setup = {
  entries: SetupEntry[]
  /** What was given as flags is kept, since the new config must select the same. */
  given: { workingDirectory: readonly string[]; tfengineConfig: readonly string[] }
  environments: { name: string; links: readonly Link[]; linkDoubts: readonly LinkDoubt[]; hasLocalState: boolean }[]
  clouds: CloudName[]
  branch: string
  /** The workflow's steps name this action in `uses`. */
  action: string
}

/** The default is a placeholder, since nothing tells which account hosts plangate. */
export const PLACEHOLDER_ACTION = 'OWNER/plangate@v1'
