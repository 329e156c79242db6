// Runs the built action as GitHub's runner does.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { folder, write } from './files.mjs'
import { program, PROJECT } from './programs.mjs'
import { readCommands, readManifest, readOutputs } from './runner-files.mjs'

const COMMAND_FILES = ['GITHUB_OUTPUT', 'GITHUB_STEP_SUMMARY', 'GITHUB_PATH', 'GITHUB_ENV', 'GITHUB_STATE']

/** The variables that tell a step of its event. `host` has `repository`, `serverUrl` and `apiUrl`. */
export function eventVariables(host, { name, sha, ref, payload, id, attempt }) {
  const temp = folder({ 'event.json': JSON.stringify({ repository: { full_name: host.repository }, ...payload }) })
  return {
    GITHUB_ACTIONS: 'true',
    GITHUB_REPOSITORY: host.repository,
    GITHUB_SERVER_URL: host.serverUrl,
    GITHUB_API_URL: host.apiUrl,
    GITHUB_EVENT_NAME: name,
    GITHUB_EVENT_PATH: join(temp, 'event.json'),
    GITHUB_SHA: sha,
    GITHUB_REF: ref,
    GITHUB_RUN_ID: String(id),
    GITHUB_RUN_NUMBER: String(id),
    GITHUB_RUN_ATTEMPT: String(attempt),
  }
}

function inputVariables(defaults, inputs, token) {
  const unknown = Object.keys(inputs).filter((name) => !defaults.has(name))
  if (unknown.length > 0) throw new Error(`action.yml has no input ${unknown.join(', ')}`)
  const variables = [...defaults].map(([name, fallback]) => {
    const value =
      inputs[name] ?? fallback.replace(/\$\{\{\s*github\.token\s*\}\}/, token).replace('${{ toJSON(matrix) }}', 'null')
    return [`INPUT_${name.toUpperCase()}`, [value].flat().join('\n')]
  })
  return Object.fromEntries(variables)
}

export class Runner {
  toolCache = folder()
  home = folder()
  /** The start of PATH. It holds git alone until `putOnPath` adds to it. */
  bin = folder()
  /** The job's own variables, which every program gets. */
  env = {}

  constructor(host, programs) {
    this.host = host
    this.putOnPath('git', execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim())
    for (const spec of programs) this.cache(spec)
  }

  /** Puts a program such as 'tofu@1.9.1' in the tool cache, or another file in its place. */
  cache(spec, file = program(spec)) {
    const [name, version] = spec.split('@')
    const dir = join(this.toolCache, name, version, process.arch)
    rmSync(dir, { recursive: true, force: true })
    mkdirSync(dir, { recursive: true })
    symlinkSync(file, join(dir, name))
    writeFileSync(`${dir}.complete`, '')
  }

  putOnPath(name, file) {
    symlinkSync(file, join(this.bin, name))
  }

  /** Runs any program in the runner's environment. `log` has both streams. `started` gets the child process. */
  async exec(command, args, { cwd, env, started } = {}) {
    const base = {
      PATH: [this.bin, '/usr/bin', '/bin'].join(delimiter),
      HOME: this.home,
      TMPDIR: process.env.TMPDIR,
      CI: 'true',
      CHECKPOINT_DISABLE: '1',
      TF_CLI_CONFIG_FILE: process.env.TF_CLI_CONFIG_FILE,
      TF_DISABLE_PLUGIN_TLS: process.env.TF_DISABLE_PLUGIN_TLS,
      GOGC: process.env.GOGC,
      // The host is no proxy, so a download that a test did not mean fails here and never leaves the machine.
      https_proxy: new URL(this.host.apiUrl).origin,
      no_proxy: '127.0.0.1',
    }
    const child = spawn(command, args, {
      cwd,
      env: { ...base, ...this.env, ...env },
      stdio: ['ignore', 'pipe', 'pipe'],
    })
    let [stdout, log] = ['', '']
    child.stdout.setEncoding('utf8').on('data', (text) => (stdout += text))
    for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', (text) => (log += text))
    started?.(child)
    const [code] = await once(child, 'close')
    return { code, stdout, log }
  }

  /** The same for a program that has to succeed. Gives its stdout. */
  async must(command, args, options) {
    const { code, stdout, log } = await this.exec(command, args, options)
    if (code !== 0) throw new Error(`${command} ${args.join(' ')} ended with ${code}:\n${log}`)
    return stdout
  }

  /**
   * One step that uses the action. An input may be a list. `files` are written into the workspace first, `action` is
   * the folder with action.yml, and `wrapper` is a command to run Node under.
   */
  async step(event, inputs, options) {
    const { token, workspace, files = {}, env, started, action = PROJECT, node = process.execPath, wrapper } = options
    const manifest = readManifest(join(action, 'action.yml'))
    const temp = folder(Object.fromEntries(COMMAND_FILES.map((name) => [name, ''])))
    const variables = {
      ...eventVariables(this.host, event),
      ...inputVariables(manifest.defaults, inputs, token),
      ...Object.fromEntries(COMMAND_FILES.map((name) => [name, join(temp, name)])),
      GITHUB_WORKSPACE: write(workspace, files),
      RUNNER_TEMP: temp,
      RUNNER_TOOL_CACHE: this.toolCache,
      ...env,
    }
    const [command, ...args] = [...(wrapper ?? []), node, join(action, manifest.main)]
    const { code, log } = await this.exec(command, args, { cwd: workspace, env: variables, started })

    const read = (name) => readFileSync(join(temp, name), 'utf8')
    const outputs = readOutputs(read('GITHUB_OUTPUT'))
    return {
      code,
      log,
      outputs,
      token,
      workspace,
      summary: read('GITHUB_STEP_SUMMARY'),
      paths: read('GITHUB_PATH').split('\n').filter(Boolean),
      /** The workflow commands that a runner would obey, each `{ name, properties, message }`. */
      commands: readCommands(log),
      get report() {
        return existsSync(outputs.report ?? '') ? JSON.parse(readFileSync(outputs.report, 'utf8')) : undefined
      },
    }
  }
}
