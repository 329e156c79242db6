// `init` writes a workflow that fits, so it needs the repository's environments, their tools and their clouds.
import { takeInventory } from '../environments/discovery/inventory.ts'
import { stateOf } from '../environments/state-id.ts'
import { badInput, Failure } from '../model/failure.ts'
import { companionOf, isGenerator, type Spec } from '../model/spec.ts'
import type { ToolName } from '../model/tools.ts'
import { CLOUDS, PLACEHOLDER_ACTION, type Setup, type SetupEntry, type ToolPin } from '../model/setup.ts'
import { code } from '../model/text.ts'
import { cloudsOf } from '../source/clouds.ts'
import { FileTree } from '../source/file-tree.ts'
import { defaultBranch } from '../system/git.ts'
import { chooseEngine, requestedVersion } from '../tools/request.ts'
import type { Run } from './run.ts'
import { findScope } from './scope/scope.ts'

/** A version that floats is chosen as a plan would choose it, so that review and deploy run the same one. */
async function pinOf({ toolbox }: Run, spec: Spec, name: ToolName): Promise<ToolPin> {
  const { selector, file } = await requestedVersion(name, spec)
  if ('exact' in selector) return { name, version: selector.exact, inFile: file !== undefined }
  try {
    return { name, version: (await toolbox.tool(name, spec)).version, inFile: false }
  } catch (error) {
    if (!(error instanceof Failure)) throw error
    throw badInput(`No version of ${name} could be chosen, so pass ${code(`--${name}-version`)}. ${error.message}`)
  }
}

async function entryOf(run: Run, spec: Spec): Promise<SetupEntry> {
  const { name: engine, guessed } = await chooseEngine(spec)
  if (guessed) {
    const flags = `${code('--tofu-version VERSION')} or ${code('--terraform-version VERSION')}`
    throw badInput(
      `Nothing tells which engine runs ${code(spec.name)}. Pass ${flags}, with the one that you use today.`,
    )
  }
  const companion = companionOf(spec)
  const pins: ToolPin[] = []
  for (const name of companion ? [engine, companion] : [engine]) pins.push(await pinOf(run, spec, name))
  const tfengineConfig = isGenerator(spec) && spec.generator === 'tfengine' ? spec.config : undefined
  return { name: spec.name, dir: spec.dir, tfengineConfig, engine, pins }
}

export async function findSetup(run: Run): Promise<Setup> {
  const { root, options, log } = run
  const tree = new FileTree(root)
  const entries: SetupEntry[] = []
  for (const spec of (await takeInventory(tree, options, { ...log, info: () => undefined })).selected)
    entries.push(await entryOf(run, spec))

  const { specs, unplanned } = await findScope(run)
  const failure = unplanned.flatMap(({ findings }) => findings).find(({ kind }) => kind === 'plan-error')
  if (failure) throw badInput(failure.message, failure)
  const generated = await new FileTree(root).parsed()
  const found = await Promise.all(
    specs.map(async (spec) => {
      const { backend } = await stateOf(spec, generated)
      return {
        ...spec,
        hasLocalState: backend === 'local' && spec.discovered,
        clouds: await cloudsOf(spec, generated, backend),
      }
    }),
  )
  return {
    entries,
    given: options,
    environments: found,
    clouds: CLOUDS.filter((cloud) => found.some(({ clouds }) => clouds.includes(cloud))),
    branch: await defaultBranch(root),
    action: options.action ?? PLACEHOLDER_ACTION,
  }
}
