// Environments before their settings are merged: a name, a place, and the entry that they come from.
import { posix } from 'node:path'
import type { Config, ConfigEntry } from '../../config/file.ts'
import { DEFAULT_LOCK_TIMEOUT } from '../../config/table.ts'
import { mergeSettings } from '../../config/level.ts'
import { isExclusion } from '../../config/paths.ts'
import { mergeUpgrade } from '../../config/rules.ts'
import { groupBy } from '../../model/collections.ts'
import { badInput } from '../../model/failure.ts'
import type { EnvironmentSpec, Options } from '../../model/settings.ts'
import { code } from '../../model/text.ts'
import { excluder, isGlob, listedConfigs, listedFolders, namesNothing, type Listed, type Search } from './folders.ts'
import { givenSettings } from './given.ts'
import type { Tree } from '../../source/file-tree.ts'

export type Draft = { name: string; dir: string; tfengineConfig?: string; entry?: ConfigEntry; discovered?: true }

export const folderDraft = (dir: string): Draft => ({ name: dir, dir })

export const tfengineDraft = (file: string): Draft => ({
  name: posix.parse(file).name,
  dir: posix.dirname(file),
  tfengineConfig: file,
})

export const inclusions = (patterns: readonly Listed[]) => patterns.filter(({ value }) => !isExclusion(value))

const placed = ({ file }: Config, items: readonly Listed[]) => items.map((item) => ({ ...item, file }))

async function folderDrafts(search: Search, patterns: readonly Listed[]): Promise<Draft[]> {
  const folders = await listedFolders(search, patterns)
  const excluded = excluder(patterns)
  const kept = folders.filter((dir) => !excluded(dir))
  if (folders.length > 0 && kept.length === 0) {
    const message = `${code('working-directory')} excludes every folder that it names.`
    const wasThere = search.before.some(({ dir }) => !excluded(dir) && !search.tree.hasCode(dir))
    namesNothing(search, message, wasThere, patterns.at(-1))
  }
  return kept.map(folderDraft)
}

async function entryDrafts(search: Search, config: Config, entry: ConfigEntry): Promise<Draft[]> {
  const files = placed(config, [...config.tfengineConfig, ...entry.tfengineConfig])
  const patterns = placed(config, [...config.workingDirectory, ...entry.workingDirectory])
  const generates = files.length > 0 && inclusions(entry.workingDirectory).length === 0
  const listed = generates ? files : inclusions(patterns)
  if (listed.length === 0) {
    const message = `${code(entry.name)} needs a ${code('working-directory')} or a ${code('tfengine-config')}.`
    namesNothing(search, message, false, { file: config.file, line: entry.line })
  }
  const drafts = generates ? listedConfigs(search, files).map(tfengineDraft) : await folderDrafts(search, patterns)
  // By what is written and not by what matches, so that adding a folder renames nothing.
  const several = listed.some(({ value }) => value !== listed[0]?.value || (!generates && isGlob(search.tree, value)))
  return drafts.map((draft) => ({ ...draft, entry, name: several ? `${entry.name}/${draft.name}` : entry.name }))
}

/** The config's environments, or `undefined` if it leaves them to be found. */
export async function configDrafts(search: Search, config: Config | undefined): Promise<Draft[] | undefined> {
  if (!config) return undefined
  const { environments, workingDirectory, tfengineConfig } = config
  if (environments.length > 0) {
    const drafts: Draft[][] = []
    for (const entry of environments) drafts.push(await entryDrafts(search, config, entry))
    return drafts.flat()
  }
  if (inclusions(workingDirectory).length + tfengineConfig.length === 0) return undefined
  return [
    ...(await folderDrafts(search, placed(config, workingDirectory))),
    ...listedConfigs(search, placed(config, tfengineConfig)).map(tfengineDraft),
  ]
}

export function checkDistinct(drafts: readonly Draft[], config: Config | undefined) {
  for (const [name, [first, second]] of groupBy(drafts, (draft) => draft.name)) {
    if (!second) continue
    const [one, other] = [first, second].map(({ dir, tfengineConfig }) => code(tfengineConfig ?? dir))
    const entry = second.entry ?? first.entry
    const message = `The name ${code(name)} is a duplicate: it stands for ${one ?? ''} and for ${other ?? ''}.`
    throw badInput(`${message} Give one of them another name.`, entry && { file: config?.file, line: entry.line })
  }
}

function kindOf(tree: Tree, { dir, tfengineConfig }: Draft): EnvironmentSpec['kind'] {
  if (tfengineConfig) return 'tfengine'
  return tree.unitFile(dir) ? 'terragrunt' : 'root'
}

/** `dependsOn` is left for later: it needs all the others. */
export function specsOf(tree: Tree, drafts: readonly Draft[], config: Config | undefined, options: Options) {
  const inFolders = drafts.filter(({ tfengineConfig }) => !tfengineConfig)
  const neighbours = [...groupBy(inFolders, ({ dir }) => tree.real(dir)).values()]
  const sharing = new Set(neighbours.filter((group) => group.length > 1).flat())
  return new Map(
    drafts.map((draft): [Draft, EnvironmentSpec] => {
      const { name, dir, tfengineConfig, entry } = draft
      const levels = [config?.settings, entry?.settings, givenSettings(tree.root, dir, options)]
      const merged = mergeSettings(levels.filter((level) => !!level))
      const spec = {
        name,
        kind: kindOf(tree, draft),
        root: tree.root,
        dir,
        path: tree.absolute(dir),
        tfengineConfig,
        discovered: draft.discovered ?? false,
        sharesFolder: sharing.has(draft),
        settings: { ...merged, lockTimeout: merged.lockTimeout ?? DEFAULT_LOCK_TIMEOUT, env: entry?.env ?? {} },
        policy: { ...config?.policy, ...entry?.policy },
        upgrade: mergeUpgrade(config?.upgrade ?? {}, entry?.upgrade ?? {}),
        dependsOn: [],
        watch: entry?.watch ?? [],
      }
      return [draft, spec]
    }),
  )
}
