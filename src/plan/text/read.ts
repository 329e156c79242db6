// A plan's text is checked against its own `Plan:` line, since it may have been cut.
import type { AttributePath } from '../../model/address.ts'
import type { Counts } from '../../model/change.ts'
import { code, list } from '../../model/text.ts'
import { readLines } from './console.ts'
import { countChanges } from '../counts.ts'
import { checkSize } from '../json/read.ts'
import { child, entriesOf, hasMark, isContainer, itemsOf, mergeMarks } from '../marks.ts'
import { identity, isChange, type OutputValues, type Plan } from '../plan.ts'
import { emptyFile, failedPlan, MAKE_A_PLAN, refuse } from '../refusals.ts'
import { readSections, type TextSection } from './sections.ts'

const COUNTED = ['import', 'add', 'change', 'destroy', 'forget']
const GIVE_ALL = `Give the whole output of ${code('plan')}, or that of ${code('show -json FILE')}.`

export const notAPlan = () =>
  refuse(`It holds no plan: no JSON, no ${code('Plan:')} line and no ${code('No changes.')} ${MAKE_A_PLAN}`)

const statedIn = (summary = '') =>
  new Map([...summary.matchAll(/(\d{1,9}) to ([a-z]{1,20})/g)].map(([, count, verb = '']) => [verb, Number(count)]))

function checkCounts(counts: Counts, stated: ReadonlyMap<string, number>): void {
  const listed = new Map(Object.entries(counts).filter(([verb]) => COUNTED.includes(verb)))
  // Only recent OpenTofu counts what it forgets.
  const verbs = new Set([...COUNTED.slice(0, -1), ...stated.keys()])
  const wrong = [...verbs].filter((verb) => verb !== 'invoke' && (listed.get(verb) ?? 0) !== (stated.get(verb) ?? 0))
  if (wrong.length === 0) return
  const say = (from: ReadonlyMap<string, number>) => list(wrong.map((verb) => `${from.get(verb) ?? 0} to ${verb}`))
  throw refuse(
    `Its ${code('Plan:')} line says ${say(stated)}, but it lists ${say(listed)}, so it is cut short or mixed with other output. ${GIVE_ALL}`,
  )
}

export function planOfSection({
  stage,
  summary,
  resources,
  drift,
  outputs,
  deferred,
  nameless,
  text,
}: TextSection): Plan {
  if (stage !== 'ended' || (summary === undefined && resources.length > 0)) {
    throw refuse(`It is cut short: a plan starts, and has no ${code('Plan:')} line. ${GIVE_ALL}`)
  }
  if (nameless > 0) throw refuse(`It lists a change without the comment that names its address. ${GIVE_ALL}`)
  const counts = countChanges(resources)
  const stated = statedIn(summary)
  // An action that we do not know cannot be counted, and fails the run by itself.
  if (resources.every(({ action }) => action !== 'unrecognised')) checkCounts(counts, stated)
  const engine = text.find((line) => /^(Terraform|OpenTofu) (will|used|has|detected) /.test(line))
  return {
    source: 'text',
    engine: engine === undefined ? undefined : { name: engine.startsWith('OpenTofu') ? 'tofu' : 'terraform' },
    counts,
    resources,
    outputs,
    drift,
    deferred,
    invocations: stated.get('invoke') ?? 0,
  }
}

const sectionsOf = (text: string) => readSections(readLines(text).map((line) => line.text))

export function readPlanText(text: string): Plan {
  checkSize(text)
  if (!text.trim()) throw emptyFile()
  const { sections, failed } = sectionsOf(text)
  if (failed) throw failedPlan()
  const [plan, another] = sections.map(planOfSection)
  if (another) throw refuse('It holds several plans, where one is expected. Give each its own file.')
  if (!plan) throw notAPlan()
  return plan
}

/** A path from text ends at a list of several items, since the text has its own order of a set. */
function fitPath([step, ...rest]: AttributePath, sides: readonly unknown[]): AttributePath {
  if (step === undefined || !sides.some(isContainer)) return []
  if (typeof step === 'number' && !sides.some(Array.isArray)) return fitPath(rest, sides)
  if (sides.some((side) => itemsOf(side).length > 1)) return []
  const inner = sides.map((side) => child(side, step))
  return [step, ...fitPath(rest, inner)]
}

/** A mark on one item of a list holds for all of them, since the text and the JSON order them differently. */
function fitMarks(marks: unknown, value: unknown): unknown {
  if (!isContainer(marks) || !isContainer(value)) return hasMark(marks)
  if (Array.isArray(marks)) {
    const ofAny = itemsOf(marks).reduce(mergeMarks, false)
    return Array.isArray(value) ? value.map((item) => fitMarks(ofAny, item)) : fitMarks(ofAny, value)
  }
  if (Array.isArray(value)) return hasMark(marks)
  return Object.fromEntries(entriesOf(marks).map(([key, inner]) => [key, fitMarks(inner, child(value, key))]))
}

/** The JSON of terraform 0.13 has only the new value of an output, in the prior state too. */
function addOutputs(plan: Plan, printed: readonly OutputValues[]): void {
  const byName = new Map(plan.outputs.map((output) => [output.name, output]))
  for (const told of printed) {
    const known = byName.get(told.name)
    if (!known) plan.outputs.push(told)
    else if (known.action === 'no-op') Object.assign(known, { action: told.action, before: told.before })
  }
}

/** Before terraform 0.15, only the text tells what forces a replacement, and which values are sensitive. */
export function addForcingFromText(plan: Plan, text: string): void {
  const { sections } = sectionsOf(text)
  if (plan.unmarked)
    addOutputs(
      plan,
      sections.flatMap(({ outputs }) => outputs),
    )
  const printed = sections.flatMap(({ resources }) => resources)
  const byIdentity = new Map(printed.map((resource) => [identity(resource), resource]))
  for (const resource of plan.resources) {
    const told = byIdentity.get(identity(resource))
    if (!told) continue
    const { before, after } = resource
    resource.reason ??= told.reason
    if (resource.replacePaths.length === 0)
      resource.replacePaths = told.replacePaths.map((path) => fitPath(path, [before, after]))
    if (!plan.unmarked) continue
    resource.beforeSensitive = fitMarks(told.beforeSensitive, before ?? {})
    resource.afterSensitive = fitMarks(told.afterSensitive, after ?? {})
  }
  plan.unmarked &&= !plan.resources.filter(isChange).every((resource) => byIdentity.has(identity(resource)))
}
