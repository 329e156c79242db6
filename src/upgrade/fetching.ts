// The engine fetches modules and providers in scratch folders, so private sources and mirrors work as for the user.
import { writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { Session } from '../engine/session.ts'
import { shellLine, shellWords, valuesOfFlag, withoutFlags } from '../model/arguments.ts'
import { cached } from '../model/collections.ts'
import { unlistedSpec, type EnvironmentSpec } from '../model/spec.ts'
import type { EngineName, Tool } from '../model/tools.ts'
import type { Redactor } from '../plan/secrets/redactor.ts'
import { remove, scratchFolder } from '../system/scratch.ts'

/** `spec` is the environment whose `env` and `-plugin-dir` apply. */
export type Fetcher = { engine: Tool<EngineName>; redactor: Redactor; spec?: EnvironmentSpec }

/** A scratch folder has neither a backend nor a lock file. */
const NEEDS_ROOT = ['lockfile', 'backend-config']

function scratchSpec(folder: string, like: EnvironmentSpec | undefined): EnvironmentSpec {
  const env = { ...like?.settings.env }
  const given = env.TF_CLI_ARGS_init ?? process.env.TF_CLI_ARGS_init
  if (given) env.TF_CLI_ARGS_init = shellLine(withoutFlags(shellWords(given), NEEDS_ROOT))
  const initArgs = valuesOfFlag(like?.settings.initArgs ?? [], 'plugin-dir').map(
    (folder) => `-plugin-dir=${resolve(like?.path ?? '', folder)}`,
  )
  return unlistedSpec(
    { name: 'scratch', root: folder, dir: '.', path: folder },
    { initArgs, env, workspace: 'default' },
  )
}

/** The root module of `work` holds `document` alone, in JSON syntax. */
export async function inScratch<Result>(
  { engine, redactor, spec }: Fetcher,
  document: object,
  work: (session: Session) => Promise<Result>,
): Promise<Result> {
  const folder = scratchFolder('fetch')
  try {
    writeFileSync(join(folder, 'main.tf.json'), JSON.stringify(document))
    return await work(new Session(scratchSpec(folder, spec), { engine }, redactor))
  } finally {
    remove(folder)
  }
}

/** A run fetches each thing once. Where that fails, an environment with another engine or `env` gets its own try. */
export function fetchedOnce<Result>() {
  const runs = new WeakMap<Redactor, Map<string, Promise<Result>>>()
  return (key: string, { engine, redactor, spec }: Fetcher, fetch: () => Promise<Result>): Promise<Result> => {
    const run = runs.get(redactor) ?? new Map<string, Promise<Result>>()
    runs.set(redactor, run)
    const own = () => cached(run, JSON.stringify([key, engine.path, spec?.settings.env]), fetch)
    return cached(run, key, own).catch(own)
  }
}

/** `diff` runs once for each pair of fetched things, however many environments ask. */
export function oncePerPair<Side extends object, Result>(diff: (old: Side, now: Side) => Result) {
  const results = new WeakMap<Side, Map<Side, Result>>()
  return (old: Side, now: Side): Result => {
    const known = results.get(old) ?? new Map<Side, Result>()
    results.set(old, known)
    return cached(known, now, () => diff(old, now))
  }
}
