// The gate's answer for an environment: before a merge, and again before an apply.
import type { Need } from '../model/record.ts'
import type { Environment } from '../model/report.ts'
import type { Difference, Review } from '../model/review.ts'
import { code, list } from '../model/text.ts'
import { approvedBy, approversByItem, needOf, type Ballot } from './approval.ts'
import type { Demand } from './demands.ts'
import { differenceItem, type Venue } from './items.ts'

export type Judged = { environment: Environment; need?: Need }

export function judgeReview(
  environment: Environment,
  demand: Demand,
  venue: Venue,
  ballots: readonly Ballot[],
): Judged {
  if (demand.items.length === 0) return { environment }
  const need = needOf(environment.name, demand, venue)
  const approval = { digest: need.digest, approvedBy: approvedBy(need, venue, ballots) }
  return {
    need,
    environment: { ...environment, approval, internal: { ...environment.internal, objections: demand.objections } },
  }
}

/** How a fresh plan compares with its reviews. `missing` says why there is none. */
export type Comparison = { reviews: readonly Review[]; differences: Difference[]; items: string[]; missing: string }

function withComparison(
  environment: Environment,
  demand: Demand,
  { reviews, differences, items, missing }: Comparison,
): Demand {
  if (reviews.length === 0) {
    const objection = { rule: 'not-reviewed', message: `has changes that were not reviewed: ${missing}` } as const
    // An engine can have work to do that no resource shows.
    const unreviewed = items.length ? items : [differenceItem('', environment.internal.review?.hash ?? '')]
    return { ...demand, items: [...demand.items, ...unreviewed], objections: [...demand.objections, objection] }
  }
  if (items.length === 0) return demand
  const exactOnly = reviews.some(({ changes }) => !changes)
  const named = differences.map(
    ({ address, attributes }) => code(address) + (attributes.length ? ` (${list(attributes.map(code), 3)})` : ''),
  )
  const message = exactOnly
    ? 'differs from the reviewed plan, which was too large to compare resource by resource'
    : `differs from the reviewed plan in ${list(named, 3)}`
  return {
    ...demand,
    items: [...demand.items, ...items],
    objections: [...demand.objections, { rule: 'plan-changed', message }],
  }
}

/** `comparison` is absent where no review is needed. A refused environment gets a `failure`. */
export function judgeDeploy(
  environment: Environment,
  demand: Demand,
  comparison: Comparison | undefined,
  venue: Venue,
  ballots: readonly Ballot[],
): Judged {
  const judged = judgeReview(
    environment,
    comparison ? withComparison(environment, demand, comparison) : demand,
    venue,
    ballots,
  )
  const { need, environment: gated } = judged
  if (!need || gated.approval?.approvedBy !== null) return judged
  const blocked = approversByItem(need, venue, ballots).slice(0, demand.items.length).includes(undefined)
  const failure = blocked ? 'blocked' : comparison?.reviews.length ? 'plan-changed' : 'not-reviewed'
  return {
    need,
    environment: { ...gated, internal: { ...gated.internal, failure, differences: comparison?.differences } },
  }
}

/** The objections to an environment, as a sentence. */
export const objectionsTo = (name: string, objections: readonly { message: string }[] = []) =>
  `${code(name)} ${objections.map(({ message }) => message).join('; it ')}.`
