import type { PullApprovals } from '../../gate/approval.ts'
import { unspent } from '../../gate/lapse.ts'
import { queuedPullIn } from '../../github/event.ts'
import type { Forge } from '../../github/forge.ts'
import type { Commit, Pull } from '../../github/types.ts'
import { appliedIn } from './evidence.ts'
import { lastApplies } from './ledger.ts'
import type { History } from '../history.ts'
import { distinct, mergedSince, MOST_COMMITS, namedIn } from '../pulls/merges.ts'
import { approvalsOf, readThread } from '../pulls/thread.ts'

/** `base` is the branch's commit on which the group is built, and `commits` are those that the queue has added, newest first. */
export type MergeGroup = { history: History; base?: string; commits: Commit[] }

export async function mergeGroupOf(history: History, branch: string, head: string): Promise<MergeGroup> {
  const commits: Commit[] = []
  const reachable = new Set((await history.forge.history(branch)).map(({ sha }) => sha))
  for await (const commit of history.firstParents(head, MOST_COMMITS)) {
    if (reachable.has(commit.sha) && commit.sha !== head) return { history, base: commit.sha, commits }
    commits.push(commit)
  }
  return { history, commits }
}

/** The queue keeps a branch for each pull request, and its name tells which. */
async function queuedAhead(forge: Forge, branch: string, commits: readonly Commit[]): Promise<Pull[]> {
  const branches = commits.length > 1 ? await forge.branches(`gh-readonly-queue/${branch}/`) : []
  const pulls: Pull[] = []
  for (const commit of commits.slice(1).reverse()) {
    const number = queuedPullIn(branches.find(({ sha }) => sha === commit.sha)?.name)
    if (number) pulls.push(await forge.pull(number))
    else pulls.push(...(await namedIn(forge, commit)), ...(await forge.pullsOf(commit.parents[1] ?? commit.sha)))
  }
  return distinct(pulls).filter((pull) => pull.baseBranch === branch)
}

/** Where no ledger is known to cover every environment, one may still wait for its first deploy of these last merges. */
const RECENT_MERGES = 3

/** A review cannot know how the deploy jobs select their environments, so the one furthest behind counts. */
async function notYetApplied(history: History, base: string, branch: string): Promise<Pull[]> {
  const applies = await lastApplies(history, base)
  const { commits } = await history.since(undefined, base, RECENT_MERGES + 1)
  const isPartial = applies.every(({ context }) => /\b(environment|working-directory)=/.test(context))
  let oldest = { start: base, distance: 0 }
  for (const start of [...applies.map(({ commit }) => commit), isPartial ? commits.at(-1)?.sha : undefined]) {
    const range = start === undefined ? undefined : await history.since(start, base)
    if (start && range?.complete && range.commits.length > oldest.distance)
      oldest = { start, distance: range.commits.length }
  }
  return mergedSince(history, oldest.start, base, branch)
}

/** A merge group's plan also holds what is queued ahead, and what is merged but not applied. Their approvals count. */
export async function queueApprovals(
  { history, base, commits }: MergeGroup,
  own: Pull,
  key: string,
): Promise<PullApprovals[]> {
  const { forge } = history
  const branch = own.baseBranch
  const merged = base ? await notYetApplied(history, base, branch) : []
  const pulls = [...merged, ...(await queuedAhead(forge, branch, commits)), own]
  const threads = await Promise.all(pulls.map((pull) => readThread(forge, pull)))
  return Promise.all(
    threads.map(async (thread) =>
      unspent({ ...(await approvalsOf(forge, thread, key)), applied: appliedIn(thread, key) }),
    ),
  )
}
