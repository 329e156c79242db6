// A plan on a lost state reads like that of a new environment. Only the ledger tells them apart.
import { EMPTY_STATE, planWarning, type Finding } from '../../model/finding.ts'
import type { Reviewed } from '../../model/record.ts'
import { destroysObject } from '../../model/review.ts'
import { code } from '../../model/text.ts'
import type { Plan } from '../../plan/plan.ts'
import { deployedInPlan } from '../../upgrade/deployed.ts'
import type { Outcome } from '../outcome.ts'
import type { Scope } from '../scope/scope.ts'
import { contentsIn, inCopy } from './contents.ts'

const managed = (plan: Plan) => plan.resources.filter(({ mode }) => mode === 'managed')
const creates = (plan: Plan) => managed(plan).some(({ action }) => action === 'create')

/** An object that was deleted outside the engine is missing from the prior state too, but it shows as drift. */
const startsEmpty = (plan: Plan) =>
  plan.drift.length === 0 &&
  managed(plan).every(({ action, importing }) => action === 'create' || importing) &&
  deployedInPlan(plan).instances.length === 0

const destroys = ({ review }: Reviewed) => review.changes?.some(destroysObject)

/** `reviews` are those that an apply carries out. An earlier attempt at them can have emptied the state rightly. */
export async function lostState(scope: Scope, outcome: Outcome, reviews: readonly Reviewed[] = []): Promise<Finding[]> {
  const { name, session } = outcome
  const earlier = scope.predecessors.get(name)
  if (outcome.kind !== 'planned' || !earlier || scope.policiesOf(name).orphan) return []
  const { plan } = outcome.planned
  const isTeardown = session?.spec.settings.destroy ?? false
  if (!(isTeardown || creates(plan)) || !startsEmpty(plan)) return []
  // A plan that was read from text does not list what stays as it is.
  if (plan.source !== 'json' && (!session || !['missing', 'emptied'].includes(await contentsIn(session)))) return []

  const { past } = scope
  const deployed = await past.deployed(earlier)
  if (deployed === 'never' || (deployed !== 'unknown' && deployed.settings.destroy)) return []
  if (session && (isTeardown || reviews.some(destroys)) && (await contentsIn(session)) === 'emptied') return []
  // The deployed code may have made nothing, as with `count = 0`. Its own plan tells.
  const then =
    deployed !== 'unknown' && past.hasEngine
      ? await inCopy(past.run, deployed, async (old) => (await old.plan()).plan)
      : 'unknown'
  if (then === 'excluded' || (then !== 'unknown' && !(creates(then) && startsEmpty(then)))) return []

  const what = deployed === 'unknown' ? 'nothing tells whether it was deployed' : 'it was deployed before'
  const message = `The state of ${code(name)} is empty, and ${what}. Its resources may still run, with nothing managing them. Check the backend, the workspace and the credentials, or restore the state.`
  return [planWarning(EMPTY_STATE, message)]
}
