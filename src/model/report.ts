// The Report is redacted and versioned, since it is all that is rendered or stored. Only `internal` may change shape.
import * as z from 'zod/mini'
import { changeSchema, countsSchema, outputChangeSchema, rootCauseSchema, sumCounts } from './change.ts'
import { FAILURE_REASONS, type FailureReason } from './failure.ts'
import { bumpSchema, redactedFindingSchema, type Finding, type Redacted } from './finding.ts'
import { linkDoubtSchema, linkSchema } from './links.ts'
import { differenceSchema, reviewSchema } from './review.ts'
import type { Options } from './options.ts'

export const statusSchema = z.enum(['changes', 'no-changes', 'error', 'skipped', 'removed', 'applied', 'waiting'])
export const stageSchema = z.enum(['plan', 'apply', 'upgrade'])
export const engineSchema = z.object({ name: z.string(), version: z.string() })
export const approvalSchema = z.object({ digest: z.string(), approvedBy: z.nullable(z.string()) })

export const objectionSchema = z.object({
  rule: z.enum([
    'max-destroy',
    'protect',
    'orphan',
    'state',
    'policy',
    'base-config',
    'risk',
    'upgrade',
    'plan-changed',
    'not-reviewed',
  ]),
  /** The message completes a sentence that starts with the environment's name: "allows 0 destroys". */
  message: z.string(),
})
export type Objection = z.infer<typeof objectionSchema>

const environmentSchema = z.object({
  name: z.string(),
  status: statusSchema,
  engine: z.nullable(engineSchema),
  counts: z.nullable(countsSchema),
  changes: z.array(changeSchema),
  findings: z.array(redactedFindingSchema),
  approval: z.nullable(approvalSchema),
  internal: z.partial(
    z.object({
      outputs: z.array(outputChangeSchema),
      /** Drift was made outside the engine, so it is never counted. */
      drift: z.array(changeSchema),
      /** The text is the engine's own plan, redacted. */
      text: z.string(),
      causes: z.array(rootCauseSchema),
      bumps: z.array(bumpSchema),
      review: reviewSchema,
      /** A skipped environment that waits on none is untouched by the change. */
      waitingOn: z.array(z.string()),
      /** The change touches it, but it is a Terragrunt unit that is switched off. */
      excluded: z.boolean(),
      /** The change could have reached it through outputs, but those that it reads stay the same. */
      unaffected: z.boolean(),
      /** A failed environment has the status `error` and a `plan-error` finding. A refused one need not. */
      failure: z.enum(FAILURE_REASONS),
      /** `from` is the id of the state that it leaves. A removed environment has no `to`. */
      orphan: z.object({ from: z.string(), to: z.optional(z.string()), unsure: z.optional(z.boolean()) }),
      /** A removed environment orphans nothing if its state holds nothing any more. */
      tornDown: z.boolean(),
      objections: z.array(objectionSchema),
      /** This approval holds back the deploy, and not the merge. */
      deployApproval: approvalSchema,
      /** An approving review can give the approval too. */
      byReview: z.boolean(),
      differences: z.array(differenceSchema),
      /** Only `list` gives these two. */
      links: z.array(linkSchema),
      linkDoubts: z.array(linkDoubtSchema),
    }),
  ),
})
export type Environment = z.infer<typeof environmentSchema>

export const reportSchema = z.object({
  schema: z.literal(1),
  verdict: z.enum(['pass', 'blocked', 'error']),
  totals: countsSchema,
  environments: z.array(environmentSchema),
  internal: z.object({
    stage: stageSchema,
    commit: z.optional(z.string()),
    /** The pull request's head is kept too, since `commit` may be its test merge. */
    head: z.optional(z.string()),
    /** These findings are about the run as a whole. A `plan-error` here means that it stopped early. */
    findings: z.array(redactedFindingSchema),
    failure: z.optional(z.enum(FAILURE_REASONS)),
  }),
})
export type Report = z.infer<typeof reportSchema>
export type Verdict = Report['verdict']
export type Stage = Report['internal']['stage']

export function withoutPlan(name: string, status: Environment['status']): Environment {
  return { name, status, engine: null, counts: null, changes: [], findings: [], approval: null, internal: {} }
}

export function failed(name: string, failure: FailureReason, findings: Redacted<Finding>[]): Environment {
  return { ...withoutPlan(name, 'error'), findings, internal: { failure } }
}

/** An environment is skipped where a dependency has failed or is skipped for that reason, since it may need its result. */
export function skippedAfter(name: string, dependencies: readonly Environment[]): Environment | undefined {
  const waitingOn = dependencies.filter(({ internal }) => internal.failure ?? internal.waitingOn).map((one) => one.name)
  return waitingOn.length ? { ...withoutPlan(name, 'skipped'), internal: { waitingOn } } : undefined
}

export function verdictOf(environments: readonly Pick<Environment, 'status' | 'approval'>[]): Verdict {
  if (environments.some(({ status }) => status === 'error')) return 'error'
  return environments.some(({ approval }) => approval?.approvedBy === null) ? 'blocked' : 'pass'
}

export function assemble(environments: Environment[], internal: Report['internal']): Report {
  const verdict = internal.failure ? 'error' : verdictOf(environments)
  return { schema: 1, verdict, totals: sumCounts(environments.map(({ counts }) => counts)), environments, internal }
}

export const emptyReport = (stage: Stage, commit?: string) => assemble([], { stage, commit, findings: [] })

/** `fail-on` cannot excuse an error or a refused apply. */
export function failureOf(report: Report, failOn: Options['failOn']): FailureReason | undefined {
  const { verdict, environments, internal } = report
  if (verdict === 'error')
    return internal.failure ?? environments.find(({ status }) => status === 'error')?.internal.failure ?? 'plan-failed'
  const refusal = environments.find((environment) => environment.internal.failure)?.internal.failure
  if (refusal || failOn === 'error') return refusal
  if (verdict === 'blocked') return 'blocked'
  return failOn === 'changes' && environments.some(({ status }) => status === 'changes') ? 'changes' : undefined
}
