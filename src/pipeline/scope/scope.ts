// From options to the environments that this run deals with.
import { policyFor, type Config } from '../../config/file.ts'
import { GENERATORS } from '../../engine/generators/generators.ts'
import { affected } from '../../environments/affected/affected.ts'
import { takeInventory, type Inventory } from '../../environments/discovery/inventory.ts'
import { FileTree } from '../../source/file-tree.ts'
import type { Policies } from '../../gate/violations.ts'
import { badInput } from '../../model/failure.ts'
import { planWarning, type Finding } from '../../model/finding.ts'
import { withoutPlan, type Environment } from '../../model/report.ts'
import { isEnvironment, type EnvironmentSpec, type Spec } from '../../model/settings.ts'
import { code, list, plural } from '../../model/text.ts'
import { layOut, type Base } from './base.ts'
import { expanded, generateBase, generateHead, withRoots, type Generated } from './generation.ts'
import type { Run } from '../run.ts'
import { matchByState, type StateMatches } from '../../environments/match-by-state.ts'
import { editedWorkflows } from './workflows.ts'

export type Scope = {
  /** To be planned, in dependency order. */
  specs: EnvironmentSpec[]
  /** Every environment, whether the run selects it or not. */
  all: Spec[]
  /** Those that get no plan: untouched, removed, or not generated. */
  unplanned: Environment[]
  /** Present where the change is checked against a base. */
  base?: Base
  predecessors: StateMatches['predecessors']
  generated: { base: Generated; head: Generated }
  /** What the gate needs to know of an environment, by its name. */
  policiesOf: (name: string) => Policies
  /** About the run as a whole. */
  findings: Finding[]
}

async function touchedBy({ options, root, log }: Run, head: Inventory, base: Base | undefined): Promise<Spec[]> {
  if (!options.changedOnly || !base?.narrows || !base.changed || base.unreadable) return head.selected
  const [workflow] = editedWorkflows(root, base.changed)
  if (workflow) {
    log.info(`${code(workflow)} changed, which can affect every environment.`)
    return head.selected
  }
  const reasons = await affected(head, base.inventory, base.changed, GENERATORS)
  log.info(`The change affects ${reasons.size} of ${plural(head.selected.length, 'environment')}.`)
  for (const [name, reason] of reasons) log.info(`  ${name}: ${reason}`)
  return head.selected.filter(({ name }) => reasons.has(name))
}

type Known = Pick<Scope, 'all' | 'base' | 'predecessors'> & { config?: Config; orphans: StateMatches['orphans'] }

function policiesAmong({ all, base, predecessors, config, orphans }: Known): Scope['policiesOf'] {
  const policies = (specs: readonly Spec[] = []) => new Map(specs.map(({ name, policy }) => [name, policy]))
  const [atHead, atBase] = [policies(all), policies(base?.inventory?.all)]
  const orphaned = new Map(orphans.map((orphan) => [orphan.spec.name, orphan]))
  return (name) => {
    const { spec, from, to } = orphaned.get(name) ?? {}
    const after = atHead.get(name) ?? spec?.policy ?? policyFor(config, name)
    if (!base) return { before: after, after }
    const before = (predecessors.get(name) ?? spec)?.policy ?? atBase.get(name) ?? policyFor(base.config, name)
    return { before, after, baseUnreadable: base.unreadable, orphan: from === undefined ? undefined : { from, to } }
  }
}

/** Pairs the environments with those of the base, and finds the states that are left behind. */
async function compareWithBase(
  run: Run,
  head: Pick<Scope, 'specs' | 'all'>,
  untouched: ReadonlySet<string>,
  base?: Base,
) {
  const before = base?.inventory
  const atRisk = before?.selected.filter(({ name }) => !untouched.has(name)) ?? []
  if (base && atRisk.length + head.specs.length > 0) await layOut(run, base, head.specs)
  const { generated, findings } = await generateBase(run, atRisk)
  const { predecessors, orphans } = await matchByState(
    {
      tree: new FileTree(base?.tree?.root ?? run.root),
      touched: expanded(run, atRisk, generated),
      all: withRoots(before?.all ?? [], generated),
    },
    { tree: new FileTree(run.root), touched: before ? head.specs : [], all: head.all.filter(isEnvironment) },
  )
  for (const { spec } of orphans.filter(({ to }) => to !== undefined)) {
    const message = `${code(spec.name)} gets another backend or workspace, so the resources in its old state are orphaned.`
    findings.push(planWarning(spec.name, message))
  }
  return { predecessors, orphans, generated, findings }
}

export async function findScope(run: Run, loaded?: Base): Promise<Scope> {
  const head = await takeInventory(new FileTree(run.root), run.options, run.log, false, loaded?.inventory)
  const touched = new Set(await touchedBy(run, head, loaded))
  const { generated, failures } = await generateHead(run, [...touched])
  const specs = expanded(run, [...touched], generated)
  const all = head.all.flatMap<Spec>((spec) => generated.get(spec.name)?.roots ?? spec)
  const unplanned = [
    ...failures,
    ...head.selected.filter((spec) => !touched.has(spec)).map(({ name }) => withoutPlan(name, 'skipped')),
  ]

  const base = loaded?.gates ? loaded : undefined
  const compared = await compareWithBase(run, { specs, all }, new Set(unplanned.map(({ name }) => name)), base)
  const { predecessors, orphans } = compared
  unplanned.push(...orphans.filter(({ to }) => to === undefined).map(({ spec }) => withoutPlan(spec.name, 'removed')))
  if (generated.size > 0 && specs.length + unplanned.length === 0) {
    const names = [...generated.values()].flatMap(({ roots }) => roots.map(({ name }) => code(name)))
    throw badInput(`${code('environment')} matches none of the generated roots: ${list(names, 10)}.`)
  }
  return {
    specs,
    all,
    unplanned,
    base,
    predecessors,
    generated: { base: compared.generated, head: generated },
    policiesOf: policiesAmong({ all, base, predecessors, config: head.config, orphans }),
    findings: [...(base?.findings ?? []), ...compared.findings],
  }
}

/** For plan files that name no environment of the checkout: only the policies matter. */
export function policyScope(config: Config | undefined, loaded?: Base): Scope {
  const known = { all: [], base: loaded?.gates ? loaded : undefined, predecessors: new Map<string, EnvironmentSpec>() }
  const policiesOf = policiesAmong({ ...known, config, orphans: [] })
  return {
    ...known,
    specs: [],
    unplanned: [],
    generated: { base: new Map(), head: new Map() },
    policiesOf,
    findings: known.base?.findings ?? [],
  }
}
