// An environment gets a plan if the change touches it, or can reach it through its links.
import { GENERATORS } from '../../engine/generators/generators.ts'
import { downstreamOf } from '../../environments/affected/downstream.ts'
import { touchedBy } from '../../environments/affected/touched.ts'
import type { Inventory } from '../../environments/discovery/inventory.ts'
import { linkEnvironments } from '../../environments/links/links.ts'
import { hasRemoteState } from '../../environments/links/remote-states.ts'
import { badInput } from '../../model/failure.ts'
import { groupBy } from '../../model/collections.ts'
import { notChecked, type Finding } from '../../model/finding.ts'
import { withoutPlan, type Environment } from '../../model/report.ts'
import { isEnvironment, isGenerator, type EnvironmentSpec, type GeneratorSpec, type Spec } from '../../model/spec.ts'
import { code, plural } from '../../model/text.ts'
import { FileTree, isWithin } from '../../source/file-tree.ts'
import { RemoteStates } from '../../source/remote-states.ts'
import type { Run } from '../run.ts'
import type { Base } from './base.ts'
import { expanded, generateHead, type Generated } from './generation.ts'

export type Selection = {
  /** These are to be planned, in dependency order. */
  specs: EnvironmentSpec[]
  /** Those that the run does not select are here too, since links lead through them. */
  all: Spec[]
  /** These get no plan, since they are untouched, removed or not generated. */
  unplanned: Environment[]
  /** The change reaches these `specs` only through their links, so they may need no plan. */
  downstream: ReadonlySet<string>
  /** The change can affect these too, but this run does not select them. */
  changedElsewhere: ReadonlySet<string>
}

function narrows({ options, log }: Run, base: Base | undefined): boolean {
  if (!options.changedOnly || base?.kind !== 'read' || !base.narrows) return false
  const { edited } = base.workflows
  if (edited) log.info(`${code(edited)} changed, which can affect every environment.`)
  return !edited
}

async function mayReadOthers(specs: readonly Spec[], tree: FileTree): Promise<boolean> {
  const states = new RemoteStates(await tree.parsed())
  for (const spec of specs) {
    if (isGenerator(spec)) {
      if (GENERATORS[spec.generator].mayReadOthers(states.tree, spec.config)) return true
    } else if (spec.runner === 'terragrunt' || (await hasRemoteState(spec, states))) return true
  }
  return false
}

/** A generator runs where the change touches it, and where its environments may be linked to others. */
async function generatorsToRun(
  { tree, all, selected }: Inventory,
  touched: ReadonlyMap<string, string>,
  plansAll: boolean,
) {
  const wanted: GeneratorSpec[] = []
  const chosen = new Set(selected)
  for (const spec of all.filter(isGenerator)) {
    const mayBeAffected =
      touched.has(spec.name) ||
      GENERATORS[spec.generator].inTree ||
      (touched.size > 0 && (spec.dependsOn.length > 0 || (await mayReadOthers([spec], tree))))
    const runs = chosen.has(spec) ? plansAll || mayBeAffected : mayBeAffected && (await mayReadOthers(selected, tree))
    if (runs) wanted.push(spec)
  }
  return wanted
}

function checkNames(specs: readonly Spec[]) {
  for (const [name, [first, second]] of groupBy(specs, (spec) => spec.name)) {
    if (!second) continue
    const places = `${code(first.dir)} and for ${code(second.dir)}`
    throw badInput(
      `The name ${code(name)} is a duplicate: it stands for ${places}. Give one of them another name or path.`,
    )
  }
}

export async function select(
  run: Run,
  head: Inventory,
  base: Base | undefined,
): Promise<Selection & { generated: Generated }> {
  const plansAll = !narrows(run, base)
  const touchedIn = async (inventory: Inventory) =>
    base?.kind === 'read' && base.narrows
      ? touchedBy(inventory, base.inventory, base.changed, GENERATORS)
      : new Map<string, string>()

  let touched = await touchedIn(head)
  const { generated, failures } = await generateHead(run, await generatorsToRun(head, touched, plansAll))
  const withRoots = head.all.flatMap<Spec>((spec) => generated.get(spec.name)?.roots ?? spec)
  const tree = generated.size > 0 ? new FileTree(run.root) : head.tree
  if (generated.size > 0) touched = new Map([...touched, ...(await touchedIn({ ...head, tree, all: withRoots }))])
  checkNames(withRoots)
  const all = await linkEnvironments(withRoots, tree)
  const downstream = downstreamOf(all, touched)
  const reasons = new Map([...touched, ...downstream])

  const selected = new Set(expanded(run, head.selected, generated))
  const isPlanned = (spec: EnvironmentSpec) => selected.has(spec) && (plansAll || reasons.has(spec.name))
  const specs = all.filter(isEnvironment).filter(isPlanned)
  if (!plansAll) {
    run.log.info(`The change affects ${specs.length} of ${plural(selected.size, 'environment')}.`)
    for (const { name } of specs) run.log.info(`  ${name}: ${reasons.get(name) ?? ''}`)
  }

  // A generator of which nothing is planned is skipped as a whole, whether or not it had to run.
  const active = new Set([...specs.map(({ generatedBy }) => generatedBy?.name), ...failures.map(({ name }) => name)])
  const skipped = head.selected.flatMap<Spec>((spec) =>
    isGenerator(spec) && !active.has(spec.name) && !touched.has(spec.name) && !plansAll
      ? spec
      : expanded(run, [spec], generated).filter((one) => !isPlanned(one)),
  )
  const planned = new Set(specs.map(({ name }) => name))
  return {
    specs,
    all,
    generated,
    unplanned: [...failures, ...skipped.map(({ name }) => withoutPlan(name, 'skipped'))],
    downstream: new Set(plansAll ? [] : [...downstream.keys()].filter((name) => planned.has(name))),
    changedElsewhere: new Set(all.map(({ name }) => name).filter((name) => reasons.has(name) && !planned.has(name))),
  }
}

/** A change to a root that nothing plans must not read as one with nothing to plan. */
export function hiddenEdits({ hidden }: Inventory, changed: readonly string[]): Finding[] {
  const advice = `To plan it, name it in ${code('working-directory')}; to pass over it, exclude it there.`
  return hidden
    .filter((dir) => changed.some((path) => isWithin(dir, path)))
    .map((dir) =>
      notChecked(dir, `${code(dir)} changed and was not planned, since it lies in a hidden folder. ${advice}`),
    )
}
