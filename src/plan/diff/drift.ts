// The engine lists as drift all that a refresh changes in the state. Much of that is the provider's own bookkeeping.
import { isDeepStrictEqual } from 'node:util'
import { groupBy } from '../../model/collections.ts'
import type { Plan, ResourceChange } from '../plan.ts'
import { decodeJson } from '../scan.ts'
import { differencesIn, sidesOf, type Difference } from './differences.ts'
import { mirrorTest } from './mirrors.ts'
import { isFilled } from './noise.ts'

function isReformatted(before: unknown, after: unknown): boolean {
  const document = typeof before === 'string' ? decodeJson(before) : undefined
  return document !== undefined && typeof after === 'string' && isDeepStrictEqual(document, decodeJson(after))
}

/** The first refresh fills what a create left null, and returns lists and JSON in the cloud's order. */
function isBookkeeping(difference: Difference): boolean {
  const { before, after, noise = false, reordered = false, path } = difference
  return noise || reordered || (typeof path.at(-1) === 'string' && isFilled(difference)) || isReformatted(before, after)
}

/** The engine also lists an object that only moved. A data source is read anew for each plan, so it cannot drift. */
export function driftOf(plan: Plan): { resource: ResourceChange; differences: Difference[] }[] {
  const isMirrored = mirrorTest(plan)
  return plan.drift.flatMap((resource) => {
    if (resource.mode === 'data' || resource.action === 'no-op') return []
    const all = differencesIn(sidesOf(resource)).filter((difference) => !isBookkeeping(difference))
    if (resource.action !== 'update') return { resource, differences: all }
    const attributes = [...groupBy(all, ({ path }) => String(path[0]))]
    const differences = attributes.flatMap(([attribute, same]) => (isMirrored(resource, attribute) ? [] : same))
    return differences.length > 0 ? { resource, differences } : []
  })
}
