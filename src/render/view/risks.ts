// Resources and environments often share a risk, so each is told once with those that it holds for.
import { mapKeys } from '../../model/address.ts'
import { cached, groupBy } from '../../model/collections.ts'
import { placeText, type Place } from '../../model/failure.ts'
import type { Finding } from '../../model/finding.ts'
import type { EnvironmentSummary, RiskTotal } from '../../model/overview.ts'
import type { Environment } from '../../model/report.ts'
import { isRisk, RISK_KINDS, type RiskKind } from '../../model/risk.ts'
import { number, plural } from '../../model/text.ts'
import { sum } from './words.ts'

export const RISK_LABELS: Record<RiskKind, string> = {
  'data-loss': 'Data loss',
  exposure: 'Exposure',
  'access-widened': 'Wider access',
  'protection-removed': 'Protection removed',
}

/** A subject is one resource, or `count` instances of one block. */
export type RiskSubject = { address: string; count: number }

export type RiskGroup = Place & { kind: RiskKind; message: string; subjects: RiskSubject[]; environments: string[] }

/** Up to this many risks are told one by one, each with its own line of source. */
const FEW = 20
const FEW_INSTANCES = 3

export const worstFirst = (a: { kind: RiskKind }, b: { kind: RiskKind }) =>
  RISK_KINDS.indexOf(a.kind) - RISK_KINDS.indexOf(b.kind)

function subjectsOf(addresses: readonly string[]): RiskSubject[] {
  const blocks = groupBy(addresses, (address) => (address.includes('[') ? mapKeys(address, () => '[*]') : address))
  return [...blocks].flatMap(([block, instances]) =>
    instances.length > FEW_INSTANCES
      ? { address: block, count: instances.length }
      : instances.map((address) => ({ address, count: 1 })),
  )
}

type Shared = { risk: Finding & { kind: RiskKind }; where: string; environments: string[] }

function sharedRisks(environments: readonly Environment[]): Shared[] {
  const byMessage = new Map<string, Map<string, Shared>>()
  for (const { name, findings } of environments) {
    for (const risk of findings.filter(isRisk)) {
      const same = cached(byMessage, risk.message, () => new Map<string, Shared>())
      const shared = cached(same, risk.subject, () => ({ risk, where: placeText(risk), environments: [] }))
      if (shared.environments.at(-1) !== name) shared.environments.push(name)
    }
  }
  return [...byMessage.values()].flatMap((same) => [...same.values()])
}

function groupRisks(environments: readonly Environment[]): RiskGroup[] {
  const all = sharedRisks(environments)
  const isFew = new Set(all.map(({ where }) => where)).size <= FEW
  const groups = [...groupBy(all, ({ risk }) => risk.message).values()].flatMap((same) => [
    ...groupBy(same, ({ where, environments }) => `${isFew ? where : ''}\n${environments.join('\n')}`).values(),
  ])
  return groups
    .map((group): RiskGroup => {
      const [{ risk, where, environments }] = group
      const { kind, message, file, line } = risk
      const place = group.every((each) => each.where === where) ? { file, line } : {}
      return { kind, message, ...place, environments, subjects: subjectsOf(group.map((each) => each.risk.subject)) }
    })
    .sort(worstFirst)
}

const grouped = new WeakMap<readonly Environment[], RiskGroup[]>()

/** The comment and the job summary both ask this of one Report. */
export function risksOf(environments: readonly Environment[]): RiskGroup[] {
  const groups = grouped.get(environments) ?? groupRisks(environments)
  grouped.set(environments, groups)
  return groups
}

export const sizeOf = ({ subjects }: { subjects: readonly RiskSubject[] }) => sum(subjects, ({ count }) => count)

function added(totals: readonly RiskTotal[]): RiskTotal[] {
  const alike = [...groupBy(totals, ({ noun }) => noun).values()].flatMap((same) => [
    ...groupBy(same, ({ event }) => event).values(),
  ])
  return alike.map((same) => ({ ...same[0], count: sum(same, ({ count }) => count) })).sort(worstFirst)
}

export function riskTotals(findings: readonly Finding[]): RiskTotal[] {
  return added(
    findings.filter(isRisk).map(({ kind, internal }) => {
      const { count = 1, noun = 'resource', event = 'put at risk' } = internal?.risk ?? {}
      return { kind, count, noun, event }
    }),
  )
}

export const risksIn = (summaries: readonly EnvironmentSummary[]) => added(summaries.flatMap(({ risks = [] }) => risks))

const manyOf = (noun: string) => (noun.endsWith('x') ? `${noun}es` : noun.replace(/(?<=[^aeiou])y$/, 'ie') + 's')

/** Only the first clause takes the `verb`: "1 database would be destroyed, 2 ports opened to the internet". */
export function risksText(totals: readonly RiskTotal[], most: number, verb = ''): string {
  const clauses = totals
    .slice(0, most)
    .map(({ count, noun, event }, at) =>
      [plural(count, noun, manyOf(noun)), at === 0 && verb, event].filter(Boolean).join(' '),
    )
  const more = sum(totals.slice(most), ({ count }) => count)
  return clauses.join(', ') + (more > 0 ? ` and ${number(more)} more ${more === 1 ? 'risk' : 'risks'}` : '')
}
