// A root module's variables get their values from many sources, and all who need them must agree on the order.
import { argumentsFrom, flagsIn } from '../model/arguments.ts'
import type { Source } from '../hcl/syntax.ts'
import type { RunSettings } from '../model/settings.ts'
import type { ProcessVariables } from './surroundings.ts'

/**
 * `environment` is a `TF_VAR_` variable, `automatic` a file that the engine finds by its name, and `settings` the
 * `var-file` and `variables` options. The last two are arguments that only that command gets.
 */
export type VariableOrigin = 'environment' | 'automatic' | 'settings' | 'init' | 'plan'

/** A file's `path` is as written: absolute, or relative to the environment's folder. */
export type VariableSource = { origin: VariableOrigin } & (
  { kind: 'value'; name: string; value: string } | { kind: 'file'; path: string } | { kind: 'text'; source: Source }
)

const PREFIX = 'TF_VAR_'

/** The engine loads these files of a folder without being told to, weakest first. */
export const automaticFiles = (fileNames: readonly string[]): string[] => [
  ...['terraform.tfvars', 'terraform.tfvars.json'].filter((name) => fileNames.includes(name)),
  ...fileNames.filter((name) => /\.auto\.tfvars(\.json)?$/.test(name)).sort(),
]

function fromArguments(args: readonly string[], origin: VariableOrigin): VariableSource[] {
  return flagsIn(args).flatMap(({ name: flag, value }): VariableSource[] => {
    if (value === undefined) return []
    if (flag === 'var-file') return [{ origin, kind: 'file', path: value }]
    const at = value.indexOf('=')
    if (flag !== 'var' || at < 0) return []
    return [{ origin, kind: 'value', name: value.slice(0, at).trim(), value: value.slice(at + 1) }]
  })
}

/**
 * The sources are weakest first, as the engine ranks them. `fileNames` are those of the folder where it runs, and
 * `inherited` is the job's own environment.
 */
export function variableSources(
  settings: RunSettings,
  fileNames: readonly string[],
  inherited: ProcessVariables = process.env,
): VariableSource[] {
  const env = { ...inherited, ...settings.env }
  const fromEnvironment = Object.entries(env).flatMap(([name, value]): VariableSource[] =>
    name.startsWith(PREFIX) && value !== undefined
      ? [{ origin: 'environment', kind: 'value', name: name.slice(PREFIX.length), value }]
      : [],
  )
  const given = settings.variables.map((level) =>
    'text' in level
      ? { path: 'variables.tfvars', text: `${level.text}\n` }
      : { path: 'variables.tfvars.json', text: JSON.stringify(level.values) },
  )
  return [
    ...fromEnvironment,
    ...automaticFiles(fileNames).map((path) => ({ origin: 'automatic', kind: 'file', path }) as const),
    ...fromArguments(argumentsFrom(env, 'init'), 'init'),
    ...fromArguments(argumentsFrom(env, 'plan'), 'plan'),
    ...settings.varFiles.map((path) => ({ origin: 'settings', kind: 'file', path }) as const),
    ...given.map((source) => ({ origin: 'settings', kind: 'text', source }) as const),
    ...fromArguments(settings.initArgs, 'init'),
    ...fromArguments(settings.planArgs, 'plan'),
  ]
}

export const variableFiles = (sources: readonly VariableSource[]): string[] =>
  sources.flatMap((source) => (source.kind === 'file' ? source.path : []))
