import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, onTestFinished, test } from 'vitest'
import { learnSecrets, learnUnmarkedSecrets } from '../../src/engine/secrets/learn.ts'
import { Session } from '../../src/engine/session.ts'
import { unlistedSpec } from '../../src/model/spec.ts'
import { Redactor } from '../../src/plan/secrets/redactor.ts'
import { folder } from '../support/files.mjs'
import { Backend } from '../support/forge-backend.mjs'
import { program, TOFU } from '../support/programs.mjs'
import { sessionIn } from './sessions.ts'

// Only the marks can tell these apart: the secret looks like a name, and the open value like a secret.
const [SECRET, OPEN] = ['open-sesame', 'Bx81kQ2zLm']
const output = (value, sensitive) => ({ value, type: 'string', sensitive })
const stateOf = (outputs, resources = []) =>
  JSON.stringify({ version: 4, terraform_version: '1.5.7', serial: 1, lineage: 'a', outputs, resources })
const OWNER = stateOf({ word: output(SECRET, true), build: output(OPEN, false) })

test.for([TOFU, 'terraform@1.5.7'])(
  '%s: a remote state keeps its marks, also through a root between',
  async (engine) => {
    const backend = await Backend.start()
    onTestFinished(backend.close)
    // The state names a provider, which the second read must not install.
    const provider = 'provider["example.test/none/none"]'
    const unused = { mode: 'managed', type: 'none_it', name: 'it', provider, instances: [{ attributes: {} }] }
    backend.states.set('owner', JSON.stringify({ ...JSON.parse(OWNER), resources: [unused] }))
    const read = (name) => `data "terraform_remote_state" "it" {\n  backend = "${name}"\n  config = var.config\n}
variable "config" {}\noutput "all" {\n  value = data.terraform_remote_state.it.outputs\n}\n`
    const given = (config) => ({ 'terraform.tfvars.json': JSON.stringify({ config }) })
    const between = folder({ 'main.tf': read('http'), ...given({ address: `${backend.url}/owner` }) })
    await promisify(execFile)(program(engine), ['apply', '-auto-approve'], { cwd: between })

    const files = { 'main.tf': read('local'), ...given({ path: join(between, 'terraform.tfstate') }) }
    const session = sessionIn(files, {}, engine)
    const planned = await session.plan()
    expect(session.redactor.text(OPEN)).toBe('(sensitive)')
    await learnUnmarkedSecrets(session, planned)
    expect(session.redactor.text(`${SECRET} ${OPEN}`)).toBe(`(sensitive) ${OPEN}`)
    expect([backend.writes, backend.locks.size]).toEqual([[], 0])
  },
)

function unitIn(files) {
  const root = folder(files)
  const tool = (pin) => ({ name: pin.split('@')[0], version: pin.split('@')[1], path: program(pin) })
  const spec = unlistedSpec({ name: 'app', root, dir: 'app', path: join(root, 'app') }, {})
  const tools = { engine: tool(TOFU), terragrunt: tool('terragrunt@1.0.6') }
  return new Session({ ...spec, runner: 'terragrunt' }, tools, new Redactor())
}

test("a Terragrunt dependency's outputs keep their marks, and a computed input of a sensitive variable is known", async () => {
  const session = unitIn({
    'db/terragrunt.hcl': '',
    'db/main.tf': 'terraform {\n  backend "local" {\n    path = "../../../db.tfstate"\n  }\n}\n',
    'db/db.tfstate': OWNER,
    'app/terragrunt.hcl': `dependency "db" {\n  config_path = "../db"\n}
inputs = merge(dependency.db.outputs, { seed = join("-", ["two", "parts"]) })\n`,
    'app/main.tf': 'variable "seed" {\n  sensitive = true\n}\n',
  })
  await session.unit()
  expect(session.redactor.text(`${SECRET} ${OPEN}`)).toBe(`(sensitive) ${OPEN}`)
  await learnSecrets(session)
  expect(session.redactor.text('two-parts')).toBe('(sensitive)')
})

async function failure(session) {
  const { output } = await session
    .init()
    .then(() => session.plan())
    .catch((error) => error)
  await learnSecrets(session)
  expect(output).toContain(SECRET)
  return session.redactor.text(output)
}

test('a unit that fails before its module is fetched does not quote its inputs', async () => {
  const unit = `terraform {\n  source = "git::file:///none"\n}\ninputs = {\n  seed = "${SECRET}\${local.none}"\n}\n`
  expect(await failure(unitIn({ 'app/terragrunt.hcl': unit }))).not.toContain(SECRET)
})

test("an error quotes what the provider's schema marks as hidden, and the other arguments as they are", async () => {
  const main = `resource "local_sensitive_file" "it" {\n  filename = "a"\n  content = "${SECRET}"\n  source = "open-name"\n}\n`
  const shown = await failure(sessionIn({ 'main.tf': main }))
  expect([shown.includes(SECRET), shown.includes('open-name')]).toEqual([false, true])
})

test('a plan that fails on the first read of a sensitive output does not show it', async () => {
  const main = `data "terraform_remote_state" "it" {\n  backend = "local"\n  config = { path = "owner.tfstate" }\n}
output "fails" {\n  value = tonumber(data.terraform_remote_state.it.outputs.word)\n}\n`
  expect(await failure(sessionIn({ 'main.tf': main, 'owner.tfstate': OWNER }))).not.toContain(SECRET)
})
