// An entry is an environment before its settings are merged.
import { posix } from 'node:path'
import type { Config, ConfigEntry } from '../../config/file.ts'
import { DEFAULT_LOCK_TIMEOUT } from '../../config/table.ts'
import { isTeardown, mergeSettings } from '../../config/level.ts'
import { isExclusion } from '../../config/paths.ts'
import { mergeUpgrade } from '../../config/rules.ts'
import { groupBy } from '../../model/collections.ts'
import { badInput } from '../../model/failure.ts'
import type { Options } from '../../model/options.ts'
import type { Spec } from '../../model/spec.ts'
import { code } from '../../model/text.ts'
import { excluder, isGlob, listedConfigs, listedFolders, namesNothing, type Listed, type Search } from './folders.ts'
import { givenPaths, givenSettings } from './given.ts'
import type { FileTree } from '../../source/file-tree.ts'

export type EnvironmentEntry = {
  name: string
  dir: string
  tfengineConfig?: string
  configEntry?: ConfigEntry
}

export const folderEntry = (dir: string): EnvironmentEntry => ({ name: dir, dir })

export const tfengineEntry = (file: string): EnvironmentEntry => ({
  name: posix.parse(file).name,
  dir: posix.dirname(file),
  tfengineConfig: file,
})

export const inclusions = (patterns: readonly Listed[]) => patterns.filter(({ value }) => !isExclusion(value))

const placed = ({ file }: Config, items: readonly Listed[]) => items.map((item) => ({ ...item, file }))

async function folderEntries(search: Search, patterns: readonly Listed[]): Promise<EnvironmentEntry[]> {
  const folders = await listedFolders(search, patterns)
  const excluded = excluder(patterns)
  const kept = folders.filter((dir) => !excluded(dir))
  if (folders.length > 0 && kept.length === 0) {
    const message = `${code('working-directory')} excludes every folder that it names.`
    const wasThere = search.before.some(({ dir }) => !excluded(dir) && !search.tree.hasCode(dir))
    namesNothing(search, message, wasThere, patterns.at(-1))
  }
  return kept.map(folderEntry)
}

async function expandEntry(search: Search, config: Config, configEntry: ConfigEntry): Promise<EnvironmentEntry[]> {
  const files = placed(config, [...config.tfengineConfig, ...configEntry.tfengineConfig])
  const patterns = placed(config, [...config.workingDirectory, ...configEntry.workingDirectory])
  const hasConfigs = files.length > 0 && inclusions(configEntry.workingDirectory).length === 0
  const listed = hasConfigs ? files : inclusions(patterns)
  if (listed.length === 0) {
    const message = `${code(configEntry.name)} needs a ${code('working-directory')} or a ${code('tfengine-config')}.`
    namesNothing(search, message, false, { file: config.file, line: configEntry.line })
  }
  const entries = hasConfigs ? listedConfigs(search, files).map(tfengineEntry) : await folderEntries(search, patterns)
  // The names go by what is written and not by what matches, so that adding a folder renames nothing.
  const several = listed.some(({ value }) => value !== listed[0]?.value || (!hasConfigs && isGlob(search.tree, value)))
  return entries.map((entry) => ({
    ...entry,
    configEntry,
    name: several ? `${configEntry.name}/${entry.name}` : configEntry.name,
  }))
}

/** A config that lists nothing gives `undefined`, and leaves the environments to discovery. */
export async function configEntries(
  search: Search,
  config: Config | undefined,
): Promise<EnvironmentEntry[] | undefined> {
  if (!config) return undefined
  const { environments, workingDirectory, tfengineConfig } = config
  if (environments.length > 0) {
    const entries: EnvironmentEntry[][] = []
    for (const configEntry of environments) entries.push(await expandEntry(search, config, configEntry))
    return entries.flat()
  }
  if (inclusions(workingDirectory).length + tfengineConfig.length === 0) return undefined
  return [
    ...(await folderEntries(search, placed(config, workingDirectory))),
    ...listedConfigs(search, placed(config, tfengineConfig)).map(tfengineEntry),
  ]
}

export function checkDistinct(entries: readonly EnvironmentEntry[], config: Config | undefined) {
  for (const [name, [first, second]] of groupBy(entries, (entry) => entry.name)) {
    if (!second) continue
    const [one, other] = [first, second].map(({ dir, tfengineConfig }) => code(tfengineConfig ?? dir))
    const configEntry = second.configEntry ?? first.configEntry
    const message = `The name ${code(name)} is a duplicate: it stands for ${one ?? ''} and for ${other ?? ''}.`
    throw badInput(
      `${message} Give one of them another name.`,
      configEntry && { file: config?.file, line: configEntry.line },
    )
  }
}

export const generates = (tree: FileTree, { dir, tfengineConfig }: EnvironmentEntry) =>
  (tfengineConfig ?? tree.stackFile(dir)) !== undefined

function roleOf(tree: FileTree, { dir, tfengineConfig, configEntry }: EnvironmentEntry) {
  const entry = configEntry?.name
  if (tfengineConfig) return { generator: 'tfengine', config: tfengineConfig, entry } as const
  const stack = tree.stackFile(dir)
  if (stack) return { generator: 'terragrunt', config: stack, entry } as const
  return { runner: tree.unitFile(dir) ? 'terragrunt' : 'engine' } as const
}

/** `dependsOn` and the links are left for later, since they need all the others. */
export function specsOf(
  tree: FileTree,
  entries: readonly EnvironmentEntry[],
  config: Config | undefined,
  options: Options,
) {
  const inFolders = entries.filter(({ tfengineConfig }) => !tfengineConfig)
  const neighbours = [...groupBy(inFolders, ({ dir }) => tree.real(dir)).values()]
  const sharing = new Set(neighbours.filter((group) => group.length > 1).flat())
  const given = givenPaths(tree.root, 'working-directory', options.workingDirectory, options)
  const namedForAll = [...given, ...(config?.workingDirectory ?? [])]
  return new Map(
    entries.map((entry): [EnvironmentEntry, Spec] => {
      const { name, dir, configEntry } = entry
      const levels = [config?.settings, configEntry?.settings, givenSettings(tree.root, dir, options)]
      const merged = mergeSettings(levels.filter((level) => !!level))
      const env = configEntry?.env ?? {}
      const destroy = isTeardown(merged, { ...process.env, ...env })
      const named = [...namedForAll, ...(configEntry?.workingDirectory ?? [])]
      const spec = {
        name,
        ...roleOf(tree, entry),
        root: tree.root,
        dir,
        path: tree.absolute(dir),
        discovered: generates(tree, entry) || !named.some(({ value }) => value === dir),
        sharesFolder: sharing.has(entry),
        settings: { ...merged, lockTimeout: merged.lockTimeout ?? DEFAULT_LOCK_TIMEOUT, env, destroy },
        policy: { ...config?.policy, ...configEntry?.policy },
        upgrade: mergeUpgrade(config?.upgrade ?? {}, configEntry?.upgrade ?? {}),
        dependsOn: [],
        links: [],
        linkDoubts: [],
        watch: configEntry?.watch ?? [],
      }
      return [entry, spec]
    }),
  )
}
