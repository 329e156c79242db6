// Which removed items came back under another name.
import { groupBy } from '../../model/collections.ts'
import { statementsOf } from '../engine/canonical.ts'
import type { Item } from './items.ts'

/** Past this many pairs in one family, only items with the same arguments are paired. */
const MOST_PAIRS = 2500
const LEAST_LIKENESS = 0.5

const words = (name: string) => name.split(/[_-]/)
const statements = ({ parts }: Item) => statementsOf(parts)

function overlap(a: readonly string[], b: readonly string[]): number {
  const known = new Set(a)
  return b.filter((each) => known.has(each)).length / Math.max(a.length, b.length, 1)
}

const likeness = (a: Item, b: Item) => overlap(statements(a), statements(b)) + overlap(words(a.name), words(b.name))

function pairFamily(removed: readonly Item[], added: readonly Item[], renames: Map<Item, Item>) {
  const [old, fresh] = [new Set(removed), new Set(added)]
  function pair(from: Item, to: Item | undefined) {
    if (!to || !old.has(from) || !fresh.has(to)) return
    renames.set(from, to)
    old.delete(from)
    fresh.delete(to)
  }
  if (removed.length === 1 && added.length === 1) removed.forEach((from) => pair(from, added[0]))
  const twins = groupBy(added.toReversed(), (item) => statements(item).join())
  for (const from of removed) pair(from, twins.get(statements(from).join())?.pop())
  if (old.size * fresh.size > MOST_PAIRS) return
  const candidates = [...old].flatMap((from) => [...fresh].map((to) => ({ from, to, score: likeness(from, to) })))
  for (const { from, to, score } of candidates.sort((a, b) => b.score - a.score))
    if (score >= LEAST_LIKENESS) pair(from, to)
}

/** A `moved` block is believed. Otherwise items of one family are paired by their arguments and their names. */
export function findRenames(
  removed: readonly Item[],
  added: readonly Item[],
  moves: ReadonlyMap<string, string>,
): Map<Item, Item> {
  const renames = new Map<Item, Item>()
  const free = new Map(added.map((item) => [item.address, item]))
  for (const from of removed) {
    const to = free.get(moves.get(from.address) ?? '')
    if (to && free.delete(to.address)) renames.set(from, to)
  }
  const families = groupBy(free.values(), ({ family }) => family)
  for (const [family, items] of groupBy(
    removed.filter((item) => !renames.has(item)),
    ({ family }) => family,
  )) {
    if (family !== undefined) pairFamily(items, families.get(family) ?? [], renames)
  }
  return renames
}
