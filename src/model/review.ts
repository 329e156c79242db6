import * as z from 'zod/mini'

/** In place of a value's hash: a value that was unknown, which covers all that lies under its path. */
export const UNKNOWN_VALUE = '?'
/** In place of a value's hash: a secret, since a short one can be guessed from its hash. */
export const SECRET_VALUE = '*'

const reviewedChangeSchema = z.object({
  address: z.string(),
  action: z.string(),
  deposed: z.optional(z.string()),
  previousAddress: z.optional(z.string()),
  importing: z.optional(z.boolean()),
  /** Each attribute path with the hash of its new value. Absent for a plan that was read from text. */
  values: z.optional(z.array(z.tuple([z.string(), z.string()]))),
})
export type ReviewedChange = z.infer<typeof reviewedChangeSchema>

/** What `apply` compares a fresh plan with. Without `changes`, only a plan with the same hash passes. */
export const reviewSchema = z.object({
  hash: z.string(),
  source: z.enum(['json', 'text']),
  changes: z.optional(z.array(reviewedChangeSchema)),
})
export type Review = z.infer<typeof reviewSchema>

/** A resource whose fresh plan goes beyond the reviewed one. */
export const differenceSchema = z.object({
  address: z.string(),
  /** The fresh action. */
  action: z.string(),
  /** Empty where the action itself was not reviewed. */
  attributes: z.array(z.string()),
})
export type Difference = z.infer<typeof differenceSchema>
