// Environments are paired with those of the base by their states, so that a state left behind is found.
import pLimit from 'p-limit'
import { takeInventory } from '../../environments/discovery/inventory.ts'
import { matchByState, type Orphan, type StateMatches } from '../../environments/match-by-state.ts'
import { stateOf } from '../../environments/state-id.ts'
import { Failure } from '../../model/failure.ts'
import type { Finding } from '../../model/finding.ts'
import { isEnvironment, isGenerator, type EnvironmentSpec, type Spec } from '../../model/spec.ts'
import { FileTree } from '../../source/file-tree.ts'
import type { Run } from '../run.ts'
import type { StatePast } from '../states/past.ts'
import { layOut } from './base-folder.ts'
import type { FetchedBase } from './base.ts'
import { expanded, generateBase, withRoots, type Generated } from './generation.ts'
import type { StepSettings } from './workflows/change.ts'

type Head = {
  specs: readonly EnvironmentSpec[]
  all: readonly Spec[]
  /** An environment is left alone where the change does not touch it, or the checkout leaves it out. */
  isLeftAlone: (spec: Spec) => boolean
}

export type BaseComparison = StateMatches & {
  /** These were torn down, so they leave nothing behind. They are not among the orphans. */
  tornDown: Orphan[]
  generated: Generated
  /** These generators could not run at the base, so nothing tells which states their roots had. */
  ungenerated: Spec[]
  findings: Finding[]
}

export const noComparison = (): BaseComparison => ({
  predecessors: new Map(),
  orphans: [],
  tornDown: [],
  generated: new Map(),
  ungenerated: [],
  findings: [],
})

/** A step whose config has a mistake plans nothing, so it takes over no state. */
async function selectedBy({ log }: Run, tree: FileTree, { options }: StepSettings): Promise<EnvironmentSpec[]> {
  try {
    return (await takeInventory(tree, options, log, true)).selected.filter(isEnvironment)
  } catch (error) {
    if (error instanceof Failure) return []
    throw error
  }
}

/** A state is no orphan where the change hands it to another step. */
async function notHandedOver(run: Run, base: FetchedBase, tree: FileTree, orphans: Orphan[]): Promise<Orphan[]> {
  const taken = new Set<string>()
  for (const step of orphans.length > 0 ? base.workflows.added : []) {
    for (const spec of await selectedBy(run, tree, step)) taken.add((await stateOf(spec, tree, step.env)).key)
  }
  return orphans.filter(({ key }) => !taken.has(key))
}

async function tornDownAmong(past: StatePast, tree: FileTree, orphans: readonly Orphan[]): Promise<Orphan[]> {
  const found = await pLimit(past.run.options.concurrency).map(orphans, async (orphan) => {
    const { spec, key, to } = orphan
    if (to !== undefined && !spec.settings.destroy) return []
    // Where the change edits the job's variables, the engine would now look at another state.
    return (await stateOf(spec, tree)).key === key && (await past.isTornDown(spec)) ? orphan : []
  })
  return found.flat()
}

export async function compareWithBase(past: StatePast, head: Head, base: FetchedBase): Promise<BaseComparison> {
  const { run } = past
  if (base.kind === 'bad-config') {
    if (head.specs.length > 0) await layOut(run, base, head.specs)
    return noComparison()
  }
  const { inventory, workflows } = base
  const atRisk = inventory.selected.filter((spec) => !head.isLeftAlone(spec))
  if (atRisk.length + head.specs.length + workflows.retired.length === 0) return noComparison()

  const tree = await layOut(run, base, head.specs)
  const { generated, findings } = await generateBase(run, atRisk)
  const present = { tree: new FileTree(run.root), env: process.env, all: head.all.filter(isEnvironment) }
  const { predecessors, orphans } = await matchByState(
    {
      tree,
      env: workflows.before.env,
      touched: expanded({ ...run, options: workflows.before.options }, atRisk, generated),
      all: withRoots(inventory.all, generated),
    },
    { ...present, touched: head.specs },
  )
  for (const step of workflows.retired) {
    const touched = (await selectedBy(run, tree, step)).filter((spec) => !head.isLeftAlone(spec))
    const gone = await matchByState({ tree, env: step.env, touched, all: [] }, { ...present, touched: [] })
    orphans.push(...gone.orphans.filter(({ spec }) => !orphans.some((known) => known.spec.name === spec.name)))
  }
  const left = await notHandedOver(run, base, present.tree, orphans)
  const tornDown = await tornDownAmong(past, tree, left)
  return {
    predecessors,
    orphans: left.filter((orphan) => !tornDown.includes(orphan)),
    tornDown,
    generated,
    ungenerated: atRisk.filter((spec) => isGenerator(spec) && !generated.has(spec.name)),
    findings,
  }
}
