// The second half of `plan` and `report`: gate, then publish.
import type { Ballot } from '../gate/approval.ts'
import { demandOf } from '../gate/violations.ts'
import { judge } from '../gate/judge.ts'
import type { Forge } from '../github/forge.ts'
import { ifPermitted } from '../github/refusal.ts'
import { occasionOf, type Occasion } from '../ledger/run-context.ts'
import { queueBallots } from '../ledger/deploys/queue.ts'
import { isOutdated, reviewRecord } from '../ledger/pulls/records.ts'
import { ballotOf, readThread, type Thread } from '../ledger/pulls/thread.ts'
import type { Finding } from '../model/finding.ts'
import type { Need } from '../model/record.ts'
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

type Draft = { scope: Scope; environments: Environment[]; findings?: Finding[] }

class Review {
  report: Report
  private needs: Need[] = []
  private thread?: Thread

  constructor(
    private readonly run: Run,
    private readonly occasion: Occasion,
  ) {
    this.report = assemble([], { stage: 'plan', commit: occasion.commit, head: occasion.head, findings: [] })
  }

  readonly stop = (error: unknown) => void (this.report = stopped(this.report, error, this.run.redactor))

  async gate({ scope, environments, findings = [] }: Draft, forge?: Forge) {
    const { options, redactor, log } = this.run
    const internal = { ...this.report.internal, findings: redactFindings([...findings, ...scope.findings], redactor) }
    this.report = assemble(environments, internal)
    const demands = environments.map((one) => [one, demandOf(one, scope.termsOf(one.name), options)] as const)
    if (demands.every(([, { items }]) => items.length === 0)) return

    const ballots = forge && (await ifPermitted(log, () => this.ballots(forge)))
    const venue = { repository: forge?.event.repository ?? '', pull: this.occasion.pull?.number ?? 0 }
    const judged = demands.map(([environment, demand]) => judge(environment, demand, venue, ballots ?? []))
    this.needs = judged.flatMap(({ need }) => need ?? [])
    this.report = assemble(
      judged.map(({ environment }) => environment),
      internal,
    )
  }

  /** The thread is read only after the plans, which can take an hour. */
  private async ballots(forge: Forge): Promise<Ballot[]> {
    const { pull, head, queued } = this.occasion
    if (!pull || !head) return []
    if (queued) return queueBallots(forge, pull, head, this.run.options)
    return [await ballotOf(forge, (this.thread = await readThread(forge, pull)), this.run.options.key)]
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
    const { pull, head, queued } = this.occasion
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
  draft: (occasion: Occasion) => Promise<Draft>,
): Promise<Result> {
  const occasion = await occasionOf(run, forge)
  const current = new Review(run, occasion)
  const drafted = await draft(occasion).catch(current.stop)
  if (drafted) await current.gate(drafted, forge).catch(current.stop)
  const written = forge && (await current.publish(forge))
  const { report } = current
  return { report, ...written, specs: drafted?.scope.specs, failure: failureOf(report, run.options.failOn) }
}
