// Fits the record into its share of the comment. Nothing that is given up lets `apply` pass more than was shown.
import type { Overview } from '../model/overview.ts'
import {
  printHeader,
  RECORD_BYTES,
  type ApprovalSet,
  type CommentRecord,
  type RequiredApproval,
  type Reviewed,
} from '../model/record.ts'
import { digestOf, isPolicyItem, upgradeItem, type PullRef } from './items.ts'

type Cut = (record: CommentRecord) => CommentRecord | undefined

const sizeOf = ({ review }: Reviewed) =>
  review.changes?.reduce((sum, { values }) => sum + 1 + (values?.length ?? 0), 0) ?? 0

/** The larger half of those whose size is above `small`. */
function largerHalf<Item>(items: readonly Item[], size: (item: Item) => number, small = 0): Set<Item> {
  const sized = items.filter((item) => size(item) > small).sort((a, b) => size(b) - size(a))
  return new Set(sized.slice(0, Math.ceil(sized.length / 2)))
}

/** With only a hash of a review, only an identical plan passes. */
const toHashes =
  (small: number): Cut =>
  (record) => {
    const cut = largerHalf(record.reviews, sizeOf, small)
    const hashOnly = (entry: Reviewed) => ({
      ...entry,
      review: { ...entry.review, changes: undefined },
      risks: undefined,
    })
    return cut.size
      ? { ...record, reviews: record.reviews.map((entry) => (cut.has(entry) ? hashOnly(entry) : entry)) }
      : undefined
  }

/** With only its digest, an approval covers only the very set that it names. */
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

/** With only a mark of a large upgrade, the deploy asks for an approval of its own. */
const toMarks: Cut = (record) => {
  const cut = largerHalf(record.reviews, ({ upgrade = [] }) => upgrade.length, 1)
  const markOnly = (entry: Reviewed) => ({ ...entry, upgrade: [upgradeItem('', 'left out', [entry.review.hash])] })
  return cut.size
    ? { ...record, reviews: record.reviews.map((entry) => (cut.has(entry) ? markOnly(entry) : entry)) }
    : undefined
}

/** With no claims, a deploy still holds each approval to the object in the review. */
const noClaims: Cut = (record) => (record.claims ? { ...record, claims: undefined } : undefined)

const fewerApproved: Cut = (record) => {
  const cut = largerHalf(record.approved, ({ items }) => items.length)
  return cut.size ? { ...record, approved: record.approved.filter((set) => !cut.has(set)) } : undefined
}

const plainOverview: Cut = (record) => {
  const environments = record.overview.environments.map((summary) => {
    const { name, status, counts, approval, deployApproval, failure, exactOnly, risks, partial, unchecked } = summary
    // The last three keep a heading that is drawn from the record from turning green.
    return { name, status, counts, approval, deployApproval, failure, exactOnly, risks, partial, unchecked }
  })
  const overview = { ...record.overview, environments }
  return JSON.stringify(overview).length < JSON.stringify(record.overview).length ? { ...record, overview } : undefined
}

/** `apply` counts an environment whose review is cut as not reviewed. */
const fewerReviews: Cut = (record) => {
  const reviews = record.reviews.slice(0, Math.floor(record.reviews.length * 0.8))
  return record.reviews.length ? { ...record, reviews } : undefined
}

/** With no environments `gate` cannot pass the pull request, but a new plan still finds the approvals. */
const noEnvironments: Cut = (record) => {
  const fix = 'Split them over several `key`s; or approve the digests in the job summary, and re-run the plan.'
  const error = `There are too many environments for one comment. ${fix}`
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
const OF_DETAIL = [toHashes(500), toDigests(500), noClaims, toHashes(0), toDigests(1), fewerApproved, toMarks]
const OF_ENVIRONMENTS = [plainOverview, fewerReviews, noEnvironments]

const SHORTEST_HASH = 8

function withDigests({ environments }: Overview, digestFor: (name: string, digest: string) => string) {
  return environments.map((summary) => {
    const { name, approval, deployApproval } = summary
    return {
      ...summary,
      approval: approval && { ...approval, digest: digestFor(name, approval.digest) },
      ...(deployApproval && { deployApproval: { ...deployApproval, digest: digestFor(name, deployApproval.digest) } }),
    }
  })
}

/** The record without the digests that its items give, and without the hashes that nothing reads from it. */
function packed(record: CommentRecord, pullRef: PullRef): CommentRecord {
  const digests = new Map(record.needs.map(({ environment, digest }) => [environment, digest]))
  const withoutDigest = <Set extends ApprovalSet>(set: Set) =>
    digestOf(pullRef, set.environment, set.items) === set.digest ? { ...set, digest: '' } : set
  const environments = withDigests(record.overview, (name, digest) => (digest === digests.get(name) ? '' : digest))
  return {
    ...record,
    overview: { ...record.overview, environments },
    reviews: record.reviews.map(({ review, ...entry }) => ({
      ...entry,
      review: review.changes
        ? {
            ...review,
            hash: '',
            objects: undefined,
            changes: review.changes.map((one) => ({ ...one, object: undefined })),
          }
        : { ...review, hash: review.hash.slice(0, SHORTEST_HASH) },
    })),
    needs: record.needs.map(withoutDigest),
    approved: record.approved.map(withoutDigest),
  }
}

/** A stored record with the digests that packing has left out. */
export function unpacked(record: CommentRecord, pullRef: PullRef): CommentRecord {
  const withDigest = <Set extends ApprovalSet>(set: Set) =>
    set.digest ? set : { ...set, digest: digestOf(pullRef, set.environment, set.items) }
  const needs = record.needs.map(withDigest)
  const digests = new Map(needs.map(({ environment, digest }) => [environment, digest]))
  const environments = withDigests(record.overview, (name, digest) => digest || (digests.get(name) ?? ''))
  return { ...record, overview: { ...record.overview, environments }, needs, approved: record.approved.map(withDigest) }
}

type Fitted = { record: CommentRecord; header: string }

function fit(whole: CommentRecord, cuts: readonly Cut[], headerOf: (record: CommentRecord) => string): Fitted {
  const print = (fitted: CommentRecord) => {
    const record = { ...fitted, overview: withLimits(fitted.overview, fitted.reviews) }
    return { record, header: headerOf(record) }
  }
  let result = print(whole)
  for (const cut of cuts) {
    for (let smaller; result.header.length > RECORD_BYTES && (smaller = cut(result.record));) result = print(smaller)
  }
  return result
}

/** The comment's header, and the overview to show, which says what had to be given up. */
export function fitRecord(key: string, whole: CommentRecord, pullRef: PullRef): { header: string; overview: Overview } {
  const plain = fit(whole, [], (record) => printHeader(key, record))
  if (plain.header.length <= RECORD_BYTES) return { header: plain.header, overview: plain.record.overview }

  const headerOf = (record: CommentRecord) => printHeader(key, packed(record, pullRef))
  const { record, header } = fit(whole, OF_DETAIL, headerOf)
  if (header.length <= RECORD_BYTES) return { header, overview: record.overview }
  const least = fit(record, OF_ENVIRONMENTS, headerOf)
  // The comment must not offer a command that `gate` cannot take.
  const isBlocked = record.overview.environments.some(({ approval }) => approval?.approvedBy === null)
  const isLost = isBlocked && least.record.needs.length < record.needs.length
  return { header: least.header, overview: (isLost ? least.record : record).overview }
}
