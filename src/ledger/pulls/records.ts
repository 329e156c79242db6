// The record that a review or a deploy leaves in a pull request's comment.
import { approvedSets } from '../../gate/approval.ts'
import { fitRecord } from '../../gate/record.ts'
import { laidOver, pointingAt } from '../../gate/summaries.ts'
import type { Forge } from '../../github/forge.ts'
import type { Overview } from '../../model/overview.ts'
import type { RequiredApproval } from '../../model/record.ts'
import type { Report } from '../../model/report.ts'
import { approvalsOf, type Thread } from './thread.ts'

/** What a run has found. */
type News = { key: string; overview: Overview; needs: RequiredApproval[] }

/**
 * Whether a run that planned `head` comes too late to write. `sparing` is for runs that may write no comment, since
 * then a newer one can have ended and left no record.
 */
export async function isOutdated(forge: Forge, thread: Thread, key: string, head: string, sparing: boolean) {
  const record = thread.own.get(key)?.record
  const present = async () => (await forge.pull(thread.pull.number)).head
  if (!record) return sparing && (await present()) !== head
  const isOlderRun = forge.event.run.id < record.run
  if (head === record.head) return isOlderRun
  // The order of runs says nothing after a force push back, or when an old commit is planned by hand.
  const now = await present()
  return now !== head && (now === record.head || isOlderRun)
}

export async function reviewRecord(forge: Forge, thread: Thread, news: News, head: string, report: Report) {
  const { key, overview, needs } = news
  const reviews = report.environments.flatMap(({ name, engine, internal: { review } }) =>
    review ? { environment: name, engine, review } : [],
  )
  const approved = approvedSets(await approvalsOf(forge, thread, key))
  return fitRecord(key, { head, run: forge.event.run.id, overview, reviews, needs, approved })
}

/** The review stays, and so does what other jobs have deployed. Only the `newest` pull request gets the digests. */
export async function deployRecord(forge: Forge, thread: Thread, { key, overview, needs }: News, newest: number) {
  const record = thread.own.get(key)?.record
  const isNewest = thread.pull.number === newest
  const deployed = new Set(overview.environments.map(({ name }) => name))
  const ofOthers = record?.needs.filter(({ environment }) => !deployed.has(environment)) ?? []
  return fitRecord(key, {
    head: record?.head ?? thread.pull.head,
    run: Math.max(record?.run ?? 0, forge.event.run.id),
    overview: laidOver(record?.overview, isNewest ? overview : pointingAt(newest, overview)),
    reviews: record?.reviews ?? [],
    needs: isNewest ? [...ofOthers, ...needs] : ofOthers,
    approved: approvedSets(await approvalsOf(forge, thread, key)),
  })
}
