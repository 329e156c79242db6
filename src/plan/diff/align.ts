// Plan JSON gives a set as a list, and one new item shifts all that follow. A reader wants to see only that item.
import { groupBy } from '../../model/collections.ts'
import { child, hasMark } from '../marks.ts'
import { isSame } from '../same.ts'

/** Comparing each with each is quadratic, so beyond this many leftover items they pair in order. */
const MOST_COMPARED = 40

/** An item's index on each side, or -1 where it has none. */
export type Pair = [before: number, after: number]

/** Pairs the items that changed. Items that both lists hold are left out, so a change of order alone gives nothing. */
export function pairChangedItems(before: readonly unknown[], after: readonly unknown[], unknown: unknown): Pair[] {
  const byContent = groupBy([...before.keys()].reverse(), (index) => JSON.stringify(before[index]))
  const added = [...after.keys()].filter(
    (index) => hasMark(child(unknown, index)) || byContent.get(JSON.stringify(after[index]))?.pop() === undefined,
  )
  const removed = new Set([...byContent.values()].flat().sort((a, b) => a - b))
  const partners = new Map<number, number>()
  for (const to of removed.size <= MOST_COMPARED ? added : []) {
    const from = [...removed].find((index) => isSame(before[index], after[to], child(unknown, to)))
    if (from === undefined) continue
    partners.set(to, from)
    removed.delete(from)
  }
  const left = [...removed].reverse()
  const pairs = added.map((to): Pair => [partners.get(to) ?? left.pop() ?? -1, to])
  return [...pairs, ...left.reverse().map((from): Pair => [from, -1])]
}
