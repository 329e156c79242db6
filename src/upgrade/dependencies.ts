// Providers and modules are checked together, since a module's new version can bump a provider.
import { join } from 'node:path'
import { EngineFailure } from '../engine/failure.ts'
import { withSandbox } from '../engine/sandbox.ts'
import { Session } from '../engine/session.ts'
import { readsVariablesEarly } from '../engine/variables.ts'
import { notChecked, type Finding } from '../model/finding.ts'
import { code } from '../model/text.ts'
import type { Plan } from '../plan/plan.ts'
import { readTextIfAny } from '../system/files.ts'
import type { Checked, Comparison, Services } from './context.ts'
import { deployedInPlan, deployedInState, type Deployed } from './deployed.ts'
import { inBump, notCheckedBecause } from './findings.ts'
import { sharedCalls } from './module/calls.ts'
import { checkModules } from './module/check.ts'
import { checkProviders } from './provider/check.ts'
import { readTrees, type ModuleTrees, type ModuleTree } from './module-tree.ts'
import { editsVariables } from './variable-values.ts'

const SUBJECT = 'providers and modules'
const CONFIGURATION = /\.(tf|tofu|hcl)(\.json)?$/
/** A line may pin something if it names a version or a source, or holds a text such as `"~> 3.1"` or `"v2"`. */
const MAY_PIN = /version|source\b(?<!resource)|(\b|_)(ref|tag)\b|"\s*([<>~!=]|v\d|\d+\.\d+(\.\d+)?[-+,"\s])/i

const answers = new WeakMap<readonly string[], boolean>()

/** The texts alone decide, once for all environments, so that most pull requests end here with no parser loaded. */
function mayHoldBump({ base, head, changed }: Comparison): boolean {
  if (head.generatedBy) return true
  const pins = (root: string, path: string) =>
    (readTextIfAny(join(root, path)) ?? '')
      .split('\n')
      .filter((line) => MAY_PIN.test(line))
      .join()
      .replace(/\s/g, '')
  const answer =
    answers.get(changed) ??
    changed.some((path) => CONFIGURATION.test(path) && pins(base.root, path) !== pins(head.root, path))
  answers.set(changed, answer)
  return answer
}

/** Only an engine that reads variables early can take a module's version from one. */
async function isBumpedByVariable(comparison: Comparison): Promise<boolean> {
  if (!readsVariablesEarly(comparison.tools.engine) || !editsVariables(comparison)) return false
  const { base, head } = await readTrees(comparison, {})
  return sharedCalls(base, head, '').some(({ edited }) => edited)
}

/** A bump often stops `init` before the backend is set up. The base's code still gets that far. */
async function pullState(
  { base, head }: Comparison,
  session: Session,
  { toolbox, redactor }: Services,
): Promise<string> {
  try {
    return session.pulledState ?? (await session.pullState())
  } catch {
    return withSandbox(base, head.root, async (copy) => {
      const atBase = new Session(copy, await toolbox.toolchain(base), redactor)
      await atBase.init()
      return atBase.pullState()
    })
  }
}

function unreadableIn(base: ModuleTree, head: ModuleTree): Finding[] {
  const message = (file: string, where: string) =>
    `Provider and module versions were not compared: ${code(file)} cannot be parsed${where}.`
  const [inHead, inBase] = [head.unreadable[0], base.unreadable[0]]
  if (inHead) return [notChecked(SUBJECT, message(inHead.file, ''), inHead)]
  return inBase ? [notChecked(SUBJECT, message(inBase.file, ` at the base commit (line ${inBase.line})`))] : []
}

/** The head has a `plan`, or else the `error` that stopped it. */
type Head = { session: Session; plan?: Plan; error?: unknown }

async function check(comparison: Comparison, { session, plan, error }: Head, services: Services): Promise<Checked> {
  const { engine } = comparison.tools
  const { base, head } = await readTrees(comparison, { installedIn: session.folder })
  const gaps = unreadableIn(base, head)
  if (gaps.length > 0) return { findings: inBump(SUBJECT, gaps), bumps: [] }

  async function readDeployed(): Promise<Deployed> {
    const errors = error instanceof EngineFailure ? error.findings : []
    try {
      if (plan) return deployedInPlan(plan)
      return { ...deployedInState(await pullState(comparison, session, services)), errors }
    } catch (cause) {
      const sentence = 'The state could not be read, so no finding tells what the new versions do to it.'
      gaps.push(notCheckedBecause('state', sentence, cause))
      return { instances: [], errors }
    }
  }

  let deployed: Promise<Deployed> | undefined
  const fetcher = { engine, redactor: services.redactor, spec: comparison.head }
  const sides: ModuleTrees = {
    base,
    head,
    fetcher,
    planned: plan && session,
    deployed: () => (deployed ??= readDeployed()),
  }
  const all = [...(await checkModules(sides)), ...(await checkProviders(sides))]
  const fixes = all.flatMap((checked) => checked.fixes ?? [])
  return {
    findings: [...all.flatMap(({ findings }) => findings), ...gaps],
    bumps: all.flatMap(({ bumps }) => bumps),
    ...(fixes.length > 0 && { fixes }),
  }
}

/** `session` is the head's, after its `init` and plan were tried. Trouble becomes a `not-checked` finding. */
export async function checkDependencies(comparison: Comparison, head: Head, services: Services): Promise<Checked> {
  try {
    const isDue = mayHoldBump(comparison) || (await isBumpedByVariable(comparison))
    return isDue ? await check(comparison, head, services) : { findings: [], bumps: [] }
  } catch (error) {
    return {
      findings: inBump(SUBJECT, [notCheckedBecause(SUBJECT, 'Provider and module versions were not compared.', error)]),
      bumps: [],
    }
  }
}
