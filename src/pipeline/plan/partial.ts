// A plan that leaves some of its configuration out cannot say that the rest is unchanged.
import type { Finding } from '../../model/finding.ts'
import { code, list } from '../../model/text.ts'
import type { Outcome } from '../outcome.ts'

const MOST_NAMED = 10

/** OpenTofu's JSON does not tell of targets, but its warning does. */
const TARGETING = /Resource targeting is in effect/

function reasonOf({ planned: { plan, warnings = [] }, session }: Outcome & { kind: 'planned' }): string | undefined {
  const { targets = [], planArgs = [] } = session?.spec.settings ?? {}
  const { deferred = [] } = plan
  const names = (addresses: readonly string[]) => list(addresses.map(code), MOST_NAMED)
  if (deferred.length > 0) return `The engine defers ${names(deferred)} to a later plan.`
  if (targets.length > 0) return `It targets only ${names(targets)}.`
  const isTargeted =
    planArgs.some((word) => /^--?(target|exclude)/.test(word)) ||
    warnings.some(({ message }) => TARGETING.test(message))
  if (isTargeted) return 'It targets only some resources.'
  // Such a plan lists no resource at all, while any other lists the unchanged ones too.
  const onlyRefreshes =
    plan.source === 'json' && plan.resources.length === 0 && plan.drift.some(({ action }) => action === 'update')
  if (onlyRefreshes || planArgs.some((word) => /^--?refresh-only(=true)?$/.test(word)))
    return 'It only refreshes the state, and does not compare it with the code.'
  return plan.incomplete ? 'The engine marks it as not complete, as it does with targets.' : undefined
}

export function partialFindings(outcome: Outcome & { kind: 'planned' }): Finding[] {
  const reason = reasonOf(outcome)
  if (reason === undefined) return []
  const message = `${reason} What it leaves out is neither counted nor checked, and may change in a later plan.`
  return [{ kind: 'plan-partial', severity: 'warning', subject: 'plan', message }]
}
