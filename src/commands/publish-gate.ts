import { isDeepStrictEqual } from 'node:util'
import { fitRecord } from '../gate/record.ts'
import { recounted } from '../gate/summaries.ts'
import { gateContext, runOf, statusNamed } from '../github/contexts.ts'
import type { Forge } from '../github/forge.ts'
import { ifPermitted } from '../github/refusal.ts'
import type { Status } from '../github/types.ts'
import { approvalsOf, pullRefOf, readThread, type Thread } from '../ledger/pulls/thread.ts'
import { resultsFor, type Recorded } from '../ledger/pulls/uses.ts'
import { groupBy } from '../model/collections.ts'
import type { Overview } from '../model/overview.ts'
import type { Run } from '../pipeline/run.ts'
import { gateStatus, MOST_ROUNDS } from '../publish/status.ts'
import { redrawComment } from '../render/markdown/comment.ts'

const OVERWRITTEN = 'This comment was edited while a newer plan arrived, and no longer shows it. Re-run the plan.'

type Recount = Recorded & { key: string; overview: Overview }
type Reading = { thread: Thread; recounts: Recount[] }

/** A plan can be published at any moment while `gate` runs, so each write is made on a fresh reading, and checked. */
export class GatePublisher {
  private readonly sent = new Map<string, Status>()
  private readonly redrawn = new Set<number>()

  constructor(
    private readonly run: Run,
    private readonly forge: Forge,
    private readonly number: number,
  ) {}

  async read(): Promise<Reading> {
    const thread = await readThread(this.forge, await this.forge.pull(this.number))
    const recounts: Recount[] = []
    for (const [key, all] of thread.own) {
      // After a merge, a record tells of a deploy, even if the last commit was never planned.
      const head = all.find(({ record }) => record?.overview.stage === 'apply')?.record?.head ?? thread.pull.head
      const results = resultsFor(thread, key, head)
      const approvals =
        results.some(({ record }) => record.needs.length) && (await approvalsOf(this.forge, thread, key))
      for (const own of results)
        recounts.push({ ...own, key, overview: approvals ? recounted(own.record, approvals) : own.record.overview })
    }
    return { thread, recounts }
  }

  /** The comments lack a run's plan if it has set the status and is newer than all of them. */
  private async isBehind(head: string, key: string, runs: readonly number[]): Promise<boolean> {
    const statuses = await ifPermitted(this.run.log, () => this.forge.statuses(head))
    const status = statusNamed(statuses ?? [], gateContext(key))
    return status !== undefined && runs.every((run) => run < runOf(status))
  }

  private async statusesDue({ thread: { pull }, recounts }: Reading): Promise<Status[]> {
    const planned = recounts.filter(({ overview }) => overview.stage === 'plan')
    const due: Status[] = []
    for (const [context, group] of groupBy(planned, ({ key }) => gateContext(key).toLowerCase())) {
      const [{ key }] = group
      const overviews = group.map(({ overview }) => overview)
      const [status, sent] = [gateStatus(key, overviews), this.sent.get(`${pull.head} ${context}`)]
      if (sent ? isDeepStrictEqual(sent, status) : !group.some(({ record }) => record.needs.length)) continue
      const runs = group.map(({ record }) => record.run)
      if (status.state !== 'success' || !(await this.isBehind(pull.head, key, runs))) due.push(status)
    }
    return due
  }

  private async redraw({ pull }: Thread, { key, comment, record, overview }: Recount) {
    const parts = fitRecord(key, { ...record, overview }, pullRefOf(this.forge, pull))
    await ifPermitted(this.run.log, () => this.forge.updateComment(comment.id, redrawComment(comment.body, parts)))
    this.redrawn.add(comment.id)
  }

  /** An edit that was under way when a newer plan arrived has replaced that plan, and must not pose as the last one. */
  private async disownOverwrites(thread: Thread) {
    for (const [key, all] of thread.own) {
      const runs = all.map(({ record }) => record?.run ?? 0)
      for (const { comment, record } of all.filter((own) => this.redrawn.has(own.comment.id))) {
        if (record?.overview.stage !== 'plan' || !(await this.isBehind(thread.pull.head, key, runs))) continue
        const overview = { ...record.overview, environments: [], error: OVERWRITTEN }
        const emptied = { ...record, reviews: [], needs: [] }
        await this.redraw(thread, { key, comment: { ...comment, body: '' }, record: emptied, overview })
      }
    }
  }

  /** Each write is followed by a reading, until the statuses and comments fit what the pull request holds. */
  async update(first: Reading): Promise<Reading> {
    let reading = first
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const { thread, recounts } = reading
      const statuses = await this.statusesDue(reading)
      const comments = recounts.filter(({ overview, record }) => !isDeepStrictEqual(overview, record.overview))
      if (statuses.length + comments.length === 0) break
      // Asking for permissions takes time. They are known by now, so this second reading is quick.
      reading = await this.read()
      if (!isDeepStrictEqual(reading, { thread, recounts })) continue
      // The status goes first: when an approval falls, it is what holds the merge.
      for (const status of statuses) {
        await ifPermitted(this.run.log, () => this.forge.setStatus(thread.pull.head, status))
        this.sent.set(`${thread.pull.head} ${status.context.toLowerCase()}`, status)
      }
      if (statuses.length > 0 && comments.length > 0) reading = await this.read()
      if (!isDeepStrictEqual(reading, { thread, recounts })) continue
      for (const recount of comments) await this.redraw(thread, recount)
      reading = await this.read()
      // A token that may not write leaves the comments as they were, and trying again would change nothing.
      if (isDeepStrictEqual(reading, { thread, recounts })) break
    }
    await this.disownOverwrites(reading.thread)
    return reading
  }
}
