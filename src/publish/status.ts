import { gateContext, isSameContext } from '../github/contexts.ts'
import type { Forge } from '../github/forge.ts'
import type { Status } from '../github/types.ts'
import { verdictIn, type Overview } from '../model/overview.ts'
import type { Use } from '../model/record.ts'
import { summaryLine } from '../render/line.ts'
import { totalOf } from '../render/view/summaries.ts'

/** Other jobs write at the same time, so a writer reads again and corrects itself, this often at most. */
export const MOST_ROUNDS = 6

const STATES = { pass: 'success', blocked: 'failure', error: 'error' } as const
const WORST_FIRST = ['error', 'blocked', 'pass']

const changing = ({ environments }: Overview) => environments.filter(({ status }) => status !== 'no-changes').length

const worseFirst = (a: Overview, b: Overview) =>
  WORST_FIRST.indexOf(verdictIn(a)) - WORST_FIRST.indexOf(verdictIn(b)) ||
  totalOf(b.environments).destroy - totalOf(a.environments).destroy ||
  changing(b) - changing(a)

/** A branch rule can require only this one status, so it tells the worst result of the uses that share a key. */
export function gateStatus(key: string, overviews: readonly Overview[]): Status {
  const worst = overviews.reduce((one, other) => (worseFirst(other, one) < 0 ? other : one))
  const state = STATES[verdictIn(worst)]
  return { context: gateContext(key), state, description: summaryLine(worst), url: worst.runUrl }
}

/**
 * A commit in a merge queue has no comment to tell of other uses. The link of each status therefore names its use and
 * that use's own state, so the earlier statuses tell whether another use still holds the commit back.
 */
export async function setSharedStatus(forge: Forge, commit: string, own: Status, { selection, workflow, step }: Use) {
  const use = selection + workflow + step
  let sent: Status | undefined
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const earlier = (await forge.statusHistory(commit)).filter(({ context }) => isSameContext(context, own.context))
    const marks = earlier.flatMap((status) => {
      const [, by, state] = /#([\w-]+)\.(\w+)$/.exec(status.url ?? '') ?? []
      return by === undefined || by === use ? [] : [[by, { ...status, ownState: state }] as const]
    })
    const objector = [...new Map(marks).values()].find(({ ownState }) => ownState !== 'success')
    const { state, description } = own.state === 'success' && objector ? objector : own
    if (sent?.state === state) return
    sent = { ...own, state, description, url: `${own.url ?? ''}#${use}.${own.state}` }
    await forge.setStatus(commit, sent)
  }
}
