import {
  askForSchemas,
  installedSchemas,
  MAX_SCHEMA_BYTES,
  releaseKey,
  releasesReadIn,
  SCHEMA_COMMAND,
  schemasIn,
} from '../../engine/provider-schemas.ts'
import type { Session } from '../../engine/session.ts'
import { Failure } from '../../model/failure.ts'
import { notChecked, type Finding } from '../../model/finding.ts'
import { printPin } from '../../model/tools.ts'
import { code } from '../../model/text.ts'
import { fetchedOnce, inScratch, oncePerPair, type Fetcher } from '../fetching.ts'
import type { VersionDifference } from '../findings.ts'
import { diffSchemas, type SchemaDifference } from './diff.ts'
import { diffProtocols, speaks } from './protocol.ts'
import type { ProviderSchema } from './schema.ts'
import { providerSource } from '../../source/provider-address.ts'

type Release = { schema?: ProviderSchema; protocol?: number }

function installed<Result>(
  source: string,
  version: string,
  fetcher: Fetcher,
  work: (session: Session) => Promise<Result>,
) {
  // Terraform 0.12 ignores `source` and goes by this name.
  const required = { [source.replace(/.*\//, '')]: { source, ...(version && { version }) } }
  return inScratch(fetcher, { terraform: { required_providers: required } }, async (session) => {
    await session.init()
    return work(session)
  })
}

const selections = fetchedOnce<string>()

/** Where there is no lock file, only the engine can tell which version a constraint selects. */
export const selectedVersion = (source: string, constraint: string, fetcher: Fetcher) =>
  selections(`${providerSource(source)} ${constraint}`, fetcher, () =>
    installed(source, constraint, fetcher, async (session) => {
      const version = /^\+ provider.* v(\S+)/m.exec((await session.must(['version'])).stdout)?.[1]
      if (!version)
        throw new Failure('install-failed', `The engine did not say which version of ${code(source)} it took.`)
      return version
    }),
  )

/** The engine cannot talk to the provider, so it can tell its protocol and nothing else. */
class Incompatible extends Error {
  constructor(readonly protocol: number) {
    super()
  }
}

async function readRelease(session: Session): Promise<Release> {
  const { schemas, protocol } = await askForSchemas(session)
  if (!schemas && protocol !== undefined && !speaks(session.tools.engine, protocol)) throw new Incompatible(protocol)
  // A failure is repeated without the debug log, which would bury its diagnostic.
  const [schema = {}] = (
    schemas ?? schemasIn((await session.must(SCHEMA_COMMAND, { limit: MAX_SCHEMA_BYTES })).stdout)
  ).values()
  return { schema: schema as ProviderSchema, protocol }
}

const releases = fetchedOnce<Release>()

/** A plan that failed has read the new version's schema already, to find the secrets in its errors. */
function release(source: string, version: string, fetcher: Fetcher): Promise<Release> {
  const [key, inRun] = [releaseKey(source, version), releasesReadIn(fetcher.redactor)]
  return releases(key, fetcher, async () => {
    const known = inRun.has(key) ? await inRun.get(key) : undefined
    if (known?.protocol) return known as Release
    const reading = installed(source, version, fetcher, readRelease)
    inRun.set(
      key,
      reading.catch(() => undefined),
    )
    return reading
  }).catch((error: unknown) => {
    if (error instanceof Incompatible) return { protocol: error.protocol }
    throw error
  })
}

const diffOnce = oncePerPair(diffSchemas)

/** `gaps` are `not-checked` findings for what the engine could not tell. */
type Compared = { protocol: VersionDifference[]; differences: SchemaDifference[]; gaps: Finding[]; needs?: number }

/** A session that has the new version installed can tell its schema, so that it is not installed a second time. */
export async function compareReleases(
  source: string,
  from: string,
  to: string,
  fetcher: Fetcher,
  withNew?: Session,
): Promise<Compared> {
  async function newRelease() {
    // Where that session cannot tell, the scratch folder gives the schema or the reason.
    if (withNew) await installedSchemas(withNew).catch(() => undefined)
    return release(source, to, fetcher)
  }
  const [old, now] = await Promise.all([release(source, from, fetcher), newRelease()])
  const [subject, engine] = [providerSource(source), code(printPin(fetcher.engine))]
  const compared: Compared = { protocol: [], differences: [], gaps: [], needs: now.protocol }
  if (old.protocol && now.protocol)
    compared.protocol = diffProtocols(subject, old.protocol, now.protocol, fetcher.engine)
  else compared.gaps.push(notChecked(subject, `The plugin protocols were not compared: ${engine} did not log them.`))
  if (old.schema && now.schema) {
    compared.differences = diffOnce(old.schema, now.schema)
  } else {
    const message = `The schemas were not compared: ${engine} cannot load version ${code(old.schema ? to : from)}.`
    compared.gaps.push(notChecked(subject, message))
  }
  return compared
}
