import { credentialsIn } from '../model/url.ts'
import type { Plan } from '../plan/plan.ts'
import { remove } from '../system/scratch.ts'
import { learnSecrets } from './secrets/learn.ts'
import type { Session } from './session.ts'

/** A trial plan is only read: it takes no lock, and its file is deleted so that nothing can apply it. */
export async function trialPlan(session: Session, { init = true, changesOnly = false } = {}): Promise<Plan> {
  try {
    if (init) await session.init()
    const { plan, file } = await session.plan({ changesOnly })
    remove(file)
    return plan
  } catch (error) {
    // The diagnostic may quote a value that the environment's own plan never met.
    await learnSecrets(session)
    session.redactor.add(session.transcript.flatMap(credentialsIn))
    throw error
  }
}
