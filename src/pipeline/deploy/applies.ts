// Plans again and applies, each environment after those that it depends on.
import { learnSecrets } from '../../engine/secrets.ts'
import type { Planned, Session } from '../../engine/session.ts'
import { MOCK_OUTPUTS } from '../../engine/terragrunt.ts'
import { stateOf } from '../../environments/state-id.ts'
import { violationsOf } from '../../gate/violations.ts'
import { judgeDeploy, type Evidence } from '../../gate/deploy.ts'
import { badInput, Failure } from '../../model/failure.ts'
import type { RequiredApproval } from '../../model/record.ts'
import { waiting, type Environment } from '../../model/report.ts'
import { parsePin, type EnvironmentSpec } from '../../model/settings.ts'
import { code } from '../../model/text.ts'
import type { UpgradeLedger } from '../../model/upgrade.ts'
import type { Plan } from '../../plan/plan.ts'
import { describe, withError } from '../describe.ts'
import { explain } from '../plan/explain.ts'
import { logTranscript, planOutcome, type Outcome } from '../outcome.ts'
import type { Run } from '../run.ts'
import { dependenciesAmong, sideBySide } from '../schedule.ts'
import type { Scope } from '../scope/scope.ts'
import { Sessions, type Opened } from '../sessions.ts'
import { assertEngineIsNamed, assertUpgraded } from './upgrades.ts'

/** What the ledger tells. */
type Deploy = { evidence: Evidence; upgrades: UpgradeLedger; assertNewest: () => Promise<void> }

/** What became of an environment. `error` stopped it after its plan. */
type Attempt = { environment: Environment; outcome?: Outcome; required?: RequiredApproval; error?: unknown }

async function assertStateLasts(spec: EnvironmentSpec) {
  if (!spec.discovered || !(await stateOf(spec)).local) return
  const fix = `Give it a backend, or list it in ${code('working-directory')} if you keep that state yourself.`
  throw badInput(`${code(spec.name)} has a local state, which would be lost with the runner. ${fix}`)
}

async function toolsFor(run: Run, scope: Scope, { evidence, upgrades }: Deploy, spec: EnvironmentSpec) {
  await assertEngineIsNamed(spec)
  await assertStateLasts(spec)
  await assertUpgraded(run, spec, scope, upgrades)
  const reviewed = evidence.reviews.get(spec.name)?.at(-1)?.engine
  return run.toolbox.toolchain(spec, reviewed ? parsePin(`${reviewed.name}@${reviewed.version}`) : undefined)
}

/** A refused environment has a `failure`. */
function gated(run: Run, scope: Scope, evidence: Evidence, planned: Environment, plan?: Plan): Attempt {
  const { options, redactor, log } = run
  const policies = scope.policiesOf(planned.name)
  const needsReview = plan && planned.status === 'changes' && !options.autoApprove
  const fresh = needsReview ? { plan, redactor, volatile: policies.after.volatile ?? [] } : undefined
  const { environment, required, refusal } = judgeDeploy(
    planned,
    violationsOf(planned, policies, options),
    evidence,
    fresh,
  )
  if (refusal && !required) return { environment, error: new Failure(refusal.reason, refusal.message) }
  if (refusal) log.annotate('error', refusal.message)
  return { environment, required }
}

async function write({ progress }: Run, session: Session, { file, warnings }: Planned) {
  if (warnings.some(({ subject }) => subject === MOCK_OUTPUTS)) {
    const message = 'This plan holds mock outputs, which must not be applied. Apply its dependencies first.'
    throw new Failure('apply-failed', message)
  }
  // An apply makes new secrets, such as a generated password.
  await progress.of(`Applying ${session.spec.name}`, () => session.apply(file)).finally(() => learnSecrets(session))
}

async function applyOne(
  run: Run,
  scope: Scope,
  deploy: Deploy,
  spec: EnvironmentSpec,
  opened: Opened,
): Promise<Attempt> {
  const { redactor } = run
  const outcome = await planOutcome(run, spec, opened, true)
  const { session, planned } = outcome
  if (session && planned) outcome.explanation = await explain(planned.plan, { redactor, source: session.source })
  let attempt: Attempt = { outcome, environment: describe(outcome, redactor) }
  if (!session || !planned) return attempt
  try {
    attempt = { outcome, ...gated(run, scope, deploy.evidence, attempt.environment, planned.plan) }
    if (attempt.environment.internal.failure || attempt.environment.status !== 'changes') return attempt
    await deploy.assertNewest()
    await write(run, session, planned)
    return { outcome, environment: { ...attempt.environment, status: 'applied' } }
  } catch (error) {
    return { ...attempt, error }
  }
}

/** One environment can hold an unmarked copy of another's secret, so each is described anew once all are known. */
function concluded({ redactor }: Run, { environment, outcome, error }: Attempt): Environment {
  const { status, approval, internal } = environment
  const anew = outcome ? describe(outcome, redactor) : environment
  const whole = { ...anew, status, approval, internal: { ...internal, ...anew.internal } }
  return error === undefined ? whole : withError(whole, error, redactor)
}

/** `needs` are what the refused environments need approved. */
export async function applyAll(run: Run, scope: Scope, deploy: Deploy) {
  const dependencies = dependenciesAmong(scope.all)
  const sessions = new Sessions(run, (spec) => toolsFor(run, scope, deploy, spec))
  // A dependency may make what `init` needs, such as the bucket for the state.
  await sessions.openEarly(scope.specs.filter((spec) => spec.dependsOn.length === 0))

  async function work(spec: EnvironmentSpec, earlier: Attempt[]): Promise<Attempt> {
    const before = earlier.map(({ environment, error }) => concluded(run, { environment, error }))
    const notGenerated = scope.unplanned.filter(
      ({ name, status }) => status === 'error' && dependencies(spec).includes(name),
    )
    const environment = waiting(spec.name, [...before, ...notGenerated])
    if (!environment) return sessions.use(spec, (opened) => applyOne(run, scope, deploy, spec, opened))
    // It is not applied in any case, but `upgrade` must find it in the ledger.
    await assertUpgraded(run, spec, scope, deploy.upgrades).catch(() => undefined)
    return { environment }
  }

  const attempts = await sideBySide(scope.specs, { concurrency: run.options.concurrency, after: dependencies, work })
  for (const { outcome } of attempts) if (outcome) logTranscript(run, outcome)
  for (const environment of scope.unplanned)
    attempts.push(environment.status === 'removed' ? gated(run, scope, deploy.evidence, environment) : { environment })
  return {
    environments: attempts.map((attempt) => concluded(run, attempt)),
    needs: attempts.flatMap(({ required }) => required ?? []),
  }
}
