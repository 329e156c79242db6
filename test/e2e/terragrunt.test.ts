import { expect, test } from 'vitest'
import { TERRAFORM, TOFU } from '../support/programs.mjs'
import { rerun } from '../support/repository.mjs'
import { approval, config, emptyRepository, ends, named, statuses, things } from './kit.ts'

test('Terragrunt decides which units are left alone, and which engine runs the others', async () => {
  const repository = await emptyRepository({ programs: [TOFU, TERRAFORM, 'terragrunt@1.0.6'] })
  const unit = (name, hcl) => ({
    [`${name}/terragrunt.hcl`]: hcl,
    [`${name}/main.tf`]: repository.backend.block(name) + things('it'),
  })
  const push = repository.push({
    '.opentofu-version': '1.11.5',
    '.terragrunt-version': '1.0.6',
    'app/.terraform-version': '1.9.8',
    'app/.opentofu-version': '1.11.5',
    ...unit('app', 'terraform_binary = run_cmd("--terragrunt-quiet", "echo", "terraform")\n'),
    ...unit('base', ''),
    ...unit(
      'parked',
      'dependencies { paths = ["../base"] }\nexclude {\n  if = true\n  actions = ["all"]\n  exclude_dependencies = true\n}\n',
    ),
  })
  const run = await ends(repository.run(push, { command: 'apply', 'auto-approve': true }))
  expect(statuses(run)).toEqual({ app: 'applied', base: 'skipped', parked: 'skipped' })
  expect(named(run, 'base').findings[0].message).toContain('`parked` excludes this unit')
  expect([...repository.backend.states.keys()]).toEqual(['app'])
  expect(repository.backend.state('app').terraform_version).toBe('1.9.8')
})

test('a unit that is switched off needs approval for a looser policy, at the review and at the deploy', async () => {
  const repository = await emptyRepository({ programs: [TOFU, 'terragrunt@1.0.6'] })
  const policy = (limit) => config({ 'max-destroy': limit }, ['parked'], { 'terragrunt-version': '1.0.6' })
  repository.push({
    ...policy(0),
    'parked/terragrunt.hcl': 'exclude {\n  if = true\n  actions = ["all"]\n}\n',
    'parked/main.tf': repository.backend.block('parked') + things('it'),
  })
  const pull = repository.open(policy(9))
  const review = await ends(repository.run(pull.event), 'blocked')
  const push = pull.merge('squash')
  await ends(repository.run(push, { command: 'apply' }), 'blocked')
  pull.say('reviewer', approval(review))
  expect(statuses(await ends(repository.run(rerun(push), { command: 'apply' })))).toEqual({ parked: 'skipped' })
})
