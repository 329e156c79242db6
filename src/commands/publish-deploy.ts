// Tells each merged pull request how its deploy went. The review below the comment's head block stays.
import { approvedSets } from '../gate/approval.ts'
import { objectionsTo } from '../gate/judge.ts'
import { fitRecord } from '../gate/record.ts'
import { ballotOf, ownComment, readThread, type Thread } from '../ledger/thread.ts'
import type { Overview, Standing } from '../model/overview.ts'
import type { Need } from '../model/record.ts'
import type { Report } from '../model/report.ts'
import type { Run } from '../pipeline/run.ts'
import { writeComment } from '../publish/comment.ts'
import { redrawComment } from '../render/comment.ts'
import { overviewOf } from '../render/overview.ts'
import type { Hub } from './result.ts'

/** A refusal's digest belongs to the newest pull request, so the others point there. */
function pointingAt(newest: number, standing: Standing): Standing {
  if (standing.approval?.approvedBy !== null) return standing
  const error = `${objectionsTo(standing.name, standing.objections)} It is approved on pull request ${newest}, which was merged later.`
  return { ...standing, status: 'error', approval: null, error }
}

/** Other jobs deploy other environments, and a re-run finds nothing to do where its first attempt applied. */
function laidOver(earlier: Overview | undefined, fresh: Overview): Overview {
  const standings = new Map(earlier?.environments.map((standing) => [standing.name, standing]))
  for (const standing of fresh.environments) {
    if (
      standing.status !== 'no-changes' ||
      standing.approval?.approvedBy === null ||
      standings.get(standing.name)?.status !== 'applied'
    ) {
      standings.set(standing.name, standing)
    }
  }
  // Groups and the numbers of causes mean something only within one run's Report.
  const alone = { shape: undefined, departure: undefined, avoidable: undefined }
  return {
    ...fresh,
    environments: [...standings.values()].map((standing) => ({ ...standing, ...alone })),
    untouched: earlier?.untouched ?? fresh.untouched,
  }
}

/** `threads` are oldest first. Gives the URL of the newest one's comment. */
export async function publishDeploy(
  { options }: Run,
  hub: Hub,
  threads: readonly Thread[],
  report: Report,
  needs: Need[],
) {
  const { forge, event } = hub
  const { key } = options
  const fresh = overviewOf(report, event.run.url)
  const newest = threads.at(-1)?.pull.number
  if (newest === undefined || (fresh.environments.length === 0 && fresh.error === undefined)) return undefined

  let url: string | undefined
  for (const { pull } of threads) {
    // Read again: an apply takes long, and approvals and other jobs write meanwhile.
    const thread = await readThread(forge, pull)
    const { comment, record, problem } = ownComment(thread, key) ?? {}
    const isNewest = pull.number === newest
    const hasNews = report.verdict !== 'pass' || fresh.environments.some(({ status }) => status === 'applied')
    if (problem === 'newer' || (!comment && !(isNewest && hasNews))) continue

    const told = isNewest
      ? fresh
      : { ...fresh, environments: fresh.environments.map((standing) => pointingAt(newest, standing)) }
    const ofOthers =
      record?.needs.filter(({ environment }) => !fresh.environments.some(({ name }) => name === environment)) ?? []
    const parts = fitRecord(key, {
      head: record?.head ?? pull.head,
      run: Math.max(record?.run ?? 0, event.run.id),
      overview: laidOver(record?.overview, told),
      reviews: record?.reviews ?? [],
      needs: [...ofOthers, ...(isNewest ? needs : [])],
      approved: approvedSets(await ballotOf(forge, event.repository, thread, key)),
    })
    url = (await writeComment(forge, pull.number, redrawComment(comment?.body, parts), comment)).url
  }
  return url
}
