import type { Config } from '../../config/file.ts'
import { isTeardown } from '../../config/level.ts'
import { takeInventory, type Inventory } from '../../environments/discovery/inventory.ts'
import type { Orphan, StateMatches } from '../../environments/match-by-state.ts'
import type { Policies } from '../../gate/violations.ts'
import { badInput } from '../../model/failure.ts'
import { notChecked, planWarning, type Finding } from '../../model/finding.ts'
import { withoutPlan, type Environment } from '../../model/report.ts'
import { configOf, type Spec } from '../../model/spec.ts'
import { code, list, shortSha } from '../../model/text.ts'
import { folderDisk } from '../../source/disk.ts'
import { FileTree } from '../../source/file-tree.ts'
import type { Run } from '../run.ts'
import { StatePast } from '../states/past.ts'
import { checkTeardowns } from '../states/teardown.ts'
import type { Base, FetchedBase, FetchedCommit } from './base.ts'
import type { Generated } from './generation.ts'
import { compareWithBase, noComparison, type BaseComparison } from './orphans.ts'
import { badConfigOf, policiesAmong, type GatingPolicy } from './policies.ts'
import { hiddenEdits, select, type Selection } from './selection.ts'
import { leftOutOf, unseenEdits } from './sparse.ts'

export type Scope = Selection & {
  /** The base is present only where the change is checked against it. */
  base?: FetchedCommit
  predecessors: StateMatches['predecessors']
  generated: { base: Generated; head: Generated }
  policiesOf: (name: string) => Policies
  past: StatePast
  /** These findings are about the run as a whole. */
  findings: Finding[]
}

/** Without the base nothing tells the policy, so a run that is gated by it must not go on. */
function gatingBase({ log }: Run, base: Base | undefined): FetchedBase | undefined {
  if (base?.kind !== 'unfetched') return base?.gates ? base : undefined
  if (base.gates) throw base.failure
  log.info(`git cannot fetch the base commit ${code(shortSha(base.commit))}, so every environment counts as changed.`)
  return undefined
}

/** A teardown that the step itself asks for is no part of the change, so the change must not narrow it. */
const narrowing = ({ options }: Run, base: Base | undefined) =>
  base && isTeardown(options.settings, process.env) ? { ...base, narrows: false } : base

function aboutConfig(base: GatingPolicy | undefined): Finding[] {
  const bad = badConfigOf(base)
  return bad ? [notChecked('base commit', `The config on the base commit cannot be read: ${bad.why}`)] : []
}

const movedState = ({ name }: Spec) =>
  planWarning(name, `${code(name)} gets another backend or workspace, so the resources in its old state are orphaned.`)

function removedIn({ orphans, tornDown, ungenerated }: BaseComparison, head: Inventory): Environment[] {
  const gone = (among: readonly Orphan[]) => among.flatMap(({ spec, to }) => (to === undefined ? spec : []))
  const generators = ungenerated.filter(({ name }) => !head.all.some((spec) => spec.name === name))
  return [
    ...[...gone(orphans), ...generators].map(({ name }) => withoutPlan(name, 'removed')),
    ...gone(tornDown).map(({ name }) => ({ ...withoutPlan(name, 'removed'), internal: { tornDown: true } })),
  ]
}

export async function findScope(run: Run, loaded?: Base): Promise<Scope> {
  const base = gatingBase(run, loaded)
  const leftOut = await leftOutOf(run)
  const before = loaded?.kind === 'read' ? loaded.inventory : undefined
  const tree = new FileTree(run.root, { ...folderDisk(run.root), leavesOut: (dir) => leftOut.has(dir) })
  const head = await takeInventory(tree, run.options, run.log, false, before)
  const { generated, ...selection } = await select(run, head, narrowing(run, loaded))
  const { specs, all, unplanned } = selection

  const skipped = new Set(unplanned.map(({ name }) => name))
  const isLeftAlone = (spec: Spec) => skipped.has(spec.name) || leftOut.has(configOf(spec) ?? spec.dir)
  const past = new StatePast(run, base)
  const compared = base ? await compareWithBase(past, { specs, all, isLeftAlone }, base) : noComparison()
  const { predecessors, orphans } = compared
  unplanned.push(...removedIn(compared, head))
  if (generated.size > 0 && specs.length + unplanned.length === 0) {
    const names = [...generated.values()].flatMap(({ roots }) => roots.map(({ name }) => code(name)))
    throw badInput(`${code('environment')} matches none of the generated roots: ${list(names, 10)}.`)
  }
  const { findings, ...allowed } = await checkTeardowns(past, selection)
  return {
    ...selection,
    ...allowed,
    past,
    base,
    predecessors,
    generated: { base: compared.generated, head: generated },
    policiesOf: policiesAmong({ config: head.config, all }, base && { ...base, all: before?.all }, compared),
    findings: [
      ...aboutConfig(base),
      ...compared.findings,
      ...findings,
      ...orphans.filter(({ to }) => to !== undefined).map(({ spec }) => movedState(spec)),
      ...hiddenEdits(head, base?.changed ?? []),
      ...unseenEdits(leftOut, base?.changed ?? [], before?.selected ?? []),
    ],
  }
}

/** Plan files may name no environment of the checkout, and then only the policies matter. */
export function policyScope(run: Run, config: Config | undefined, policy?: GatingPolicy): Scope {
  const compared = noComparison()
  return {
    specs: [],
    all: [],
    unplanned: [],
    downstream: new Set(),
    changedElsewhere: new Set(),
    past: new StatePast(run),
    predecessors: compared.predecessors,
    generated: { base: new Map(), head: new Map() },
    policiesOf: policiesAmong({ config }, policy, compared),
    findings: aboutConfig(policy),
  }
}
