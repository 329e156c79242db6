import { groupBy, unique } from '../../../model/collections.ts'
import { list, number, plural } from '../../../model/text.ts'
import { findingLine } from '../../findings.ts'
import { lazily, single, type Part, type Section } from '../layout.ts'
import { sourceLink } from '../links.ts'
import { cell, cellSpan, paragraphs, prose, table, tableRow } from '../syntax.ts'
import { isOfBump, listingText, toldOnce, unusedText, type ToldOnce } from '../../view/bumps.ts'
import { stepText, type Notice } from '../../view/notices.ts'
import { named } from '../../view/spans.ts'
import { bumpName, nameList, ORIGINS } from '../../view/words.ts'
import { summaryOf, type SectionContext } from './context.ts'
import { engineOutputSection, uncheckedSection } from './problems.ts'

const STEP_ICONS = { breaking: '❌', warning: '⚠️', info: '✅' }

const MOST_PLACES = 10

const bumpOf = ({ item }: Notice) => item.internal?.bump

function attribution({ environments }: SectionContext): string {
  const origins = groupBy(
    environments.flatMap(({ changes }) => changes.filter(({ origin }) => origin)),
    ({ origin }) => origin,
  )
  const phrases = (['upgrade', 'edit', 'upgrade-and-edit', 'pending'] as const).flatMap((origin) => {
    const count = origins.get(origin)?.length
    return count ? `${number(count)} ${origin === 'upgrade-and-edit' ? 'from ' : ''}${ORIGINS[origin]}` : []
  })
  return phrases.length > 0 ? `Planned changes: ${phrases.join('; ')}.` : ''
}

/** The tally never calls a bump clean, since a check may have been turned off. */
function tally(notices: readonly Notice[], unused: string): string {
  const counts = groupBy(notices, ({ item }) => (item.kind === 'not-checked' ? 'unchecked' : item.severity))
  const count = (key: Parameters<typeof counts.get>[0]) => counts.get(key)?.length ?? 0
  return list(
    [
      count('breaking') > 0 && `**${number(count('breaking'))} breaking**`,
      count('warning') > 0 && plural(count('warning'), 'warning'),
      count('info') > 0 && plural(count('info'), 'note'),
      count('unchecked') > 0 && `**${number(count('unchecked'))} not checked**`,
      unused !== '' && unused,
    ].filter((phrase) => phrase !== false),
  )
}

function bumpSection(context: SectionContext): Section {
  const { bumps, loud, quiet, unchecked, unused } = context.notices
  const told = toldOnce([...loud, ...quiet, ...unchecked])
  const found = new Set([...told, ...unused].map(bumpOf))
  const hasFindings = bumps.some(({ item }) => found.has(item.subject))
  const headings = ['What', 'From', 'To', ...(context.isMany ? ['In'] : []), ...(hasFindings ? ['Findings'] : [])]
  const rows = lazily(bumps, (bump) => {
    const { item, environments } = bump
    const own = told.filter((notice) => isOfBump(notice, bump))
    const where = context.isMany ? [cell(nameList(environments))] : []
    return single(
      tableRow([
        cell(bumpName(item)),
        cellSpan(item.from),
        cellSpan(item.to),
        ...where,
        ...(hasFindings ? [tally(own, unusedText(bump, unused))] : []),
      ]),
    )
  })
  const origins = bumps.length > 0 ? attribution(context) : ''
  const title = `**${plural(bumps.length, 'version change')}**`
  const frame = (texts: string[]) => paragraphs(title, table(headings, texts), origins, prose(listingText(unused)))
  return { rank: 'essential', total: bumps.length, noun: ['version change'], parts: [{ rows, frame }] }
}

function stepSection({ notices: { steps }, isMany }: SectionContext): Section {
  const inOrder = [...groupBy(steps, ({ item }) => item.subject).values()].flat()
  const rows = lazily(inOrder, ({ item, environments }) => {
    const result = `${STEP_ICONS[item.severity]} ${cell(stepText(item))}`
    return single(tableRow([cellSpan(item.subject), result, ...(isMany ? [cell(nameList(environments))] : [])]))
  })
  const frame = (texts: string[]) => table(['Engine step', 'Result', ...(isMany ? ['In'] : [])], texts)
  return { rank: 'essential', total: steps.length, noun: ['engine step'], parts: [{ rows, frame }] }
}

function findingItem({ item, environments, advice }: ToldOnce, { isMany, links }: SectionContext): string {
  const where = isMany && environments.length > 0 ? `In ${prose(nameList(environments))}: ` : ''
  const pieces = advice.map(({ text, places }) => {
    const sources = list(unique(places.map((place) => sourceLink(place, links))), MOST_PLACES)
    return [prose(text), sources && `(${sources})`].filter(Boolean).join(' ')
  })
  const line = findingLine(item, links, where)
  if (pieces.length === 1) return `${line} ${pieces.join('')}`.trimEnd()
  const more = pieces.length - MOST_PLACES
  return [line, ...pieces.slice(0, MOST_PLACES), ...(more > 0 ? [`and ${number(more)} more`] : [])].join('\n  - ')
}

/** Each bump has a list, which is named where there are several. */
function byBump(notices: readonly ToldOnce[], context: SectionContext) {
  const names = new Map(context.notices.bumps.map(({ item }) => [item.subject, bumpName(item)]))
  const groups = groupBy(notices, bumpOf)
  return lazily(groups, ([bump, own]): Part => {
    const name = bump ? (names.get(bump) ?? named(bump)) : 'Other findings'
    const isNamed = groups.size > 1 || (bump !== undefined && names.size > 1)
    return {
      rows: lazily(own, (notice) => single(findingItem(notice, context))),
      frame: (texts) => paragraphs(isNamed && `**${prose(name)}**`, texts.join('\n')),
    }
  })
}

export function upgradeSections(context: SectionContext): Section[] {
  const [loud, quiet] = [toldOnce(context.notices.loud), toldOnce(context.notices.quiet)]
  const owners = unique(quiet.flatMap(({ environments }) => environments))
  const title = plural(quiet.length, loud.length > 0 ? 'more upgrade finding' : 'upgrade finding')
  return [
    bumpSection(context),
    stepSection(context),
    { rank: 'essential', total: loud.length, noun: ['upgrade finding'], parts: byBump(loud, context) },
    uncheckedSection(context),
    engineOutputSection(context),
    {
      rank: 'quiet-findings',
      total: quiet.length,
      noun: ['upgrade finding without impact', 'upgrade findings without impact'],
      summary: summaryOf(title, owners, context, 'for information only'),
      parts: byBump(quiet, context),
    },
  ]
}
