// Terragrunt prepares a unit up to the moment at which it starts the engine's plan, and is paused there. The folder
// then holds a plain root, for which Terragrunt has worked out the arguments, the inputs and the credentials.
import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import * as z from 'zod/mini'
import { withoutFlags } from '../../model/arguments.ts'
import { Failure } from '../../model/failure.ts'
import type { EnvironmentSpec } from '../../model/spec.ts'
import type { Toolchain } from '../../model/tools.ts'
import { backendSecrets } from '../../plan/secrets/credentials.ts'
import type { Redactor } from '../../plan/secrets/redactor.ts'
import { eachUnmarked } from '../../plan/secrets/unmarked.ts'
import { isFile, readText } from '../../system/files.ts'
import { remove, scratchFolder } from '../../system/scratch.ts'
import { Session } from '../session.ts'

const callSchema = z.object({ folder: z.string(), args: z.array(z.string()), env: z.record(z.string(), z.string()) })

const readCall = (file: string) => callSchema.parse(JSON.parse(readText(file)))

/**
 * Terragrunt runs this in place of the engine. It is no shell script, since a shell drops an input whose name has a
 * hyphen. No `init` may migrate a state. One that fails passes, since an engine cannot install the providers of a
 * state that is too old for it.
 */
const standInScript = (engine: string, calls: string, planCall: string) => `#!${process.execPath}
const fs = require('node:fs')
const [engine, calls, planCall] = ${JSON.stringify([engine, calls, planCall])}
const args = process.argv.slice(2).filter((arg) => !/^--?(migrate-state|force-copy)/.test(arg))
function record(file) {
  fs.writeFileSync(file + '.part', JSON.stringify({ folder: process.cwd(), args: args.slice(1), env: process.env }))
  fs.renameSync(file + '.part', file)
}
if (args.includes('-out=' + planCall)) {
  record(planCall)
  setInterval(() => (fs.existsSync(planCall) ? process.kill(${process.pid}, 0) : process.exit(0)), 50)
} else {
  if (args[0] === 'init') record(calls + '/' + Date.now() + '.init')
  const { status } = require('node:child_process').spawnSync(engine, args, { stdio: 'inherit' })
  process.exitCode = args[0] === 'init' ? 0 : (status ?? 1)
}
`

/** A download folder of the user's may lie outside the copy, and Terragrunt's provider caches suit only one engine. */
function privateEnv({ path }: EnvironmentSpec): Record<string, string> {
  const cache = join(path, '.terragrunt-cache', 'private')
  return {
    TG_DOWNLOAD_DIR: cache,
    TERRAGRUNT_DOWNLOAD: cache,
    TG_PROVIDER_CACHE: 'false',
    TERRAGRUNT_PROVIDER_CACHE: 'false',
    TG_NO_AUTO_PROVIDER_CACHE_DIR: 'true',
  }
}

export class PausedUnit {
  /** This session runs Terragrunt, and can be asked about the unit before `pause`. */
  readonly session: Session
  readonly #calls = scratchFolder('calls')
  /** Terragrunt stays paused for as long as this file exists. */
  readonly #planCall = join(this.#calls, 'plan')
  #running?: Promise<unknown>

  /** `copy` must be a private copy of the unit. */
  constructor(copy: EnvironmentSpec, tools: Toolchain, redactor: Redactor) {
    const engine = join(this.#calls, `${tools.engine.name}.cjs`)
    writeFileSync(engine, standInScript(tools.engine.path, this.#calls, this.#planCall), { mode: 0o755 })
    this.session = new Session(copy, tools, redactor, { engine, env: privateEnv(copy) })
  }

  async #untilPlan() {
    const ended = new AbortController()
    const waitForCall = async () => {
      while (!isFile(this.#planCall) && !ended.signal.aborted) await sleep(25)
    }
    const idle = waitForCall()
    this.#running = this.session
      .must(['plan', '-lock=false', `-out=${this.#planCall}`], { idle })
      .finally(() => ended.abort())
    await Promise.race([this.#running, idle])
    if (isFile(this.#planCall)) return readCall(this.#planCall)
    await this.#running
    throw new Failure('plan-failed', 'Terragrunt ended without starting the engine.')
  }

  /** The result is the plain root. Terragrunt has run the hooks of `init` and those before `plan`, and no others. */
  async pause(): Promise<EnvironmentSpec> {
    const { spec, redactor, terragrunt } = this.session
    eachUnmarked(await terragrunt?.inputs(), redactor.suspect)
    await this.session.init()
    const plan = await this.#untilPlan()
    // Terragrunt initialises the unit's dependencies too, each in a folder of its own.
    const init = readdirSync(this.#calls)
      .filter((name) => name.endsWith('.init'))
      .sort()
      .map((name) => readCall(join(this.#calls, name)))
      .find(({ folder }) => folder === plan.folder)
    if (!init) throw new Failure('plan-failed', 'Terragrunt did not initialise the folder in which it plans.')
    redactor.add(backendSecrets(init.args.map((arg) => arg.replace(/^--?backend-config=/, ''))))
    const settings = {
      ...spec.settings,
      backendConfig: [],
      initArgs: init.args,
      planArgs: [...withoutFlags(plan.args, ['out']), ...spec.settings.planArgs],
      env: { ...init.env, ...plan.env },
      workspace: undefined,
    }
    return { ...spec, runner: 'engine', path: plan.folder, settings }
  }

  /** Terragrunt goes on, so that a hook can undo what an earlier one set up. One that looks for the plan may fail. */
  async resume() {
    remove(this.#calls)
    await this.#running?.catch(() => undefined)
  }
}
