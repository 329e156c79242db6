// The comment and the job summary have the same sections below the table, and differ only in their room.
import type { Report } from '../../model/report.ts'
import { destroysOf } from '../view/causes.ts'
import { bytes, layOut, take } from './layout.ts'
import { groupSamePlans } from '../view/same-plans.ts'
import { runLink, type Links } from './links.ts'
import { paragraphs, span } from './syntax.ts'
import { sortFindings } from '../view/notices.ts'
import { accessSection } from './sections/access.ts'
import type { SectionContext } from './sections/context.ts'
import { destroySections } from './sections/destroys.ts'
import { diffSections } from './sections/diffs.ts'
import { fixSections } from './sections/fixes.ts'
import { listSections } from './sections/lists.ts'
import { errorSections, movedSection, waitingSection, warningSection } from './sections/problems.ts'
import { partialSection, riskSection } from './sections/risks.ts'
import { upgradeSections } from './sections/upgrades.ts'

type DetailOptions = Pick<SectionContext, 'links' | 'detailLines'> & {
  /** The room is in bytes. */
  room: number
  /** This Markdown says where to find what is left out. */
  elsewhere: string
}

function footer({ environments, internal: { commit, head = commit, stage } }: Report, { run }: Links): string {
  const awaitsApproval = environments.some(({ approval, counts }) => approval && counts?.destroy)
  const pieces = [
    'plangate',
    head && `commit ${span(head.slice(0, 7))}`,
    run && runLink('full plans', run),
    stage === 'plan' && awaitsApproval && 'an approval holds while these destroys stay the same',
  ]
  return `<sub>${pieces.filter(Boolean).join(' · ')}</sub>`
}

const hasMany = ({ environments }: Report) => environments.filter(({ status }) => status !== 'skipped').length > 1

/** The notes of what is left out and the footer take about this much beside the risks. */
const BESIDE_RISKS = 4000

export function risksFit(report: Report, room: number, links: Links): boolean {
  const { parts } = riskSection({ environments: report.environments, isMany: hasMany(report), links })
  return [...parts].every(({ rows }) => take(rows, room - BESIDE_RISKS).isWhole)
}

export function renderDetails(report: Report, { room, elsewhere, links, detailLines }: DetailOptions): string {
  const { environments } = report
  const context: SectionContext = {
    environments,
    groups: groupSamePlans(environments),
    destroys: destroysOf(environments),
    notices: sortFindings(report),
    isMany: hasMany(report),
    links,
    detailLines,
    room,
  }
  const sections = [
    ...errorSections(context),
    partialSection(context),
    riskSection(context),
    ...destroySections(context),
    ...fixSections(context),
    movedSection(context),
    waitingSection(context),
    ...upgradeSections(context),
    ...listSections(context),
    warningSection(context),
    accessSection(context),
    ...diffSections(context),
  ]
  const end = footer(report, links)
  return paragraphs(layOut(sections, room - bytes(end), elsewhere), end)
}
