// Lists of addresses get long, so many instances of a block become one entry, and a common module is stated once.
import { mapKeys, parseAddress, printModules } from '../../model/address.ts'
import type { Change } from '../../model/change.ts'
import { cached } from '../../model/collections.ts'
import { list, number } from '../../model/text.ts'
import { perList } from '../view/kinds.ts'
import { cellSpan } from './syntax.ts'

/** A row stands for `count` changes, of which `change` is the first. */
export type InstanceRow = { address: string; change: Change; count: number }

const NONE = [] as const

function isSameList(a: readonly string[] = NONE, b: readonly string[] = NONE): boolean {
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false
  return a.length === b.length
}

/** A large plan has values only for its first changes. */
function isSameUpdate({ internal: { values: a } }: Change, { internal: { values: b } }: Change): boolean {
  return !a || !b || (a.length === b.length && a.every(({ path }, index) => path === b[index]?.path))
}

/** Two changes have the same story if a list would say the same of both. */
export function isSameStory(a: Change, b: Change): boolean {
  const { internal: own } = a
  const { internal: other } = b
  return (
    a.action === b.action &&
    a.origin === b.origin &&
    a.previousAddress === b.previousAddress &&
    own.order === other.order &&
    own.reason === other.reason &&
    own.deposed === other.deposed &&
    own.cause === other.cause &&
    own.importing === other.importing &&
    isSameList(a.forcedBy, b.forcedBy) &&
    isSameList(own.follows, other.follows) &&
    (a.action !== 'update' || isSameUpdate(a, b))
  )
}

/** A plan is sorted, so an instance mostly has the same block, such as `a.b[*]`, as the one before. */
function blockFinder(): (address: string) => string | undefined {
  let block = ''
  let stem: string | undefined
  return (address) => {
    if (stem !== undefined && address.startsWith(stem)) return block
    if (!address.includes('[')) return undefined
    block = mapKeys(address, () => '[*]')
    stem = address.endsWith(']') ? block.slice(0, -'*]'.length) : undefined
    return block
  }
}

/** A block with more stories than this lists its further instances one by one, which keeps the search linear. */
const MOST_STORIES = 8

const byBlock = perList((changes) => {
  const entries: InstanceRow[] = []
  const blocks = new Map<string, InstanceRow[]>()
  const blockOf = blockFinder()
  for (const change of changes) {
    const { address } = change
    const block = blockOf(address)
    const last = entries.at(-1)
    if (last && last.address === block && isSameStory(last.change, change)) {
      last.count++
      continue
    }
    const stories = block === undefined ? undefined : cached(blocks, block, () => [])
    const first = stories?.find((entry) => isSameStory(entry.change, change))
    if (first && block) {
      first.address = block
      first.count++
    } else {
      const entry = { address, change, count: 1 }
      entries.push(entry)
      if (stories && stories.length < MOST_STORIES) stories.push(entry)
    }
  }
  return entries
})

/** An entry for each change, or for each block where there are more than `few` changes. */
export const collapse = (changes: readonly Change[], few: number): readonly InstanceRow[] =>
  changes.length > few ? byBlock(changes) : changes.map((change) => ({ address: change.address, change, count: 1 }))

const LONGEST_PARSED = 2000

export function commonModule(entries: readonly InstanceRow[]): string {
  const [first, second] = entries
  if (!first || !second || first.address.length > LONGEST_PARSED) return ''
  const modules = [...(parseAddress(first.address)?.modules ?? [])]
  let prefix = printModules(modules)
  for (const { address } of entries) {
    while (prefix && !address.startsWith(`${prefix}.`)) {
      modules.pop()
      prefix = printModules(modules)
    }
  }
  return prefix
}

/** The heading names the module, since the column's addresses leave it out. */
export const headingIn = (heading: string, module: string) => (module ? `${heading} (in ${cellSpan(module)})` : heading)

export const times = (count: number) => (count > 1 ? ` ×${number(count)}` : '')

export const entryCell = ({ address, count }: InstanceRow, module: string) =>
  cellSpan(module ? address.slice(module.length + 1) : address) + times(count)

/** A list of addresses takes about this many characters. */
const LONGEST_LIST = 1500

export function someAddresses(changes: readonly Change[], mark: (address: string) => string): string {
  const texts: string[] = []
  let [room, left] = [LONGEST_LIST, changes.length]
  for (const { address, count } of collapse(changes, 25)) {
    if (room < 0) break
    texts.push(mark(address) + times(count))
    room -= address.length
    left -= count
  }
  return list(left > 0 ? [...texts, `${number(left)} more`] : texts)
}
