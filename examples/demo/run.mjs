// Deploys before/, opens a pull request with after/, runs the built action on it, and prints the comment.
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { privateTmp } from '../../test/support/files.mjs'
import { anyEngine, CLI_CONFIG, provider, writeCliConfig } from '../../test/support/programs.mjs'
import { Repository } from '../../test/support/repository.mjs'

const ENVIRONMENTS = ['envs/network', 'envs/app']

function filesIn(name) {
  const root = fileURLToPath(new URL(name, import.meta.url))
  const paths = readdirSync(root, { recursive: true }).filter((path) => statSync(join(root, path)).isFile())
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(root, path))]))
}

process.once('exit', privateTmp())
// The engine takes the provider from a local mirror, and reads none of a developer's own settings.
provider('hashicorp/kubernetes@3.1.0')
writeCliConfig()
process.env.TF_CLI_CONFIG_FILE = CLI_CONFIG
const engine = anyEngine()
const [name, version] = engine.split('@')
const repository = await Repository.create({ programs: [engine] })

console.error(`Deploying examples/demo/before with ${engine}`)
const backends = ENVIRONMENTS.map((dir) => [`${dir}/backend.tf`, repository.backend.block(dir)])
const remoteState = `data "terraform_remote_state" "network" {
  backend = "http"
  config  = { address = "${repository.backend.url}/envs/network" }
}
`
repository.push({ ...filesIn('before'), ...Object.fromEntries(backends), 'envs/app/network.tf': remoteState })
await repository.deploy(ENVIRONMENTS)

console.error('Running plangate on a pull request with examples/demo/after\n')
const pull = repository.open(filesIn('after'))
const run = await repository.run(pull.event, { [`${name}-version`]: version })
repository.close()

if (pull.text) {
  console.log(pull.text)
  console.error(`\nVerdict: ${run.outputs.verdict}. Commit status: ${pull.status()?.state}.`)
}
if (!pull.text || run.outputs.verdict === 'error') {
  console.error(run.log)
  process.exitCode = 1
}
