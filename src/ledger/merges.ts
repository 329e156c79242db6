// Which pull requests a range of commits holds.
import type { Forge } from '../github/forge.ts'
import type { Commit, Pull } from '../github/types.ts'
import { Failure } from '../model/failure.ts'
import type { History } from './history.ts'

/** Pull requests further back count as not reviewed. */
const MOST_COMMITS = 250

/** The pull request that a merge or squash commit names in its title. */
async function namedIn(forge: Forge, { message }: Commit): Promise<Pull[]> {
  const [, merged, squashed] = /^Merge pull request #(\d+) |^.*\(#(\d+)\)(?:\n|$)/.exec(message) ?? []
  const number = Number(merged ?? squashed)
  if (!number) return []
  try {
    return [await forge.pull(number)]
  } catch (error) {
    // The number may be an issue's.
    if (error instanceof Failure) return []
    throw error
  }
}

async function mergedAs(forge: Forge, commit: Commit, branch: string): Promise<Pull[]> {
  const listed = (await forge.pullsOf(commit.sha)).filter((pull) => pull.merged && pull.baseBranch === branch)
  // The list can lag the merge.
  return listed.length ? listed : (await namedIn(forge, commit)).filter((pull) => pull.mergeCommit === commit.sha)
}

const distinct = (pulls: readonly Pull[]) => [...new Map(pulls.map((pull) => [pull.number, pull])).values()]

/** The pull requests that were merged into `branch` after `start`, up to `commit`, oldest first. */
export async function mergedSince(
  history: History,
  start: string | undefined,
  commit: string,
  branch: string,
): Promise<Pull[]> {
  const { commits } = await history.since(start, commit, start ? MOST_COMMITS : 1)
  const pulls: Pull[] = []
  for (const merge of commits.reverse()) pulls.push(...(await mergedAs(history.forge, merge, branch)))
  return distinct(pulls)
}

/** The commit before a pull request's own: a rebase merge adds several. */
export async function beforeMerge(history: History, pull: Pull, commit: string): Promise<string | undefined> {
  for await (const { sha } of history.firstParents(commit, MOST_COMMITS)) {
    if (sha !== commit && !(await history.forge.pullsOf(sha)).some(({ number }) => number === pull.number)) return sha
  }
  return undefined
}

/** The commit of `branch` on which a merge group is built, and the commits that the queue has added, newest first. */
export async function queuedOn(
  history: History,
  branch: string,
  head: string,
): Promise<{ base?: string; commits: Commit[] }> {
  const commits: Commit[] = []
  const reachable = new Set((await history.forge.history(branch)).map(({ sha }) => sha))
  for await (const commit of history.firstParents(head, MOST_COMMITS)) {
    if (reachable.has(commit.sha) && commit.sha !== head) return { base: commit.sha, commits }
    commits.push(commit)
  }
  return { commits }
}

/** The pull requests that are queued ahead of a merge group's own, oldest first. The queue keeps a branch for each. */
export async function queuedPulls(forge: Forge, branch: string, commits: readonly Commit[]): Promise<Pull[]> {
  const branches = commits.length > 1 ? await forge.branches(`gh-readonly-queue/${branch}/`) : []
  const pulls: Pull[] = []
  for (const commit of commits.slice(1).reverse()) {
    const [, number] = /\/pr-(\d+)-\w+$/.exec(branches.find(({ sha }) => sha === commit.sha)?.name ?? '') ?? []
    if (number) pulls.push(await forge.pull(Number(number)))
    else pulls.push(...(await namedIn(forge, commit)), ...(await forge.pullsOf(commit.parents[1] ?? commit.sha)))
  }
  return distinct(pulls).filter((pull) => pull.baseBranch === branch)
}
