// Each environment is planned after those that it depends on are applied, so that it reads their real outputs.
import { refuseMocks } from '../../engine/terragrunt/mocks.ts'
import { violationsOf } from '../../gate/violations.ts'
import { judgeDeploy, type Evidence } from '../../gate/deploy.ts'
import { withRuling, type Ruling } from '../../gate/judge.ts'
import { cached } from '../../model/collections.ts'
import { Failure } from '../../model/failure.ts'
import { skippedAfter, type Environment } from '../../model/report.ts'
import type { EnvironmentSpec } from '../../model/spec.ts'
import { parsePin } from '../../model/tools.ts'
import type { RefusedState, RefusedStates } from '../../model/refused-state.ts'
import type { UpgradeLedger } from '../../model/upgrade.ts'
import type { Plan } from '../../plan/plan.ts'
import { describe, withError } from '../describe.ts'
import { analyse, withAnalysis } from '../plan/analyses.ts'
import { logTranscript, NO_ANALYSIS, planOutcome, type Outcome } from '../outcome.ts'
import type { Run } from '../run.ts'
import { sideBySide } from '../schedule.ts'
import type { Scope } from '../scope/scope.ts'
import { learnFromAll, redactedAgain } from '../secrets.ts'
import { Sessions, type Opened } from '../sessions.ts'
import { lostState } from '../states/lost.ts'
import { byName, isUnaffected } from '../through/reads.ts'
import { backUpForEngine } from './engine-backup.ts'
import { assertEngineIsNamed, assertUpgraded } from './engine-checks.ts'
import { assertStateLasts } from './local-state.ts'
import { deployOrder } from './order.ts'
import { printOutputs } from './outputs.ts'
import { noteIfRefused, unpushedState } from './refused-states.ts'
import { outputsBefore, write } from './write.ts'

type Deploy = {
  evidence: Evidence
  upgrades: UpgradeLedger
  refusedStates: RefusedStates
  assertNewest: () => Promise<void>
  /** The states are as the last complete apply left them: it is on record, and no other commit was tried since. */
  isRecorded: boolean
  backupFolder: string
}

/** An attempt's `error` stopped it after its plan. Its `outputs` are its state's, raw. */
type Attempt = Readonly<{
  subject: Outcome | Environment
  ruling?: Ruling
  applied?: boolean
  error?: unknown
  outputs?: unknown
}>

async function toolsFor(run: Run, scope: Scope, { evidence, upgrades }: Deploy, spec: EnvironmentSpec) {
  await assertEngineIsNamed(spec)
  await assertUpgraded(run, spec, scope, upgrades)
  const reviewed = evidence.reviews.get(spec.name)?.at(-1)?.engine
  return run.toolbox.toolchain(spec, reviewed ? parsePin(`${reviewed.name}@${reviewed.version}`) : undefined)
}

function gated(
  run: Run,
  scope: Scope,
  evidence: Evidence,
  planned: Environment,
  made?: { plan: Plan; unpushed?: RefusedState },
): Omit<Attempt, 'subject'> {
  const { options, redactor, log } = run
  const policies = scope.policiesOf(planned.name)
  const fresh = made && { ...made, redactor, volatile: policies.after.volatile ?? [], autoApprove: options.autoApprove }
  const { refusal, ...ruling } = judgeDeploy(planned, violationsOf(planned, policies, options), evidence, fresh)
  if (refusal && !ruling.required) return { ruling, error: new Failure(refusal.reason, refusal.message) }
  if (refusal) log.annotate('error', refusal.message)
  return { ruling }
}

async function applyOne(
  run: Run,
  scope: Scope,
  deploy: Deploy,
  spec: EnvironmentSpec,
  opened: Opened,
): Promise<Attempt> {
  const { redactor } = run
  const { session } = opened
  const made = await planOutcome(run, spec, opened, true)
  const findings = await lostState(scope, made, deploy.evidence.reviews.get(spec.name))
  const outcome = await analyse(withAnalysis(made, { findings }), { redactor, spec, source: session?.source })
  let attempt: Attempt = { subject: outcome }
  if (outcome.kind === 'excluded')
    return { ...attempt, ...gated(run, scope, deploy.evidence, describe(outcome, redactor)) }
  if (!session || outcome.kind !== 'planned') return attempt
  try {
    await assertStateLasts(session)
    const planned = describe(outcome, redactor)
    if (planned.status === 'error') return attempt
    // No approval could let such a plan through, so none is asked for.
    if (planned.status === 'changes') refuseMocks(outcome.planned.mocked)
    const unpushed = await unpushedState(session, deploy.refusedStates)
    attempt = { ...attempt, ...gated(run, scope, deploy.evidence, planned, { plan: outcome.planned.plan, unpushed }) }
    if (attempt.ruling?.internal.failure || attempt.error !== undefined) return attempt
    const writes = planned.status === 'changes'
    const history = { base: scope.predecessors.get(spec.name), isRecorded: deploy.isRecorded }
    await backUpForEngine(run, session, history, { folder: deploy.backupFolder, writes })
    if (!writes) return { ...attempt, outputs: await outputsBefore(session, outcome.planned) }
    await deploy.assertNewest()
    const { outputs, ...found } = await write(run, session, outcome.planned, deploy.backupFolder)
    return { ...attempt, subject: withAnalysis(outcome, found), applied: true, outputs }
  } catch (error) {
    await noteIfRefused(run, session, deploy.refusedStates, error)
    return { ...attempt, error }
  }
}

/** One environment can hold an unmarked copy of another's secret, so its outcome is described when all are known. */
function concluded({ redactor }: Run, { subject, ruling, applied, error }: Attempt): Environment {
  const described = 'kind' in subject ? describe(subject, redactor) : subject
  const environment = withRuling({ ...described, status: applied ? 'applied' : described.status }, ruling)
  return error === undefined ? environment : withError(environment, error, redactor)
}

/** `needs` are what the refused environments need approved. */
export async function applyAll(run: Run, scope: Scope, deploy: Deploy) {
  const { specs: ordered, after } = await deployOrder(scope)
  const sessions = new Sessions(run, (spec) => toolsFor(run, scope, deploy, spec))
  // A dependency may make what `init` needs, such as the bucket for the state.
  await sessions.openEarly(scope.specs, (spec) => spec.dependsOn.length === 0)

  const conclusions = new Map<Attempt, Environment>()
  const conclusionOf = (attempt: Attempt) => cached(conclusions, attempt, () => concluded(run, attempt))

  const specs = new Map(scope.specs.map((spec) => [spec.name, spec]))
  /** A reader that was reviewed is planned in any case, since someone may have applied its upstream by hand. */
  function isLeftAlone(reader: EnvironmentSpec, earlier: readonly Attempt[]): boolean {
    const done = earlier.flatMap(({ subject }) => {
      const spec = specs.get(subject.name)
      return spec && 'kind' in subject ? { spec, outcome: subject } : []
    })
    return !deploy.evidence.reviews.has(reader.name) && isUnaffected(reader, scope, byName(done))
  }

  async function work(spec: EnvironmentSpec, earlier: Attempt[]): Promise<Attempt> {
    const before = earlier.map(conclusionOf)
    const notGenerated = scope.unplanned.filter(({ name, status }) => status === 'error' && after(spec).includes(name))
    const environment = skippedAfter(spec.name, [...before, ...notGenerated])
    if (!environment && isLeftAlone(spec, earlier))
      return { subject: { name: spec.name, engine: null, analysis: NO_ANALYSIS, kind: 'unaffected' } }
    if (!environment) return sessions.use(spec, (opened) => applyOne(run, scope, deploy, spec, opened))
    // It is not applied in any case, but `upgrade` must find it in the ledger.
    await assertUpgraded(run, spec, scope, deploy.upgrades).catch(() => undefined)
    return { subject: environment }
  }

  const attempts = await sideBySide(ordered, { concurrency: run.options.concurrency, after, work })
  if ([...attempts.map(conclusionOf), ...scope.unplanned].some(({ status }) => status === 'error')) {
    await learnFromAll(scope.all, run.redactor)
  }
  for (const { subject } of attempts) if ('kind' in subject) logTranscript(run, subject)
  for (const environment of scope.unplanned)
    attempts.push({
      subject: redactedAgain(environment, run.redactor),
      ...(environment.status === 'removed' && gated(run, scope, deploy.evidence, environment)),
    })
  const stored = attempts.flatMap(({ subject, outputs }) =>
    outputs === undefined ? [] : { environment: subject.name, stored: outputs },
  )
  return {
    outputs: printOutputs(stored, run.redactor, run.log),
    environments: attempts.map((attempt) => concluded(run, attempt)),
    needs: attempts.flatMap(({ ruling }) => ruling?.required ?? []),
  }
}
