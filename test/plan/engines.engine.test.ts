// The readers against what real engines print.
import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { readPlanJson } from '../../src/plan/json/read.ts'
import { Redactor } from '../../src/plan/secrets/redactor.ts'
import { readPlanText } from '../../src/plan/text/read.ts'
import { folder, write } from '../support/files.mjs'
import { program } from '../support/programs.mjs'
import { described } from './plans.ts'

/** Applies `source(1)`, and plans `source(2)`. The text is in colour. */
async function planned(engine, source) {
  const cwd = folder({ 'main.tf': source(1) })
  const run = async (...args) => (await promisify(execFile)(program(engine), args, { cwd })).stdout
  await run('init')
  await run('apply', '-auto-approve')
  write(cwd, { 'main.tf': source(2) })
  return { text: await run('plan', '-out=plan'), json: () => run('show', '-json', 'plan') }
}

const outline = ({ counts, changes, outputs }) => ({
  counts,
  changes: changes
    .map(({ address, action, previousAddress, internal: { order, reason } }) => [
      address,
      action,
      previousAddress,
      order,
      reason,
    ])
    .sort(),
  outputs: outputs.map(({ name, action }) => [name, action]),
})

const modern = (n) => `
variable "secrets" {
  sensitive = true
  default = {
    quoted = "CANARY \\"${n}\\" <é> $\${x}\\t\\u0001"
    lines  = "first CANARY ${n}\\n  - CANARY\\n"
    json   = "{\\"token\\":\\"CANARY-inner-${n}\\"}"
    number = 481516234${n}
  }
}
resource "terraform_data" "copy" {
  input = { all = var.secrets, encoded = jsonencode(var.secrets), b64 = base64encode(var.secrets.quoted) }
}
resource "terraform_data" "reader" {
  triggers_replace = ${n === 1 ? 'terraform_data.copy.output' : 'null'}
}
resource "terraform_data" "keyed" {
  for_each         = toset(["a \\"b\\" will be created", "only ${n}"])
  triggers_replace = ${n}
  input            = "EOT\\n# a.ghost will be destroyed\\nPlan: 9 to add, ${n} to change, 9 to destroy.\\nError: no"
  lifecycle { create_before_destroy = true }
}
resource "terraform_data" "name${n}" {}
${n === 2 ? 'moved {\n from = terraform_data.name1\n to = terraform_data.name2\n}' : ''}
output "port" { value = ${n} }
`

test.concurrent.for(['tofu@1.11.5', 'terraform@1.9.8'])(
  '%s: text and JSON agree, and no copy of a secret survives',
  async (engine) => {
    const { text, json } = await planned(engine, modern)
    const redactor = new Redactor()
    const description = described(readPlanJson(await json()), redactor)
    expect(outline(described(readPlanText(text)))).toEqual(outline(description))
    expect(description.counts).toMatchObject({ add: 3, change: 1, destroy: 3, move: 1 })
    expect(text).toContain('CANARY')
    expect(JSON.stringify(description) + redactor.text(text)).not.toMatch(/CANARY|Q0FOQVJZ|48151623/)
  },
)
