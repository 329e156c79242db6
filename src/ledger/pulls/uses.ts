// Steps and matrix jobs that share a key each keep a comment, so that none hides another's result. One comment for
// all could not be written safely: GitHub has no way to edit a comment only if nobody else has.
import { valueHash } from '../../gate/hashes.ts'
import { selectionOf, statesOf, stepOf } from '../../gate/use.ts'
import type { Event } from '../../github/event.ts'
import type { Comment } from '../../github/types.ts'
import type { CommentRecord, Use } from '../../model/record.ts'
import type { Report } from '../../model/report.ts'
import type { Options } from '../../model/options.ts'
import type { OwnComment, Thread } from './thread.ts'

export function useOf({ job, run }: Event, options: Options, { environments }: Report): Use {
  const plans = environments.map(({ name, status, approval, internal: { review } }) => [
    name,
    status,
    approval?.digest,
    review?.hash,
    review?.objects,
  ])
  return {
    selection: selectionOf(options),
    states: statesOf(options),
    workflow: valueHash(job.workflow),
    step: stepOf(job, options),
    attempt: run.attempt,
    plan: valueHash(JSON.stringify(plans)),
  }
}

/** A writer is one run of a use, with the commit and the names of the environments that it tells of. */
export type Writer = Pick<CommentRecord, 'run' | 'head'> & { use: Use; environments: ReadonlySet<string> }

/** A record of the first release names no use, since a key then had one comment. */
const hasSameInputs = (one?: Use, other?: Use) =>
  !one || !other || (one.selection === other.selection && one.workflow === other.workflow)

const isSameStep = (one?: Use, other?: Use) => !one || !other || (hasSameInputs(one, other) && one.step === other.step)

/** A step runs once in an attempt, so another plan in the same attempt is another step's, whatever it is called. */
function isBeside({ run, head, use }: CommentRecord, writer: Writer): boolean {
  if (!use || run !== writer.run || head !== writer.head) return false
  return use.step !== writer.use.step || (use.attempt === writer.use.attempt && use.plan !== writer.use.plan)
}

/** A later run of the same step hides nothing if it tells of every environment that the earlier one did. */
function isWithin({ run, use, overview }: CommentRecord, writer: Writer): boolean {
  const isSameStates =
    use?.workflow === writer.use.workflow && use.step === writer.use.step && use.states === writer.use.states
  const names = overview.environments.map(({ name }) => name)
  return run !== writer.run && isSameStates && names.length > 0 && names.every((name) => writer.environments.has(name))
}

/**
 * A review replaces the comment of its own last run, else one that tells of another commit, since a push can change a
 * step's inputs. Two runs at once can each have posted one, and the older are its `twins`.
 */
export function commentOf(
  thread: Thread,
  key: string,
  writer: Writer,
): (OwnComment & { twins: Comment[] }) | undefined {
  const all = thread.own.get(key) ?? []
  const alike = all.filter(
    ({ record }) => !record || (hasSameInputs(record.use, writer.use) && !isBeside(record, writer)),
  )
  const ofStep = alike.filter(({ record }) => isSameStep(record?.use, writer.use))
  const older = all.filter(({ record }) => record?.head !== writer.head)
  const found =
    ofStep.find(({ record }) => record?.use?.plan === writer.use.plan && record.run === ofStep[0]?.record?.run) ??
    ofStep[0] ??
    older.find(({ record }) => record?.use?.step === writer.use.step) ??
    alike[0] ??
    all.find(({ record }) => record && isWithin(record, writer)) ??
    older[0]
  if (!found) return undefined
  const isTwin = ({ record }: OwnComment) =>
    !record?.use || record.run !== found.record?.run || record.use.plan === found.record.use?.plan
  const twins = ofStep.filter((own) => own !== found && isTwin(own))
  return { ...found, twins: twins.map(({ comment }) => comment) }
}

export type Recorded = OwnComment & { record: CommentRecord }

/** The comments of a key that tell of `head`, but for those whose step has run again since. */
export function resultsFor(thread: Thread, key: string, head: string): Recorded[] {
  const all = (thread.own.get(key) ?? []).filter((own): own is Recorded => own.record?.head === head)
  return all.filter(
    ({ record }) => !all.some((other) => other.record.run > record.run && isSameStep(other.record.use, record.use)),
  )
}

/** Several steps can review one environment on different states. A deploy goes by those that had its own inputs. */
export function reviewersOf<Result extends Recorded>(
  results: readonly Result[],
  environment: string,
  selection: string,
) {
  const all = results.filter(({ record }) => record.overview.environments.some(({ name }) => name === environment))
  const same = all.filter(({ record }) => record.use?.selection === selection)
  return same.length > 0 ? same : all
}
