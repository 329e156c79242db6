// A review plans every environment in scope, and explains and checks each plan.
import { cached } from '../../model/collections.ts'
import { notChecked, planWarning } from '../../model/finding.ts'
import type { Environment } from '../../model/report.ts'
import type { EnvironmentSpec } from '../../model/spec.ts'
import { code } from '../../model/text.ts'
import { editedLines } from '../../system/git.ts'
import { describe, redactFindings } from '../describe.ts'
import { analyse, withAnalysis } from './analyses.ts'
import { logTranscript, type Outcome } from '../outcome.ts'
import type { Run } from '../run.ts'
import { dependenciesAmong, sideBySide } from '../schedule.ts'
import type { Scope } from '../scope/scope.ts'
import { Sessions } from '../sessions.ts'
import { lostState } from '../states/lost.ts'
import { outputDoubts } from '../through/doubts.ts'
import { planThrough } from '../through/reader.ts'
import { byName, orderedLinks, type Done } from '../through/reads.ts'
import type { ExplainContext } from './explain.ts'
import { generatorChecks, UpgradeChecks } from './upgrades.ts'
import { learnFromAll, redactedAgain } from '../secrets.ts'

const GUESSED = `Nothing names an engine, so tofu is a guess, which ${code('apply')} refuses. Set ${code('engine')} or a version.`

const NOT_KEPT = notChecked('plan-folder', `This plan is a rehearsal's, so it is missing from ${code('plan-folder')}.`)

/** Each file's edited lines cost a call of git, so they are kept. Without a base nothing tells them. */
export function editsSince({ root }: Run, base: Scope['base']) {
  const files = new Map<string, ReturnType<typeof editedLines>>()
  return base && ((file: string) => cached(files, file, () => editedLines(root, base.commit, file)))
}

export async function planAll(run: Run, scope: Scope): Promise<Environment[]> {
  const { redactor, toolbox, options } = run
  const guessed = new Set<string>()
  const sessions = new Sessions(run, async (spec) => {
    const tools = await toolbox.toolchain(spec)
    if (tools.guessed) guessed.add(spec.name)
    return tools
  })
  const checkGenerated = generatorChecks(run, scope)

  async function check(spec: EnvironmentSpec, made: Outcome, context: ExplainContext): Promise<Outcome> {
    if (made.kind === 'excluded') return made
    const upgrades = new UpgradeChecks(run, scope, spec, await checkGenerated(spec.name))
    const { rehearsed, ...toolchain } = await upgrades.toolchain(made)
    const outcome: Outcome =
      made.kind === 'failed' && rehearsed ? { ...made, kind: 'planned', planned: rehearsed } : made
    const guess = { findings: guessed.has(spec.name) ? [planWarning('engine', GUESSED)] : [] }
    const unkept = { findings: outcome !== made && options.planFolder !== undefined ? [NOT_KEPT] : [] }
    const lost = { findings: await lostState(scope, made) }
    return analyse([guess, unkept, lost, toolchain].reduce<Outcome>(withAnalysis, outcome), {
      ...context,
      upgrades,
      session: made.kind === 'planned' ? made.session : undefined,
    })
  }

  const inRun = new Set(scope.specs.map(({ name }) => name))
  const upstreamsOf = (spec: EnvironmentSpec) =>
    orderedLinks(spec).flatMap(({ upstream }) => (inRun.has(upstream) ? upstream : []))
  // A reader may be planned in a copy, or not at all.
  await sessions.openEarly(scope.specs, (spec) => upstreamsOf(spec).length === 0)
  const dependencies = dependenciesAmong(scope.all)
  const planner = { run, scope, sessions, check, editedLines: editsSince(run, scope.base) }
  const done = await sideBySide<Done>(scope.specs, {
    concurrency: options.concurrency,
    // Terragrunt runs the engine in a dependency's folder to read its outputs.
    after: (spec) => (spec.runner === 'terragrunt' ? dependencies(spec) : upstreamsOf(spec)),
    work: (spec, earlier) => planThrough(planner, spec, byName(earlier)),
  })
  const all = byName(done)
  const outcomes = done.map(({ spec, outcome }) => withAnalysis(outcome, { findings: outputDoubts(spec, scope, all) }))

  // One environment can hold an unmarked copy of another's secret, so nothing is shown until all are planned.
  if (outcomes.some(({ kind }) => kind === 'failed') || scope.unplanned.some(({ status }) => status === 'error')) {
    await learnFromAll(scope.all, redactor)
  }
  for (const outcome of outcomes) logTranscript(run, outcome)
  const unplanned = scope.unplanned.map(async (environment) => {
    const checked = environment.status === 'removed' ? await checkGenerated(environment.name) : undefined
    return checked
      ? { ...environment, findings: redactFindings(checked.findings, redactor), internal: { bumps: checked.bumps } }
      : redactedAgain(environment, redactor)
  })
  return [...outcomes.map((outcome) => describe(outcome, redactor)), ...(await Promise.all(unplanned))]
}
