// Every engine command needs the variables of the plan, in the way that the engine's version accepts.
import { writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { constant } from '../hcl/expressions.ts'
import { loadParser } from '../hcl/parser.ts'
import { flagsIn, onlyFlags, shellLine, shellWords, withoutFlags } from '../model/arguments.ts'
import type { RunSettings } from '../model/settings.ts'
import type { EnvironmentSpec } from '../model/spec.ts'
import type { EngineName, Pin } from '../model/tools.ts'
import { variableSources } from '../source/variables.ts'
import { isFile, readText } from '../system/files.ts'
import { scratchFolder } from '../system/scratch.ts'
import { atLeast } from './versions.ts'

export const VARIABLE_FLAGS = ['var', 'var-file']

/** A feature starts at this version of each engine. An engine that is missing lacks it. */
type Since = Partial<Record<EngineName, string>>

const ALWAYS: Since = { tofu: '0.0.0', terraform: '0.0.0' }
/** From these versions on, a backend, a module's source or an encryption key can use a variable. */
const EARLY: Since = { tofu: '1.8.0', terraform: '1.15.0' }

export const APPLY_SAVED = 'apply FILE'

/** Only these commands can read variables, and they take them as flags from these versions on. */
const TAKES_FLAGS: Record<string, Since | undefined> = {
  plan: ALWAYS,
  apply: ALWAYS,
  refresh: ALWAYS,
  [APPLY_SAVED]: { tofu: '1.11.0', terraform: '1.10.0' },
  init: EARLY,
  get: EARLY,
  show: EARLY,
  'providers schema': EARLY,
  'state pull': EARLY,
  'state push': EARLY,
  'state replace-provider': EARLY,
  'state list': { tofu: '1.8.0' },
  output: { tofu: '1.8.0' },
  'workspace show': { tofu: '1.8.0' },
  'workspace list': { tofu: '1.8.0' },
}

const hasReached = (engine: Pin, since: Since) => {
  const first = since[engine.name]
  return first !== undefined && atLeast(engine, first)
}

export const readsVariablesEarly = (engine: Pin) => hasReached(engine, EARLY)

/** A command such as `state pull` has two words, and its flags must go after both. */
export const commandOf = (args: readonly string[]) =>
  args.slice(0, ['state', 'workspace', 'providers'].includes(args[0] ?? '') ? 2 : 1).join(' ')

type Environ = Record<string, string | undefined>

/** Terraform refuses a value for a variable that the code does not declare, so other code needs these settings. */
export function withoutVariables(settings: RunSettings, inherited: Environ = process.env): RunSettings {
  const given = { ...inherited, ...settings.env }
  const lines = Object.keys(given)
    .filter((name) => name.startsWith('TF_CLI_ARGS'))
    .map((name) => [name, shellLine(withoutFlags(shellWords(given[name]), VARIABLE_FLAGS))] as const)
  return {
    ...settings,
    varFiles: [],
    variables: [],
    initArgs: withoutFlags(settings.initArgs, VARIABLE_FLAGS),
    planArgs: withoutFlags(settings.planArgs, VARIABLE_FLAGS),
    env: { ...settings.env, ...Object.fromEntries(lines) },
  }
}

/** An engine takes a string from the environment as it is, and reads any other value as source text. */
async function asEnvironment(flags: readonly string[], folder: string): Promise<Environ> {
  const parse = await loadParser()
  const pairs = flagsIn(flags).flatMap(({ name: flag, value = '' }): [string, string][] => {
    if (flag === 'var') return [[value.slice(0, value.indexOf('=')).trim(), value.slice(value.indexOf('=') + 1)]]
    const path = resolve(folder, value)
    return [...parse({ path, text: readText(path) }).attributes.values()].map(({ name, value: expression }) => {
      const known = constant(expression)
      return [name, typeof known === 'string' ? known : expression.text]
    })
  })
  return Object.fromEntries(pairs.map(([name, value]) => [`TF_VAR_${name}`, value]))
}

export class EngineVariables {
  #fromSettings?: string[]

  constructor(
    readonly spec: EnvironmentSpec,
    readonly engine: Pin,
  ) {}

  /** The paths of the `var-file` and `variables` options are made absolute, since the engine may run elsewhere. */
  #settingFlags(): string[] {
    const { root, dir, settings } = this.spec
    return (this.#fromSettings ??= variableSources(settings, [], {}).flatMap((given) => {
      if (given.origin !== 'settings' || given.kind === 'value') return []
      if (given.kind === 'file') return `-var-file=${resolve(root, dir, given.path)}`
      const file = join(scratchFolder('variables'), given.source.path)
      writeFileSync(file, given.source.text)
      return `-var-file=${file}`
    }))
  }

  /** Only the settings and the job's `TF_CLI_ARGS_plan` count, since every command finds the other variables itself. */
  get areGiven(): boolean {
    return variableSources(this.spec.settings, []).some(({ origin }) => origin === 'settings' || origin === 'plan')
  }

  /**
   * The weakest flag comes first, as in the plan. A missing file is left for the plan to report, or for a hook to make.
   */
  #allFlags(env: Environ, own: string, added: readonly string[], folder: string): string[] {
    const flags = [
      ...['TF_CLI_ARGS_plan', own, 'TF_CLI_ARGS'].flatMap((name) => shellWords(env[name])),
      ...added,
      ...this.#settingFlags(),
      ...this.spec.settings.planArgs,
    ]
    return flagsIn(onlyFlags(flags, VARIABLE_FLAGS))
      .filter(({ name, value }) => value !== undefined && (name === 'var' || isFile(resolve(folder, value))))
      .map(({ name, value = '' }) => `-${name}=${value}`)
  }

  /**
   * `folder` is where the engine runs. `added` are the flags that Terragrunt adds to a plan, and leaves out of the
   * commands that follow it.
   */
  async for(
    command: string,
    folder: string,
    added: readonly string[] = [],
  ): Promise<{ flags: string[]; env: Environ }> {
    const since = TAKES_FLAGS[command]
    if (!since) return { flags: [], env: {} }
    if (command === 'plan') return { flags: this.#settingFlags(), env: {} }
    const env = { ...process.env, ...this.spec.settings.env }
    const own = `TF_CLI_ARGS_${command === APPLY_SAVED ? 'apply' : command.replace(/[ -]/g, '_')}`
    const flags = this.#allFlags(env, own, command === 'init' ? [] : added, folder)
    if (flags.length === 0 || hasReached(this.engine, since)) return { flags, env: {} }
    // Every `init` takes the flags, though an older one has no use for them.
    if (command === 'init') return { flags: [], env: {} }
    const without = (name: string) => shellLine(withoutFlags(shellWords(env[name]), VARIABLE_FLAGS))
    const values = readsVariablesEarly(this.engine) ? await asEnvironment(flags, folder) : {}
    return { flags: [], env: { ...values, TF_CLI_ARGS: without('TF_CLI_ARGS'), [own]: without(own) } }
  }
}
