// Which environment of the base each one of the head continues. That goes by state, since names and folders can change.
import { stateOf } from './state-id.ts'
import { FileTree } from '../source/file-tree.ts'
import { cached } from '../model/collections.ts'
import type { EnvironmentSpec } from '../model/settings.ts'

type Side = {
  /** Those that the change may have touched. */
  touched: readonly EnvironmentSpec[]
  all: readonly EnvironmentSpec[]
}

export type StateMatches = {
  /** By the name at the head. */
  predecessors: Map<string, EnvironmentSpec>
  /** Environments of the base whose state nothing takes over. Without `to`, the environment is gone. */
  orphans: { spec: EnvironmentSpec; from: string; to?: string }[]
}

export async function matchByState(base: Side, head: Side): Promise<StateMatches> {
  const ids = new Map<EnvironmentSpec, Promise<string>>()
  const trees = new Map<string, FileTree>()
  const treeOf = ({ root }: EnvironmentSpec) => cached(trees, root, () => new FileTree(root))
  const idOf = (spec: EnvironmentSpec) => cached(ids, spec, async () => (await stateOf(spec, treeOf(spec))).id)
  // Reading every state's address is needed only when a name and its state part ways.
  const indexes = new Map<Side, Promise<Map<string, EnvironmentSpec>>>()
  const byState = (side: Side) =>
    cached(
      indexes,
      side,
      async () => new Map(await Promise.all(side.all.map(async (spec) => [await idOf(spec), spec] as const))),
    )
  const finder = (side: Side) => {
    const byName = new Map(side.all.map((spec) => [spec.name, spec]))
    return async (spec: EnvironmentSpec) => {
      const [id, namesake] = [await idOf(spec), byName.get(spec.name)]
      const sameState = namesake && (await idOf(namesake)) === id ? namesake : (await byState(side)).get(id)
      return { id, namesake, sameState }
    }
  }

  const [inBase, inHead] = [finder(base), finder(head)]
  const found: StateMatches = { predecessors: new Map(), orphans: [] }
  for (const spec of head.touched) {
    const { sameState, namesake } = await inBase(spec)
    const predecessor = sameState ?? namesake
    if (predecessor) found.predecessors.set(spec.name, predecessor)
  }
  for (const spec of base.touched) {
    const { id, sameState, namesake } = await inHead(spec)
    if (!sameState) found.orphans.push({ spec, from: id, to: namesake && (await idOf(namesake)) })
  }
  return found
}
