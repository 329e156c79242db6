import pLimit from 'p-limit'
import { noCounts } from '../../model/change.ts'
import { badInput } from '../../model/failure.ts'
import { planWarning, type Finding } from '../../model/finding.ts'
import { withoutPlan, type Environment } from '../../model/report.ts'
import { isEnvironment, type EnvironmentSpec } from '../../model/spec.ts'
import { code, list } from '../../model/text.ts'
import { failedEnvironment } from '../describe.ts'
import type { Selection } from '../scope/selection.ts'
import type { StatePast } from './past.ts'

const names = (specs: readonly EnvironmentSpec[]) =>
  list(
    specs.map(({ name }) => code(name)),
    5,
  )

/** A teardown that can be planned gives undefined. */
async function inPlaceOfPlan(past: StatePast, spec: EnvironmentSpec, { specs, all }: Selection) {
  const { options, redactor } = past.run
  const readers = all
    .filter(isEnvironment)
    .filter(({ links }) => links.some(({ kind, upstream }) => upstream === spec.name && kind !== 'depends-on'))
  const remaining: EnvironmentSpec[] = []
  for (const reader of readers) {
    // A reader that is torn down too goes first. Where another job does that, only a deploy can tell that it has.
    const goesFirst = reader.settings.destroy && (specs.includes(reader) || options.command !== 'apply')
    if (!goesFirst && !(await past.isTornDown(reader, past.ref?.head))) remaining.push(reader)
  }
  if (remaining.length > 0) {
    const verb = remaining.length > 1 ? 'read' : 'reads'
    const message = `${code(spec.name)} cannot be torn down while ${names(remaining)} still ${verb} its outputs. Tear its readers down first, or take those reads out.`
    return failedEnvironment(spec.name, badInput(message), redactor)
  }
  // Terragrunt cannot plan a unit once its dependency is gone, so one that is done must not be planned again.
  const isDone = spec.links.some(({ kind }) => kind === 'dependency') && (await past.contents(spec)) === 'emptied'
  return isDone ? { ...withoutPlan(spec.name, 'no-changes'), counts: noCounts() } : undefined
}

function dependantsThatStay(spec: EnvironmentSpec, { all }: Selection): Finding[] {
  const mayNeed = ({ dependsOn, linkDoubts }: EnvironmentSpec) =>
    dependsOn.includes(spec.name) || linkDoubts.some(({ candidates }) => candidates.includes(spec.name))
  const staying = all.filter(isEnvironment).filter((other) => !other.settings.destroy && mayNeed(other))
  if (staying.length === 0) return []
  return [planWarning(spec.name, `${code(spec.name)} is torn down, but ${names(staying)} may still depend on it.`)]
}

/** A teardown that must not be planned moves from `specs` to `unplanned`. */
export async function checkTeardowns(past: StatePast, selection: Selection) {
  const teardowns = past.hasEngine ? selection.specs.filter(({ settings }) => settings.destroy) : []
  const stopped = new Map<EnvironmentSpec, Environment>()
  await pLimit(past.run.options.concurrency).map(teardowns, async (spec) => {
    const environment = await inPlaceOfPlan(past, spec, selection)
    if (environment) stopped.set(spec, environment)
  })
  return {
    specs: selection.specs.filter((spec) => !stopped.has(spec)),
    // What a teardown does never depends on the outputs that it reads.
    downstream: new Set([...selection.downstream].filter((name) => !teardowns.some((spec) => spec.name === name))),
    unplanned: [...selection.unplanned, ...teardowns.flatMap((spec) => stopped.get(spec) ?? [])],
    findings: teardowns.filter((spec) => !stopped.has(spec)).flatMap((spec) => dependantsThatStay(spec, selection)),
  }
}
