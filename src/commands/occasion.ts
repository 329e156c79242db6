// What a plan or a report is about: which commit, which pull request, and what to compare it with.
import type { Pull } from '../github/types.ts'
import { History } from '../ledger/history.ts'
import { queuedOn } from '../ledger/merges.ts'
import { badInput } from '../model/failure.ts'
import { code } from '../model/text.ts'
import type { BaseRef } from '../pipeline/base.ts'
import type { Run } from '../pipeline/run.ts'
import { ifPermitted } from '../publish/permitted.ts'
import { parentsOf, resolveCommit } from '../system/git.ts'
import type { Hub } from './result.ts'

export type Occasion = {
  /** The commit that is checked out. */
  commit?: string
  /** The commit that the result speaks for, and that gets the status: a pull request's head, for its test merge. */
  head?: string
  pull?: Pull
  /** The pull request is the last one of a merge group. */
  queued?: boolean
  base?: BaseRef
}

/** A base commit that is fetched, or failing that read, with the job's token. */
export function baseAt(
  { options }: Run,
  { event, forge }: Hub,
  commit: string,
  rest: Pick<BaseRef, 'head' | 'narrows' | 'gates'>,
): BaseRef {
  const credentials = options.token ? { server: event.serverUrl, token: options.token } : undefined
  return { commit, ...rest, credentials, fileAt: (path, sha) => forge.fileAt(path, sha) }
}

async function locally({ root, options }: Run): Promise<Occasion> {
  const commit = await resolveCommit(root, 'HEAD')
  if (options.base === undefined) return { commit }
  const base = await resolveCommit(root, options.base)
  if (!base)
    throw badInput(
      `${code('--base')} names ${code(options.base)}, which is no commit of this repository. Fetch it first.`,
    )
  return { commit, base: { commit: base, narrows: true, gates: true } }
}

async function findPull({ options, log }: Run, { event, forge }: Hub): Promise<Pull | undefined> {
  const number = options.prNumber ?? event.pullNumber
  if (number !== undefined) return number === event.pull?.number ? event.pull : forge.pull(number)
  if (event.workflowRun) return forge.openPullFrom(event.workflowRun)
  if (event.name !== 'push' || options.comment === 'never') return undefined
  return (await ifPermitted(log, () => forge.pullsOf(event.sha)))?.find(({ open, head }) => open && head === event.sha)
}

async function onPull(run: Run, hub: Hub, commit: string, pull: Pull): Promise<Occasion> {
  const [merged, second] = await parentsOf(run.root, commit)
  const isTestMerge = merged !== undefined && second === pull.head
  // With no checkout the event vouches for its own commit, and plan files come from the code that they are said to.
  const vouched = commit === hub.event.sha && hub.event.name === 'pull_request'
  const isItsCode = isTestMerge || commit === pull.head || vouched
  const ofFiles = run.options.planFiles.length > 0 ? (hub.event.workflowRun?.headSha ?? pull.head) : undefined
  if (!isItsCode && !ofFiles) {
    const fix = `Check out ${code(`refs/pull/${pull.number}/merge`)}.`
    run.log.annotate(
      'warning',
      `The checkout is not the head of pull request ${pull.number}, so this plan does not count as its review. ${fix}`,
    )
  }
  const base = baseAt(run, hub, isTestMerge ? merged : pull.base, { head: commit, narrows: isItsCode, gates: true })
  return { commit, head: isItsCode ? pull.head : (ofFiles ?? commit), pull, base }
}

export async function occasionOf(run: Run, hub?: Hub): Promise<Occasion> {
  if (!hub) return locally(run)
  const { event, forge } = hub
  const commit = (await resolveCommit(run.root, 'HEAD')) ?? event.sha
  const pull = await findPull(run, hub)
  if (event.mergeGroup && event.branch) {
    const { base = event.mergeGroup.base } = await queuedOn(new History(forge), event.branch, event.mergeGroup.head)
    return {
      commit,
      head: event.mergeGroup.head,
      pull,
      queued: true,
      base: baseAt(run, hub, base, { head: commit, narrows: true, gates: true }),
    }
  }
  if (pull) return onPull(run, hub, commit, pull)
  const before = event.name === 'push' ? event.before : undefined
  return {
    commit,
    base: before === undefined ? undefined : baseAt(run, hub, before, { head: commit, narrows: true, gates: false }),
  }
}
