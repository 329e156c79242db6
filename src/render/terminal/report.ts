// A terminal's last lines are the ones in view, so the details come first and the verdict last.
import { unique } from '../../model/collections.ts'
import { placeText, type Place } from '../../model/failure.ts'
import type { Overview } from '../../model/overview.ts'
import type { Report } from '../../model/report.ts'
import { plural } from '../../model/text.ts'
import { objectionsOf } from '../view/objections.ts'
import { listingText, toldOnce, unusedText } from '../view/bumps.ts'
import { chainOf, destroysOf, editedText, type CauseGroup } from '../view/causes.ts'
import { findingPrint } from '../findings.ts'
import { suggestedDiffs } from '../view/fixes.ts'
import { headlineOf } from '../view/headline.ts'
import { collapse, times } from '../markdown/instances.ts'
import { blockOf, renamesOf, sortFindings, stepText, type Notice, type Notices } from '../view/notices.ts'
import { RISK_LABELS, risksOf, type RiskGroup } from '../view/risks.ts'
import { overviewOf } from '../view/overview.ts'
import { environmentLines } from './changes.ts'
import { brushFor, printed, type Brush } from './paint.ts'
import { named, plain, visible, visibleLines } from '../view/spans.ts'
import { byResultKind, isOrphaned } from '../view/summaries.ts'
import { resultOf } from '../view/result.ts'
import { appliedText, bumpName, countsText } from '../view/words.ts'

const TONES = { failed: 'red', blocked: 'red', waiting: 'yellow', warning: 'yellow', passed: 'green' } as const
const CHAINS_A_CAUSE = 10

function causeLines({ number, cause, losses, count }: CauseGroup, { paint, say }: Brush): string[] {
  const at = (place: Place, more = '') =>
    place.file ? ` ${paint('dim', `(${visible(placeText(place))}${more && `, ${more}`})`)}` : ''
  const samples = collapse(losses[0]?.changes ?? [], CHAINS_A_CAUSE).slice(0, CHAINS_A_CAUSE)
  return [
    `${paint('bold', `Cause ${number}, of ${plural(count, 'destroy')}:`)} ${say(cause.title)}${at(cause, editedText(cause))}`,
    ...chainOf(
      cause,
      samples.map(({ change }) => change),
    ).map((step, index) => `  ${index + 1}. ${say(step.message)}${at(step)}`),
    ...(cause.remedy ? [`  ${paint('bold', 'Fix:')} ${say(cause.remedy)}`] : []),
  ]
}

function noticeBlocks(notices: Notices, brush: Brush): string[][] {
  const { paint, say, quote } = brush
  const where = (names: readonly string[]) =>
    names.length > 0 ? `${paint('dim', `[${visible(names.join(', '))}]`)} ` : ''
  const tell = (shelf: readonly Notice[], word?: string) =>
    shelf.flatMap(({ item, environments }) => [
      where(environments) + findingPrint(item, brush, word),
      ...quote(item.internal?.detail ?? '', '  '),
    ])
  const steps = notices.steps.flatMap(({ item, environments }) => {
    const line = `${where(environments)}Engine step ${visible(item.subject)}: ${say(stepText(item))}`
    return [line, ...quote(item.internal?.detail ?? '', '  ')]
  })
  const bumps = notices.bumps.map((bump) => {
    const [{ item, environments }, unused] = [bump, unusedText(bump, notices.unused)]
    const versions = `${bumpName(item)}: ${named(item.from)} -> ${named(item.to)}`
    return where(environments) + say(unused ? `${versions} (changes: ${unused})` : versions)
  })
  const listing = [say(listingText(notices.unused))].filter(Boolean)
  const upgrades = toldOnce([...notices.quiet, ...notices.loud]).flatMap((notice) => {
    const pieces = notice.advice.map(({ text, places }) => {
      const sources = visible(unique(places.map(placeText)).join(', '))
      return [say(text), sources && paint('dim', `(${sources})`)].filter(Boolean).join(' ')
    })
    const [line = '', ...detail] = tell([notice])
    if (pieces.length === 1) return [`${line} ${pieces.join('')}`.trimEnd(), ...detail]
    return [line, ...pieces.map((piece) => `  ${piece}`), ...detail]
  })
  return [
    ...renamesOf(notices.moved).map(({ item: findings, environments }) => [
      ...findings.map(({ message }) => where(environments) + say(message)),
      ...findings.map((finding) => `\n${visibleLines(blockOf(finding))}`),
    ]),
    tell(notices.warnings),
    [...bumps, ...listing, ...steps, ...upgrades],
    tell([...notices.waiting, ...notices.unchecked]),
    tell(notices.partial, 'Partial plan'),
    tell([...notices.firstErrors, ...notices.errors], 'Error'),
    notices.trials.map(({ item, environments }) => where(environments) + findingPrint(item, brush, 'Suggested edits')),
    ...suggestedDiffs(notices.fixes).map(({ caption, text }) => [
      say(caption),
      '',
      visibleLines(text).replace(/\n$/, ''),
    ]),
  ]
}

function riskLines(group: RiskGroup, { paint, say }: Brush): string[] {
  const where = paint('dim', `[${visible(group.environments.join(', '))}]`)
  const names = group.subjects.map(({ address, count }) => visible(address) + times(count)).join(', ')
  const place = group.file ? ` ${paint('dim', `(${visible(placeText(group))})`)}` : ''
  return [`${where} ${paint('red', `${RISK_LABELS[group.kind]}:`)} ${names}${place}`, `  ${say(group.message)}`]
}

function summaryLines({ environments, stage, untouched }: Overview, { say }: Brush): string[] {
  const width = environments.reduce((most, { name }) => Math.min(40, Math.max(most, name.length)), 0)
  const lines = environments.map((summary) => {
    const { name, status, counts, outputs = 0 } = summary
    const phrases = [
      resultOf(summary, stage)[1],
      status === 'changes' && counts && countsText(counts, outputs),
      status === 'applied' && stage === 'apply' && counts && appliedText(counts, outputs),
      isOrphaned(summary) && 'its resources are orphaned, not destroyed',
    ]
    return `${visible(name).padEnd(width)}  ${say(phrases.filter(Boolean).join(': '))}`
  })
  return untouched > 0 ? [...lines, `Not planned: ${plural(untouched, 'untouched environment')}`] : lines
}

export function renderTerminal(report: Report, { colour }: { colour: boolean }): string {
  const brush = brushFor(colour)
  const overview = overviewOf(report)
  const { tone, text, hasCounts } = headlineOf(overview)
  const hasSummaries = overview.environments.length > 1 || (tone !== 'failed' && !hasCounts)
  const blocks = [
    ...report.environments.map((environment) => environmentLines(environment, brush)),
    ...destroysOf(report.environments).groups.map((group) => causeLines(group, brush)),
    ...noticeBlocks(sortFindings(report), brush),
    risksOf(report.environments).flatMap((group) => riskLines(group, brush)),
    hasSummaries ? summaryLines(overview, brush) : [],
    [
      ...objectionsOf(byResultKind(overview).blocked).map(brush.say),
      brush.paint('bold', brush.paint(TONES[tone], plain(text))),
    ],
  ]
  return printed(
    blocks.filter((lines) => lines.length > 0).flatMap((lines, index) => (index > 0 ? ['', ...lines] : lines)),
  )
}
