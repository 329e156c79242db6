import { code } from '../model/text.ts'

/**
 * The items keep their own order, except that each comes after those that it depends on.
 * `cycle` is the first one found, from an item round to that item again.
 */
export function dependencyOrder<Item>(
  items: readonly Item[],
  needs: (item: Item) => readonly Item[],
): { order: Item[]; cycle?: Item[] } {
  const order: Item[] = []
  const states = new Map<Item, 'open' | 'done'>()
  let cycle: Item[] | undefined
  // The search keeps its own stack, since a long chain would overflow the call stack.
  const stack: { item: Item; rest: Item[] }[] = []
  const visit = (item: Item) => {
    if (states.get(item) === 'open' && !cycle) {
      const way = stack.map((frame) => frame.item)
      cycle = [...way.slice(way.indexOf(item)), item]
    }
    if (states.has(item)) return
    states.set(item, 'open')
    stack.push({ item, rest: needs(item).toReversed() })
  }
  for (const item of items) {
    visit(item)
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const next = top.rest.pop()
      if (next !== undefined) visit(next)
      else {
        stack.pop()
        states.set(top.item, 'done')
        order.push(top.item)
      }
    }
  }
  return { order, cycle }
}

export const cycleMessage = (cycle: readonly { name: string }[]) =>
  `The dependencies form a cycle: ${cycle.map(({ name }) => code(name)).join(' → ')}. Remove one of them.`
