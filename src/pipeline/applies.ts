// Plans again and applies, each environment after those that it depends on.
import { learnSecrets } from '../engine/secrets.ts'
import { MOCK_OUTPUTS } from '../engine/terragrunt.ts'
import { stateOf } from '../environments/state.ts'
import { badInput, Failure } from '../model/failure.ts'
import { unplanned, type Environment } from '../model/report.ts'
import type { EnvironmentSpec, Pin, Toolchain } from '../model/settings.ts'
import { code } from '../model/text.ts'
import type { Plan } from '../plan/plan.ts'
import { requestedEngine } from '../tools/request.ts'
import { describe, withError } from './describe.ts'
import { explain } from './explain.ts'
import { logTranscript, planOutcome, type Outcome } from './outcome.ts'
import type { Run } from './run.ts'
import { dependenciesAmong, sideBySide } from './schedule.ts'
import type { Scope } from './scope.ts'
import { Sessions, type Opened } from './sessions.ts'

/** The decisions that need the ledger. A Failure from any of them leaves that environment and its dependants unwritten. */
export type Warden = {
  reviewedEngine(name: string): Pin | undefined
  beforePlan(spec: EnvironmentSpec): Promise<void>
  /** The environment with the gate's answer. If that is a refusal, it has a `failure`. */
  judge(environment: Environment, plan?: Plan): Environment
  beforeApply(): Promise<void>
}

/** The wrong engine would migrate the state. */
export async function assertEngineIsNamed(spec: EnvironmentSpec) {
  if ((await requestedEngine(spec)).guessed) {
    const fix = `Set ${code('engine')}, ${code('tofu-version')} or ${code('terraform-version')}, or commit a version file or lock file.`
    throw badInput(
      `Nothing says which engine ${code(spec.name)} uses, and the wrong one would migrate its state. ${fix}`,
    )
  }
}

async function assertStateLasts(spec: EnvironmentSpec) {
  if (spec.discovered && (await stateOf(spec)).local) {
    const fix = `Give it a backend, or list it in ${code('working-directory')} if you keep that state yourself.`
    throw badInput(`${code(spec.name)} has a local state, which would be lost with the runner. ${fix}`)
  }
}

const isDone = ({ status, internal }: Environment) => internal.failure === undefined && status !== 'skipped'

export async function applyAll(run: Run, scope: Scope, warden: Warden): Promise<Environment[]> {
  const { redactor, toolbox, progress } = run
  const outcomes: Outcome[] = []
  const sessions = new Sessions(run, async (spec): Promise<Toolchain> => {
    await assertEngineIsNamed(spec)
    await assertStateLasts(spec)
    await warden.beforePlan(spec)
    return toolbox.toolchain(spec, warden.reviewedEngine(spec.name))
  })

  async function applyOne(spec: EnvironmentSpec, opened: Opened): Promise<Environment> {
    const outcome = await planOutcome(run, spec, opened, true)
    const { session, planned } = outcome
    outcomes.push(outcome)
    if (!session || !planned) return describe(outcome, redactor)
    const { source } = session
    let environment = describe({ ...outcome, explanation: await explain(planned.plan, { redactor, source }) }, redactor)
    try {
      environment = warden.judge(environment, planned.plan)
      if (!isDone(environment) || environment.status !== 'changes') return environment
      if (planned.warnings.some(({ subject }) => subject === MOCK_OUTPUTS)) {
        throw new Failure(
          'apply-failed',
          'This plan holds mock outputs, which must not be applied. Apply its dependencies first.',
        )
      }
      await warden.beforeApply()
      // An apply makes new secrets, such as a generated password.
      await progress.of(`Applying ${spec.name}`, () => session.apply(planned.file)).finally(() => learnSecrets(session))
      return { ...environment, status: 'applied' }
    } catch (error) {
      return withError(environment, error, redactor)
    }
  }

  await sessions.openEarly(scope.specs)
  const dependencies = dependenciesAmong(scope.all)
  const notGenerated = scope.settled.filter(({ status }) => status === 'error')
  const environments = await sideBySide<Environment>(scope.specs, {
    concurrency: run.options.concurrency,
    after: dependencies,
    work: async (spec, earlier) => {
      const blockers = [...earlier, ...notGenerated.filter(({ name }) => dependencies(spec).includes(name))]
      const waitingOn = blockers.filter((other) => !isDone(other)).map(({ name }) => name)
      if (waitingOn.length) return { ...unplanned(spec.name, 'skipped'), internal: { waitingOn } }
      return sessions.use(spec, (opened) => applyOne(spec, opened))
    },
  })
  for (const outcome of outcomes) logTranscript(run, outcome)
  const settled = scope.settled.map((environment) =>
    environment.status === 'removed' ? warden.judge(environment) : environment,
  )
  return [...environments, ...settled]
}
