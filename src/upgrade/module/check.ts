// Both versions of a module are fetched, since the base is not installed and the head's `init` may have failed.
import { constant, constantOf } from '../../hcl/expressions.ts'
import type { Configuration } from '../../hcl/module.ts'
import { notChecked, type Bump, type Finding } from '../../model/finding.ts'
import { code } from '../../model/text.ts'
import { onlyVersion } from '../../tools/constraint.ts'
import { selectsToo } from '../constraints.ts'
import type { Checked } from '../context.ts'
import { inBump, ofBump } from '../findings.ts'
import { graft, subtree, type ModuleTrees } from '../module-tree.ts'
import { sharedCalls, unitCall, type SharedCall } from './calls.ts'
import { compareModules, fetchModule, notFetched } from './fetch.ts'
import { proposeFix } from './fix/propose.ts'
import { moduleImpact } from './impact.ts'
import { isRegistrySource, locationOf, revisionOf, sameRevision, type ModuleSource } from './source.ts'

type Pair = readonly [old: ModuleSource, now: ModuleSource]

/** A bump comes with both versions of the module, or with the reason that there are none. */
type Found = { call: SharedCall; bump: Bump } & ({ old: Configuration; now: Configuration } | { error: unknown })

/** `installed` is the version that the head's `init` took from a registry. */
function mayDiffer([old, now]: Pair, installed: string | undefined): boolean {
  if (sameRevision(old, now)) return false
  if (!isRegistrySource(now.source) || locationOf(old.source) !== locationOf(now.source)) return true
  const [from, to] = [onlyVersion(old.version ?? ''), onlyVersion(now.version ?? '') ?? installed]
  if (from !== undefined || to === undefined) return from !== to
  return !selectsToo(old.version ?? '', now.version ?? '', to)
}

const labelOf = (source: ModuleSource, fetched?: Configuration) =>
  fetched?.get('')?.version || revisionOf(source) || 'latest'

/** The base is not installed. Without the head's copy, what the module asks of providers would look like a bump. */
const assumeUnchanged = ({ key }: SharedCall, { base, head }: ModuleTrees) =>
  graft(base.configuration, key, subtree(head.configuration, key))

/** The modules that a fetched module calls came along with it. */
async function fetchPair(call: SharedCall, [from, to]: Pair, sides: ModuleTrees, cameAlong: boolean): Promise<Found[]> {
  const get = async (source: ModuleSource, { configuration }: ModuleTrees['base']) =>
    cameAlong && configuration.has(call.key) ? subtree(configuration, call.key) : fetchModule(source, sides.fetcher)
  const bump = (old?: Configuration, now?: Configuration): Bump => {
    return { kind: 'module', subject: call.subject, from: labelOf(from, old), to: labelOf(to, now) }
  }
  try {
    const [old, now] = await Promise.all([get(from, sides.base), get(to, sides.head)])
    graft(sides.base.configuration, call.key, old)
    graft(sides.head.configuration, call.key, now)
    const found = { call, bump: bump(old, now), old, now }
    return found.bump.from === found.bump.to ? [] : [found]
  } catch (error) {
    if (!cameAlong) assumeUnchanged(call, sides)
    return [{ call, bump: bump(), error }]
  }
}

async function follow(call: SharedCall, sides: ModuleTrees, cameAlong: boolean): Promise<(Found | Finding)[]> {
  if (call.sources && mayDiffer(call.sources, sides.head.configuration.get(call.key)?.version)) {
    const found = await fetchPair(call, call.sources, sides, cameAlong)
    return found.some((each) => 'old' in each) ? [...found, ...(await followAll(call.key, sides, true))] : found
  }
  if (!cameAlong) assumeUnchanged(call, sides)
  if (call.sources || !call.edited) return []
  const message = `The version of ${code(call.subject)} may have changed, but it is computed in a way that plangate cannot follow. Write it out, or build it from variables and locals.`
  return inBump(call.subject, [notChecked(call.subject, message)])
}

async function followAll(parent: string, sides: ModuleTrees, cameAlong: boolean): Promise<(Found | Finding)[]> {
  const calls = sharedCalls(sides.base, sides.head, parent)
  return (await Promise.all(calls.map((call) => follow(call, sides, cameAlong)))).flat()
}

/** The engine quotes an argument that the new version lacks, and then nothing but the old version marks it. */
function learnSensitiveArguments(call: SharedCall, versions: readonly Configuration[], { fetcher }: ModuleTrees) {
  for (const [name, block] of versions.flatMap((version) => [...(version.get('')?.variables ?? [])])) {
    if (constantOf(block, 'sensitive') === true) fetcher.redactor.add(constant(call.arguments.get(name)?.value))
  }
}

async function checkCall(found: Found, sides: ModuleTrees): Promise<Omit<Checked, 'bumps'>> {
  const { call, bump } = found
  if ('error' in found) {
    const sentence = `${code(bump.subject)} ${code(bump.from)} and ${code(bump.to)} were not compared.`
    return { findings: [notFetched(bump.subject, sentence, found.error)] }
  }
  learnSensitiveArguments(call, [found.old, found.now], sides)
  const { differences, gaps } = compareModules(found.old, found.now, bump.subject)
  if (differences.length === 0) return { findings: gaps }
  const caller = { tree: sides.head, call, engine: sides.fetcher.engine, deployed: await sides.deployed() }
  return { findings: moduleImpact(differences, bump, caller), fixes: [proposeFix(differences, call, sides.head)] }
}

/** It also completes both trees with the modules that it fetches, so it comes before the provider check. */
export async function checkModules(sides: ModuleTrees): Promise<Checked[]> {
  const unit = unitCall(sides.base, sides.head)
  const all = await (unit ? follow(unit, sides, false) : followAll('', sides, false))
  return Promise.all(
    all.map(async (found) => {
      if (!('bump' in found)) return { bumps: [], findings: [found] }
      const { findings, fixes } = await checkCall(found, sides)
      return { bumps: [found.bump], findings: ofBump(findings, found.bump, 'diff-module OLD NEW'), fixes }
    }),
  )
}
