import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, test } from 'vitest'
import { parsePin } from '../../../src/model/tools.ts'
import { checkEngine } from '../../../src/upgrade/engine/check.ts'
import { folder, write } from '../../support/files.mjs'
import { library } from '../dependencies/world.ts'
import {
  CURRENT,
  deploy,
  engine,
  environment,
  item,
  leftCopies,
  LEGACY,
  MODERN,
  ofKind,
  services,
  stateFrom,
  stateServer,
  steps,
  T12,
  T13,
  T15,
  TOFU11,
  TOFU9,
} from './support.ts'

const check = (base, head, changed = [], from = undefined) =>
  checkEngine({ base, head, changed }, services(), from && parsePin(from))

let legacyState, plainState
beforeAll(async () => {
  ;[legacyState, plainState] = await Promise.all([
    stateFrom(T12, { 'main.tf': LEGACY }),
    stateFrom(T15, { 'main.tf': item('db') }),
  ])
})

/** Terraform 1.5 to OpenTofu, with `db` deployed. */
async function toTofu(files = {}, options = {}, state = plainState) {
  const server = await stateServer(state)
  const code = { 'main.tf': item('db'), 'backend.tf': server.block }
  const result = await check(environment(T15, code), environment(TOFU11, { ...code, ...files }, options))
  return { ...result, server }
}

test('a 0.12 state is carried to OpenTofu, and the backend is only read', async () => {
  const server = await stateServer(legacyState)
  const base = environment(T12, { 'main.tf': LEGACY, 'backend.tf': server.block })
  const head = environment(TOFU11, { 'main.tf': MODERN, 'backend.tf': server.block }, { path: [T13, TOFU11] })
  const result = await check(base, head, ['app/main.tf'])

  expect(steps(result)).toEqual([T13, TOFU11].map((step) => `${step} info`))
  expect(ofKind(result, 'provider-replacement').map(({ subject, to }) => [subject, to])).toEqual([
    ['registry.terraform.io/-/null', 'registry.terraform.io/hashicorp/null'],
    ['registry.terraform.io/-/random', 'registry.terraform.io/hashicorp/random'],
  ])
  expect(result.findings).toHaveLength(4)
  expect(result.bumps).toEqual([{ kind: 'engine', subject: 'engine', from: T12, to: TOFU11 }])
  expect([result.legacyState, result.planned.plan.resources.map(({ action }) => action)]).toEqual([
    true,
    ['no-op', 'no-op', 'no-op'],
  ])
  expect(new Set(server.requests)).toEqual(new Set(['GET']))
  expect([leftCopies(), existsSync(result.planned.file)]).toEqual([[], false])
  expect(execFileSync('git', ['ls-files', '--others', '--modified'], { cwd: head.root, encoding: 'utf8' })).toBe('')
})

test('0.13 can be skipped, with a rule that names the registry of Terraform and code that 0.12 cannot read', async () => {
  const server = await stateServer(legacyState)
  const files = {
    'main.tf': `${MODERN}\nmoved {\n  from = random_pet.old\n  to = random_pet.server\n}\n`,
    'backend.tf': server.block,
  }
  const upgrade = { providerReplacements: { 'registry.terraform.io/-/null': 'hashicorp/null' } }
  const result = await check(environment(TOFU11, files), environment(TOFU11, files, { upgrade }), [], T12)
  expect(steps(result)).toEqual([`${TOFU11} info`])
  expect(ofKind(result, 'provider-replacement').map(({ to }) => to)).toEqual([
    'registry.opentofu.org/hashicorp/null',
    'registry.opentofu.org/hashicorp/random',
  ])
})

test('a 0.11 state goes through 0.12', async () => {
  const code = { 'main.tf': 'provider "null" {\n  version = "2.1.2"\n}\n\nresource "null_resource" "disk" {}\n' }
  const server = await stateServer(await stateFrom('terraform@0.11.14', code))
  const files = { ...code, 'backend.tf': server.block }
  const result = await check(environment('terraform@0.11.14', files), environment(T15, files, { path: [T12] }))
  expect([steps(result), result.legacyState]).toEqual([[`${T12} info`, `${T15} info`], true])
})

test("the repository's own overrides and arguments cannot bring the real backend back", async () => {
  const server = await stateServer(plainState)
  const names = [
    'zzz_override.tf',
    'zzz_override.tofu',
    'zzz_override.tf.plangate-backend_override.tofu',
    'über_override.tf',
  ]
  const files = { 'main.tf': item('db'), ...Object.fromEntries(names.map((name) => [name, server.block])) }
  const settings = {
    backendConfig: ['retry_max=0'],
    initArgs: ['-migrate-state', '-force-copy', '-backend-config', 'retry_wait_min=0'],
    env: { TF_CLI_ARGS_init: '-backend-config=retry_wait_max=0', TF_CLI_ARGS_apply: '-destroy' },
  }
  const result = await check(environment(T15, files, { settings }), environment(TOFU11, files, { settings }))
  expect([steps(result), result.legacyState]).toEqual([[`${TOFU11} info`], false])
  expect(new Set(server.requests)).toEqual(new Set(['GET']))
})

test('a step that would change something names it, runs no provisioner, and the next step follows', async () => {
  const mark = join(folder(), 'ran')
  const extra = `resource "terraform_data" "extra" {\n  provisioner "local-exec" {\n    command = "touch ${mark}"\n  }\n}\n`
  const result = await toTofu({ 'main.tf': item('db', '"b"') + extra }, { path: [TOFU9] })
  expect(steps(result)).toEqual([`${TOFU9} warning`, `${TOFU11} warning`])
  expect(ofKind(result, 'engine-step')[1].message).toBe(
    'Would replace `terraform_data.db`, and create `terraform_data.extra`.',
  )
  expect([existsSync(mark), new Set(result.server.requests)]).toEqual([false, new Set(['GET'])])
})

test('a step that fails shows the diagnostic, and the later ones are not reached', async () => {
  const result = await toTofu({ 'more.tf': '\nlocals {\n  names = list("a")\n}\n' }, { path: [TOFU9] })
  const [failed, later] = ofKind(result, 'engine-step')
  expect(failed).toMatchObject({ severity: 'breaking', file: 'app/more.tf', line: 3, internal: { bump: 'engine' } })
  expect(failed.internal.detail).toContain('Call to function "list" failed')
  expect([later.subject, later.severity, later.message, result.planned]).toEqual([
    TOFU11,
    'warning',
    expect.stringMatching(/^Not reached/),
    undefined,
  ])
})

test('an engine that cannot be installed is not checked', async () => {
  const result = await toTofu({}, { path: ['tofu@1.6.99'] })
  expect(steps(result)).toEqual(['tofu@1.6.99 warning', `${TOFU11} warning`])
  expect(ofKind(result, 'not-checked')).toHaveLength(1)
})

test('required_version is lifted in local and fetched modules, and holds for the new pin itself', async () => {
  const violations = 'terraform {\n  required_version = "~> 1.5.0"\n}\n'
  const calls = `module "own" {\n  source = "./own"\n}\nmodule "fetched" {\n  source = "${library({ v1: violations })('v1')}"\n}\n`
  const result = await toTofu(
    { 'calls.tf': calls + violations, 'own/main.tf': violations, 'own/zz_override.tf': violations },
    { path: [TOFU9] },
  )
  expect(ofKind(result, 'engine-step')).toMatchObject([
    { subject: TOFU9, severity: 'info' },
    { severity: 'breaking', message: expect.stringContaining('Core version') },
  ])
})

test('providers stay at their locked versions, before there were lock files and on the other registry', async () => {
  const code = (version) =>
    `terraform {\n  required_providers {\n    random = { source = "hashicorp/random", version = "${version}" }\n  }\n}\nresource "random_password" "db" {\n  length = 12\n}\n`
  const locked = folder({ 'main.tf': code('3.1.0') })
  await engine(T15, locked, ['init'])
  const server = await stateServer(await stateFrom(T13, { 'main.tf': code('3.1.0') }))
  const files = {
    'main.tf': code('>= 3.1.0'),
    'backend.tf': server.block,
    '.terraform.lock.hcl': readFileSync(join(locked, '.terraform.lock.hcl'), 'utf8'),
  }
  const head = environment(TOFU9, files, { path: [T13], settings: { initArgs: ['-upgrade'] } })
  // What the direct plan's init leaves behind.
  write(head.path, {
    '.terraform.lock.hcl': 'provider "registry.opentofu.org/hashicorp/random" {\n  version = "3.9.0"\n}\n',
  })
  const result = await check(environment(T12, files), head)
  expect(steps(result)).toEqual([`${T13} info`, `${TOFU9} info`])
  // From 3.4 on a password has schema version 3.
  expect(result.planned.plan.priorState.values.root_module.resources[0].schema_version).toBe(0)
})

test('a named workspace, its variables and abspath() are as in the checkout', async () => {
  const files = {
    'main.tf': `variable "size" {}\n${item('db', '"${terraform.workspace}-${var.size}"')}${item('site', 'abspath(path.module)')}`,
  }
  const settings = { workspace: 'blue', planArgs: ['-var', 'size=2'] }
  const head = environment(TOFU11, files, { settings })
  await engine(T15, head.path, [
    'init',
    'workspace new blue',
    'apply -auto-approve -var size=2',
    'workspace select default',
  ])
  const file = join(head.path, 'terraform.tfstate.d/blue/terraform.tfstate')
  const before = readFileSync(file, 'utf8')
  expect(steps(await check(environment(T15, files, { settings }), head))).toEqual([`${TOFU11} info`])
  expect(readFileSync(file, 'utf8')).toBe(before)
})

test('where the change names another state, that one is rehearsed', async () => {
  const [old, next] = [await stateServer(plainState), await stateServer()]
  await deploy(T15, { 'main.tf': item('cache'), 'backend.tf': next.block })
  const base = environment(T15, { 'main.tf': item('db'), 'backend.tf': old.block })
  const result = await check(base, environment(TOFU11, { 'main.tf': item('cache'), 'backend.tf': next.block }))
  expect([steps(result), old.requests]).toEqual([[`${TOFU11} info`], []])
})

test('going back is a warning, and is rehearsed', async () => {
  const code = { 'main.tf': CURRENT }
  const server = await stateServer(await stateFrom(TOFU11, code))
  const files = { ...code, 'backend.tf': server.block }
  const result = await check(environment(TOFU11, files), environment(T15, files, { path: [TOFU9] }))
  expect(ofKind(result, 'engine-downgrade')).toMatchObject([{ subject: T15, severity: 'warning' }])
  expect([steps(result), ofKind(result, 'provider-replacement').length]).toEqual([[`${T15} info`], 1])
})

test('an environment with no state says so', async () => {
  const result = await toTofu({}, {}, null)
  expect(result.findings).toMatchObject([
    { kind: 'engine-step', subject: TOFU11, message: expect.stringContaining('no state yet') },
  ])
})

test('a backend that cannot be read is not checked', async () => {
  const server = await stateServer(plainState)
  server.refuse = () => 403
  const [base, head] = [T15, TOFU11].map((tool) =>
    environment(tool, { 'main.tf': item('db'), 'backend.tf': server.block }),
  )
  expect((await check(base, head)).findings).toMatchObject([
    { kind: 'not-checked', message: expect.stringContaining('auth') },
  ])
  expect(leftCopies()).toEqual([])
})

test('a manifest that is missing is not checked', async () => {
  const result = await toTofu({}, { upgrade: { brokerpak: 'manifest.yml' } })
  expect(result.findings).toMatchObject([{ kind: 'not-checked', message: expect.stringContaining('no such file') }])
  expect([result.bumps.length, result.server.requests]).toEqual([1, []])
})
