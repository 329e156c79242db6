// One difference between two versions can hit many lines in many environments, and is told once for all of them.
import { groupBy, unique } from '../../model/collections.ts'
import type { Place } from '../../model/failure.ts'
import type { Bump, Finding } from '../../model/finding.ts'
import { code, list, number } from '../../model/text.ts'
import type { Notice, Shared } from './notices.ts'

/** The `item` has the part of the message that all places share, and each piece of `advice` has its own places. */
export type ToldOnce = Notice & { advice: { text: string; places: Place[] }[] }

function split({ message, internal }: Finding): { shared: string; advice: string } {
  const advice = internal?.advice !== undefined && message.endsWith(internal.advice) ? internal.advice : ''
  return { shared: message.slice(0, message.length - advice.length).trimEnd(), advice }
}

export function toldOnce(notices: readonly Notice[]): ToldOnce[] {
  const keyOf = ({ item }: Notice) =>
    JSON.stringify([
      item.kind,
      item.severity,
      item.subject,
      item.internal?.bump,
      item.internal?.detail,
      split(item).shared,
    ])
  return [...groupBy(notices, keyOf).values()].map((group) => {
    const [{ item }] = group
    const advice = [...groupBy(group, (notice) => split(notice.item).advice)].map(([text, same]) => ({
      text,
      places: same.flatMap(({ item: { file, line } }) => (file ? [{ file, line }] : [])),
    }))
    return {
      item: { ...item, message: split(item).shared, file: undefined, line: undefined },
      environments: unique(group.flatMap(({ environments }) => environments)),
      advice,
    }
  })
}

export const isOfBump = ({ item, environments }: Notice, bump: Shared<Bump>) =>
  item.internal?.bump === bump.item.subject && environments.some((name) => bump.environments.includes(name))

/** Environments use different parts of a provider or module, so their counts can make a range. */
export function unusedText(bump: Shared<Bump>, unused: readonly Notice[]): string {
  const counts = unused.flatMap((notice) => (isOfBump(notice, bump) && notice.item.internal?.unused?.count) || [])
  if (counts.length === 0) return ''
  return `${unique([Math.min(...counts), Math.max(...counts)])
    .map(number)
    .join(' to ')} with no effect here`
}

export function listingText(unused: readonly Notice[]): string {
  const commands = unique(unused.flatMap(({ item }) => item.internal?.unused?.command ?? []))
  const spans = commands.map((command) => code(`plangate ${command}`))
  return spans.length > 0 ? `To list the changes with no effect here, run ${list(spans, 3)}.` : ''
}
