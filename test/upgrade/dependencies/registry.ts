// A module registry on loopback, which an engine finds through its CLI configuration.
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { folder } from '../../support/files.mjs'
import { library } from './world.ts'

export const MODULE = 'registry.example.test/team/thing/any'

/** Serves each version's main.tf as MODULE. Gives the environment variables that point an engine there. */
export async function registry(releases) {
  const sourceOf = library(releases)
  const server = createServer(({ url }, response) => {
    const version = /([^/]+)\/download$/.exec(url)?.[1]
    if (version) return response.writeHead(204, { 'X-Terraform-Get': sourceOf(version) }).end()
    const versions = Object.keys(releases).map((version) => ({ version }))
    response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify({ modules: [{ versions }] }))
  })
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening))
  onTestFinished(() => void server.close())
  const services = `services = { "modules.v1" = "http://127.0.0.1:${server.address().port}/" }`
  const config = `${readFileSync(process.env.TF_CLI_CONFIG_FILE)}\nhost "registry.example.test" {\n  ${services}\n}\n`
  return { TF_CLI_CONFIG_FILE: join(folder({ 'cli.tfrc': config }), 'cli.tfrc') }
}
