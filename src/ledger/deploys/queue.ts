// What a merge group holds.
import type { PullApprovals } from '../../gate/approval.ts'
import type { Forge } from '../../github/forge.ts'
import type { Commit, Pull } from '../../github/types.ts'
import type { Options } from '../../model/settings.ts'
import { Ledger, ledgerContext } from './ledger.ts'
import { History } from '../history.ts'
import { distinct, mergedSince, MOST_COMMITS, namedIn } from '../pulls/merges.ts'
import { approvalsOf, readThread } from '../pulls/thread.ts'

/** The commit of `branch` on which a merge group is built, and the commits that the queue has added, newest first. */
export async function queuedOn(history: History, branch: string, head: string) {
  const commits: Commit[] = []
  const reachable = new Set((await history.forge.history(branch)).map(({ sha }) => sha))
  for await (const commit of history.firstParents(head, MOST_COMMITS)) {
    if (reachable.has(commit.sha) && commit.sha !== head) return { base: commit.sha, commits }
    commits.push(commit)
  }
  return { base: undefined, commits }
}

/** The pull requests that are queued ahead of a merge group's own, oldest first. The queue keeps a branch for each. */
async function queuedAhead(forge: Forge, branch: string, commits: readonly Commit[]): Promise<Pull[]> {
  const branches = commits.length > 1 ? await forge.branches(`gh-readonly-queue/${branch}/`) : []
  const pulls: Pull[] = []
  for (const commit of commits.slice(1).reverse()) {
    const [, number] = /\/pr-(\d+)-\w+$/.exec(branches.find(({ sha }) => sha === commit.sha)?.name ?? '') ?? []
    if (number) pulls.push(await forge.pull(Number(number)))
    else pulls.push(...(await namedIn(forge, commit)), ...(await forge.pullsOf(commit.parents[1] ?? commit.sha)))
  }
  return distinct(pulls).filter((pull) => pull.baseBranch === branch)
}

/** A merge group's plan also holds what is queued ahead, and what is merged but not applied. Their approvals count. */
export async function queueApprovals(
  forge: Forge,
  own: Pull,
  head: string,
  options: Options,
): Promise<PullApprovals[]> {
  const history = new History(forge)
  const branch = own.baseBranch
  const { base, commits } = await queuedOn(history, branch, head)
  const start = base && (await new Ledger(history, ledgerContext(options), base).start())
  const merged = base && start ? await mergedSince(history, start, base, branch) : []
  const pulls = [...merged, ...(await queuedAhead(forge, branch, commits)), own]
  return Promise.all(pulls.map(async (pull) => approvalsOf(forge, await readThread(forge, pull), options.key)))
}
