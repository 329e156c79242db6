import type { Overview, EnvironmentSummary } from '../model/overview.ts'
import type { CommentRecord } from '../model/record.ts'
import { approvedBy, type PullApprovals } from './approval.ts'
import { objectionsTo } from './judge.ts'

export function recounted({ overview, needs }: CommentRecord, pullApprovals: PullApprovals): Overview {
  const byName = new Map(needs.map((required) => [required.environment, required]))
  const environments = overview.environments.map((summary) => {
    const required = byName.get(summary.name)
    if (!required) return summary
    const approval = { digest: required.digest, approvedBy: approvedBy(required, pullApprovals, [pullApprovals]) }
    return required.atDeploy ? { ...summary, deployApproval: approval } : { ...summary, approval }
  })
  return { ...overview, environments }
}

/** A refusal's digest belongs to the newest pull request, so the others point there. */
export function pointingAt(newest: number, overview: Overview): Overview {
  const point = (summary: EnvironmentSummary): EnvironmentSummary => {
    if (summary.approval?.approvedBy !== null) return summary
    const where = `Approve it on pull request ${newest}, which was merged later.`
    const error = `${objectionsTo(summary.name, summary.objections)} ${where}`
    return { ...summary, status: 'error', approval: null, error }
  }
  return { ...overview, environments: overview.environments.map(point) }
}

/** Other jobs deploy other environments, and a re-run finds nothing to do where its first attempt applied. */
export function laidOver(earlier: Overview | undefined, fresh: Overview): Overview {
  const summaries = new Map(earlier?.environments.map((summary) => [summary.name, summary]))
  for (const summary of fresh.environments) {
    const isQuiet = summary.status === 'no-changes' && summary.approval?.approvedBy !== null
    if (!isQuiet || summaries.get(summary.name)?.status !== 'applied') summaries.set(summary.name, summary)
  }
  // Groups and the numbers of causes mean something only within one run's Report.
  const alone = { shape: undefined, departure: undefined, avoidable: undefined }
  return {
    ...fresh,
    environments: [...summaries.values()].map((summary) => ({ ...summary, ...alone })),
    untouched: earlier?.untouched ?? fresh.untouched,
  }
}
