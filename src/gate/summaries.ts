// How the overview in a record changes after the review: with an approval, and with a deploy.
import type { Overview, Standing } from '../model/overview.ts'
import type { CommentRecord } from '../model/record.ts'
import { approvedBy, type Ballot } from './approval.ts'
import { objectionsTo } from './judge.ts'

/** With the approvals as they stand now. */
export function recounted({ overview, needs }: CommentRecord, ballot: Ballot): Overview {
  const byName = new Map(needs.map((need) => [need.environment, need]))
  const environments = overview.environments.map((standing) => {
    const need = byName.get(standing.name)
    if (!need) return standing
    return { ...standing, approval: { digest: need.digest, approvedBy: approvedBy(need, ballot, [ballot]) } }
  })
  return { ...overview, environments }
}

/** A refusal's digest belongs to the newest pull request, so the others point there. */
export function pointingAt(newest: number, overview: Overview): Overview {
  const point = (standing: Standing): Standing => {
    if (standing.approval?.approvedBy !== null) return standing
    const where = `Approve it on pull request ${newest}, which was merged later.`
    const error = `${objectionsTo(standing.name, standing.objections)} ${where}`
    return { ...standing, status: 'error', approval: null, error }
  }
  return { ...overview, environments: overview.environments.map(point) }
}

/** Other jobs deploy other environments, and a re-run finds nothing to do where its first attempt applied. */
export function laidOver(earlier: Overview | undefined, fresh: Overview): Overview {
  const standings = new Map(earlier?.environments.map((standing) => [standing.name, standing]))
  for (const standing of fresh.environments) {
    const isQuiet = standing.status === 'no-changes' && standing.approval?.approvedBy !== null
    if (!isQuiet || standings.get(standing.name)?.status !== 'applied') standings.set(standing.name, standing)
  }
  // Groups and the numbers of causes mean something only within one run's Report.
  const alone = { shape: undefined, departure: undefined, avoidable: undefined }
  return {
    ...fresh,
    environments: [...standings.values()].map((standing) => ({ ...standing, ...alone })),
    untouched: earlier?.untouched ?? fresh.untouched,
  }
}
