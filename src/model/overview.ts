// All that the top of the comment shows: heading, alert and table. The record stores it, so that `gate` and `apply`
// can draw that block again without the Report of the review.
import * as z from 'zod/mini'
import { countsSchema } from './change.ts'
import { FAILURE_REASONS } from './failure.ts'
import { riskCountSchema } from './finding.ts'
import { approvalSchema, objectionSchema, stageSchema, statusSchema, verdictOf } from './report.ts'
import { differenceSchema } from './review.ts'
import { RISK_KINDS } from './risk.ts'

const riskKindSchema = z.enum(RISK_KINDS)
const riskTotalSchema = z.extend(riskCountSchema, { kind: riskKindSchema })
export type RiskTotal = z.infer<typeof riskTotalSchema>

const environmentSummarySchema = z.object({
  name: z.string(),
  status: statusSchema,
  counts: z.nullable(countsSchema),
  approval: z.nullable(approvalSchema),
  /** This approval holds back the deploy, and not the merge. */
  deployApproval: z.optional(approvalSchema),
  /** An approving review can give the approval too. */
  byReview: z.optional(z.boolean()),
  objections: z.optional(z.array(objectionSchema)),
  emptyState: z.optional(z.boolean()),
  tornDown: z.optional(z.boolean()),
  /** The risks are counted as the heading tells them, worst first. */
  risks: z.optional(z.array(riskTotalSchema)),
  /** Only the first few risks of the first few environments are named, since the record has little room. */
  worstRisks: z.optional(z.array(z.object({ kind: riskKindSchema, subject: z.string(), message: z.string() }))),
  moreRisks: z.optional(z.number()),
  /** Its plan leaves some of the configuration out. */
  partial: z.optional(z.boolean()),
  /** A check of its plan could not run. */
  unchecked: z.optional(z.boolean()),
  outputs: z.optional(z.number()),
  /** `causes` are the numbers that the comment gives the causes, so that the table can point at them. */
  avoidable: z.optional(z.object({ count: z.number(), causes: z.array(z.number()) })),
  /** The shape is equal for environments with the same addresses, actions and attribute paths. */
  shape: z.optional(z.string()),
  /** A departure from a group reads "as `staging`, and replaces `aws_db_instance.main`". */
  departure: z.optional(z.string()),
  waitingOn: z.optional(z.array(z.string())),
  failure: z.optional(z.enum(FAILURE_REASONS)),
  /** Only the first few failed environments keep their first error, since the record has little room. */
  error: z.optional(z.string()),
  /** Only the first few resources that go beyond the review are kept, for the same reason. */
  differences: z.optional(z.array(differenceSchema)),
  moreDifferences: z.optional(z.number()),
  /** Its review was too large to keep per resource, so only an identical plan is applied. */
  exactOnly: z.optional(z.boolean()),
})
export type EnvironmentSummary = z.infer<typeof environmentSummarySchema>

export const overviewSchema = z.object({
  stage: stageSchema,
  /** Untouched environments are only counted, since they get no row. */
  environments: z.array(environmentSummarySchema),
  untouched: z.number(),
  /** `breaking` counts the distinct upgrade findings that break, and `unchecked` the checks that could not run. */
  breaking: z.optional(z.number()),
  unchecked: z.optional(z.number()),
  /** An error here means that the run stopped before it had a result for each environment. */
  error: z.optional(z.string()),
  failure: z.optional(z.enum(FAILURE_REASONS)),
  /** No change is under review, so what the plans would do is drift. */
  drift: z.optional(z.boolean()),
  /** Each message completes "Since the last plan, …", and its commit is that plan's. */
  since: z.optional(z.array(z.object({ commit: z.string(), message: z.string() }))),
  runUrl: z.optional(z.string()),
})
export type Overview = z.infer<typeof overviewSchema>

export const verdictIn = ({ error, environments }: Overview) =>
  error === undefined ? verdictOf(environments) : 'error'
