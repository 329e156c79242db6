import { renameSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { folder } from '../support/files.mjs'
import { TOFU } from '../support/programs.mjs'
import { rerun } from '../support/repository.mjs'
import { approval, config, deployed, emptyRepository, ends, named, statuses, thing, things } from './kit.ts'

const GUARDED = { 'max-destroy': 0 }
const APPLY = { command: 'apply' }
const NETWORK = `${things('vpc')}output "id" {\n  value = terraform_data.vpc.id\n}\n`
const torn = (...names) => names.map((name) => ({ name, destroy: true }))

test('a teardown is gated and goes readers first, and only then can its folders go', async () => {
  const repository = await emptyRepository()
  const { backend } = repository
  const [address] = /"http:[^"]*"/.exec(backend.block('network'))
  const reading = `data "terraform_remote_state" "network" {\n  backend = "http"\n  config  = { address = ${address} }\n}\n`
  repository.push({
    'network/main.tf': backend.block('network') + NETWORK,
    'app/main.tf': backend.block('app') + reading + thing('db', 'data.terraform_remote_state.network.outputs.id'),
    ...config(GUARDED, ['network', 'app']),
  })
  await repository.deploy(['network', 'app'])

  const pull = repository.open(config(GUARDED, [...torn('network'), 'app']))
  await ends(repository.run(pull.event), 'bad-input')
  expect(pull.text).toContain('`network` cannot be torn down while `app` still reads its outputs')
  const review = await ends(repository.run(pull.push(config(GUARDED, torn('network', 'app')))), 'blocked')
  expect([review.outputs['to-destroy'], pull.text]).toEqual(['2', expect.stringContaining('environment is torn down')])
  pull.say('reviewer', approval(review))
  const push = pull.merge()

  const removal = repository.open({ 'network/main.tf': null, 'app/main.tf': null, ...config(GUARDED, []) })
  await ends(repository.run(removal.event), 'blocked')
  await ends(repository.run(push, APPLY))
  expect([[...new Set(backend.writes)], backend.addresses('network')]).toEqual([['app', 'network'], []])
  expect(statuses(await ends(repository.run(rerun(removal.event))))).toEqual({ network: 'removed', app: 'removed' })
  expect(removal.text).toContain('✅ Removed after a teardown: `network` and `app`')
})

test('Terragrunt units are torn down by an argument, and that can be repeated once their outputs are gone', async () => {
  const repository = await emptyRepository({ programs: [TOFU, 'terragrunt@1.0.6'] })
  const { backend } = repository
  repository.push({
    'network/terragrunt.hcl': '',
    'network/main.tf': backend.block('network') + NETWORK,
    'app/terragrunt.hcl':
      'dependency "network" {\n  config_path = "../network"\n}\ninputs = {\n  id = dependency.network.outputs.id\n}\n',
    'app/main.tf': `${backend.block('app')}variable "id" {\n  default = "none"\n}\n${thing('db', 'var.id')}`,
    ...config({}, ['network', 'app'], { 'terragrunt-version': '1.0.6' }),
  })
  await repository.deploy(['network', 'app'])
  const tearDown = (inputs = {}) =>
    repository.run(
      repository.trigger('workflow_dispatch'),
      { ...APPLY, 'auto-approve': 'true', ...inputs },
      { env: { TF_CLI_ARGS: '-destroy' } },
    )

  await ends(tearDown({ environment: 'network' }), 'bad-input')
  await ends(tearDown())
  expect([[...new Set(backend.writes)], backend.addresses('app')]).toEqual([['app', 'network'], []])
  expect(statuses(await ends(tearDown()))).toEqual({ network: 'no-changes', app: 'no-changes' })
})

test('a deployed environment whose state is gone needs approval, and one that never held anything does not', async () => {
  const optional = (count) => `resource "terraform_data" "it" {\n  count = ${count}\n}\n`
  const repository = await deployed({ app: things('db'), idle: optional(0) }, config(GUARDED, ['app', 'idle']))
  await ends(repository.run(repository.trigger('workflow_dispatch'), APPLY))
  repository.backend.states.clear()

  const pull = repository.open({ 'app/main.tf': things('db', 'web'), 'idle/main.tf': optional(1) })
  const review = await ends(repository.run(pull.event), 'blocked')
  expect([named(review, 'idle').approval, pull.text]).toEqual([null, expect.stringContaining('has an empty state')])
  const push = pull.merge()
  await ends(repository.run(push, APPLY), 'blocked')
  expect(repository.backend.states.has('app')).toBe(false)
  pull.say('reviewer', approval(review))
  await ends(repository.run(rerun(push), APPLY))
})

test('in a subfolder of the workspace the policy holds, and a local state is applied only where it is named', async () => {
  const repository = await deployed({ app: things('db') }, config(GUARDED, [], { 'working-directory': '*' }))
  const pull = repository.open({ 'app/main.tf': '', 'scratch/main.tf': things('file') })
  function run(event, inputs = {}) {
    const workspace = folder()
    renameSync(repository.checkout(event.sha), join(workspace, 'src'))
    return repository.run(event, inputs, { workspace })
  }
  expect(statuses(await ends(run(pull.event), 'blocked'))).toEqual({ app: 'changes', scratch: 'changes' })
  const push = pull.merge()
  const refused = await ends(run(push, { ...APPLY, 'working-directory': 'src/s*' }), 'bad-input')
  expect(refused.log).toContain('`scratch` has a local state')
  await ends(run(push, { ...APPLY, 'working-directory': 'src/scratch' }))
})
