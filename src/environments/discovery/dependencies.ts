// `depends-on` and Terragrunt's dependencies to the names of environments, and so to their order.
import { ownerOf, unknownDependency, type Config } from '../../config/file.ts'
import { cycleMessage, dependencyOrder } from '../../config/order.ts'
import { cached, groupBy, unique } from '../../model/collections.ts'
import { badInput, type Place } from '../../model/failure.ts'
import type { Spec } from '../../model/settings.ts'
import type { EnvironmentEntry } from './entries.ts'
import { namesNothing, type Search } from './folders.ts'
import { readUnit } from '../../source/terragrunt/unit.ts'

type Edge = { to: EnvironmentEntry; place: Place }
type Edges = (entry: EnvironmentEntry) => Edge[]

function configEdges(search: Search, entries: readonly EnvironmentEntry[], config: Config | undefined): Edges {
  const byName = new Map(entries.map((entry) => [entry.name, entry]))
  const byEntry = groupBy(entries, ({ configEntry }) => configEntry?.name)
  const configured = new Set(config?.environments.map(({ name }) => name))
  const resolved = new Map<string, EnvironmentEntry[]>()

  function resolve(name: string, place: Place): EnvironmentEntry[] {
    if (configured.has(name)) return byEntry.get(name) ?? []
    const owner = ownerOf(byName, name)
    // A tfengine environment's roots are known only after generation, so the whole of it goes first.
    if (owner && (owner.name === name || owner.tfengineConfig)) return [owner]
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

async function unitEdges({ tree }: Search, entries: readonly EnvironmentEntry[]): Promise<Edges> {
  const isUnit = ({ dir, tfengineConfig }: EnvironmentEntry) => !tfengineConfig && tree.unitFile(dir) !== undefined
  const byFolder = groupBy(entries.filter(isUnit), ({ dir }) => dir)
  if (byFolder.size < 2) return () => []
  const parsed = await tree.parsed()

  /** Goes on through units that are no environment here. */
  function nearestListed(dir: string): EnvironmentEntry[] {
    const dependenciesOf = (folder: string) => readUnit(parsed, folder).dependencies
    const reached = new Set(dependenciesOf(dir))
    for (const folder of reached) if (!byFolder.has(folder)) dependenciesOf(folder).forEach((next) => reached.add(next))
    return [...reached].flatMap((folder) => byFolder.get(folder) ?? [])
  }

  return (entry) =>
    isUnit(entry) ? nearestListed(entry.dir).map((to) => ({ to, place: { file: tree.unitFile(entry.dir) } })) : []
}

/** Sets each spec's `dependsOn`, and gives the drafts in dependency order. */
export async function link(search: Search, specs: ReadonlyMap<EnvironmentEntry, Spec>, config: Config | undefined) {
  const entries = [...specs.keys()]
  const kinds = [configEdges(search, entries, config), await unitEdges(search, entries)]
  const edges = new Map<EnvironmentEntry, Edge[]>()
  for (const [entry, spec] of specs) {
    // An entry with a glob may depend on one of its own matches.
    const own = kinds.flatMap((edgesOf) => edgesOf(entry)).filter(({ to }) => to !== entry)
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
