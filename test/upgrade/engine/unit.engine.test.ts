import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parsePin } from '../../../src/model/tools.ts'
import { upgradeState } from '../../../src/upgrade/engine/upgrade-state.ts'
import { folder } from '../../support/files.mjs'
import { cacheTool, CURRENT, environment, leftCopies, services, stateFrom, T15, TOFU11 } from './support.ts'

const TERRAGRUNT = 'terragrunt@1.0.6'
cacheTool(TERRAGRUNT)

const state = await stateFrom(T15, { 'main.tf': CURRENT })

const SOURCE = 'terraform { source = "../app/module" }\n'
const BESIDE = `remote_state {
  backend  = "local"
  generate = { path = "backend.tf", if_exists = "overwrite" }
  config   = { path = "\${get_terragrunt_dir()}/terraform.tfstate" }
}\n`
const MOCKED = `dependency "net" {
  config_path  = "../net"
  skip_outputs = true
  mock_outputs = { id = "mock" }
}
inputs = { id = dependency.net.outputs.id }\n`

async function upgrade(unit) {
  const files = { 'terragrunt.hcl': unit, 'module/main.tf': CURRENT, 'terraform.tfstate': state }
  const head = environment([TOFU11, TERRAGRUNT], { ...files, '../net/terragrunt.hcl': '' }, { runner: 'terragrunt' })
  const input = { head, from: parsePin(T15), to: parsePin(TOFU11), backupFolder: folder() }
  const { error } = await upgradeState(input, services())
  expect([leftCopies(), readdirSync(head.path).filter((name) => name.startsWith('.'))]).toEqual([[], []])
  return { error, stored: readFileSync(join(head.path, 'terraform.tfstate'), 'utf8') }
}

test('a local state beside the unit is upgraded in the checkout', async () => {
  expect(await upgrade(SOURCE + BESIDE)).toEqual({ stored: expect.stringContaining('registry.opentofu.org') })
})

test.for([
  ['mocks are not stored', SOURCE + BESIDE + MOCKED, 'Mocks stand in for outputs of `net`'],
  ['a state in the cache is not taken for a missing one', SOURCE, 'upgrade: { path: [] }'],
])('%s', async ([, unit, message]) => {
  expect(await upgrade(unit)).toMatchObject({ error: { message: expect.stringContaining(message) }, stored: state })
})
