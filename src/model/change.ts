import * as z from 'zod/mini'

const text = z.optional(z.string())
const flag = z.optional(z.boolean())
const count = z.optional(z.number())

export const countsSchema = z.object({
  add: z.number(),
  change: z.number(),
  destroy: z.number(),
  replace: z.number(),
  import: z.number(),
  move: z.number(),
  forget: z.number(),
})
export type Counts = z.infer<typeof countsSchema>

export const noCounts = (): Counts => ({ add: 0, change: 0, destroy: 0, replace: 0, import: 0, move: 0, forget: 0 })

export function sumCounts(all: readonly (Counts | null)[]): Counts {
  const sum = noCounts()
  for (const counts of all) for (const key of Object.keys(sum) as (keyof Counts)[]) sum[key] += counts?.[key] ?? 0
  return sum
}

/** A line is added, removed or unchanged. With `omitted`, it stands for that many such lines and has no text. */
const diffLineSchema = z.object({ mark: z.enum(['+', '-', ' ']), text: z.string(), omitted: count })
export type DiffLine = z.infer<typeof diffLineSchema>

/** A value is redacted and printed already, so that a renderer never sees a raw one. An absent side has none. */
const valueDiffSchema = z.object({
  path: z.string(),
  before: text,
  after: text,
  /** The new value is known only after apply, and `after` is absent. */
  unknown: flag,
  /** This value forces the replacement. */
  forces: flag,
  /** Lines take the place of `before` and `after`. They are the edits of a text, or with `whole` the values. */
  lines: z.optional(z.array(diffLineSchema)),
  whole: flag,
  /** This is the name of the list item that holds the value. */
  item: text,
  note: z.optional(z.enum(['reordered', 'reformatted'])),
})
export type ValueDiff = z.infer<typeof valueDiffSchema>

/** A clause reads "from `a`, `b` and 3 more". */
const clauseSchema = z.object({ word: z.string(), names: z.array(z.string()), more: count })

/** A row is a part of a firewall rule or of a policy's statement that the plan adds or takes away. */
const accessRowSchema = z.object({
  /** `kept` is what remains of a wider row that is lost. `planned` has no earlier version to compare with. */
  change: z.enum(['gained', 'lost', 'kept', 'planned']),
  effect: z.enum(['allow', 'deny']),
  what: clauseSchema,
  scope: z.array(clauseSchema),
})
export type AccessRow = z.infer<typeof accessRowSchema>

const causeSchema = z.object({
  subject: z.string(),
  message: z.string(),
  file: text,
  line: count,
  /** `stops` is set when the message says why the trace goes no further. */
  internal: z.optional(z.object({ stops: flag })),
})
export type Cause = z.infer<typeof causeSchema>

/** Destroys that share a root cause are told together, so that the comment heads and annotates it once. */
export const rootCauseSchema = z.object({
  /** The id is equal for the same cause in different environments, so that they can be grouped. */
  id: z.string(),
  /** The title completes "Cause 1: …". */
  title: z.string(),
  remedy: text,
  file: text,
  line: count,
  /** The source is that line's text, redacted. */
  source: text,
  /** `edited` is absent where there is no base, since nothing then tells what the change edits. */
  edited: flag,
  /** The replacements come from unknown values or a rename, so they may be avoidable. */
  avoidable: flag,
})
export type RootCause = z.infer<typeof rootCauseSchema>

export const changeSchema = z.object({
  address: z.string(),
  action: z.enum(['create', 'update', 'replace', 'delete', 'forget', 'read', 'import', 'move', 'unrecognised']),
  previousAddress: text,
  forcedBy: z.optional(z.array(z.string())),
  causes: z.optional(z.array(causeSchema)),
  origin: z.optional(z.enum(['pending', 'upgrade', 'edit', 'upgrade-and-edit'])),
  internal: z.object({
    /** A deposed object shares its address with its successor, so the key is part of a change's identity. */
    deposed: text,
    /** `order` tells what happens to the old object of a replacement, and is absent where the plan does not tell. */
    order: z.optional(z.enum(['destroy-first', 'create-first', 'forget-old'])),
    /** The engine's `action_reason` stays a text, since each release may add one. */
    reason: text,
    importing: flag,
    /** An unrecognised action keeps the engine's own words, so that a reader can look it up. */
    verbs: z.optional(z.array(z.string())),
    /** Forcing values come first, since those past the limit are only counted in `moreValues`. */
    values: z.optional(z.array(valueDiffSchema)),
    moreValues: count,
    /** `access` tells what its rules and policies allow, and `moreAccess` counts the rows past the limit. */
    access: z.optional(z.array(accessRowSchema)),
    moreAccess: count,
    /** An update may only make values unknown, and then it `follows` the changing resources that they come from. */
    onlyUnknown: flag,
    follows: z.optional(z.array(z.string())),
    /** `cause` is the `id` of a RootCause. */
    cause: text,
  }),
})
export type Change = z.infer<typeof changeSchema>

export const outputChangeSchema = z.object({
  name: z.string(),
  action: z.enum(['create', 'update', 'delete']),
  values: z.array(valueDiffSchema),
  moreValues: count,
})
export type OutputChange = z.infer<typeof outputChangeSchema>

/** An action that we do not know may do anything, so it counts as a destroy. */
export function destroys({ action, internal }: Change): boolean {
  return action === 'delete' || action === 'unrecognised' || (action === 'replace' && internal.order !== 'forget-old')
}
