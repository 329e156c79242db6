// The second half of `plan` and `report`: gate, then publish.
import type { Ballot } from '../gate/approval.ts'
import { demandOf } from '../gate/demands.ts'
import { judgeReview } from '../gate/judge.ts'
import { ledgerContext } from '../ledger/deploys.ts'
import { queueBallots } from '../ledger/queue.ts'
import { ballotOf, readThread, type Thread } from '../ledger/thread.ts'
import type { Finding } from '../model/finding.ts'
import type { Need } from '../model/record.ts'
import { assemble, type Environment } from '../model/report.ts'
import { redactFindings } from '../pipeline/describe.ts'
import type { Run } from '../pipeline/run.ts'
import type { Scope } from '../pipeline/scope.ts'
import { ifPermitted } from '../publish/permitted.ts'
import { occasionOf, type Occasion } from './occasion.ts'
import { publishReview } from './publish-review.ts'
import { failureOf, stopped, type Hub, type Result } from './result.ts'

export type Draft = { scope: Scope; environments: Environment[]; findings?: Finding[] }

export async function review(
  run: Run,
  hub: Hub | undefined,
  draft: (occasion: Occasion) => Promise<Draft>,
): Promise<Result> {
  const { options, redactor, log } = run
  const occasion = await occasionOf(run, hub)
  const { pull, queued, commit, head } = occasion
  let thread: Promise<Thread> | undefined
  // Read only after the plans, which can take an hour, and then only once.
  const currentThread = hub && pull && (() => (thread ??= readThread(hub.forge, pull)))

  async function ballots(): Promise<Ballot[] | undefined> {
    if (!currentThread) return []
    if (queued) return queueBallots(hub.forge, hub.event, pull, { key: options.key, context: ledgerContext(options) })
    return [await ballotOf(hub.forge, hub.event.repository, await currentThread(), options.key)]
  }

  let report = assemble([], { stage: 'plan', commit, head, findings: [] })
  let needs: Need[] = []
  let specs: Result['specs']
  try {
    const { scope, environments, findings = [] } = await draft(occasion)
    specs = scope.specs
    report = assemble(environments, {
      ...report.internal,
      findings: redactFindings([...findings, ...scope.findings], redactor),
    })
    const inputs = { maxDestroy: options.maxDestroy, protect: options.protect }
    const demands = environments.map((environment) => ({
      environment,
      demand: demandOf(environment, scope.termsOf(environment.name), inputs),
    }))
    const cast = demands.some(({ demand }) => demand.items.length > 0) ? await ifPermitted(log, ballots) : []
    const venue = { repository: hub?.event.repository ?? '', pull: pull?.number ?? 0 }
    const judged = demands.map(({ environment, demand }) => judgeReview(environment, demand, venue, cast ?? []))
    needs = judged.flatMap(({ need }) => need ?? [])
    report = assemble(
      judged.map(({ environment }) => environment),
      report.internal,
    )
  } catch (error) {
    report = stopped(report, error, redactor)
  }

  const published = hub ? await publishReview(run, hub, occasion, { report, needs, currentThread }) : { report }
  return { ...published, specs, failure: failureOf(published.report, options.failOn) }
}
