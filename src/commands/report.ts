import type { Forge } from '../github/forge.ts'
import { badInput } from '../model/failure.ts'
import { isEnvironment } from '../model/spec.ts'
import { code } from '../model/text.ts'
import { findPlanFiles, readPlanFiles } from '../pipeline/report/plan-files.ts'
import { scopeOfPlanFiles } from '../pipeline/report/scope.ts'
import { mergeReports } from '../pipeline/report/reports.ts'
import type { Run } from '../pipeline/run.ts'
import type { Result } from '../publish/result.ts'
import { scopeAgainst, withAccess } from './base.ts'
import { review } from './review.ts'

export function report(run: Run, forge?: Forge): Promise<Result> {
  const { planFiles, reports } = run.options
  if (planFiles.length > 0 && reports.length > 0) {
    throw badInput(
      `${code('report')} takes either ${code('plan-file')} (plans of an earlier step) or ${code('reports')} (the Reports of other jobs), not both.`,
    )
  }
  return review(run, forge, async ({ base, commit, head }) => {
    if (reports.length > 0) {
      const scope = await scopeAgainst(base, run, forge)
      return { scope, ...(await mergeReports(run, scope, commit)) }
    }
    const files = await findPlanFiles(run)
    const scope = await scopeOfPlanFiles(run, base && withAccess(base, run, forge), head)
    const planned = await readPlanFiles(run, files, scope)
    const removed = scope.unplanned.filter(
      ({ name, status }) => status === 'removed' && !planned.some((other) => other.name === name),
    )
    return {
      scope: {
        ...scope,
        specs: scope.all.filter(isEnvironment).filter(({ name }) => files.some((file) => file.name === name)),
      },
      environments: [...planned, ...removed],
    }
  })
}
