// Terragrunt renamed its command line and its variables in version 0.80, so both spellings are made here.
import { dirname } from 'node:path'
import type { Tool } from '../../model/tools.ts'
import { atLeast } from '../versions.ts'

const isRenamed = (terragrunt: Tool) => atLeast(terragrunt, '0.80.0')

type TerragruntSettings = {
  engine: string
  autoInit?: boolean
  autoRetry?: boolean
}

export function terragruntEnv(
  terragrunt: Tool,
  { engine, autoInit = true, autoRetry = true }: TerragruntSettings,
): Record<string, string> {
  const prefix = isRenamed(terragrunt) ? 'TG' : 'TERRAGRUNT'
  const switches = [
    'NON_INTERACTIVE',
    'NO_COLOR',
    isRenamed(terragrunt) ? 'TF_FORWARD_STDOUT' : 'FORWARD_TF_STDOUT',
    // Before version 1, `render` would otherwise evaluate every unit of the repository.
    ...(atLeast(terragrunt, '1.0.0') ? [] : [`${isRenamed(terragrunt) ? 'RENDER' : 'JSON'}_DISABLE_DEPENDENT_MODULES`]),
    ...(autoInit ? [] : ['NO_AUTO_INIT']),
    ...(autoRetry ? [] : ['NO_AUTO_RETRY']),
  ]
  return {
    ...Object.fromEntries(switches.map((name) => [`${prefix}_${name}`, 'true'])),
    [isRenamed(terragrunt) ? 'TG_TF_PATH' : 'TERRAGRUNT_TFPATH']: engine,
  }
}

export const runArgs = (terragrunt: Tool, args: readonly string[]) =>
  isRenamed(terragrunt) ? ['run', '--', ...args] : [...args]

/** The JSON goes to the file `out`, since it holds secrets. Without `config`, it is the unit's own configuration. */
export function renderArgs(terragrunt: Tool, out: string, config?: string): string[] {
  const [command, prefix] = atLeast(terragrunt, '0.78.0')
    ? [['render', '--json', '--write', '--out', out], '--']
    : [['render-json', '--terragrunt-json-out', out], '--terragrunt-']
  // From any other folder, Terragrunt would look for each dependency's copy in the wrong cache.
  return config ? [...command, `${prefix}config`, config, `${prefix}working-dir`, dirname(config)] : command
}
