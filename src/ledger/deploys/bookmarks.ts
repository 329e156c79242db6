// GitHub tells the statuses of one commit a request, so an entry that lies hundreds of commits back cannot be searched
// for. Each entry is therefore also noted on an earlier commit that every run can pick out by its hash alone: one in 128.
import { createHash } from 'node:crypto'
import type { Commit, Status } from '../../github/types.ts'
import { unique } from '../../model/collections.ts'
import type { History } from '../history.ts'

/** This many commits are asked one by one in any case, since the last entry is mostly among them. */
const NEAR = 4
/** The first release left no bookmarks, so its entries are found only this far back. */
export const LOOK_BACK = 31
/** GitHub keeps no more statuses of one context on a commit. */
const MOST_STATUSES = 1000

const PREFIX = 'plangate-bookmark/'

const holdsBookmarks = ({ sha, parents }: Commit) => sha < '02' || parents.length === 0

const contextFor = (ledger: string) =>
  PREFIX + createHash('sha256').update(ledger.toLowerCase()).digest('hex').slice(0, 12)

const commitIn = ({ description }: Status) => /[0-9a-f]{40,64}$/.exec(description)?.[0] ?? ''

/** A bookmark must be written before its entry, so that no entry is left without one. */
export async function bookmark(history: History, ledger: string, commit: string): Promise<void> {
  const { forge } = history
  const context = contextFor(ledger)
  for await (const holder of history.firstParents(commit)) {
    if (!holdsBookmarks(holder) || (holder.sha === commit && holder.parents.length > 0)) continue
    const description = `A later run has left its status on ${commit}`
    try {
      await forge.setStatus(holder.sha, { context, state: 'success', description, url: forge.event.run.url })
      return
    } catch (error) {
      // A full holder must not stop every deploy until the next one comes.
      const earlier = (await forge.statusHistory(holder.sha)).filter((status) => status.context === context)
      if (earlier.length >= MOST_STATUSES) return
      throw error
    }
  }
}

/** Only the nearest commits and the bookmarked ones are given, newest first, since each costs a request. */
export async function* candidates(
  history: History,
  ledger: string,
  commit: string,
  most = Infinity,
): AsyncGenerator<string> {
  const context = contextFor(ledger)
  const passed: string[] = []
  let isBookmarked = false
  for await (const next of history.firstParents(commit)) {
    if (passed.length < Math.min(NEAR, most)) yield next.sha
    passed.push(next.sha)
    if (most <= NEAR && passed.length >= most) return
    if (passed.length <= NEAR || !holdsBookmarks(next)) continue
    const noted = new Set(
      (await history.statuses(next.sha)).filter((status) => status.context === context).map(commitIn),
    )
    isBookmarked ||= noted.size > 0
    yield* passed.slice(NEAR, most).filter((sha) => noted.has(sha))
    if (passed.length >= most) break
  }
  if (!isBookmarked) yield* passed.slice(NEAR, Math.min(LOOK_BACK, most))
}

/** The ledgers in use are not known, so the latest bookmark of each is followed. */
export async function recentEntries(history: History, commit: string): Promise<string[]> {
  const passed: string[] = []
  const latest = new Map<string, string>()
  let holders = 0
  for await (const next of history.firstParents(commit)) {
    passed.push(next.sha)
    if (!holdsBookmarks(next)) continue
    for (const status of (await history.statuses(next.sha)).toReversed()) {
      const isNewest = status.context.startsWith(PREFIX) && !latest.has(status.context)
      if (isNewest && passed.includes(commitIn(status))) latest.set(status.context, commitIn(status))
    }
    // The nearest holder can be so new that some ledgers have not reached it yet.
    if (latest.size > 0 && ++holders > 1 && passed.length >= LOOK_BACK) break
  }
  return unique([...passed.slice(0, latest.size > 0 ? NEAR : LOOK_BACK), ...latest.values()])
}
