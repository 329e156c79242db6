import { cached } from '../../model/collections.ts'
import { placeText } from '../../model/failure.ts'
import { isEmptyState, type Finding } from '../../model/finding.ts'
import type { Overview, EnvironmentSummary } from '../../model/overview.ts'
import type { Environment, Report } from '../../model/report.ts'
import { isRisk } from '../../model/risk.ts'
import { shorten } from '../../model/text.ts'
import { toldOnce } from './bumps.ts'
import { destroysOf } from './causes.ts'
import { departures, groupSamePlans } from './same-plans.ts'
import { sortFindings } from './notices.ts'
import { riskTotals } from './risks.ts'
import { named } from './spans.ts'

// The overview shares the comment's hidden record with the review, so each of its texts and lists has a limit.
const MOST = { errors: 10, objections: 5, differences: 10, attributes: 5, waitingOn: 10, causes: 5, risks: 3, risky: 5 }
const LONGEST = { error: 600, objection: 400, name: 200, risk: 400 }

const short = (name: string) => shorten(name, LONGEST.name)

function firstError(findings: readonly Finding[]): string | undefined {
  const error = findings.find(({ kind }) => kind === 'plan-error')
  if (!error) return undefined
  return shorten(error.message, LONGEST.error) + (error.file ? ` (${named(placeText(error), LONGEST.name)})` : '')
}

function avoidables(environments: readonly Environment[]): Map<string, EnvironmentSummary['avoidable']> {
  const found = new Map<string, NonNullable<EnvironmentSummary['avoidable']>>()
  if (!environments.some(({ internal }) => internal.causes?.some(({ avoidable }) => avoidable))) return found
  for (const { number, cause, losses } of destroysOf(environments).groups) {
    for (const { environment, changes } of cause.avoidable ? losses : []) {
      const avoidable = cached(found, environment, () => ({ count: 0, causes: [] }))
      avoidable.count += changes.length
      if (avoidable.causes.length < MOST.causes) avoidable.causes.push(number)
    }
  }
  return found
}

/** The findings of one environment are already worst first. */
function summariseRisks({ findings }: Environment, most: number): Partial<EnvironmentSummary> {
  const risks = findings.filter(isRisk)
  if (risks.length === 0) return {}
  const worstRisks = risks
    .slice(0, most)
    .map(({ kind, subject, message }) => ({ kind, subject: short(subject), message: shorten(message, LONGEST.risk) }))
  return { risks: riskTotals(risks), worstRisks, moreRisks: risks.length - worstRisks.length || undefined }
}

function summarise({ name, status, counts, approval, internal }: Environment): EnvironmentSummary {
  const { objections, outputs = [], waitingOn, failure, differences, review } = internal
  const moreDifferences = (differences?.length ?? 0) - MOST.differences
  return {
    name,
    status,
    counts,
    approval: approval && { ...approval },
    deployApproval: internal.deployApproval,
    byReview: internal.byReview,
    objections: objections
      ?.slice(0, MOST.objections)
      .map(({ rule, message }) => ({ rule, message: shorten(message, LONGEST.objection) })),
    outputs: outputs.length || undefined,
    tornDown: internal.tornDown,
    waitingOn: waitingOn?.slice(0, MOST.waitingOn).map(short),
    failure,
    differences: differences?.slice(0, MOST.differences).map(({ address, action, attributes }) => ({
      address: short(address),
      action,
      attributes: [
        ...attributes.slice(0, MOST.attributes).map(short),
        ...(attributes.length > MOST.attributes ? ['…'] : []),
      ],
    })),
    moreDifferences: moreDifferences > 0 ? moreDifferences : undefined,
    exactOnly: (status === 'changes' && review && !review.changes) || undefined,
  }
}

const isUntouched = ({ status, approval, internal }: Environment) =>
  status === 'skipped' && !approval && !internal.waitingOn?.length

export function overviewOf(report: Report, runUrl?: string): Overview {
  const { environments, internal } = report
  const { loud, steps, unchecked } = sortFindings(report)
  const touched = environments.filter((environment) => !isUntouched(environment))
  const groups = groupSamePlans(touched)
  const shapes = new Map(
    groups.flatMap((group, index) => (group.length > 1 ? group.map((member) => [member, String(index)]) : [])),
  )
  const departed = departures(groups)
  const avoidable = avoidables(environments)
  const told = new Set(touched.filter(({ status }) => status === 'error').slice(0, MOST.errors))
  const risky = new Set(touched.filter(({ findings }) => findings.some(isRisk)).slice(0, MOST.risky))
  return {
    stage: internal.stage,
    environments: touched.map((environment) => ({
      ...summarise(environment),
      ...summariseRisks(environment, risky.has(environment) ? MOST.risks : 0),
      emptyState: environment.findings.some(isEmptyState) || undefined,
      partial: environment.findings.some(({ kind }) => kind === 'plan-partial') || undefined,
      unchecked: environment.findings.some(({ kind }) => kind === 'not-checked') || undefined,
      avoidable: avoidable.get(environment.name),
      shape: shapes.get(environment),
      departure: departed.get(environment),
      error: told.has(environment) ? firstError(environment.findings) : undefined,
    })),
    // An excluded unit has no row either, but the change does touch it, and its finding says so.
    untouched: environments.filter((one) => isUntouched(one) && !one.internal.excluded).length,
    breaking: [...toldOnce(loud), ...steps].filter(({ item }) => item.severity === 'breaking').length || undefined,
    unchecked: unchecked.length || undefined,
    error: internal.failure && (firstError(internal.findings) ?? 'The run stopped early.'),
    failure: internal.failure,
    runUrl,
  }
}
