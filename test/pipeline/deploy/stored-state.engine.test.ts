import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { storedState } from '../../../src/pipeline/deploy/stored-state.ts'
import { sessionIn } from '../../engine/sessions.ts'
import { Backend } from '../../support/forge-backend.mjs'
import { CLI_CONFIG, provider, TERRAFORM, TOFU } from '../../support/programs.mjs'

provider('hashicorp/null@3.2.4')
const server = await Backend.start()
afterAll(() => server.close())

const code = `variable "size" {}
terraform {
  required_providers {
    null = { source = "hashicorp/null", version = "3.2.4" }
  }
}
resource "null_resource" "db" { triggers = { size = var.size } }
`

async function applied(backend, settings = {}, engine = TOFU) {
  const given = { variables: [{ text: 'size = "large"' }], env: { TF_CLI_CONFIG_FILE: CLI_CONFIG }, ...settings }
  const session = sessionIn({ 'main.tf': code + backend }, given, engine)
  await session.init()
  await session.apply(await session.plan())
  return session
}

test.each([TOFU, TERRAFORM])(
  '%s reads a remote state without its providers, at the address of init',
  async (engine) => {
    const settings = { backendConfig: [`address=${server.url}/${engine}`] }
    const session = await applied('terraform {\n  backend "http" {}\n}\n', settings, engine)
    rmSync(join(session.folder, '.terraform/providers'), { recursive: true })
    await expect(session.pullState()).rejects.toThrow()
    const { lineage, serial, resources } = server.state(engine)
    expect(JSON.parse(await storedState(session))).toMatchObject({ lineage, serial, resources })
  },
)

const encryption = `terraform {
  encryption {
    key_provider "pbkdf2" "key" { passphrase = "a passphrase of some length" }
    method "aes_gcm" "it" { keys = key_provider.pbkdf2.key }
    state { method = method.aes_gcm.it }
  }
}
`

test.each([
  ['local', 'terraform {\n  backend "local" { path = "states/app.tfstate" }\n}\n'],
  ['encrypted', server.block('encrypted') + encryption],
])('a state that is %s is read in its root', async (_, backend) => {
  const { resources } = JSON.parse(await storedState(await applied(backend)))
  expect(resources[0].instances[0].attributes.triggers).toEqual({ size: 'large' })
})
