// Matches approvals to the last plan. It has the comment's record to go by, and no checkout.
import { refusalOf } from '../gate/answer.ts'
import { approvedBy } from '../gate/approval.ts'
import { readCommand } from '../gate/command.ts'
import { fitRecord } from '../gate/record.ts'
import { ballotOf, readThread, type OwnComment, type Thread } from '../ledger/thread.ts'
import { badInput } from '../model/failure.ts'
import type { Overview } from '../model/overview.ts'
import type { CommentRecord } from '../model/record.ts'
import { assemble, unplanned } from '../model/report.ts'
import { code } from '../model/text.ts'
import type { Run } from '../pipeline/run.ts'
import { answerCommand } from '../publish/answer.ts'
import { ifPermitted } from '../publish/permitted.ts'
import { setGateStatus } from '../publish/status.ts'
import { redrawComment } from '../render/comment.ts'
import { summaryLine } from '../render/line.ts'
import { emptyReport, type Hub, type Result } from './result.ts'

/** After a merge, a record tells of an apply, and the head no longer moves. */
const isStale = ({ head, overview }: CommentRecord, { pull }: Thread) => overview.stage === 'plan' && head !== pull.head

async function recount(
  { log }: Run,
  { forge, event }: Hub,
  thread: Thread,
  { key, comment }: OwnComment,
  record: CommentRecord,
): Promise<Overview> {
  if (record.needs.length === 0 || isStale(record, thread)) return record.overview
  const ballot = await ballotOf(forge, event.repository, thread, key)
  const needs = new Map(record.needs.map((need) => [need.environment, need]))
  const environments = record.overview.environments.map((standing) => {
    const need = needs.get(standing.name)
    return need
      ? { ...standing, approval: { digest: need.digest, approvedBy: approvedBy(need, ballot, [ballot]) } }
      : standing
  })
  const overview = { ...record.overview, environments }
  // The status goes first: when an approval falls, it is what holds the merge.
  if (overview.stage === 'plan') await ifPermitted(log, () => setGateStatus(forge, record.head, key, overview))
  if (
    environments.some(
      ({ approval }, index) => approval?.approvedBy !== record.overview.environments[index]?.approval?.approvedBy,
    )
  ) {
    await forge.updateComment(comment.id, redrawComment(comment.body, fitRecord(key, { ...record, overview })))
  }
  return overview
}

async function answer({ log }: Run, { forge, event }: Hub, thread: Thread) {
  const { comment, action } = event
  const command = comment && action !== 'deleted' && !comment.bot ? readCommand(comment.body) : undefined
  if (!comment?.author || !command) return
  const records = thread.own.flatMap(({ record }) => record ?? [])
  const refusal = refusalOf({
    login: comment.author,
    permission: await forge.permission(comment.author),
    edited: comment.edited,
    digests: command.digests,
    author: thread.pull.author,
    needs: records.length
      ? records.flatMap((record) => record.needs.map((need) => ({ ...need, stale: isStale(record, thread) })))
      : undefined,
  })
  if (refusal) log.annotate('warning', refusal)
  await answerCommand(forge, thread.pull.number, comment, thread.comments, refusal)
}

export async function gate(run: Run, hub: Hub): Promise<Result> {
  const { forge, event } = hub
  const number = run.options.prNumber ?? event.pullNumber
  const nothing = (line: string): Result => ({ report: emptyReport('plan'), told: { line, markdown: `${line}.\n` } })
  if (number === undefined && event.name === 'issue_comment') return nothing('The comment is not on a pull request')
  if (number === undefined)
    throw badInput(
      `${code('gate')} runs on ${code('issue_comment')}, or with ${code('pr-number')}. This event is ${code(event.name)}.`,
    )

  const thread = await readThread(forge, await forge.pull(number))
  const overviews: Overview[] = []
  for (const own of thread.own) if (own.record) overviews.push(await recount(run, hub, thread, own, own.record))
  await answer(run, hub, thread)
  if (overviews.length === 0) return nothing('The pull request has no plan to approve')

  const standings = overviews.flatMap(({ environments }) => environments)
  const environments = standings.map(({ name, status, counts, approval }) => ({
    ...unplanned(name, status),
    counts,
    approval,
  }))
  const failure = overviews.some(({ error }) => error !== undefined) ? 'plan-failed' : undefined
  const markdown = overviews.map((overview) => redrawComment(undefined, { header: '', overview })).join('\n')
  return {
    report: assemble(environments, { stage: 'plan', findings: [], failure }),
    told: { line: overviews.map(summaryLine).join('; '), markdown },
    commentUrl: thread.own[0]?.comment.url,
  }
}
