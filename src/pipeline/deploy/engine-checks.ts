// An engine migrates the state that it writes, so `apply` runs none that is a guess or that waits for `upgrade`.
import { badInput, Failure } from '../../model/failure.ts'
import type { EnvironmentSpec } from '../../model/spec.ts'
import { printPin } from '../../model/tools.ts'
import { code } from '../../model/text.ts'
import type { UpgradeEntry, UpgradeLedger } from '../../model/upgrade.ts'
import { requestedEngine } from '../../tools/request.ts'
import { engineChange } from '../../upgrade/engine/change.ts'
import { upgradeSettings } from '../../upgrade/engine/settings.ts'
import type { Run } from '../run.ts'
import type { Scope } from '../scope/scope.ts'

export async function assertEngineIsNamed(spec: EnvironmentSpec) {
  if (!(await requestedEngine(spec)).guessed) return
  const fix = `Set ${code('engine')}, ${code('tofu-version')} or ${code('terraform-version')}, or commit a version file or lock file.`
  throw badInput(`Nothing says which engine ${code(spec.name)} uses, and the wrong one would migrate its state. ${fix}`)
}

/** A state moves from the pin at `base`, unless the ledger knows better. */
export async function pendingMove(run: Run, head: EnvironmentSpec, base?: EnvironmentSpec, entry?: UpgradeEntry) {
  if (entry && !entry.done) return engineChange(base, head, run, entry.from)
  const move = await engineChange(base, head, run)
  return move && entry ? engineChange(base, head, run, entry.to) : move
}

/** With a path configured, an environment whose engine has changed is not applied, and the ledger says why. */
export async function assertUpgraded(run: Run, spec: EnvironmentSpec, scope: Scope, ledger: UpgradeLedger) {
  if ((await upgradeSettings(spec)).path.length === 0) return
  const name = code(spec.name)
  const entry = await ledger.latest(spec.name)
  const base = scope.predecessors.get(spec.name)
  const isUnknown = ledger.isOutOfReach && !entry && base !== undefined
  if (isUnknown && !run.options.upgradeFrom) {
    const fix = `Name it in ${code('upgrade-from')} for this one deploy, as in ${code('terraform@1.5.7')}.`
    const why = 'No earlier deploy is within reach, so nothing tells which engine last wrote the state of'
    throw new Failure('upgrade-pending', `${why} ${name}. ${fix}`)
  }
  const move = await (isUnknown
    ? engineChange(base, spec, run, run.options.upgradeFrom)
    : pendingMove(run, spec, base, entry))
  if (!move) return
  await ledger.write(spec.name, { ...move, done: false, base: entry && !entry.done ? entry.base : scope.base?.commit })
  const what = `${name} moves from ${code(printPin(move.from))} to ${code(printPin(move.to))}, and its state is not upgraded yet.`
  const fix = `Run the workflow with ${code('command: upgrade')} on this branch, then run the deploy again.`
  throw new Failure('upgrade-pending', `${what} ${fix}`)
}
