import type { Forge } from '../github/forge.ts'
import { ifPermitted } from '../github/refusal.ts'
import type { Pull } from '../github/types.ts'
import { badInput } from '../model/failure.ts'
import type { Log } from '../model/log.ts'
import type { Options } from '../model/options.ts'
import { code } from '../model/text.ts'
import { parentsOf, resolveCommit, topFolder } from '../system/git.ts'
import { History } from './history.ts'
import { mergeGroupOf, type MergeGroup } from './deploys/queue.ts'

export type RunContext = {
  commit?: string
  /** The head gets the status, since a branch rule does not look at a test merge. */
  head?: string
  pull?: Pull
  /** In a merge group, `pull` is its last pull request. */
  queued?: MergeGroup
  base?: { commit: string; head?: string; diverged?: boolean; narrows: boolean; gates: boolean }
}

type Setting = { root: string; options: Options; log: Log }

async function locally({ root, options }: Setting): Promise<RunContext> {
  const commit = await resolveCommit(root, 'HEAD')
  if (options.base === undefined) return { commit }
  const base = await resolveCommit(root, options.base)
  if (base) return { commit, base: { commit: base, diverged: true, narrows: true, gates: true } }
  throw badInput(
    `${code('--base')} names ${code(options.base)}, which is no commit of this repository. Fetch it first.`,
  )
}

async function findPull({ options, log }: Setting, forge: Forge): Promise<Pull | undefined> {
  const { event } = forge
  const number = options.prNumber ?? event.pullNumber
  if (number !== undefined) return number === event.pull?.number ? event.pull : forge.pull(number)
  if (event.workflowRun) return forge.openPullFrom(event.workflowRun)
  if (event.name !== 'push' || options.comment === 'never') return undefined
  const pulls = await ifPermitted(log, () => forge.pullsOf(event.sha))
  return pulls?.find(({ open, head }) => open && head === event.sha)
}

async function onPull(
  { root, options, log }: Setting,
  { event }: Forge,
  commit: string,
  pull: Pull,
): Promise<RunContext> {
  const [merged, second] = topFolder(root) ? await parentsOf(root, commit) : []
  const isTestMerge = merged !== undefined && second === pull.head
  // With no checkout the event vouches for its own commit.
  const vouched = event.name === 'pull_request' && pull === event.pull && commit === event.sha
  const isItsCode = isTestMerge || commit === pull.head || vouched
  const base = {
    commit: isTestMerge ? merged : pull.base,
    head: commit,
    diverged: !isTestMerge,
    narrows: isItsCode,
    gates: true,
  }
  if (isItsCode) return { commit, head: pull.head, pull, base }
  // Plan files come from the code that they are said to.
  if (options.planFiles.length > 0) return { commit, head: event.workflowRun?.headSha ?? pull.head, pull, base }

  const why = `The checkout is not the head of pull request ${pull.number}, so this plan does not count as its review.`
  log.annotate('warning', `${why} Check out ${code(`refs/pull/${pull.number}/merge`)}.`)
  return { commit, head: commit, pull, base }
}

export async function runContextOf(setting: Setting, forge?: Forge): Promise<RunContext> {
  if (!forge) return locally(setting)
  const { sha, mergeGroup, branch, before } = forge.event
  const commit = (await resolveCommit(setting.root, 'HEAD')) ?? sha
  const pull = await findPull(setting, forge)
  if (mergeGroup && branch) {
    const queued = await mergeGroupOf(new History(forge), branch, mergeGroup.head)
    const against = { commit: queued.base ?? mergeGroup.base, head: commit, narrows: true, gates: true }
    return { commit, head: mergeGroup.head, pull, queued, base: against }
  }
  if (pull) return onPull(setting, forge, commit, pull)
  return before ? { commit, base: { commit: before, head: commit, narrows: true, gates: false } } : { commit }
}
