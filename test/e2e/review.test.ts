import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { after, before } from '../explain/shapes.mjs'
import { folder } from '../support/files.mjs'
import { TERRAFORM } from '../support/programs.mjs'
import { config, deployed, emptyRepository, ends, named, statuses, thing, things } from './kit.ts'

/** For a test that needs no state, and so no deploy. */
async function undeployed() {
  const repository = await emptyRepository()
  repository.push({ 'app/main.tf': things('db'), ...config({}) })
  return repository
}

test('a pull request gets one comment, one status and the outputs, and each push updates them', async () => {
  const repository = await deployed(
    { app: things('db', 'web', 'old'), dns: things('zone') },
    config({}, ['app', 'dns']),
  )
  const pull = repository.open({ 'app/main.tf': thing('db', '"a"', '"b"') + thing('web', '"b"') })
  const run = await ends(repository.run(pull.event, { labels: true }))
  expect(run.outputs).toMatchObject({
    verdict: 'pass',
    changes: 'true',
    'to-add': '1',
    'to-change': '1',
    'to-destroy': '2',
    'to-replace': '1',
    environments: '["app"]',
  })
  expect([statuses(run), pull.status().state, pull.labels]).toEqual([
    { app: 'changes', dns: 'skipped' },
    'success',
    ['plangate:destroy'],
  ])
  for (const text of [pull.text, run.summary, readFileSync(run.outputs.markdown, 'utf8')])
    expect(text).toMatch(/terraform_data\.db[^]*triggers_replace/)
  expect(pull.text).toContain(pull.head.slice(0, 7))

  await ends(
    repository.run(pull.push({ 'app/main.tf': 'resource "terraform_data" "db" {\n  input = var.missing\n}\n' })),
    'plan-failed',
  )
  expect([pull.status().state, pull.text]).toEqual(['error', expect.stringContaining('app/main.tf:2')])

  repository.forge.requests.length = 0
  await ends(
    repository.run(pull.push({ 'app/main.tf': `# Undone.\n${things('db', 'web', 'old')}` }), { comment: 'on-change' }),
  )
  expect([pull.comments.length, pull.status().state, pull.text]).toEqual([
    1,
    'success',
    expect.stringContaining('No changes'),
  ])
  expect(repository.forge.requests.length).toBeLessThanOrEqual(10)
  expect(repository.backend.writes).toEqual([])
})

test('replacements that a module depends_on causes are told as one cause, at its line', async () => {
  const repository = await emptyRepository()
  const dev = config({ 'max-destroy': 0 }, [{ name: 'dev', 'working-directory': 'envs/dev' }])
  repository.push({ ...before, 'envs/dev/backend.tf': repository.backend.block('dev'), ...dev })
  await repository.deploy('envs/dev')
  const pull = repository.open(after)
  await ends(repository.run(pull.event), 'blocked')
  expect(pull.text).toMatch(/2 of the 3 may be avoidable[^]*Cause 1: .*`depends_on`[^]*Cause 2: .*`timestamp\(\)`/)
  expect(pull.text).not.toContain('Cause 3')
})

test('a fork keeps the summary and the verdict, and the log names the permission', async () => {
  const repository = await deployed({ app: things('db') })
  const pull = repository.open({ 'app/main.tf': '' }, { fork: true })
  const run = await ends(repository.run(pull.event, { 'max-destroy': 0 }), 'blocked')
  expect([pull.comments, run.summary, run.log]).toEqual([
    [],
    expect.stringContaining('terraform_data.db'),
    expect.stringContaining('pull-requests: write'),
  ])
})

test("a stranger's code is never planned with secrets", async () => {
  const repository = await undeployed()
  const pull = repository.open({ 'app/main.tf': '' }, { fork: true })
  for (const event of [{ ...pull.event, name: 'pull_request_target' }, pull.say('visitor', 'plan')]) {
    const run = await ends(repository.run(event), 'bad-input')
    expect([run.report.environments, run.log]).toEqual([[], expect.stringContaining(event.name)])
  }
})

test('pr-number finds the pull request, but a plan of other code never greens its head', async () => {
  const repository = await undeployed()
  const pull = repository.open({ 'app/main.tf': things('db', 'web') })
  await ends(repository.run(repository.trigger('workflow_dispatch'), { 'pr-number': pull.number }))
  expect([pull.comments.length, pull.status()]).toEqual([1, undefined])
  await ends(
    repository.run(
      repository.trigger('workflow_dispatch'),
      { 'pr-number': pull.number },
      { workspace: repository.checkout(pull.event.sha) },
    ),
  )
  expect([pull.text, pull.status().state]).toEqual([expect.stringContaining('terraform_data.web'), 'success'])
})

test('an older run that ends last changes nothing, and a 502 after a stored write leaves one comment', async () => {
  const repository = await undeployed()
  const pull = repository.open({ 'app/main.tf': things('db', 'older') })
  const older = pull.event
  repository.forge.fail(/^POST issues\/\d+\/comments/, { status: 502, stored: true })
  await ends(repository.run(pull.push({ 'app/main.tf': things('db', 'newer') })))
  await ends(repository.run(older))
  expect([pull.comments.length, pull.text.includes('newer'), pull.text.includes('older')]).toEqual([1, true, false])
})

test('a review that cannot be stored turns the status red', async () => {
  const repository = await undeployed()
  const pull = repository.open({ 'app/main.tf': things('db', 'web') })
  repository.forge.fail(/^POST issues\/\d+\/comments/, { status: 422, times: 9 })
  await ends(repository.run(pull.event), 'github-failed')
  expect(pull.status().state).toBe('error')
})

test('every plan option reaches the engine', async () => {
  const repository = await emptyRepository({ programs: [TERRAFORM] })
  const main = `variable "a" {}\nvariable "b" {}\nvariable "c" {}\n${things('other')}resource "terraform_data" "it" {\n  for_each = toset(["\${terraform.workspace} \${var.a} \${var.b} \${var.c}"])\n}\n`
  const push = repository.push({ 'app/main.tf': main, 'vars/a b.tfvars': 'a = "file"\nb = "loses"\n' })
  const inputs = {
    'terraform-version': '1.9.8',
    workspace: 'blue',
    'var-file': '../vars/a b.tfvars',
    variables: 'b = "text"',
    'plan-args': '-var=c=flag',
    target: 'terraform_data.it',
  }
  expect(named(await ends(repository.run(push, inputs)), 'app').changes.map(({ address }) => address)).toEqual([
    'terraform_data.it["blue file text flag"]',
  ])
  expect((await ends(repository.run(push, { ...inputs, 'var-file': 'none.tfvars' }), 'bad-input')).log).toContain(
    'none.tfvars',
  )
})

test('no secret is shown, whether the plan fails, passes with a warning or is applied', async () => {
  const variable = 'variable "key" {\n  sensitive = true\n  default   = "CANARY-default"\n}\n'
  const repository = await deployed({ app: variable + thing('db', 'var.key') })
  const env = { TF_VAR_key: 'CANARY-from-env', TF_VAR_plain: 'CANARY-unmarked' }
  const inputs = { 'mask-env': 'TF_VAR_plain' }
  const main = `${variable}variable "plain" {}\n${thing('db', 'var.key')}${thing('copy', 'var.plain')}
output "echo" {\n  value = nonsensitive(sensitive(terraform_data.db.output))\n}\n`
  const failing = 'locals {\n  broken = tonumber(nonsensitive(var.key))\n}\n'
  const warning = `check "it" {\n  assert {\n    condition = var.key == sensitive("CANARY-quoted")\n    error_message = "No."\n  }\n}\n`
  const pull = repository.open({ 'app/main.tf': main + failing })
  const shown = (run) => [run.log, run.summary, JSON.stringify([run.report, run.outputs]), pull.comments[0].body].join()
  const runs = [shown(await ends(repository.run(pull.event, inputs, { env }), 'plan-failed'))]
  runs.push(shown(await ends(repository.run(pull.push({ 'app/main.tf': main + warning }), inputs, { env }))))
  runs.push(shown(await ends(repository.run(pull.merge(), { ...inputs, command: 'apply' }, { env }))))
  expect(runs.join().match(/.*(CANARY|test-token).*/g)).toBeNull()
})

test('text from a plan is never a workflow command', async () => {
  const repository = await undeployed()
  const pull = repository.open({ 'app/main.tf': thing('note', '<<-T\n  ::error::a value\n  ##[warning]a value\n  T') })
  const run = await ends(repository.run(pull.event))
  expect(run.log).toContain('::error::a value')
  expect(run.commands.filter(({ message }) => message.includes('a value'))).toEqual([])
})

test('a plan file is gated by the base policy, even with no checkout', async () => {
  const repository = await deployed({ app: things('db') }, config({ 'max-destroy': 0 }))
  const pull = repository.open({ 'app/main.tf': '' })
  const files = { 'plan.txt': await repository.engine('app', ['plan'], { workspace: repository.checkout(pull.head) }) }
  const inputs = { command: 'report', 'plan-file': 'app=plan.txt' }
  for (const workspace of [undefined, folder()]) {
    const run = await ends(repository.run(pull.event, inputs, { files, workspace }), 'blocked')
    expect(named(run, 'app').internal.objections.map(({ rule }) => rule)).toEqual(['max-destroy'])
  }
  expect((await ends(repository.run(pull.event, inputs), 'bad-input')).log).toContain('plan.txt')
  expect(pull.status().state).toBe('error')
})
