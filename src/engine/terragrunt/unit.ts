// A rendered unit is reduced to what a run needs, so that its inputs go no further.
import { statSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import type * as z from 'zod/mini'
import { onlyFlags } from '../../model/arguments.ts'
import { unique } from '../../model/collections.ts'
import type { EnvironmentSpec } from '../../model/spec.ts'
import { engineOfBinary, type EngineName } from '../../model/tools.ts'
import { isFolder } from '../../system/files.ts'
import { VARIABLE_FLAGS } from '../variables.ts'
import type { excludeSchema, Rendered } from './rendered.ts'

type UnitDependency = {
  /** The name is the label of the `dependency` block. */
  name: string
  /** The folder is absolute. */
  folder: string
  /** A block that is disabled or skips outputs reads none. */
  readsOutputs: boolean
  /** The mocks are here only if a plan may use them. */
  mocks?: unknown
}

export type ResolvedUnit = {
  /** Its `exclude` block or `skip` keeps it from being planned or applied. */
  excluded: boolean
  /** A `terraform_binary` names this engine. */
  engine?: EngineName
  dependencies: UnitDependency[]
  /** Terragrunt may put the copy that the engine runs in under any of these absolute folders. */
  caches: string[]
  /** `extra_arguments` give these variables to the plan alone, and the commands after it need them too. */
  variableFlags: string[]
  /** `extra_arguments` give this environment to the plan alone, and it can select the state. */
  env: Record<string, string>
}

/** A deploy is a plan and then an apply, so a unit that refuses either is left alone. */
export function excludes(exclude: z.infer<typeof excludeSchema> | null | undefined, { settings }: EnvironmentSpec) {
  const ours = ['all', 'all_except_output', 'plan', 'apply', ...(settings.destroy ? ['destroy'] : [])]
  return !!exclude?.if && !!exclude.actions?.some((action) => ours.includes(action.toLowerCase()))
}

/** `folder` is that of the configuration, from which its paths start. */
export function dependenciesIn({ dependency }: Rendered, folder: string): UnitDependency[] {
  return Object.entries(dependency ?? {}).map(([name, block]) => {
    const path = resolve(folder, block.config_path)
    const commands = block.mock_outputs_allowed_terraform_commands
    const isAllowed = block.enabled === false || !commands?.length || commands.includes('plan')
    return {
      name,
      folder: /\.hcl(\.json)?$/.test(path) ? dirname(path) : path,
      readsOutputs: block.enabled !== false && !block.skip,
      mocks: (isAllowed ? block.mock_outputs : undefined) ?? undefined,
    }
  })
}

function givenToPlan({ terraform }: Rendered): Pick<ResolvedUnit, 'variableFlags' | 'env'> {
  const blocks = Object.values(terraform?.extra_arguments ?? {}).filter(({ commands }) => commands?.includes('plan'))
  const variableFlags = blocks.flatMap((block) => {
    const files = [...(block.required_var_files ?? []), ...(block.optional_var_files ?? [])]
    return [...onlyFlags(block.arguments ?? [], VARIABLE_FLAGS), ...files.map((file) => `-var-file=${file}`)]
  })
  return { variableFlags, env: Object.fromEntries(blocks.flatMap((block) => Object.entries(block.env_vars ?? {}))) }
}

export function resolvedUnit(rendered: Rendered, spec: EnvironmentSpec): ResolvedUnit {
  const env = { ...process.env, ...spec.settings.env }
  const moved = [env.TG_DOWNLOAD_DIR, env.TERRAGRUNT_DOWNLOAD, rendered.download_dir].flatMap((dir) => dir || [])
  return {
    excluded: !!rendered.skip || excludes(rendered.exclude, spec),
    engine: engineOfBinary(rendered.terraform_binary ?? ''),
    dependencies: dependenciesIn(rendered, spec.path),
    caches: unique([...moved, '.terragrunt-cache'].map((dir) => resolve(spec.path, dir))),
    ...givenToPlan(rendered),
  }
}

/** A cache keeps the copies of earlier runs, so the newest file of this name tells the present one. */
export async function folderWith(name: string, unit: string, caches: readonly string[]): Promise<string | undefined> {
  const { glob } = await import('tinyglobby')
  const options = { dot: true, followSymbolicLinks: false, ignore: ['**/.terraform/**'] }
  const search = async (cwd: string, pattern: string) =>
    (await glob(pattern, { ...options, cwd })).map((file) => join(cwd, file))
  const found = await Promise.all([
    search(unit, name),
    ...caches.filter(isFolder).map((cwd) => search(cwd, `**/${name}`)),
  ])
  const written = (file: string) => statSync(file).mtimeMs
  const [newest] = found.flat().sort((a, b) => written(b) - written(a) || a.length - b.length)
  return newest && dirname(newest)
}
