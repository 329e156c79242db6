// The upgrade checks of one environment, in the order in which they build on each other.
import { cached } from '../../model/collections.ts'
import type { EnvironmentSpec } from '../../model/settings.ts'
import { isChange } from '../../plan/plan.ts'
import type { Checked, Comparison } from '../../upgrade/context.ts'
import { checkDependencies } from '../../upgrade/dependencies.ts'
import { checkEngine } from '../../upgrade/engine/check.ts'
import { manifestFindings } from '../../upgrade/engine/settings.ts'
import { checkTfengine } from '../../upgrade/tfengine/check.ts'
import { attribute } from './attribution.ts'
import type { Outcome } from '../outcome.ts'
import type { Run } from '../run.ts'
import type { Scope } from '../scope/scope.ts'

export class UpgradeChecks {
  readonly #tfengine = new Map<string, ReturnType<typeof checkTfengine>>()

  constructor(
    readonly run: Run,
    readonly scope: Scope,
  ) {}

  /** What a tfengine bump does to the generated root of this name. */
  async ofGenerated(name: string) {
    if (!this.run.options.upgradeChecks) return undefined
    const { base, head } = this.scope.generated
    for (const [parent, after] of head) {
      const before = base.get(parent)
      if (!before || !name.startsWith(`${parent}/`)) continue
      const checked = (await cached(this.#tfengine, parent, () => checkTfengine(before, after, this.run))).get(name)
      if (checked) return checked
    }
    return undefined
  }

  /** Adds their results to the outcome. They run when the plan has failed too, which is when they help most. */
  async add(head: EnvironmentSpec, outcome: Outcome) {
    const { run, scope } = this
    const take = ({ findings, bumps }: Checked) => {
      outcome.findings.push(...findings)
      outcome.bumps.push(...bumps)
    }
    const generated = await this.ofGenerated(head.name)
    if (generated) take(generated)

    const { session } = outcome
    const { upgradeChecks, upgradeFrom } = run.options
    const [predecessor, changed = []] = [scope.predecessors.get(head.name), scope.base?.changed]
    if (scope.base) outcome.findings.push(...(await manifestFindings(head, predecessor, changed)))
    const base = predecessor ?? (upgradeFrom && head)
    if (!upgradeChecks || !session || !base) return
    const comparison: Comparison = { base, head, tools: session.tools, changed }

    const engine = await checkEngine(comparison, run, upgradeFrom)
    take(engine)
    const fromRehearsal = !outcome.planned && engine.legacyState && engine.planned !== undefined
    if (fromRehearsal) outcome.planned = engine.planned
    const plan = outcome.planned?.plan
    take(await checkDependencies(comparison, { session, plan }, run))

    if (!plan?.resources.some(isChange) || outcome.bumps.length === 0) return
    const input = { plan, bumps: outcome.bumps, bumped: generated?.bumped, from: upgradeFrom }
    const { origins, findings } = await attribute(comparison, input, run)
    outcome.origins = origins
    outcome.findings.push(...findings)
  }
}
