import type { Forge } from '../github/forge.ts'
import { assertMayRunCode } from '../ledger/guards.ts'
import { planAll } from '../pipeline/plan/plans.ts'
import type { Run } from '../pipeline/run.ts'
import type { Result } from '../publish/result.ts'
import { scopeAgainst } from './base.ts'
import { review } from './review.ts'

export function plan(run: Run, forge?: Forge): Promise<Result> {
  if (forge) assertMayRunCode(forge.event)
  return review(run, forge, async ({ base }) => {
    const scope = await scopeAgainst(base, run, forge)
    // A job that merges Reports has other inputs, so it may not see that this step's state has moved.
    const environments = (await planAll(run, scope)).map((environment) => {
      const { orphan } = scope.policiesOf(environment.name)
      return orphan ? { ...environment, internal: { ...environment.internal, orphan } } : environment
    })
    return { scope, environments }
  })
}
