// The record hides in the comment what `gate` and `apply` need from a review. It is a stored format.
// Anyone with write access can edit it, so `apply` lets it narrow what is applied, and never widen it.
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib'
import * as z from 'zod/mini'
import { overviewSchema } from './overview.ts'
import { engineSchema } from './report.ts'
import { reviewSchema } from './review.ts'

const VERSION = 1
export const RECORD_BYTES = 20_000
const MAX_UNPACKED = 32 * 2 ** 20

/** A set is trusted only if its items hash to its digest, since anyone with write access can edit it. */
const approvalSetSchema = z.object({
  environment: z.string(),
  digest: z.string(),
  items: z.array(z.string()),
  /**
   * An approving review of `head` approves this set if it came after `at`, when the comment first showed it. The writer
   * cannot know that time, so without it the comment's last edit counts.
   */
  shown: z.optional(z.object({ head: z.string(), at: z.optional(z.number()) })),
})
export type ApprovalSet = z.infer<typeof approvalSetSchema>

const approversSchema = z.object({
  logins: z.optional(z.array(z.string())),
  self: z.boolean(),
  byReview: z.optional(z.boolean()),
})
/** An approver needs write permission in any case, and these narrow that. */
export type Approvers = z.infer<typeof approversSchema>

/** `proposed` are the approvers of a loosened policy, who count only once that is approved. */
const requiredApprovalSchema = z.extend(approvalSetSchema, {
  approvers: approversSchema,
  proposed: z.optional(approversSchema),
  /** This approval holds back the deploy, and not the merge. */
  atDeploy: z.optional(z.boolean()),
})
export type RequiredApproval = z.infer<typeof requiredApprovalSchema>

const reviewedSchema = z.object({
  environment: z.string(),
  engine: z.nullable(engineSchema),
  review: reviewSchema,
  /** The items of an upgrade are kept, since a deploy cannot work them out itself. */
  upgrade: z.optional(z.array(z.string())),
  /** Each risk is kept as a hash, so that the next plan can tell which are new. */
  risks: z.optional(z.array(z.string())),
})
export type Reviewed = z.infer<typeof reviewedSchema>

const objectClaimSchema = z.tuple([z.string(), z.string(), z.string()])
/** A claim holds an environment, an address, and the hash of the first object whose loss was shown there. */
export type ObjectClaim = z.infer<typeof objectClaimSchema>

/** These hashes tell apart the steps and matrix jobs that share a key. */
const useSchema = z.object({
  selection: z.string(),
  states: z.string(),
  workflow: z.string(),
  step: z.string(),
  attempt: z.number(),
  plan: z.string(),
})
export type Use = z.infer<typeof useSchema>

const recordSchema = z.object({
  /** The reviewed commit and the last run are kept, so that an older run never overwrites a newer one. */
  head: z.string(),
  run: z.number(),
  use: z.optional(useSchema),
  overview: overviewSchema,
  reviews: z.array(reviewedSchema),
  needs: z.array(requiredApprovalSchema),
  /** These sets were approved or offered earlier, and still cover what is left of them. */
  approved: z.array(approvalSetSchema),
  claims: z.optional(z.array(objectClaimSchema)),
  /** Each apply that has spent an approval is noted with its ledger's context, so that none is used twice. */
  applied: z.optional(z.array(z.object({ environment: z.string(), ledger: z.optional(z.string()) }))),
})
export type CommentRecord = z.infer<typeof recordSchema>

/** A key is any text, so what could end the marker or its line is written as in a URL. */
const escaped = (key: string) =>
  key.replace(/[%<>\r\n]|-(?=-)/g, (char) => `%${char.charCodeAt(0).toString(16).padStart(2, '0')}`)
const unescaped = (text: string) =>
  text.replace(/%([0-9a-f]{2})/g, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))

const markerFor = (key: string) => (key ? `<!-- plangate:${escaped(key)} -->` : '<!-- plangate -->')

export function keyOf(body: string): string | undefined {
  const match = /^<!-- plangate(?::([^\r\n]+?))? -->/.exec(body)
  return match ? unescaped(match[1] ?? '') : undefined
}

/** The marker and the record are the comment's first two lines, so that no plan's text can pose as them. */
export function printHeader(key: string, record: CommentRecord): string {
  const packed = brotliCompressSync(JSON.stringify(record), { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } })
  return `${markerFor(key)}\n<!-- record ${VERSION} ${packed.toString('base64')} -->`
}

/** Only the second line counts: text further down comes from a plan. */
export function readRecord(body: string): CommentRecord | 'damaged' | 'newer' {
  const [, version, packed = ''] = /^[^\n]*\n<!-- record (\d+) (\S*) -->/.exec(body) ?? []
  if (Number(version) > VERSION) return 'newer'
  try {
    const json = brotliDecompressSync(Buffer.from(packed, 'base64'), { maxOutputLength: MAX_UNPACKED })
    return recordSchema.parse(JSON.parse(json.toString()))
  } catch {
    return 'damaged'
  }
}
