import { chmodSync, existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Session } from '../../../src/engine/session.ts'
import { unlistedSpec } from '../../../src/model/spec.ts'
import { Redactor } from '../../../src/plan/secrets/redactor.ts'
import { folder } from '../../support/files.mjs'
import { program, TOFU } from '../../support/programs.mjs'

const tool = (pin) => ({ name: pin.split('@')[0], version: pin.split('@')[1], path: program(pin) })
const tools = { engine: tool(TOFU), terragrunt: tool('terragrunt@1.0.6') }

function sessionOf(root, dir, settings = {}, standIn = undefined) {
  const spec = unlistedSpec({ name: dir, root, dir, path: join(root, dir) }, settings)
  return new Session({ ...spec, runner: 'terragrunt' }, tools, new Redactor(), standIn)
}

test('merged mocks are found at a quiet log level, also in a file that the unit only reads', async () => {
  const dependency = (path, output) => `dependency "net" {
  config_path                            = "${path}"
  mock_outputs                           = { vpc = "mock", ${output} = "mock" }
  mock_outputs_merge_strategy_with_state = "shallow"
}
`
  const root = folder({
    'net/terragrunt.hcl': '',
    'net/main.tf': '',
    'common.hcl': dependency('net', 'zone'),
    'app/terragrunt.hcl': `${dependency('../net', 'subnet')}
locals { common = read_terragrunt_config("../common.hcl") }
inputs = { all = [dependency.net.outputs.vpc, dependency.net.outputs.subnet, local.common.dependency.net.outputs.zone] }`,
    'app/main.tf': 'variable "all" { type = list(string) }\noutput "all" { value = var.all }\n',
    engine: `#!/bin/sh
[ "$1" = output ] || exec ${tools.engine.path} "$@"
echo "{\\"vpc\\": {\\"type\\": \\"string\\", \\"value\\": \\"$VPC\\", \\"sensitive\\": false}}"`,
  })
  chmodSync(join(root, 'engine'), 0o755)
  const standIn = { engine: join(root, 'engine'), env: { VPC: 'given' } }
  const session = sessionOf(root, 'app', { env: { TG_LOG_LEVEL: 'error' } }, standIn)
  const planned = await session.plan()
  expect(planned.plan.outputs[0].after).toEqual(['given', 'mock', 'mock'])
  expect(planned.warnings[0].message).toContain('`subnet` of `net` and `zone` of `net`')
  await expect(session.apply(planned)).rejects.toThrow('a mock is never applied')
  await expect(session.apply({ ...planned, mocked: [] })).rejects.toThrow('stand-in')
})

test('in a moved cache, an apply gets the variables and workspace of extra_arguments, and its ignored error still fails it', async () => {
  const root = folder({
    'module/main.tf': `variable "size" {}
resource "terraform_data" "it" {
  provisioner "local-exec" { command = "echo \${var.size} is too much; exit 1" }
}`,
    'app/large.tfvars': 'size = "large"\n',
    'app/terragrunt.hcl': `
download_dir     = "\${get_terragrunt_dir()}/../.build"
terraform_binary = "/opt/bin/terraform"
terraform {
  source = "../module"
  extra_arguments "size" {
    commands           = get_terraform_commands_that_need_vars()
    required_var_files = ["\${get_terragrunt_dir()}/large.tfvars"]
    env_vars           = { TF_WORKSPACE = "blue" }
  }
}
inputs = { size = "small" }
errors {
  ignore "all" { ignorable_errors = [".*"] }
}`,
  })
  const session = sessionOf(root, 'app')
  expect(await session.unit()).toMatchObject({ excluded: false, engine: 'terraform', dependencies: [] })
  await session.init()
  expect([session.folder.startsWith(join(root, '.build')), existsSync(join(session.folder, 'main.tf'))]).toEqual([
    true,
    true,
  ])
  const failure = await session.apply(await session.plan()).catch((error) => error)
  expect(failure).toMatchObject({
    reason: 'apply-failed',
    message: expect.stringContaining('Terragrunt reported success'),
  })
  expect(failure.findings[1].internal.detail).toContain('large is too much')
  expect(await session.pullState()).toContain('tainted')
})
