// Matches approvals to the last plan. It has the comment's record to go by, and no checkout.
import { isDeepStrictEqual } from 'node:util'
import { fitRecord } from '../gate/record.ts'
import { recounted } from '../gate/summaries.ts'
import type { Forge } from '../github/forge.ts'
import { ifPermitted } from '../github/refusal.ts'
import { approvalsOf, commandIn, isStale, readThread, type OwnComment, type Thread } from '../ledger/pulls/thread.ts'
import { badInput } from '../model/failure.ts'
import type { Overview } from '../model/overview.ts'
import { emptyReport } from '../model/report.ts'
import { code } from '../model/text.ts'
import type { Run } from '../pipeline/run.ts'
import { answerCommand } from '../publish/answer.ts'
import { resultOfGate, type Result } from '../publish/result.ts'
import { setGateStatus } from '../publish/status.ts'
import { redrawComment } from '../render/markdown/comment.ts'

const line = 'The comment is not on a pull request'
const NO_PULL: Result = { report: emptyReport('plan'), told: { line, markdown: `${line}.\n` } }

/** Undefined if the comment tells of no plan of the present head. */
async function recount({ options, log }: Run, forge: Forge, thread: Thread, key: string, own: OwnComment) {
  const { comment, record } = own
  if (!record || isStale(record, thread.pull)) return undefined
  if (record.needs.length === 0) return record.overview
  const overview = recounted(record, await approvalsOf(forge, thread, key))
  if (options.comment === 'never') return overview
  // The status goes first: when an approval falls, it is what holds the merge.
  if (overview.stage === 'plan') await ifPermitted(log, () => setGateStatus(forge, record.head, key, overview))
  if (!isDeepStrictEqual(overview, record.overview))
    await forge.updateComment(comment.id, redrawComment(comment.body, fitRecord(key, { ...record, overview })))
  return overview
}

export async function gate(run: Run, forge: Forge): Promise<Result> {
  const { name, pullNumber } = forge.event
  const number = run.options.prNumber ?? pullNumber
  if (number === undefined) {
    if (name === 'issue_comment') return NO_PULL
    const when = `on ${code('issue_comment')}, or with ${code('pr-number')}`
    throw badInput(`${code('gate')} runs ${when}. This event is ${code(name)}.`)
  }

  const thread = await readThread(forge, await forge.pull(number))
  const overviews: (Overview | undefined)[] = []
  for (const [key, own] of thread.own) overviews.push(await recount(run, forge, thread, key, own))
  const command = await commandIn(forge, thread)
  if (command?.refusal) run.log.annotate('warning', command.refusal)
  if (command && run.options.comment !== 'never')
    await answerCommand(forge, number, command.comment, thread.comments, command.refusal)
  return { ...resultOfGate(overviews), commentUrl: [...thread.own.values()][0]?.comment.url }
}
