// A remote state does not name its engine, so a change of engine is told from the pins of the base and the head.
import type { EnvironmentSpec } from '../../model/spec.ts'
import type { EngineName, Pin } from '../../model/tools.ts'
import { compareVersions, lowerBound, satisfies } from '../../tools/constraint.ts'
import { findOnPath } from '../../tools/on-path.ts'
import { chooseEngine, requestedVersion, type VersionRequest } from '../../tools/request.ts'
import type { Services } from '../context.ts'
import { comparePins } from './path.ts'

type Request = VersionRequest & { spec: EnvironmentSpec; name: EngineName }

const FIRST_TOFU = '1.6.0'

const request = async (spec: EnvironmentSpec, name: EngineName): Promise<Request> => ({
  ...(await requestedVersion(name, spec)),
  spec,
  name,
})

const exactOf = ({ selector }: Request) => ('exact' in selector ? selector.exact : undefined)

const allows = ({ selector }: Request, version: string) =>
  'exact' in selector ? selector.exact === version : selector.allows(version)

/** Nothing names a version: at most `required_version` limits it. */
const isUnpinned = ({ selector }: Request) => !('exact' in selector) && selector.prefersPath === true

async function resolve(wish: Request, { toolbox }: Services): Promise<Pin> {
  return { name: wish.name, version: exactOf(wish) ?? (await toolbox.tool(wish.name, wish.spec)).version }
}

/** A base that does not tell its engine had the head's, unless it requires a version from before OpenTofu. */
async function baseRequest(base: EnvironmentSpec, headEngine: EngineName): Promise<Request> {
  const { name, guessed } = await chooseEngine(base)
  const found = await request(base, guessed ? headEngine : name)
  if (!guessed || found.wanted === undefined) return found
  const startsBefore = compareVersions(lowerBound(found.wanted) ?? '0', FIRST_TOFU) < 0
  return startsBefore && !satisfies(FIRST_TOFU, found.wanted) ? request(base, 'terraform') : found
}

async function startingPin(before: Request, after: Request, to: Pin, services: Services): Promise<Pin> {
  if (before.name !== after.name || !isUnpinned(before) || isUnpinned(after)) return resolve(before, services)
  // A first pin writes down what is in use. Only an engine on PATH is evidence that it does more than that.
  if (!findOnPath(before.name) && allows(before, to.version)) return to
  const from = await resolve(before, services)
  return allows(after, from.version) ? to : from
}

/** `from` overrides the base's pin. Nothing is installed or listed unless the two sides ask for different things. */
export async function engineChange(
  base: EnvironmentSpec | undefined,
  head: EnvironmentSpec,
  services: Services,
  from?: Pin,
): Promise<{ from: Pin; to: Pin } | undefined> {
  const differing = (from: Pin, to: Pin) => (comparePins(from, to) === 0 ? undefined : { from, to })
  const engine = await chooseEngine(head)
  const after = await request(head, engine.name)
  if (from) return differing(from, await resolve(after, services))
  if (!base) return undefined

  const bothGuessed = engine.guessed && (await chooseEngine(base)).guessed
  const before = bothGuessed ? await request(base, engine.name) : await baseRequest(base, engine.name)
  if (before.name === after.name && before.wanted === after.wanted && exactOf(before) === exactOf(after))
    return undefined
  const to = await resolve(after, services)
  return differing(await startingPin(before, after, to, services), to)
}
