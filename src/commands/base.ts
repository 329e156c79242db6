import type { Forge } from '../github/forge.ts'
import { lastCompleteApply } from '../ledger/deploys/deployed.ts'
import { History } from '../ledger/history.ts'
import { loadBase, type BaseRef } from '../pipeline/scope/base.ts'
import type { Run } from '../pipeline/run.ts'
import { findScope } from '../pipeline/scope/scope.ts'

/** In a workflow a base commit is fetched, or failing that read, with the job's token. */
export function withAccess(base: BaseRef, { options }: Run, forge?: Forge): BaseRef {
  if (!forge) return base
  const [{ token }, history] = [options, new History(forge)]
  const credentials = token ? { server: forge.event.serverUrl, token } : undefined
  return {
    ...base,
    credentials,
    fileAt: (path, sha) => forge.fileAt(path, sha),
    lastApply: (spec, sha) => lastCompleteApply(history, options, spec, sha),
  }
}

export const scopeAgainst = async (base: BaseRef | undefined, run: Run, forge?: Forge) =>
  findScope(run, base && (await loadBase(run, withAccess(base, run, forge))))
