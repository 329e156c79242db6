// An engine rewrites a state in its own format, which the one before it may not read. A remote state does not tell
// which engine wrote it, so it is backed up unless the ledger shows that this is the same one.
import { backUp } from '../../engine/backups.ts'
import type { Session } from '../../engine/session.ts'
import { Failure } from '../../model/failure.ts'
import { printPin, type EnvironmentSpec, type Pin } from '../../model/settings.ts'
import { code } from '../../model/text.ts'
import { requestedEngine } from '../../tools/request.ts'
import { rootModule } from '../../upgrade/engine/backend.ts'
import { usesEncryption } from '../../upgrade/engine/encryption.ts'
import { pullState } from '../../upgrade/engine/pull.ts'
import { CannotCopy, readState } from '../../upgrade/state.ts'
import type { Run } from '../run.ts'

type StateHistory = {
  /** The environment at the commit from which the deploy starts. */
  base?: EnvironmentSpec
  /** The ledger shows a complete apply of that commit, and no attempt of another one since. */
  isRecorded: boolean
}

/** Undefined where the version floats, or where a mistake that is since repaired keeps it from being read. */
async function pinOf(spec: EnvironmentSpec | undefined): Promise<Pin | undefined> {
  const engine = spec && (await requestedEngine(spec).catch(() => undefined))
  return engine?.exact && !engine.guessed ? { name: engine.name, version: engine.exact } : undefined
}

async function encrypts(session: Session): Promise<boolean> {
  const { spec, folder, tools } = session
  const env = { ...spec.settings.env, ...(await session.unit())?.env }
  return usesEncryption(await rootModule({ ...spec, path: folder }, tools.engine), tools.engine, env)
}

/** Each engine stamps its own version on what it pulls, so the earlier one does it where it can. */
async function pull(run: Run, session: Session, base?: EnvironmentSpec, from?: Pin) {
  const { spec: head, tools } = session
  const to = tools.engine
  const state = readState(await session.pullState())
  if (!state) return undefined
  const { serial } = state
  const original = from && (await pullState({ head, base, from, to }, [to], run).catch(() => undefined))
  if (original?.state.revision === state.revision) return { text: original.stored, serial }
  if (!(await encrypts(session))) return state
  // What the session pulled is decrypted, and a backup must be as secret as the state.
  try {
    const encrypted = await pullState({ head, from: to, to }, [to], run)
    if (encrypted?.state.revision === state.revision) return { text: encrypted.stored, serial }
    throw new Failure('apply-failed', 'A second reading gave another state.')
  } catch (error) {
    // No later deploy could do better, so this must not stop them all.
    if (!(error instanceof CannotCopy)) throw error
    run.log.annotate('warning', `The encrypted state of ${head.name} is not backed up. ${error.message}`)
    return undefined
  }
}

/**
 * Call this also for a plan without changes (`writes` is false): the ledger then records the new engine, so the deploy
 * that first writes with it will see no change of engine.
 */
export async function backUpForEngine(
  run: Run,
  session: Session,
  { base, isRecorded }: StateHistory,
  { folder, writes }: { folder: string; writes: boolean },
) {
  const { spec, tools } = session
  const earlier = await pinOf(base)
  const isSame = earlier !== undefined && printPin(earlier) === printPin(tools.engine)
  if (isSame && isRecorded) return
  // Where the version floats, every deploy that writes comes here.
  if (!writes && !(await pinOf(spec))) return
  const state = await pull(run, session, base, isSame ? undefined : earlier).catch((cause: unknown) => {
    if (!(cause instanceof Failure) || cause.reason === 'cancelled') throw cause
    const what = `The state could not be backed up before ${code(printPin(tools.engine))} writes it, so nothing was applied`
    throw new Failure('apply-failed', `${what}: ${cause.message}`)
  })
  if (!state) return
  const why = earlier && !isSame ? `${printPin(earlier)} wrote it` : 'nothing tells which engine wrote it'
  run.log.info(`${spec.name}: the state is backed up as ${backUp(folder, spec.name, state)}, since ${why}.`)
}
