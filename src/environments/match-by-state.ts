// An environment of the head continues one of the base by its state, since names and folders can change.
import { cached } from '../model/collections.ts'
import type { EnvironmentSpec } from '../model/spec.ts'
import type { FileTree } from '../source/file-tree.ts'
import type { ProcessVariables } from '../source/surroundings.ts'
import { stateIdOf, stateOf } from './state-id.ts'

type Side = {
  tree: FileTree
  /** The variables are those of that commit's workflow, since a change may edit them. */
  env: ProcessVariables
  touched: readonly EnvironmentSpec[]
  all: readonly EnvironmentSpec[]
}

/** An orphan's state is taken over by nothing. Without `to`, its environment is gone too. */
export type Orphan = { spec: EnvironmentSpec; key: string; from: string; to?: string }

export type StateMatches = {
  /** The map is keyed by the name at the head. */
  predecessors: Map<string, EnvironmentSpec>
  orphans: Orphan[]
}

function indexOf({ tree, env, all }: Side) {
  const keys = new Map<EnvironmentSpec, Promise<string>>()
  const keyOf = (spec: EnvironmentSpec) => cached(keys, spec, async () => (await stateOf(spec, tree, env)).key)
  const byName = new Map(all.map((spec) => [spec.name, spec]))
  let byKey: Map<string, EnvironmentSpec> | undefined

  async function find(name: string, key: string) {
    const namesake = byName.get(name)
    if (namesake && (await keyOf(namesake)) === key) return { namesake, sameState: namesake }
    // Reading every state's address is needed only when a name and its state part ways.
    byKey ??= new Map(await Promise.all(all.map(async (spec) => [await keyOf(spec), spec] as const)))
    return { namesake, sameState: byKey.get(key) }
  }
  return { keyOf, find }
}

/** Where the id does not show the move, the key does. It leaves the job's variables out, which differ from job to job. */
async function newName(from: string, spec: EnvironmentSpec, tree: FileTree): Promise<string> {
  const id = await stateIdOf(spec, tree)
  return id === from ? (await stateOf(spec, tree, {})).key : id
}

export async function matchByState(base: Side, head: Side): Promise<StateMatches> {
  const [inBase, inHead] = [indexOf(base), indexOf(head)]
  const found: StateMatches = { predecessors: new Map(), orphans: [] }
  for (const spec of head.touched) {
    const { sameState, namesake } = await inBase.find(spec.name, await inHead.keyOf(spec))
    const predecessor = sameState ?? namesake
    if (predecessor) found.predecessors.set(spec.name, predecessor)
  }
  for (const spec of base.touched) {
    const key = await inBase.keyOf(spec)
    const { sameState, namesake } = await inHead.find(spec.name, key)
    if (sameState) continue
    const from = await stateIdOf(spec, base.tree)
    found.orphans.push({ spec, key, from, to: namesake && (await newName(from, namesake, head.tree)) })
  }
  return found
}
