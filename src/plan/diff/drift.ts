// The engine lists as drift all that a refresh changes in the state. Much of that is the provider's own bookkeeping.
import { isDeepStrictEqual } from 'node:util'
import type { ResourceChange } from '../plan.ts'
import { decodeJson } from '../scan.ts'
import { differencesIn, sidesOf, type Difference } from './differences.ts'
import { isBlank, isZero } from './noise.ts'

function isReformatted(before: unknown, after: unknown): boolean {
  const document = typeof before === 'string' ? decodeJson(before) : undefined
  return document !== undefined && typeof after === 'string' && isDeepStrictEqual(document, decodeJson(after))
}

/** The first refresh fills what a create left null with `false` or 0, and returns lists and JSON in the cloud's order. */
function isBookkeeping({ before, after, noise = false, reordered = false, path }: Difference): boolean {
  const isFilled =
    typeof path.at(-1) === 'string' && isBlank(before) !== isBlank(after) && isZero(before) && isZero(after)
  return noise || reordered || isFilled || isReformatted(before, after)
}

export const driftIn = (resource: ResourceChange) =>
  differencesIn(sidesOf(resource)).filter((difference) => !isBookkeeping(difference))

/** The engine also lists an object that only moved. A data source is read anew for each plan, so it cannot drift. */
export function hasDrifted(resource: ResourceChange): boolean {
  if (resource.mode === 'data') return false
  return resource.action === 'update' ? driftIn(resource).length > 0 : resource.action !== 'no-op'
}
