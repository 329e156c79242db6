// A fresh plan against the reviewed ones, resource by resource. Less than was reviewed passes; anything else does not.
import { printPath } from '../model/address.ts'
import { groupBy, unique } from '../model/collections.ts'
import { SECRET_VALUE, UNKNOWN_VALUE, type Difference, type Review, type ReviewedChange } from '../model/review.ts'
import { identity, type Plan } from '../plan/plan.ts'
import type { Redactor } from '../plan/secrets/redactor.ts'
import type { Leaf } from '../plan/diff/values.ts'
import { differenceItem } from './items.ts'
import { matchesAttribute } from './patterns.ts'
import {
  describeEntry,
  enclosing,
  entriesOf,
  isOutput,
  isVolatile,
  planHash,
  rawText,
  shownText,
  strongHash,
  valueHash,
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

/** The attributes of a fresh change whose values no review covers. */
function otherValues(
  reviewed: readonly ReviewedChange[],
  fresh: ReviewEntry,
  { redactor, volatile }: CompareContext,
): string[] {
  const print = (path: Leaf['path']) => redactor.text(printPath(path))
  const values = reviewed.flatMap((change) => change.values ?? [])
  const hashes = groupBy(values, ([path]) => path)
  const hashesAt = (path: Leaf['path']) => hashes.get(print(path))?.map(([, hash]) => hash) ?? []
  const isCovered = (leaf: Leaf) => {
    const above = enclosing(leaf.path).flatMap(hashesAt)
    if (above.includes(UNKNOWN_VALUE)) return true
    if (leaf.unknown) return false
    // What counts as a secret can differ between two runs, so the value is tried both ways. Neither hash is kept.
    const own = [rawText(leaf), shownText(leaf, redactor)].map(valueHash)
    return above.includes(SECRET_VALUE) || hashesAt(leaf.path).some((hash) => own.includes(hash))
  }

  const leaves = fresh.leaves()
  const steady = leaves.filter((leaf) => !isVolatile(volatile, fresh.address, leaf))
  // An update of a volatile attribute also makes the computed attributes unknown.
  const hasSideEffects = fresh.action === 'update' && steady.length < leaves.length
  const isSideEffect = ({ unknown, path }: Leaf) => hasSideEffects && unknown && !hashes.has(print(path))
  return steady.filter((leaf) => !isCovered(leaf) && !isSideEffect(leaf)).map(({ path }) => print(path))
}

/** The reviewed values that a new object lacks. The newest review is the one that the code still matches. */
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

/** Undefined if the reviews cover this change. */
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
  const attributes = unique([...otherValues(reviewed, fresh, context), ...missingValues(reviewed, fresh, context)])
  return attributes.length ? attributes : undefined
}

/**
 * What a fresh plan holds beyond `reviews` (oldest first), and for each difference the item that would approve it.
 * An item covers the values, so approving one value approves no other.
 */
export function compare(
  plan: Plan,
  reviews: readonly Review[],
  context: CompareContext,
): { differences: Difference[]; items: string[] } {
  const { redactor, volatile } = context
  const entries = entriesOf(plan, redactor)
  const found = { differences: [] as Difference[], items: [] as string[] }
  if (reviews.some(({ changes, hash, source }) => !changes && hash === planHash(entries, source, redactor, volatile)))
    return found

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
    found.items.push(differenceItem(identity(entry), strongHash(describeEntry(entry, redactor, volatile))))
  }
  return found
}
