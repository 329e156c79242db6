import type { Environment, Report } from '../model/report.ts'
import { plural, shorten } from '../model/text.ts'
import { renderBlock } from './block.ts'
import { renderDetails } from './details.ts'
import { diffLines } from './engine-text.ts'
import { bytes, layOut, lazily, single, type Section } from './layout.ts'
import { runLink, type Links } from './links.ts'
import { fence, fenced, html, paragraphs, prose } from './markdown.ts'
import { overviewOf } from './overview.ts'
import { named } from './spans.ts'
import { sum } from './words.ts'

/** A step's summary is dropped whole past 1 MiB. The margin is for what else the step may write. */
const BUDGET = 1_000_000
const BLOCK_ROOM = 250_000
/** The engine's text gets this much before the lists and diffs, which it repeats, and then what they leave. */
const TEXT_ROOM = 500_000
const MOST_TEXTS = 300
const LONGEST_LINE = 10_000

function lineCount(text: string): number {
  let count = 1
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++
  return count
}

function textSection({ name, engine, internal }: Environment): Section {
  const text = (internal.text ?? '').replace(/^[\r\n]+/, '').trimEnd()
  const lines = { [Symbol.iterator]: () => diffLines(text) }
  const rows = lazily(lines, (line) => single(fenced(shorten(line, LONGEST_LINE))))
  const label = named(name, 60)
  return {
    rank: 'essential',
    total: lineCount(text),
    noun: [`line of the plan of ${prose(label)}`, `lines of the plan of ${prose(label)}`],
    summary: `<b>Full plan</b> of ${html(`${label}${engine ? `, by ${named(`${engine.name} ${engine.version}`, 60)}` : ''}`)}`,
    parts: [{ rows, frame: (texts) => fence('diff', texts.join('\n')) }],
  }
}

/** The job summary: the comment's content with more room, then the engine's own text. */
export function renderSummary(report: Report, links: Links): string {
  const planned = report.environments.filter(({ internal }) => internal.text?.trim())
  const changedFirst = planned.toSorted((a, b) => Number(a.status === 'no-changes') - Number(b.status === 'no-changes'))
  const textRoom = Math.min(
    TEXT_ROOM,
    sum(planned, ({ internal }) => 2 * (internal.text?.length ?? 0) + 2000),
  )
  const log = `the ${runLink('log', links.run)}`
  const elsewhere = 'the file that the `report` output names'

  const block = renderBlock(overviewOf(report), { room: BLOCK_ROOM, standsAlone: false, elsewhere })
  const room = BUDGET - textRoom - bytes(block)
  const top = paragraphs(
    block,
    renderDetails(report, { room, links: { blob: links.blob }, elsewhere, detailLines: 200 }),
  )
  const texts = layOut(changedFirst.slice(0, MOST_TEXTS).map(textSection), BUDGET - bytes(top), log)
  const more = planned.length - MOST_TEXTS
  return `${paragraphs(top, texts, more > 0 && `_Left out for size: ${plural(more, 'more full plan')}. See ${log}._`)}\n`
}
