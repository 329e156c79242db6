// Fits the record into its share of the comment. Whatever is given up makes `gate` and `apply` stricter, never looser.
import type { Overview } from '../model/overview.ts'
import { printHeader, RECORD_BYTES, type CommentRecord, type RequiredApproval, type Reviewed } from '../model/record.ts'
import { isPolicyItem } from './items.ts'

type Cut = (record: CommentRecord) => CommentRecord | undefined

const sizeOf = ({ review }: Reviewed) =>
  review.changes?.reduce((sum, { values }) => sum + 1 + (values?.length ?? 0), 0) ?? 0

/** The larger half of those whose size is above `small`. */
function largerHalf<Item>(items: readonly Item[], size: (item: Item) => number, small = 0): Set<Item> {
  const sized = items.filter((item) => size(item) > small).sort((a, b) => size(b) - size(a))
  return new Set(sized.slice(0, Math.ceil(sized.length / 2)))
}

/** Then only an identical plan passes. */
const toHashes =
  (small: number): Cut =>
  (record) => {
    const cut = largerHalf(record.reviews, sizeOf, small)
    const hashOnly = (entry: Reviewed) => ({
      ...entry,
      review: { hash: entry.review.hash, source: entry.review.source },
    })
    return cut.size
      ? { ...record, reviews: record.reviews.map((entry) => (cut.has(entry) ? hashOnly(entry) : entry)) }
      : undefined
  }

/** Then an approval covers only the very set that it names. */
const toDigests =
  (small: number): Cut =>
  (record) => {
    const cut = largerHalf(record.needs, ({ items }) => items.filter((item) => !isPolicyItem(item)).length, small)
    const digestOnly = (required: RequiredApproval) => ({
      ...required,
      items: [...required.items.filter(isPolicyItem), 'left out'],
    })
    return cut.size
      ? { ...record, needs: record.needs.map((required) => (cut.has(required) ? digestOnly(required) : required)) }
      : undefined
  }

const fewerApproved: Cut = (record) => {
  const cut = largerHalf(record.approved, ({ items }) => items.length)
  return cut.size ? { ...record, approved: record.approved.filter((set) => !cut.has(set)) } : undefined
}

const plainOverview: Cut = (record) => {
  const environments = record.overview.environments.map(({ name, status, counts, approval, failure, exactOnly }) => ({
    name,
    status,
    counts,
    approval,
    failure,
    exactOnly,
  }))
  const overview = { ...record.overview, environments }
  return JSON.stringify(overview).length < JSON.stringify(record.overview).length ? { ...record, overview } : undefined
}

/** Then `apply` counts those environments as not reviewed. */
const fewerReviews: Cut = (record) => {
  const reviews = record.reviews.slice(0, Math.floor(record.reviews.length * 0.8))
  return record.reviews.length ? { ...record, reviews } : undefined
}

/** Then `gate` cannot pass the pull request, but a new plan still finds the approvals. */
const noEnvironments: Cut = (record) => {
  const error = 'There are too many environments for one record. Split them over several `key`s.'
  return record.overview.environments.length
    ? { ...record, needs: [], overview: { ...record.overview, environments: [], error } }
    : undefined
}

function withLimits(overview: Overview, reviews: readonly Reviewed[]): Overview {
  const exact = new Set(reviews.filter(({ review }) => !review.changes).map(({ environment }) => environment))
  const environments = overview.environments.map((summary) =>
    exact.has(summary.name) ? { ...summary, exactOnly: true } : summary,
  )
  return { ...overview, environments }
}

/** Large environments go first, so that one of them costs the small ones nothing. */
const OF_DETAIL = [toHashes(500), toDigests(500), toHashes(0), toDigests(1), fewerApproved]
const OF_ENVIRONMENTS = [plainOverview, fewerReviews, noEnvironments]

function fit(key: string, whole: CommentRecord, cuts: readonly Cut[]): { record: CommentRecord; header: string } {
  const print = (fitted: CommentRecord) => {
    const record = { ...fitted, overview: withLimits(fitted.overview, fitted.reviews) }
    return { record, header: printHeader(key, record) }
  }
  let result = print(whole)
  for (const cut of cuts) {
    for (let smaller; result.header.length > RECORD_BYTES && (smaller = cut(result.record));) result = print(smaller)
  }
  return result
}

/** The comment's header, and the overview to show, which says what had to be given up. */
export function fitRecord(key: string, whole: CommentRecord): { header: string; overview: Overview } {
  const { record, header } = fit(key, whole, OF_DETAIL)
  return {
    overview: record.overview,
    header: header.length > RECORD_BYTES ? fit(key, record, OF_ENVIRONMENTS).header : header,
  }
}
