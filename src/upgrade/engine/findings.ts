import { EngineFailure } from '../../engine/failure.ts'
import { groupBy } from '../../model/collections.ts'
import { Failure } from '../../model/failure.ts'
import type { Finding } from '../../model/finding.ts'
import { printPin, type Pin } from '../../model/tools.ts'
import { code, list } from '../../model/text.ts'
import { notCheckedBecause, withCause } from '../findings.ts'
import { fullAddress } from '../../source/provider-address.ts'
import { CannotCopy } from '../state.ts'
import type { Effect } from './effects.ts'
import type { Replacement } from './providers.ts'
import type { LeftOutStep } from './unknown-settings.ts'

type Finished = {
  effects: Effect[]
  /** Only the outputs that change are named. */
  outputs: string[]
  /** The state holds these after the step. */
  addresses?: string[]
}

export type StepResult = { pin: Pin; replaced: readonly Replacement[] } & (Finished | { error: unknown })

/** This is the `subject` of the engine's Bump. */
export const ENGINE = 'engine'
const MOST_NAMED = 10

export const stepFinding = (pin: Pin, severity: Finding['severity'], message: string): Finding => ({
  kind: 'engine-step',
  severity,
  subject: printPin(pin),
  message,
})

export const noState = (to: Pin) => stepFinding(to, 'info', 'There is no state yet, so there is nothing to upgrade.')

const UNREHEARSED = `To change its engine anyway, back its state up yourself and leave it without a path (${code('upgrade: { path: [] }')}): ${code('apply')} then takes the new engine in one step.`

/** The way through is told only where no later try can do better. */
export const wayAround = (error: unknown) => (error instanceof CannotCopy ? ` ${UNREHEARSED}` : '')

export function notRehearsed(subject: string, error: unknown): Finding {
  const finding = notCheckedBecause(subject, 'The engine upgrade was not rehearsed.', error)
  return { ...finding, message: finding.message + wayAround(error) }
}

export function failedStep(pin: Pin, heading: string, error: unknown): Finding {
  const place = error instanceof EngineFailure && error.place.file ? error.place : {}
  return withCause({ ...stepFinding(pin, 'breaking', heading), ...place }, error)
}

const named = (names: readonly string[]) => list(names.map(code), MOST_NAMED)

/** The text reads like "replace `a` and `b`, and create `c`". */
export function describeEffects(effects: readonly Effect[]): string {
  const groups = [...groupBy(effects, ({ verb }) => verb)]
  return groups.map(([verb, group]) => `${verb} ${named(group.map(({ address }) => address))}`).join(', and ')
}

/** An engine that cannot be installed, or a guard of ours, says nothing about the step itself. */
const isOwnFailure = (error: unknown) =>
  error instanceof Failure && ['plan-failed', 'apply-failed', 'upgrade-failed'].includes(error.reason)

function resultFindings(result: StepResult): Finding[] {
  const { pin } = result
  if ('error' in result) {
    if (isOwnFailure(result.error)) return [failedStep(pin, 'Fails:', result.error)]
    return [stepFinding(pin, 'warning', 'Not reached: it could not be run.'), notRehearsed(printPin(pin), result.error)]
  }
  if (result.effects.length) return [stepFinding(pin, 'warning', `Would ${describeEffects(result.effects)}.`)]
  const outputs = named(result.outputs)
  if (outputs) return [stepFinding(pin, 'info', `Changes no resource, only these outputs: ${outputs}.`)]
  return [{ ...stepFinding(pin, 'info', 'Plans clean.'), internal: { unchanged: true } }]
}

function replacementFindings({ pin, replaced }: StepResult): Finding[] {
  return replaced.map(({ from, to }) => {
    const subject = fullAddress(from, 'terraform')
    const message = `${code(printPin(pin))} replaces the provider ${code(subject)} with ${code(to)} in the state.`
    return { kind: 'provider-replacement', severity: 'info', subject, to, message }
  })
}

export const unreached = (steps: readonly Pin[]) =>
  steps.map((pin) => stepFinding(pin, 'warning', 'Not reached, since an earlier step did not finish.'))

/** A step that is left out matters only if the others fail without it. */
export function leftOutFindings(leftOut: readonly LeftOutStep[], results: readonly StepResult[]): Finding[] {
  const isMissed = results.some((result) => 'error' in result)
  return leftOut.map(({ pin, unknown }) => {
    const why = `Left out, since it does not know ${named(unknown)} in the backend.`
    const fix = 'If a later step needs it, keep the old backend settings until the state is upgraded.'
    return isMissed ? stepFinding(pin, 'warning', `${why} ${fix}`) : stepFinding(pin, 'info', why)
  })
}

/** `results` ends at the first error, so the steps after it were not reached. */
export function rehearsalFindings(
  steps: readonly Pin[],
  results: readonly StepResult[],
  leftOut: readonly LeftOutStep[],
): Finding[] {
  return [
    ...results.flatMap(replacementFindings),
    ...leftOutFindings(leftOut, results),
    ...results.flatMap(resultFindings),
    ...unreached(steps.slice(results.length)),
  ]
}

export function downgrade(from: Pin, to: Pin): Finding {
  const message = `This goes back from ${code(printPin(from))} to ${code(printPin(to))}. An older engine may refuse the state, or drop what it does not know without a warning.`
  return { kind: 'engine-downgrade', severity: 'warning', subject: printPin(to), message }
}
