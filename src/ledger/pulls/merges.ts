import type { Forge } from '../../github/forge.ts'
import type { Commit, Pull } from '../../github/types.ts'
import type { History } from '../history.ts'

/** Neither a merge group nor a rebased pull request has more commits. */
export const MOST_COMMITS = 250
/** With more commits than this, a list of the merged pull requests costs less than a request for each. */
const FEW_COMMITS = 6
/** Of more pull requests, those in the middle are not read. Their changes then count as not reviewed. */
const [OLDEST, NEWEST] = [10, 20]

export async function namedIn(forge: Forge, { message }: Commit): Promise<Pull[]> {
  const [, merged, squashed] = /^Merge pull request #(\d+) |^.*\(#(\d+)\)(?:\n|$)/.exec(message) ?? []
  const number = Number(merged ?? squashed)
  const pull = number ? await forge.pullIfAny(number) : undefined
  return pull ? [pull] : []
}

async function mergedAs(forge: Forge, commit: Commit, branch: string): Promise<Pull[]> {
  const listed = (await forge.pullsOf(commit.sha)).filter((pull) => pull.merged && pull.baseBranch === branch)
  // The list can lag the merge.
  return listed.length ? listed : (await namedIn(forge, commit)).filter((pull) => pull.mergeCommit === commit.sha)
}

export const distinct = (pulls: readonly Pull[]) => [...new Map(pulls.map((pull) => [pull.number, pull])).values()]

/** The oldest pull request comes first. */
export async function mergedSince(
  history: History,
  start: string | undefined,
  commit: string,
  branch: string,
): Promise<Pull[]> {
  const { forge } = history
  const { commits, complete } = await history.since(start, commit, start ? Infinity : 1)
  // A force push can take `start` out of the history. The approvals of all that was ever merged must not count then.
  const merges = complete ? commits.reverse() : commits.slice(0, 1)
  const isLong = merges.length > FEW_COMMITS
  const listed = isLong ? await forge.lastMerged(branch, merges.length) : []
  const byCommit = new Map(listed.map((pull) => [pull.mergeCommit, pull]))
  const found: Pull[] = []
  for (const merge of merges) {
    const pull = byCommit.get(merge.sha)
    if (pull) found.push(pull)
    else if (!isLong || merge.sha === commit) found.push(...(await mergedAs(forge, merge, branch)))
  }
  const pulls = distinct(found)
  return pulls.length > OLDEST + NEWEST ? [...pulls.slice(0, OLDEST), ...pulls.slice(-NEWEST)] : pulls
}

/** A rebase merge adds several commits, so the first parent may still be the pull request's own. */
export async function beforeMerge(history: History, pull: Pull, commit: string): Promise<string | undefined> {
  for await (const { sha } of history.firstParents(commit, MOST_COMMITS)) {
    if (sha !== commit && !(await history.forge.pullsOf(sha)).some(({ number }) => number === pull.number)) return sha
  }
  return undefined
}
