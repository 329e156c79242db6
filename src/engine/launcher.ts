// Every engine command starts here, by itself or through Terragrunt, so that all get the same environment and
// variables.
import { shellLine, shellWords, withoutFlags } from '../model/arguments.ts'
import { Failure, messageOf } from '../model/failure.ts'
import type { EnvironmentSpec } from '../model/spec.ts'
import type { Tool, Toolchain } from '../model/tools.ts'
import { code } from '../model/text.ts'
import { run, type Output, type RunOptions } from '../system/process.ts'
import { initRunsAlone, inTurn, pluginCacheEnv } from './plugin-cache.ts'
import { runArgs, terragruntEnv } from './terragrunt/commands.ts'
import type { ResolvedUnit } from './terragrunt/unit.ts'
import { APPLY_SAVED, commandOf, EngineVariables, readsVariablesEarly } from './variables.ts'

/** A stand-in gives a plan made-up values, so such a plan is never applied. */
export type StandIn = {
  /** Terragrunt runs this program in place of the engine, for the unit and for its dependencies. */
  engine?: string
  env?: Record<string, string>
}

export type LaunchOptions = RunOptions & {
  /** A direct command leaves Terragrunt out, which could refuse it mock outputs. */
  direct?: boolean
  /** The table of variables knows the command by this name, where its words do not tell it. */
  command?: string
  /** This work shares the program's turn, so that no other `init` comes between them. */
  afterwards?: () => Promise<void>
  /** Once this resolves the program only waits, so its turn ends. */
  idle?: Promise<void>
}

export class Launcher {
  /** The engine runs in this folder, which for a Terragrunt unit is known only after `init`. */
  folder: string
  unit?: ResolvedUnit
  readonly #variables: EngineVariables

  constructor(
    readonly spec: EnvironmentSpec,
    readonly tools: Toolchain,
    readonly standIn: StandIn = {},
  ) {
    this.folder = spec.path
    this.#variables = new EngineVariables(spec, tools.engine)
  }

  get program() {
    return this.standIn.engine ?? this.tools.engine.path
  }

  async #start(program: string, args: readonly string[], alone: boolean, options: LaunchOptions): Promise<Output> {
    const { workspace, env: own } = this.spec.settings
    const env: NonNullable<RunOptions['env']> = {
      TF_IN_AUTOMATION: '1',
      TF_INPUT: '0',
      CHECKPOINT_DISABLE: '1',
      // Environments and their copies would share it, and it changes `path.module` in fetched modules.
      TF_DATA_DIR: undefined,
      ...pluginCacheEnv(this.spec.path),
      ...own,
      ...(workspace !== undefined && { TF_WORKSPACE: workspace }),
      ...this.standIn.env,
      ...options.env,
    }
    // A teardown's plan gets `-destroy` as an argument, and every other command would refuse it.
    const shared = { ...process.env, ...env }.TF_CLI_ARGS
    if (shared?.includes('-destroy')) env.TF_CLI_ARGS = shellLine(withoutFlags(shellWords(shared), ['destroy']))
    const unstarted = (error: unknown) => {
      if (error instanceof Failure) throw error
      throw new Failure('plan-failed', `${code(program)} could not be started: ${messageOf(error)}`)
    }
    const work = async () => {
      const output = await run(program, args, { ...options, env }).catch(unstarted)
      await options.afterwards?.()
      return output
    }
    const { ended } = await inTurn(alone, async () => {
      const started = work()
      await Promise.race([started, options.idle ?? started])
      return { ended: started }
    })
    return ended
  }

  terragrunt(terragrunt: Tool, args: readonly string[], alone: boolean, engine = this.program): Promise<Output> {
    const env = terragruntEnv(terragrunt, { engine })
    return this.#start(terragrunt.path, args, alone, { cwd: this.spec.path, env })
  }

  async engine(given: readonly string[], options: LaunchOptions = {}): Promise<Output> {
    const { engine, terragrunt } = this.tools
    const words = commandOf(given).split(' ')
    const { command = words.join(' ') } = options
    const variables = await this.#variables.for(command, this.folder, this.unit?.variableFlags)
    const args = [...words, ...variables.flags, ...given.slice(words.length)]
    // A unit may choose its workspace for the plan alone, and these commands must meet the same state.
    const asPlanned = options.direct || words[0] === 'state' ? this.unit?.env : undefined
    const env = { ...asPlanned, ...variables.env, ...options.env }
    if (!terragrunt || options.direct) {
      const alone = command === 'init' && initRunsAlone(engine, this.spec.settings.env)
      return this.#start(engine.path, args, alone, { cwd: this.folder, ...options, env })
    }
    const through = terragruntEnv(terragrunt, {
      engine: this.program,
      // An `init` that Terragrunt starts by itself would get none of the variables.
      autoInit: command === 'init' || !this.#variables.areGiven || !readsVariablesEarly(engine),
      // After a failed write the saved plan is still valid, so a second attempt would create everything again.
      autoRetry: command !== APPLY_SAVED,
    })
    const launch = { cwd: this.spec.path, ...options, env: { ...through, ...env } }
    return this.#start(terragrunt.path, runArgs(terragrunt, args), command === 'init', launch)
  }
}
