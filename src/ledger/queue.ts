import type { Ballot } from '../gate/approval.ts'
import type { Event } from '../github/event.ts'
import type { Forge } from '../github/forge.ts'
import type { Pull } from '../github/types.ts'
import { Ledger } from './deploys.ts'
import { History } from './history.ts'
import { mergedSince, queuedOn, queuedPulls } from './merges.ts'
import { ballotOf, readThread } from './thread.ts'

/** A merge group's plan also holds what is queued ahead, and what is merged but not applied. Their approvals count. */
export async function queueBallots(
  forge: Forge,
  event: Event,
  own: Pull,
  { key, context }: { key: string; context: string },
): Promise<Ballot[]> {
  const history = new History(forge)
  const branch = own.baseBranch
  const { base, commits } = await queuedOn(history, branch, event.mergeGroup?.head ?? event.sha)
  const start = base && (await new Ledger(history, context, base).start())
  const merged = base && start ? await mergedSince(history, start, base, branch) : []
  const pulls = [...merged, ...(await queuedPulls(forge, branch, commits)), own]
  return Promise.all(pulls.map(async (pull) => ballotOf(forge, event.repository, await readThread(forge, pull), key)))
}
