// A removed item that comes back under another name is a rename, which a `moved` block can keep.
import { groupBy } from '../../model/collections.ts'
import { statementsOf } from '../meaning.ts'
import { overlap, wordsOf } from '../words.ts'
import type { Item } from './items.ts'

/** Past this many pairs in one family, only items with the same arguments are paired. */
const MOST_PAIRS = 2500
const LEAST_SIMILARITY = 1 / 3

const statements = ({ parts }: Item) => statementsOf(parts)
const words = ({ name }: Item) => wordsOf(name)

const similarity = (a: Item, b: Item) =>
  overlap(new Set(statements(a)), new Set(statements(b))) + overlap(new Set(words(a)), new Set(words(b)))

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
  const candidates = [...old].flatMap((from) => [...fresh].map((to) => ({ from, to, score: similarity(from, to) })))
  for (const { from, to, score } of candidates.sort((a, b) => b.score - a.score))
    if (score >= LEAST_SIMILARITY) pair(from, to)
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
  const unpaired = removed.filter((item) => !renames.has(item))
  for (const [family, items] of groupBy(unpaired, ({ family }) => family)) {
    if (family !== undefined) pairFamily(items, families.get(family) ?? [], renames)
  }
  return renames
}
