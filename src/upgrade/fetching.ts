// The engine fetches modules and providers in scratch folders, so private sources and mirrors work as for the user.
import { writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { EngineFailure } from '../engine/failure.ts'
import { Session } from '../engine/session.ts'
import { cached } from '../model/collections.ts'
import { Failure, messageOf } from '../model/failure.ts'
import { notChecked, type Finding } from '../model/finding.ts'
import type { EngineName, EnvironmentSpec, Tool } from '../model/settings.ts'
import type { Redactor } from '../plan/redactor.ts'
import { remove, scratchFolder } from '../system/scratch.ts'
import { withoutCredentials } from './module/source.ts'

/** `spec` is the environment whose `env` and `-plugin-dir` apply. */
export type Fetcher = { engine: Tool<EngineName>; redactor: Redactor; spec?: EnvironmentSpec }

/** A scratch folder has neither a backend nor a lock file. */
const NEEDS_ROOT = /(^|\s)-(lockfile|backend-config)[= ]("[^"]*"|'[^']*'|\S)+/g

function scratchSpec(folder: string, like: EnvironmentSpec | undefined): EnvironmentSpec {
  const env = { ...like?.settings.env }
  const given = env.TF_CLI_ARGS_init ?? process.env.TF_CLI_ARGS_init
  if (given) env.TF_CLI_ARGS_init = given.replace(NEEDS_ROOT, '')
  const initArgs = (like?.settings.initArgs ?? []).flatMap((argument, at, all) => {
    const plugins = all[at - 1] === '-plugin-dir' ? argument : /^-plugin-dir=(.+)/.exec(argument)?.[1]
    return plugins ? [`-plugin-dir=${resolve(like?.path ?? '', plugins)}`] : []
  })
  const none = { tools: [], varFiles: [], variables: [], backendConfig: [], targets: [], replace: [], planArgs: [] }
  return {
    ...{ name: 'scratch', kind: 'root', root: folder, dir: '.', path: folder, discovered: false, sharesFolder: false },
    ...{ policy: {}, upgrade: {}, dependsOn: [], watch: [] },
    settings: { ...none, initArgs, env, workspace: 'default', lockTimeout: '0s' },
  }
}

/** Runs `work` in a root module that holds `document` alone, in JSON syntax. */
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

/** Fetches each thing once per run. Where that fails, an environment with another engine or `env` gets its own try. */
export function fetchedOnce<Result>() {
  const runs = new WeakMap<Redactor, { first: Map<string, Promise<Result>>; own: Map<string, Promise<Result>> }>()
  return (key: string, { engine, redactor, spec }: Fetcher, fetch: () => Promise<Result>): Promise<Result> => {
    const run = runs.get(redactor) ?? {
      first: new Map<string, Promise<Result>>(),
      own: new Map<string, Promise<Result>>(),
    }
    runs.set(redactor, run)
    const own = () => cached(run.own, JSON.stringify([key, engine.path, spec?.settings.env]), fetch)
    return cached(run.first, key, own).catch(own)
  }
}

const detailOf = (error: unknown) => (error instanceof EngineFailure ? error.findings[0].internal?.detail : undefined)

/** `sentence` says what could not be done; the error gives the reason. */
export function notCheckedBecause(subject: string, sentence: string, error: unknown): Finding {
  const finding = notChecked(subject, `${sentence} ${withoutCredentials(messageOf(error)).replace(/\.?$/, '.')}`)
  const detail = detailOf(error)
  return detail ? { ...finding, internal: { detail: withoutCredentials(detail) } } : finding
}

/** For the CLI's checks: what the engine printed, with nothing left to redact. */
export function fetchFailure(what: string, error: unknown, redactor: Redactor): unknown {
  if (!(error instanceof EngineFailure) || error.reason === 'cancelled') return error
  const reason = [error.message, detailOf(error)].filter(Boolean).join('\n')
  return new Failure('install-failed', redactor.text(withoutCredentials(`${what} could not be fetched: ${reason}`)))
}
