// Causes only tell why a plan destroys what it does, so trouble here never changes the counts or the verdict.
import pLimit from 'p-limit'
import { readConfiguration } from '../../source/configuration.ts'
import { sourceSecrets } from '../../engine/secrets/trace.ts'
import type { Session } from '../../engine/session.ts'
import { atLeast } from '../../engine/versions.ts'
import { findCauses, isDestroy, type Explanation, type Grounds } from '../../explain/causes.ts'
import { movedFindings } from '../../explain/moved.ts'
import { explainTeardown } from '../../explain/teardown.ts'
import { isForcedByUnknown } from '../../explain/trace/plain.ts'
import { completed, definitionsInPlan } from '../../explain/plan-definitions.ts'
import { findRenames, type Rename } from '../../explain/renames.ts'
import type { Definitions } from '../../explain/instance-tree.ts'
import type { Upstreams } from '../../explain/trace/tracer.ts'
import type { Configuration } from '../../hcl/module.ts'
import { messageOf } from '../../model/failure.ts'
import { notChecked, type Finding } from '../../model/finding.ts'
import type { EnvironmentSpec } from '../../model/spec.ts'
import type { EngineName } from '../../model/tools.ts'
import { code, number } from '../../model/text.ts'
import { hasMark } from '../../plan/marks.ts'
import type { Plan } from '../../plan/plan.ts'
import type { Redactor } from '../../plan/secrets/redactor.ts'
import { NO_ANALYSIS, type Analysis } from '../outcome.ts'
import { readAssignments } from './assignments.ts'
import { proveRenames } from './moved-trial.ts'

export type ExplainContext = {
  redactor: Redactor
  /** `original` is the repository's folder, where `folder` is Terragrunt's copy of it. */
  source?: { folder: string; root: string; engine: EngineName; original?: string }
  /** The session must be initialised, since it makes the trial plan for renames. */
  session?: Session
  /** The spec is the checkout's, whose files give the variables their values. */
  spec?: EnvironmentSpec
  editedLines?: (file: string) => Promise<ReadonlySet<number> | undefined>
  upstreams?: Upstreams
}

/** Without the code a trace tells little, so a plan file of more changes gets only the reasons that it states. */
const MAX_TRACED_WITHOUT_CODE = 2500

const SUBJECT = 'causes'

function unreadableFiles(configuration: Configuration): Finding[] {
  const findings = [...configuration].flatMap(([key, { unreadable, inRepository }]) =>
    unreadable.map(({ file, line }) => {
      const name = inRepository ? code(file) : `A file of ${key ? `the module ${code(key)}` : 'the root module'}`
      const message = `${name} could not be parsed, so causes that lead through it are incomplete.`
      return [
        file,
        notChecked(inRepository ? file : key || SUBJECT, message, inRepository ? { file, line } : {}),
      ] as const
    }),
  )
  return [...new Map(findings).values()]
}

export async function readCode(plan: Plan, context: ExplainContext, findings: Finding[] = []) {
  const { source, redactor, session, spec = session?.spec, editedLines } = context
  if (!source) return undefined
  const configuration = await readConfiguration(source.folder, source.root, source.engine, source.original)
  redactor.add(sourceSecrets(configuration))
  findings.push(...unreadableFiles(configuration))
  const assignments = await readAssignments(source.root, source.original ?? source.folder, spec, editedLines)
  return { definitions: completed(configuration, plan.configuration), assignments }
}

function withoutCode(plan: Plan, findings: Finding[]): Definitions | undefined {
  const changes = plan.resources.filter(({ action }) => action !== 'no-op' && action !== 'create')
  if (changes.length <= MAX_TRACED_WITHOUT_CODE) return definitionsInPlan(plan.configuration)
  if (plan.configuration !== undefined && changes.some(isForcedByUnknown)) {
    const limit = number(MAX_TRACED_WITHOUT_CODE)
    findings.push(
      notChecked(SUBJECT, `Without its code, a plan of more than ${limit} changes is not traced to its causes.`),
    )
  }
  return undefined
}

async function renamesIn(plan: Plan, { session }: ExplainContext, findings: Finding[]): Promise<Rename[]> {
  const version = session?.tools.engine.version ?? plan.engine?.version
  const hasMovedBlocks = version === undefined || atLeast({ version }, '1.1.0')
  const candidates = hasMovedBlocks ? findRenames(plan) : []
  const { renames, findings: failures } = session
    ? await proveRenames(candidates, session)
    : { renames: candidates, findings: [] }
  findings.push(...movedFindings(renames), ...failures)
  return renames
}

/** The trace shows which files matter, so it is repeated once their edits are known. Each file costs a call of git. */
async function withEdits(plan: Plan, grounds: Grounds, { editedLines }: ExplainContext): Promise<Explanation> {
  const known = new Map<string, ReadonlySet<number> | undefined>()
  for (;;) {
    const missing = new Set<string>()
    const edits = (file: string) => {
      if (!known.has(file)) missing.add(file)
      return known.get(file)
    }
    const explanation = findCauses(plan, { ...grounds, edits })
    if (!editedLines || missing.size === 0) return explanation
    await pLimit(4).map(missing, async (file) => known.set(file, await editedLines(file)))
  }
}

/** It never throws: each step that fails gives a `not-checked` finding, and the next best answer takes its place. */
export async function explain(plan: Plan, context: ExplainContext): Promise<Analysis> {
  if (context.spec?.settings.destroy) return { ...NO_ANALYSIS, ...explainTeardown(plan) }
  const findings: Finding[] = []
  async function attempt<Result>(what: string, step: () => Result | Promise<Result>): Promise<Result | undefined> {
    try {
      return await step()
    } catch (error) {
      findings.push(notChecked(SUBJECT, `${what}: ${messageOf(error)}`))
      return undefined
    }
  }

  const destroys = plan.resources.some(isDestroy)
  if (!destroys && !plan.resources.some(({ action, afterUnknown }) => action === 'update' && hasMark(afterUnknown))) {
    return NO_ANALYSIS
  }
  const renames =
    (destroys && (await attempt('Renames could not be looked for', () => renamesIn(plan, context, findings)))) || []
  const grounds = {
    renames,
    upstreams: context.upstreams,
    redact: (text: string) => context.redactor.text(text),
    edits: () => undefined,
  }
  const fromCode = async () => {
    const read = destroys ? await readCode(plan, context, findings) : undefined
    return read && withEdits(plan, { ...grounds, ...read }, context)
  }
  const fromPlan = () => findCauses(plan, { ...grounds, definitions: withoutCode(plan, findings) })
  const explanation =
    (await attempt('The causes could not be traced through the code', fromCode)) ??
    (await attempt('The causes could not be traced through the plan', fromPlan)) ??
    findCauses(plan, grounds)
  const { changes: annotations, causes } = explanation
  return { findings: [...findings, ...explanation.findings], bumps: [], annotations, causes }
}
