import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { sessionIn } from './sessions.ts'

const early = `
variable "stage" { default = "dev" }
variable "flavour" {}
variable "passphrase" { sensitive = true }
terraform {
  backend "local" { path = "\${var.stage}.tfstate" }
  encryption {
    key_provider "pbkdf2" "it" {
      passphrase = var.passphrase
      iterations = 200000
    }
    method "aes_gcm" "it" { keys = key_provider.pbkdf2.it }
    state { method = method.aes_gcm.it }
    plan { method = method.aes_gcm.it }
  }
}
module "m" { source = "./\${var.flavour}" }
`

test.concurrent.for(['tofu@1.9.1', 'tofu@1.11.5'])(
  '%s: variables choose the backend, the module and the passphrase, from init to state pull',
  async (engine) => {
    const files = {
      'main.tf': early,
      'small/main.tf': 'resource "terraform_data" "it" {}\n',
      'terraform.tfvars': 'stage = "test"\n',
      'prod.tfvars': 'stage = "prod"\n',
    }
    const settings = {
      varFiles: ['prod.tfvars'],
      variables: [{ values: { passphrase: 'a long enough passphrase' } }],
      env: { TF_CLI_ARGS_plan: '-var flavour=small' },
    }
    const session = sessionIn(files, settings, engine)
    await session.init()
    await session.apply(await session.plan())
    expect(JSON.parse(await session.pullState()).resources).toMatchObject([{ module: 'module.m' }])
    expect(readFileSync(join(session.folder, 'prod.tfstate'), 'utf8')).toContain('encrypted_data')
  },
)

test.concurrent('an ephemeral variable is applied with the value that it was given', async () => {
  const main = `
variable "login" {
  ephemeral = true
  default   = "default"
}
resource "terraform_data" "it" {
  provisioner "local-exec" { command = "printf %s \${var.login} > seen" }
}`
  const session = sessionIn({ 'main.tf': main }, { planArgs: ['-var', 'login=given'] })
  await session.apply(await session.plan())
  expect(readFileSync(join(session.folder, 'seen'), 'utf8')).toBe('given')
})
