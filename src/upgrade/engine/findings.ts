// The results of an upgrade's steps, in words.
import { EngineFailure } from '../../engine/failure.ts'
import { groupBy } from '../../model/collections.ts'
import { Failure, messageOf } from '../../model/failure.ts'
import { notChecked, type Finding } from '../../model/finding.ts'
import { printPin, type Pin } from '../../model/settings.ts'
import { code, list } from '../../model/text.ts'
import type { Effect } from './effects.ts'
import { fullAddress, type Replacement } from './providers.ts'

export type StepResult = { pin: Pin; replaced: readonly Replacement[] } & (
  | {
      effects: Effect[]
      /** The names of those that change. */ outputs: string[]
      /** As it leaves the state. */ addresses?: string[]
    }
  | { error: unknown }
)

/** The `subject` of the engine's Bump. */
export const ENGINE = 'engine'
const MOST_NAMED = 10

export const ofEngineBump = (finding: Finding): Finding => ({
  ...finding,
  internal: { ...finding.internal, bump: ENGINE },
})

export const stepFinding = (pin: Pin, severity: Finding['severity'], message: string): Finding => ({
  kind: 'engine-step',
  severity,
  subject: printPin(pin),
  message,
})

export const noState = (to: Pin) => stepFinding(to, 'info', 'There is no state yet, so there is nothing to upgrade.')

export const sentence = (text: string) => (/[.!?]$/.test(text) ? text : `${text}.`)

/** A finding that ends with the cause of `error`, and has its place and the engine's own words. */
export function withCause(finding: Finding, error: unknown): Finding {
  const message = `${finding.message} ${sentence(error instanceof Failure ? error.message : messageOf(error))}`
  const detail =
    error instanceof EngineFailure &&
    error.findings.map((each) => [each.message, each.internal?.detail].filter(Boolean).join('\n')).join('\n\n')
  return {
    ...finding,
    message,
    ...(error instanceof Failure && error.place.file && error.place),
    ...(detail && { internal: { detail } }),
  }
}

export const notRehearsed = (subject: string, error: unknown) =>
  withCause(notChecked(subject, 'The engine upgrade was not rehearsed.'), error)

/** "replace `a` and `b`, and create `c`". */
export function describeEffects(effects: readonly Effect[]): string {
  const groups = [...groupBy(effects, ({ verb }) => verb)]
  return groups
    .map(
      ([verb, group]) =>
        `${verb} ${list(
          group.map(({ address }) => code(address)),
          MOST_NAMED,
        )}`,
    )
    .join(', and ')
}

/** An engine that cannot be installed, or a guard of ours, says nothing about the step itself. */
const isOwnFailure = (error: unknown) =>
  error instanceof Failure && ['plan-failed', 'apply-failed', 'upgrade-failed'].includes(error.reason)

function resultFindings(result: StepResult): Finding[] {
  const { pin } = result
  if ('error' in result) {
    if (isOwnFailure(result.error)) return [withCause(stepFinding(pin, 'breaking', 'Fails:'), result.error)]
    return [stepFinding(pin, 'warning', 'Not reached: it could not be run.'), notRehearsed(printPin(pin), result.error)]
  }
  if (result.effects.length) return [stepFinding(pin, 'warning', `Would ${describeEffects(result.effects)}.`)]
  const outputs = list(result.outputs.map(code), MOST_NAMED)
  return [stepFinding(pin, 'info', outputs ? `Changes no resource, only these outputs: ${outputs}.` : 'Plans clean.')]
}

function replacementFindings({ pin, replaced }: StepResult): Finding[] {
  return replaced.map(({ from, to }) => {
    const subject = fullAddress(from, 'terraform')
    const message = `${code(printPin(pin))} replaces the provider ${code(subject)} with ${code(to)} in the state.`
    return { kind: 'provider-replacement', severity: 'info', subject, to, message }
  })
}

/** The replacements, then a finding for each of `steps`. `results` ends at the first error. */
export function rehearsalFindings(steps: readonly Pin[], results: readonly StepResult[]): Finding[] {
  const unreached = steps
    .slice(results.length)
    .map((pin) => stepFinding(pin, 'warning', 'Not reached, since an earlier step did not finish.'))
  return [...results.flatMap(replacementFindings), ...results.flatMap(resultFindings), ...unreached]
}

export function downgrade(from: Pin, to: Pin): Finding {
  const message = `This goes back from ${code(printPin(from))} to ${code(printPin(to))}. An older engine may refuse the state, or drop what it does not know without a warning.`
  return { kind: 'engine-downgrade', severity: 'warning', subject: printPin(to), message }
}
