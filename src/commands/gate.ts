// `gate` goes by the comment's record alone, so that it needs no checkout and runs no code.
import type { Forge } from '../github/forge.ts'
import { commandIn } from '../ledger/pulls/thread.ts'
import { badInput } from '../model/failure.ts'
import { emptyReport } from '../model/report.ts'
import { code } from '../model/text.ts'
import type { Run } from '../pipeline/run.ts'
import { answerCommand } from '../publish/answer.ts'
import { resultOfGate, type Result } from '../publish/result.ts'
import { GatePublisher } from './publish-gate.ts'

const line = 'The comment is not on a pull request'
const NO_PULL: Result = { report: emptyReport('plan'), told: { line, markdown: `${line}.\n` } }

export async function gate(run: Run, forge: Forge): Promise<Result> {
  const { name, pullNumber } = forge.event
  const number = run.options.prNumber ?? pullNumber
  if (number === undefined) {
    if (name === 'issue_comment') return NO_PULL
    const when = `on ${code('issue_comment')} or ${code('pull_request_review')}, or with ${code('pr-number')}`
    throw badInput(`${code('gate')} runs ${when}. This event is ${code(name)}.`)
  }

  const writes = run.options.comment !== 'never'
  const publisher = new GatePublisher(run, forge, number)
  const first = await publisher.read()
  const { thread, recounts } = writes ? await publisher.update(first) : first
  const command = await commandIn(forge, thread)
  if (command?.refusal) run.log.annotate('warning', command.refusal)
  // A command that a newer plan has overtaken needs no reply: that plan's comment says what to do.
  const isOvertaken = command?.refusal !== undefined && (await commandIn(forge, first.thread))?.refusal === undefined
  if (command && writes && !isOvertaken)
    await answerCommand(forge, number, command.comment, thread.comments, command.refusal)
  const isUnplanned = [...thread.own.keys()].some((key) => !recounts.some((recount) => recount.key === key))
  const overviews = recounts.map(({ overview }) => overview)
  return { ...resultOfGate(overviews, isUnplanned), commentUrl: [...thread.own.values()][0]?.[0]?.comment.url }
}
