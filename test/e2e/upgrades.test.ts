import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { TOFU } from '../support/programs.mjs'
import { rerun } from '../support/repository.mjs'
import { tfengineStandIn } from '../support/tfengine.mjs'
import { config, deployed, emptyRepository, ends, kinds, named, statuses, thing, things } from './kit.ts'

test('an engine bump is rehearsed, stops every apply until it is upgraded, and dependants follow', async () => {
  const environments = ['net', { name: 'app', 'depends-on': 'net' }]
  const old = config({}, environments, { 'tofu-version': undefined, 'terraform-version': '1.5.7' })
  const repository = await deployed({ net: things('n'), app: things('a') }, old, {
    programs: ['terraform@1.5.7', 'tofu@1.9.1', TOFU],
  })
  const pull = repository.open(config({}, environments, { upgrade: { path: ['tofu@1.9.1'] } }))
  const review = await ends(repository.run(pull.event))
  expect(kinds(named(review, 'net'))).toEqual(['engine-step tofu@1.9.1', 'engine-step tofu@1.11.5'])

  const push = pull.merge()
  const upgrade = (environment) =>
    repository.run(repository.trigger('workflow_dispatch'), { command: 'upgrade', environment })
  await ends(repository.run(push, { command: 'apply' }), 'upgrade-pending')
  await ends(upgrade('app'), 'upgrade-pending')
  expect([repository.backend.writes, pull.text]).toEqual([[], expect.stringContaining('command: upgrade')])

  const upgraded = await ends(upgrade('net'))
  const backups = readdirSync(upgraded.outputs['backup-path']).map((name) =>
    readFileSync(join(upgraded.outputs['backup-path'], name), 'utf8'),
  )
  expect([statuses(upgraded), backups.map((text) => JSON.parse(text).terraform_version)]).toEqual([
    { net: 'applied', app: 'applied' },
    ['1.5.7', '1.5.7'],
  ])
  expect(statuses(await ends(upgrade('')))).toEqual({ net: 'skipped', app: 'skipped' })
  expect(statuses(await ends(repository.run(rerun(push), { command: 'apply' })))).toEqual({
    net: 'no-changes',
    app: 'no-changes',
  })
})

test('an engine that is pinned in the workflow is noticed too', async () => {
  const workflow = (version) => ({
    '.github/workflows/review.yml': `on: pull_request\njobs:\n  plan:\n    steps:\n      - uses: example/plangate@v1\n        with:\n          tofu-version: ${version}\n`,
  })
  const repository = await deployed({ app: things('db') }, workflow('1.9.1'), { programs: ['tofu@1.9.1', TOFU] })
  const run = await ends(repository.run(repository.open(workflow('1.11.5')).event, { 'tofu-version': '1.11.5' }))
  expect(named(run, 'app').internal.bumps).toEqual([
    { kind: 'engine', subject: 'engine', from: 'tofu@1.9.1', to: 'tofu@1.11.5' },
  ])
})

test("a provider bump's changes are told from those of the edit, unless the checks are off", async () => {
  const main = (version, input) =>
    `terraform {\n  required_providers {\n    random = { source = "hashicorp/random", version = "${version}" }\n  }\n}\n` +
    `resource "random_pet" "name" {\n  keepers = { unset = null }\n}\n${thing('web', input)}`
  const repository = await deployed({ app: main('3.1.0', '"a"') })
  const pull = repository.open({ 'app/main.tf': main('3.9.0', '"b"') })
  const origins = async (inputs) =>
    named(await ends(repository.run(pull.event, inputs)), 'app').changes.map(({ origin }) => origin)
  expect(await origins({ 'upgrade-checks': false })).toEqual([undefined, undefined])
  expect([await origins({}), pull.text]).toEqual([['upgrade', 'edit'], expect.stringContaining('3.9.0')])
})

test('generated roots are listed, applied, and compared across a tfengine bump', async () => {
  const repository = await emptyRepository()
  for (const version of ['0.4.0', '0.7.0']) repository.runner.cache(`tfengine@${version}`, tfengineStandIn(version))
  const pinned = (version) =>
    config({ 'max-destroy': 0 }, [{ name: 'study', 'working-directory': undefined, 'tfengine-config': 'dev.hcl' }], {
      'tfengine-version': version,
    })
  const push = repository.push({
    'dev.hcl': `data = {\n  env = "dev"\n  state = "${repository.backend.url}"\n}\n`,
    ...pinned('0.4.0'),
  })
  expect((await ends(repository.run(push, { command: 'list' }))).outputs.environments).toBe(
    '["study/audit","study/dev/data"]',
  )
  await ends(repository.run(push, { command: 'apply', 'auto-approve': true }))
  const run = await ends(repository.run(repository.open(pinned('0.7.0')).event), 'blocked')
  expect(statuses(run)).toEqual({ 'study/audit': 'no-changes', 'study/dev/data': 'changes' })
  expect(named(run, 'study/dev/data').changes.find(({ action }) => action === 'delete').origin).toBe('upgrade')
})

test('an environment that leaves the path is applied, and no longer waits for upgrade', async () => {
  const pinned = (version, path) => config({}, ['app'], { 'tofu-version': version, upgrade: { path } })
  const repository = await deployed({ app: things('db') }, pinned('1.9.1', []), { programs: ['tofu@1.9.1', TOFU] })
  await ends(
    repository.run(repository.push(pinned('1.11.5', ['tofu@1.11.5'])), { command: 'apply' }),
    'upgrade-pending',
  )
  await ends(repository.run(repository.push(pinned('1.11.5', [])), { command: 'apply' }))
  const run = await ends(repository.run(repository.trigger('workflow_dispatch'), { command: 'upgrade' }))
  expect(statuses(run)).toEqual({ app: 'skipped' })
})
