import { groupBy, unique } from '../model/collections.ts'
import { placeText, type Place } from '../model/failure.ts'
import type { Report } from '../model/report.ts'
import { isRisk } from '../model/risk.ts'
import { code, plural, shorten } from '../model/text.ts'
import { destroysOf, type CauseGroup } from './view/causes.ts'
import { findingText, merge, sortFindings, type Notice } from './view/notices.ts'
import { RISK_LABELS, worstFirst } from './view/risks.ts'
import { plain, visibleLines } from './view/spans.ts'
import { capital, nameList, sentence } from './view/words.ts'

type Annotation = { level: 'error' | 'warning' | 'notice'; message: string; file?: string; line?: number }

/** A runner shows this many of a level, and cuts a message at 4,096 characters. */
const MOST = 10
const LONGEST = 3000

const say = (message: string) => plain(shorten(message, LONGEST), code)
const placeOf = ({ file, line }: Place): Place => (file ? { file, ...(line && { line }) } : {})

/** A message is annotated once at a place, though its detail may differ between environments. */
const distinct = (notices: readonly Notice[]) =>
  merge(notices, (item) => `${placeText(item)} ${item.message}`).slice(0, 2 * MOST)

function ofNotice({ item, environments }: Notice): Omit<Annotation, 'level'> {
  const where = environments.length > 0 ? ` (in ${say(nameList(environments))})` : ''
  const detail = visibleLines(shorten(item.internal?.detail ?? '', LONGEST)).trimEnd()
  return {
    message: shorten(`${say(findingText(item))}${where}${detail && `\n\n${detail}`}`, LONGEST),
    ...placeOf(item),
  }
}

function ofCause({ cause, losses, count }: CauseGroup): Omit<Annotation, 'level'> {
  const where = nameList(losses.map(({ environment }) => environment))
  const first = nameList(losses[0]?.changes.map(({ address }) => address) ?? [])
  const effect = `This destroys or replaces ${plural(count, 'resource')} in ${where}: ${first}.`
  const fix = cause.remedy ? ` Fix: ${say(cause.remedy)}` : ''
  return { message: shorten(`${say(sentence(capital(cause.title)))} ${say(effect)}${fix}`, LONGEST), ...placeOf(cause) }
}

/** Environments that share a risk may each have a line of their own for it, so risks are grouped by place here. */
function ofRisks({ environments }: Report): Omit<Annotation, 'level'>[] {
  const all = environments.flatMap(({ name, findings }) => findings.filter(isRisk).map((risk) => ({ name, risk })))
  const places = [...groupBy(all, ({ risk }) => `${placeText(risk)} ${risk.message}`).values()]
  return places
    .sort(([a], [b]) => worstFirst(a.risk, b.risk))
    .slice(0, 2 * MOST)
    .map((same) => {
      const [{ risk }] = same
      const subjects = nameList(unique(same.map((each) => each.risk.subject)))
      const where = nameList(unique(same.map(({ name }) => name)))
      return { message: say(`${RISK_LABELS[risk.kind]}: ${subjects} in ${where}. ${risk.message}`), ...placeOf(risk) }
    })
}

/** Warnings past a runner's limit go on as notices. */
export function annotationsOf(report: Report): Annotation[] {
  const { firstErrors, errors, loud, steps, warnings, unchecked } = sortFindings(report)
  const findings = [...loud, ...steps, ...unchecked, ...warnings]
  const causes = destroysOf(report.environments).groups.filter(({ cause }) => cause.file)
  const risks = ofRisks(report)
  const others = [
    ...risks.slice(0, MOST),
    ...causes.slice(0, MOST).map(ofCause),
    ...distinct(findings.filter(({ item }) => item.severity === 'breaking')).map(ofNotice),
    ...risks.slice(MOST),
    ...causes.slice(MOST, 2 * MOST).map(ofCause),
    ...distinct(findings.filter(({ item }) => item.severity === 'warning' && item.file)).map(ofNotice),
  ]
  const at = (level: Annotation['level'], all: Omit<Annotation, 'level'>[]) =>
    all.slice(0, MOST).map((one) => ({ level, ...one }))
  return [
    ...at('error', distinct([...firstErrors, ...errors]).map(ofNotice)),
    ...at('warning', others),
    ...at('notice', others.slice(MOST)),
  ]
}
