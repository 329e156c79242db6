// Environments often share a finding or a bump, so each is told once with those that it holds for.
import { groupBy, unique } from '../../model/collections.ts'
import type { Bump, Finding } from '../../model/finding.ts'
import type { Report } from '../../model/report.ts'
import { isRisk } from '../../model/risk.ts'
import { named } from './spans.ts'

/** `environments` is empty for what holds for the whole run. */
export type Shared<Item> = { item: Item; environments: string[] }
export type Notice = Shared<Finding>

export function merge<Item>(all: readonly Shared<Item>[], keyOf: (item: Item) => string): Shared<Item>[] {
  return [...groupBy(all, ({ item }) => keyOf(item)).values()].map((group) => ({
    item: group[0].item,
    environments: unique(group.flatMap(({ environments }) => environments)),
  }))
}

const SEVERITIES = ['breaking', 'warning', 'info']
export const bySeverity = (a: Finding, b: Finding) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity)

const ALWAYS_OPEN = ['upgrade-mixed', 'engine-downgrade', 'upgrade-path-invalid', 'unit-excluded']

function shelfOf({ kind, severity, internal }: Finding) {
  if (internal?.counted || internal?.unused) return 'unused'
  if (kind === 'plan-error') return 'errors'
  if (kind === 'plan-warning') return 'warnings'
  if (kind === 'plan-partial') return 'partial'
  if (kind === 'moved-suggested') return 'moved'
  if (kind === 'fix-suggested') return 'fixes'
  if (kind === 'fix-trial' || kind === 'fix-result') return 'trials'
  if (kind === 'waiting') return 'waiting'
  if (kind === 'engine-step') return 'steps'
  if (kind === 'not-checked') return 'unchecked'
  return severity !== 'info' || ALWAYS_OPEN.includes(kind) ? 'loud' : 'quiet'
}

/** `firstErrors` has the first error of the run and of each environment, and `errors` the others. */
export type Notices = Record<ReturnType<typeof shelfOf> | 'firstErrors', Notice[]> & { bumps: Shared<Bump>[] }

const findingKey = ({ kind, severity, subject, message, file, line, internal }: Finding) =>
  JSON.stringify([kind, severity, subject, message, file, line, internal?.bump, internal?.detail])

/** A `moved` block that is in the suggested diff is not offered a second time. */
function withoutRepeats(findings: readonly Finding[]): Finding[] {
  const moves = new Map(findings.flatMap(({ kind, subject, to }) => (kind === 'fix-trial' ? [[subject, to]] : [])))
  return findings.filter(({ kind, subject, to }) => kind !== 'moved-suggested' || !to || moves.get(subject) !== to)
}

export function sortFindings({ environments, internal }: Report): Notices {
  // Risks are grouped by their messages, in risks.ts.
  const owners = [
    { findings: internal.findings, names: [] },
    ...environments.map(({ findings, name }) => ({
      findings: withoutRepeats(findings.filter((each) => !isRisk(each))),
      names: [name],
    })),
  ]
  const all = owners.flatMap(({ findings, names }) => {
    const first = findings.findIndex(({ kind }) => kind === 'plan-error')
    return findings.map((item, index) => ({
      item,
      environments: names,
      shelf: index === first ? ('firstErrors' as const) : shelfOf(item),
    }))
  })
  const shelves = groupBy(all, ({ shelf }) => shelf)
  const shelf = (name: Exclude<keyof Notices, 'bumps'>) => merge(shelves.get(name) ?? [], findingKey)
  const bumps = environments.flatMap(({ name, internal: { bumps = [] } }) =>
    bumps.map((item) => ({ item, environments: [name] })),
  )
  return {
    firstErrors: shelf('firstErrors'),
    errors: shelf('errors'),
    warnings: shelf('warnings'),
    partial: shelf('partial'),
    moved: shelf('moved'),
    fixes: shelf('fixes'),
    trials: shelf('trials').sort((a, b) => Number(a.item.kind === 'fix-result') - Number(b.item.kind === 'fix-result')),
    waiting: shelf('waiting'),
    steps: shelf('steps'),
    unchecked: shelf('unchecked'),
    loud: shelf('loud').sort((a, b) => bySeverity(a.item, b.item)),
    quiet: shelf('quiet'),
    unused: shelf('unused'),
    bumps: merge(bumps, ({ kind, subject, from, to }) => JSON.stringify([kind, subject, from, to])),
  }
}

/** The subject goes first where the message itself names nothing. */
export function findingText({ kind, subject, to, message }: Finding): string {
  const isAboutEnvironment = kind.startsWith('plan-') || kind === 'upgrade-mixed'
  if (isAboutEnvironment || message.includes('`') || message.includes(subject)) return message
  return `${named(subject)}${to === undefined ? '' : ` → ${named(to)}`}: ${message}`
}

/** An engine step that is clean may still have something to say. */
export function stepText({ severity, message, internal }: Finding): string {
  if (severity !== 'info') return message
  return internal?.unchanged ? 'Clean' : `Clean. ${message}`
}

const KIND_WORDS: Partial<Record<string, string>> = { 'not-checked': 'Not checked', waiting: 'Waiting' }

export const severityWord = ({ kind, severity }: Finding) =>
  KIND_WORDS[kind] ?? { breaking: 'Breaking', warning: 'Warning', info: 'Note' }[severity]

export const blockOf = ({ internal }: Finding) => internal?.detail?.trim() ?? ''

/** Environments that need the same `moved` blocks share one list. */
export function renamesOf(moved: readonly Notice[]): Shared<Finding[]>[] {
  const each = moved.flatMap(({ item, environments }) => environments.map((name) => ({ name, item })))
  const sets = [...groupBy(each, ({ name }) => name)].map(([name, own]) => ({
    item: own.map(({ item }) => item),
    environments: [name],
  }))
  return merge(sets, (findings) => findings.map(findingKey).join())
}
