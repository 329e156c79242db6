// Links order the environments, and pass a change on from one to the next.
import { cycleMessage, dependencyOrder } from '../../config/order.ts'
import { groupBy, unique } from '../../model/collections.ts'
import { badInput } from '../../model/failure.ts'
import type { Link } from '../../model/links.ts'
import { isEnvironment, type Spec } from '../../model/spec.ts'
import type { FileTree } from '../../source/file-tree.ts'
import { remoteStateLinks } from './remote-states.ts'
import { unitLinks } from './units.ts'

/** A generator's name stands for all that it has generated. */
function configLinks(specs: readonly Spec[]): (spec: Spec) => Link[] {
  const generated = groupBy(specs.filter(isEnvironment), ({ generatedBy }) => generatedBy?.name)
  return ({ dependsOn }) =>
    dependsOn
      .flatMap((name) => generated.get(name)?.map((root) => root.name) ?? name)
      .map((upstream) => ({ kind: 'depends-on', upstream }))
}

function orderOf(specs: readonly Spec[], tree: FileTree): Spec[] {
  const byName = new Map(specs.map((spec) => [spec.name, spec]))
  const { order, cycle } = dependencyOrder(specs, ({ dependsOn }) =>
    dependsOn.flatMap((name) => byName.get(name) ?? []),
  )
  if (!cycle) return order
  throw badInput(cycleMessage(cycle), { file: cycle.map(({ dir }) => tree.unitFile(dir)).find(Boolean) })
}

/** Roots may read each other's state, so a reader goes after an upstream only where that closes no cycle. */
function orderReaders(specs: readonly Spec[]) {
  const dependants = new Map(specs.map(({ name }) => [name, [] as string[]]))
  for (const { name, dependsOn } of specs) for (const upstream of dependsOn) dependants.get(upstream)?.push(name)

  /** The result holds the spec and all that go after it, since none of those can go first. */
  function putAfter(spec: Spec, upstreams: readonly string[]): ReadonlySet<string> {
    const later = new Set(upstreams.length > 0 ? [spec.name] : [])
    for (const name of later) dependants.get(name)?.forEach((next) => later.add(next))
    const earlier = upstreams.filter((name) => !later.has(name))
    for (const name of earlier) dependants.get(name)?.push(spec.name)
    spec.dependsOn = unique([...spec.dependsOn, ...earlier])
    return later
  }

  for (const spec of specs) {
    const later = putAfter(spec, unique(spec.links.map(({ upstream }) => upstream)))
    spec.links = spec.links.map((link) => (later.has(link.upstream) ? { ...link, cyclic: true } : link))
  }
  // If all that are in doubt waited for each other, they would be deployed one at a time, in no meaningful order.
  const inDoubt = new Set(specs.flatMap(({ name, linkDoubts }) => (linkDoubts.length > 0 ? name : [])))
  const likely = (names: string[]) => names.filter((name) => names.length === 1 || !inDoubt.has(name))
  for (const spec of specs) putAfter(spec, unique(spec.linkDoubts.flatMap(({ candidates }) => likely(candidates))))
}

/**
 * This sets the `links`, `linkDoubts` and `dependsOn` of each spec, and gives them in dependency order.
 * It is called once, after generation, on specs whose `dependsOn` is what the config says.
 */
export async function linkEnvironments(specs: readonly Spec[], tree: FileTree): Promise<Spec[]> {
  const environments = specs.filter(isEnvironment)
  const [ofConfig, ofUnits] = [configLinks(specs), await unitLinks(environments, tree)]
  const ofStates = await remoteStateLinks(environments, tree)
  for (const spec of specs) {
    const unit = ofUnits.get(spec.name)
    const declared = [...ofConfig(spec), ...(unit?.declared ?? [])]
    const { links = [], doubts = [] } = ofStates.get(spec.name) ?? {}
    spec.dependsOn = unique(declared.map(({ upstream }) => upstream))
    spec.links = [...declared, ...(unit?.indirect ?? []), ...links]
    spec.linkDoubts = [...(unit?.doubts ?? []), ...doubts]
  }
  const declaredOrder = orderOf(specs, tree)
  orderReaders(declaredOrder)
  return orderOf(declaredOrder, tree)
}
