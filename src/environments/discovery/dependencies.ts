// `depends-on` names entries of the config, and each of those can stand for several environments.
import { ownerOf, unknownDependency, type Config } from '../../config/file.ts'
import { cycleMessage, dependencyOrder } from '../../config/order.ts'
import { cached, groupBy, unique } from '../../model/collections.ts'
import { badInput, type Place } from '../../model/failure.ts'
import type { Spec } from '../../model/spec.ts'
import { generates, type EnvironmentEntry } from './entries.ts'
import { namesNothing, type Search } from './folders.ts'

type Edge = { to: EnvironmentEntry; place: Place }
type Edges = (entry: EnvironmentEntry) => Edge[]

function configEdges(search: Search, entries: readonly EnvironmentEntry[], config: Config | undefined): Edges {
  const byName = new Map(entries.map((entry) => [entry.name, entry]))
  const byEntry = groupBy(entries, ({ configEntry }) => configEntry?.name)
  const configured = new Set(config?.environments.map(({ name }) => name))
  const resolved = new Map<string, EnvironmentEntry[]>()

  function resolve(name: string, place: Place): EnvironmentEntry[] {
    if (configured.has(name)) return byEntry.get(name) ?? []
    const owner = ownerOf(byName, name) ?? byName.get('.')
    // A generator's roots are known only after generation, so the whole of it goes first.
    if (owner && (owner.name === name || generates(search.tree, owner))) return [owner]
    const wasThere = search.before.some((spec) => spec.name === name)
    namesNothing(search, unknownDependency(name, byName.keys()), wasThere, place)
    return []
  }

  return ({ configEntry }) =>
    (configEntry?.dependsOn ?? []).flatMap(({ value, line }) => {
      const place = { file: config?.file, line }
      return cached(resolved, value, () => resolve(value, place)).map((to) => ({ to, place }))
    })
}

/** This sets each spec's `dependsOn`, and gives the entries in dependency order. */
export function link(search: Search, specs: ReadonlyMap<EnvironmentEntry, Spec>, config: Config | undefined) {
  const entries = [...specs.keys()]
  const edgesOf = configEdges(search, entries, config)
  const edges = new Map<EnvironmentEntry, Edge[]>()
  for (const [entry, spec] of specs) {
    // An entry with a glob may depend on one of its own matches.
    const own = edgesOf(entry).filter(({ to }) => to !== entry)
    edges.set(entry, own)
    spec.dependsOn = unique(own.map(({ to }) => to.name))
  }
  const { order, cycle } = dependencyOrder(entries, (entry) => edges.get(entry)?.map(({ to }) => to) ?? [])
  const [from, next] = cycle ?? []
  if (cycle && from && !search.lenient) {
    throw badInput(cycleMessage(cycle), edges.get(from)?.find(({ to }) => to === next)?.place)
  }
  return order
}
