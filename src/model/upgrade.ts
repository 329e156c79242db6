import type { Pin } from './settings.ts'

/** A state's way from one engine to another. */
export type EngineChange = { from: Pin; to: Pin }

/** What the ledger says of a move. `base` is the last commit that was applied with `from`. */
export type UpgradeEntry = EngineChange & { done: boolean; base?: string }

/** A remote state does not tell which engine wrote it, so this does. */
export type UpgradeLedger = {
  /** The last complete apply was not found, so only an entry can tell which engine wrote a state. */
  isOutOfReach: boolean
  /** An environment's newest entry, unless a complete apply has followed its upgrade. */
  latest(environment: string): Promise<UpgradeEntry | undefined>
  write(environment: string, entry: UpgradeEntry): Promise<void>
}
