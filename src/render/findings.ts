// The three checks of the CLI have no Report, so their findings are rendered on their own.
import { groupBy } from '../model/collections.ts'
import { placeText } from '../model/failure.ts'
import type { Finding } from '../model/finding.ts'
import { number, plural } from '../model/text.ts'
import { withSource, type Links } from './markdown/links.ts'
import { paragraphs, prose } from './markdown/syntax.ts'
import { bySeverity, findingText, severityWord } from './view/notices.ts'
import { brushFor, printed, type Brush } from './terminal/paint.ts'
import { visible } from './view/spans.ts'

const ICONS = { breaking: '❌', warning: '⚠️' }
const STYLES = { breaking: 'red', warning: 'yellow', info: 'dim' } as const

const isUnchecked = ({ kind }: Finding) => kind === 'not-checked'

export function findingLine(finding: Finding, links: Links, where = ''): string {
  const severity = isUnchecked(finding) ? 'warning' : finding.severity
  const label = severity === 'info' ? '' : `${ICONS[severity]} **${severityWord(finding)}:** `
  return withSource(`- ${label}${where}${prose(findingText(finding))}`, finding, links)
}

export function findingPrint(finding: Finding, { paint, say }: Brush, word = severityWord(finding)): string {
  const place = finding.file ? ` ${paint('dim', `(${visible(placeText(finding))})`)}` : ''
  return `${paint(STYLES[finding.severity], `${word}:`)} ${say(findingText(finding))}${place}`
}

function tally(findings: readonly Finding[]): string {
  if (findings.length === 0) return 'No findings'
  const groups = groupBy(findings, (finding) => (isUnchecked(finding) ? 'unchecked' : finding.severity))
  const [breaking, warnings, unchecked, notes] = (['breaking', 'warning', 'unchecked', 'info'] as const).map(
    (key) => groups.get(key)?.length,
  )
  return [
    breaking ? plural(breaking, 'breaking finding') : !unchecked && 'Nothing breaking',
    unchecked && `${number(unchecked)} not checked`,
    warnings && plural(warnings, 'warning'),
    notes && plural(notes, 'note'),
  ]
    .filter(Boolean)
    .join(', ')
}

export function renderFindings(
  findings: readonly Finding[],
  format: 'text' | 'markdown',
  { colour }: { colour: boolean },
): string {
  const sorted = findings.toSorted(bySeverity)
  if (format === 'markdown') {
    return `${paragraphs(`### ${tally(findings)}`, sorted.map((finding) => findingLine(finding, {})).join('\n'))}\n`
  }
  const brush = brushFor(colour)
  const lines = sorted.flatMap((finding) => [
    findingPrint(finding, brush),
    ...brush.quote(finding.internal?.detail ?? '', '  '),
  ])
  return printed([...lines, ...(lines.length > 0 ? [''] : []), brush.paint('bold', `${tally(findings)}.`)])
}
