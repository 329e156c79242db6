// An environment whose engine has changed waits for `upgrade`, which takes environments in dependency order.
import { cached } from '../../model/collections.ts'
import { badInput, Failure } from '../../model/failure.ts'
import { skippedAfter, withoutPlan, type Environment } from '../../model/report.ts'
import { isEnvironment, type EnvironmentSpec, type Spec } from '../../model/spec.ts'
import { printPin } from '../../model/tools.ts'
import { code, list } from '../../model/text.ts'
import type { EngineChange, UpgradeEntry, UpgradeLedger } from '../../model/upgrade.ts'
import { lastingFolder } from '../../system/scratch.ts'
import { engineChange } from '../../upgrade/engine/change.ts'
import { upgradeState } from '../../upgrade/engine/upgrade-state.ts'
import { redactFindings, withError } from '../describe.ts'
import type { Run } from '../run.ts'
import { dependenciesAmong, sideBySide } from '../schedule.ts'
import { findScope, type Scope } from '../scope/scope.ts'
import { learnFromAll, redactedAgain } from '../secrets.ts'
import { assertEngineIsNamed, pendingMove } from './engine-checks.ts'

/** The past tells which engines wrote the states. `start` is the last complete apply. */
export type Past = { start?: string; ledger?: UpgradeLedger; scopeAt: (commit: string) => Promise<Scope> }

type Pending = (EngineChange & { base?: EnvironmentSpec }) | undefined

/** Without a path nothing waits: the environment may have been applied since, and that clears no entry. */
async function entryOf({ ledger }: Past, spec: Spec): Promise<UpgradeEntry | undefined> {
  const entry = await ledger?.latest(spec.name)
  const hasPath = !!spec.upgrade.path?.length || spec.upgrade.brokerpak !== undefined
  return entry?.done || hasPath ? entry : undefined
}

async function movesOf(run: Run, specs: readonly EnvironmentSpec[], past: Past) {
  const { start, scopeAt } = past
  const { upgradeFrom } = run.options
  const entries = new Map<string, UpgradeEntry | undefined>()
  for (const spec of specs) entries.set(spec.name, await entryOf(past, spec))
  if (!upgradeFrom && !start && ![...entries.values()].some(Boolean)) {
    const fix = `Name it in ${code('upgrade-from')}, as in ${code('terraform@1.5.7')}.`
    throw badInput(`Nothing tells which engine last wrote the state. ${fix}`)
  }
  const scopes = new Map<string, Promise<Scope>>()
  return async (spec: EnvironmentSpec): Promise<Pending> => {
    const entry = entries.get(spec.name)
    const refused = entry?.done === false ? entry : undefined
    const commit = refused?.base ?? start
    const base = commit ? (await cached(scopes, commit, () => scopeAt(commit))).predecessors.get(spec.name) : undefined
    const move = await (upgradeFrom && !refused
      ? engineChange(base, spec, run, upgradeFrom)
      : pendingMove(run, spec, base, entry))
    return move && { ...move, base }
  }
}

/** Whatever depends on a selected environment is upgraded too, after its dependencies. */
export async function upgradeAll(run: Run, past: Past) {
  const { redactor, progress, log } = run
  const { specs: selected, all, unplanned } = await findScope(run)
  const dependencies = dependenciesAmong(all)
  const names = new Set(selected.map(({ name }) => name))
  const specs = all
    .filter(isEnvironment)
    .filter((spec) => [spec.name, ...dependencies(spec)].some((name) => names.has(name)))
    .sort((a, b) => dependencies(a).length - dependencies(b).length)
  const inRun = new Set(specs.map(({ name }) => name))
  const moveOf = await movesOf(run, specs, past)
  const backupFolder = lastingFolder('backup')

  async function assertDependenciesAreDone(spec: EnvironmentSpec) {
    const pending: string[] = []
    const outside = new Set(dependencies(spec).filter((name) => !inRun.has(name)))
    for (const other of all.filter(({ name }) => outside.has(name))) {
      if ((await entryOf(past, other))?.done === false) pending.push(code(other.name))
    }
    if (pending.length === 0) return
    throw new Failure(
      'upgrade-pending',
      `${code(spec.name)} depends on ${list(pending)}, which must be upgraded first.`,
    )
  }

  async function upgradeOne(head: EnvironmentSpec): Promise<Environment> {
    let environment = withoutPlan(head.name, 'skipped')
    try {
      await assertEngineIsNamed(head)
      const move = await moveOf(head)
      if (!move) return environment
      await assertDependenciesAreDone(head)
      const { from, to } = move
      const upgraded = await progress.of(`Upgrading ${head.name}`, () =>
        upgradeState({ head, ...move, backupFolder }, run),
      )
      const bumps = [{ kind: 'engine', subject: 'engine', from: printPin(from), to: printPin(to) } as const]
      const findings = redactFindings(upgraded.findings, redactor)
      environment = { ...environment, status: 'applied', engine: to, findings, internal: { bumps } }
      if (upgraded.error) throw upgraded.error
      await past.ledger?.write(head.name, { from, to, done: true })
      return environment
    } catch (error) {
      return withError(environment, error, redactor)
    }
  }

  await learnFromAll(all, redactor)
  const upgraded = await sideBySide<Environment>(specs, {
    concurrency: run.options.concurrency,
    after: dependencies,
    work: async (spec, earlier) => skippedAfter(spec.name, earlier) ?? upgradeOne(spec),
  })
  log.info(`Backups of the state are in ${backupFolder}. They hold secrets.`)
  const environments = [...upgraded, ...unplanned].map((environment) => redactedAgain(environment, redactor))
  return { environments, specs, backupPath: backupFolder }
}
