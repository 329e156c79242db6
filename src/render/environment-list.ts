import { groupBy, unique } from '../model/collections.ts'
import { placeText, type Place } from '../model/failure.ts'
import type { Link, LinkDoubt } from '../model/links.ts'
import { code, list } from '../model/text.ts'

type Linked = { name: string; links: readonly Link[]; linkDoubts: readonly LinkDoubt[] }

const MOST_NAMES = 5

const placeOf = (place: Place) => code(placeText(place))

function linkTo(upstream: string, links: readonly Link[]): string {
  const reads = links.filter((link) => link.kind !== 'depends-on')
  const cycle = links.some(({ cyclic }) => cyclic) ? '; that closes a cycle, so it does not wait' : ''
  if (reads.length === 0) return `depends on ${code(upstream)}${cycle}`
  const names = reads.some(({ outputs }) => outputs === 'all') ? [] : unique(reads.flatMap(({ outputs }) => outputs))
  const what = names.length > 0 ? `${list(names.map(code), MOST_NAMES)} of ` : ''
  const ways = unique(
    reads.map((link) => (link.kind === 'dependency' ? code(`dependency.${link.label}`) : placeOf(link))),
  )
  return `reads ${what}${code(upstream)} (${list(ways, MOST_NAMES)})${cycle}`
}

function doubtAt(doubts: readonly [LinkDoubt, ...LinkDoubt[]]): string {
  const names = unique(doubts.flatMap(({ candidates }) => candidates)).map(code)
  return `may read ${list(names, MOST_NAMES)}: the source does not tell which state ${placeOf(doubts[0])} names`
}

/** Each phrase completes a sentence that starts with the environment's name. */
export const describeLinks = ({ links, linkDoubts }: Linked): string[] => [
  ...[...groupBy(links, ({ upstream }) => upstream)].map(([upstream, group]) => linkTo(upstream, group)),
  ...[...groupBy(linkDoubts, placeOf).values()].map(doubtAt),
]

export function renderEnvironmentList(heading: string, environments: readonly Linked[]): string {
  const items = environments.flatMap((one) => [
    `- ${code(one.name)}`,
    ...describeLinks(one).map((text) => `  - ${text}`),
  ])
  return [`### ${heading}\n`, ...items, ''].join('\n')
}
