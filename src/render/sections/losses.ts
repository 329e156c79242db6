// The resources that are destroyed, as a table or a sentence.
import type { Change } from '../../model/change.ts'
import { cached } from '../../model/collections.ts'
import { plural } from '../../model/text.ts'
import type { Losses } from '../causes.ts'
import { collapse, commonModule, entryCell, headingIn, storyOf, times, type Entry } from '../instances.ts'
import type { Part } from '../layout.ts'
import { cell, paragraphs, prose, span, table, tableRow } from '../markdown.ts'
import { asides, capital, eachOf, fateOf, nameList, reasonOf, sum } from '../words.ts'

/** An entry that holds in each of its environments. */
export type Loss = Entry & { environments: string[] }

export const sizeOf = ({ count, environments }: Loss) => count * environments.length

/** The first `most` entries, with what is gone for good before what is replaced. */
export function firstLosses(losses: readonly Losses[], most: number): Loss[] {
  const merged = new Map<string, Loss>()
  for (const isReplaced of [false, true]) {
    for (const { environment, changes } of losses) {
      const own = changes.filter(({ action }) => (action === 'replace') === isReplaced)
      for (const entry of collapse(own, most)) {
        if (merged.size >= most && losses.length === 1) break
        const key = `${entry.address} ${entry.count} ${storyOf(entry.change)}`
        if (merged.size < most) cached(merged, key, () => ({ ...entry, environments: [] }))
        merged.get(key)?.environments.push(environment)
      }
    }
  }
  return [...merged.values()]
}

const isSame = (texts: readonly string[]) => texts.every((text) => text === texts[0])

export type Telling = {
  /** Markdown above and below the resources. */
  before: string
  after?: string
  /** How many destroys there are, shown or not. */
  total: number
  isMany: boolean
  causeOf?: (change: Change) => number | undefined
}

function asSentence({ address, count, change, environments }: Loss, { isMany, causeOf }: Telling): string {
  const reason = reasonOf(change)
  const cause = causeOf?.(change)
  const notes = [...asides(change), ...(cause ? [`cause ${cause}`] : [])]
  const where = isMany ? `In ${prose(eachOf(environments))}, ` : ''
  const rest = `${reason && `, because ${reason}`}${notes.length > 0 ? ` (${notes.join('; ')})` : ''}`
  return `${where}${span(address)}${times(count)} is **${fateOf(change)}**${rest.startsWith(' ') ? ' ' : ''}${prose(rest)}.`
}

export function lossPart(losses: readonly Loss[], telling: Telling): Part {
  const { before, after, total, isMany, causeOf } = telling
  const rest = total - sum(losses, sizeOf)
  const more = rest > 0 && `…and ${plural(rest, 'more resource')}, listed below.`
  const [first] = losses
  if (first && losses.length === 1) {
    const rows = [{ text: asSentence(first, telling), count: sizeOf(first) }]
    return { rows, frame: (texts) => paragraphs(before, texts.join(''), more, after) }
  }
  const module = commonModule(losses)
  const fates = losses.map(({ change }) => capital(fateOf(change)))
  const reasons = losses.map(({ change }) => [reasonOf(change), ...asides(change)].filter(Boolean).join('; '))
  const wheres = losses.map(({ environments }) => nameList(environments))
  const isForced = losses.every(({ change }) => change.forcedBy?.length)
  const columns = [
    {
      heading: headingIn((isSame(fates) && fates[0]) || 'Resource', module),
      cells: losses.map((loss) => entryCell(loss, module)),
    },
    { heading: 'In', cells: isMany && !isSame(wheres) ? wheres.map(cell) : [] },
    { heading: 'What happens', cells: isSame(fates) ? [] : fates },
    { heading: isForced ? 'Forced by' : 'Why', cells: reasons.map(cell) },
    { heading: 'Cause', cells: losses.map(({ change }) => String(causeOf?.(change) ?? '')) },
  ].filter(({ cells }) => cells.some(Boolean))
  const where = isMany && first && isSame(wheres) && `In ${prose(eachOf(first.environments))}:`
  const headings = columns.map(({ heading }) => heading)
  return {
    rows: losses.map((loss, index) => ({
      text: tableRow(columns.map(({ cells }) => cells[index] ?? '')),
      count: sizeOf(loss),
    })),
    frame: (texts) => paragraphs(before, where, table(headings, texts), more, after),
  }
}
