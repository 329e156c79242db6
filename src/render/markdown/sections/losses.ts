// One destroyed resource reads best as a sentence, and several as a table.
import type { Change } from '../../../model/change.ts'
import { cached } from '../../../model/collections.ts'
import { plural } from '../../../model/text.ts'
import type { Losses } from '../../view/causes.ts'
import { collapse, commonModule, entryCell, headingIn, isSameStory, times, type InstanceRow } from '../instances.ts'
import type { Part } from '../layout.ts'
import { cell, paragraphs, prose, span, table, tableRow } from '../syntax.ts'
import { asides, capital, eachOf, fateOf, nameList, reasonOf, sum } from '../../view/words.ts'

/** A loss holds in each of its environments. */
export type Loss = InstanceRow & { environments: string[] }

export const sizeOf = ({ count, environments }: Loss) => count * environments.length

/** What is gone for good comes before what is replaced, since only the first `most` are shown. */
export function firstLosses(losses: readonly Losses[], most: number): Loss[] {
  const gone: Loss[] = []
  const replaced: Loss[] = []
  const byAddress = new Map<string, Loss[]>()
  for (const { environment, changes } of losses) {
    for (const entry of collapse(changes, most)) {
      const { address, change, count } = entry
      const list = change.action === 'replace' ? replaced : gone
      if (losses.length === 1 && gone.length + replaced.length >= most) break
      const same = byAddress.get(address)?.find((loss) => loss.count === count && isSameStory(loss.change, change))
      if (same) same.environments.push(environment)
      else if (list.length < most) {
        const loss = { ...entry, environments: [environment] }
        list.push(loss)
        cached(byAddress, address, () => []).push(loss)
      }
    }
  }
  return [...gone, ...replaced].slice(0, most)
}

const isSame = (texts: readonly string[]) => texts.every((text) => text === texts[0])

type Telling = {
  /** This Markdown stands above and below the resources. */
  before: string
  after?: string
  /** The total also counts the destroys that are not shown. */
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
  const wheres = losses.map(({ environments }) => environments.join('\n'))
  const isForced = losses.every(({ change }) => change.forcedBy?.length)
  const columns = [
    {
      heading: headingIn((isSame(fates) && fates[0]) || 'Resource', module),
      cells: losses.map((loss) => entryCell(loss, module)),
    },
    {
      heading: 'In',
      cells: isMany && !isSame(wheres) ? losses.map(({ environments }) => cell(nameList(environments))) : [],
    },
    { heading: 'What happens', cells: isSame(fates) ? [] : fates },
    { heading: isForced ? 'Forced by' : 'Why', cells: reasons.map(cell) },
    { heading: 'Cause', cells: losses.map(({ change }) => String(causeOf?.(change) ?? '')) },
  ].filter(({ cells }) => cells.some(Boolean))
  const where = isMany && first && isSame(wheres) ? ` · in ${prose(eachOf(first.environments))}` : ''
  const headings = columns.map(({ heading }) => heading)
  return {
    rows: losses.map((loss, index) => ({
      text: tableRow(columns.map(({ cells }) => cells[index] ?? '')),
      count: sizeOf(loss),
    })),
    frame: (texts) => paragraphs(before + where, table(headings, texts), more, after),
  }
}
