// Joins the ledger and the gate for `apply`.
import { compare } from '../gate/compare.ts'
import { demandOf } from '../gate/demands.ts'
import { judgeDeploy, objectionsTo } from '../gate/judge.ts'
import type { Merges } from '../ledger/deployment.ts'
import type { Ledger } from '../ledger/deploys.ts'
import { UpgradeLedger } from '../ledger/upgrades.ts'
import { Failure } from '../model/failure.ts'
import type { Need } from '../model/record.ts'
import type { Environment } from '../model/report.ts'
import { parsePin, printPin, type EnvironmentSpec } from '../model/settings.ts'
import { code } from '../model/text.ts'
import type { Warden } from '../pipeline/applies.ts'
import { withError } from '../pipeline/describe.ts'
import type { Run } from '../pipeline/run.ts'
import type { Scope } from '../pipeline/scope.ts'
import { pendingUpgrade } from '../pipeline/walks.ts'
import type { Plan } from '../plan/plan.ts'
import { upgradeSettings } from '../upgrade/engine/settings.ts'
import type { Hub } from './result.ts'

export type Deploy = { ledger: Ledger; branch: string; start?: string; merges: Merges }

export class DeployWarden implements Warden {
  /** What the refused environments need approved. */
  readonly needs: Need[] = []

  constructor(
    readonly run: Run,
    readonly hub: Hub,
    readonly deploy: Deploy,
    readonly scope: Scope,
  ) {}

  reviewedEngine(name: string) {
    const engine = this.deploy.merges.reviews.get(name)?.at(-1)?.engine
    return engine ? parsePin(`${engine.name}@${engine.version}`) : undefined
  }

  async beforePlan(spec: EnvironmentSpec) {
    if ((await upgradeSettings(spec)).path.length === 0) return
    const { ledger, start } = this.deploy
    const upgrades = new UpgradeLedger(ledger.history, this.run.options.key, ledger.commit)
    const recorded = await upgrades.latest(spec.name)
    const pending = await pendingUpgrade(this.run, spec, this.scope.predecessors.get(spec.name), recorded)
    if (!pending) return
    const base = recorded && !recorded.done ? recorded.base : start
    await upgrades.write(spec.name, { ...pending, done: false, base }, this.hub.event.run.url)
    const move = `${code(spec.name)} moves from ${code(printPin(pending.from))} to ${code(printPin(pending.to))}, and its state is not upgraded yet.`
    throw new Failure(
      'upgrade-pending',
      `${move} Run the workflow with ${code('command: upgrade')} on this branch, then run the deploy again.`,
    )
  }

  judge(environment: Environment, plan?: Plan): Environment {
    const { options, redactor, log } = this.run
    const { threads, ballots, reviews: all, missing } = this.deploy.merges
    const { name } = environment
    const terms = this.scope.termsOf(name)
    const demand = demandOf(environment, terms, { maxDestroy: options.maxDestroy, protect: options.protect })
    const reviews = all.get(name)?.map(({ review }) => review) ?? []
    const needsReview = plan && environment.status === 'changes' && !options.autoApprove
    const comparison = needsReview
      ? { reviews, missing, ...compare(plan, reviews, { redactor, volatile: terms.after.volatile ?? [] }) }
      : undefined
    const pull = threads.at(-1)?.pull.number
    const { environment: judged, need } = judgeDeploy(
      environment,
      demand,
      comparison,
      { repository: this.hub.event.repository, pull: pull ?? 0 },
      ballots,
    )
    const { failure, objections } = judged.internal
    if (!need || !failure) return judged

    const why = objectionsTo(name, objections)
    if (pull === undefined) {
      const way =
        failure === 'blocked'
          ? 'Merge any pull request, and approve the digest that its deploy gives.'
          : `Make the change in a pull request, or set ${code('auto-approve')}.`
      return withError({ ...judged, approval: null }, new Failure(failure, `${why} ${way}`), redactor)
    }
    this.needs.push(need)
    log.annotate(
      'error',
      `${why} To go on, an approver comments ${code(`/plangate approve ${need.digest}`)} on pull request ${pull}; then re-run this job.`,
    )
    return judged
  }

  beforeApply = () => this.deploy.ledger.assertNewest(this.deploy.branch)
}
