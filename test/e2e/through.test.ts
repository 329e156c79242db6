import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { folder } from '../support/files.mjs'
import { TERRAFORM, TOFU } from '../support/programs.mjs'
import { rerun } from '../support/repository.mjs'
import { approval, emptyRepository, ends, kinds, named, statuses, thing } from './kit.ts'

const output = (name, value, more = '') => `output "${name}" {\n  value = ${value}\n${more}}\n`
const from = (name, value) => `data.terraform_remote_state.${name}.outputs.${value}`
const actions = (run, name) => named(run, name).changes.map(({ action, address }) => `${action} ${address}`)
const reads = ({ backend }, name, address = `"${backend.url}/${name}"`, more = '') =>
  `data "terraform_remote_state" "${name}" {\n  backend = "http"\n  config = { address = ${address} }\n${more}}\n`

/** Deploys { folder: main.tf } in that order. No config names a dependency. */
async function linked(make, { engine = TOFU, policy = '{}', deploy } = {}) {
  const repository = await emptyRepository({ programs: [engine] })
  const files = make((...args) => reads(repository, ...args), repository.backend.url)
  const roots = Object.keys(files).flatMap((path) => /^(\w+)\/main\.tf$/.exec(path)?.[1] ?? [])
  const backends = roots.map((dir) => [`${dir}/backend.tf`, repository.backend.block(dir)])
  const pinned = `${engine.replace('@', '-version: ')}\npolicy: ${policy}\n`
  repository.push({ ...Object.fromEntries(backends), ...files, 'plangate.yml': pinned })
  await repository.deploy(deploy ?? roots)
  return repository
}

const network = (range, zones, word = 'first') =>
  thing('subnet', '"subnet"', `"${range}"`) +
  output('subnet', '{ ids = [terraform_data.subnet.id], name = "main" }') +
  output('zones', `toset(${zones})`) +
  output('serial', '12345678901234567890123') +
  output('word', `"canary-${word}-word"`, '  sensitive = true\n')

test.for([TOFU, TERRAFORM])('with %s, one review and one merge take an edit through three roots', async (engine) => {
  const repository = await linked(
    (reads, url) => ({
      'network/main.tf': network('10.0.0.0/24', '["a", "b"]'),
      'other/main.tf': output('id', '"steady"'),
      'app/main.tf': [
        reads('network'),
        thing('db', from('network', 'word'), from('network', 'subnet.ids[0]')),
        thing(
          'steady',
          `[${from('network', 'serial')}, path.cwd == abspath(path.root), fileexists("../.git/HEAD")]`,
          from('network', 'subnet.name'),
        ),
        `resource "terraform_data" "web" {\n  for_each = ${from('network', 'zones')}\n}\n`,
        output('id', 'terraform_data.db.id'),
      ].join(''),
      'modules/dns/record.tf': `variable "of" {}\n${reads('state', `"${url}/\${var.of}"`)}${thing('record', '1', from('state', 'id'))}`,
      'edge/main.tf':
        'module "dns" {\n  for_each = toset(["app", "other"])\n  source = "../modules/dns"\n  of = each.key\n}\n',
    }),
    { engine, policy: '{ protect: [terraform_data.db] }' },
  )
  const pull = repository.open({ 'network/main.tf': network('10.1.0.0/24', '["a", "c"]', 'second') })
  const workspace = repository.checkout(pull.event.sha)
  const plans = folder()
  const run = await ends(repository.run(pull.event, { 'plan-folder': plans }, { workspace }), 'blocked')
  for (const name of ['app', 'edge']) {
    expect(readFileSync(`${plans}/${name}/plan.json`, 'utf8')).not.toMatch(/plangate_|plangate-scratch/)
  }

  expect([actions(run, 'app'), actions(run, 'edge')]).toEqual([
    ['replace terraform_data.db', 'delete terraform_data.web["b"]', 'create terraform_data.web["c"]'],
    ['replace module.dns["app"].terraform_data.record'],
  ])
  const [subnet, db, record] = ['network', 'app', 'edge'].map((name) => named(run, name).changes[0])
  expect(record.causes.at(-1)).toMatchObject({ file: 'network/main.tf', line: 3 })
  expect([db.internal.cause, record.internal.cause]).toEqual([subnet.internal.cause, subnet.internal.cause])
  expect([pull.text, run.log, run.summary, JSON.stringify(run.report)].join()).not.toMatch(/canary|plangate_/)
  const edited = execFileSync('git', ['status', '--porcelain', '--', '*.tf'], { cwd: workspace, encoding: 'utf8' })
  expect([edited, repository.backend.writes]).toEqual(['', []])

  pull.say('reviewer', approval(run))
  await ends(repository.run(pull.merge(), { command: 'apply' }))
  const { instances } = repository.backend.state('app').resources.find(({ name }) => name === 'db')
  expect(instances[0].attributes.triggers_replace.value).toBe(
    repository.backend.state('network').outputs.subnet.value.ids[0],
  )
})

test('a reader is skipped, fails, waits or says what it could not check, as its upstream requires', async () => {
  const app = thing('db', from('network', 'name'))
  const repository = await linked((reads) => ({
    'network/main.tf': output('name', '"main"') + output('spare', '1'),
    'app/main.tf': app,
    'app/reads.tf': reads('network'),
  }))
  const review = (files, reason, inputs) => ends(repository.run(repository.open(files).event, inputs), reason)
  const queue = { 'network/queue.tf': thing('queue') + output('ids', '[terraform_data.queue.id]') }
  const workers = (keys) => ({
    'app/workers.tf': `resource "terraform_data" "worker" {\n  for_each = toset(${keys})\n}\n`,
  })

  expect(statuses(await review({ 'network/main.tf': output('name', '"main"') }))).toEqual({
    network: 'changes',
    app: 'skipped',
  })
  const removed = await review({ 'network/main.tf': thing('it') + output('id', 'terraform_data.it.id') }, 'plan-failed')
  expect(named(removed, 'app').findings[0]).toMatchObject({ kind: 'plan-error', file: 'app/main.tf', line: 2 })
  const broken = await review({ 'network/main.tf': output('name', 'var.missing') }, 'plan-failed')
  expect(statuses(broken)).toEqual({ network: 'error', app: 'waiting' })
  const elsewhere = await review({ 'network/main.tf': output('name', '"new"') }, '', { environment: 'app' })
  expect(kinds(named(elsewhere, 'app'))).toEqual(['not-checked network'])
  const ownMistake = {
    ...queue,
    ...workers('[terraform_data.new.id]'),
    'app/new.tf': thing('new', from('network', 'name')) + output('all', from('network', 'ids')),
  }
  expect(statuses(await review(ownMistake, 'plan-failed')).app).toBe('error')

  const pull = repository.open({ ...queue, ...workers(from('network', 'ids')) })
  const plans = folder({ 'app/plan.json': '{"of":"an earlier step"}' })
  expect(statuses(await ends(repository.run(pull.event, { 'plan-folder': plans }))).app).toBe('waiting')
  expect(['network', 'app'].map((name) => existsSync(`${plans}/${name}/plan.json`))).toEqual([true, false])
  expect(pull.text).toMatch(/⚠️.*`app` can be planned only after `network` is applied[^]*`ids` of `network` is unknown/)
  const push = pull.merge()
  const stopped = await ends(repository.run(push, { command: 'apply' }), 'not-reviewed')
  expect([statuses(stopped).network, pull.text]).toEqual(['applied', expect.stringContaining('terraform_data.worker')])
  pull.say('reviewer', approval(stopped))
  expect(statuses(await ends(repository.run(rerun(push), { command: 'apply' }))).app).toBe('applied')

  const quiet = repository.open({ 'network/log.tf': thing('log') })
  await ends(repository.run(quiet.event))
  expect(statuses(await ends(repository.run(quiet.merge(), { command: 'apply' })))).toEqual({
    network: 'applied',
    app: 'skipped',
  })
})

test('a new root and its reader go in one pull request, with encrypted states', async () => {
  const encryption = `terraform {
  encryption {
    key_provider "pbkdf2" "key" {
      passphrase = "a passphrase that is long enough"
      iterations = 200000
    }
    method "aes_gcm" "all" { keys = key_provider.pbkdf2.key }
    state { method = method.aes_gcm.all }
    remote_state_data_sources {
      default { method = method.aes_gcm.all }
    }
  }
}\n`
  const repository = await emptyRepository()
  repository.push({ '.opentofu-version': '1.11.5' })
  const root = (name) => repository.backend.block(name) + encryption
  const pull = repository.open({
    'network/main.tf': root('network') + thing('subnet') + output('id', 'terraform_data.subnet.id'),
    'app/main.tf': root('app') + reads(repository, 'network') + thing('db', from('network', 'id')),
  })
  const { changes, findings } = named(await ends(repository.run(pull.event)), 'app')
  expect([changes[0].internal.values, findings]).toEqual([
    expect.arrayContaining([{ path: 'input', unknown: true }]),
    [],
  ])
})

test('Terragrunt units need no mocks, and a marker is never shown or applied', async () => {
  const repository = await emptyRepository({ programs: [TOFU, 'terragrunt@1.0.6'] })
  const unit = (name, rest) =>
    `terraform {\n  source = "../../modules/m"\n}\nremote_state {\n  backend = "http"\n  config = { address = "${repository.backend.url}/${name}" }\n}\n${rest}\n`
  const net = (value) => ({ 'live/net/terragrunt.hcl': unit('net', `inputs = { value = "${value}" }`) })
  repository.push({ '.opentofu-version': '1.11.5', '.terragrunt-version': '1.0.6' })
  const first = repository.open({
    'modules/m/main.tf': `terraform {\n  backend "http" {}\n}\nvariable "value" {}\n${thing('it', '1', '"in-${upper(var.value)}"')}${output('id', 'terraform_data.it.id')}`,
    'live/app/terragrunt.hcl': unit(
      'app',
      'dependency "net" {\n  config_path = "../net"\n}\ninputs = { value = dependency.net.outputs.id }',
    ),
    ...net('one'),
  })
  await ends(repository.run(first.event))
  await ends(repository.run(first.merge(), { command: 'apply' }))

  const second = repository.open(net('two'))
  const plans = folder()
  const run = await ends(repository.run(second.event, { 'plan-folder': plans }))
  const kept = readFileSync(`${plans}/live/app/plan.json`, 'utf8')
  expect(JSON.parse(kept).resource_changes[0].change.after_unknown.triggers_replace).toBe(true)
  const [change] = named(run, 'live/app').changes
  expect([change.action, change.causes.at(-1)]).toMatchObject(['replace', { file: 'live/net/terragrunt.hcl', line: 8 }])
  const everything = [
    kept,
    second.text,
    run.log,
    run.summary,
    JSON.stringify(run.report),
    ...repository.backend.states.values(),
  ]
  expect(everything.join()).not.toMatch(/knownafterapply/i)
})
