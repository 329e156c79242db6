import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import { parsePin } from '../../../src/model/tools.ts'
import { upgradeState } from '../../../src/upgrade/engine/upgrade-state.ts'
import { folder } from '../../support/files.mjs'
import {
  CURRENT,
  engine,
  environment,
  item,
  leftCopies,
  LEGACY,
  MODERN,
  services,
  stateFrom,
  stateServer,
  steps,
  T12,
  T15,
  TOFU11,
  TOFU9,
} from './support.ts'

let plainState
beforeAll(async () => {
  plainState = await stateFrom(T15, { 'main.tf': item('db') })
})

async function upgrade(head, from, { base = undefined, backupFolder = folder() } = {}) {
  const result = await upgradeState(
    { head, base, from: parsePin(from), to: parsePin(TOFU11), backupFolder },
    services(),
  )
  return { ...result, backups: readdirSync(backupFolder).map((name) => join(backupFolder, name)) }
}

const providersIn = (state) => JSON.parse(state).resources.map(({ provider }) => provider)
const TOFU_PROVIDERS = ['null', 'random'].map((name) => `provider["registry.opentofu.org/hashicorp/${name}"]`)

test('a 0.12 state is upgraded under the lock, an interrupted upgrade is finished, and the backup can be restored', async () => {
  const old = { 'main.tf': LEGACY }
  const legacyState = await stateFrom(T12, old)
  const server = await stateServer(legacyState)
  old['backend.tf'] = server.block
  const head = environment(TOFU11, { ...old, 'main.tf': MODERN }, { name: 'eu/app', path: [TOFU9] })
  const options = { base: environment(T12, old), backupFolder: folder() }

  server.refuse = (method) => method === 'LOCK' && server.state.includes('hashicorp/null') && 423
  const interrupted = await upgrade(head, T12, options)
  expect([interrupted.error.reason, steps(interrupted)]).toEqual([
    'state-locked',
    [`${TOFU9} breaking`, `${TOFU11} warning`],
  ])

  Object.assign(server, { refuse: () => undefined, requests: [] })
  const { error, backups, ...result } = await upgrade(head, T12, options)
  expect([error, steps(result)]).toEqual([undefined, [`${TOFU9} info`, `${TOFU11} info`]])
  expect(providersIn(server.state)).toEqual(TOFU_PROVIDERS)
  expect(JSON.parse(server.state).outputs).toEqual(JSON.parse(legacyState).outputs)
  expect(server.requests.filter((method) => method !== 'GET').join(' ')).toMatch(/^(LOCK (POST )*UNLOCK ?)+$/)
  expect(leftCopies()).toEqual([])

  const [original] = interrupted.backups
  expect([original, backups.length]).toEqual([expect.stringMatching(/eu%2Fapp\.serial-\d+\.tfstate$/), 2])
  expect(statSync(original).mode & 0o777).toBe(0o600)
  expect(JSON.parse(readFileSync(original, 'utf8'))).toEqual(JSON.parse(legacyState))

  // Terraform 0.12 reads the stored state before it pushes, and refuses a newer one. The docs have it removed first.
  server.state = undefined
  await engine(T12, folder(old), ['init', `state push -force ${original}`, 'plan -detailed-exitcode'])
  expect(JSON.parse(server.state).resources).toEqual(JSON.parse(legacyState).resources)
})

test('an upgrade that reached OpenTofu never goes back through Terraform, but a backup of Terraform 1.5 is restored', async () => {
  const original = await stateFrom(T15, { 'main.tf': CURRENT })
  const server = await stateServer(original.replaceAll('registry.terraform.io', 'registry.opentofu.org'))
  const files = { 'main.tf': CURRENT, 'backend.tf': server.block }
  const result = await upgrade(environment(TOFU11, files, { path: ['terraform@1.9.8'] }), T15)
  expect([result.error, steps(result)]).toEqual([undefined, [`${TOFU11} info`]])

  const cwd = folder({ ...files, 'backup.tfstate': original })
  await engine(T15, cwd, ['init', 'state push -force backup.tfstate', 'init', 'plan -detailed-exitcode'])
  expect(JSON.parse(server.state).resources).toEqual(JSON.parse(original).resources)
})

test('nothing is written or locked when a step would change something', async () => {
  const server = await stateServer(plainState)
  const { error, backups } = await upgrade(
    environment(TOFU11, { 'main.tf': item('db', '"b"'), 'backend.tf': server.block }),
    T15,
  )
  expect(error).toMatchObject({
    reason: 'upgrade-failed',
    message: expect.stringContaining('would replace `terraform_data.db`'),
  })
  expect([new Set(server.requests), backups]).toEqual([new Set(['GET']), []])
})

test('nothing is written when the state changed after its backup', async () => {
  const server = await stateServer(plainState)
  const backupFolder = folder()
  server.refuse = () => {
    if (readdirSync(backupFolder).length) server.state = JSON.stringify({ ...JSON.parse(plainState), serial: 50 })
  }
  const { error } = await upgrade(environment(TOFU11, { 'main.tf': item('db'), 'backend.tf': server.block }), T15, {
    backupFolder,
  })
  expect([error.message, new Set(server.requests)]).toEqual([
    expect.stringContaining('Something else has written'),
    new Set(['GET']),
  ])
})

test('a local state in a named workspace is upgraded where it lies', async () => {
  const backend = 'terraform {\n  backend "local" {\n    workspace_dir = "../states"\n  }\n}\n'
  const code = CURRENT + item('db', 'terraform.workspace')
  const head = environment(TOFU11, { 'main.tf': code + backend }, { settings: { workspace: 'blue' } })
  await engine(T15, head.path, ['init', 'workspace new blue', 'apply -auto-approve'])
  const file = join(head.root, 'states/blue/terraform.tfstate')
  const before = readFileSync(file, 'utf8')
  const { error, backups } = await upgrade(head, T15)
  expect([error, readFileSync(backups[0], 'utf8')]).toEqual([undefined, before])
  expect(providersIn(readFileSync(file, 'utf8'))).toEqual(expect.arrayContaining([TOFU_PROVIDERS[0]]))
})

test('an environment with no state is done', async () => {
  const server = await stateServer()
  const result = await upgrade(environment(TOFU11, { 'main.tf': item('db'), 'backend.tf': server.block }), T15)
  expect([result.error, result.backups, server.state]).toEqual([undefined, [], undefined])
})

const STORE = 'terraform {\n  state_store "acme_files" {}\n}\n'

test('what cannot be rehearsed is not upgraded', async () => {
  const { error, findings } = await upgrade(environment(TOFU11, { 'main.tf': STORE }), T15)
  expect([error.reason, findings.map(({ kind }) => kind)]).toEqual(['upgrade-failed', ['not-checked']])
})

test('a backend setting that the old engine lacks is no obstacle, even with no base to read', async () => {
  const server = await stateServer(plainState)
  const backend = server.block.replace('"http" {', '"http" {\n    headers = { team = "a" }')
  const { error, backups } = await upgrade(environment(TOFU11, { 'main.tf': item('db'), 'backend.tf': backend }), T15)
  expect([error, backups.length]).toEqual([undefined, 1])
})
