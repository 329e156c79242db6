import * as z from 'zod/mini'

/** In place of a value's hash: a value that was unknown, which covers all that lies under its path. */
export const UNKNOWN_VALUE = '?'
/** In place of a value's hash: a secret, since a short one can be guessed from its hash. */
export const SECRET_VALUE = '*'
/** In place of a value's hash: a secret with nothing empty in it, which an empty one does not match. */
export const FILLED_SECRET = '+'

const oldValueSchema = z.tuple([z.array(z.union([z.string(), z.number()])), z.string()])
/** An attribute's path with the hash of the value that it had. */
export type OldValue = z.infer<typeof oldValueSchema>

const reviewedChangeSchema = z.object({
  address: z.string(),
  action: z.string(),
  deposed: z.optional(z.string()),
  previousAddress: z.optional(z.string()),
  importing: z.optional(z.boolean()),
  /** The hash of the imported object's id. */
  importId: z.optional(z.string()),
  /** These values tell which object is destroyed or forgotten. */
  old: z.optional(z.array(oldValueSchema)),
  /** One hash of that object's name. It is absent where each deploy may leave another object. */
  object: z.optional(z.string()),
  /** Only unknown values force this replacement, so it may turn out to be an update. */
  mayStay: z.optional(z.boolean()),
  /** Each attribute path with the hash of its new value. Absent for a plan that was read from text. */
  values: z.optional(z.array(z.tuple([z.string(), z.string()]))),
})
export type ReviewedChange = z.infer<typeof reviewedChangeSchema>

/** An output that is removed has the action `delete` too, but no object is lost with it. */
export const destroysObject = ({ address, action }: ReviewedChange) =>
  (action === 'delete' || action === 'replace') && !address.startsWith('output.')

/** What `apply` compares a fresh plan with. Without `changes`, only a plan with the same hash passes. */
export const reviewSchema = z.object({
  hash: z.string(),
  source: z.enum(['json', 'text']),
  changes: z.optional(z.array(reviewedChangeSchema)),
  /** One hash of all objects that are destroyed or imported, which `hash` leaves out. */
  objects: z.optional(z.string()),
  /** The sensitive variables whose text is part of a new value. */
  secrets: z.optional(z.array(z.string())),
})
export type Review = z.infer<typeof reviewSchema>

/** A resource whose fresh plan goes beyond the reviewed one. */
export const differenceSchema = z.object({
  address: z.string(),
  /** The action is the fresh plan's. */
  action: z.string(),
  /** The list is empty where the action itself was not reviewed. */
  attributes: z.array(z.string()),
})
export type Difference = z.infer<typeof differenceSchema>
