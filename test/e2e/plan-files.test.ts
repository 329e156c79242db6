import { spawnSync } from 'node:child_process'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { entry, planJson } from '../plan/plans.ts'
import { folder, write } from '../support/files.mjs'
import { program } from '../support/programs.mjs'
import { cli } from './kit.ts'

test('a plan of terraform 1.5 that failed passes in no form, and one with a target passes as a binary', () => {
  const main = (trigger, more = '') => ({
    'main.tf': `resource "terraform_data" "db" {\n  triggers_replace = ${trigger}\n  lifecycle { prevent_destroy = true }\n}
resource "terraform_data" "web" {}\n${more}`,
  })
  const cwd = folder(main(1))
  const terraform = (...args) => spawnSync(program('terraform@1.5.7'), args, { cwd }).stdout
  terraform('apply', '-auto-approve')
  terraform('plan', '-target=terraform_data.web', '-out=target')
  write(cwd, main(2))
  write(cwd, { text: terraform('plan', '-out=binary'), json: terraform('show', '-json', 'binary') })
  write(cwd, main(2, 'output "new" { value = 1 }'))
  terraform('plan', '-out=outputs')
  const files = ['target', 'text', 'json', 'binary', 'outputs'].flatMap((name) => ['--plan-file', name])
  const PATH = dirname(program('terraform@1.5.7')) + ':/usr/bin:/bin'
  const { stdout } = cli(['report', '--terraform-version', '1.5.7', '--format', 'json', ...files], cwd, { PATH })
  expect(
    Object.fromEntries(JSON.parse(stdout).environments.map(({ name, findings }) => [name, findings[0]?.message])),
  ).toEqual({
    target: undefined,
    text: expect.stringContaining('failed plan'),
    binary: expect.stringContaining('failed plan'),
    json: expect.stringContaining('leaves out `terraform_data.db`'),
    outputs: expect.stringContaining('leaves out `terraform_data.db`'),
  })
})

test("a unit's plan file hides the inputs that come from a dependency, and what its code calls sensitive", () => {
  const [word, size, seed] = ['swordfish', 'enormous', 'open-sesame']
  const variables = { word: { value: word }, size: { value: size } }
  const cwd = folder({
    'db/terragrunt.hcl': '',
    'db/main.tf': `variable "seed" {\n  sensitive = true\n  default = "${seed}"\n}\n`,
    'app/main.tf': '',
    'app/terragrunt.hcl': `dependency "db" {\n  config_path = "../db"\n}
inputs = {\n  word = dependency.db.outputs.word\n  size = "${size}"\n}\n`,
    plan: planJson([entry(['create'], { after: { a: word, b: size, c: seed } })], { variables }),
  })
  const [{ changes }] = JSON.parse(
    cli(['report', '--plan-file', 'app=plan', '--format', 'json'], cwd).stdout,
  ).environments
  expect(changes[0].internal.values.map(({ after }) => after)).toEqual(['(sensitive)', `"${size}"`, '(sensitive)'])
})

test('a plan in a pipe is read', () => {
  const cwd = folder({ plan: planJson([entry(['delete'])]) })
  const command = [process.execPath, join(import.meta.dirname, '../../dist/cli.js'), 'report', '--max-destroy', '0']
  const { status, stdout } = spawnSync('sh', ['-c', 'cat plan | "$@" --plan-file /dev/stdin', '-', ...command], { cwd })
  expect([status, String(stdout)]).toEqual([2, expect.stringContaining('demo_thing.it')])
})
