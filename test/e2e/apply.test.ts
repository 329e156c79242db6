import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { printHeader, readRecord } from '../../src/model/record.ts'
import { folder } from '../support/files.mjs'
import { program, TOFU } from '../support/programs.mjs'
import { rerun } from '../support/repository.mjs'
import {
  approval,
  config,
  deployed,
  emptyRepository,
  ends,
  gate,
  reviewedMerge,
  statuses,
  thing,
  things,
} from './kit.ts'

const apply = (repository, event, inputs = {}, options = undefined) =>
  repository.run(event, { command: 'apply', ...inputs }, options)
const sized = (size) => `variable "size" {\n  default = "${size}"\n}\n${thing('db', 'var.size')}`

async function refused(repository, reason, ...args) {
  repository.backend.writes.length = 0
  const run = await ends(apply(repository, ...args), reason)
  expect(repository.backend.writes).toEqual([])
  return run
}

test.for([
  ['merge', 'push'],
  ['rebase', 'closed'],
])('a %s of two commits is applied on %s', async ([method, event]) => {
  const repository = await deployed({ app: things('db'), dns: things('zone') })
  const pull = repository.open({ 'app/main.tf': things('db', 'web') })
  await ends(repository.run(pull.push({ 'README.md': '' })))
  const push = pull.merge(method)
  const run = await ends(apply(repository, event === 'push' ? push : pull.event))
  expect([statuses(run), repository.forge.status(push.sha, 'plangate/apply').state]).toEqual([
    { app: 'applied', dns: 'no-changes' },
    'success',
  ])
  expect(pull.text).toMatch(/Applied to `app`[^]*terraform_data\.web/)
})

test('an open pull request is never applied, whether the event or an input names it', async () => {
  const repository = await emptyRepository()
  const pull = repository.open({ 'app/main.tf': things('db') })
  await refused(repository, 'bad-input', pull.event)
  const named = await refused(repository, 'bad-input', repository.trigger('workflow_dispatch'), {
    'pr-number': pull.number,
  })
  expect(named.log).toContain('is not merged')
})

test('a revert takes back what an incomplete apply has written', async () => {
  const repository = await deployed({ net: things('n'), app: things('a') })
  const inputs = { 'auto-approve': true }
  await ends(
    apply(repository, repository.push({ 'net/more.tf': things('m'), 'app/more.tf': 'broken' }), inputs),
    'plan-failed',
  )
  expect(repository.backend.addresses('net')).toHaveLength(2)
  await ends(apply(repository, repository.push({ 'net/more.tf': null, 'app/more.tf': null }), inputs))
  expect(repository.backend.addresses('net')).toHaveLength(1)
})

test('a dependant is initialised after its dependency is applied, and its secret is hidden in that one too', async () => {
  const repository = await emptyRepository()
  const secret = 'known-only-to-the-dependant'
  const maker = `resource "terraform_data" "maker" {\n  input = "${secret}"\n  provisioner "local-exec" {\n    command = "mkdir ../made && touch ../made/main.tf"\n  }\n}\n`
  const user = `variable "key" {\n  default   = "${secret}"\n  sensitive = true\n}\nmodule "made" {\n  source = "../made"\n}\n`
  const push = repository.push({
    'meta/main.tf': maker,
    'app/main.tf': user + thing('db', 'var.key'),
    ...config({}, ['meta', { name: 'app', 'depends-on': 'meta' }]),
  })
  const run = await ends(apply(repository, push, { 'auto-approve': true }))
  expect(statuses(run)).toEqual({ meta: 'applied', app: 'applied' })
  expect(run.log + run.summary + JSON.stringify(run.report)).not.toContain(secret)
})

test('a value that was not reviewed is named, and applied only once that very value is approved', async () => {
  const repository = await deployed({ app: sized('small') })
  const { pull, push } = await reviewedMerge(repository, { 'app/main.tf': sized('medium') })
  const run = await refused(repository, 'plan-changed', push, { variables: 'size = "huge"' })
  expect(pull.text).toMatch(new RegExp(`Not applied[^]*${approval(run)}`))
  expect(run.log).toMatch(/terraform_data\.db.*input/)
  await gate(repository, pull.say('reviewer', approval(run)))
  await refused(repository, 'plan-changed', rerun(push), { variables: 'size = "tiny"' })
  await ends(apply(repository, rerun(push), { variables: 'size = "huge"' }))
})

test('a record that is damaged, newer, stale or forged never widens what is applied', async () => {
  const repository = await deployed({ app: things('db') }, config({ 'max-destroy': 0 }))
  const pull = repository.open({ 'app/main.tf': things('db', 'web') })
  await ends(repository.run(pull.event))
  const push = pull.merge()
  const [{ id, body }] = pull.comments
  const record = readRecord(body)
  for (const spoiled of [
    body.replace(/(record 1 ).{9}/, '$1'),
    body.replace('record 1', 'record 99'),
    printHeader('', { ...record, head: 'other' }),
  ]) {
    repository.forge.editComment(id, spoiled)
    await refused(repository, 'not-reviewed', push)
  }

  const destroying = repository.open({ 'app/main.tf': '' })
  await ends(repository.run(destroying.event), 'blocked')
  const blocked = readRecord(destroying.comments[0].body)
  const digest = 'f'.repeat(32)
  repository.forge.editComment(
    destroying.comments[0].id,
    printHeader('', { ...blocked, needs: [], approved: [{ ...blocked.needs[0], digest }] }),
  )
  destroying.say('reviewer', `/plangate approve ${digest}`)
  await refused(repository, 'blocked', destroying.merge())
})

test('the limit holds for the sum of what was merged, and the newest pull request gets the digest', async () => {
  const repository = await deployed(
    { app: '' },
    { 'app/a.tf': thing('a'), 'app/b.tf': thing('b'), ...config({ 'max-destroy': 1 }) },
  )
  await ends(apply(repository, repository.push({ 'README.md': '' })))
  const [first, second] = ['a', 'b'].map((name) => repository.open({ [`app/${name}.tf`]: null }))
  for (const pull of [first, second]) await ends(repository.run(pull.event))
  const [skipped, push] = [first.merge('squash'), second.merge('squash')]
  const command = approval(await refused(repository, 'blocked', push))
  expect([
    first.text.includes(command),
    first.text.includes(`pull request ${second.number}`),
    second.text.includes(command),
  ]).toEqual([false, true, true])
  await refused(repository, 'superseded', skipped)
  expect(repository.forge.status(skipped.sha, 'plangate/apply')).toBeUndefined()
  second.say('reviewer', command)
  await ends(apply(repository, rerun(push)))
})

test('a job per environment keeps its own ledger, and all tell of it in one comment', async () => {
  const repository = await deployed({ staging: things('a'), prod: things('a') })
  const { pull, push } = await reviewedMerge(repository, {
    'staging/main.tf': things('a', 'b'),
    'prod/main.tf': things('a', 'c'),
  })
  for (const environment of ['staging', 'prod']) {
    expect(statuses(await ends(apply(repository, push, { environment })))).toEqual({ [environment]: 'applied' })
    expect(repository.forge.status(push.sha, `plangate/apply/environment=${environment}`).state).toBe('success')
  }
  expect(readRecord(pull.comments[0].body).overview.environments.map(({ status }) => status)).toEqual([
    'applied',
    'applied',
  ])
})

test('a plan that was reviewed as text is applied', async () => {
  const repository = await deployed({ app: things('db', 'old') })
  const pull = repository.open({ 'app/main.tf': `${thing('db', '"b"')}output "x" {\n  value = 1\n}\n` })
  const files = { 'plan.txt': await repository.engine('app', ['plan'], { workspace: repository.checkout(pull.head) }) }
  await ends(repository.run(pull.event, { command: 'report', 'plan-file': 'app=plan.txt' }, { files }))
  expect(statuses(await ends(apply(repository, pull.merge())))).toEqual({ app: 'applied' })
})

test('a failure stops its dependants, and a re-run finishes, replacing the tainted remains', async () => {
  const flag = join(folder(), 'ready')
  const repository = await deployed(
    { net: things('n'), app: things('a') },
    config({}, ['net', { name: 'app', 'depends-on': 'net' }]),
  )
  const flaky = `resource "terraform_data" "flaky" {\n  provisioner "local-exec" {\n    command = "test -f ${flag}"\n  }\n}\n`
  const { pull, push } = await reviewedMerge(repository, { 'net/more.tf': flaky, 'app/more.tf': things('b') })
  expect(statuses(await ends(apply(repository, push), 'apply-failed'))).toEqual({ net: 'error', app: 'skipped' })
  expect(pull.text).toMatch(/failed/)
  writeFileSync(flag, '')
  expect(statuses(await ends(apply(repository, rerun(push))))).toEqual({ net: 'applied', app: 'applied' })
})

test('nothing is applied without a ledger, a named engine or a state that lasts', async () => {
  const repository = await emptyRepository()
  const push = repository.push({ 'app/main.tf': things('db') })
  const inputs = { 'auto-approve': true, 'tofu-version': '1.11.5' }
  expect(
    (
      await ends(
        apply(repository, push, inputs, { permissions: { contents: 'read', statuses: 'read' } }),
        'github-failed',
      )
    ).log,
  ).toContain('statuses: write')
  expect((await ends(apply(repository, push, { 'auto-approve': true }), 'bad-input')).log).toContain('which engine')
  expect((await ends(apply(repository, push, inputs), 'bad-input')).log).toContain('local state')
})

test('a held lock is named and left alone', async () => {
  const repository = await deployed({ app: things('db') })
  repository.backend.lock('app', 'lock-of-another')
  const { push } = await reviewedMerge(repository, { 'app/main.tf': things('db', 'web') })
  expect((await refused(repository, 'state-locked', push, { 'lock-timeout': '0s' })).log).toContain('lock-of-another')
  expect(repository.backend.locks.size).toBe(1)
})

test('a cancelled apply saves its state and frees the lock, though the runner signals twice', async () => {
  const flag = join(folder(), 'started')
  const repository = await deployed({ app: '' })
  const slow = `resource "terraform_data" "slow" {\n  input = terraform_data.done.id\n  provisioner "local-exec" {\n    command = "touch ${flag}; exec sleep 60"\n  }\n}\n`
  const { push } = await reviewedMerge(repository, { 'app/main.tf': things('done') + slow })
  const started = async (child) => {
    await vi.waitUntil(() => existsSync(flag), 100_000)
    for (const signal of ['SIGINT', 'SIGTERM']) child.kill(signal)
  }
  await ends(apply(repository, push, {}, { started }), 'cancelled')
  expect([repository.backend.addresses('app').includes('terraform_data.done'), repository.backend.locks.size]).toEqual([
    true,
    0,
  ])
  expect(repository.forge.status(push.sha, 'plangate/apply').state).not.toBe('success')
})

test.for([
  ['is killed', 'kill -9 $$', 'SIGKILL'],
  ['prints without end', "exec yes 'a line of noise'", 'too much'],
])('an engine that %s gives one clear error', async ([, misdeed, message]) => {
  const repository = await deployed({ app: things('db') })
  const script = join(folder(), 'tofu')
  writeFileSync(script, `#!/bin/sh\n[ "$1" = plan ] && ${misdeed}\nexec ${program(TOFU)} "$@"\n`, { mode: 0o755 })
  repository.runner.cache(TOFU, script)
  const pull = repository.open({ 'app/main.tf': '' })
  const run = await ends(repository.run(pull.event), 'plan-failed')
  expect([pull.status().state, pull.text, run.log.length < 10e6]).toEqual([
    'error',
    expect.stringContaining(message),
    true,
  ])
})
