// A digest is made of addresses, and one address can stand for several objects: in two states that a matrix plans, or
// before and after another deploy. On a pull request the plain item belongs to the first object that was shown under
// that address. Any other object's item is bound to it, and so has a digest of its own.
import type { ObjectClaim } from '../model/record.ts'
import type { Environment } from '../model/report.ts'
import { addressIn, bound, isLossItem } from './items.ts'

export type Objects = ReadonlyMap<string, string>

export type Claims = ReadonlyMap<string, ObjectClaim>

const keyOf = (environment: string, address: string) => JSON.stringify([environment, address])

export function objectsIn({ internal }: Environment): Objects {
  const changes = internal.review?.changes ?? []
  return new Map(changes.flatMap(({ address, deposed, object }) => (object && !deposed ? [[address, object]] : [])))
}

/** The earliest claim to each address holds. */
export const claimsOf = (oldestFirst: readonly ObjectClaim[]): Claims =>
  new Map(oldestFirst.toReversed().map((claim) => [keyOf(claim[0], claim[1]), claim]))

const objectOf = (item: string, objects?: Objects) => (isLossItem(item) ? objects?.get(addressIn(item)) : undefined)

export function claimsFor(environment: string, items: readonly string[], objects?: Objects): ObjectClaim[] {
  return items.flatMap((item): ObjectClaim[] => {
    const object = objectOf(item, objects)
    return object ? [[environment, addressIn(item), object]] : []
  })
}

export function withObject(item: string, objects?: Objects): string | undefined {
  const object = objectOf(item, objects)
  return object && bound(item, object)
}

export function isClaimedByAnother(environment: string, item: string, objects?: Objects, claims?: Claims): boolean {
  const [own, claimed] = [objectOf(item, objects), claims?.get(keyOf(environment, addressIn(item)))?.[2]]
  return own !== undefined && claimed !== undefined && own !== claimed
}
