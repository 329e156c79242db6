import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Session } from '../../../src/engine/session.ts'
import { parsePin } from '../../../src/model/tools.ts'
import { backUpForEngine } from '../../../src/pipeline/deploy/engine-backup.ts'
import { checkEngine } from '../../../src/upgrade/engine/check.ts'
import { upgradeState } from '../../../src/upgrade/engine/upgrade-state.ts'
import { folder } from '../../support/files.mjs'
import {
  CURRENT,
  deploy,
  engine,
  environment,
  item,
  leftCopies,
  services,
  stateServer,
  TOFU11,
  TOFU9,
} from './support.ts'

const PASSPHRASE = 'a passphrase for this test'
const MAIN = item('db', '"only-in-the-state"')

const keys = (passphrase, name = 'main') => `
key_provider "pbkdf2" "${name}" {
  passphrase = ${passphrase}
  iterations = 200000
  hash_function = "sha256"
}
method "aes_gcm" "main" {
  keys = key_provider.pbkdf2.${name}
}
state {
  method   = method.aes_gcm.main
  enforced = true
}
`
const TF_ENCRYPTION = keys(`"${PASSPHRASE}"`)
const FROM_VARIABLE = `variable "passphrase" {}\nterraform {\nencryption {${keys('var.passphrase')}}\n}\n`

const onlyFileIn = (dir) => readFileSync(join(dir, readdirSync(dir).join()), 'utf8')

async function upgrade(head) {
  const backupFolder = folder()
  const { error } = await upgradeState({ head, from: parsePin(TOFU9), to: parsePin(TOFU11), backupFolder }, services())
  expect([error, leftCopies()]).toEqual([undefined, []])
  return onlyFileIn(backupFolder)
}

test('with a passphrase from a variable, the backup is encrypted and can take the place of the state', async () => {
  const server = await stateServer()
  const files = { 'main.tf': MAIN + CURRENT + FROM_VARIABLE, 'backend.tf': server.block }
  const env = { TF_VAR_passphrase: PASSPHRASE }
  await deploy(TOFU9, files, env)
  const backup = await upgrade(
    environment(TOFU11, files, { settings: { variables: [{ values: { passphrase: PASSPHRASE } }] } }),
  )
  for (const text of [backup, server.state]) expect(text).toContain('"encrypted_data"')
  expect(backup).not.toContain('only-in-the-state')

  // The docs restore a backup in these steps.
  const reader = folder({ 'main.tf': FROM_VARIABLE, 'terraform.tfstate': backup })
  const clear = await engine(TOFU9, reader, ['state pull'], env)
  server.state = undefined
  await engine(TOFU9, folder({ ...files, clear }), ['init', 'state push -force clear', 'plan -detailed-exitcode'], env)
})

test('a local state under TF_ENCRYPTION is upgraded in its workspace, and backed up as it was', async () => {
  const head = environment(TOFU11, { 'main.tf': MAIN }, { settings: { workspace: 'blue', env: { TF_ENCRYPTION } } })
  await engine(TOFU9, head.path, ['workspace new blue', 'apply -auto-approve'], { TF_ENCRYPTION })
  const stored = () => readFileSync(join(head.path, 'terraform.tfstate.d/blue/terraform.tfstate'), 'utf8')
  const before = stored()
  expect([await upgrade(head), stored()]).toEqual([before, expect.stringContaining('"encrypted_data"')])
})

test("a deploy's backup is encrypted too, and a rehearsal finds keys that no longer fit", async () => {
  const server = await stateServer()
  const files = { 'main.tf': MAIN, 'backend.tf': server.block }
  await deploy(TOFU9, files, { TF_ENCRYPTION })
  const base = environment(TOFU9, files, { settings: { env: { TF_ENCRYPTION } } })
  const [run, backups] = [services(), folder()]
  const session = new Session(base, await run.toolbox.toolchain(base), run.redactor)
  await session.init()
  await backUpForEngine(run, session, { isRecorded: false }, { folder: backups, writes: true })
  expect(onlyFileIn(backups)).toContain('"encrypted_data"')

  const head = environment(TOFU11, files, { settings: { env: { TF_ENCRYPTION: keys(`"${PASSPHRASE}"`, 'renamed') } } })
  expect((await checkEngine({ base, head, changed: [] }, run)).findings).toMatchObject([{ severity: 'breaking' }])

  const [before, after] = [TOFU9, TOFU11].map((tool) => environment(tool, files))
  expect((await checkEngine({ base: before, head: after, changed: [] }, run)).findings).toMatchObject([
    { kind: 'not-checked', message: expect.stringContaining('gives its key') },
  ])
})
