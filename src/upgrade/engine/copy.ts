// An upgrade bends the code to suit each engine, so it works in a private copy.
import { join } from 'node:path'
import { SELECTED_WORKSPACE, withSandbox } from '../../engine/sandbox.ts'
import type { MockedOutputs } from '../../engine/terragrunt/mocks.ts'
import { PausedUnit } from '../../engine/terragrunt/paused.ts'
import { badInput } from '../../model/failure.ts'
import type { EnvironmentSpec } from '../../model/spec.ts'
import type { Pin } from '../../model/tools.ts'
import { code } from '../../model/text.ts'
import { readTextIfAny } from '../../system/files.ts'
import { remove } from '../../system/scratch.ts'
import { isInCopy, writeInCopy } from '../../engine/overrides.ts'
import { LOCK_FILE } from '../../source/lock-file.ts'
import { readUnitModule } from '../../source/terragrunt/module.ts'
import type { Services } from '../context.ts'
import { CannotCopy } from '../state.ts'
import { restricted } from './arguments.ts'

/** Both settings are absolute paths. */
export type LocalBackend = { path: string; workspace_dir: string }

export const stateFile = (backend: LocalBackend, workspace: string) =>
  workspace === 'default' ? backend.path : join(backend.workspace_dir, workspace, 'terraform.tfstate')

export const localBackendIn = (folder: string): LocalBackend => ({
  path: join(folder, 'terraform.tfstate'),
  workspace_dir: join(folder, 'workspaces'),
})

/** The order is the one in which a plan in this folder selects its workspace. */
export function selectedWorkspace({ settings, path }: EnvironmentSpec): string | undefined {
  const selected = readTextIfAny(join(path, SELECTED_WORKSPACE))?.trim()
  return [settings.workspace, settings.env.TF_WORKSPACE, process.env.TF_WORKSPACE, selected].find(Boolean)
}

export type PrivateCopy = {
  /** This is always a plain root. For a Terragrunt unit it is the one that Terragrunt has prepared. */
  spec: EnvironmentSpec
  workspace?: string
  unit?: {
    /** Terragrunt runs the engine in its cache, and not in the unit's folder. */
    isCached: boolean
    /** The cache was filled from this folder, whose files a diagnostic should name. */
    original?: string
    /** The lock file may come with the unit's `source`. */
    lock?: string
    mocked: MockedOutputs[]
  }
}

/** `engine` is the one for which the code of `spec` is written. `head` is the same environment in the checkout. */
type Original = { spec: EnvironmentSpec; engine: Pin; head: EnvironmentSpec }

/** `init` would offer to migrate a local state into the backend. */
const LOCAL_STATES = ['terraform.tfstate', 'terraform.tfstate.d']

function removeFrom({ path }: EnvironmentSpec, names: readonly string[]) {
  for (const name of names) remove(join(path, name))
}

/** Terragrunt is never asked for an apply, so no hook of one can run. */
async function withUnit<Result>(
  copy: EnvironmentSpec,
  { engine, head }: Original,
  { toolbox, redactor }: Services,
  work: (copy: PrivateCopy) => Promise<Result>,
): Promise<Result> {
  if (process.platform === 'win32') throw new CannotCopy('A Terragrunt unit can be copied only on Linux and macOS.')
  const tools = {
    engine: await toolbox.install(engine.name, engine.version),
    terragrunt: await toolbox.tool('terragrunt', head),
  }
  // Terragrunt writes the lock file back, and a link would lead that to a shared one.
  const locked = readTextIfAny(join(copy.path, LOCK_FILE))
  if (locked !== undefined) writeInCopy(copy.root, join(copy.path, LOCK_FILE), locked)
  const settings = restricted(copy.settings, process.env, 'real')
  const paused = new PausedUnit({ ...copy, settings }, tools, redactor)
  try {
    if ((await paused.session.unit())?.excluded) throw new CannotCopy('The unit excludes itself from every run.')
    const mocked = (await paused.session.terragrunt?.mocked()) ?? []
    const spec = await paused.pause()
    if (!isInCopy(copy.root, spec.path)) throw new CannotCopy('Terragrunt runs the engine outside the repository.')
    const [workspace, lock] = [selectedWorkspace(spec), readTextIfAny(join(spec.path, LOCK_FILE))]
    const original = (await readUnitModule(copy)).folder
    removeFrom(spec, [...LOCAL_STATES, LOCK_FILE, '.terraform'])
    return await work({ spec, workspace, unit: { isCached: spec.path !== copy.path, original, lock, mocked } })
  } finally {
    await paused.resume()
  }
}

/** The copy is removed when `work` ends. */
export function withPrivateCopy<Result>(
  original: Original,
  services: Services,
  work: (copy: PrivateCopy) => Promise<Result>,
): Promise<Result> {
  const { spec, head } = original
  return withSandbox(spec, head.root, (copy) => {
    if (!isInCopy(copy.root, copy.path)) {
      throw badInput(`${code(spec.dir)} is a link that leads out of the repository, so it cannot be copied.`)
    }
    removeFrom(copy, LOCAL_STATES)
    if (spec.runner === 'terragrunt') return withUnit(copy, original, services, work)
    // The lock file may be a link to a shared one.
    removeFrom(copy, [LOCK_FILE])
    return work({ spec: copy, workspace: selectedWorkspace(head) })
  })
}
