// When a backend refuses a write, the engine leaves the state in its working folder, where it would die with the runner.
import { statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import { planError, planWarning, type Finding } from '../model/finding.ts'
import { code } from '../model/text.ts'
import { child } from '../plan/marks.ts'
import { decodeJson } from '../plan/scan.ts'
import { isEncryptedState } from '../plan/state-values.ts'
import { readText } from '../system/files.ts'
import { cancelSignal } from '../system/process.ts'
import { remove } from '../system/scratch.ts'
import { backUp } from './backups.ts'
import { EngineFailure } from './failure.ts'
import type { Planned, Session } from './session.ts'
import { atLeast } from './versions.ts'

const ERRORED = 'errored.tfstate'
const PAUSES_MS = [0, 1000, 4000]
const ABOUT_SAVING = /^Failed to (save|persist) state/

const writtenAt = (file: string) => statSync(file, { throwIfNoEntry: false })?.mtimeMs

/** The push is never forced, so the engine refuses it where the backend holds a later or an unrelated state. */
async function pushOnce(session: Session, file: string): Promise<boolean> {
  if ((await session.run(['state', 'push', '-lock-timeout=10s', file])).code !== 0) return false
  // Terragrunt can be told to ignore an error, so the backend must show that it has the state. An empty backend gives
  // it a new lineage and serial.
  const [stored, refused] = [await session.pullState(), readText(file)].map(decodeJson)
  return ['resources', 'outputs', 'modules'].every((part) =>
    isDeepStrictEqual(child(stored, part), child(refused, part)),
  )
}

async function push(session: Session, file: string): Promise<boolean> {
  for (const pause of PAUSES_MS) {
    const isStored = await sleep(pause, undefined, { signal: cancelSignal })
      .then(() => pushOnce(session, file))
      // Whatever went wrong, the state stays among the backups.
      .catch(() => false)
    if (isStored) return true
  }
  return false
}

/** The backend never took the state of this `serial`, which now lies among the backups. */
export class StateRefused extends EngineFailure {
  constructor(
    readonly serial: number,
    ...failure: ConstructorParameters<typeof EngineFailure>
  ) {
    super(...failure)
  }
}

/** An empty backend comes before every serial. Encryption leaves the serial readable. */
export const serialOf = (state: string) => (state ? Number(child(decodeJson(state), 'serial') ?? 0) : -1)

function handedOver({ spec, tools }: Session, file: string, isEncrypted: boolean): Finding {
  const command = code(`${tools.terragrunt ? 'terragrunt' : tools.engine.name} state push PATH`)
  const step = isEncrypted
    ? `put it in the backend by hand, in place of the state of ${code(spec.name)}. It is encrypted, so ${command} cannot read it`
    : `run ${command} with it in ${code(spec.name)}, after ${code('init')}`
  return planError(
    ERRORED,
    'The backend refused the new state, so it does not know what this apply did. Another apply would create things twice, so deploys stop here until it has that state. ' +
      `First fetch ${code(basename(file))} from where the workflow keeps the ${code('backup-path')} output, and ${step}.`,
  )
}

/** After an apply the new state is stored or among the backups, so that it cannot die with the runner. */
export async function applyKeepingState(session: Session, planned: Planned, backupFolder: string): Promise<Finding[]> {
  const errored = join(session.folder, ERRORED)
  const earlier = writtenAt(errored)
  try {
    await session.apply(planned)
    return []
  } catch (failure) {
    // A file from before this apply is no record of it.
    if (!(failure instanceof EngineFailure) || [undefined, earlier].includes(writtenAt(errored))) throw failure
    const text = readText(errored)
    const file = join(backupFolder, backUp(backupFolder, session.spec.name, { text }))
    remove(errored)
    session.redactor.learnState(text)
    const { reason, findings, output } = failure
    const isEncrypted = isEncryptedState(text)
    if (isEncrypted || !(await push(session, file))) {
      throw new StateRefused(serialOf(text), reason, [handedOver(session, file, isEncrypted), ...findings], output)
    }
    remove(file)

    const stored = planWarning(ERRORED, 'The backend refused the new state at first, and stored it on a later try.')
    const [first, ...rest] = findings.filter(({ subject }) => !ABOUT_SAVING.test(subject))
    if (first) throw new EngineFailure(reason, [first, ...rest, stored], output)
    if (atLeast(session.tools.engine, '1.5.0')) return [stored]
    // An older engine keeps quiet about every other error once it cannot save.
    throw new EngineFailure(reason, [planError(ERRORED, `${stored.message} Re-run the deploy to finish it.`)], output)
  }
}
