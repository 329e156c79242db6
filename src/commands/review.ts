import { isDeepStrictEqual } from 'node:util'
import type { PullApprovals } from '../gate/approval.ts'
import { judge, withRuling } from '../gate/judge.ts'
import { violationsOf, type Violations } from '../gate/violations.ts'
import type { Forge } from '../github/forge.ts'
import { ifPermitted } from '../github/refusal.ts'
import { queueApprovals } from '../ledger/deploys/queue.ts'
import { approvalsOf, readThread, type Thread } from '../ledger/pulls/thread.ts'
import { runContextOf, type RunContext } from '../ledger/run-context.ts'
import type { Finding } from '../model/finding.ts'
import type { RequiredApproval } from '../model/record.ts'
import { assemble, failureOf, type Environment, type Report } from '../model/report.ts'
import { redactFindings, stopped } from '../pipeline/describe.ts'
import type { Run } from '../pipeline/run.ts'
import type { Scope } from '../pipeline/scope/scope.ts'
import type { Result } from '../publish/result.ts'
import { ReviewPublisher, type Gated } from './publish-review.ts'

type PlannedScope = { scope: Scope; environments: Environment[]; findings?: Finding[] }

class Review implements Gated {
  report: Report
  private violations: (readonly [Environment, Violations])[] = []
  needs: RequiredApproval[] = []
  thread?: Thread

  constructor(
    private readonly run: Run,
    private readonly runContext: RunContext,
    private readonly forge?: Forge,
  ) {
    this.report = assemble([], { stage: 'plan', commit: runContext.commit, head: runContext.head, findings: [] })
  }

  readonly stop = (error: unknown) => void (this.report = stopped(this.report, error, this.run.redactor))

  async gate({ scope, environments, findings = [] }: PlannedScope) {
    const { options, redactor, log } = this.run
    const internal = { ...this.report.internal, findings: redactFindings([...findings, ...scope.findings], redactor) }
    this.report = assemble(environments, internal)
    this.violations = environments.map((one) => [one, violationsOf(one, scope.policiesOf(one.name), options)] as const)
    if (this.violations.every(([, { items }]) => items.length === 0)) return
    this.judge((await ifPermitted(log, () => this.approvalsByPull())) ?? [])
  }

  /** The thread is read only after the plans, which can take an hour. */
  private async approvalsByPull(): Promise<PullApprovals[]> {
    const { forge, run } = this
    const { pull, head, queued } = this.runContext
    if (!forge || !pull || !head) return []
    if (queued) return queueApprovals(queued, pull, run.options.key)
    return [await approvalsOf(forge, (this.thread = await readThread(forge, pull)), run.options.key)]
  }

  judge(approvalsByPull: readonly PullApprovals[]): boolean {
    const pullRef = { repository: this.forge?.event.repository ?? '', pull: this.runContext.pull?.number ?? 0 }
    const judged = this.violations.map(([environment, violations]) => ({
      environment,
      ruling: judge(environment.name, violations, pullRef, approvalsByPull),
    }))
    const environments = judged.map(({ environment, ruling }) => withRuling(environment, ruling))
    const approvalsIn = (all: readonly Environment[]) =>
      all.map(({ approval, internal }) => approval ?? internal.deployApproval)
    if (isDeepStrictEqual(approvalsIn(environments), approvalsIn(this.report.environments))) return false
    this.needs = judged.flatMap(({ ruling }) => ruling.required ?? [])
    this.report = assemble(environments, this.report.internal)
    return true
  }
}

export async function review(
  run: Run,
  forge: Forge | undefined,
  planScope: (runContext: RunContext) => Promise<PlannedScope>,
): Promise<Result> {
  const runContext = await runContextOf(run, forge)
  const current = new Review(run, runContext, forge)
  const planned = await planScope(runContext).catch(current.stop)
  if (planned) await current.gate(planned).catch(current.stop)
  const written = forge && (await new ReviewPublisher(run, forge, current).publish(runContext))
  const { report } = current
  return { report, ...written, specs: planned?.scope.specs, failure: failureOf(report, run.options.failOn) }
}
