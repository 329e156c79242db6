import * as z from 'zod/mini'
import type { Place } from './failure.ts'

/** A risk is counted in parts, as in "2 ports opened to the internet", so that the heading can add equal ones up. */
export const riskCountSchema = z.object({ count: z.number(), noun: z.string(), event: z.string() })
export type RiskCount = z.infer<typeof riskCountSchema>

const riskSchema = z.extend(riskCountSchema, {
  /**
   * An approval covers each of these on its own: `tcp 22` is not `tcp 5432`. They are few, hold no secret, and are
   * the same at review and at apply.
   */
  details: z.array(z.string()),
})

const findingSchema = z.object({
  /** The kinds are an open list, which docs/report.md names with their subjects. */
  kind: z.string(),
  severity: z.enum(['breaking', 'warning', 'info']),
  subject: z.string(),
  to: z.optional(z.string()),
  /** A message marks names with `code()`, since the renderer escapes all else. */
  message: z.string(),
  file: z.optional(z.string()),
  line: z.optional(z.number()),
  internal: z.optional(
    z.object({
      /** The detail is shown preformatted, since it is the body of a diagnostic or a block to paste. */
      detail: z.optional(z.string()),
      /** `bump` is the `subject` of the Bump that this finding belongs to. */
      bump: z.optional(z.string()),
      /** An engine step changes nothing at all, so its message has nothing to add. */
      unchanged: z.optional(z.boolean()),
      /** The message ends with these sentences, which hold for this place alone. */
      advice: z.optional(z.string()),
      /** The finding has no effect here, so a reader sees it only as a part of `unused`. */
      counted: z.optional(z.boolean()),
      /** This many changes of a bump have no effect here, and the CLI's `command` lists them. */
      unused: z.optional(z.object({ count: z.number(), command: z.string() })),
      /** The `detail` is a diff of one file, for `git apply` with these `flags`. */
      fix: z.optional(z.object({ proved: z.boolean(), flags: z.array(z.string()) })),
      risk: z.optional(riskSchema),
    }),
  ),
})
export type Finding = z.infer<typeof findingSchema>

/** Only the redactor and the Report's parser give this mark, so a Report cannot take a raw finding. */
export type Redacted<Value> = Value & z.core.$brand<'redacted'>
export const redactedFindingSchema = findingSchema.brand<'redacted'>()

/** A check that could not run is a finding, so that it never reads as a clean result. The verdict stays. */
export const notChecked = (subject: string, message: string, place: Place = {}): Finding => ({
  kind: 'not-checked',
  severity: 'warning',
  subject,
  message,
  ...place,
})

export const planError = (subject: string, message: string, place: Place = {}): Finding => ({
  kind: 'plan-error',
  severity: 'breaking',
  subject,
  message,
  ...place,
})

/** The gate blocks on a deployed environment's empty state, and finds that warning by this subject. */
export const EMPTY_STATE = 'empty state'

export const isEmptyState = ({ kind, subject }: Finding) => kind === 'plan-warning' && subject === EMPTY_STATE

export const planWarning = (subject: string, message: string, place: Place = {}): Finding => ({
  kind: 'plan-warning',
  severity: 'warning',
  subject,
  message,
  ...place,
})

export const bumpSchema = z.object({
  kind: z.enum(['engine', 'provider', 'module', 'tfengine']),
  /** The subject is `engine`, a provider's source, a module call's address, `tfengine` or `tfengine templates`. */
  subject: z.string(),
  /** `from` and `to` are versions or refs. An engine's include its name, since that can change too. */
  from: z.string(),
  to: z.string(),
})
export type Bump = z.infer<typeof bumpSchema>
