// A refused state counts as pushed once the backend has a later serial than the one that it kept.
import { serialOf, StateRefused } from '../../engine/refused-state.ts'
import type { Session } from '../../engine/session.ts'
import { messageOf } from '../../model/failure.ts'
import type { RefusedState, RefusedStates } from '../../model/refused-state.ts'
import { code } from '../../model/text.ts'
import type { Run } from '../run.ts'

/** The ledger's failure is only logged, since the error of the apply tells where the refused state is. */
export async function noteIfRefused({ log }: Run, session: Session, ledger: RefusedStates, error: unknown) {
  if (!(error instanceof StateRefused)) return
  const { name } = session.spec
  // A backend that cannot be read has kept no later serial than the refused one.
  const serial = await session
    .pullState()
    .then(serialOf)
    .catch(() => error.serial)
  await ledger.write(name, serial).catch((cause: unknown) => {
    log.annotate(
      'error',
      `Nothing stops the next deploy of ${code(name)}, so push its state first. ${messageOf(cause)}`,
    )
  })
}

export async function unpushedState(session: Session, ledger: RefusedStates): Promise<RefusedState | undefined> {
  const refused = ledger.of(session.spec.name)
  return refused && serialOf(await session.pullState()) <= refused.serial ? refused : undefined
}
