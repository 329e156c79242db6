import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { folder } from '../support/files.mjs'
import { TOFU } from '../support/programs.mjs'
import { library } from '../upgrade/dependencies/world.ts'
import { emptyRepository, ends, named, statuses } from './kit.ts'

const MODULE = `
terraform {
  backend "http" {}
}
variable "the-name" {}
variable "size" {}
variable "token" {}
resource "terraform_data" "it" {
  triggers_replace = [var.the-name, var.size, var.token]
}
output "id" { value = terraform_data.it.id }
`

/** The token's file exists only between two hooks. */
const root = (backend, hooks) => `
remote_state {
  backend = "http"
  config  = { address = "${backend}/\${basename(get_terragrunt_dir())}" }
}
terraform {
  extra_arguments "size" {
    commands  = get_terraform_commands_that_need_vars()
    arguments = ["-var=size=3"]
  }
  before_hook "unseal" {
    commands = ["plan"]
    execute  = ["sh", "-c", "echo 'token = 7' > token.auto.tfvars"]
  }
  after_hook "seal" {
    commands = ["plan"]
    execute  = ["rm", "token.auto.tfvars"]
  }
  before_hook "announce" {
    commands = ["apply", "refresh"]
    execute  = ["sh", "-c", "echo 'token = 7' > token.auto.tfvars; echo ran >> ${hooks}"]
  }
}
`

const unit = (source, rest) =>
  `include "root" { path = find_in_parent_folders("root.hcl") }\nterraform { source = "${source}" }\n${rest}\n`

test("a stack's unit and its dependency move to OpenTofu with their inputs, and no hook of an apply runs", async () => {
  const repository = await emptyRepository({ programs: ['terraform@1.5.7', TOFU, 'terragrunt@1.0.6'] })
  const { backend } = repository
  const hooks = join(folder(), 'hooks')
  const fetched = library({ v1: MODULE })
  const reader = 'dependency "net" { config_path = "../../../net" }\ninputs = { the-name = dependency.net.outputs.id }'
  const push = repository.push({
    'root.hcl': root(backend.url, hooks),
    'module/main.tf': MODULE,
    'net/terragrunt.hcl': unit('../module', 'inputs = { the-name = "net" }'),
    'units/app/terragrunt.hcl': unit(fetched('v1'), reader),
    'live/terragrunt.stack.hcl': 'unit "app" {\n  source = "../units/app"\n  path = "app"\n}\n',
    'plangate.yml': 'terraform-version: 1.5.7\nterragrunt-version: 1.0.6\n',
  })
  await ends(repository.run(push, { command: 'apply', 'auto-approve': true }))
  const [deployedHooks, before] = [readFileSync(hooks, 'utf8'), backend.state('app').resources[0].instances]
  backend.writes.length = 0

  const pull = repository.open({
    'plangate.yml': 'tofu-version: 1.11.5\nterragrunt-version: 1.0.6\nupgrade: { path: [tofu@1.11.5] }\n',
  })
  const review = await ends(repository.run(pull.event))
  for (const name of ['net', 'live/app']) {
    expect(named(review, name).findings).toMatchObject([{ subject: TOFU, message: 'Plans clean.' }])
  }
  expect(backend.writes).toEqual([])

  pull.merge()
  const upgraded = await ends(repository.run(repository.trigger('workflow_dispatch'), { command: 'upgrade' }))
  expect(Object.values(statuses(upgraded))).toEqual(['applied', 'applied'])
  expect(backend.state('app').resources[0].instances[0].attributes).toEqual(before[0].attributes)
  expect(readFileSync(hooks, 'utf8')).toBe(deployedHooks)
})
