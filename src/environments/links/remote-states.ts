// A `terraform_remote_state` is a link where its settings locate the state of another environment.
import { resolve } from 'node:path'
import { groupBy, unique } from '../../model/collections.ts'
import type { Link, LinkDoubt } from '../../model/links.ts'
import { liesOutside, type EnvironmentSpec } from '../../model/spec.ts'
import { FileTree } from '../../source/file-tree.ts'
import { generatedStates, generatingBlocks, RemoteStates, type RemoteState } from '../../source/remote-states.ts'
import { rootScope } from '../../source/root-scope.ts'
import type { StaticScope } from '../../source/static/evaluate.ts'
import { fieldsOf, print, Unknown } from '../../source/static/value.ts'
import { surroundingsOf } from '../../source/surroundings.ts'
import { unitScope } from '../../source/terragrunt/scope.ts'
import { readUnit } from '../../source/terragrunt/unit.ts'
import { placeOf } from '../state-id.ts'
import { stateLocation, type StatePlace } from '../state-location.ts'
import { mayBeSame, patternOf, type StatePattern } from './patterns.ts'

async function codeOf(spec: EnvironmentSpec, shared: RemoteStates) {
  if (spec.generatedBy && liesOutside(spec)) {
    // A generated root may call modules beside it, so the tree is all that its generator wrote.
    const dir = spec.name.slice(spec.generatedBy.name.length + 1) || '.'
    const tree = await new FileTree(spec.path.slice(0, dir === '.' ? undefined : -dir.length - 1)).parsed()
    return { states: new RemoteStates(tree), dir, modules: [dir] }
  }
  const { dir } = spec
  return {
    states: shared,
    dir,
    modules: [dir, ...(spec.runner === 'terragrunt' ? readUnit(shared.tree, dir).sources : [])],
  }
}

/** This check may say yes wrongly, since it must be cheap enough for every root. */
export async function hasRemoteState(spec: EnvironmentSpec, shared: RemoteStates): Promise<boolean> {
  const { states, modules } = await codeOf(spec, shared)
  if (modules.some((module) => states.mayHave(module))) return true
  return spec.runner === 'terragrunt' && generatingBlocks(states.tree, spec.dir).length > 0
}

const surroundingsFor = ({ settings }: EnvironmentSpec) => surroundingsOf({ ...process.env, ...settings.env })

async function remoteStatesOf(spec: EnvironmentSpec, own: StatePlace, shared: RemoteStates): Promise<RemoteState[]> {
  const { states, dir, modules } = await codeOf(spec, shared)
  const surroundings = await surroundingsFor(spec)
  const isUnit = spec.runner === 'terragrunt'
  // The var files of a generated root start in its generator's folder, which is in another tree.
  const varFiles = spec.settings.varFiles.map((file) => resolve(spec.root, spec.dir, file))
  const settings = liesOutside(spec) ? { ...spec.settings, varFiles } : spec.settings
  function scopeOf(module: string): StaticScope {
    const scope = isUnit
      ? unitScope(states.tree, dir, module, settings, surroundings)
      : rootScope(states.tree, dir, settings, surroundings)
    scope.variables.set('terraform', () => fieldsOf({ workspace: own.workspace || 'default' }))
    return scope
  }
  return [
    ...unique(modules).flatMap((module) => (states.mayHave(module) ? states.of(module, scopeOf(module)) : [])),
    ...(isUnit ? generatedStates(states.tree, dir, scopeOf(modules.at(-1) ?? dir), surroundings) : []),
  ]
}

/** An unknown workspace gives two places, since the default one lies apart from the others. */
function placesOf({ backend, config, workspace }: RemoteState, reader: StatePlace): StatePlace[] {
  const settings = config instanceof Map ? config : fieldsOf({ expression: config })
  const workspaces = workspace instanceof Unknown ? [workspace.text, 'default'] : [print(workspace)]
  return workspaces.map((one) => ({ ...reader, type: print(backend), settings, workspace: one }))
}

type Owner = { spec: EnvironmentSpec; place: StatePlace; pattern: StatePattern }
type Found = { links: Link[]; doubts: LinkDoubt[] }

/** The result is keyed by the reader's name. */
export async function remoteStateLinks(specs: readonly EnvironmentSpec[], tree: FileTree): Promise<Map<string, Found>> {
  const found = new Map<string, Found>()
  if (specs.length < 2) return found
  const shared = new RemoteStates(await tree.parsed())
  const readers = new Set<EnvironmentSpec>()
  for (const spec of specs) if (await hasRemoteState(spec, shared)) readers.add(spec)
  if (readers.size === 0) return found

  const owners: Owner[] = []
  for (const spec of specs) {
    const place = await placeOf(spec, tree, await surroundingsFor(spec))
    owners.push({ spec, place, pattern: patternOf(place) })
  }
  const keyOf = (place: StatePlace) => JSON.stringify(stateLocation(place))
  const byLocation = groupBy(
    owners.filter(({ pattern }) => pattern.isExact),
    ({ place }) => keyOf(place),
  )

  for (const { spec, place: own } of owners.filter(({ spec }) => readers.has(spec))) {
    const { links, doubts }: Found = { links: [], doubts: [] }
    const others = (some: readonly Owner[]) => some.flatMap((owner) => (owner.spec === spec ? [] : owner.spec.name))
    for (const state of await remoteStatesOf(spec, own, shared)) {
      const places = placesOf(state, own)
      const patterns = places.map(patternOf)
      const isExact = patterns.every((pattern) => pattern.isExact)
      const exact = isExact ? places.flatMap((place) => byLocation.get(keyOf(place)) ?? []) : []
      if (exact.length > 0 && !state.isGenerated) {
        links.push(...others(exact).map((upstream) => ({ kind: 'remote-state', upstream, ...state.ref }) as const))
        continue
      }
      // A generated block cannot be given planned outputs, so even its known upstream stays a doubt.
      const fits = (owner: Owner) => patterns.some((one) => mayBeSame(one, owner.pattern))
      const candidates = others(exact.length > 0 ? exact : owners.filter(fits))
      if (candidates.length > 0) doubts.push({ ...state.ref, candidates })
    }
    found.set(spec.name, { links, doubts })
  }
  return found
}
