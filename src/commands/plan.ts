import { badInput } from '../model/failure.ts'
import { code } from '../model/text.ts'
import { loadBase } from '../pipeline/base.ts'
import { planAll } from '../pipeline/plans.ts'
import type { Run } from '../pipeline/run.ts'
import { findScope } from '../pipeline/scope.ts'
import type { Hub, Result } from './result.ts'
import { review } from './review.ts'

/** A plan runs the code that it is given. On these events that would be a stranger's code with the job's secrets. */
export function assertMayRunCode(hub?: Hub) {
  if (hub?.event.name === 'issue_comment') {
    throw badInput(
      `Nothing is planned on ${code('issue_comment')}, since anyone can comment. Use ${code('command: gate')} for that event.`,
    )
  }
  if (hub?.event.name === 'pull_request_target' && hub.event.pull?.fork && !hub.event.pull.merged) {
    throw badInput(
      `A fork's code is never planned on ${code('pull_request_target')}, where it could read your secrets. Use ${code('pull_request')}.`,
    )
  }
}

export function plan(run: Run, hub?: Hub): Promise<Result> {
  assertMayRunCode(hub)
  return review(run, hub, async ({ base }) => {
    const scope = await findScope(run, base && (await loadBase(run, base)))
    return { scope, environments: await planAll(run, scope) }
  })
}
