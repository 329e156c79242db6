import { unique } from '../../../model/collections.ts'
import type { Environment } from '../../../model/report.ts'
import type { Destroys } from '../../view/causes.ts'
import type { Section } from '../layout.ts'
import type { SamePlans } from '../../view/same-plans.ts'
import type { Links } from '../links.ts'
import { html, prose } from '../syntax.ts'
import { merge, type Notices, type Shared } from '../../view/notices.ts'
import { eachOf, places } from '../../view/words.ts'

/** A Report is sorted once for all sections. */
export type SectionContext = {
  environments: readonly Environment[]
  groups: readonly SamePlans[]
  destroys: Destroys
  notices: Notices
  /** There are several environments, so each section must say which it tells of. */
  isMany: boolean
  links: Links
  /** A diagnostic is cut after this many lines. */
  detailLines: number
  /** All sections share this many bytes. */
  room: number
}

/** A short list of something rare is worth more than the last few addresses of a long one. */
export const listRank = (total: number): Section['rank'] => (total <= 10 ? 'essential' : 'lists')

/** The result is HTML, since Markdown does not render in a fold's summary. `title` and `rest` are messages. */
export function summaryOf(title: string, names: readonly string[], { isMany }: SectionContext, rest = ''): string {
  const where = isMany && names.length > 0 ? ` in ${html(places(unique(names)))}` : ''
  return `<b>${html(title)}</b>${where}${rest && `: ${html(rest)}`}`
}

/** A fold about one environment needs no caption, since its summary names it. */
export function captionOf(names: readonly string[], parts: number): string {
  return parts > 1 || names.length > 1 ? `**In ${prose(eachOf(names))}**` : ''
}

/** Environments share a fence or a table only where their values are equal too. */
export function setsOf<Item>(
  { groups }: SectionContext,
  itemsOf: (environment: Environment) => Item[],
  shown: (item: Item) => unknown,
): Shared<Item[]>[] {
  return groups
    .flatMap((group) => {
      const each = group.map((environment) => ({ item: itemsOf(environment), environments: [environment.name] }))
      return each.length > 1 ? merge(each, (items) => JSON.stringify(items.map(shown))) : each
    })
    .filter(({ item }) => item.length > 0)
}
