import type { Pin } from './tools.ts'

export type EngineChange = { from: Pin; to: Pin }

/** `base` is the last commit that was applied with `from`. */
export type UpgradeEntry = EngineChange & { done: boolean; base?: string }

/** A remote state does not tell which engine wrote it, so this does. */
export type UpgradeLedger = {
  /** The last complete apply was not found, so only an entry can tell which engine wrote a state. */
  isOutOfReach: boolean
  /** An entry no longer counts once a complete apply has followed its upgrade. */
  latest(environment: string): Promise<UpgradeEntry | undefined>
  write(environment: string, entry: UpgradeEntry): Promise<void>
}
