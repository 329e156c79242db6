// The comment, the status, the label and the drift issue of a `plan` or a `report`.
import { approvedSets } from '../gate/approval.ts'
import { fitRecord } from '../gate/record.ts'
import type { Pull } from '../github/types.ts'
import { ballotOf, isOutdated, ownComment, type Thread } from '../ledger/thread.ts'
import type { Need } from '../model/record.ts'
import type { Report } from '../model/report.ts'
import type { Run } from '../pipeline/run.ts'
import { writeComment } from '../publish/comment.ts'
import { keepDriftIssue } from '../publish/drift-issue.ts'
import { keepLabel } from '../publish/labels.ts'
import { ifPermitted } from '../publish/permitted.ts'
import { setGateStatus } from '../publish/status.ts'
import { renderComment } from '../render/comment.ts'
import type { Links } from '../render/links.ts'
import { overviewOf } from '../render/overview.ts'
import type { Occasion } from './occasion.ts'
import { stopped, type Hub, type Result } from './result.ts'

type Reviewed = { report: Report; needs: Need[]; currentThread?: () => Promise<Thread> }
type Commented = Pick<Result, 'markdown' | 'commentUrl'> & { outdatedBy?: string }

export function linksFor({ event }: Hub, { internal }: Report): Links {
  return {
    run: event.run.url,
    blob: internal.commit && `${event.serverUrl}/${event.repository}/blob/${internal.commit}`,
  }
}

/** The comment's text alone, without marker and record. */
export const plainComment = (report: Report, links: Links) =>
  renderComment(report, { header: '', overview: overviewOf(report, links.run), links }).trimStart()

function hasNews({ verdict, environments }: Report): boolean {
  const isNews = ({ status, internal }: Report['environments'][number]) =>
    status === 'changes' || status === 'removed' || !!internal.bumps?.length
  return verdict !== 'pass' || environments.some((environment) => isNews(environment) || environment.approval !== null)
}

async function comment(
  run: Run,
  hub: Hub,
  pull: Pull,
  head: string,
  { report, needs }: Reviewed,
  thread: Thread,
): Promise<Commented> {
  const { forge, event } = hub
  const { key, comment: when } = run.options
  const own = ownComment(thread, key)
  if (!own && when === 'on-change' && !hasNews(report)) return {}
  if (own?.record && (await isOutdated(forge, pull.number, { head, run: event.run.id }, own.record))) {
    run.log.info('A newer run has written the comment, so this one leaves it alone.')
    return { commentUrl: own.comment.url, outdatedBy: own.record.head }
  }
  const reviews = report.environments.flatMap(({ name, engine, internal: { review } }) =>
    review ? { environment: name, engine, review } : [],
  )
  const approved = approvedSets(await ballotOf(forge, event.repository, thread, key))
  const { header, overview } = fitRecord(key, {
    head,
    run: event.run.id,
    overview: overviewOf(report, event.run.url),
    reviews,
    needs,
    approved,
  })
  const body = renderComment(report, { header, overview, links: linksFor(hub, report) })
  const { url } = await writeComment(forge, pull.number, body, own?.comment)
  return { commentUrl: url, markdown: body.slice(header.length).trimStart() }
}

export async function publishReview(
  run: Run,
  hub: Hub,
  { pull, head, queued }: Occasion,
  reviewed: Reviewed,
): Promise<Result> {
  const { options, log, redactor } = run
  const { forge, event } = hub
  let { report } = reviewed
  // Each part is tried, and one that fails turns the status red: a review that is not stored cannot be applied.
  const attempt = <Value>(request: () => Promise<Value>) =>
    ifPermitted(log, request).catch((error: unknown) => void (report = stopped(report, error, redactor)))

  const { currentThread } = reviewed
  const writes = options.comment !== 'never'
  const onPull = pull && !pull.merged && !queued && head !== undefined && currentThread
  const { outdatedBy, ...commented } =
    (onPull && writes
      ? await attempt(async () => comment(run, hub, pull, head, reviewed, await currentThread()))
      : undefined) ?? {}
  if (onPull && options.labels && outdatedBy === undefined) await attempt(() => keepLabel(forge, pull.number, report))
  if (!pull && options.driftIssue) {
    await attempt(() =>
      keepDriftIssue(forge, { key: options.key, report, body: plainComment(report, linksFor(hub, report)) }),
    )
  }
  if (writes && head !== undefined && head !== outdatedBy && !pull?.merged) {
    await attempt(() => setGateStatus(forge, head, options.key, overviewOf(report, event.run.url)))
  }
  return { report, ...commented }
}
