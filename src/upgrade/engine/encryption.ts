// `state pull` decrypts. To keep a copy as secret as the real state, the engine itself encrypts it again with the
// environment's own keys, by pushing it to a local backend.
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { backendRecord } from '../../engine/backend-record.ts'
import { assigned, block, writeOverride } from '../../engine/overrides.ts'
import { Session } from '../../engine/session.ts'
import type { Module } from '../../hcl/module.ts'
import type { Pin } from '../../model/tools.ts'
import { readText } from '../../system/files.ts'
import { remove, scratchFolder } from '../../system/scratch.ts'
import { restricted } from './arguments.ts'
import { hasSetting } from './backend.ts'
import { localBackendIn, stateFile } from './copy.ts'
import { assertBackend, initBackend } from './init.ts'

/** `env` is laid over the job's own. Terraform ignores `TF_ENCRYPTION`. */
export const usesEncryption = (root: Module, engine: Pin, env: Readonly<Record<string, string | undefined>>) =>
  engine.name === 'tofu' && (hasSetting(root, 'encryption') || !!{ ...process.env, ...env }.TF_ENCRYPTION)

/** The private copy in which `real` runs keeps this local backend, so `real` is of no use afterwards. */
async function onLocalBackend<Result>(
  { spec, tools, redactor }: Session,
  workspace: string,
  work: (session: Session, file: string) => Promise<Result>,
): Promise<Result> {
  const folder = scratchFolder('state')
  try {
    const backend = localBackendIn(folder)
    const file = stateFile(backend, workspace)
    mkdirSync(dirname(file), { recursive: true })
    writeOverride(spec.root, spec.path, 'backend', block('terraform', block('backend "local"', assigned(backend))))
    remove(backendRecord(spec.path))
    const settings = { ...restricted(spec.settings, process.env, 'local'), workspace }
    const session = new Session({ ...spec, settings }, tools, redactor)
    assertBackend(spec.path, backend, await initBackend(session))
    return await work(session, file)
  } finally {
    remove(folder)
  }
}

export const encrypt = (real: Session, workspace: string, clear: string) =>
  onLocalBackend(real, workspace, async (session, file) => {
    await session.must(['state', 'push', '-'], { input: clear })
    return readText(file)
  })

export const decrypt = (real: Session, workspace: string, stored: string) =>
  onLocalBackend(real, workspace, (session, file) => {
    writeFileSync(file, stored, { mode: 0o600 })
    return session.pullState()
  })
