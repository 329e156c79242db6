// What one apply has to account for: where it starts, and the reviews and approvals since.
import type { Evidence } from '../../gate/deploy.ts'
import type { Pull } from '../../github/types.ts'
import { groupBy } from '../../model/collections.ts'
import type { CommentRecord } from '../../model/record.ts'
import { list } from '../../model/text.ts'
import type { Ledger } from './ledger.ts'
import { beforeMerge, distinct, mergedSince } from '../pulls/merges.ts'
import { approvalsOf, readThread, type Thread } from '../pulls/thread.ts'

/** The last complete apply; with no ledger, the commit before the push or merge. Undefined if there is none. */
export async function startOf(ledger: Ledger): Promise<string | undefined> {
  const { history, commit } = ledger
  const { name, before, pull } = history.forge.event
  const recorded = await ledger.start()
  if (recorded !== undefined) return recorded ?? undefined
  if (name === 'push') return before
  const merged = pull ?? (await history.forge.pullsOf(commit)).find(({ mergeCommit }) => mergeCommit === commit)
  if (merged) return beforeMerge(history, merged, commit)
  return (await history.since(undefined, commit, 1)).commits[0]?.parents[0]
}

/** Oldest first. */
export async function pullsSince({ history, commit }: Ledger, start: string | undefined, branch: string) {
  const { pull } = history.forge.event
  const listed = await mergedSince(history, start, commit, branch)
  // The event knows of its merge before the list does.
  return pull && start !== commit ? distinct([...listed, pull]) : listed
}

/** The record of a pull request's review, or why it has none that counts. */
function reviewIn({ own, pull }: Thread, key: string): CommentRecord | string {
  const { record, problem } = own.get(key) ?? {}
  if (problem === 'newer') return 'its comment was written by a newer release of plangate'
  if (problem === 'damaged') return 'the record in its comment is damaged'
  if (!record) return 'it has no plangate comment with this `key`'
  return record.head === pull.head ? record : 'its last commit was not planned'
}

export async function evidenceIn(
  { history: { forge } }: Ledger,
  pulls: readonly Pull[],
  key: string,
): Promise<Evidence> {
  const threads = await Promise.all(pulls.map((pull) => readThread(forge, pull)))
  const records: CommentRecord[] = []
  const problems: string[] = []
  for (const thread of threads) {
    const review = reviewIn(thread, key)
    if (typeof review === 'string') problems.push(`in pull request ${thread.pull.number}, ${review}`)
    else records.push(review)
  }
  const reviews = records.flatMap((record) => record.reviews)
  const otherwise = pulls.length
    ? 'no merged pull request has a plan of it'
    : 'no pull request was merged since the last complete apply'
  return {
    pullRef: { repository: forge.event.repository, pull: pulls.at(-1)?.number ?? 0 },
    approvalsByPull: await Promise.all(threads.map((thread) => approvalsOf(forge, thread, key))),
    reviews: groupBy(reviews, ({ environment }) => environment),
    missing: list(problems, 3) || otherwise,
  }
}
