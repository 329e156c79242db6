// A plan file from an earlier step: JSON or text, one plan or several, inside whatever printed it.
import { groupBy } from '../model/collections.ts'
import { Failure } from '../model/failure.ts'
import { code } from '../model/text.ts'
import { readLines, type Line } from './text/console.ts'
import { checkSize, planOf, readDocument } from './json/read.ts'
import type { Plan } from './plan.ts'
import { emptyFile, failedPlan, invalidJson, MAKE_A_PLAN, refuse } from './refusals.ts'
import { isFailure, readSections } from './text/sections.ts'
import { notAPlan, planOfSection } from './text/read.ts'

/** `text` is the plan's own text without colours and prefixes, if that was the input. It is not redacted. */
type LabelledPlan = { label?: string; plan: Plan; text?: string }

const isTerragruntError = ({ level }: Line) => level === 'ERROR'

/** Other lines may surround a document, but no error, and no remains of another document. */
function checkGap(gap: string): void {
  const lines = readLines(gap)
  if (lines.some((line, at) => isTerragruntError(line) || isFailure(line.text, lines[at - 1]?.text))) throw failedPlan()
  if (lines.some(({ text }) => /"(?:format_version|resource_changes|actions)"/.test(text))) throw invalidJson()
}

function nextDocument(text: string, from: number): number {
  if (text[from] === '{') return from
  const opening = /^[ \t]*\{/gm
  opening.lastIndex = from
  return opening.test(text) ? opening.lastIndex - 1 : text.length
}

function jsonPlans(text: string): LabelledPlan[] {
  const plans: LabelledPlan[] = []
  for (let from = 0; from < text.length;) {
    const start = nextDocument(text, from)
    checkGap(text.slice(from, start))
    if (start === text.length) break
    const { value, end } = readDocument(text, start)
    plans.push({ plan: planOf(value) })
    from = end
  }
  return plans
}

function plansOfUnit(all: readonly Line[]): LabelledPlan[] {
  const lines = all.filter(({ level }) => !level).map(({ text }) => text)
  const { sections, failed } = readSections(lines)
  if (failed || all.some(isTerragruntError)) throw failedPlan()
  if (sections.length === 0) return jsonPlans(lines.join('\n'))
  return sections.map((section) => ({ plan: planOfSection(section), text: section.text.join('\n').trimEnd() }))
}

function labelled(plans: LabelledPlan[], unit?: string): LabelledPlan[] {
  if (plans.length < 2 && unit === undefined) return plans
  const labelOf = (at: number) => (plans.length < 2 ? unit : [unit, at + 1].filter(Boolean).join('/'))
  return plans.map((plan, at) => ({ label: labelOf(at), ...plan }))
}

function readUnit([unit, lines]: [string | undefined, Line[]]): LabelledPlan[] {
  try {
    return labelled(plansOfUnit(lines), unit)
  } catch (error) {
    if (unit === undefined || !(error instanceof Failure)) throw error
    throw refuse(`Unit ${code(unit)}: ${error.message}`)
  }
}

/** At least one plan. Each Terragrunt unit gives one with its name as the label; several without names are numbered. */
export function readPlans(text: string): LabelledPlan[] {
  checkSize(text)
  const start = text.search(/\S/)
  if (start < 0) throw emptyFile()
  if (text.startsWith('PK\x03\x04')) throw refuse(`It is a binary plan, which only its engine can read. ${MAKE_A_PLAN}`)
  if (text[start] === '{') return labelled(jsonPlans(text))
  const plans = [...groupBy(readLines(text), ({ unit }) => unit)].flatMap(readUnit)
  if (plans.length === 0) throw notAPlan()
  return plans
}
