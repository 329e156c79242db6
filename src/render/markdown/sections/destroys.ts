// Destroys are grouped by cause, since one edit often explains many. The largest causes are in the open.
import type { Change } from '../../../model/change.ts'
import { plural, shorten } from '../../../model/text.ts'
import { chainOf, countOf, editedText, type CauseGroup, type Losses } from '../../view/causes.ts'
import { kindsOf } from '../../view/kinds.ts'
import { lazily, single, type Part, type Section } from '../layout.ts'
import { sourceLink, withSource } from '../links.ts'
import { fence, paragraphs, prose } from '../syntax.ts'
import { visible } from '../../view/spans.ts'
import { namesOf } from '../../view/summaries.ts'
import { sum } from '../../view/words.ts'
import { captionOf, summaryOf, type SectionContext } from './context.ts'
import { firstLosses, lossPart, sizeOf, type Loss } from './losses.ts'

const OPEN_CAUSES = 3
const ROWS_A_CAUSE = 10
const OTHER_ROWS = 20
const LONGEST_ADDRESS = 2000
const LINE_MARKUP = '-/+ \n\n'.length

function titleOf({ number, cause }: CauseGroup, { links }: SectionContext): string {
  const place = cause.file && [sourceLink(cause, links), editedText(cause)].filter(Boolean).join(', ')
  return [`**${prose(`Cause ${number}: ${cause.title}`)}**`, place].filter(Boolean).join(' · ')
}

function causePart(group: CauseGroup, losses: readonly Loss[], context: SectionContext): Part {
  const { cause, count } = group
  const after = cause.remedy && `**Fix:** ${prose(cause.remedy)}`
  return lossPart(losses, { before: titleOf(group, context), after, total: count, isMany: context.isMany })
}

function chainPart(
  { cause }: CauseGroup,
  losses: readonly Loss[],
  { links }: SectionContext,
): Part & { total: number } {
  const steps = chainOf(
    cause,
    losses.map(({ change }) => change),
  )
  const rows = lazily([...steps.entries()], ([index, step]) => {
    return single(withSource(`${index + 1}. ${prose(step.message)}`, step, links))
  })
  const source = cause.source?.trim() ? fence('hcl', shorten(cause.source.trim(), 400)) : ''
  return { total: steps.length, rows, frame: (texts) => paragraphs(source, texts.join('\n')) }
}

function causeSections(
  group: CauseGroup,
  losses: readonly Loss[],
  chainRank: Section['rank'],
  context: SectionContext,
): Section[] {
  const chain = chainPart(group, losses, context)
  const effect = losses.every(({ change }) => change.action === 'replace') ? 'replacement' : 'destroy'
  const summary = `How cause ${group.number} leads to ${plural(group.count, effect)}`
  return [
    { rank: 'essential', total: sum(losses, sizeOf), noun: ['destroy'], parts: [causePart(group, losses, context)] },
    { rank: chainRank, total: chain.total, noun: ['step of a chain', 'steps of a chain'], summary, parts: [chain] },
  ]
}

const whole = ({ rows, frame }: Part) => frame([...rows].map(({ text }) => text))

function moreCauses(groups: readonly CauseGroup[], context: SectionContext): Section {
  const rows = lazily(groups, (group) => {
    const losses = firstLosses(group.losses, ROWS_A_CAUSE)
    const chain = chainPart(group, losses, context)
    return single(paragraphs(whole(causePart(group, losses, context)), chain.total > 0 && whole(chain)))
  })
  return {
    rank: 'chains',
    total: groups.length,
    noun: ['cause'],
    summary: summaryOf(plural(groups.length, 'more cause'), [], context),
    parts: [{ rows, frame: (texts) => texts.join('\n\n') }],
  }
}

/** The tables above may abridge, so this fold has every address in full. */
function addressFold(total: number, context: SectionContext): Section & { fits: boolean } {
  const lists = context.groups
    .map((group) => ({ names: namesOf(group), changes: kindsOf(group[0].changes).destroys }))
    .filter(({ changes }) => changes.length > 0)
  const lineOf = ({ action, address }: Change) =>
    `${action === 'replace' ? '-/+' : '-  '} ${visible(shorten(address, LONGEST_ADDRESS))}`
  const parts = lazily(lists, ({ names, changes }) => ({
    rows: lazily(changes, (change) => ({ text: lineOf(change), count: names.length })),
    frame: (texts: string[]) => paragraphs(captionOf(names, lists.length), fence('diff', texts.join('\n'))),
  }))
  const summary = summaryOf(
    `All ${plural(total, 'destroy')}`,
    lists.flatMap(({ names }) => names),
    context,
    'the full addresses',
  )
  let room = context.room
  const fits = lists.every(({ changes }) => changes.every(({ address }) => (room -= address.length + LINE_MARKUP) > 0))
  return { rank: 'essential', total, noun: ['address', 'addresses'], summary, parts, fits }
}

export function destroySections(given: SectionContext): Section[] {
  // Where only one environment changes, the table has said which.
  const context = { ...given, isMany: given.groups.flat().length > 1 }
  const { groups, untraced } = context.destroys
  const open = groups.slice(0, OPEN_CAUSES).map((group) => ({ group, losses: firstLosses(group.losses, ROWS_A_CAUSE) }))
  const folded = groups.slice(OPEN_CAUSES)
  const rest: Losses[] = [...untraced, ...folded.flatMap(({ losses }) => losses)]
  const others = firstLosses(rest, OTHER_ROWS)
  const total = countOf(rest) + sum(open, ({ group }) => group.count)

  const shown = [...open.flatMap(({ losses }) => losses), ...others]
  const isAbridged = sum(shown, ({ environments }) => environments.length) < total
  const addresses = isAbridged ? [addressFold(total, context)] : []
  // Chains give way to addresses, but not to a list of them that cannot be whole anyway.
  const chainRank = addresses.every(({ fits }) => fits) ? 'chains' : 'essential'

  const telling = {
    before: `**${plural(countOf(rest), open.length > 0 ? 'more destroy' : 'destroy')}**`,
    total: countOf(rest),
    isMany: context.isMany,
    causeOf: ({ internal: { cause } }: Change) => folded.find((group) => group.cause.id === cause)?.number,
  }
  return [
    ...open.flatMap(({ group, losses }) => causeSections(group, losses, chainRank, context)),
    { rank: 'essential', total: sum(others, sizeOf), noun: ['destroy'], parts: [lossPart(others, telling)] },
    moreCauses(folded, context),
    ...addresses,
  ]
}
