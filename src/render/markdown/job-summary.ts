import type { Environment, Report } from '../../model/report.ts'
import { plural } from '../../model/text.ts'
import { renderBlock } from './block.ts'
import { renderDetails } from './details.ts'
import { diffRows, lineCount } from './engine-text.ts'
import { bytes, layOut, type Section } from './layout.ts'
import { runLink, type Links } from './links.ts'
import { fence, html, paragraphs, prose } from './syntax.ts'
import { overviewOf } from '../view/overview.ts'
import { named } from '../view/spans.ts'

/** A step's summary is dropped whole past 1 MiB. The margin is for what else the step may write. */
const BUDGET = 1_000_000
const BLOCK_ROOM = 250_000
/** Lists and diffs get this much. The engine's text, which they repeat, gets all that is left. */
const DETAILS_ROOM = 250_000
const MOST_TEXTS = 300

function textSection({ name, engine, internal }: Environment): Section {
  const text = (internal.text ?? '').replace(/^[\r\n]+/, '').trimEnd()
  const rows = { [Symbol.iterator]: () => diffRows(text) }
  const label = named(name, 60)
  return {
    rank: 'essential',
    total: lineCount(text),
    noun: [`line of the plan of ${prose(label)}`, `lines of the plan of ${prose(label)}`],
    summary: `<b>Full plan</b> of ${html(`${label}${engine ? `, by ${named(`${engine.name} ${engine.version}`, 60)}` : ''}`)}`,
    parts: [{ rows, frame: (texts) => fence('diff', texts.join('\n')) }],
  }
}

export function renderSummary(report: Report, links: Links): string {
  const planned = report.environments.filter(({ internal }) => internal.text?.trim())
  const changedFirst = planned.toSorted((a, b) => Number(a.status === 'no-changes') - Number(b.status === 'no-changes'))
  const log = `the ${runLink('log', links.run)}`
  const elsewhere = 'the file that the `report` output names'

  const block = renderBlock(overviewOf(report), { room: BLOCK_ROOM, standsAlone: false, elsewhere })
  const top = paragraphs(
    block,
    renderDetails(report, { room: DETAILS_ROOM, links: { blob: links.blob }, elsewhere, detailLines: 200 }),
  )
  const texts = layOut(changedFirst.slice(0, MOST_TEXTS).map(textSection), BUDGET - bytes(top), log)
  const more = planned.length - MOST_TEXTS
  return `${paragraphs(top, texts, more > 0 && `_Left out for size: ${plural(more, 'more full plan')}. See ${log}._`)}\n`
}
