// A fresh plan may hold less than was reviewed, so that a retry after a partial apply passes. It may not hold more.
import { printPath } from '../model/address.ts'
import { groupBy, unique } from '../model/collections.ts'
import {
  FILLED_SECRET,
  SECRET_VALUE,
  UNKNOWN_VALUE,
  type ReviewDifference,
  type Review,
  type ReviewedChange,
} from '../model/review.ts'
import { identity, type Plan } from '../plan/plan.ts'
import type { Redactor } from '../plan/secrets/redactor.ts'
import type { Leaf } from '../plan/diff/values.ts'
import { isFilled, possibleHashes, strongHash } from './hashes.ts'
import { bound, differenceItem } from './items.ts'
import { otherOldValues } from './objects.ts'
import { matchesAttribute } from './patterns.ts'
import {
  describeEntry,
  describeRest,
  enclosing,
  entriesOf,
  isOutput,
  isVolatile,
  losesObject,
  objectsHash,
  planHash,
  recurs,
  variableValue,
  type ReviewEntry,
} from './review.ts'

export type CompareContext = { redactor: Redactor; volatile: readonly string[] }

const makesObject = (action: string) => action === 'create' || action === 'replace' || action === 'forget-and-create'

function coversAction(reviewed: ReviewedChange, fresh: ReviewEntry): boolean {
  // A replacement that stopped halfway leaves the old object deposed, or the new one still to create.
  if (fresh.deposed !== undefined && fresh.action === 'delete' && reviewed.action === 'replace') return true
  // Terraform 0.11 and some wrappers print no key for a deposed object.
  const sameObject =
    reviewed.deposed === fresh.deposed ||
    (!reviewed.values && reviewed.deposed !== undefined && fresh.deposed !== undefined)
  if (!sameObject) return false
  if (fresh.action === 'no-op' || fresh.action === reviewed.action) return true
  if (fresh.action === 'update') return reviewed.mayStay === true
  return makesObject(reviewed.action) && (fresh.action === 'create' || (fresh.action === 'replace' && fresh.tainted))
}

function coversMoveAndImport(
  reviewed: readonly ReviewedChange[],
  { previousAddress, importing }: ReviewEntry,
): boolean {
  return (
    (previousAddress === undefined || reviewed.some((change) => change.previousAddress === previousAddress)) &&
    (!importing || reviewed.some((change) => change.importing))
  )
}

function otherValues(
  reviewed: readonly ReviewedChange[],
  fresh: ReviewEntry,
  { redactor, volatile }: CompareContext,
): string[] {
  const print = (path: Leaf['path']) => redactor.text(printPath(path))
  const values = reviewed.flatMap((change) => change.values ?? [])
  const hashes = groupBy(values, ([path]) => path)
  const hashesAt = (path: Leaf['path']) => hashes.get(print(path))?.map(([, hash]) => hash) ?? []
  // A secret that this run does not mark comes in parts, and a part may well be removed.
  const isEmptied = ({ path, after }: Leaf) => (hashes.has(print(path)) ? !isFilled(after) : after === '')
  const isCovered = (leaf: Leaf) => {
    const above = enclosing(leaf.path).flatMap(hashesAt)
    if (above.includes(UNKNOWN_VALUE)) return true
    if (leaf.unknown) return false
    // A replacement lists every new value, so a value that it lacks was reviewed as removed.
    if (leaf.after === undefined && !hashes.has(print(leaf.path)) && reviewed.some(({ mayStay }) => mayStay))
      return true
    if (above.includes(SECRET_VALUE) || (above.includes(FILLED_SECRET) && !isEmptied(leaf))) return true
    const own = possibleHashes(leaf, redactor)
    return hashesAt(leaf.path).some((hash) => own.includes(hash))
  }

  const leaves = fresh.leaves()
  const steady = leaves.filter((leaf) => !isVolatile(volatile, fresh.address, leaf))
  // An update of a volatile attribute also makes the computed attributes unknown.
  const hasSideEffects = fresh.action === 'update' && steady.length < leaves.length
  const isSideEffect = ({ unknown, path }: Leaf) => hasSideEffects && unknown && !hashes.has(print(path))
  return steady.filter((leaf) => !isCovered(leaf) && !isSideEffect(leaf)).map(({ path }) => print(path))
}

/** A new object may lack no value of the newest review, which is the one that the code still matches. */
function missingValues(
  reviewed: readonly ReviewedChange[],
  fresh: ReviewEntry,
  { redactor, volatile }: CompareContext,
): string[] {
  if (!makesObject(fresh.action)) return []
  const print = (path: Leaf['path']) => redactor.text(printPath(path))
  const leaves = fresh.leaves()
  const present = new Set(leaves.flatMap(({ path }) => enclosing(path).map(print)))
  const opaque = leaves.filter(({ sensitive, unknown }) => sensitive || unknown).map(({ path }) => print(path))
  const isInOpaque = (path: string) =>
    opaque.some((outer) => path.startsWith(`${outer}.`) || path.startsWith(`${outer}[`))
  const volatileOrInside = volatile.flatMap((pattern) => [pattern, `${pattern}.*`, `${pattern}[*`])
  const newest = reviewed.findLast(({ action }) => makesObject(action))?.values ?? []
  return newest
    .filter(([path, hash]) => hash !== UNKNOWN_VALUE && !present.has(path) && !isInOpaque(path))
    .map(([path]) => path)
    .filter((path) => !matchesAttribute(volatileOrInside, fresh.address, [path]))
}

function otherObject(covering: readonly ReviewedChange[], fresh: ReviewEntry, { redactor, volatile }: CompareContext) {
  const { resource } = fresh
  if (!resource || !losesObject(fresh) || recurs(fresh, volatile)) return []
  const others = covering.map(({ old = [] }) => otherOldValues(old, resource))
  if (others.some((paths) => paths.length === 0)) return []
  return others.flat().map((path) => `the old ${redactor.text(path)}`)
}

function otherImport(reviewed: readonly ReviewedChange[], { resource }: ReviewEntry, { redactor }: CompareContext) {
  if (resource?.importId === undefined) return []
  const matching = [undefined, FILLED_SECRET, ...possibleHashes({ after: resource.importId }, redactor)]
  return reviewed.some(({ importing, importId }) => importing && matching.includes(importId)) ? [] : ['the imported id']
}

/** A change that the reviews cover gives undefined. An empty list means that its action was not reviewed. */
function differenceOf(
  fresh: ReviewEntry,
  reviewed: readonly ReviewedChange[],
  anyReview: boolean,
  context: CompareContext,
): string[] | undefined {
  if (!coversMoveAndImport(reviewed, fresh)) return []
  const covering = reviewed.filter((change) => coversAction(change, fresh))
  if (covering.length === 0) {
    // A volatile attribute can make an update of what the review left as it was.
    const isUpdate = anyReview && fresh.action === 'update' && fresh.leaves().length > 0
    return isUpdate && otherValues([], fresh, context).length === 0 ? undefined : []
  }
  if (covering.some(({ values }) => !values)) return undefined
  const attributes = unique([
    ...otherObject(covering, fresh, context),
    ...otherImport(reviewed, fresh, context),
    ...otherValues(reviewed, fresh, context),
    ...missingValues(reviewed, fresh, context),
  ])
  return attributes.length ? attributes : undefined
}

/** A large record may keep only the start of a plan's hash. */
function isIdentical(review: Review, entries: readonly ReviewEntry[], { redactor, volatile }: CompareContext) {
  const { hash, source, objects } = review
  const hasSameObjects = objects === undefined || objects === objectsHash(entries, redactor, volatile)
  return hash !== '' && planHash(entries, source, redactor, volatile).startsWith(hash) && hasSameObjects
}

const emptiedVariables = (plan: Plan, reviews: readonly Review[]) =>
  reviews.at(-1)?.secrets?.filter((name) => variableValue(plan, name) === '') ?? []

/**
 * Each difference from `reviews` (oldest first) has an item that covers its values, so that approving one value
 * approves no other.
 */
export function compare(
  plan: Plan,
  reviews: readonly Review[],
  context: CompareContext,
): { differences: ReviewDifference[]; items: string[] } {
  const { redactor, volatile } = context
  const entries = entriesOf(plan, redactor)
  const found = { differences: [] as ReviewDifference[], items: [] as string[] }
  for (const name of emptiedVariables(plan, reviews)) {
    found.differences.push({ address: `var.${name}`, action: 'now empty', attributes: ['value'] })
    found.items.push(differenceItem(`var.${name}`, 'empty'))
  }
  if (reviews.some((review) => !review.changes && isIdentical(review, entries, context))) return found

  const reviewed = groupBy(
    reviews.flatMap(({ changes }) => changes ?? []),
    ({ address }) => address,
  )
  const hasText = reviews.some(({ source }) => source === 'text')
  for (const entry of entries) {
    if (hasText && isOutput(entry)) continue
    const attributes = differenceOf(entry, reviewed.get(entry.address) ?? [], reviews.length > 0, context)
    if (!attributes) continue
    found.differences.push({ address: entry.address, action: entry.action, attributes })
    const item = differenceItem(identity(entry), strongHash(describeEntry(entry, redactor, volatile)))
    const rest = describeRest(entry, redactor, volatile)
    found.items.push(rest ? bound(item, strongHash(rest)) : item)
  }
  return found
}
