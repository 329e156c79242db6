// A reader is planned with the outputs that its upstreams will have, so that the review shows what the merge will do.
import type { Session } from '../../engine/session.ts'
import type { EnvironmentSpec } from '../../model/spec.ts'
import { changedOutputs } from '../../plan/upstream/outputs.ts'
import { readConfiguration } from '../../source/configuration.ts'
import { readUnitModule } from '../../source/terragrunt/module.ts'
import { NO_ANALYSIS, planOutcome, type Outcome, type Waiting } from '../outcome.ts'
import { discardPlan } from '../plan-folder.ts'
import { readCode, type ExplainContext } from '../plan/explain.ts'
import type { Run } from '../run.ts'
import type { Scope } from '../scope/scope.ts'
import type { Opened, Sessions } from '../sessions.ts'
import { placeOfLink, presentOutputs } from './doubts.ts'
import { GivenOutputs, moduleFolder } from './given.ts'
import { isUnaffected, outputReads, unplannedUpstreams, type Done } from './reads.ts'
import { jsonWithoutTraces, tidy, tidyFinding, withoutTraces } from './traces.ts'
import { forErrors, forKeys, forTypes, forUpstreams } from './waiting.ts'

type Planner = {
  run: Run
  scope: Scope
  sessions: Sessions
  editedLines: ExplainContext['editedLines']
  /** The analyses read the folder in which the plan was made, so they run before a copy is removed. */
  check: (spec: EnvironmentSpec, outcome: Outcome, context: ExplainContext) => Promise<Outcome>
}

/** Lines are told from the checkout's code. Only the fetched modules are in the folder where the engine ran. */
async function sourceOf(reader: EnvironmentSpec, session: Session): Promise<NonNullable<ExplainContext['source']>> {
  if (session.spec === reader) return session.source
  return { ...session.source, root: reader.root, original: await moduleFolder(reader) }
}

async function whyItWaits(outcome: Outcome, { reader, reads }: GivenOutputs): Promise<Waiting | undefined> {
  if (reads.length === 0 || !outcome.session) return undefined
  if (outcome.kind === 'planned') return forKeys(outcome.planned.plan, reads)
  if (outcome.kind !== 'failed') return undefined
  const { folder, root, engine, original } = await sourceOf(reader, outcome.session)
  const configuration = await readConfiguration(folder, root, engine, original)
  const inputs = reader.runner === 'terragrunt' ? (await readUnitModule(reader)).inputs : new Map()
  return forErrors(outcome.error, reads, { configuration, inputs })
}

async function planOpened(
  { run, scope, editedLines, check }: Planner,
  given: GivenOutputs,
  opened: Opened,
): Promise<Done> {
  const { reader: spec, standIn } = given
  const { session } = opened
  if (session && opened.error === undefined) await given.takeShapes(session)
  const asKept = standIn && ((json: string) => jsonWithoutTraces(json, given.spec.root, spec.root))
  const made = await planOutcome(run, spec, opened, false, asKept)
  const waiting = await whyItWaits(made, given)
  const shown = standIn ? withoutTraces(made) : made
  if (waiting) {
    discardPlan(run, spec.name)
    return { spec, outcome: { ...shown, kind: 'waiting', waiting: { ...waiting, why: tidy(waiting.why) } } }
  }

  const delivery = made.kind === 'planned' ? given.delivery(made.planned.plan) : undefined
  const upstreams = new Map(
    [...(delivery?.received ?? [])].flatMap(([address, { upstream }]) =>
      upstream.traceable ? [[address, upstream.traceable] as const] : [],
    ),
  )
  const source = session && (await sourceOf(spec, session))
  const context = { redactor: run.redactor, spec, source, editedLines, upstreams }
  const checked = await check(spec, shown, context)
  // A rehearsal's plan can take the place of one that failed, and a rehearsal reads the present outputs.
  const missed = delivery?.missed ?? (checked.kind === 'planned' ? given.reads : [])
  const findings = [
    ...missed.map(({ link }) =>
      presentOutputs(spec.name, [link.upstream], 'the planned ones could not be handed to it', placeOfLink(link)),
    ),
    ...(standIn ? checked.analysis.findings.map(tidyFinding) : checked.analysis.findings),
  ]
  const outcome = { ...checked, analysis: { ...checked.analysis, findings } }
  const isRead = scope.specs.some(({ links }) => links.some(({ upstream }) => upstream === spec.name))
  return { spec, outcome, traceable: isRead ? await traceable(outcome, context) : undefined }
}

/** Without the code, the chains of its readers end at their own lines. */
async function traceable(outcome: Outcome, context: ExplainContext): Promise<Done['traceable']> {
  const plan = outcome.kind === 'planned' ? outcome.planned.plan : undefined
  if (!plan || changedOutputs(plan).length === 0) return undefined
  const code = await readCode(plan, context).catch(() => undefined)
  return code && { name: outcome.name, plan, upstreams: context.upstreams, ...code }
}

/** `done` has the environments that it depends on, by name. */
export async function planThrough(
  planner: Planner,
  spec: EnvironmentSpec,
  done: ReadonlyMap<string, Done>,
): Promise<Done> {
  const { run, scope, sessions } = planner
  const unplanned = { name: spec.name, engine: null, analysis: NO_ANALYSIS }
  discardPlan(run, spec.name)
  if (isUnaffected(spec, scope, done)) {
    run.log.info(`No output that ${spec.name} reads changes, so it is not planned.`)
    return { spec, outcome: { ...unplanned, kind: 'unaffected' } }
  }
  const [reads, lacking] = [outputReads(spec, done), unplannedUpstreams(spec, done)]
  const waiting = lacking.length > 0 ? forUpstreams(lacking) : forTypes(reads)
  if (waiting) return { spec, outcome: { ...unplanned, kind: 'waiting', waiting } }

  const given = new GivenOutputs(spec, reads)
  try {
    await given.prepare(run, done.values())
    return await sessions.use(given.spec, (opened) => planOpened(planner, given, opened), given.standIn)
  } catch (error) {
    return { spec, outcome: { ...unplanned, kind: 'failed', error } }
  } finally {
    given.dispose()
  }
}
