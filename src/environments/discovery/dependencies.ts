// `depends-on` and Terragrunt's dependencies to the names of environments, and so to their order.
import { ownerOf, unknownDependency, type Config } from '../../config/file.ts'
import { cycleMessage, dependencyOrder } from '../../config/order.ts'
import { cached, groupBy, unique } from '../../model/collections.ts'
import { badInput, type Place } from '../../model/failure.ts'
import type { EnvironmentSpec } from '../../model/settings.ts'
import type { Draft } from './entries.ts'
import { namesNothing, type Search } from './folders.ts'
import { readUnit } from '../../source/terragrunt/unit.ts'

type Edge = { to: Draft; place: Place }
type Edges = (draft: Draft) => Edge[]

function configEdges(search: Search, drafts: readonly Draft[], config: Config | undefined): Edges {
  const byName = new Map(drafts.map((draft) => [draft.name, draft]))
  const byEntry = groupBy(drafts, ({ entry }) => entry?.name)
  const entries = new Set(config?.environments.map(({ name }) => name))
  const resolved = new Map<string, Draft[]>()

  function resolve(name: string, place: Place): Draft[] {
    if (entries.has(name)) return byEntry.get(name) ?? []
    const owner = ownerOf(byName, name)
    // A tfengine environment's roots are known only after generation, so the whole of it goes first.
    if (owner && (owner.name === name || owner.tfengineConfig)) return [owner]
    const wasThere = search.before.some((spec) => spec.name === name)
    namesNothing(search, unknownDependency(name, byName.keys()), wasThere, place)
    return []
  }

  return ({ entry }) =>
    (entry?.dependsOn ?? []).flatMap(({ value, line }) => {
      const place = { file: config?.file, line }
      return cached(resolved, value, () => resolve(value, place)).map((to) => ({ to, place }))
    })
}

async function unitEdges({ tree }: Search, drafts: readonly Draft[]): Promise<Edges> {
  const isUnit = ({ dir, tfengineConfig }: Draft) => !tfengineConfig && tree.unitFile(dir) !== undefined
  const byFolder = groupBy(drafts.filter(isUnit), ({ dir }) => dir)
  if (byFolder.size < 2) return () => []
  const parsed = await tree.parsed()

  /** Goes on through units that are no environment here. */
  function nearestListed(dir: string): Draft[] {
    const dependenciesOf = (folder: string) => readUnit(parsed, folder).dependencies
    const reached = new Set(dependenciesOf(dir))
    for (const folder of reached) if (!byFolder.has(folder)) dependenciesOf(folder).forEach((next) => reached.add(next))
    return [...reached].flatMap((folder) => byFolder.get(folder) ?? [])
  }

  return (draft) =>
    isUnit(draft) ? nearestListed(draft.dir).map((to) => ({ to, place: { file: tree.unitFile(draft.dir) } })) : []
}

/** Sets each spec's `dependsOn`, and gives the drafts in dependency order. */
export async function link(search: Search, specs: ReadonlyMap<Draft, EnvironmentSpec>, config: Config | undefined) {
  const drafts = [...specs.keys()]
  const kinds = [configEdges(search, drafts, config), await unitEdges(search, drafts)]
  const edges = new Map<Draft, Edge[]>()
  for (const [draft, spec] of specs) {
    // An entry with a glob may depend on one of its own matches.
    const own = kinds.flatMap((edgesOf) => edgesOf(draft)).filter(({ to }) => to !== draft)
    edges.set(draft, own)
    spec.dependsOn = unique(own.map(({ to }) => to.name))
  }
  const { order, cycle } = dependencyOrder(drafts, (draft) => edges.get(draft)?.map(({ to }) => to) ?? [])
  const [from, next] = cycle ?? []
  if (cycle && from && !search.lenient) {
    throw badInput(cycleMessage(cycle), edges.get(from)?.find(({ to }) => to === next)?.place)
  }
  return order
}
