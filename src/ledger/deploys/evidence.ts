// An apply can hold several pull requests, so it goes by the reviews and approvals of all since its start.
import type { Evidence } from '../../gate/deploy.ts'
import { selectionOf } from '../../gate/use.ts'
import type { Pull } from '../../github/types.ts'
import { groupBy } from '../../model/collections.ts'
import type { Reviewed } from '../../model/record.ts'
import type { Options } from '../../model/options.ts'
import { code, list } from '../../model/text.ts'
import type { Ledger, Start } from './ledger.ts'
import { distinct, mergedSince } from '../pulls/merges.ts'
import { spentIn } from '../pulls/records.ts'
import { approvalsOf, readThread, recordsIn, type Thread } from '../pulls/thread.ts'
import { resultsFor, reviewersOf, type Recorded } from '../pulls/uses.ts'

/** The oldest pull request comes first. */
export async function pullsSince({ history, commit }: Ledger, start: string | undefined, branch: string) {
  const { pull } = history.forge.event
  const listed = await mergedSince(history, start, commit, branch)
  // The event knows of its merge before the list does.
  return pull && start !== commit ? distinct([...listed, pull]) : listed
}

function gapIn({ own }: Thread, key: string): string {
  const { record, problem } = own.get(key)?.[0] ?? {}
  if (problem === 'newer') return 'its comment was written by a newer release of plangate'
  if (problem === 'damaged') return 'the record in its comment is damaged'
  return record ? 'its last commit was not planned' : 'it has no plangate comment with this `key`'
}

function reviewsIn(results: readonly Recorded[], selection: string): Reviewed[] {
  if (results.length === 1) return results.flatMap(({ record }) => record.reviews)
  return results.flatMap((result) =>
    result.record.reviews.filter(({ environment }) => reviewersOf(results, environment, selection).includes(result)),
  )
}

/** With a ledger's `context`, what other ledgers have spent does not count, since they have other states. */
export function appliedIn({ own }: Thread, key: string, context?: string): string[] {
  return recordsIn(own.get(key))
    .flatMap(spentIn)
    .filter(({ ledger }) => context === undefined || ledger === undefined || ledger === context)
    .map(({ environment }) => environment)
}

/** `concerned` are the pull requests to tell of the deploy: the newest, and those whose comment names an environment. */
export async function evidenceIn(
  ledger: Ledger,
  start: Start,
  pulls: readonly Pull[],
  options: Options,
): Promise<Evidence & { concerned: Pull[] }> {
  const { forge } = ledger.history
  const { key } = options
  const mayBeSpent = start.doubt !== undefined || (await ledger.attemptsSince(start))?.length !== 0
  const found = await Promise.all(
    pulls.map(async (pull) => {
      const thread = await readThread(forge, pull)
      const results = resultsFor(thread, key, pull.head)
      const reviews = reviewsIn(results, selectionOf(options))
      // Neither a deploy's own record nor one of the first release tells which objects were approved.
      const tellsObjects = results.length > 0 && results.every(({ record }) => record.use)
      const approvals = {
        ...(await approvalsOf(forge, thread, key)),
        reviews: tellsObjects ? reviews : undefined,
        applied: appliedIn(thread, key, ledger.context),
        mayBeSpent,
      }
      const records = recordsIn(thread.own.get(key))
      const isConcerned =
        pull === pulls.at(-1) || records.some(({ overview }) => overview.environments.length > 0 || overview.error)
      return {
        waiting: results.flatMap(({ record }) =>
          record.overview.environments.filter(({ status }) => status === 'waiting'),
        ),
        concerned: isConcerned ? [pull] : [],
        reviews,
        approvals,
        gap: results.length ? [] : [`in pull request ${pull.number}, ${gapIn(thread, key)}`],
      }
    }),
  )
  const otherwise = pulls.length
    ? 'no merged pull request has a plan of it'
    : 'no pull request was merged since the last complete apply'
  return {
    concerned: found.flatMap(({ concerned }) => concerned),
    pullRef: { repository: forge.event.repository, pull: pulls.at(-1)?.number ?? 0 },
    approvalsByPull: found.map(({ approvals }) => approvals),
    reviews: groupBy(
      found.flatMap(({ reviews }) => reviews),
      ({ environment }) => environment,
    ),
    missing(environment) {
      const { waitingOn } = found.flatMap(({ waiting }) => waiting).findLast(({ name }) => name === environment) ?? {}
      if (waitingOn) return `it could be planned only after the deploy of ${list(waitingOn.map(code), 3)}`
      return (
        list(
          found.flatMap(({ gap }) => gap),
          3,
        ) || otherwise
      )
    },
  }
}
