import { execFile, execFileSync } from 'node:child_process'
import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { parsePin } from '../../../src/model/tools.ts'
import { Redactor } from '../../../src/plan/secrets/redactor.ts'
import { scratchFolder } from '../../../src/system/scratch.ts'
import { Toolbox } from '../../../src/tools/toolbox.ts'
import { folder } from '../../support/files.mjs'
import { listen } from '../../support/forge-http.mjs'
import { PLATFORM, program, provider } from '../../support/programs.mjs'

export const [T12, T13, T15, TOFU9, TOFU11] = [
  'terraform@0.12.31',
  'terraform@0.13.7',
  'terraform@1.5.7',
  'tofu@1.9.1',
  'tofu@1.11.5',
]

process.env.RUNNER_TOOL_CACHE = folder()

export function cacheTool(tool, file = program(tool)) {
  const [name, version] = tool.split('@')
  const dir = join(process.env.RUNNER_TOOL_CACHE, name, version, process.arch)
  mkdirSync(dir, { recursive: true })
  symlinkSync(file, join(dir, name))
  writeFileSync(`${dir}.complete`, '')
}
for (const tool of ['terraform@0.11.14', T12, T13, T15, TOFU9, TOFU11]) cacheTool(tool)

/** Terraform 0.12 reads no mirror, only this folder of its user. */
const HOME = folder()
const plugins = join(HOME, '.terraform.d/plugins', PLATFORM)
mkdirSync(plugins, { recursive: true })
for (const file of ['hashicorp/null@2.1.2', 'hashicorp/random@2.3.0'].map(provider))
  symlinkSync(file, join(plugins, basename(file)))

/** The requests that reached the vendors, who have nothing. */
export const downloads = []
const vendors = await listen((request, _, response) => {
  downloads.push(request.url)
  response.writeHead(404).end()
})

export function services() {
  const origins = [
    'https://releases.hashicorp.com',
    'https://github.com',
    'https://api.github.com',
    'https://get.opentofu.org',
  ]
  const mirrors = Object.fromEntries(origins.map((origin) => [origin, vendors.url]))
  const log = { info() {}, annotate() {}, block() {} }
  return { toolbox: new Toolbox({ mirrors, checksums: {} }, log), redactor: new Redactor(), log }
}

const inApp = (files) => Object.entries(files).map(([name, text]) => [join('app', name), text])

/** The environment app/ in a new repository. `tool` is pinned in its config. */
export function environment(tool, files = {}, { settings = {}, path = [], ...rest } = {}) {
  const root = folder(Object.fromEntries(inApp(files)))
  mkdirSync(join(root, 'app'), { recursive: true })
  execFileSync('git', ['init', '-q'], { cwd: root })
  execFileSync('git', ['add', '.'], { cwd: root })
  const tools = [tool ?? []].flat().map((each) => each.split('@'))
  return {
    ...{
      name: 'app',
      runner: 'engine',
      root,
      dir: 'app',
      path: join(root, 'app'),
      discovered: false,
      sharesFolder: false,
    },
    ...{ policy: {}, dependsOn: [], watch: [], upgrade: { path: path.map(parsePin) } },
    settings: {
      ...{ varFiles: [], variables: [], backendConfig: [], targets: [], replace: [], initArgs: [], planArgs: [] },
      tools: [{ origin: 'plangate.yml', versions: Object.fromEntries(tools) }],
      lockTimeout: '0s',
      ...settings,
      env: { HOME, ...settings.env },
    },
    ...rest,
  }
}

/** Runs an engine by itself, and gives what the last command printed. */
export async function engine(tool, cwd, commands, env = {}) {
  let output
  for (const command of commands) {
    output = await promisify(execFile)(program(tool), command.split(' '), {
      cwd,
      env: { ...process.env, HOME, TF_INPUT: '0', ...env },
    })
  }
  return output.stdout
}

export const deploy = (tool, files, env = {}) => engine(tool, folder(files), ['init', 'apply -auto-approve'], env)

/** A locking `http` backend for one state. `refuse` gets each request's method, and may answer with a status. */
export async function stateServer(state = undefined) {
  const server = { state, requests: [], refuse: () => undefined }
  const { url } = await listen(({ method }, body, response) => {
    server.requests.push(method)
    const status = server.refuse(method)
    if (status) return response.writeHead(status).end(JSON.stringify({ ID: 'another-job' }))
    if (method === 'POST') server.state = body
    if (method !== 'GET') return response.end()
    response.writeHead(server.state ? 200 : 404).end(server.state)
  })
  const settings = ['address', 'lock_address', 'unlock_address'].map((key) => `    ${key} = "${url}/state"\n`)
  return Object.assign(server, { url, block: `terraform {\n  backend "http" {\n${settings.join('')}  }\n}\n` })
}

/** The state that `tool` writes for this code. */
export async function stateFrom(tool, files) {
  const server = await stateServer()
  await deploy(tool, { ...files, 'backend.tf': server.block })
  return server.state
}

export const item = (name, trigger = '"a"') =>
  `resource "terraform_data" "${name}" {\n  triggers_replace = ${trigger}\n}\n`

const PETS = `
resource "random_pet" "server" {}

resource "null_resource" "disk" {
  for_each = toset(["a.b", "c"])
  triggers = { server = random_pet.server.id }
}

output "server" {
  value = random_pet.server.id
}
`
export const LEGACY = `terraform {\n  required_version = "~> 0.12.0"\n  required_providers {\n    null = "2.1.2"\n    random = "2.3.0"\n  }\n}\n${PETS}`
export const MODERN = `terraform {
  required_version = ">= 1.11"
  required_providers {
    null   = { source = "hashicorp/null", version = "2.1.2" }
    random = { source = "hashicorp/random", version = "2.3.0" }
  }
}\n${PETS}`

/** A provider that every 1.x engine runs, and that starts much faster than the old ones. */
export const CURRENT = `terraform {
  required_providers {
    null = { source = "hashicorp/null", version = "3.2.4" }
  }
}
resource "null_resource" "disk" {}
`

export const ofKind = ({ findings }, kind) => findings.filter((finding) => finding.kind === kind)
export const steps = (result) => ofKind(result, 'engine-step').map(({ subject, severity }) => `${subject} ${severity}`)

/** The copies of code and state that are still in this process's scratch folder. */
export const leftCopies = () =>
  readdirSync(dirname(scratchFolder('probe'))).filter((name) => /^(sandbox|state)-/.test(name))
