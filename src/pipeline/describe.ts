// An Outcome is raw, so every text passes the redactor here on its way into the Report.
import { EngineFailure } from '../engine/failure.ts'
import { reviewOf } from '../gate/review.ts'
import type { RootCause } from '../model/change.ts'
import { Failure, messageOf, type FailureReason } from '../model/failure.ts'
import { planError, type Finding, type Redacted } from '../model/finding.ts'
import { assemble, failed, withoutPlan, type Environment, type Report } from '../model/report.ts'
import { code, list, shorten } from '../model/text.ts'
import { describePlan, type Description } from '../plan/describe.ts'
import type { Plan } from '../plan/plan.ts'
import type { Redactor } from '../plan/secrets/redactor.ts'
import type { Outcome, Waiting } from './outcome.ts'

/** A job summary holds no more. */
const MOST_TEXT = 2 ** 20
const MOST_DETAIL = 20_000

export function redactFindings(findings: readonly Finding[], redactor: Redactor): Redacted<Finding>[] {
  return findings.map((raw) => {
    const finding = redactor.finding(raw)
    const detail = finding.internal?.detail
    // A diff that is cut would not apply.
    return detail && detail.length > MOST_DETAIL && !finding.internal?.fix
      ? { ...finding, internal: { ...finding.internal, detail: shorten(detail, MOST_DETAIL) } }
      : finding
  })
}

/** An error that is no Failure is a fault of our own, so the user is asked to report it. */
export function explainError(subject: string, error: unknown): { reason: FailureReason; findings: Finding[] } {
  if (error instanceof EngineFailure) return error
  if (error instanceof Failure)
    return { reason: error.reason, findings: [planError(subject, error.message, error.place)] }
  const message = `plangate met a fault of its own: ${messageOf(error)}. Please report it.`
  return { reason: 'internal-error', findings: [planError(subject, message)] }
}

export function failedEnvironment(name: string, error: unknown, redactor: Redactor): Environment {
  const { reason, findings } = explainError(name, error)
  return failed(name, reason, redactFindings(findings, redactor))
}

/** An environment that fails after its plan keeps that plan, so that the comment can still show it. */
export function withError(environment: Environment, error: unknown, redactor: Redactor): Environment {
  const { findings, internal } = failedEnvironment(environment.name, error, redactor)
  return {
    ...environment,
    status: 'error',
    findings: [...findings, ...environment.findings],
    internal: { ...environment.internal, ...internal },
  }
}

export function stopped({ environments, internal }: Report, error: unknown, redactor: Redactor): Report {
  const { reason, findings } = explainError('plangate', error)
  const all = [...redactFindings(findings, redactor), ...internal.findings]
  return assemble(environments, { ...internal, failure: internal.failure ?? reason, findings: all })
}

function redactRoot(root: RootCause, redactor: Redactor): RootCause {
  const { id, title, remedy, source } = root
  return {
    ...root,
    id: redactor.text(id),
    title: redactor.text(title),
    remedy: remedy && redactor.text(remedy),
    source: source && redactor.text(source),
  }
}

/** The exit code knows of changes that the JSON hides, and that old engines list outputs which do not change. */
function statusOf(
  { plan, changed }: { plan: Plan; changed?: boolean },
  { status, changes, drift }: Description,
): Environment['status'] {
  if (status === 'error' || changed === undefined) return status
  if (changes.some(({ action }) => action !== 'read')) return 'changes'
  // The engine also counts a read as a change, and in a refresh-only plan any drift, be it only null against empty.
  const isIdleRefresh = plan.resources.length === 0 && plan.drift.length > 0 && drift.length === 0
  if (changed && (changes.length > 0 || isIdleRefresh)) return status
  return changed ? 'changes' : 'no-changes'
}

function excluded(name: string, by: string, redactor: Redactor): Environment {
  const message = `The Terragrunt configuration in ${code(by)} excludes this unit, so it is neither planned nor applied.`
  const findings = redactFindings([{ kind: 'unit-excluded', severity: 'info', subject: name, message }], redactor)
  return { ...withoutPlan(name, 'skipped'), findings, internal: { excluded: true } }
}

function waits(name: string, { on, why, ...place }: Waiting, redactor: Redactor): Environment {
  const then = `After the merge, the deploy applies ${list(on.map(code), 3)}, then plans ${code(name)} and stops to have that plan approved.`
  const message = `${code(name)} cannot be planned yet: ${why}. ${then}`
  const findings = redactFindings(
    [{ kind: 'waiting', severity: 'warning', subject: name, message, ...place }],
    redactor,
  )
  return { ...withoutPlan(name, 'waiting'), findings, internal: { waitingOn: on } }
}

export function describe(outcome: Outcome, redactor: Redactor): Environment {
  if (outcome.kind === 'excluded') return excluded(outcome.name, outcome.by, redactor)
  if (outcome.kind === 'waiting') return waits(outcome.name, outcome.waiting, redactor)
  if (outcome.kind === 'unaffected') return { ...withoutPlan(outcome.name, 'skipped'), internal: { unaffected: true } }
  const { name, engine, analysis } = outcome
  const bumps = analysis.bumps.map((bump) => ({ ...bump, from: redactor.text(bump.from), to: redactor.text(bump.to) }))
  const analysed = redactFindings(analysis.findings, redactor)
  if (outcome.kind === 'failed') {
    const { findings, internal, ...environment } = failedEnvironment(name, outcome.error, redactor)
    return { ...environment, engine, findings: [...findings, ...analysed], internal: { ...internal, bumps } }
  }

  const { plan, text, warnings = [] } = outcome.planned
  const described = describePlan(plan, redactor, analysis.annotations)
  const { counts, changes, outputs, drift } = described
  const status = statusOf(outcome.planned, described)
  const findings = [...described.findings, ...redactFindings(warnings, redactor), ...analysed]
  const internal: Environment['internal'] = {
    outputs: status === 'no-changes' ? [] : outputs,
    drift,
    text: text && shorten(redactor.text(text), MOST_TEXT),
    causes: analysis.causes.map((root) => redactRoot(root, redactor)),
    bumps,
    ...(status === 'error'
      ? { failure: 'plan-failed' }
      : { review: redactor.remembering(() => reviewOf(plan, redactor, outcome.volatile)) }),
  }
  return { name, status, engine, counts, changes, findings, approval: null, internal }
}
