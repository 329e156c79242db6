// Shortens lists of addresses: many instances of a block become one entry, and a common module is stated once.
import { mapKeys, parseAddress, printModules } from '../model/address.ts'
import type { Change } from '../model/change.ts'
import { number } from '../model/text.ts'
import { cellSpan } from './markdown.ts'

/** `count` changes, of which `change` is the first. */
export type Entry = { address: string; change: Change; count: number }

/** Equal for changes of which a list would say the same. */
export function storyOf({ action, forcedBy, origin, previousAddress, internal }: Change): string {
  const { order = '', reason = '', deposed = '', cause = '', importing = '' } = internal
  return `${action} ${order} ${reason} ${deposed} ${cause} ${String(importing)} ${origin ?? ''} ${previousAddress ?? ''} ${forcedBy?.join() ?? ''}`
}

const anyKey = () => '[*]'

/** An entry for each change, or for each block where there are more than `few` changes. */
export function collapse(changes: readonly Change[], few: number, storyFor = storyOf): Entry[] {
  const entries: Entry[] = []
  const blocks = new Map<string, Entry>()
  for (const change of changes) {
    const entry = { address: change.address, change, count: 1 }
    if (changes.length > few && change.address.includes('[')) {
      const block = mapKeys(change.address, anyKey)
      const key = `${block} ${storyFor(change)}`
      const first = blocks.get(key)
      if (first) {
        first.address = block
        first.count++
        continue
      }
      blocks.set(key, entry)
    }
    entries.push(entry)
  }
  return entries
}

const LONGEST_PARSED = 2000

/** The module that holds all of several entries, or empty. */
export function commonModule(entries: readonly Entry[]): string {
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

/** A column's heading, with the module that its addresses leave out. */
export const headingIn = (heading: string, module: string) => (module ? `${heading} (in ${cellSpan(module)})` : heading)

export const times = (count: number) => (count > 1 ? ` ×${number(count)}` : '')

export const entryCell = ({ address, count }: Entry, module: string) =>
  cellSpan(module ? address.slice(module.length + 1) : address) + times(count)
