// A private copy of an environment's code, which an upgrade may bend to suit each engine.
import { join } from 'node:path'
import * as z from 'zod/mini'
import { readConfiguration } from '../../source/configuration.ts'
import { EngineFailure } from '../../engine/failure.ts'
import { sandbox } from '../../engine/sandbox.ts'
import type { Session } from '../../engine/session.ts'
import { badInput } from '../../model/failure.ts'
import type { EnvironmentSpec } from '../../model/settings.ts'
import { code } from '../../model/text.ts'
import { readTextIfAny } from '../../system/files.ts'
import { remove } from '../../system/scratch.ts'
import { ANY_ENGINE, block, isInCopy, writeOverride } from '../../engine/overrides.ts'
import { LOCK_FILE } from '../../source/lock-file.ts'

/** The settings of a local backend, as absolute paths. */
export type LocalBackend = { path: string; workspace_dir: string }

export const stateFile = (backend: LocalBackend, workspace: string) =>
  workspace === 'default' ? backend.path : join(backend.workspace_dir, workspace, 'terraform.tfstate')

/** The caller removes its `root`. */
export async function privateCopy(spec: EnvironmentSpec, checkout?: string): Promise<EnvironmentSpec> {
  const copy = await sandbox(spec, checkout)
  if (!isInCopy(copy.root, copy.path)) {
    remove(copy.root)
    throw badInput(`${code(spec.dir)} is a link that leads out of the repository, so it cannot be copied.`)
  }
  // `init` would offer to migrate a local state into the backend. The lock file may be a link to a shared one.
  for (const name of ['terraform.tfstate', 'terraform.tfstate.d', LOCK_FILE]) remove(join(copy.path, name))
  return copy
}

/** Lifts `required_version` in the modules that are there by now, and adds the new files to `lifted`. */
async function liftVersions({ spec, tools }: Session, lifted: Set<string>) {
  const modules = (await readConfiguration(spec.path, spec.root, tools.engine.name)).values()
  for (const { path } of modules) {
    if (isInCopy(spec.root, path)) lifted.add(writeOverride(spec.root, path, 'version', block('terraform', ANY_ENGINE)))
  }
}

/** An `init` whose failure is given back: an engine often configures the backend before it fails on a provider. */
export async function tryInit(session: Session, args: string[] = []): Promise<EngineFailure | undefined> {
  try {
    await session.init(args)
    return undefined
  } catch (error) {
    if (error instanceof EngineFailure && error.reason !== 'cancelled') return error
    throw error
  }
}

/** As `tryInit`, whatever engine the modules ask for. A fetched module can be lifted only once an init has fetched it. */
export async function tryInitLifted(session: Session, lifted: Set<string>, args: string[] = []) {
  await liftVersions(session, lifted)
  for (;;) {
    const [failure, before] = [await tryInit(session, args), lifted.size]
    if (!failure) return undefined
    await liftVersions(session, lifted)
    if (lifted.size === before) return failure
  }
}

const text = z.catch(z.optional(z.string()), undefined)
const configuredSchema = z.object({
  backend: z.optional(z.object({ type: z.string(), config: z.object({ path: text, workspace_dir: text }) })),
})

/** The backend that `init` really configured, whatever the files say. */
export function configuredBackend(folder: string) {
  const saved = readTextIfAny(join(folder, '.terraform/terraform.tfstate'))
  return configuredSchema.parse(JSON.parse(saved ?? '{}')).backend
}
