// From options to the environments that this run deals with.
import type { Config } from '../../config/file.ts'
import { takeInventory } from '../../environments/discovery/inventory.ts'
import type { StateMatches } from '../../environments/match-by-state.ts'
import type { Policies } from '../../gate/violations.ts'
import { badInput } from '../../model/failure.ts'
import { notChecked, planWarning, type Finding } from '../../model/finding.ts'
import { withoutPlan } from '../../model/report.ts'
import { configOf, type Spec } from '../../model/settings.ts'
import { code, list } from '../../model/text.ts'
import { FileTree } from '../../source/file-tree.ts'
import type { Run } from '../run.ts'
import type { Base, FetchedBase, FetchedCommit } from './base.ts'
import type { Generated } from './generation.ts'
import { compareWithBase, noComparison } from './orphans.ts'
import { badConfigOf, policiesAmong, type GatingPolicy } from './policies.ts'
import { hiddenEdits, select, type Selection } from './selection.ts'
import { leftOutOf, unseenEdits } from './sparse.ts'

export type Scope = Selection & {
  /** Present where the change is checked against a base. */
  base?: FetchedCommit
  predecessors: StateMatches['predecessors']
  generated: { base: Generated; head: Generated }
  /** What the gate needs to know of an environment, by its name. */
  policiesOf: (name: string) => Policies
  /** About the run as a whole. */
  findings: Finding[]
}

/** The base that the change is checked against. Without it nothing tells the policy, so the run must not go on. */
function gatingBase({ log }: Run, base: Base | undefined): FetchedBase | undefined {
  if (base?.kind !== 'unfetched') return base?.gates ? base : undefined
  if (base.gates) throw base.failure
  log.info(`git cannot fetch the base commit ${code(base.commit.slice(0, 7))}, so every environment counts as changed.`)
  return undefined
}

function aboutConfig(base: GatingPolicy | undefined): Finding[] {
  const bad = badConfigOf(base)
  return bad ? [notChecked('base commit', `The config on the base commit cannot be read: ${bad.why}`)] : []
}

const movedState = ({ name }: Spec) =>
  planWarning(name, `${code(name)} gets another backend or workspace, so the resources in its old state are orphaned.`)

export async function findScope(run: Run, loaded?: Base): Promise<Scope> {
  const base = gatingBase(run, loaded)
  const leftOut = await leftOutOf(run)
  const before = loaded?.kind === 'read' ? loaded.inventory : undefined
  const head = await takeInventory(new FileTree(run.root), run.options, run.log, false, before)
  const { generated, ...selection } = await select(run, head, loaded)
  const { specs, all, unplanned } = selection

  const skipped = new Set(unplanned.map(({ name }) => name))
  const isLeftAlone = (spec: Spec) => skipped.has(spec.name) || leftOut.has(configOf(spec) ?? spec.dir)
  const compared = base ? await compareWithBase(run, { specs, all, isLeftAlone }, base) : noComparison()
  const { predecessors, orphans } = compared
  unplanned.push(...orphans.filter(({ to }) => to === undefined).map(({ spec }) => withoutPlan(spec.name, 'removed')))
  if (generated.size > 0 && specs.length + unplanned.length === 0) {
    const names = [...generated.values()].flatMap(({ roots }) => roots.map(({ name }) => code(name)))
    throw badInput(`${code('environment')} matches none of the generated roots: ${list(names, 10)}.`)
  }
  return {
    ...selection,
    base,
    predecessors,
    generated: { base: compared.generated, head: generated },
    policiesOf: policiesAmong({ config: head.config, all }, base && { ...base, all: before?.all }, compared),
    findings: [
      ...aboutConfig(base),
      ...compared.findings,
      ...orphans.filter(({ to }) => to !== undefined).map(({ spec }) => movedState(spec)),
      ...hiddenEdits(head, base?.changed ?? []),
      ...unseenEdits(run, leftOut, base?.changed ?? []),
    ],
  }
}

/** For plan files that name no environment of the checkout: only the policies matter. */
export function policyScope(config: Config | undefined, policy?: GatingPolicy): Scope {
  const compared = noComparison()
  return {
    specs: [],
    all: [],
    unplanned: [],
    downstream: new Set(),
    changedElsewhere: new Set(),
    predecessors: compared.predecessors,
    generated: { base: new Map(), head: new Map() },
    policiesOf: policiesAmong({ config }, policy, compared),
    findings: aboutConfig(policy),
  }
}
