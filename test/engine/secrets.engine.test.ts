import { rmSync } from 'node:fs'
import { afterEach, expect, test, vi } from 'vitest'
import { readConfiguration } from '../../src/source/configuration.ts'
import { learnSecrets, learnUnmarkedSecrets } from '../../src/engine/secrets/learn.ts'
import { sourceSecrets } from '../../src/engine/secrets/trace.ts'
import { folder, write } from '../support/files.mjs'
import { sessionIn } from './sessions.ts'

const S = 'CANARY-secret'
const declare = (rest = '') => `variable "pw" {\n  sensitive = true\n  ${rest}\n}\n`
const call = (value) => `module "m" {\n  source = "./m"\n  pw = ${value}\n}\n`
const child = { 'm/main.tf': declare() }

afterEach(() => vi.unstubAllEnvs())

test.for([
  ['a default', { 'main.tf': declare(`default = ["${S}"]`) }],
  ['an argument of a child', { 'main.tf': call(`"${S}"`), ...child }],
  ['sensitive()', { 'main.tf': `resource "a" "b" {\n  c {\n    d = ["open", sensitive("${S}")]\n  }\n}\n` }],
  ['a constant sensitive output', { 'main.tf': `output "o" {\n  sensitive = true\n  value = "${S}"\n}\n` }],
  [
    'one key of a local',
    { 'main.tf': `locals {\n  a = { pw = "${S}", zone = "open" }\n  b = local.a\n}\n${call('local.b.pw')}`, ...child },
  ],
  ['a plain variable', { 'main.tf': `variable "v" {\n  default = "${S}"\n}\n${call('var.v')}`, ...child }],
  ['a branch, and not its condition', { 'main.tf': call(`var.env == "open" ? "${S}" : file("open")`), ...child }],
  ['a looked-up key', { 'main.tf': call(`lookup(merge({ zone = "open" }, { pw = "${S}" }), "pw")`), ...child }],
  ['for_each', { 'main.tf': call(`each.value.pw\n  for_each = { a = { pw = "${S}", zone = "open" } }`), ...child }],
  ['a whole file', { 'main.tf': call('file("${path.module}/pw")'), pw: S, ...child }],
  [
    'no file of which only a part is secret',
    { 'main.tf': call(`[yamldecode(file("all")).pw, "${S}"]`), all: 'zone: open', ...child },
  ],
  ['locals in a cycle', { 'main.tf': `locals {\n  a = local.a.x\n}\n${call(`[local.a, "${S}"]`)}`, ...child }],
])('source holds a secret in %s', async ([, files]) => {
  const root = folder(files)
  expect([...new Set(sourceSecrets(await readConfiguration(root, root, 'tofu')))]).toEqual([S])
})

const values = `zone = "open-value"\npw = "${S}"\n`

test.for([
  ['terraform.tfvars', { 'terraform.tfvars': values }, {}],
  ['an auto file', { 'a.auto.tfvars.json': JSON.stringify({ zone: 'open-value', pw: { a: [S] } }) }, {}],
  ['a var file', { 'my.tfvars': values }, { varFiles: ['my.tfvars'] }],
  ['a var file among the arguments', { 'my.tfvars': values }, { planArgs: ['-var-file', 'my.tfvars'] }],
  ['a var file that does not parse', { 'terraform.tfvars': `pw = <<A\n${S}\nzone = "open-value"` }, {}],
  ['a value without quotes', { 'terraform.tfvars': `pw = ${S}\n` }, {}],
  ['the variables input', {}, { variables: [{ text: values }] }],
  ['the variables of the config', {}, { variables: [{ values: { pw: S, zone: 'open-value' } }] }],
  ['a -var argument', {}, { planArgs: [`-var=pw=${S}`, '-var=zone=open-value'] }],
  ['a -var argument with a structure', {}, { planArgs: ['-var', `pw={ a = "${S}" }`] }],
  ['TF_CLI_ARGS_plan', {}, { env: { TF_CLI_ARGS_plan: `-var 'pw=${S}'` } }],
  ["the environment's TF_VAR_", {}, { env: { TF_VAR_pw: S, TF_VAR_zone: 'open-value' } }],
])('a sensitive variable is learned from %s', async ([, files, settings]) => {
  const session = sessionIn({ 'main.tf': declare(), ...files }, settings)
  await learnSecrets(session)
  expect(session.redactor.text(`${S} open-value`)).toBe('(sensitive) open-value')
})

test("the process's TF_VAR_ is learned where it reaches a child's sensitive variable", async () => {
  vi.stubEnv('TF_VAR_v', S)
  const session = sessionIn({ 'main.tf': `variable "v" {}\n${call('var.v')}`, ...child })
  await learnSecrets(session)
  expect(session.redactor.text(S)).toBe('(sensitive)')
})

/** What the engine prints as it fails, raw and redacted. */
async function failure(files) {
  const session = sessionIn(files)
  const { output } = await session
    .init()
    .then(() => session.plan())
    .catch((error) => error)
  await learnSecrets(session)
  return [output, session.redactor.text(output)]
}

test.for([
  ['a default of the wrong type', { 'main.tf': declare(`type = number\n  default = "${S}\\u00e9"`) }],
  ['an unclosed default', { 'main.tf': declare(`default = "${S}`) }],
  ['a broken module call', { 'main.tf': call(`"${S}" x`), ...child }],
  ['a broken var file', { 'main.tf': declare(), 'terraform.tfvars': `pw = "${S}"CANARY"\n` }],
  ['a broken JSON var file', { 'main.tf': declare(), 'terraform.tfvars.json': `{"zone": "a", "pw": "${S}",}` }],
  ['a broken sensitive()', { 'main.tf': `locals {\n  a = sensitive("${S}" "x")\n}\n` }],
])('the line that the engine quotes for %s is hidden', async ([, files]) => {
  const [raw, redacted] = await failure(files)
  expect(raw).toContain('CANARY')
  expect(redacted).not.toContain('CANARY')
  expect(redacted).toMatch(/Error: .*\n+ +on \S+ line \d/)
})

test('a secret that a failed plan read from a provider is hidden', async () => {
  const main = `resource "random_password" "it" {\n  length = 20\n}
import {\n  to = random_password.it\n  id = "${S}"\n}
output "fails" {\n  value = [][random_password.it.length]\n}\n`
  const [raw, redacted] = await failure({ 'main.tf': main })
  expect([raw.includes(S), redacted.includes(S)]).toEqual([true, false])
})

test('the line that a warning quotes is hidden', async () => {
  const check = `check "it" {\n  assert {\n    condition = path.root == sensitive("${S}")\n    error_message = "No."\n  }\n}\n`
  const session = sessionIn({ 'main.tf': check })
  const planned = await session.plan()
  const [warning] = planned.warnings
  await learnUnmarkedSecrets(session, planned)
  expect(session.redactor.finding(warning).internal.detail).toContain('sensitive("(sensitive)")')
})

test('a broken line stays readable where nothing is sensitive', async () => {
  const [raw, redacted] = await failure({ 'main.tf': 'locals {\n  zone = "north-zone\n}\n' })
  expect(redacted).toBe(raw)
})

test.for(['tofu@1.11.5', 'terraform@1.5.7'])("%s: the state's secrets are learned", async (engine) => {
  const main = `resource "random_password" "it" {\n  length = 20\n}
resource "terraform_data" "it" {\n  input = { open = "open-value", deep = [sensitive("${S}")] }\n}\n`
  const session = sessionIn({ 'main.tf': main }, {}, engine)
  await session.init()
  await session.must(['apply', '-auto-approve'])
  const { resources } = JSON.parse((await session.must(['state', 'pull'])).stdout)
  write(session.folder, { 'main.tf': 'locals {\n  a = var.missing\n}\n' })
  await learnSecrets(session)
  const password = resources[0].instances[0].attributes.result
  expect(session.redactor.text(`${password} ${S} open-value`)).toBe('(sensitive) (sensitive) open-value')
})

test('it never throws, even without a folder or an engine', async () => {
  const session = sessionIn({})
  rmSync(session.folder, { recursive: true })
  await expect(learnSecrets(session)).resolves.toBeUndefined()
})
