// An engine rewrites a state in its own format, which the one before it may not read. A remote state does not tell
// which engine wrote it, so it is backed up unless the ledger shows that this is the same one.
import { resolve } from 'node:path'
import { configuredBackend } from '../../engine/backend-record.ts'
import { backUp } from '../../engine/backups.ts'
import type { Session } from '../../engine/session.ts'
import { Failure } from '../../model/failure.ts'
import type { EnvironmentSpec } from '../../model/spec.ts'
import { printPin, type Pin } from '../../model/tools.ts'
import { code } from '../../model/text.ts'
import { child } from '../../plan/marks.ts'
import { decodeJson } from '../../plan/scan.ts'
import { readTextIfAny } from '../../system/files.ts'
import { requestedEngine } from '../../tools/request.ts'
import { rootModule } from '../../upgrade/engine/backend.ts'
import { selectedWorkspace, stateFile } from '../../upgrade/engine/copy.ts'
import { usesEncryption } from '../../upgrade/engine/encryption.ts'
import { pullState } from '../../upgrade/engine/pull.ts'
import { CannotCopy, readState, type State } from '../../upgrade/state.ts'
import type { Run } from '../run.ts'
import { storedState } from './stored-state.ts'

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

const envOf = async (session: Session) => ({ ...session.spec.settings.env, ...(await session.unit())?.env })

async function encrypts(session: Session): Promise<boolean> {
  const { spec, folder, tools } = session
  const env = await envOf(session)
  return usesEncryption(await rootModule({ ...spec, path: folder }, tools.engine), tools.engine, env)
}

/** A local backend's file is encrypted already. It serves only if it is the very state that the session has read. */
async function localFileOf(session: Session, { revision }: State): Promise<string | undefined> {
  const { spec, folder } = session
  const { type = 'local', config } = configuredBackend(folder) ?? {}
  if (type !== 'local') return undefined
  const env = await envOf(session)
  const workspace = selectedWorkspace({ ...spec, path: folder, settings: { ...spec.settings, env } }) ?? 'default'
  const { path = 'terraform.tfstate', workspace_dir = 'terraform.tfstate.d' } = config ?? {}
  const text = readTextIfAny(resolve(folder, stateFile({ path, workspace_dir }, workspace)))
  const stored = decodeJson(text ?? '')
  return ['lineage', 'serial'].map((key) => child(stored, key)).join(' ') === revision ? text : undefined
}

/** Each engine stamps its own version on what it pulls, so the earlier one does it where it can. */
async function pull(run: Run, session: Session, base?: EnvironmentSpec, from?: Pin) {
  const { spec: head, tools } = session
  const to = tools.engine
  const state = readState(await storedState(session))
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
    if (!(error instanceof CannotCopy)) throw error
    const text = await localFileOf(session, state)
    if (text !== undefined) return { text, serial }
    if (run.options.upgradeFrom && printPin(run.options.upgradeFrom) === printPin(to)) return undefined
    const fix = `Back it up yourself and pin the engine. Then set ${code(`upgrade-from: ${printPin(to)}`)} for this one deploy.`
    throw new Failure('apply-failed', `It is encrypted, and a backup must be too. ${error.message} ${fix}`)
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
