// How an engine command goes through Terragrunt.
import { statSync } from 'node:fs'
import { dirname } from 'node:path'
import { planWarning, type Finding } from '../model/finding.ts'
import type { Tool } from '../model/settings.ts'
import { atLeast } from './versions.ts'

export function throughTerragrunt(terragrunt: Tool, engine: Tool, args: readonly string[]) {
  if (atLeast(terragrunt, '0.80.0')) {
    const env = {
      TG_TF_PATH: engine.path,
      TG_NON_INTERACTIVE: 'true',
      TG_NO_COLOR: 'true',
      TG_TF_FORWARD_STDOUT: 'true',
    }
    return { args: ['run', '--', ...args], env }
  }
  const env = {
    TERRAGRUNT_TFPATH: engine.path,
    TERRAGRUNT_NON_INTERACTIVE: 'true',
    TERRAGRUNT_NO_COLOR: 'true',
    TERRAGRUNT_FORWARD_TF_STDOUT: 'true',
  }
  return { args, env }
}

/** The folder under a unit that holds the newest file of this name. Terragrunt runs the engine in a copy of the source. */
export async function folderWith(unit: string, name: string): Promise<string | undefined> {
  const { glob } = await import('tinyglobby')
  const options = { cwd: unit, absolute: true, dot: true, followSymbolicLinks: false, ignore: ['**/.terraform/**'] }
  const files = await glob([name, `.terragrunt-cache/**/${name}`], options)
  const [newest] = files.sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs)
  return newest && dirname(newest)
}

export const MOCK_OUTPUTS = 'mock outputs'

/** Mock values look real in the plan; only Terragrunt's log tells. */
export function mockFindings(log: string): Finding[] {
  if (!log.includes('mock outputs provided')) return []
  const message =
    'Mock outputs stood in for a dependency that is not applied yet, so values in this plan can differ at apply.'
  return [planWarning(MOCK_OUTPUTS, message)]
}
