// The upgrade checks run when an environment's plan has failed too, which is when they help most.
import { cached } from '../../model/collections.ts'
import type { EnvironmentSpec } from '../../model/spec.ts'
import { isChange } from '../../plan/plan.ts'
import type { Comparison } from '../../upgrade/context.ts'
import { checkDependencies } from '../../upgrade/dependencies.ts'
import { checkEngine } from '../../upgrade/engine/check.ts'
import { manifestFindings } from '../../upgrade/engine/settings.ts'
import { checkTfengine } from '../../upgrade/tfengine/check.ts'
import { weighedByPlan } from '../../upgrade/tfengine/diff.ts'
import type { Analysis, AnyPlanned, Outcome } from '../outcome.ts'
import type { Run } from '../run.ts'
import type { Scope } from '../scope/scope.ts'
import { attribute } from './attribution.ts'
import { withSuggestedFix } from './fix/suggest.ts'

/** A tfengine config is checked once for all its roots, since the check generates it again. */
export function generatorChecks(run: Run, { generated: { base, head } }: Scope) {
  const checks = new Map<string, ReturnType<typeof checkTfengine>>()
  return async (name: string) => {
    if (!run.options.upgradeChecks) return undefined
    for (const [generator, after] of head) {
      const before = base.get(generator)
      if (!before || after.spec.generator !== 'tfengine' || !name.startsWith(`${generator}/`)) continue
      const checked = (await cached(checks, generator, () => checkTfengine(before, after, run))).get(name)
      if (checked) return checked
    }
    return undefined
  }
}

type GeneratorCheck = Awaited<ReturnType<ReturnType<typeof generatorChecks>>>

export class UpgradeChecks {
  constructor(
    private readonly run: Run,
    private readonly scope: Scope,
    private readonly head: EnvironmentSpec,
    private readonly generated: GeneratorCheck,
  ) {}

  #comparison({ session }: Outcome): Comparison | undefined {
    const { run, scope, head } = this
    const base = scope.predecessors.get(head.name) ?? (run.options.upgradeFrom && head)
    if (!run.options.upgradeChecks || !session || !base) return undefined
    return { base, head, tools: session.tools, changed: scope.base?.changed ?? [] }
  }

  /** `rehearsed` is the plan of a state that the pinned engine cannot read until it is upgraded. */
  async toolchain(outcome: Outcome): Promise<Partial<Analysis> & { rehearsed?: AnyPlanned }> {
    const { run, scope, head, generated } = this
    const manifest = scope.base && (await manifestFindings(head, scope.predecessors.get(head.name), scope.base.changed))
    const comparison = this.#comparison(outcome)
    const engine = comparison && (await checkEngine(comparison, run, run.options.upgradeFrom))
    const ofGenerator =
      generated && outcome.kind === 'planned'
        ? weighedByPlan(generated.findings, outcome.planned.plan)
        : generated?.findings
    return {
      findings: [ofGenerator, manifest, engine?.findings].flatMap((findings) => findings ?? []),
      bumps: [generated?.bumps, engine?.bumps].flatMap((bumps) => bumps ?? []),
      // A rehearsal destroys nothing, so its plan cannot stand for a teardown.
      rehearsed: engine?.legacyState && !head.settings.destroy ? engine.planned : undefined,
    }
  }

  async dependencies(outcome: Outcome): Promise<Partial<Analysis>> {
    const [comparison, { session }] = [this.#comparison(outcome), outcome]
    const plan = outcome.kind === 'planned' ? outcome.planned.plan : undefined
    const error = outcome.kind === 'failed' ? outcome.error : undefined
    if (!comparison || !session) return {}
    const checked = await checkDependencies(comparison, { session, plan, error }, this.run)
    const findings = await withSuggestedFix(checked, { spec: this.head, session, plan }, this.run)
    return { findings, bumps: checked.bumps }
  }

  async attribution(outcome: Outcome): Promise<Partial<Analysis>> {
    const [comparison, { bumps }] = [this.#comparison(outcome), outcome.analysis]
    if (!comparison || outcome.kind !== 'planned' || bumps.length === 0) return {}
    const { plan } = outcome.planned
    if (!plan.resources.some(isChange)) return {}
    const input = { plan, bumps: [...bumps], bumped: this.generated?.bumped, from: this.run.options.upgradeFrom }
    const { origins, findings } = await attribute(comparison, input, this.run)
    return { findings, annotations: new Map([...origins].map(([identity, origin]) => [identity, { origin }])) }
  }
}
