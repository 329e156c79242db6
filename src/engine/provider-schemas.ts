// A large provider takes seconds to tell its schema, so a run asks each version once, whoever needs it.
import { join } from 'node:path'
import { loadParser } from '../hcl/parser.ts'
import { cached, unique } from '../model/collections.ts'
import { child, entriesOf } from '../plan/marks.ts'
import type { Redactor } from '../plan/secrets/redactor.ts'
import { LOCK_FILE, lockedVersions } from '../source/lock-file.ts'
import { providerSource } from '../source/provider-address.ts'
import { readTextIfAny } from '../system/files.ts'
import type { Session } from './session.ts'

type ProviderRelease = { schema?: unknown; protocol?: number }

type Releases = Map<string, Promise<ProviderRelease | undefined>>

export const SCHEMA_COMMAND = ['providers', 'schema', '-json']
export const MAX_SCHEMA_BYTES = 256 * 2 ** 20
const DEBUG_LOG = { TF_LOG: 'debug', TF_LOG_PATH: undefined, TF_LOG_CORE: undefined, TF_LOG_PROVIDER: undefined }

const runs = new WeakMap<Redactor, Releases>()

/** The keys come from `releaseKey`. A reading that failed resolves to nothing, and the next reader tries again. */
export function releasesReadIn(run: Redactor): Releases {
  const releases = runs.get(run) ?? (new Map() as Releases)
  runs.set(run, releases)
  return releases
}

export const releaseKey = (source: string, version: string) => `${providerSource(source)} ${version}`

/** The debug log names the protocol that the engine agreed on, or the one that it was offered and lacks. */
function protocolIn(log: string): number | undefined {
  const named = log.matchAll(/using plugin: version=(\d+)|Plugin[\s│]+version:[\s│]+(\d+)/g)
  const [only, other] = unique([...named].map(([, agreed, offered]) => Number(agreed ?? offered)))
  return other === undefined ? only : undefined
}

/** `schemas` is by source, and is absent where the command failed. `protocol` is the one that all providers share. */
export async function askForSchemas(session: Session): Promise<{ schemas?: Map<string, unknown>; protocol?: number }> {
  const { code, stdout, stderr } = await session.run(SCHEMA_COMMAND, { env: DEBUG_LOG, limit: MAX_SCHEMA_BYTES })
  return { schemas: code === 0 ? schemasIn(stdout) : undefined, protocol: protocolIn(stderr) }
}

export function schemasIn(json: string): Map<string, unknown> {
  const schemas = entriesOf(child(JSON.parse(json), 'provider_schemas'))
  return new Map(schemas.map(([address, schema]) => [providerSource(address), schema]))
}

/** The keys are sources. There is no result where the engine cannot tell, as after a failed `init`. */
export async function installedSchemas(session: Session): Promise<Map<string, unknown> | undefined> {
  const lockFile = (await loadParser())({ path: LOCK_FILE, text: readTextIfAny(join(session.folder, LOCK_FILE)) ?? '' })
  const locked = [...lockedVersions(lockFile, session.tools.engine.name)]
  let asked: ReturnType<typeof askForSchemas> | undefined
  const ask = () => (asked ??= askForSchemas(session))
  async function read(source: string): Promise<ProviderRelease | undefined> {
    const { schemas, protocol } = await ask()
    return schemas?.has(source) ? { schema: schemas.get(source), protocol } : undefined
  }

  const releases = releasesReadIn(session.redactor)
  const found = await Promise.all(
    locked.map(async ([source, { version }]) => {
      const release = await cached(releases, releaseKey(source, version), () => read(source).catch(() => undefined))
      return [source, release?.schema] as const
    }),
  )
  return found.length > 0 && found.every(([, schema]) => schema) ? new Map(found) : (await ask()).schemas
}
