import { readdirSync } from 'node:fs'
import { expect, onTestFinished, test } from 'vitest'
import { applyKeepingState } from '../../src/engine/refused-state.ts'
import { folder } from '../support/files.mjs'
import { Backend } from '../support/forge-backend.mjs'
import { TOFU } from '../support/programs.mjs'
import { sessionIn } from './sessions.ts'

const made = 'resource "terraform_data" "made" {}\n'
const broken = 'resource "terraform_data" "broken" {\n  provisioner "local-exec" { command = "exit 1" }\n}\n'
const encryption = `terraform {
  encryption {
    key_provider "pbkdf2" "it" {
      passphrase = "a long enough passphrase"
      iterations = 200000
    }
    method "aes_gcm" "it" { keys = key_provider.pbkdf2.it }
    state { method = method.aes_gcm.it }
  }
}
`

async function applied(files, refusals, engine = TOFU) {
  const backend = await Backend.start()
  onTestFinished(() => backend.close())
  const session = sessionIn({ 'backend.tf': backend.block('app'), ...files }, {}, engine)
  await session.init()
  const [planned, backups] = [await session.plan(), folder()]
  backend.refusals = refusals
  const result = await applyKeepingState(session, planned, backups).catch((failure) => failure)
  return { result, backend, backups: readdirSync(backups) }
}

test.for([TOFU, 'terraform@1.5.7'])(
  '%s: an apply that also failed otherwise stays failed once its state is stored',
  async (engine) => {
    const { result, backend, backups } = await applied({ 'main.tf': made + broken }, 1, engine)
    expect(result).toMatchObject({ reason: 'apply-failed', message: expect.stringContaining('provisioner') })
    expect([backend.addresses('app'), backups]).toEqual([['terraform_data.broken', 'terraform_data.made'], []])
  },
)

test('a state that an earlier run left behind is never pushed', async () => {
  const { result, backend, backups } = await applied({ 'main.tf': broken, 'errored.tfstate': '{}' }, 0)
  expect([result.findings.length, backend.writes, backups]).toEqual([1, ['app'], []])
})

test('an encrypted state, which no engine can push, is handed over with other advice', async () => {
  const { result, backups } = await applied({ 'main.tf': made + encryption }, 1)
  expect([result.message, backups]).toEqual([
    expect.stringContaining('put it in the backend by hand'),
    ['app.errored.tfstate'],
  ])
})
