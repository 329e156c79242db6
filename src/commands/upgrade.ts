import type { Forge } from '../github/forge.ts'
import { mergedCommit } from '../ledger/guards.ts'
import { History } from '../ledger/history.ts'
import { runContextOf } from '../ledger/run-context.ts'
import { startOfUpgrade, upgradeLedger } from '../ledger/deploys/upgrades.ts'
import { assemble, failureOf } from '../model/report.ts'
import type { Run } from '../pipeline/run.ts'
import { upgradeAll, type Past } from '../pipeline/deploy/upgrades.ts'
import type { Result } from '../publish/result.ts'
import { scopeAgainst } from './base.ts'

async function sources(run: Run, forge?: Forge): Promise<Omit<Past, 'scopeAt'> & { commit?: string }> {
  if (!forge) {
    const { commit, base } = await runContextOf(run)
    return { commit, start: base?.commit }
  }
  const { commit } = await mergedCommit(forge, run.root, run.options)
  const history = new History(forge)
  const start = await startOfUpgrade(history, run.options, commit)
  return { commit, start, ledger: upgradeLedger(history, run.options.key, commit, { commit: start }) }
}

export async function upgrade(run: Run, forge?: Forge): Promise<Result> {
  const { commit, ...past } = await sources(run, forge)
  // Dependants follow, whether they are selected or not.
  const everything = { ...run, options: { ...run.options, environment: [] } }
  const scopeAt = (sha: string) =>
    scopeAgainst({ commit: sha, head: forge && commit, narrows: false, gates: true }, everything, forge)
  const { environments, specs, backupPath } = await upgradeAll(run, { ...past, scopeAt })
  const report = assemble(environments, { stage: 'upgrade', commit, findings: [] })
  return { report, specs, backupPath, failure: failureOf(report, 'error') }
}
