import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { parse } from 'yaml'
import { folder } from '../support/files.mjs'
import { program, PROJECT } from '../support/programs.mjs'
import { Repository } from '../support/repository.mjs'
import { INPUTS } from './example.mjs'
import { CONFTEST } from './setup.mjs'

const example = join(PROJECT, 'examples/conftest')
const { steps } = parse(readFileSync(join(example, 'workflows/review.yml'), 'utf8')).jobs.plan
const thing = (name, input) => `resource "terraform_data" "${name}" {\n  input = ${input}\n}\n`

test("the example's last step judges the plans in plan-folder", async () => {
  const repository = await Repository.create()
  onTestFinished(() => repository.close())
  repository.runner.putOnPath('conftest', program(CONFTEST))
  repository.push({ 'README.md': '' })
  const { event } = repository.open({
    'envs/dev/main.tf': thing('fine', '{ tags = { owner = "ops" } }'),
    'envs/prod/main.tf': thing('orphan', '{ tags = { tier = "web" } }'),
  })
  const plans = join(folder(), 'plans')
  const { workspace, outputs } = await repository.run(event, { ...INPUTS, 'plan-folder': plans })
  expect(outputs.changes).toBe('true')
  cpSync(join(example, 'policy'), join(workspace, 'policy'), { recursive: true })
  const options = { cwd: workspace, env: { PLANS: plans } }
  const { code, log } = await repository.runner.exec('bash', ['-ec', steps.at(-1).run], options)
  expect([code, log.match(/\S+ needs an owner tag/g)], log).toEqual([
    1,
    [expect.stringContaining('terraform_data.orphan')],
  ])
})
