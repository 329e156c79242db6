// The inputs, the config's top level and an environment's entry are levels, which can all give the same settings.
import { argumentsFrom, flagsIn } from '../model/arguments.ts'
import type { Options } from '../model/options.ts'
import type { ToolRequest, Variables } from '../model/settings.ts'
import { TOOLS } from '../model/tools.ts'
import type { OptionName, OPTIONS } from './table.ts'

export type ValueOf<Name extends OptionName> = ReturnType<(typeof OPTIONS)[Name]['read']>

export type ValuesOf = <Name extends OptionName>(name: Name) => ValueOf<Name>[]

export type LevelSettings = Options['settings']

export function readSettings(valuesOf: ValuesOf, variables: Variables[], origin: string): LevelSettings {
  const request: ToolRequest = { origin, engine: valuesOf('engine').at(-1), versions: {} }
  for (const tool of TOOLS) {
    const version = valuesOf(`${tool}-version`).at(-1)
    if (version !== undefined) request.versions[tool] = version
  }
  return {
    tools: request.engine || Object.keys(request.versions).length > 0 ? [request] : [],
    workspace: valuesOf('workspace').at(-1),
    varFiles: valuesOf('var-file'),
    variables,
    backendConfig: valuesOf('backend-config'),
    targets: valuesOf('target'),
    replace: valuesOf('replace'),
    destroy: valuesOf('destroy').at(-1),
    initArgs: valuesOf('init-args').flat(),
    planArgs: valuesOf('plan-args').flat(),
    lockTimeout: valuesOf('lock-timeout').at(-1),
  }
}

/** `levels` are weakest first. Lists are joined, and the last scalar wins. */
export function mergeSettings(levels: readonly LevelSettings[]): LevelSettings {
  return {
    tools: levels.flatMap(({ tools }) => tools).reverse(),
    workspace: levels.findLast(({ workspace }) => workspace !== undefined)?.workspace,
    varFiles: levels.flatMap(({ varFiles }) => varFiles),
    variables: levels.flatMap(({ variables }) => variables),
    backendConfig: levels.flatMap(({ backendConfig }) => backendConfig),
    targets: levels.flatMap(({ targets }) => targets),
    replace: levels.flatMap(({ replace }) => replace),
    destroy: levels.findLast(({ destroy }) => destroy !== undefined)?.destroy,
    initArgs: levels.flatMap(({ initArgs }) => initArgs),
    planArgs: levels.flatMap(({ planArgs }) => planArgs),
    lockTimeout: levels.findLast(({ lockTimeout }) => lockTimeout !== undefined)?.lockTimeout,
  }
}

/** `-destroy` among the plan's arguments means the same as `destroy`. `env` is all that the engine will inherit. */
export function isTeardown({ destroy, planArgs }: LevelSettings, env: Parameters<typeof argumentsFrom>[0]): boolean {
  const flag = flagsIn([...argumentsFrom(env, 'plan'), ...planArgs]).findLast(({ name }) => name === 'destroy')
  return destroy === true || (flag !== undefined && !/^(0|f|false)$/i.test(flag.value ?? ''))
}
