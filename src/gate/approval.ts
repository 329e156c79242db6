// Whose approval counts, and what it covers.
import { unique } from '../model/collections.ts'
import type { ApprovalSet, Approvers, Need } from '../model/record.ts'
import { coveredBy, digestOf, isDifferenceItem, isPolicyItem, type Venue } from './items.ts'

/** An unedited approval by a person with write permission. */
export type Vote = { login: string; admin: boolean; digests: string[] }

/** One pull request's approvals, and the sets that its record says they stand for. */
export type Ballot = Venue & { author: string; votes: Vote[]; sets: ApprovalSet[] }

export const votesWith = (permission: string) => permission === 'admin' || permission === 'write'

function isAmong({ logins, self }: Approvers, login: string, author: string): boolean {
  return (self || login.toLowerCase() !== author.toLowerCase()) && (logins?.includes(login.toLowerCase()) ?? true)
}

/** An admin may always approve a policy, so that nobody is locked out. */
export function mayApprove(need: Need, item: string, { login, admin }: Vote, author: string): boolean {
  if (isAmong(need.approvers, login, author)) return true
  return isPolicyItem(item) ? admin : need.proposed !== undefined && isAmong(need.proposed, login, author)
}

/** Anyone with write access can edit a record, so a set counts only if it hashes to its digest. */
const soundSets = (ballot: Ballot) =>
  ballot.sets.filter(({ environment, digest, items }) => digestOf(ballot, environment, items) === digest)

/** Each vote that bears on a need, with the test of what it covers. `venue` is where the need's digest was made for. */
function coverage(need: Need, venue: Venue, ballot: Ballot) {
  const { environment, items } = need
  const ofPolicy = items.filter((item) => !isDifferenceItem(item))
  // The first two need no record: the need as a whole, and as its review would have shown it.
  const sets = [
    { items, digest: ballot.pull === venue.pull ? need.digest : digestOf(ballot, environment, items) },
    { items: ofPolicy, digest: digestOf(ballot, environment, ofPolicy) },
    ...soundSets(ballot).filter((set) => set.environment === environment),
  ]
  return ballot.votes.map((vote) => {
    const tests = sets.filter(({ digest }) => vote.digests.includes(digest)).map((set) => coveredBy(set.items))
    const covers = (item: string) => tests.some((test) => test(item)) && mayApprove(need, item, vote, ballot.author)
    return { login: vote.login, covers }
  })
}

/** Who approved, or null unless every item is approved. */
export function approvedBy(need: Need, venue: Venue, ballots: readonly Ballot[]): string | null {
  const votes = ballots.flatMap((ballot) => coverage(need, venue, ballot))
  const logins = unique(need.items.map((item) => votes.find(({ covers }) => covers(item))?.login))
  return logins.length === 0 || logins.includes(undefined) ? null : logins.join(', ')
}

/** The sets to carry into the next record. */
export function approvedSets(ballot: Ballot): ApprovalSet[] {
  const voted = new Set(ballot.votes.flatMap(({ digests }) => digests))
  const sets = new Map<string, ApprovalSet>()
  for (const { environment, digest, items } of soundSets(ballot))
    if (voted.has(digest)) sets.set(digest, { environment, digest, items })
  return [...sets.values()]
}
