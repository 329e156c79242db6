// The second half of `plan` and `report`: gate, then publish.
import type { PullApprovals } from '../gate/approval.ts'
import { violationsOf } from '../gate/violations.ts'
import { judge, withRuling } from '../gate/judge.ts'
import type { Forge } from '../github/forge.ts'
import { ifPermitted } from '../github/refusal.ts'
import { runContextOf, type RunContext } from '../ledger/run-context.ts'
import { queueApprovals } from '../ledger/deploys/queue.ts'
import { isOutdated, reviewRecord } from '../ledger/pulls/records.ts'
import { approvalsOf, readThread, type Thread } from '../ledger/pulls/thread.ts'
import type { Finding } from '../model/finding.ts'
import type { RequiredApproval } from '../model/record.ts'
import { assemble, failureOf, type Environment, type Report } from '../model/report.ts'
import { redactFindings } from '../pipeline/describe.ts'
import { stopped } from '../pipeline/report/reports.ts'
import type { Run } from '../pipeline/run.ts'
import type { Scope } from '../pipeline/scope/scope.ts'
import { hasNews, linksFor, plainComment, writeComment } from '../publish/comment.ts'
import { keepDriftIssue } from '../publish/drift-issue.ts'
import { keepLabel } from '../publish/labels.ts'
import type { Result } from '../publish/result.ts'
import { setGateStatus } from '../publish/status.ts'
import { renderComment } from '../render/markdown/comment.ts'
import { overviewOf } from '../render/view/overview.ts'

type PlannedScope = { scope: Scope; environments: Environment[]; findings?: Finding[] }

class Review {
  report: Report
  private needs: RequiredApproval[] = []
  private thread?: Thread

  constructor(
    private readonly run: Run,
    private readonly runContext: RunContext,
  ) {
    this.report = assemble([], { stage: 'plan', commit: runContext.commit, head: runContext.head, findings: [] })
  }

  readonly stop = (error: unknown) => void (this.report = stopped(this.report, error, this.run.redactor))

  async gate({ scope, environments, findings = [] }: PlannedScope, forge?: Forge) {
    const { options, redactor, log } = this.run
    const internal = { ...this.report.internal, findings: redactFindings([...findings, ...scope.findings], redactor) }
    this.report = assemble(environments, internal)
    const violationsByEnvironment = environments.map(
      (one) => [one, violationsOf(one, scope.policiesOf(one.name), options)] as const,
    )
    if (violationsByEnvironment.every(([, { items }]) => items.length === 0)) return

    const approvalsByPull = forge && (await ifPermitted(log, () => this.approvalsByPull(forge)))
    const pullRef = { repository: forge?.event.repository ?? '', pull: this.runContext.pull?.number ?? 0 }
    const judged = violationsByEnvironment.map(([environment, violations]) => ({
      environment,
      ruling: judge(environment.name, violations, pullRef, approvalsByPull ?? []),
    }))
    this.needs = judged.flatMap(({ ruling }) => ruling.required ?? [])
    this.report = assemble(
      judged.map(({ environment, ruling }) => withRuling(environment, ruling)),
      internal,
    )
  }

  /** The thread is read only after the plans, which can take an hour. */
  private async approvalsByPull(forge: Forge): Promise<PullApprovals[]> {
    const { pull, head, queued } = this.runContext
    if (!pull || !head) return []
    if (queued) return queueApprovals(forge, pull, head, this.run.options)
    return [await approvalsOf(forge, (this.thread = await readThread(forge, pull)), this.run.options.key)]
  }

  /** `outdated` tells what is newer: another run of this commit, or another commit. */
  private async comment(forge: Forge, thread: Thread, head: string) {
    const { report, needs } = this
    const { key, comment: when } = this.run.options
    const own = thread.own.get(key)
    if (!own && when === 'on-change' && !hasNews(report)) return {}
    if (await isOutdated(forge, thread, key, head, when === 'on-change')) {
      this.run.log.info('There is a newer run, so this one leaves the comment alone.')
      return { commentUrl: own?.comment.url, outdated: own?.record?.head === head ? 'run' : 'commit' }
    }
    const links = linksFor(forge.event, report)
    const parts = await reviewRecord(
      forge,
      thread,
      { key, needs, overview: overviewOf(report, links.run) },
      head,
      report,
    )
    const body = renderComment(report, { ...parts, links })
    const commentUrl = await writeComment(forge, thread.pull.number, body, own)
    return { commentUrl, markdown: body.slice(parts.header.length).trimStart() }
  }

  /** Each part is tried, and one that fails turns the status red: a review that is not stored cannot be applied. */
  async publish(forge: Forge): Promise<Pick<Result, 'markdown' | 'commentUrl'>> {
    const { key, comment, labels, driftIssue } = this.run.options
    const { pull, head, queued } = this.runContext
    const attempt = <Value>(request: () => Promise<Value>) => ifPermitted(this.run.log, request).catch(this.stop)
    if (!pull && driftIssue) {
      const body = plainComment(this.report, linksFor(forge.event, this.report))
      await attempt(() => keepDriftIssue(forge, { key, report: this.report, body }))
    }
    if (head === undefined || pull?.merged) return {}

    const open = queued ? undefined : pull
    const writes = comment !== 'never'
    const write =
      open && writes && (async () => this.comment(forge, this.thread ?? (await readThread(forge, open)), head))
    const { outdated, ...written } = (write ? await attempt(write) : undefined) ?? {}
    if (open && labels && !outdated) await attempt(() => keepLabel(forge, open.number, this.report))
    if (writes && outdated !== 'run')
      await attempt(() => setGateStatus(forge, head, key, overviewOf(this.report, forge.event.run.url)))
    return written
  }
}

export async function review(
  run: Run,
  forge: Forge | undefined,
  planScope: (runContext: RunContext) => Promise<PlannedScope>,
): Promise<Result> {
  const runContext = await runContextOf(run, forge)
  const current = new Review(run, runContext)
  const planned = await planScope(runContext).catch(current.stop)
  if (planned) await current.gate(planned, forge).catch(current.stop)
  const written = forge && (await current.publish(forge))
  const { report } = current
  return { report, ...written, specs: planned?.scope.specs, failure: failureOf(report, run.options.failOn) }
}
