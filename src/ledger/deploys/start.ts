// An apply starts from the last complete one, so that what a failed or dropped run left is not forgotten.
import type { Event } from '../../github/event.ts'
import type { Ledger, Start } from './ledger.ts'
import { beforeMerge } from '../pulls/merges.ts'

async function commitBefore({ history, commit }: Ledger): Promise<string | undefined> {
  const { name, before, pull } = history.forge.event
  if (name === 'push') return before
  const merged = pull ?? (await history.forge.pullsOf(commit)).find(({ mergeCommit }) => mergeCommit === commit)
  if (merged) return beforeMerge(history, merged, commit)
  return (await history.since(undefined, commit, 1)).commits[0]?.parents[0]
}

/** Any other event, such as a run by hand, plans every environment. */
export const isMerge = ({ name, pull }: Event) => name === 'push' || pull !== undefined

/** With no complete apply, the start has a doubt, and is the best commit to take the policy from. */
export async function startOf(ledger: Ledger): Promise<Start> {
  const isShared = isMerge(ledger.history.forge.event) && (await ledger.isAppliedByAnother())
  const start = (await ledger.start(isShared ? ledger.commit : undefined)) ?? (await ledger.relatedStart())
  if (!start) return { commit: await commitBefore(ledger), doubt: isShared ? 'new' : await ledger.doubt() }
  return isShared ? { ...start, doubt: start.doubt ?? 'new' } : start
}
