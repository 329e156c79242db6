import type { Finding } from '../../../model/finding.ts'
import { number, plural, shorten } from '../../../model/text.ts'
import { MOST_DIFFERENCES } from '../alert.ts'
import { findingLine } from '../../findings.ts'
import { lazily, single, type Part, type Section } from '../layout.ts'
import { withSource } from '../links.ts'
import { fence, fenced, paragraphs, prose } from '../syntax.ts'
import { blockOf, renamesOf, type Notice } from '../../view/notices.ts'
import { differenceText } from '../../view/objections.ts'
import { named } from '../../view/spans.ts'
import { eachOf, nameList, sum } from '../../view/words.ts'
import { listRank, summaryOf, type SectionContext } from './context.ts'

const CHARACTERS_A_LINE = 100
const TOLD_RENAMES = 5

function detailOf({ internal }: Finding, { detailLines }: SectionContext): string {
  const whole = internal?.detail?.trimEnd().replace(/^\n+/, '') ?? ''
  const shown = shorten(whole, detailLines * CHARACTERS_A_LINE)
    .split('\n', detailLines)
    .join('\n')
  const rest = shown === whole ? '' : '\n… (cut for size; the log has all of it)'
  return whole && fence('text', shown + rest)
}

function diagnostics(notices: readonly Notice[], label: string, context: SectionContext): Part {
  const rows = lazily(notices, ({ item, environments }) => {
    const where = context.isMany && environments.length > 0 ? ` in ${prose(nameList(environments))}` : ''
    const line = withSource(`**${label}${where}:** ${prose(item.message)}`, item, context.links)
    return single(paragraphs(line, detailOf(item, context)))
  })
  return { rows, frame: (texts) => texts.join('\n\n') }
}

const ownersOf = (notices: readonly Notice[]) => notices.flatMap(({ environments }) => environments)

/** The alert has only the first few. */
function differencesFold(context: SectionContext): Section {
  const all = context.environments.flatMap(({ name, internal: { differences = [] } }) =>
    differences.map((difference) => ({ name, difference })),
  )
  const rows = lazily(all, ({ name, difference }) =>
    single(`- ${prose(`${context.isMany ? `In ${named(name)}, ` : ''}${differenceText(difference)}`)}`),
  )
  return {
    rank: 'essential',
    total: all.length > MOST_DIFFERENCES ? all.length : 0,
    noun: ['difference'],
    summary: summaryOf(
      `${plural(all.length, 'difference')} from the reviewed plan`,
      all.map(({ name }) => name),
      context,
    ),
    parts: [{ rows, frame: (texts) => texts.join('\n') }],
  }
}

export function errorSections(context: SectionContext): Section[] {
  const { firstErrors, errors } = context.notices
  return [
    {
      rank: 'first',
      total: firstErrors.length,
      noun: ['error'],
      parts: [diagnostics(firstErrors, 'Error', context)],
    },
    {
      rank: listRank(errors.length),
      total: errors.length,
      noun: ['further error'],
      summary: summaryOf(plural(errors.length, 'more error'), ownersOf(errors), context),
      parts: [diagnostics(errors, 'Error', context)],
    },
    differencesFold(context),
  ]
}

export function warningSection(context: SectionContext): Section {
  const { warnings } = context.notices
  const first = warnings.length === 1 ? shorten(warnings[0]?.item.message ?? '', 100) : ''
  return {
    rank: listRank(warnings.length),
    total: warnings.length,
    noun: ['warning'],
    summary: summaryOf(plural(warnings.length, 'warning'), ownersOf(warnings), context, first),
    parts: [diagnostics(warnings, 'Warning', context)],
  }
}

function findingList(notices: readonly Notice[], { isMany, links }: SectionContext, heading = ''): Part {
  const rows = lazily(notices, ({ item, environments }) => {
    const where = isMany && environments.length > 0 ? `In ${prose(nameList(environments))}: ` : ''
    return single(findingLine(item, links, where))
  })
  return { rows, frame: (texts) => paragraphs(heading, texts.join('\n')) }
}

/** The engine's own words are kept, since only they tell why a step failed or a check could not run. */
export function engineOutputSection(context: SectionContext): Section {
  const { steps, unchecked } = context.notices
  const told = [...steps, ...unchecked].filter(({ item }) => item.internal?.detail)
  const titled = told.map(({ item, environments }) => ({
    item: { ...item, message: named(item.subject) },
    environments,
  }))
  return {
    rank: listRank(told.length),
    total: told.length,
    noun: ['diagnostic'],
    summary: summaryOf(
      plural(told.length, 'diagnostic'),
      ownersOf(told),
      context,
      'what the engine said in these checks',
    ),
    parts: [diagnostics(titled, 'Check', context)],
  }
}

/** Each message names its own environment. */
export function waitingSection(context: SectionContext): Section {
  const { waiting } = context.notices
  const parts = [findingList(waiting, { ...context, isMany: false })]
  return { rank: 'essential', total: waiting.length, noun: ['waiting environment'], parts }
}

export function uncheckedSection(context: SectionContext): Section {
  const { unchecked } = context.notices
  const noun = ['check that could not run', 'checks that could not run'] as const
  const heading = `**${plural(unchecked.length, 'check')} could not run**`
  return { rank: 'essential', total: unchecked.length, noun, parts: [findingList(unchecked, context, heading)] }
}

export function movedSection({ notices, isMany }: SectionContext): Section {
  const sets = renamesOf(notices.moved)
  const parts = lazily(sets, ({ item: findings, environments }) => {
    const where = isMany ? ` · in ${prose(eachOf(environments))}` : ''
    // Each message says whether a trial plan proved its block.
    const told = findings.slice(0, TOLD_RENAMES).map(({ message }) => `- ${prose(message)}`)
    if (findings.length > told.length) told.push(`- and ${number(findings.length - told.length)} more`)
    const opening = paragraphs(`**${plural(findings.length, 'likely rename')}**${where}`, told.join('\n'))
    return {
      rows: lazily(findings, (finding) => single(fenced(blockOf(finding)))),
      frame: (texts: string[]) => paragraphs(opening, fence('hcl', texts.join('\n\n'))),
    }
  })
  return { rank: 'essential', total: sum(sets, ({ item }) => item.length), noun: ['suggested `moved` block'], parts }
}
