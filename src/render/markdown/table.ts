// The table has the worst environments first, and those of which the same is to be said share a row.
import type { Counts } from '../../model/change.ts'
import { groupBy } from '../../model/collections.ts'
import type { Overview, EnvironmentSummary } from '../../model/overview.ts'
import type { Stage } from '../../model/report.ts'
import { byText, number, plural } from '../../model/text.ts'
import { resultOf } from '../view/result.ts'
import { risksText } from '../view/risks.ts'
import { lazily, type Part, type Section } from './layout.ts'
import { cell, html, span, table, tableRow } from './syntax.ts'
import { isOrphaned, namesOf, resultKindOf, RESULT_KINDS, totalOf } from '../view/summaries.ts'
import { nameList, otherCounts, sum } from '../view/words.ts'

const OPEN_ROWS = 10
const OPEN_NAMES = 3
const NUMERIC = ['Add', 'Change', 'Destroy', 'Of which replaced']

/** Its texts are messages. `size` is the number of environments, and `counts` holds for each. */
type Line = { names: string[]; label: string; result: string; size: number; counts?: Counts; note: string }

function countsOf({ status, counts }: EnvironmentSummary, stage: Stage): Counts | undefined {
  return (status === 'changes' || (status === 'applied' && stage !== 'upgrade')) && counts ? counts : undefined
}

const cautionsOf = ({ risks = [], partial, emptyState, unchecked }: EnvironmentSummary) =>
  [
    risksText(risks, 2),
    partial && 'partial plan',
    emptyState && 'its state is empty',
    unchecked && 'a check could not run',
  ]
    .filter(Boolean)
    .join('; ')

function lineOf(group: readonly [EnvironmentSummary, ...EnvironmentSummary[]], stage: Stage): Line {
  const [first] = group
  const names = namesOf(group)
  const counts = countsOf(first, stage)
  const notes = [
    isOrphaned(first) && 'its resources are orphaned, not destroyed',
    cautionsOf(first),
    counts && otherCounts(counts, first.outputs ?? 0).join(', '),
    counts && (group.length > 1 ? 'same resources and attributes' : first.departure),
  ]
  const isCounted = first.status === 'no-changes' && group.length > OPEN_NAMES
  const label = isCounted ? `${number(group.length)} unchanged` : nameList(names, OPEN_NAMES)
  return {
    names,
    label,
    result: resultOf(first, stage).join(' '),
    size: group.length,
    counts,
    note: notes.filter(Boolean).join('; '),
  }
}

function linesOf({ environments, stage }: Overview): { changed: Line[]; unchanged: Line[] } {
  const ranked = environments
    .map((summary) => ({ summary, rank: RESULT_KINDS.indexOf(resultKindOf(summary, stage)) }))
    .sort((a, b) => a.rank - b.rank || byText(a.summary.name, b.summary.name))
    .map(({ summary }) => summary)
  const similarity = (summary: EnvironmentSummary) => {
    const isShared = ['no-changes', 'skipped', 'waiting'].includes(summary.status)
    const shape = isShared ? summary.status : summary.status !== 'error' && summary.shape
    return shape
      ? `${shape} ${String(isOrphaned(summary))} ${resultOf(summary, stage)[1]} ${cautionsOf(summary)}`
      : summary
  }
  const groups = [...groupBy(ranked, similarity).values()]
  const isQuiet = ([first]: readonly EnvironmentSummary[]) => first?.status === 'no-changes' && !first.approval
  return {
    changed: groups.filter((group) => !isQuiet(group)).map((group) => lineOf(group, stage)),
    unchanged: groups.filter(isQuiet).map((group) => lineOf(group, stage)),
  }
}

function countCells({ counts, size }: Line): string[] {
  if (!counts) return NUMERIC.map(() => '')
  const shown = (count: number, mark = '') =>
    count === 0 ? '0' : `${mark}${number(count)}${mark}${size > 1 ? '&nbsp;each' : ''}`
  return [shown(counts.add), shown(counts.change), shown(counts.destroy, '**'), shown(counts.replace, '**')]
}

function tableOf(lines: readonly Line[]): Part {
  const columns = lines.some(({ counts }) => counts?.destroy) ? 4 : lines.some(({ counts }) => counts) ? 3 : 0
  const headings = ['Environment', 'Result', ...NUMERIC.slice(0, columns)]
  const resultCell = ({ result, note }: Line) => cell(result) + (note && `<br>${cell(note)}`)
  const rows = lazily(lines, (line) => ({
    text: tableRow([cell(line.label), resultCell(line), ...countCells(line).slice(0, columns)]),
    count: 1,
  }))
  return { rows, frame: (texts) => table(headings, texts, NUMERIC) }
}

/** A crowded row only counts its environments, so this fold names them. */
function namesFold(lines: readonly Line[]): Section {
  const crowded = lines.filter(({ size, names }) => size > OPEN_NAMES && names.length > 0)
  const parts = crowded.map(({ names, label }) => ({
    rows: lazily(names, (name) => ({ text: span(name), count: 1 })),
    frame: (texts: string[]) => `**${cell(label)}:** ${texts.join(', ')}`,
  }))
  const total = sum(crowded, ({ size }) => size)
  return {
    rank: 'lists',
    total,
    noun: ['name'],
    summary: `The names of ${plural(total, 'environment')} that share a row`,
    parts,
  }
}

export function tableSections(overview: Overview): Section[] {
  const { environments, untouched, stage } = overview
  const { changed, unchanged } = linesOf(overview)
  const extra = (label: string, result: string, counts?: Counts) => ({
    names: [],
    label,
    result,
    size: 1,
    counts,
    note: '',
  })
  const counted = environments.filter((summary) => countsOf(summary, stage))
  const closing = [
    ...unchanged,
    ...(untouched > 0 ? [extra(`${number(untouched)} untouched`, '➖ Not planned')] : []),
    ...(counted.length > 2 ? [extra('Total', '', totalOf(counted))] : []),
  ]
  const open = [...changed.slice(0, OPEN_ROWS - closing.length), ...closing]
  const folded = changed.slice(OPEN_ROWS - closing.length)
  const summary = html(
    plural(
      sum(folded, ({ size }) => size),
      'more environment',
    ),
  )
  return [
    { rank: 'essential', total: open.length, noun: ['row'], parts: [tableOf(open)] },
    {
      rank: 'lists',
      total: folded.length,
      noun: ['row of environments', 'rows of environments'],
      summary,
      parts: [tableOf(folded)],
    },
    namesFold([...changed, ...unchanged]),
  ]
}
