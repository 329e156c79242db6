// The heading, alert and table are drawn from the overview alone, since `gate` and `apply` have no Report of the review.
import type { Overview, EnvironmentSummary } from '../../model/overview.ts'
import { code, plural } from '../../model/text.ts'
import { alertOf, digestOf } from './alert.ts'
import { headlineOf, type Headline } from '../view/headline.ts'
import { bytes, layOut, lazily, single, type Section } from './layout.ts'
import { jobSummary, runLink } from './links.ts'
import { cellSpan, paragraphs, prose, table, tableRow } from './syntax.ts'
import { byResultKind, namesOf, outputsOf, totalOf } from '../view/summaries.ts'
import { recordedRisks } from './sections/risks.ts'
import { tableSections } from './table.ts'
import { capital, countsText, eachOf, places } from '../view/words.ts'

const ICONS: Record<Headline['tone'], string> = {
  failed: '❌',
  blocked: '⛔',
  waiting: '⏳',
  warning: '⚠️',
  passed: '✅',
}

/** The heading, the alert's sentences and the table's notes of omission can take this much. Digests get the rest. */
const BESIDE_DIGESTS = 8000
/** This room holds the open rows of a table and the risks that the record keeps. */
const OPEN_TABLE = 4000

/** A single environment has no table, so this line gives what its row would, unless the heading does. */
function countsLine({ environments, untouched, stage }: Overview, { hasCounts }: Headline): string {
  const changing = environments.filter(({ status }) => status === 'changes')
  const counts = countsText(totalOf(changing), outputsOf(changing))
  const isIdle = environments.every(({ status, approval }) => status === 'no-changes' && !approval)
  return [
    changing.length > 0 && !hasCounts && `**${stage === 'plan' ? 'Plan' : 'New plan'}:** ${counts}.`,
    untouched > 0 && !isIdle && `Not planned: ${plural(untouched, 'untouched environment')}.`,
  ]
    .filter(Boolean)
    .join(' ')
}

/** A re-run that finds something new has a second line, about the commit before. */
const sinceLines = ({ since = [] }: Overview) =>
  since.map(({ commit, message }, index) => {
    const opening = index === 0 ? '**Since the last plan**' : 'Since the plan before'
    return `${opening} ${prose(`(${code(commit.slice(0, 7))}), ${message}`)}`
  })

function exactOnlyNote({ environments }: Overview): string {
  const names = namesOf(environments.filter(({ exactOnly, status }) => exactOnly && status !== 'applied'))
  if (names.length === 0) return ''
  const who = names.length > 3 ? `each of ${places(names)}` : eachOf(names)
  return prose(
    `${capital(who)} has a plan too large to record resource by resource, so only an identical plan is applied after the merge.`,
  )
}

function digestsFold(blocked: readonly EnvironmentSummary[]): Section {
  const rows = lazily(blocked, (summary) =>
    single(tableRow([cellSpan(summary.name), cellSpan(`/plangate approve ${digestOf(summary)}`)])),
  )
  return {
    rank: 'lists',
    total: blocked.length > 1 ? blocked.length : 0,
    noun: ['command for one environment', 'commands for one environment each'],
    summary: 'Approve one environment at a time',
    parts: [{ rows, frame: (texts) => table(['Environment', 'Comment'], texts) }],
  }
}

export type BlockOptions = {
  /** The room is in bytes, and at least 30,000. */
  room: number
  /** Nothing below the block tells of its run, so it gives the errors and the link itself. */
  standsAlone: boolean
  /** This Markdown says where to find what the block leaves out. */
  elsewhere?: string
  /** This last sentence introduces what follows the block. */
  below?: string
  /** What follows the block needs the room, so the table's folds give way. */
  isCrowded?: boolean
}

export function renderBlock(overview: Overview, options: BlockOptions): string {
  const { room, standsAlone, elsewhere, below, isCrowded } = options
  const { environments, stage, runUrl } = overview
  const headline = headlineOf(overview)
  const { blocked, unchanged } = byResultKind(overview)
  const hasTable =
    environments.length > 1 && (unchanged.length < environments.length || unchanged.some(({ approval }) => approval))
  const top = paragraphs(
    `### ${ICONS[headline.tone]} ${prose(headline.text)}`,
    alertOf(overview, room - BESIDE_DIGESTS, standsAlone),
    !hasTable && countsLine(overview, headline),
    ...sinceLines(overview),
  )
  const hasLink = runUrl !== undefined && (standsAlone || stage !== 'plan')
  const run = { plan: 'the plan run', apply: 'the deploy run', upgrade: 'the upgrade run' }[stage]
  const bottom = paragraphs(
    exactOnlyNote(overview),
    [hasLink && `See ${runLink(run, runUrl)}.`, below].filter(Boolean).join(' '),
  )
  // A long table must not crowd out the destroys below it.
  const tableRoom = Math.min(room - bytes(top + bottom), isCrowded ? OPEN_TABLE : room / 3)
  const sections = [
    ...(hasTable ? [...tableSections(overview), digestsFold(blocked)] : []),
    ...(standsAlone ? [recordedRisks(overview)] : []),
  ]
  return paragraphs(top, layOut(sections, tableRoom, elsewhere ?? jobSummary(runUrl)), bottom)
}
