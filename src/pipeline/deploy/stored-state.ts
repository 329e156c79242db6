// Beside a lock file even `state pull` hashes every provider, which takes seconds for a large one. So a deploy reads a
// remote state from a folder that holds the initialised backend and nothing else.
import { cpSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { backendRecord, configuredBackend } from '../../engine/backend-record.ts'
import { SELECTED_WORKSPACE } from '../../engine/sandbox.ts'
import { Session } from '../../engine/session.ts'
import { withoutVariables } from '../../engine/variables.ts'
import { LOCK_FILE } from '../../source/lock-file.ts'
import { isFile } from '../../system/files.ts'
import { scratchFolder } from '../../system/scratch.ts'
import { backendAlone, rootModule } from '../../upgrade/engine/backend.ts'
import { usesEncryption } from '../../upgrade/engine/encryption.ts'

/** There is none where it would spare nothing, or where the state depends on its folder or on the rest of the code. */
async function onBackendAlone({ spec, folder, tools, redactor }: Session): Promise<Session | undefined> {
  if (tools.terragrunt || !isFile(join(folder, LOCK_FILE))) return undefined
  const module = await rootModule(spec, tools.engine)
  const type = configuredBackend(folder)?.type ?? 'local'
  const isRemote = type !== 'local' && type === module.backend?.labels[0]
  const code = isRemote && !usesEncryption(module, tools.engine, spec.settings.env) && backendAlone(module)
  if (!code) return undefined
  const path = scratchFolder('backend')
  writeFileSync(join(path, 'backend.tf'), code)
  cpSync(backendRecord(folder), backendRecord(path))
  if (isFile(join(folder, SELECTED_WORKSPACE))) cpSync(join(folder, SELECTED_WORKSPACE), join(path, SELECTED_WORKSPACE))
  return new Session({ ...spec, path, settings: withoutVariables(spec.settings) }, tools, redactor)
}

/** A backend may name its credentials by a relative path, so only the root itself can say that there is no state. */
export async function storedState(session: Session): Promise<string> {
  const text = await onBackendAlone(session)
    .then((alone) => alone?.pullState())
    .catch(() => '')
  if (text) return text
  return session.pullState()
}
