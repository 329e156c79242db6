import { groupBy } from '../../model/collections.ts'
import type { Spec } from '../../model/spec.ts'
import { code } from '../../model/text.ts'

function edgesOf({ name, links, linkDoubts }: Spec) {
  return [
    ...links.map(({ kind, upstream }) => ({ name, upstream, how: kind === 'depends-on' ? 'depends on' : 'reads' })),
    ...linkDoubts.flatMap(({ candidates }) => candidates.map((upstream) => ({ name, upstream, how: 'may read' }))),
  ]
}

/** A change spreads through links and doubts alike. The result leaves out those that are `touched` themselves. */
export function downstreamOf(all: readonly Spec[], touched: ReadonlyMap<string, string>): Map<string, string> {
  const dependants = groupBy(all.flatMap(edgesOf), ({ upstream }) => upstream)
  const reached = new Set(touched.keys())
  const reasons = new Map<string, string>()
  for (const upstream of reached) {
    for (const { name, how } of dependants.get(upstream) ?? []) {
      if (!reached.has(name)) reasons.set(name, `it ${how} ${code(upstream)}`)
      reached.add(name)
    }
  }
  return reasons
}
