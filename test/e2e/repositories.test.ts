import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { TOFU } from '../support/programs.mjs'
import { config, deployed, emptyRepository, ends, kinds, named, reviewedMerge, statuses, thing, things } from './kit.ts'

test('with no config, only the roots that call an edited module are planned', async () => {
  const caller = 'module "m" {\n  source = "../../modules/m"\n}\n'
  const files = { 'modules/m/main.tf': things('db'), '.opentofu-version': '1.11.5\n' }
  const repository = await deployed({ 'envs/a': caller, 'envs/b': things('own') }, files)
  const pull = repository.open({ 'README.md': 'Words' })
  expect(statuses(await ends(repository.run(pull.event)))).toEqual({ 'envs/a': 'skipped', 'envs/b': 'skipped' })
  expect(pull.status().state).toBe('success')
  const run = await ends(repository.run(pull.push({ 'modules/m/main.tf': thing('db', '"b"') })))
  expect(statuses(run)).toEqual({ 'envs/a': 'changes', 'envs/b': 'skipped' })
})

test('environments that share a folder each plan and apply their own state', async () => {
  const repository = await emptyRepository()
  const entry = (name, size) => ({
    name,
    'working-directory': 'app',
    variables: { size },
    'backend-config': `address=${repository.backend.url}/${name}`,
  })
  repository.push({ 'README.md': '' })
  const main =
    'terraform {\n  backend "http" {}\n}\nvariable "size" {}\nresource "terraform_data" "node" {\n  count = var.size\n}\n'
  const { push } = await reviewedMerge(repository, {
    'app/main.tf': main,
    ...config({}, [entry('dev', 1), entry('prod', 2)]),
  })
  await ends(repository.run(push, { command: 'apply' }))
  expect(['dev', 'prod'].map((name) => repository.backend.addresses(name).length)).toEqual([1, 2])
})

test('a matrix is reviewed as one, a lost or stale Report is an error, and the review holds at apply', async () => {
  const repository = await deployed(
    { net: things('n'), app: things('a') },
    config({}, [{ name: 'app', 'depends-on': 'net' }, 'net']),
  )
  const pull = repository.open({ 'net/main.tf': things('n', 'more') })
  const names = JSON.parse((await ends(repository.run(pull.event, { command: 'list' }))).outputs.environments)
  expect(names).toEqual(['net', 'app'])
  const files = {}
  for (const environment of names) {
    files[`reports/${environment}.json`] = readFileSync(
      (await ends(repository.run(pull.event, { environment, comment: 'never' }))).outputs.report,
    )
  }
  const report = (event, given) =>
    repository.run(event, { command: 'report', reports: 'reports/*.json' }, { files: given })
  const lost = await ends(report(pull.event, { 'reports/net.json': files['reports/net.json'] }), 'plan-failed')
  expect([statuses(lost), pull.status().state]).toEqual([{ net: 'changes', app: 'error' }, 'error'])
  const stale = files['reports/net.json'].toString().replaceAll(pull.event.sha, repository.main)
  expect((await ends(report(pull.event, { ...files, 'reports/net.json': stale }), 'bad-input')).log).toContain(
    'reports/net.json',
  )

  await ends(report(pull.event, files))
  expect(statuses(await ends(repository.run(pull.merge(), { command: 'apply' })))).toEqual({
    net: 'applied',
    app: 'no-changes',
  })
})

test('Terragrunt units use mock outputs only where their dependency is not planned, and never apply them', async () => {
  const repository = await emptyRepository({ programs: [TOFU, 'terragrunt@1.0.6'] })
  const state = (name) =>
    `remote_state {\n  backend = "http"\n  config = { address = "${repository.backend.url}/${name}" }\n}\n`
  const unit = (name, rest) => `terraform {\n  source = "../../modules/m"\n}\n${state(name)}${rest}\n`
  repository.push({ '.opentofu-version': '1.11.5', '.terragrunt-version': '1.0.6' })
  const pull = repository.open({
    'modules/m/main.tf': `terraform {\n  backend "http" {}\n}\nvariable "value" {}\n${thing('it', 'var.value', 'var.value')}output "name" {\n  value = "real"\n}\n`,
    'live/net/terragrunt.hcl': unit('net', 'inputs = { value = "net" }'),
    'live/app/terragrunt.hcl': unit(
      'app',
      'dependency "net" {\n  config_path = "../net"\n  mock_outputs = { name = "mock" }\n}\ninputs = { value = dependency.net.outputs.name }',
    ),
  })
  const review = async (inputs) => kinds(named(await ends(repository.run(pull.event, inputs)), 'live/app'))
  expect(await review({ environment: 'live/app', comment: 'never' })).toContain('plan-warning mock outputs')
  expect(await review()).toEqual([])
  const push = pull.merge()
  await ends(repository.run(push, { command: 'apply', environment: 'live/app' }), 'apply-failed')
  expect(statuses(await ends(repository.run(push, { command: 'apply' })))).toEqual({
    'live/net': 'applied',
    'live/app': 'applied',
  })
  expect(JSON.stringify(repository.backend.state('app'))).not.toContain('mock')

  const edit = repository.open({ 'modules/m/broken.tf': 'locals {\n  a = var.missing\n}\n' })
  const { findings } = named(await ends(repository.run(edit.event), 'plan-failed'), 'live/net')
  expect(findings[0]).toMatchObject({ kind: 'plan-error', file: 'modules/m/broken.tf', line: 2 })
})

test('a drift run keeps one issue, and closes it when the drift is gone', async () => {
  const repository = await deployed({ app: things('db') })
  const night = () => ends(repository.run(repository.trigger('schedule'), { 'drift-issue': true }))
  repository.push({ 'app/main.tf': things('db', 'web') })
  await night()
  await night()
  expect(repository.forge.issues).toMatchObject([
    { state: 'open', body: expect.stringContaining('terraform_data.web') },
  ])
  await repository.deploy('app')
  await night()
  expect(repository.forge.issues).toMatchObject([{ state: 'closed' }])
})
