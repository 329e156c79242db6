import * as z from 'zod/mini'

/** An unknown value has this mark in place of a hash, and covers all that lies under its path. */
export const UNKNOWN_VALUE = '?'
/** A secret has this mark in place of a hash, since a short one can be guessed from its hash. */
export const SECRET_VALUE = '*'
/** A secret with nothing empty in it has this mark, so that an empty one does not match it. */
export const FILLED_SECRET = '+'

const oldValueSchema = z.tuple([z.array(z.union([z.string(), z.number()])), z.string()])
export type OldValue = z.infer<typeof oldValueSchema>

const reviewedChangeSchema = z.object({
  address: z.string(),
  action: z.string(),
  deposed: z.optional(z.string()),
  previousAddress: z.optional(z.string()),
  importing: z.optional(z.boolean()),
  importId: z.optional(z.string()),
  /** These values tell which object is destroyed or forgotten. */
  old: z.optional(z.array(oldValueSchema)),
  /** The hash of that object's name is absent where each deploy may leave another object. */
  object: z.optional(z.string()),
  /** Only unknown values force this replacement, so it may turn out to be an update. */
  mayStay: z.optional(z.boolean()),
  /** Each path has the hash of its new value. A plan that was read from text tells none. */
  values: z.optional(z.array(z.tuple([z.string(), z.string()]))),
})
export type ReviewedChange = z.infer<typeof reviewedChangeSchema>

/** An output that is removed has the action `delete` too, but no object is lost with it. */
export const destroysObject = ({ address, action }: ReviewedChange) =>
  (action === 'delete' || action === 'replace') && !address.startsWith('output.')

/** `apply` compares a fresh plan with a review. Without `changes`, only a plan with the same hash passes. */
export const reviewSchema = z.object({
  hash: z.string(),
  source: z.enum(['json', 'text']),
  changes: z.optional(z.array(reviewedChangeSchema)),
  /** The objects that are destroyed or imported have a hash of their own, since `hash` leaves them out. */
  objects: z.optional(z.string()),
  /** Sensitive variables that are part of a new value are named, so that `apply` notices one that is now empty. */
  secrets: z.optional(z.array(z.string())),
})
export type Review = z.infer<typeof reviewSchema>

export const differenceSchema = z.object({
  address: z.string(),
  /** The action is the fresh plan's. */
  action: z.string(),
  /** The list is empty where the action itself was not reviewed. */
  attributes: z.array(z.string()),
})
export type ReviewDifference = z.infer<typeof differenceSchema>
