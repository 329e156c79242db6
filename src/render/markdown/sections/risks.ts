// The risks, and why a plan is partial. Both stand in the open, and get their room before any other section.
import type { Overview } from '../../../model/overview.ts'
import type { RiskKind } from '../../../model/risk.ts'

import { RISK_LABELS, risksOf, sizeOf, type RiskGroup, type RiskSubject } from '../../view/risks.ts'
import { nameList, sum } from '../../view/words.ts'
import { times } from '../instances.ts'
import { lazily, single, type Section } from '../layout.ts'
import { sourceLink, type Links } from '../links.ts'
import { paragraphs, prose, span } from '../syntax.ts'
import type { SectionContext } from './context.ts'

/** A long list of resources is several rows, since a row is never cut. */
const SUBJECTS_A_ROW = 40
/** Past this many rows, a place is not linked, since a link takes more room than the rest of its row. */
const MOST_LINKED = 40

function riskItem(
  kind: RiskKind,
  subjects: readonly RiskSubject[],
  message: string,
  where: string,
  source = '',
): string {
  const names = subjects.map(({ address, count }) => span(address) + times(count)).join(', ')
  const each = sizeOf({ subjects }) > 1 ? 'For each: ' : ''
  return `- **${RISK_LABELS[kind]}** · ${names}${where}${source && ` · ${source}`}<br>${each}${prose(message)}`
}

function inRows(group: RiskGroup): RiskGroup[] {
  return Array.from({ length: Math.ceil(group.subjects.length / SUBJECTS_A_ROW) }, (_, at) => ({
    ...group,
    subjects: group.subjects.slice(at * SUBJECTS_A_ROW, (at + 1) * SUBJECTS_A_ROW),
  }))
}

const inEnvironments = (names: readonly string[]) => ` in ${prose(nameList(names))}`

export function riskSection({
  environments,
  isMany,
  links,
}: Pick<SectionContext, 'environments' | 'isMany' | 'links'>): Section {
  const groups = risksOf(environments).flatMap(inRows)
  const used: Links = groups.length > MOST_LINKED ? {} : links
  const rows = lazily(groups, (group) => {
    const where = isMany ? inEnvironments(group.environments) : ''
    return {
      text: riskItem(group.kind, group.subjects, group.message, where, sourceLink(group, used)),
      count: sizeOf(group),
    }
  })
  const total = sum(groups, sizeOf)
  const frame = (texts: string[]) => paragraphs('**Risks**', texts.join('\n'))
  return { rank: 'first', total, noun: ['risk'], parts: [{ rows, frame }] }
}

export function partialSection({ notices: { partial }, isMany }: SectionContext): Section {
  const rows = lazily(partial, ({ item, environments }) =>
    single(`⚠️ **Partial plan${isMany ? inEnvironments(environments) : ''}:** ${prose(item.message)}`),
  )
  return {
    rank: 'first',
    total: partial.length,
    noun: ['partial plan'],
    parts: [{ rows, frame: (texts) => texts.join('\n\n') }],
  }
}

/** A block with no section of its own plan's risks below it shows the few that the record keeps. */
export function recordedRisks({ environments, stage }: Overview): Section {
  const open = environments.filter(({ status, failure }) => status === 'changes' && (stage === 'plan' || failure))
  const kept = open.flatMap(({ name, worstRisks = [] }) => worstRisks.map((risk) => ({ name, ...risk })))
  const rows = lazily(kept, ({ name, kind, subject, message }) =>
    single(
      riskItem(kind, [{ address: subject, count: 1 }], message, environments.length > 1 ? inEnvironments([name]) : ''),
    ),
  )
  const total = sum(open, ({ worstRisks = [], moreRisks = 0 }) => worstRisks.length + moreRisks)
  return { rank: 'first', total, noun: ['risk'], parts: [{ rows, frame: (texts) => texts.join('\n') }] }
}
