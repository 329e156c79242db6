// Other jobs write to a pull request at the same time, so a review checks what it has published.
import { isDeepStrictEqual } from 'node:util'
import type { PullApprovals } from '../gate/approval.ts'
import { gateContext, isSameContext } from '../github/contexts.ts'
import type { Forge } from '../github/forge.ts'
import { ifPermitted } from '../github/refusal.ts'
import type { Pull, Status } from '../github/types.ts'
import { isOutdated, reviewRecord } from '../ledger/pulls/records.ts'
import { approvalsOf, readThread, type Thread } from '../ledger/pulls/thread.ts'
import { commentOf, resultsFor, useOf, type Writer } from '../ledger/pulls/uses.ts'
import type { RunContext } from '../ledger/run-context.ts'
import { cached } from '../model/collections.ts'
import type { Overview } from '../model/overview.ts'
import type { RequiredApproval } from '../model/record.ts'
import type { Report } from '../model/report.ts'
import type { Run } from '../pipeline/run.ts'
import { driftReport, hasNews, linksFor, writeComment } from '../publish/comment.ts'
import { keepDriftIssue } from '../publish/drift-issue.ts'
import { keepLabel, labelFor, type ResultLabel } from '../publish/labels.ts'
import type { Result } from '../publish/result.ts'
import { gateStatus, MOST_ROUNDS, setSharedStatus } from '../publish/status.ts'
import { renderComment } from '../render/markdown/comment.ts'
import { overviewOf } from '../render/view/overview.ts'

/** A gated result can still change, through a late approval or a failure to publish. */
export type Gated = {
  readonly report: Report
  readonly needs: RequiredApproval[]
  /** The gate has just read these comments, where something needed approval. */
  readonly thread?: Thread
  /** This gates again, and tells whether that has changed the Report. */
  judge(approvalsByPull: readonly PullApprovals[]): boolean
  stop(error: unknown): undefined
}

type Published = Pick<Result, 'markdown' | 'commentUrl'>

/** `outdated` tells what is newer than this run: another run of its commit, or another commit. */
type Written = Published & { overview?: Overview; outdated?: 'run' | 'commit' }

export class ReviewPublisher {
  private readonly overviews = new Map<Report, Overview>()
  private labelled?: ResultLabel

  constructor(
    private readonly run: Run,
    private readonly forge: Forge,
    private readonly gated: Gated,
  ) {}

  /** Each request is tried, and one that fails turns the status red: a review that is not stored cannot be applied. */
  private attempt<Value>(request: () => Promise<Value>): Promise<Value | undefined> {
    return ifPermitted(this.run.log, request).catch((error: unknown) => this.gated.stop(error))
  }

  private get overview(): Overview {
    const { report } = this.gated
    return cached(this.overviews, report, () => overviewOf(report, this.forge.event.run.url))
  }

  private async comment(thread: Thread, writer: Writer): Promise<Written> {
    const { forge, overview } = this
    const { report, needs } = this.gated
    const { key, comment: when } = this.run.options
    const own = commentOf(thread, key, writer)
    if (!own && when === 'on-change' && !hasNews(report)) return {}
    if (await isOutdated(forge, thread, own?.record, writer.head, when === 'on-change')) {
      this.run.log.info('There is a newer run, so this one leaves the comment alone.')
      return { commentUrl: own?.comment.url, outdated: own?.record?.head === writer.head ? 'run' : 'commit' }
    }
    const parts = await reviewRecord(forge, thread, { key, needs, overview, report }, writer, own?.record)
    const body = renderComment(report, { ...parts, links: linksFor(forge.event, report) })
    const commentUrl = await writeComment(forge, thread.pull.number, body, own)
    return { commentUrl, markdown: body.slice(parts.header.length).trimStart(), overview: parts.overview }
  }

  /** A comment is written again where an approval came or fell meanwhile, or another job wrote over it. */
  private async isDue(thread: Thread, writer: Writer, { overview, outdated }: Written): Promise<boolean> {
    const { key } = this.run.options
    if (outdated) return false
    if (this.gated.needs.length > 0 && this.gated.judge([await approvalsOf(this.forge, thread, key)])) return true
    const record = commentOf(thread, key, writer)?.record
    return overview !== undefined && !(record?.run === writer.run && isDeepStrictEqual(record.use, writer.use))
  }

  /** Other uses can have results for the same commit, under any of the keys that `counts`. */
  private resultsBeside(
    thread: Thread | undefined,
    writer: Writer,
    { outdated }: Written,
    counts: (key: string) => boolean,
  ) {
    if (!thread) return []
    const own = outdated === 'run' ? undefined : commentOf(thread, this.run.options.key, writer)
    const replaced = [own?.comment, ...(own?.twins ?? [])]
    return [...thread.own.keys()]
      .filter(counts)
      .flatMap((other) => resultsFor(thread, other, writer.head))
      .filter(({ comment }) => !replaced.includes(comment))
      .map(({ record }) => record.overview)
  }

  private status(thread: Thread | undefined, writer: Writer, written: Written): Status {
    const { key } = this.run.options
    const sharesStatus = (other: string) => isSameContext(gateContext(other), gateContext(key))
    const others = this.resultsBeside(thread, writer, written, sharesStatus)
    const isReplaced = written.outdated === 'run' && others.length > 0
    const own = this.gated.report.verdict === 'error' ? this.overview : (written.overview ?? this.overview)
    return gateStatus(key, isReplaced ? others : [own, ...others])
  }

  /** The pull request is read again after each write, until nothing is left to correct. */
  private async writeTo(pull: Pull, writer: Writer): Promise<Written> {
    const read = () => this.attempt(() => readThread(this.forge, pull))
    const write = async (thread?: Thread) => (thread && (await this.attempt(() => this.comment(thread, writer)))) ?? {}
    let thread = this.gated.thread ?? (await read())
    let written: Written = await write(thread)
    if (written.outdated === 'run') return written

    let sent: Status | undefined
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const now = thread
      const isDue = round > 0 && now && (await this.attempt(() => this.isDue(now, writer, written)))
      if (isDue) written = await write(now)
      const isRelabelled = await this.label(pull, now, writer, written)
      const status = this.status(now, writer, written)
      if (!isDeepStrictEqual(status, sent)) await this.attempt(() => this.forge.setStatus(writer.head, status))
      else if (!isDue && !isRelabelled) break
      sent = status
      thread &&= await read()
    }
    return written
  }

  /** This tells whether the label was written, since another job may have written its own meanwhile. */
  private async label(
    { number }: Pull,
    thread: Thread | undefined,
    writer: Writer,
    written: Written,
  ): Promise<boolean> {
    if (!this.run.options.labels || written.outdated) return false
    const others = this.resultsBeside(thread, writer, written, () => true)
    const wanted = labelFor(this.gated.report, others)
    if (wanted === this.labelled) return false
    this.labelled = wanted
    await this.attempt(() => keepLabel(this.forge, number, wanted))
    return true
  }

  async publish({ pull, head, queued }: RunContext): Promise<Published> {
    const { forge, gated } = this
    const { options } = this.run
    const { key, comment, driftIssue, labels } = options
    const use = useOf(forge.event, options, gated.report)
    if (!pull && driftIssue) {
      const body = driftReport(gated.report, linksFor(forge.event, gated.report))
      await this.attempt(() =>
        keepDriftIssue(forge, { key, use: use.selection + use.step, report: gated.report, body }),
      )
    }
    if (head === undefined || pull?.merged) return {}

    const open = queued ? undefined : pull
    const environments = new Set(this.overview.environments.map(({ name }) => name))
    const writer = { head, run: forge.event.run.id, use, environments }
    if (comment === 'never') {
      if (open && labels) await this.label(open, await this.attempt(() => readThread(forge, open)), writer, {})
      return {}
    }
    if (!open) {
      await this.attempt(() => setSharedStatus(forge, head, gateStatus(key, [this.overview]), use))
      return {}
    }
    const { markdown, commentUrl } = await this.writeTo(open, writer)
    return { markdown, commentUrl }
  }
}
