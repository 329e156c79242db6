// The gate's answer for an environment: what needs approval, and who has given it.
import type { Need } from '../model/record.ts'
import type { Environment } from '../model/report.ts'
import { code } from '../model/text.ts'
import { approvedBy, type Ballot } from './approval.ts'
import type { Demand } from './violations.ts'
import { digestOf, type Venue } from './items.ts'

export type Judged = { environment: Environment; need?: Need }

export function judge(environment: Environment, demand: Demand, venue: Venue, ballots: readonly Ballot[]): Judged {
  const { items, objections, approvers, proposed } = demand
  if (items.length === 0) return { environment }
  const digest = digestOf(venue, environment.name, items)
  const need = { environment: environment.name, digest, items, approvers, proposed }
  const approval = { digest, approvedBy: approvedBy(need, venue, ballots) }
  return { need, environment: { ...environment, approval, internal: { ...environment.internal, objections } } }
}

/** The objections to an environment, as a sentence. */
export const objectionsTo = (name: string, objections: readonly { message: string }[] = []) =>
  `${code(name)} ${objections.map(({ message }) => message).join('; it ')}.`
