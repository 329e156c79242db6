// The `upgrade` command for one environment: rehearse, back up, then take the same steps on the real state.
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { Failure } from '../../model/failure.ts'
import type { Finding } from '../../model/finding.ts'
import { printPin, type EnvironmentSpec, type Pin } from '../../model/settings.ts'
import { code } from '../../model/text.ts'
import { readTextIfAny } from '../../system/files.ts'
import { cancelSignal } from '../../system/process.ts'
import { remove } from '../../system/scratch.ts'
import type { Services } from '../context.ts'
import { inBump } from '../findings.ts'
import { LOCK_FILE } from '../../source/lock-file.ts'
import { backUp } from '../../engine/backups.ts'
import { privateCopy } from './copy.ts'
import { effectsOf, type Relocation } from './effects.ts'
import {
  describeEffects,
  downgrade,
  ENGINE,
  failedStep,
  noState,
  notRehearsed,
  rehearsalFindings,
  stepFinding,
  wayAround,
  type StepResult,
} from './findings.ts'
import { comparePins } from './path.ts'
import { selectedWorkspace, type Upgrade } from './pull.ts'
import { rehearse, type Rehearsal } from './rehearsal.ts'
import type { State } from '../state.ts'
import { Stepper, type EngineStep } from './stepper.ts'

type Upgraded = { findings: Finding[]; error?: Failure }

const UNTOUCHED = 'Nothing was written.'
const failure = (message: string) => new Failure('upgrade-failed', message)

/** The error of a walk that did not finish: `what` happened, then its cause, then `advice`. */
function stopped(pin: Pin, what: string, cause: unknown, advice: string): Failure {
  const { message, file, line } = failedStep(pin, what, cause)
  const isLocked = cause instanceof Failure && cause.reason === 'state-locked'
  return new Failure(isLocked ? 'state-locked' : 'upgrade-failed', `${message} ${advice}`, { file, line })
}

function objection(results: readonly StepResult[]): Failure | undefined {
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

/** One step on the real state, which must be as the last step left it, and must end as in the rehearsal. */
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
  rehearsal: Rehearsal,
  backup: string,
  services: Services,
): Promise<Upgraded> {
  const { pulled, results, pinned, replacements } = rehearsal
  const copy = await privateCopy(head)
  const findings: Finding[] = []
  let { state } = pulled
  try {
    const stepper = new Stepper(
      { copy, backend: pulled.backend, workspace: selectedWorkspace(head), pinned, replacements },
      services,
    )
    for (const [index, rehearsed] of results.entries()) {
      const [{ pin }, isLast] = [rehearsed, index === results.length - 1]
      services.log.info(`${head.name}: upgrading the state to ${printPin(pin)}.`)
      try {
        const step = await stepper.begin(pin, isLast)
        state = await takeStep(step, state, rehearsed)
        if (isLast) await verify(step, { copy: copy.root, original: head.root })
        findings.push(stepFinding(pin, 'info', 'Done.'))
      } catch (error) {
        const advice = `Run ${code('upgrade')} again to finish. The state from before this run is in the backup ${code(backup)}.`
        findings.push(failedStep(pin, 'Fails on the real state:', error))
        findings.push(...rehearsalFindings(pulled.steps.slice(index + 1), []))
        return { findings, error: stopped(pin, `The upgrade stopped at ${code(printPin(pin))}:`, error, advice) }
      }
    }
    return { findings }
  } finally {
    remove(copy.root)
  }
}

async function rehearseAndUpgrade(upgrade: Upgrade, backupFolder: string, services: Services): Promise<Upgraded> {
  const { head, to } = upgrade
  const rehearsal = await rehearse(upgrade, readTextIfAny(join(head.path, LOCK_FILE)) ?? '', services)
  if (!rehearsal) return { findings: [noState(to)] }
  const rehearsed = rehearsalFindings(rehearsal.pulled.steps, rehearsal.results)
  const error = objection(rehearsal.results)
  if (error) return { findings: rehearsed, error }

  const backup = backUp(backupFolder, head.name, rehearsal.pulled.state)
  services.log.info(`${head.name}: the state is backed up as ${join(backupFolder, backup)}.`)
  const upgraded = await upgradeSteps(head, rehearsal, backup, services)
  return {
    ...upgraded,
    findings: [...rehearsed.filter(({ kind }) => kind === 'provider-replacement'), ...upgraded.findings],
  }
}

/** Throws only when the run is cancelled. It can be run again with the same `from`, whichever step it reached. */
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
