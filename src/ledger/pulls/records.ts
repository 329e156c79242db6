import { approvedSets } from '../../gate/approval.ts'
import { claimsFor, claimsOf, objectsIn } from '../../gate/claims.ts'
import { isUpgradeItem } from '../../gate/items.ts'
import { fitRecord } from '../../gate/record.ts'
import { riskHashes, sinceLastPlan } from '../../gate/since.ts'
import { laidOver, pointingAt } from '../../gate/summaries.ts'
import type { Forge } from '../../github/forge.ts'
import type { Overview } from '../../model/overview.ts'
import type { ApprovalSet, CommentRecord, RequiredApproval } from '../../model/record.ts'
import type { Report } from '../../model/report.ts'
import { approvalsOf, pullRefOf, type OwnComment, type Thread } from './thread.ts'
import { resultsFor, reviewersOf, type Writer } from './uses.ts'

type RunResult = { key: string; overview: Overview; needs: RequiredApproval[] }

/**
 * A run that planned `head` can come too late to replace `record`. `sparing` is for runs that may write no comment,
 * since then a newer one can have ended and left no record.
 */
export async function isOutdated(
  forge: Forge,
  thread: Thread,
  record: CommentRecord | undefined,
  head: string,
  sparing: boolean,
) {
  const present = async () => (await forge.pull(thread.pull.number)).head
  if (!record) return sparing && (await present()) !== head
  const isOlderRun = forge.event.run.id < record.run
  if (head === record.head) return isOlderRun
  // The order of runs says nothing after a force push back, or when an old commit is planned by hand.
  const now = await present()
  return now !== head && (now === record.head || isOlderRun)
}

/** A re-run that asks for the same approval keeps the time since which a review can give it. */
function withShown(required: RequiredApproval, head: string, earlier: readonly ApprovalSet[]): RequiredApproval {
  if (!required.approvers.byReview && !required.proposed?.byReview) return required
  const same = earlier.find(({ digest, shown }) => digest === required.digest && shown?.head === head)
  return { ...required, shown: same?.shown ?? { head } }
}

/** `last` is the record that this one replaces. */
export async function reviewRecord(
  forge: Forge,
  thread: Thread,
  result: RunResult & { report: Report },
  writer: Writer,
  last?: CommentRecord,
) {
  const { key, report } = result
  const upgrades = new Map(result.needs.map(({ environment, items }) => [environment, items.filter(isUpgradeItem)]))
  const reviews = report.environments.flatMap((planned) => {
    const { name: environment, engine, internal } = planned
    const upgrade = upgrades.get(environment)?.length ? upgrades.get(environment) : undefined
    return internal.review ? { environment, engine, review: internal.review, upgrade, risks: riskHashes(planned) } : []
  })
  const pullApprovals = await approvalsOf(forge, thread, key)
  const needs = result.needs.map((required) => withShown(required, writer.head, pullApprovals.sets))
  const isOwn = last?.use === undefined || last.use.selection === writer.use.selection
  const since = isOwn && !report.internal.failure ? sinceLastPlan(last, writer.head, report.environments) : undefined
  const overview = { ...result.overview, since }
  const objects = new Map(report.environments.map((planned) => [planned.name, objectsIn(planned)]))
  const claimed = needs.flatMap(({ environment, items }) => claimsFor(environment, items, objects.get(environment)))
  const claims = [...claimsOf([...(pullApprovals.claims?.values() ?? []), ...claimed]).values()]
  const approved = approvedSets(pullApprovals)
  const { head, run, use } = writer
  return fitRecord(key, { head, run, use, overview, reviews, needs, approved, claims }, pullApprovals)
}

/** The first release kept only the overview, so its spent approvals are read from that and name no ledger. */
export function spentIn({
  applied,
  overview,
}: Pick<CommentRecord, 'applied' | 'overview'>): NonNullable<CommentRecord['applied']> {
  const isSpent = ({ status, approval }: Overview['environments'][number]) => status === 'applied' && approval
  return applied ?? overview.environments.filter(isSpent).map(({ name }) => ({ environment: name }))
}

/** `ledger` is the deploy's context, and `newest` is the number of its newest pull request. */
export type DeployResult = RunResult & { ledger: string; selection: string; newest: number }

/** Each environment's result goes to the comment that reviewed it, and any other's to the first comment. */
export function sharesOf(thread: Thread, { key, overview, selection }: DeployResult) {
  const results = resultsFor(thread, key, thread.pull.head)
  const first =
    results.find(({ record }) => record.use?.selection === selection) ?? results[0] ?? thread.own.get(key)?.[0]
  const shares = new Map<OwnComment | undefined, Overview['environments']>(overview.error ? [[first, []]] : [])
  for (const summary of overview.environments) {
    const [own = first] = reviewersOf(results, summary.name, selection)
    shares.set(own, [...(shares.get(own) ?? []), summary])
  }
  return [...shares].map(([own, environments]) => ({ own, overview: { ...overview, environments } }))
}

/** The review stays, and so does what other jobs have deployed. Only the newest pull request gets the digests. */
export function deployRecord(forge: Forge, thread: Thread, record: CommentRecord | undefined, result: DeployResult) {
  const { key, overview, needs, ledger, newest } = result
  const isNewest = thread.pull.number === newest
  const deployed = new Set(overview.environments.map(({ name }) => name))
  const isDeployed = ({ environment }: RequiredApproval) => deployed.has(environment)
  const { needs: earlier = [], approved = [], reviews = [] } = record ?? {}
  // A command that the comment has offered may still be posted.
  const offered = earlier
    .filter(isDeployed)
    .map(({ environment, digest, items, shown }) => ({ environment, digest, items, shown }))
  const spent = spentIn({ overview }).map((entry) => ({ ...entry, ledger }))
  const whole = {
    ...record,
    head: record?.head ?? thread.pull.head,
    run: Math.max(record?.run ?? 0, forge.event.run.id),
    overview: laidOver(record?.overview, isNewest ? overview : pointingAt(newest, overview)),
    reviews,
    needs: [...earlier.filter((required) => !isDeployed(required)), ...(isNewest ? needs.filter(isDeployed) : [])],
    approved: [
      ...new Map([...approved, ...offered].map((set) => [`${set.digest} ${set.shown?.head ?? ''}`, set])).values(),
    ],
    applied: [...(record ? spentIn(record) : []), ...spent],
  }
  return fitRecord(key, whole, pullRefOf(forge, thread.pull))
}
