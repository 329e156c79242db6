// A plan file from an earlier step holds JSON or text, one plan or several, inside whatever printed it.
import { groupBy } from '../model/collections.ts'
import { Failure } from '../model/failure.ts'
import { code } from '../model/text.ts'
import { readLines, type Line } from './text/console.ts'
import { hidesFailure, leftOutOf } from './json/incomplete.ts'
import { checkSize, planOf, readDocument } from './json/read.ts'
import { identity, isChange, type Plan } from './plan.ts'
import { emptyFile, failedPlan, invalidJson, MAKE_A_PLAN, mayHaveFailed, refuse } from './refusals.ts'
import { readSections } from './text/sections.ts'
import { notAPlan, planOfSection, readPlanText } from './text/read.ts'

/** `text` is the plan's own text without colours and prefixes, if the input has it. It is not redacted. */
type LabelledPlan = { label?: string; plan: Plan; text?: string }
type PlacedPlan = LabelledPlan & { line: number }

const JSON_PLAN = /"(?:format_version|resource_changes|actions)"/
/** The lines of a plan that was read are gone when these are looked for, so these have something before them. */
const UNREAD_ACTIONS = /will perform the following actions:\s*$/m
const UNREAD_END = /Plan: \d+ to (?:add|import)|No changes\. [A-Z]/

const prefixed = () =>
  refuse(
    `Its lines start with a prefix, such as a timestamp, that plangate does not know. Remove it, or save the engine's own output with ${code('tee')}.`,
  )

function nextDocument(text: string, from: number): number {
  const opening = /^[ \t]*\{/gm
  opening.lastIndex = from
  if (text[from] === '{') return from
  return opening.test(text) ? opening.lastIndex - 1 : text.length
}

/** Other lines may surround a document, but no remains of another one. */
function jsonPlans(text: string): PlacedPlan[] {
  const plans: PlacedPlan[] = []
  for (let from = 0; from < text.length;) {
    const start = nextDocument(text, from)
    if (JSON_PLAN.test(text.slice(from, start))) throw invalidJson()
    if (start === text.length) break
    const { value, end } = readDocument(text, start)
    plans.push({ plan: planOf(value), line: text.slice(0, start).split('\n').length - 1 })
    from = end
  }
  return plans
}

const changesIn = ({ resources }: Plan) =>
  resources
    .filter(isChange)
    .map((resource) => `${resource.action} ${identity(resource)}`)
    .sort()
    .join('\n')

/** A step that runs `plan` and `show -json` prints one plan twice. The JSON tells more, and the text is kept for showing. */
function withoutRepeats(plans: readonly PlacedPlan[]): LabelledPlan[] {
  const kept: LabelledPlan[] = []
  for (const { plan, text } of plans.toSorted((a, b) => a.line - b.line)) {
    const last = kept.at(-1)
    const isOtherForm = last && (text === undefined ? last.plan.source === 'text' : last.text === undefined)
    if (!isOtherForm || changesIn(last.plan) !== changesIn(plan)) kept.push({ plan, text })
    else if (text === undefined) last.plan = plan
    else last.text = text
  }
  return kept
}

function checkWhole(plan: Plan): void {
  const missing = hidesFailure(plan) && leftOutOf(plan)
  if (missing) throw mayHaveFailed(missing)
}

/** Text that lists a change, or none at all, says so if the plan failed. With only outputs, it reads like a success. */
const tellsFailure = (text: string) => /^\s*(?:Plan: \d|No changes\. )/m.test(text)

/** `text` gives what `show` prints. It costs a run of the engine, so it is asked for only if the JSON cannot tell. */
export async function checkSavedPlan(plan: Plan, text: () => Promise<string>): Promise<void> {
  if (!hidesFailure(plan)) return
  const shown = await text()
  readPlanText(shown)
  if (!tellsFailure(shown)) checkWhole(plan)
}

/** `earlier` is the document that the file starts with. */
function plansOfUnit(all: readonly Line[], earlier: readonly PlacedPlan[]): LabelledPlan[] {
  const { sections, failed, others } = readSections(all.filter(({ level }) => !level).map(({ text }) => text))
  if (failed || all.some(({ level }) => level === 'ERROR')) throw failedPlan()
  const rest = others.join('\n')
  if (UNREAD_ACTIONS.test(rest)) throw prefixed()
  const texts = sections.map((section) => ({
    plan: planOfSection(section),
    text: section.text.join('\n').trimEnd(),
    line: section.line,
  }))
  // A text plan may stand among the JSON lines of another tool's log.
  const documents = texts.length === 0 || JSON_PLAN.test(rest) ? jsonPlans(rest) : []
  const plans = withoutRepeats([...earlier, ...texts, ...documents])
  for (const { plan, text = '' } of plans) if (!tellsFailure(text)) checkWhole(plan)
  return plans
}

function labelled(plans: LabelledPlan[], unit?: string): LabelledPlan[] {
  if (plans.length < 2 && unit === undefined) return plans
  const labelOf = (at: number) => (plans.length < 2 ? unit : [unit, at + 1].filter(Boolean).join('/'))
  return plans.map((plan, at) => ({ label: labelOf(at), ...plan }))
}

function readUnit(unit: string | undefined, lines: readonly Line[], earlier: readonly PlacedPlan[]): LabelledPlan[] {
  try {
    return labelled(plansOfUnit(lines, earlier), unit)
  } catch (error) {
    if (unit === undefined || !(error instanceof Failure)) throw error
    throw refuse(`Unit ${code(unit)}: ${error.message}`)
  }
}

/** There is at least one plan. Each Terragrunt unit gives one with its name as the label, and several without names are numbered. */
export function readPlans(text: string): LabelledPlan[] {
  checkSize(text)
  const start = text.search(/\S/)
  if (start < 0) throw emptyFile()
  if (text[1] === '\0') throw refuse('It seems to be UTF-16 without a byte order mark. Save it as UTF-8.')
  if (text.startsWith('PK\x03\x04')) throw refuse(`It is a binary plan, which only its engine can read. ${MAKE_A_PLAN}`)
  // Most files are one large document, which is then never split into lines.
  const first = text[start] === '{' ? readDocument(text, start) : undefined
  const earlier = first ? [{ plan: planOf(first.value), line: -1 }] : []
  const units = groupBy(readLines(first ? `\n${text.slice(first.end)}` : text), ({ unit }) => unit)
  const plans = [...units].flatMap(([unit, lines]) => readUnit(unit, lines, unit === undefined ? earlier : []))
  if (plans.length === 0) throw UNREAD_END.test(text) ? prefixed() : notAPlan()
  return plans
}
