// Whose approval counts, and what it covers.
import { unique } from '../model/collections.ts'
import type { ApprovalSet, Approvers, Need } from '../model/record.ts'
import type { Demand } from './demands.ts'
import { coveredBy, digestOf, isPolicyItem, type Venue } from './items.ts'

/** An unedited approval by a person with write permission. */
export type Vote = { login: string; admin: boolean; digests: string[] }

/** One pull request's approvals, and the sets that its record says they stand for. */
export type Ballot = Venue & { author: string; votes: Vote[]; sets: ApprovalSet[] }

function isAmong({ logins, self }: Approvers, login: string, author: string): boolean {
  return (self || login.toLowerCase() !== author.toLowerCase()) && (logins?.includes(login.toLowerCase()) ?? true)
}

/** An admin may always approve a policy, so that nobody is locked out. */
export function mayApprove(need: Need, item: string, { login, admin }: Vote, author: string): boolean {
  if (isAmong(need.approvers, login, author)) return true
  return isPolicyItem(item) ? admin : need.proposed !== undefined && isAmong(need.proposed, login, author)
}

/** Each vote that bears on a need, with the test of what it covers. `venue` is where the need's digest was made for. */
function coverage(need: Need, venue: Venue, ballot: Ballot) {
  const whole = ballot.pull === venue.pull ? need.digest : digestOf(ballot, need.environment, need.items)
  const sets = ballot.sets
    .filter(
      (set) => set.environment === need.environment && digestOf(ballot, set.environment, set.items) === set.digest,
    )
    .map((set) => ({ digest: set.digest, covers: coveredBy(set.items) }))
  return ballot.votes.flatMap((vote) =>
    [{ digest: whole, covers: () => true }, ...sets]
      .filter(({ digest }) => vote.digests.includes(digest))
      .map(({ covers }) => ({
        login: vote.login,
        covers: (item: string) => covers(item) && mayApprove(need, item, vote, ballot.author),
      })),
  )
}

/** For each item of a need, who has approved it. */
export function approversByItem(need: Need, venue: Venue, ballots: readonly Ballot[]): (string | undefined)[] {
  const votes = ballots.flatMap((ballot) => coverage(need, venue, ballot))
  return need.items.map((item) => votes.find(({ covers }) => covers(item))?.login)
}

/** Who approved, or null unless every item is approved. */
export function approvedBy(need: Need, venue: Venue, ballots: readonly Ballot[]): string | null {
  const logins = unique(approversByItem(need, venue, ballots))
  return logins.length === 0 || logins.includes(undefined) ? null : logins.join(', ')
}

export function needOf(environment: string, { items, approvers, proposed }: Demand, venue: Venue): Need {
  return { environment, digest: digestOf(venue, environment, items), items, approvers, proposed }
}

/** The sets to carry into the next record. */
export function approvedSets({ votes, sets }: Ballot): ApprovalSet[] {
  const approved = sets.filter(({ digest }) => votes.some(({ digests }) => digests.includes(digest)))
  return [
    ...new Map(approved.map(({ environment, digest, items }) => [digest, { environment, digest, items }])).values(),
  ]
}
