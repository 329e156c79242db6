import type { Event } from '../github/event.ts'
import type { Forge } from '../github/forge.ts'
import type { FailureReason } from '../model/failure.ts'
import { assemble, type Report, type Stage } from '../model/report.ts'
import type { EnvironmentSpec, Options } from '../model/settings.ts'
import { explainError, redactFindings } from '../pipeline/describe.ts'
import type { Redactor } from '../plan/redactor.ts'

/** GitHub, for a run that is a workflow's step. The CLI has none. */
export type Hub = { event: Event; forge: Forge }

export type Result = {
  report: Report
  /** Set if the step fails. */
  failure?: FailureReason
  /** For a command that plans nothing: what it did, in place of the Report's text. */
  told?: { line: string; markdown: string }
  /** The comment, where one was rendered. */
  markdown?: string
  commentUrl?: string
  /** The environments that it dealt with, in dependency order. */
  specs?: readonly EnvironmentSpec[]
  backupPath?: string
  /** Folders to put on `PATH`. */
  paths?: string[]
}

/** The Report with an error that concerns the whole run. */
export function stopped(report: Report, error: unknown, redactor: Redactor): Report {
  const { reason, findings } = explainError('plangate', error)
  const all = [...redactFindings(findings, redactor), ...report.internal.findings]
  return assemble(report.environments, {
    ...report.internal,
    failure: report.internal.failure ?? reason,
    findings: all,
  })
}

export const emptyReport = (stage: Stage, commit?: string) => assemble([], { stage, commit, findings: [] })

/** Why the step fails, if it does. An error and a refused apply always fail it. */
export function failureOf(
  { verdict, environments, internal }: Report,
  failOn: Options['failOn'],
): FailureReason | undefined {
  const errorsFirst = environments.toSorted((a, b) => Number(b.status === 'error') - Number(a.status === 'error'))
  const failure = internal.failure ?? errorsFirst.find((environment) => environment.internal.failure)?.internal.failure
  if (failure || failOn === 'error') return failure
  if (verdict === 'blocked') return 'blocked'
  return failOn === 'changes' && environments.some(({ status }) => status === 'changes') ? 'changes' : undefined
}
