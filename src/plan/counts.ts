import { noCounts, type Counts } from '../model/change.ts'
import type { ResourceChange } from './plan.ts'

/** As the engine counts on its `Plan:` line: a replacement is one add and one destroy. */
export function countChanges(resources: readonly ResourceChange[]): Counts {
  const counts = noCounts()
  for (const { action, order, importing, previousAddress } of resources) {
    if (action === 'create' || action === 'replace') counts.add++
    if (action === 'update') counts.change++
    if (action === 'replace') counts.replace++
    if (action === 'forget' || order === 'forget-old') counts.forget++
    else if (action === 'delete' || action === 'replace') counts.destroy++
    if (importing) counts.import++
    if (previousAddress !== undefined) counts.move++
  }
  return counts
}
