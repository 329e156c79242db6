import { copyFileSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { noCounts } from '../model/change.ts'
import { Failure } from '../model/failure.ts'
import type { Finding } from '../model/finding.ts'
import type { EnvironmentSpec } from '../model/spec.ts'
import type { Toolchain } from '../model/tools.ts'
import { MAX_PLAN_BYTES, readFailedPlanJson, readPlanJson } from '../plan/json/read.ts'
import type { Plan } from '../plan/plan.ts'
import type { Redactor } from '../plan/secrets/redactor.ts'
import { secretsIn } from '../plan/secrets/shapes.ts'
import { addForcingFromText, readPlanText } from '../plan/text/read.ts'
import { isFile } from '../system/files.ts'
import type { Output, RunOptions } from '../system/process.ts'
import { remove, scratchFolder } from '../system/scratch.ts'
import { engineFailure, printed, warningsIn, type Folders } from './failure.ts'
import { Launcher, type LaunchOptions, type StandIn } from './launcher.ts'
import { planText } from './plan-text.ts'
import { mockFindings, refuseMocks, type MockedOutputs } from './terragrunt/mocks.ts'
import { UnitQuestions } from './terragrunt/questions.ts'
import { folderWith, type ResolvedUnit } from './terragrunt/unit.ts'
import { APPLY_SAVED } from './variables.ts'
import { atLeast } from './versions.ts'

export type Planned = {
  plan: Plan
  /** The saved plan holds secrets, so it lies in a scratch folder. */
  file: string
  /** The engine's text is not redacted yet. */
  text: string
  warnings: Finding[]
  /** The engine's exit code tells this, since its JSON hides some changes. */
  changed: boolean
  /** Terragrunt gave the plan mocks for these outputs, so it must not be applied. */
  mocked: MockedOutputs[]
}

type PlanOptions = {
  lock?: boolean
  args?: readonly string[]
  /** This gets the plan's JSON, raw, once that has proved to be a whole plan. */
  keep?: (json: string) => void
  /** The caller reads only the changes, so a plan without any is not shown, which spares a start of each provider. */
  changesOnly?: boolean
}

/** `text` is the plan's text, where that is known already. */
type ShowOptions = Pick<PlanOptions, 'keep'> & Pick<RunOptions, 'env'> & { text?: string }

const emptyPlan = (): Plan => ({ source: 'json', counts: noCounts(), resources: [], outputs: [], drift: [] })

const QUIET = ['-input=false', '-no-color']

/** Terragrunt's `errors` block can turn a failed apply into exit code 0, so the engine itself must say this. */
const APPLIED = /^(?:Apply|Destroy) complete!|^\{.*"operation":"(?:apply|destroy)".*"type":"change_summary"/m

/** A session runs one environment with one toolchain, so that the redactor learns every plan and state of it. */
export class Session {
  /** Terragrunt runs a copy of this folder of the repository, whose files a diagnostic should name. */
  original?: string
  /** What `init`, `plan` and `apply` print waits here, since it cannot be logged until its secrets are known. */
  readonly transcript: string[] = []
  /** A plan that failed may have saved a part of itself, which tells what it had read. */
  failedPlan?: Plan
  /** The last `pullState` gave this, raw. Pulling again would check each provider's hash again. */
  pulledState?: string
  /** Only a Terragrunt unit has this. */
  readonly terragrunt?: UnitQuestions
  readonly #launcher: Launcher

  constructor(
    readonly spec: EnvironmentSpec,
    readonly tools: Toolchain,
    readonly redactor: Redactor,
    readonly standIn?: StandIn,
  ) {
    this.#launcher = new Launcher(spec, tools, standIn)
    this.terragrunt =
      tools.terragrunt &&
      new UnitQuestions(tools.terragrunt, this.#launcher, redactor, (command, output) => {
        this.#record(output)
        return engineFailure(command, output, this.#folders)
      })
  }

  /** The engine runs in this folder, which for a Terragrunt unit is known only after `init`. */
  get folder() {
    return this.#launcher.folder
  }

  get source() {
    return { folder: this.folder, original: this.original, root: this.spec.root, engine: this.tools.engine.name }
  }

  get #folders(): Folders {
    return { root: this.spec.root, sources: [this.original ?? this.folder, this.spec.path] }
  }

  #failure = (args: readonly string[], output: Output) =>
    engineFailure(`${this.tools.engine.name} ${args[0] ?? ''}`, output, this.#folders)

  run = (args: readonly string[], options: RunOptions = {}) => this.#launcher.engine(args, options)

  async must(args: readonly string[], options?: LaunchOptions): Promise<Output> {
    const output = await this.run(args, options)
    if (output.code !== 0) throw this.#failure(args, output)
    return output
  }

  /** `init` names the sources that it fetches, and an error names the address that failed. */
  #record(output: Output, isInit = false) {
    const text = printed(output)
    this.transcript.push(text)
    this.redactor.suspect(secretsIn(isInit ? text : output.stderr))
  }

  async #recorded(args: readonly string[], options: LaunchOptions = {}, successes = [0]): Promise<Output> {
    const output = await this.#launcher.engine(args, options)
    this.#record(output, args[0] === 'init')
    if (output.code === null || !successes.includes(output.code)) throw this.#failure(args, output)
    return output
  }

  /** Terragrunt can resolve a unit before `init`. A plain root has no unit. */
  async unit(): Promise<ResolvedUnit | undefined> {
    return (this.#launcher.unit ??= await this.terragrunt?.resolved())
  }

  /** Terragrunt runs the engine in a copy, which a file that was just written there gives away. */
  async #moveTo(file: string, unit: ResolvedUnit | undefined) {
    if (unit) this.#launcher.folder = (await folderWith(file, this.spec.path, unit.caches)) ?? this.folder
  }

  async init(args: readonly string[] = []) {
    const { root, dir, settings } = this.spec
    const backend = settings.backendConfig.map(
      (item) => `-backend-config=${item.includes('=') ? item : resolve(root, dir, item)}`,
    )
    const unit = await this.unit()
    const afterwards = () => this.#moveTo('.terragrunt-module-manifest', unit)
    await this.#recorded(['init', ...QUIET, ...backend, ...settings.initArgs, ...args], { afterwards })
  }

  async plan({ lock = false, args = [], keep, changesOnly = false }: PlanOptions = {}): Promise<Planned> {
    const { targets, replace, planArgs, lockTimeout, destroy } = this.spec.settings
    // A dependency that is applied in the meantime must not make the mocks of this plan pass for real.
    const [unit, mocked] = [await this.unit(), (await this.terragrunt?.mocked()) ?? []]
    const folder = scratchFolder('plan')
    const file = join(folder, 'tfplan')
    // Terragrunt puts a relative file in the folder where it runs the engine, which shows us that folder.
    const out = unit ? `.${basename(folder)}.tfplan` : file
    const command = [
      'plan',
      ...QUIET,
      '-detailed-exitcode',
      lock ? `-lock-timeout=${lockTimeout}` : '-lock=false',
      ...targets.map((address) => `-target=${address}`),
      ...replace.map((address) => `-replace=${address}`),
      ...planArgs,
      ...(destroy ? ['-destroy'] : []),
      ...args,
      `-out=${out}`,
    ]
    const output = await this.#recorded(command, {}, [0, 2])
      .finally(() => unit && this.#collect(out, file, unit))
      .catch(async (failure: unknown) => {
        if (isFile(file)) await this.#learnFromFailed(file).catch(() => undefined)
        throw failure
      })
    if (unit && !isFile(file)) throw this.#failure(command, output)
    const text = planText(output.stdout)
    const warnings = [...mockFindings(mocked), ...warningsIn([output.stdout, output.stderr], this.#folders)]
    const changed = output.code === 2
    const plan = changesOnly && !changed ? emptyPlan() : await this.show(file, { text, keep })
    return { plan, file, text, warnings, changed, mocked }
  }

  /** Only a failed plan's own marks tell of the secrets that it read from a provider, and it has printed some. */
  async #learnFromFailed(file: string) {
    this.failedPlan = readFailedPlanJson(await this.#read(['show', '-json', file]))
    this.redactor.learnPlan(this.failedPlan)
  }

  async #collect(name: string, file: string, unit: ResolvedUnit) {
    await this.#moveTo(name, unit)
    const saved = join(this.folder, name)
    if (isFile(saved)) copyFileSync(saved, file)
    remove(saved)
  }

  /**
   * The engine is asked first, since Terragrunt may refuse mock outputs here. Terragrunt may hold the credentials,
   * though.
   */
  async #read(args: readonly string[], env?: RunOptions['env']): Promise<string> {
    const options = { env, limit: MAX_PLAN_BYTES }
    let output = await this.#launcher.engine(args, { ...options, direct: true })
    if (output.code !== 0 && this.tools.terragrunt) {
      const through = await this.run(args, options)
      // An error that Terragrunt ignores leaves nothing but exit code 0, which would read as an empty state.
      if (through.code !== 0 || through.stdout.trim() || !through.stderr.includes('Error: ')) output = through
    }
    // What it printed before it failed may be JSON with every secret in clear.
    if (output.code !== 0) throw this.#failure(args, { ...output, stdout: '' })
    if (!output.cut) return output.stdout
    throw new Failure(
      'plan-failed',
      `The plan or state is over ${MAX_PLAN_BYTES / 2 ** 20} MB. Split this environment.`,
    )
  }

  async show(file: string, { text: knownText, env, keep }: ShowOptions = {}): Promise<Plan> {
    const shown = (format: string) => this.#read(['show', format, file], env)
    const text = async () => knownText ?? (await shown('-no-color'))
    const { engine } = this.tools
    const json = atLeast(engine, '0.12.0') ? await shown('-json') : undefined
    const plan = json === undefined ? readPlanText(await text()) : readPlanJson(json)
    if (plan.source === 'json' && !atLeast(engine, '1.0.0')) addForcingFromText(plan, await text())
    this.redactor.learnPlan(plan)
    if (json !== undefined) keep?.(json)
    return plan
  }

  /** The text is empty where there is no state yet. */
  async pullState(): Promise<string> {
    const state = (await this.#read(['state', 'pull'])).trim()
    if (state) this.redactor.learnState(state)
    return (this.pulledState = state)
  }

  /** A plan that holds mocks or stand-in values is refused, since they would reach the real state. */
  async apply({ file, mocked }: Planned) {
    refuseMocks(mocked)
    if (this.standIn) throw new Error('A plan on stand-in values reached apply.')
    const args = ['apply', ...QUIET, `-lock-timeout=${this.spec.settings.lockTimeout}`, file]
    const output = await this.#recorded(args, { command: APPLY_SAVED })
    if (this.tools.terragrunt && !APPLIED.test(output.stdout)) throw this.#failure(args, output)
  }
}
