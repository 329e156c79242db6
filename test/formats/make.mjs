// Makes the samples with the built action: `node test/formats/make.mjs`. Run it when a format gets a new version.
// It never replaces a sample, since every later release must open the old ones.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { TOFU } from '../support/programs.mjs'
import { Repository, rerun } from '../support/repository.mjs'
import setup from '../support/setup.mjs'

function keep(name, text) {
  const file = join(import.meta.dirname, 'fixtures', name)
  if (!existsSync(file)) writeFileSync(file, text)
}

const thing = (name, input, trigger = 1) =>
  `resource "terraform_data" "${name}" {\n  input = ${input}\n  triggers_replace = ${trigger}\n}\n`
const config = (rest) => ({
  'plangate.yml': `${rest}\npolicy: { max-destroy: 0 }\nenvironments: [{ name: app, working-directory: app }]\n`,
})

const cleanUp = setup()
const repository = await Repository.create({ programs: [TOFU, 'terraform@1.5.7'] })
const apply = (event, inputs) => repository.run(event, { command: 'apply', ...inputs })

// The ledger: a first apply, an apply that waits for an upgrade, and that upgrade.
const first = repository.push({
  'app/backend.tf': repository.backend.block('app'),
  'app/main.tf': thing('db', '{ size = 1 }') + thing('cache', '"a"') + thing('web', '"a"'),
  ...config('terraform-version: 1.5.7'),
})
await apply({ ...first, payload: { ...first.payload, before: '0'.repeat(40) } }, { 'auto-approve': true })
const bump = repository.push(config(`tofu-version: 1.11.5\nupgrade: { path: [${TOFU}] }`))
await apply(bump)
await repository.run(repository.trigger('workflow_dispatch'), { command: 'upgrade' })
await apply(rerun(bump))
const statuses = repository.forge.statuses.map(({ context, state, description }) => ({ context, state, description }))
keep('ledger-1.json', `${JSON.stringify({ start: first.sha, statuses }, null, 2)}\n`)

// The review: one destroy is approved, and then a push adds a replacement.
const pull = repository.open({ 'app/main.tf': thing('db', '{ size = 1 }') + thing('web', '"a"') })
const { report } = await repository.run(pull.event)
pull.say('reviewer', `/plangate approve ${report.environments[0].approval.digest}`)
const db = thing('db', '{ size = 2, zones = ["a", "b"], key = sensitive("sample-key") }', 2)
const output = 'output "web" {\n  value = terraform_data.web.input\n}\n'
const { outputs, workspace } = await repository.run(pull.push({ 'app/main.tf': db + thing('web', '"b"') + output }))
const { body } = pull.comments[0]
const [, version] = /<!-- record (\d+) /.exec(body)
keep(`comment-${version}.md`, body)
await repository.engine('app', ['plan', '-out=plan'], { workspace })
keep(`comment-${version}.plan.json`, await repository.engine('app', ['show', '-json', 'plan'], { workspace }))
keep(`report-${report.schema}.json`, readFileSync(outputs.report, 'utf8'))

repository.close()
cleanUp()
