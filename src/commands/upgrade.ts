import { Ledger, ledgerContext } from '../ledger/deploys.ts'
import { History } from '../ledger/history.ts'
import { UpgradeLedger } from '../ledger/upgrades.ts'
import { cached } from '../model/collections.ts'
import { badInput } from '../model/failure.ts'
import { assemble } from '../model/report.ts'
import type { EnvironmentSpec } from '../model/settings.ts'
import { code } from '../model/text.ts'
import { loadBase, type BaseRef } from '../pipeline/base.ts'
import type { Run } from '../pipeline/run.ts'
import { findScope } from '../pipeline/scope.ts'
import { pendingUpgrade, walkAll, withDependants, type Walker } from '../pipeline/walks.ts'
import { lastingFolder } from '../system/scratch.ts'
import { engineChange } from '../upgrade/engine/change.ts'
import { mergedCommit } from './apply.ts'
import { baseAt, occasionOf } from './occasion.ts'
import { failureOf, type Hub, type Result } from './result.ts'

/** Where the starting engines come from: the ledger, or the CLI's `--base`. */
async function sources(run: Run, hub?: Hub) {
  if (!hub) {
    const { commit, base } = await occasionOf(run)
    return {
      commit,
      start: base?.commit,
      refTo: (sha: string): BaseRef => ({ commit: sha, narrows: false, gates: true }),
    }
  }
  const { commit } = await mergedCommit(run, hub.event)
  const history = new History(hub.forge)
  // An upgrade often selects fewer environments than the deploy does.
  const startIn = (environment: string[]) =>
    new Ledger(history, ledgerContext({ ...run.options, environment }), commit).start()
  return {
    commit,
    start: (await startIn(run.options.environment)) ?? (await startIn([])) ?? undefined,
    refTo: (sha: string) => baseAt(run, hub, sha, { head: commit, narrows: false, gates: true }),
    ledger: new UpgradeLedger(history, run.options.key, commit),
  }
}

export async function upgrade(run: Run, hub?: Hub): Promise<Result> {
  const { upgradeFrom } = run.options
  const { commit, start, refTo, ledger } = await sources(run, hub)
  const { specs: selected, all, settled } = await findScope(run)
  const specs = withDependants(selected, all).filter(({ kind }) => kind !== 'tfengine')
  const recorded = new Map<string, Awaited<ReturnType<UpgradeLedger['latest']>>>()
  for (const { name } of specs) recorded.set(name, await ledger?.latest(name))
  if (!upgradeFrom && !start && ![...recorded.values()].some(Boolean)) {
    throw badInput(
      `Nothing tells which engine last wrote the state. Name it in ${code('upgrade-from')}, as in ${code('terraform@1.5.7')}.`,
    )
  }

  const scopes = new Map<string, ReturnType<typeof findScope>>()
  const specAt = async (sha: string | undefined, { name }: EnvironmentSpec) => {
    const everything = { ...run, options: { ...run.options, environment: [] } }
    const scope =
      sha && (await cached(scopes, sha, async () => findScope(everything, await loadBase(everything, refTo(sha)))))
    return scope ? scope.predecessors.get(name) : undefined
  }
  const walker: Walker = {
    backupFolder: lastingFolder('backup'),
    async pending(spec) {
      const entry = recorded.get(spec.name)
      const base = await specAt(entry && !entry.done ? (entry.base ?? start) : start, spec)
      const move = upgradeFrom
        ? await engineChange(base, spec, run, upgradeFrom)
        : await pendingUpgrade(run, spec, base, entry)
      return move && { ...move, base }
    },
    waits: async (name) => (await ledger?.latest(name))?.done === false,
    done: async (name, move) => hub && ledger?.write(name, { ...move, done: true }, hub.event.run.url),
  }
  const report = assemble([...(await walkAll(run, specs, all, walker)), ...settled], {
    stage: 'upgrade',
    commit,
    findings: [],
  })
  run.log.info(`Backups of the state are in ${walker.backupFolder}. They hold secrets.`)
  return { report, specs, backupPath: walker.backupFolder, failure: failureOf(report, 'error') }
}
