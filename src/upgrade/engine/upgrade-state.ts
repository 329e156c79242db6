// For one environment, `upgrade` rehearses, backs up, and then takes the same steps on the real state.
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { Failure } from '../../model/failure.ts'
import type { Finding } from '../../model/finding.ts'
import type { EnvironmentSpec } from '../../model/spec.ts'
import { printPin, type Pin } from '../../model/tools.ts'
import { code, list } from '../../model/text.ts'
import { readTextIfAny } from '../../system/files.ts'
import { cancelSignal } from '../../system/process.ts'
import type { Services } from '../context.ts'
import { inBump } from '../findings.ts'
import { LOCK_FILE } from '../../source/lock-file.ts'
import { backUp } from '../../engine/backups.ts'
import { withPrivateCopy, type PrivateCopy } from './copy.ts'
import { effectsOf, type Relocation } from './effects.ts'
import {
  describeEffects,
  downgrade,
  ENGINE,
  failedStep,
  leftOutFindings,
  noState,
  notRehearsed,
  rehearsalFindings,
  stepFinding,
  unreached,
  wayAround,
  type StepResult,
} from './findings.ts'
import { comparePins } from './path.ts'
import type { Upgrade } from './pull.ts'
import { rehearse, type Rehearsal } from './rehearsal.ts'
import type { State } from '../state.ts'
import { Stepper, type EngineStep } from './stepper.ts'

type Upgraded = { findings: Finding[]; error?: Failure }

const UNTOUCHED = 'Nothing was written.'
const failure = (message: string) => new Failure('upgrade-failed', message)

/** The message tells `what` happened, then its cause, then the `advice`. */
function stopped(pin: Pin, what: string, cause: unknown, advice: string): Failure {
  const { message, file, line } = failedStep(pin, what, cause)
  const isLocked = cause instanceof Failure && cause.reason === 'state-locked'
  return new Failure(isLocked ? 'state-locked' : 'upgrade-failed', `${message} ${advice}`, { file, line })
}

function objection({ results, mocked }: Rehearsal): Failure | undefined {
  if (mocked.length > 0) {
    const units = list(mocked.map(({ unit }) => code(unit)))
    return failure(
      `Mocks stand in for outputs of ${units}, and a refresh could store them. ${UNTOUCHED} Apply that dependency first.`,
    )
  }
  for (const result of results) {
    const pin = code(printPin(result.pin))
    if ('error' in result) return stopped(result.pin, `The rehearsal of ${pin} failed:`, result.error, UNTOUCHED)
    if (result.effects.length === 0) continue
    const advice = `Undo the code edits, or apply them with the old engine first, then run ${code('upgrade')} again.`
    return failure(
      `${pin} would ${describeEffects(result.effects)}, and an upgrade changes nothing. ${UNTOUCHED} ${advice}`,
    )
  }
  return undefined
}

/** The real state must be as the last step left it, and must end as in the rehearsal. */
async function takeStep(step: EngineStep, before: State, rehearsed: StepResult): Promise<State> {
  if ((await step.state())?.revision !== before.revision)
    throw failure('Something else has written the state since it was read.')
  await step.takeOver(before)
  await step.refresh()
  const after = await step.state()
  if (!after || 'error' in rehearsed || !isDeepStrictEqual(after.addresses, rehearsed.addresses)) {
    throw failure('The state now holds other objects than it did in the rehearsal.')
  }
  return after
}

async function verify(step: EngineStep, relocation: Relocation) {
  const effects = effectsOf((await step.plan()).plan, relocation)
  if (effects.length) throw failure(`The state is upgraded, but a plan would now ${describeEffects(effects)}.`)
}

async function upgradeSteps(
  head: EnvironmentSpec,
  { spec: copy, workspace, unit }: PrivateCopy,
  { pulled, results, pinned, replacements }: Rehearsal,
  backup: string,
  services: Services,
): Promise<Upgraded> {
  const target = { copy, original: unit?.original, backend: pulled.backend, workspace, pinned, replacements }
  const stepper = new Stepper(target, services)
  const findings: Finding[] = []
  let { state } = pulled
  for (const [index, rehearsed] of results.entries()) {
    const [{ pin }, isLast] = [rehearsed, index === results.length - 1]
    services.log.info(`${head.name}: upgrading the state to ${printPin(pin)}.`)
    try {
      const step = await stepper.begin(pin, isLast)
      state = await takeStep(step, state, rehearsed)
      if (isLast) await verify(step, { copy: copy.root, original: head.root })
      findings.push(stepFinding(pin, 'info', 'Done.'))
    } catch (error) {
      await stepper.learnSecrets()
      const advice = `Run ${code('upgrade')} again to finish. The state from before this run is in the backup ${code(backup)}.`
      findings.push(failedStep(pin, 'Fails on the real state:', error), ...unreached(pulled.steps.slice(index + 1)))
      return { findings, error: stopped(pin, `The upgrade stopped at ${code(printPin(pin))}:`, error, advice) }
    }
  }
  return { findings }
}

async function rehearseAndUpgrade(upgrade: Upgrade, backupFolder: string, services: Services): Promise<Upgraded> {
  const { head, to } = upgrade
  const rehearsal = await rehearse(upgrade, readTextIfAny(join(head.path, LOCK_FILE)) ?? '', services)
  if (!rehearsal) return { findings: [noState(to)] }
  const { pulled, results, leftOut } = rehearsal
  const rehearsed = rehearsalFindings(pulled.steps, results, leftOut)
  const error = objection(rehearsal)
  if (error) return { findings: rehearsed, error }

  const backup = backUp(backupFolder, head.name, { text: pulled.stored, serial: pulled.state.serial })
  services.log.info(`${head.name}: the state is backed up as ${join(backupFolder, backup)}.`)
  const upgraded = await withPrivateCopy({ spec: head, engine: to, head }, services, (copy) =>
    upgradeSteps(head, copy, rehearsal, backup, services),
  )
  const replaced = rehearsed.filter(({ kind }) => kind === 'provider-replacement')
  return { ...upgraded, findings: [...replaced, ...leftOutFindings(leftOut, results), ...upgraded.findings] }
}

/** This throws only when the run is cancelled. It can be run again with the same `from`, whichever step it reached. */
export async function upgradeState(input: Upgrade & { backupFolder: string }, services: Services): Promise<Upgraded> {
  const { from, to, backupFolder } = input
  const { findings, error } = await rehearseAndUpgrade(input, backupFolder, services).catch((cause: unknown) => ({
    findings: [notRehearsed(ENGINE, cause)],
    error: stopped(to, 'The upgrade could not start:', cause, UNTOUCHED + wayAround(cause)),
  }))
  cancelSignal.throwIfAborted()
  const warnings = comparePins(to, from) < 0 ? [downgrade(from, to)] : []
  return { findings: inBump(ENGINE, [...warnings, ...findings]), ...(error && { error }) }
}
