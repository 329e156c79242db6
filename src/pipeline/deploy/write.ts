import { applyKeepingState } from '../../engine/refused-state.ts'
import { learnSecrets } from '../../engine/secrets/learn.ts'
import type { Planned, Session } from '../../engine/session.ts'
import { notChecked, type Finding } from '../../model/finding.ts'
import { code } from '../../model/text.ts'
import { child, hasMark, itemsOf } from '../../plan/marks.ts'
import type { Plan } from '../../plan/plan.ts'
import { decodeJson } from '../../plan/scan.ts'
import type { Run } from '../run.ts'
import { storedState } from './stored-state.ts'

/** `outputs` are as the state stores them, raw. They are absent where it could not be read. */
type Written = { findings: Finding[]; outputs?: unknown }

const UNREAD = notChecked(
  'state',
  `The state could not be read back, so the log of the apply and the ${code('outputs')} of this environment are left out.`,
)

async function storedOutputs(session: Session): Promise<unknown> {
  const state = decodeJson(await storedState(session))
  // Terraform 0.11 stores them with the root module.
  return child(state, 'outputs') ?? child(itemsOf(child(state, 'modules'))[0], 'outputs') ?? {}
}

/** A plan's JSON has the state that it started from, so without changes the backend is not asked again. */
export async function outputsBefore(session: Session, { plan }: Planned): Promise<unknown> {
  if (plan.source === 'text') return storedOutputs(session)
  return child(child(plan.priorState, 'values'), 'outputs') ?? {}
}

/** With no outputs and no unknown values, the new state has nothing to tell, so it is not read. */
const makesNothingNew = ({ source, configuration, resources }: Plan) =>
  source === 'json' &&
  child(child(configuration, 'root_module'), 'outputs') === undefined &&
  !resources.some(({ afterUnknown }) => hasMark(afterUnknown))

export async function write({ progress }: Run, session: Session, planned: Planned, backups: string): Promise<Written> {
  const printedBefore = session.transcript.length
  const findings = await progress
    .of(`Applying ${session.spec.name}`, () => applyKeepingState(session, planned, backups))
    .catch(async (failure: unknown) => {
      await learnSecrets(session)
      throw failure
    })
  if (makesNothingNew(planned.plan)) return { findings, outputs: {} }
  try {
    // An apply makes new secrets, such as a generated password. The plan's marks tell where the state has them, so no
    // provider has to start for its schema.
    return { findings, outputs: await storedOutputs(session) }
  } catch {
    session.transcript.splice(printedBefore)
    return { findings: [...findings, UNREAD] }
  }
}
