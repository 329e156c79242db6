// An item is one thing that needs approval. Digests are made of items, and records store them: their text must not change.
import { createHash } from 'node:crypto'
import type { Change } from '../model/change.ts'
import { groupBy } from '../model/collections.ts'
import { byText } from '../model/text.ts'

const item = (...fields: string[]) => fields.join('\t')

const changeItem = ({ action, address, previousAddress = '', internal }: Change) =>
  item(internal.order === 'forget-old' ? 'forget-and-create' : action, address, previousAddress, internal.deposed ?? '')

/** Addresses whose keys are hidden can read alike. They are numbered, so that approving one does not approve all. */
export function changeItems(changes: readonly Change[]): string[] {
  const alike = groupBy(changes, changeItem)
  return [...alike].flatMap(([text, group]) => group.map((_, index) => (index ? item(text, String(index + 1)) : text)))
}

export const policyItem = (loosening: string) => item('policy', loosening)
export const orphanItem = (from: string, to = '') => item('orphan', from, to)
export const EMPTY_STATE_ITEM = item('orphan', 'empty state', '')
export const riskItem = (address: string, kind: string, detail: string) =>
  item('risk', address, kind, JSON.stringify(detail))
/** A finding has no address. */
export const upgradeItem = (address: string, effect: string, versions: readonly string[]) =>
  item('upgrade', address, effect, JSON.stringify(versions))
export const differenceItem = (identity: string, hash: string) => item('differs', identity, hash)

/** A bound item has a hash of what its text leaves open, so that its approval covers nothing with another hash. */
export const bound = (text: string, hash: string) => item(text, `#${hash}`)
export const unbound = (text: string) => text.replace(/\t#[\w-]+$/, '')

export const addressIn = (text: string) => text.split('\t')[1] ?? ''

export const isLossItem = (text: string) =>
  /^(delete|replace|forget|forget-and-create|risk\t[^\t]*\tdata-loss)\t/.test(text)
export const isUpgradeItem = (text: string) => text.startsWith('upgrade\t')
export const isPolicyItem = (text: string) => text.startsWith('policy\t')
export const isDifferenceItem = (text: string) => text.startsWith('differs\t')

/** An approved set also covers what is left of it, so that an apply that stopped halfway can be finished. */
export function coveredBy(approved: readonly string[]): (text: string) => boolean {
  const exact = new Set(approved)
  const moved = new Set<string>()
  const replaced = new Set<string>()
  for (const text of approved) {
    const [action = '', address = '', , deposed = ''] = text.split('\t')
    if (text === unbound(text)) moved.add(item(action, address, '', deposed))
    if (action === 'replace') replaced.add(address)
  }
  return (text) => {
    const [action = '', address = '', , deposed] = text.split('\t')
    const isChange = !['policy', 'orphan', 'differs', 'risk', 'upgrade'].includes(action)
    // The item's move has been recorded; or its new object exists, and the old one is left deposed.
    return (
      exact.has(text) || (isChange && moved.has(text)) || (action === 'delete' && !!deposed && replaced.has(address))
    )
  }
}

/** `pull` is 0 outside a pull request. */
export type PullRef = { repository: string; pull: number }

export function digestOf({ repository, pull }: PullRef, environment: string, items: readonly string[]): string {
  const content = JSON.stringify([repository.toLowerCase(), pull, environment, items.toSorted(byText)])
  return createHash('sha256').update(content).digest('hex').slice(0, 32)
}
