import { copyFileSync, writeFileSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { urlPasswords } from '../model/url.ts'
import { Failure, messageOf } from '../model/failure.ts'
import type { Finding } from '../model/finding.ts'
import type { EnvironmentSpec, Toolchain } from '../model/settings.ts'
import { code } from '../model/text.ts'
import { quotedCredentials } from '../plan/secrets/credentials.ts'
import { MAX_PLAN_BYTES, readFailedPlanJson, readPlanJson } from '../plan/json/read.ts'
import type { Plan } from '../plan/plan.ts'
import type { Redactor } from '../plan/secrets/redactor.ts'
import { addForcingFromText, readPlanText } from '../plan/text/read.ts'
import { isFile } from '../system/files.ts'
import { run, type Output, type RunOptions } from '../system/process.ts'
import { remove, scratchFolder } from '../system/scratch.ts'
import { engineFailure, printed, warningsIn, type Folders } from './failure.ts'
import { initRunsAlone, inTurn, pluginCacheEnv } from './plugin-cache.ts'
import { folderWith, mockFindings, throughTerragrunt } from './terragrunt.ts'
import { atLeast } from './versions.ts'

export type Planned = {
  plan: Plan
  /** The saved plan, in a scratch folder. */
  file: string
  /** The engine's own text, raw. */
  text: string
  warnings: Finding[]
  /** Whether the engine itself says that there is something to apply. */
  changed: boolean
}

const QUIET = ['-input=false', '-no-color']
/** What `plan` prints before the plan: a line for each object that it reads. */
const PROGRESS = /(?:\S.*: (?:Refreshing state|Reading|Still reading|Read complete|Preparing import).*)?\r?\n/

function withoutProgress(text: string): string {
  const line = new RegExp(PROGRESS, 'y')
  let start = 0
  while (line.test(text)) start = line.lastIndex
  return text.slice(start).trimEnd()
}

/** One environment with one toolchain. The redactor learns every plan and state that passes through. */
export class Session {
  /** Where the engine really runs. For a Terragrunt unit that is known only after `init`. */
  folder: string
  /** The repository's folder of which Terragrunt runs a copy, so that a diagnostic can name the real file. */
  original?: string
  /** All that `init`, `plan` and `apply` have printed, raw. */
  readonly transcript: string[] = []
  #variableArgs?: string[]

  constructor(
    readonly spec: EnvironmentSpec,
    readonly tools: Toolchain,
    readonly redactor: Redactor,
  ) {
    this.folder = spec.path
  }

  /** Where its code is, for whatever reads it. */
  get source() {
    return { folder: this.folder, original: this.original, root: this.spec.root, engine: this.tools.engine.name }
  }

  get #folders(): Folders {
    return { root: this.spec.root, sources: [this.original ?? this.folder, this.spec.path] }
  }

  /** A file that the settings name. Absolute, since the engine may run elsewhere. */
  #file = (name: string) => resolve(this.spec.root, this.spec.dir, name)

  #start(direct: boolean, args: readonly string[], options: RunOptions): Promise<Output> {
    const { engine, terragrunt } = this.tools
    const { workspace, env } = this.spec.settings
    const via = terragrunt && !direct ? { ...terragrunt, ...throughTerragrunt(terragrunt, engine, args) } : undefined
    const program = via?.path ?? engine.path
    const alone = args[0] === 'init' && (via !== undefined || initRunsAlone(engine, env))
    const variables = {
      TF_IN_AUTOMATION: '1',
      TF_INPUT: '0',
      CHECKPOINT_DISABLE: '1',
      // Environments and their copies would share it, and it changes `path.module` in fetched modules.
      TF_DATA_DIR: undefined,
      ...pluginCacheEnv(this.spec.path),
      ...via?.env,
      ...env,
      ...(workspace !== undefined && { TF_WORKSPACE: workspace }),
      ...options.env,
    }
    const cwd = via ? this.spec.path : this.folder
    return inTurn(alone, () => run(program, via?.args ?? args, { cwd, ...options, env: variables })).catch(
      (error: unknown) => {
        if (error instanceof Failure) throw error
        throw new Failure('plan-failed', `${code(program)} could not be started: ${messageOf(error)}`)
      },
    )
  }

  #failure = (args: readonly string[], output: Output) =>
    engineFailure(`${this.tools.engine.name} ${args[0] ?? ''}`, output, this.#folders)

  run = (args: readonly string[], options: RunOptions = {}) => this.#start(false, args, options)

  async must(args: readonly string[], options?: RunOptions): Promise<Output> {
    const output = await this.run(args, options)
    if (output.code !== 0) throw this.#failure(args, output)
    return output
  }

  async #recorded(args: readonly string[], successes = [0]): Promise<Output> {
    const output = await this.run(args)
    const text = printed(output)
    this.transcript.push(text)
    // `init` names the sources that it fetches, and an error names the address that failed.
    this.redactor.add([urlPasswords(args[0] === 'init' ? text : output.stderr), quotedCredentials(text)])
    if (output.code === null || !successes.includes(output.code)) throw this.#failure(args, output)
    return output
  }

  async init(args: readonly string[] = []) {
    const { backendConfig, initArgs } = this.spec.settings
    const backend = backendConfig.map((item) => `-backend-config=${item.includes('=') ? item : this.#file(item)}`)
    await this.#recorded(['init', ...QUIET, ...backend, ...initArgs, ...args])
    if (this.tools.terragrunt)
      this.folder = (await folderWith(this.spec.path, '.terragrunt-module-manifest')) ?? this.folder
  }

  variableArgs(): string[] {
    const { varFiles, variables } = this.spec.settings
    const write = (given: (typeof variables)[number]) => {
      const file = join(scratchFolder('variables'), 'text' in given ? 'variables.tfvars' : 'variables.tfvars.json')
      writeFileSync(file, 'text' in given ? `${given.text}\n` : JSON.stringify(given.values))
      return file
    }
    return (this.#variableArgs ??= [...varFiles.map(this.#file), ...variables.map(write)].map(
      (file) => `-var-file=${file}`,
    ))
  }

  async plan({ lock = false, args = [] }: { lock?: boolean; args?: readonly string[] } = {}): Promise<Planned> {
    const { targets, replace, planArgs, lockTimeout, destroy } = this.spec.settings
    const folder = scratchFolder('plan')
    const file = join(folder, 'tfplan')
    // Terragrunt puts a relative file in the folder where it runs the engine, which shows us that folder.
    const out = this.tools.terragrunt ? `.${basename(folder)}.tfplan` : file
    const command = [
      'plan',
      ...QUIET,
      '-detailed-exitcode',
      lock ? `-lock-timeout=${lockTimeout}` : '-lock=false',
      ...this.variableArgs(),
      ...targets.map((address) => `-target=${address}`),
      ...replace.map((address) => `-replace=${address}`),
      ...planArgs,
      ...(destroy ? ['-destroy'] : []),
      ...args,
      `-out=${out}`,
    ]
    const output = await this.#recorded(command, [0, 2])
      .finally(() => out !== file && this.#collect(out, file))
      .catch(async (failure: unknown) => {
        if (isFile(file)) await this.#learnFromFailed(file).catch(() => undefined)
        throw failure
      })
    const text = withoutProgress(output.stdout)
    const warnings = [...mockFindings(output.stderr), ...warningsIn([output.stdout, output.stderr], this.#folders)]
    return { plan: await this.show(file, text), file, text, warnings, changed: output.code === 2 }
  }

  /** Only a failed plan's own marks tell of the secrets that it read from a provider, and it has printed some. */
  async #learnFromFailed(file: string) {
    this.redactor.learnPlan(readFailedPlanJson(await this.#read(['show', '-json', file])))
  }

  async #collect(name: string, file: string) {
    this.folder = (await folderWith(this.spec.path, name)) ?? this.folder
    const saved = join(this.folder, name)
    if (isFile(saved)) copyFileSync(saved, file)
    remove(saved)
  }

  /** Asks the engine itself first, since Terragrunt may refuse mock outputs to this command, but may hold its credentials. */
  async #read(args: readonly string[], env?: RunOptions['env']): Promise<string> {
    const options = { env, limit: MAX_PLAN_BYTES }
    let output = await this.#start(true, args, options)
    if (output.code !== 0 && this.tools.terragrunt) output = await this.run(args, options)
    // What it printed before it failed may be JSON with every secret in clear.
    if (output.code !== 0) throw this.#failure(args, { ...output, stdout: '' })
    if (!output.cut) return output.stdout
    throw new Failure(
      'plan-failed',
      `The plan or state is over ${MAX_PLAN_BYTES / 2 ** 20} MB. Split this environment.`,
    )
  }

  /** Reads a saved plan. */
  async show(file: string, knownText?: string, env?: RunOptions['env']): Promise<Plan> {
    const shown = (format: string) => this.#read(['show', format, file], env)
    const text = async () => knownText ?? (await shown('-no-color'))
    const { engine } = this.tools
    const plan = atLeast(engine, '0.12.0') ? readPlanJson(await shown('-json')) : readPlanText(await text())
    if (plan.source === 'json' && !atLeast(engine, '1.0.0')) addForcingFromText(plan, await text())
    this.redactor.learnPlan(plan)
    return plan
  }

  /** Empty if there is no state yet. */
  async pullState(): Promise<string> {
    const state = (await this.#read(['state', 'pull'])).trim()
    if (state) this.redactor.learnState(state)
    return state
  }

  apply = (file: string) => this.#recorded(['apply', ...QUIET, `-lock-timeout=${this.spec.settings.lockTimeout}`, file])
}
