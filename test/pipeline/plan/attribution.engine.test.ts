import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { attribute } from '../../../src/pipeline/plan/attribution.ts'
import { changesOnlyVersions } from '../../../src/upgrade/versions-only.ts'
import { folder, write } from '../../support/files.mjs'
import { MODULE, registry } from '../../upgrade/dependencies/registry.ts'
import { countedEngine, library, propose, requiring, specIn } from '../../upgrade/dependencies/world.ts'

const item = (name, input) => `resource "terraform_data" "${name}" {\n  input = ${input}\n}\n`
const random = (version) => requiring({ 'hashicorp/random': version })

async function attributed(world, more = {}) {
  const { plan, bumps } = await world.check()
  const before = world.ran('plan')
  const { origins, findings } = await attribute(world.comparison, { plan, bumps, ...more }, world.services)
  return { origins: Object.fromEntries(origins), findings, plans: world.ran('plan') - before }
}

test('three plans tell pending changes, the bump and the edit apart, and leave the checkout alone', async () => {
  const fixed = `resource "random_pet" "name" {\n  keepers = { zone = null }\n}\nmodule "m" {\n  source = "../m"\n}\n`
  const app = (size) => fixed + item('place', `[abspath(path.module), ${size}]`) + item('sized', size)
  const versions = (version) => ({ 'app/versions.tf': random(version), 'm/zzzzz_override.tf': random(`~> ${version}`) })
  const unapplied = { 'app/later.tf': item('later', 1) }
  const edits = { ...versions('3.9.0'), ...unapplied, 'app/main.tf': app(2) }
  const world = await propose({ ...versions('3.1.0'), 'app/main.tf': app(1) }, edits, { deploy: true })
  const { root, path } = world.comparison.head
  write(world.comparison.base.root, unapplied)
  const state = readFileSync(join(path, 'terraform.tfstate'), 'utf8')
  expect(await attributed(world)).toEqual({
    origins: {
      'terraform_data.later': 'pending',
      'random_pet.name': 'upgrade',
      'terraform_data.sized': 'edit',
      'terraform_data.place': 'edit',
    },
    findings: [],
    plans: 2,
  })
  expect(readFileSync(join(path, 'terraform.tfstate'), 'utf8')).toBe(state)
  expect(execFileSync('git', ['status', '--short'], { cwd: root, encoding: 'utf8' })).not.toContain('plangate')
  expect(world.commands().filter((line) => line.startsWith('plan') && !line.includes('-lock=false'))).toEqual([])
})

const calling = (source, rest = '') => `module "m" {\n  source = "${source}"\n${rest}}\n`
const release = (name, size) =>
  `variable "${name}" { default = 0 }\n${item('own', size)}${item('given', `var.${name}`)}`

test.for([
  ['a bump alone needs only the plan of the base', '  a = 1\n', { 'module.m.terraform_data.own': 'upgrade' }, 1],
  [
    "with an edit, the base's call takes the head's source",
    '  a = 2\n',
    { 'module.m.terraform_data.own': 'upgrade', 'module.m.terraform_data.given': 'edit' },
    2,
  ],
])('%s', async ([, given, origins, plans]) => {
  const at = library({ v1: release('a', 1), v2: release('a', 2) })
  const [base, head] = [calling(at('v1'), '  a = 1\n'), calling(at('v2'), given)]
  const world = await propose({ 'app/main.tf': base }, { 'app/main.tf': head }, { deploy: true })
  expect(await attributed(world)).toEqual({ origins, findings: [], plans })
})

test("the base's call of a registry module takes the head's version", async () => {
  const env = await registry({ '1.0.0': release('a', 1), '2.0.0': release('a', 2) })
  const app = (n) => ({ 'app/main.tf': calling(MODULE, `  a = ${n}\n  version = "${n}.0.0"\n`) })
  const { origins } = await attributed(await propose(app(1), app(2), { env }))
  expect(origins).toEqual({ 'module.m.terraform_data.own': 'upgrade', 'module.m.terraform_data.given': 'edit' })
})

test('a bump that breaks the base is not separated, and says what it requires', async () => {
  const at = library({ v1: release('a', 1), v2: release('b', 2) })
  const [base, head] = [calling(at('v1'), '  a = 1\n'), calling(at('v2'), '  b = 1\n')]
  const world = await propose({ 'app/main.tf': base }, { 'app/main.tf': head }, { deploy: true })
  const { origins, findings } = await attributed(world)
  expect(origins).toEqual({ 'module.m.terraform_data.own': 'upgrade-and-edit' })
  expect(findings).toMatchObject([
    { kind: 'not-checked', message: expect.stringMatching(/requires: .*Unsupported argument/) },
  ])
})

test('a base that cannot be planned gives no label', async () => {
  const world = await propose({ 'app/main.tf': item('a', 'var.missing') }, { 'app/main.tf': item('a', 1) })
  const bumps = [{ kind: 'engine', subject: 'engine', from: 'tofu@1.9.1', to: 'tofu@1.11.5' }]
  expect(await attributed(world, { bumps })).toMatchObject({
    origins: {},
    findings: [{ kind: 'not-checked' }],
    plans: 1,
  })
})

test("the base is planned by the engine that is given, and its required_version does not stop the head's", async () => {
  const app = (version, size) => ({
    'app/main.tf': `terraform {\n  required_version = "${version}"\n}\n${item('a', size)}`,
  })
  const world = await propose(app('1.9.1', 1), app('1.11.5', 2))
  const old = countedEngine('tofu@1.9.1')
  world.services.toolbox.install = async () => old.engine
  const bumps = [{ kind: 'engine', subject: 'engine', from: 'tofu@1.9.1', to: 'tofu@1.11.5' }]
  expect(await attributed(world, { bumps, from: old.engine })).toEqual({
    origins: { 'terraform_data.a': 'edit' },
    findings: [],
    plans: 1,
  })
  expect(old.ran('plan')).toBe(1)
})

test("with tfengine, the base's config as the new version generates it is the plan between", async () => {
  const world = await propose({ 'app/main.tf': item('a', 1) }, { 'app/main.tf': item('b', 1) + item('c', 1) })
  const generated = folder({ 'app/main.tf': item('b', 1) })
  const bumped = {
    ...world.comparison.base,
    name: 'study/app',
    generatedBy: { name: 'study', generator: 'tfengine' },
    path: join(generated, 'app'),
  }
  const bumps = [{ kind: 'tfengine', subject: 'tfengine', from: '0.4.0', to: '0.7.0' }]
  const { origins } = await attributed(world, { bumps, bumped })
  expect(origins).toEqual({ 'terraform_data.b': 'upgrade', 'terraform_data.c': 'edit' })
})

test("a Terragrunt unit takes the head's source", async () => {
  const at = library({ v1: release('a', 1), v2: release('a', 2) })
  const unit = (tag, a) => ({
    'app/terragrunt.hcl': `terraform {\n  source = "${at(tag).replace('?', '//?')}"\n}\ninputs = { a = ${a} }\n`,
  })
  const { origins } = await attributed(await propose(unit('v1', 1), unit('v2', 2), { runner: 'terragrunt' }))
  expect(origins).toEqual({ 'terraform_data.own': 'upgrade', 'terraform_data.given': 'edit' })
})

const chart = (version) => `resource "chart" "a" {\n  version = "${version}"\n}\n`

test.for([
  ['a provider constraint', 'a.tf', random('3.1.0'), random('3.9.0'), true],
  ['a ref', 'a.tf', calling('git::https://h.test/m?ref=1'), calling('git::https://h.test/m?ref=2'), true],
  ['a version file', '.opentofu-version', '1.9.1', '1.11.5', true],
  ['a lock file', 'app/.terraform.lock.hcl', 'a = 1', 'a = 2', true],
  ['the version argument of a resource', 'a.tf', chart('1.0'), chart('2.0'), false],
  ['another local module', 'a.tf', calling('./one'), calling('./two'), false],
  ["a provider's source", 'a.tf', random('3.1.0'), random('3.1.0').replace('hashicorp', 'fork'), false],
  ['a var file', 'a.tfvars', 'a = 1', 'a = 2', false],
])('%s: only versions change, or not', async ([, path, before, after, expected]) => {
  const [base, head] = [before, after].map((text) => specIn(folder({ [path]: text })))
  expect(await changesOnlyVersions({ base, head, changed: [path] })).toBe(expected)
})
