import type { Overview } from '../../model/overview.ts'
import type { Report } from '../../model/report.ts'
import { renderBlock, type BlockOptions } from './block.ts'
import { renderDetails, risksFit } from './details.ts'
import { bytes } from './layout.ts'
import { jobSummary, type Links } from './links.ts'
import { paragraphs } from './syntax.ts'

/** The budget is below GitHub's limit, so that a later block and record have room to grow. */
const BUDGET = 60_000
const LIMIT = 65_536
/** The block leaves this much for the details, however much it has to say. */
const LEAST_DETAILS = 10_000

// A mark counts only as a line of its own, which no text from a plan can be: see `fence`.
const START = '<!-- plangate-top -->'
const END = '<!-- /plangate-top -->'

function top(header: string, overview: Overview, options: Omit<BlockOptions, 'room'>): string {
  const block = renderBlock(overview, { ...options, room: BUDGET - LEAST_DETAILS - bytes(header) })
  return `${header}${header === '' || header.endsWith('\n') ? '' : '\n'}${START}\n\n${block}\n\n${END}`
}

/** `header` is the hidden marker and record, of at most 20,000 bytes. */
export function renderComment(report: Report, parts: { header: string; overview: Overview; links: Links }): string {
  const { header, overview, links } = parts
  const whole = top(header, overview, { standsAlone: false })
  const isCrowded = !risksFit(report, BUDGET - bytes(whole), links)
  const start = isCrowded ? top(header, overview, { standsAlone: false, isCrowded }) : whole
  const details = renderDetails(report, {
    room: BUDGET - bytes(start) - 3,
    links,
    elsewhere: jobSummary(links.run),
    detailLines: 30,
  })
  return `${paragraphs(start, details)}\n`
}

function restOf(body: string): string | undefined {
  const lines = body.split(/\r?\n/)
  const start = lines.indexOf(START)
  const end = start < 0 ? -1 : lines.indexOf(END, start)
  return end < 0
    ? undefined
    : lines
        .slice(end + 1)
        .join('\n')
        .trim()
}

/** The details stay as they were, since only the run that planned has the Report. */
export function redrawComment(body: string | undefined, parts: { header: string; overview: Overview }): string {
  const { header, overview } = parts
  const rest = restOf(body ?? '')
  const isLater = overview.stage !== 'plan'
  const below = rest && isLater ? 'What follows is the plan as it was reviewed.' : undefined
  for (const isCrowded of [false, true]) {
    const redrawn = `${paragraphs(top(header, overview, { standsAlone: !rest || isLater, below, isCrowded }), rest)}\n`
    if (bytes(redrawn) < LIMIT) return redrawn
  }
  const run = /\[full plans\]\((https?:[^\s()]+)\)[^\n]*<\/sub>$/.exec(rest?.slice(-1000) ?? '')?.[1]
  return `${top(header, overview, { standsAlone: true })}\n\n_Left out for size: the details of the plan. See ${jobSummary(run ?? overview.runUrl)}._\n`
}
