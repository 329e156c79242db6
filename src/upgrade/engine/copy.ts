// A private copy of an environment's code, which an upgrade may bend to suit each engine.
import { readdirSync, realpathSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as z from 'zod/mini'
import { readConfiguration } from '../../engine/configuration.ts'
import { EngineFailure } from '../../engine/failure.ts'
import { sandbox } from '../../engine/sandbox.ts'
import type { Session } from '../../engine/session.ts'
import { badInput } from '../../model/failure.ts'
import type { EnvironmentSpec } from '../../model/settings.ts'
import { code } from '../../model/text.ts'
import { isFolder, isInside, readTextIfAny } from '../../system/files.ts'
import { remove } from '../../system/scratch.ts'

export const LOCK_FILE = '.terraform.lock.hcl'

/** The settings of a local backend, as absolute paths. */
export type LocalBackend = { path: string; workspace_dir: string }

export const stateFile = (backend: LocalBackend, workspace: string) =>
  workspace === 'default' ? backend.path : join(backend.workspace_dir, workspace, 'terraform.tfstate')

/** The caller removes its `root`. */
export async function privateCopy(spec: EnvironmentSpec, checkout?: string): Promise<EnvironmentSpec> {
  const copy = await sandbox(spec, checkout)
  if (!isInside(realpathSync(copy.root), realpathSync(copy.path))) {
    remove(copy.root)
    throw badInput(`${code(spec.dir)} is a link that leads out of the repository, so it cannot be copied.`)
  }
  // `init` would offer to migrate a local state into the backend. The lock file may be a link to a shared one.
  for (const name of ['terraform.tfstate', 'terraform.tfstate.d', LOCK_FILE]) remove(join(copy.path, name))
  return copy
}

/** Sets `settings` in a module's `terraform` block. Overrides apply in name order, so ours extends the last name. */
export function override(folder: string, purpose: string, settings: string): string {
  const others = readdirSync(folder).filter((name) => /^[^.#]/.test(name) && !name.includes('.plangate-'))
  const last = others.sort((a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b))).at(-1) ?? 'z'
  const file = join(folder, `${last}.plangate-${purpose}_override.tf`)
  remove(file)
  writeFileSync(file, `terraform {\n${settings}\n}\n`)
  return file
}

/** Lifts `required_version` in the modules that are there by now, and adds the new files to `lifted`. */
async function liftVersions({ spec, tools }: Session, lifted: Set<string>) {
  const modules = (await readConfiguration(spec.path, spec.root, tools.engine.name)).values()
  const root = realpathSync(spec.root)
  for (const { path } of modules) {
    if (isFolder(path) && isInside(root, realpathSync(path)))
      lifted.add(override(path, 'version', 'required_version = ">= 0.0.0"'))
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
