// The content of a plan file tells whether it is JSON, text or binary, since its name can be anything.
import { dirname, resolve } from 'node:path'
import { EngineFailure, warningsIn } from '../../engine/failure.ts'
import { learnRemoteStates } from '../../engine/secrets/remote-states.ts'
import { Session } from '../../engine/session.ts'
import { inRepository, startFolder } from '../../environments/discovery/given.ts'
import { groupBy } from '../../model/collections.ts'
import { badInput, Failure } from '../../model/failure.ts'
import type { Environment } from '../../model/report.ts'
import { isEnvironment, unlistedSpec, type EnvironmentSpec } from '../../model/spec.ts'
import { code, list } from '../../model/text.ts'
import { MAX_PLAN_BYTES } from '../../plan/json/read.ts'
import { checkSavedPlan, readPlans } from '../../plan/read.ts'
import { decodeText, isFile, isInside, isPipe, readBytes, readSources, relativeTo } from '../../system/files.ts'
import { describe } from '../describe.ts'
import { analyse, withAnalysis } from '../plan/analyses.ts'
import { filesMatching } from '../../system/globs.ts'
import { NO_ANALYSIS, type Outcome } from '../outcome.ts'
import { editsSince } from '../plan/plans.ts'
import type { Run } from '../run.ts'
import { learnAround } from '../secrets.ts'
import type { Scope } from '../scope/scope.ts'
import { lostState } from '../states/lost.ts'

/** `given` is the path as the user wrote it. */
type PlanFile = { name: string; given: string; path: string }

export async function findPlanFiles({ options, root }: Run): Promise<PlanFile[]> {
  const cwd = startFolder(root, options)
  const files: PlanFile[] = []
  for (const item of options.planFiles) {
    const [, name, pattern = item] = (!isFile(resolve(cwd, item)) && /^([^=]+)=(.+)$/s.exec(item)) || []
    const matches = await filesMatching(pattern, cwd)
    if (matches.length === 0)
      throw badInput(`${code('plan-file')} ${code(pattern)} matches no file. Did the step that plans fail?`)
    const nameOf = (given: string) =>
      name === undefined ? given.replace(/^\.\//, '') : matches.length > 1 ? `${name}/${given}` : name
    files.push(...matches.map((given) => ({ name: nameOf(given), given, path: resolve(cwd, given) })))
  }
  for (const [name, same] of groupBy(files, ({ name }) => name)) {
    if (same.length > 1)
      throw badInput(
        `${code('plan-file')} gives the name ${code(name)} to ${list(same.map(({ given }) => code(given)))}. Give each its own.`,
      )
  }
  return files
}

/** A binary plan is a zip, terraform 0.11's own format, or OpenTofu's encrypted one. */
function isBinary(bytes: Buffer): boolean {
  const text = bytes.toString('latin1', 0, 64)
  return ['PK\x03\x04', 'tfplan', '{"meta":{"key_provider.'].some((magic) => text.startsWith(magic))
}

/** A binary plan can be read only in the initialised folder that it was made in. */
function subjectOf({ root, options }: Run, file: PlanFile, known?: EnvironmentSpec): EnvironmentSpec {
  if (known) return known
  const candidates = [
    dirname(file.path),
    ...options.workingDirectory.map((dir) => inRepository(root, dir, options)),
    file.name,
    options.within ?? '.',
  ].map((dir) => resolve(root, dir))
  const path = candidates.find((folder) => readSources(folder, root).length > 0)
  if (!path)
    throw badInput(
      `It is a binary plan, and no configuration lies beside it. Name its folder in ${code('working-directory')}, or give the output of ${code('show -json')}.`,
    )
  const dir = isInside(root, path) ? relativeTo(root, path) : '.'
  return unlistedSpec({ name: file.name, root, dir, path }, options.settings)
}

async function readBinary(run: Run, file: PlanFile, known?: EnvironmentSpec): Promise<Outcome> {
  if (isPipe(file.path)) {
    throw badInput(`It is a binary plan, which no engine reads from a pipe. Give its file, or ${code('show -json')}.`)
  }
  const spec = subjectOf(run, file, known)
  const session = new Session(spec, await run.toolbox.toolchain(spec), run.redactor)
  const env = { TF_DATA_DIR: process.env.TF_DATA_DIR }
  const plan = await session.show(file.path, { env })
  await checkSavedPlan(plan, async () => (await session.must(['show', '-no-color', file.path], { env })).stdout)
  await learnRemoteStates(session, plan.priorState)
  const { name, version } = session.tools.engine
  return {
    name: file.name,
    engine: { name, version },
    session,
    kind: 'planned',
    planned: { plan },
    analysis: NO_ANALYSIS,
  }
}

/** A binary plan has no text. The file is read once for both questions, since it may be a pipe. */
function textOf({ path }: PlanFile): string | undefined {
  const bytes = readBytes(path, MAX_PLAN_BYTES)
  return isBinary(bytes) ? undefined : decodeText(bytes, path)
}

async function readFile(run: Run, file: PlanFile, known?: EnvironmentSpec): Promise<Outcome[]> {
  const content = textOf(file)
  if (content === undefined) return [await readBinary(run, file, known)]
  const folders = { root: run.root, sources: known ? [known.path] : [] }
  return readPlans(content).map(({ label, plan, text }, _, { length }) => {
    const warnings = warningsIn([text ?? ''], folders)
    run.redactor.learnPlan(plan)
    const { name, version } = plan.engine ?? {}
    const engine = name && version ? { name, version } : null
    return {
      name: label && length > 1 ? `${file.name}/${label}` : file.name,
      engine,
      kind: 'planned',
      planned: { plan, text, warnings },
      analysis: NO_ANALYSIS,
    }
  })
}

/** A failure names the file, and keeps what an engine said of it. */
function unusable({ given }: PlanFile, cause: unknown): unknown {
  if (!(cause instanceof Failure)) return cause
  const message = `${code(given)} cannot be used: ${cause.message}`
  if (!(cause instanceof EngineFailure)) return new Failure(cause.reason, message)
  return new EngineFailure(cause.reason, [{ ...cause.findings[0], message }], cause.output)
}

export async function readPlanFiles(run: Run, files: readonly PlanFile[], scope: Scope): Promise<Environment[]> {
  const { redactor, root } = run
  const specs = new Map(scope.all.filter(isEnvironment).map((spec) => [spec.name, spec]))
  const editedLines = editsSince(run, scope.base)
  const outcomes: Outcome[] = []
  for (const file of files) {
    try {
      const known = specs.get(file.name)
      const read = await readFile(run, file, known)
      for (const one of read) {
        if (known && one.kind === 'planned') await learnAround(one.planned.plan, known, scope.all, redactor)
      }
      outcomes.push(...read)
    } catch (cause) {
      outcomes.push({
        name: file.name,
        engine: null,
        kind: 'failed',
        error: unusable(file, cause),
        analysis: NO_ANALYSIS,
      })
    }
  }
  const analysed: Outcome[] = []
  for (const outcome of outcomes) {
    const { name, session } = outcome
    const folder = session?.folder ?? specs.get(name)?.path
    const engine = outcome.engine?.name === 'terraform' ? 'terraform' : 'tofu'
    const isJson = outcome.kind === 'planned' && outcome.planned.plan.source === 'json'
    const source = folder && isJson ? ({ folder, root, engine } as const) : undefined
    const { volatile } = scope.policiesOf(name).after
    const findings = await lostState(scope, outcome)
    analysed.push(
      await analyse(withAnalysis({ ...outcome, volatile }, { findings }), { redactor, source, editedLines }),
    )
  }
  return analysed.map((outcome) => describe(outcome, redactor))
}
