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
  /** Its risks as the heading counts them, worst first. */
  risks: z.optional(z.array(riskTotalSchema)),
  /** The first few of them, and how many more there are. Only the first few environments name any. */
  worstRisks: z.optional(z.array(z.object({ kind: riskKindSchema, subject: z.string(), message: z.string() }))),
  moreRisks: z.optional(z.number()),
  /** Its plan leaves some of the configuration out. */
  partial: z.optional(z.boolean()),
  /** A check of its plan could not run. */
  unchecked: z.optional(z.boolean()),
  /** How many outputs change. */
  outputs: z.optional(z.number()),
  /** How many of its destroys may be avoidable, and the numbers that their causes have in the comment. */
  avoidable: z.optional(z.object({ count: z.number(), causes: z.array(z.number()) })),
  /** Equal for environments with the same addresses, actions and attribute paths. */
  shape: z.optional(z.string()),
  /** How it departs from a group: "as `staging`, and replaces `aws_db_instance.main`". */
  departure: z.optional(z.string()),
  waitingOn: z.optional(z.array(z.string())),
  failure: z.optional(z.enum(FAILURE_REASONS)),
  /** The first error, shortened. Only the first few failed environments have it. */
  error: z.optional(z.string()),
  /** The first few resources that go beyond the review, and how many more do. */
  differences: z.optional(z.array(differenceSchema)),
  moreDifferences: z.optional(z.number()),
  /** Its review was too large to keep per resource, so only an identical plan is applied. */
  exactOnly: z.optional(z.boolean()),
})
export type EnvironmentSummary = z.infer<typeof environmentSummarySchema>

export const overviewSchema = z.object({
  stage: stageSchema,
  /** Every environment but the untouched ones. */
  environments: z.array(environmentSummarySchema),
  untouched: z.number(),
  /** How many distinct upgrade findings are breaking, and how many checks could not run. */
  breaking: z.optional(z.number()),
  unchecked: z.optional(z.number()),
  /** Why the run stopped before it had a result for each environment. */
  error: z.optional(z.string()),
  failure: z.optional(z.enum(FAILURE_REASONS)),
  /** No change is under review, so what the plans would do is drift. */
  drift: z.optional(z.boolean()),
  /** What is new since the plan of an earlier commit or run. A message completes "Since the last plan, …". */
  since: z.optional(z.array(z.object({ commit: z.string(), message: z.string() }))),
  /** The run that this tells of. */
  runUrl: z.optional(z.string()),
})
export type Overview = z.infer<typeof overviewSchema>

export const verdictIn = ({ error, environments }: Overview) =>
  error === undefined ? verdictOf(environments) : 'error'
