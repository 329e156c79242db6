import type { FailureReason } from '../model/failure.ts'
import type { Overview } from '../model/overview.ts'
import { assemble, withoutPlan, type Report } from '../model/report.ts'
import type { EnvironmentSpec } from '../model/spec.ts'
import { redrawComment } from '../render/markdown/comment.ts'
import { summaryLine } from '../render/line.ts'

export type Result = {
  report: Report
  /** The step fails if this is set. */
  failure?: FailureReason
  /** A command that plans nothing tells what it did, in place of the Report's text. */
  told?: { line: string; markdown: string }
  /** The comment is kept where one was rendered, so that the output equals it. */
  markdown?: string
  commentUrl?: string
  /** The environments are in dependency order, which the `matrix` output keeps. */
  specs?: readonly EnvironmentSpec[]
  backupPath?: string
  /** `apply` gives each environment's outputs as JSON, with no secret in it. */
  outputs?: string
  /** These folders go on `PATH`. */
  paths?: string[]
}

const UNPLANNED = 'The newest commit has no plan to approve'

/** `isUnplanned` tells that a key has no plan of the head. The step never fails, but a missing plan is no `pass`. */
export function resultOfGate(overviews: readonly Overview[], isUnplanned: boolean): Result {
  const gaps = isUnplanned || overviews.length === 0 ? [UNPLANNED] : []
  const environments = overviews
    .flatMap((overview) => overview.environments)
    .map(({ name, status, counts, approval }) => ({ ...withoutPlan(name, status), counts, approval }))
  const hasFailed = gaps.length > 0 || overviews.some(({ error }) => error !== undefined)
  const blocks = overviews.map((overview) => redrawComment(undefined, { header: '', overview }))
  return {
    report: assemble(environments, { stage: 'plan', findings: [], failure: hasFailed ? 'plan-failed' : undefined }),
    told: { line: [...gaps, ...overviews.map(summaryLine)].join('; '), markdown: [...gaps, ...blocks].join('\n\n') },
  }
}
