// What one apply has to account for: where it starts, and the reviews and approvals since.
import type { Ballot } from '../gate/approval.ts'
import type { Event } from '../github/event.ts'
import type { Pull } from '../github/types.ts'
import { groupBy } from '../model/collections.ts'
import type { Reviewed } from '../model/record.ts'
import { list } from '../model/text.ts'
import type { Ledger } from './deploys.ts'
import { beforeMerge, mergedSince } from './merges.ts'
import { ballotOf, readThread, reviewIn, type Thread } from './thread.ts'

/** The last complete apply; with no ledger, the commit before the push or merge. Undefined if there is none. */
export async function startOf(ledger: Ledger, { name, before, pull }: Event): Promise<string | undefined> {
  const recorded = await ledger.start()
  if (recorded !== undefined) return recorded ?? undefined
  if (name === 'push') return before
  const { history, commit } = ledger
  const merged = pull ?? (await history.forge.pullsOf(commit)).find(({ mergeCommit }) => mergeCommit === commit)
  if (merged) return beforeMerge(history, merged, commit)
  return (await history.since(undefined, commit, 1)).commits[0]?.parents[0]
}

export type Merges = {
  /** Oldest first. */
  threads: Thread[]
  ballots: Ballot[]
  reviews: ReadonlyMap<string, Reviewed[]>
  /** Why an environment that has no review lacks one. */
  missing: string
}

export async function mergesSince(
  ledger: Ledger,
  start: string | undefined,
  event: Event,
  branch: string,
  key: string,
): Promise<Merges> {
  const { history, commit } = ledger
  const pulls: Pull[] = await mergedSince(history, start, commit, branch)
  // The event knows of its merge before the list does.
  if (event.pull && start !== commit && !pulls.some(({ number }) => number === event.pull?.number))
    pulls.push(event.pull)
  const threads = await Promise.all(pulls.map((pull) => readThread(history.forge, pull)))
  const ballots = await Promise.all(threads.map((thread) => ballotOf(history.forge, event.repository, thread, key)))

  const found = threads.map((thread) => ({ number: thread.pull.number, record: reviewIn(thread, key) }))
  const reviews = groupBy(
    found.flatMap(({ record }) => (typeof record === 'string' ? [] : record.reviews)),
    ({ environment }) => environment,
  )
  const problems = found.flatMap(({ number, record }) =>
    typeof record === 'string' ? `in pull request ${number}, ${record}` : [],
  )
  const missing =
    pulls.length === 0
      ? 'no pull request was merged since the last complete apply'
      : list(problems, 3) || 'no merged pull request has a plan of it'
  return { threads, ballots, reviews, missing }
}
