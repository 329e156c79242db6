// An inventory holds every environment of a tree, since those that a run does not select still pass changes on.
import { resolve } from 'node:path'
import { parseConfig, type Config } from '../../config/file.ts'
import { suggestion } from '../../config/nearest.ts'
import { leavesRepository } from '../../config/paths.ts'
import { badInput } from '../../model/failure.ts'
import type { Log } from '../../model/log.ts'
import type { Options } from '../../model/options.ts'
import { configOf, type Spec } from '../../model/spec.ts'
import { code, list } from '../../model/text.ts'
import { matchesWildcard } from '../../model/wildcard.ts'
import { isFile, isPipe, readTextIfAny } from '../../system/files.ts'
import { link } from './dependencies.ts'
import { discover } from '../../source/roots.ts'
import {
  checkDistinct,
  configEntries,
  folderEntry,
  generates,
  inclusions,
  specsOf,
  tfengineEntry,
  type EnvironmentEntry,
} from './entries.ts'
import { excluder, listedConfigs, listedFolders, namesNothing, type Listed, type Search } from './folders.ts'
import { givenPaths, inRepository } from './given.ts'
import { isWithin, type FileTree } from '../../source/file-tree.ts'

export type Inventory = {
  tree: FileTree
  config?: Config
  /** Both lists are in the order that `depends-on` gives. */
  all: Spec[]
  selected: Spec[]
  /** These folders look like roots, but discovery passed over them for being hidden. */
  hidden: string[]
}

type Choice = { all: EnvironmentEntry[]; chosen: EnvironmentEntry[] }

const MISNAMED = ['plangate.yaml', '.plangate.yml', '.plangate.yaml', '.github/plangate.yml']

const DEFAULT_CONFIG = 'plangate.yml'

export const configPath = (root: string, options: Options) =>
  inRepository(root, options.config ?? DEFAULT_CONFIG, options)

export async function readConfig(root: string, options: Options, lenient = false): Promise<Config | undefined> {
  const { config = DEFAULT_CONFIG } = options
  const file = configPath(root, options)
  const path = resolve(root, leavesRepository(file) ? config : file)
  // The config is read more than once, and a pipe would be empty the second time.
  if (isPipe(path)) throw badInput(`${code('config')} names a pipe. Save it to a file, and name that.`)
  const text = readTextIfAny(path)
  if (text !== undefined) return parseConfig(text, file)
  if (lenient) return undefined
  if (options.config) {
    throw badInput(`The ${code('config')} file ${code(config)} does not exist. Is the repository checked out?`)
  }
  // Passing over it would leave the gate open without a word.
  const misnamed = MISNAMED.find((name) => isFile(resolve(root, name)))
  if (!misnamed) return undefined
  throw badInput(`Rename this file to ${code(config)}, or name it in ${code('config')}.`, { file: misnamed })
}

/** `parents` are the entry and the generator that gave an environment, since their names select all that they give. */
export function isSelected(name: string, { environment }: Options, parents: readonly string[]): boolean {
  const names = [name, ...parents]
  return environment.length === 0 || environment.some((pattern) => names.some((one) => matchesWildcard(pattern, one)))
}

function answersTo(pattern: string, { name, configEntry }: EnvironmentEntry, isGenerator: boolean): boolean {
  if (matchesWildcard(pattern, name) || (configEntry && matchesWildcard(pattern, configEntry.name))) return true
  const [fixed = '', ...rest] = pattern.split('*')
  const couldBeRoot = fixed.startsWith(`${name}/`) || (rest.length > 0 && `${name}/`.startsWith(fixed))
  // The units of a stack at the top are named by their path alone.
  return isGenerator && (couldBeRoot || name === '.')
}

async function discovered(search: Search, config: Config | undefined): Promise<EnvironmentEntry[]> {
  const { roots, leftOut, included, called, hidden, templates } = discover(await search.tree.parsed())
  const excluded = excluder(config?.workingDirectory ?? [])
  function tell(why: string, dirs: readonly string[]) {
    const named = dirs.filter((dir) => !excluded(dir)).map(code)
    if (named.length === 0 || search.lenient) return
    search.log.info(`Left out for ${why}: ${list(named)}. To plan one, name it in ${code('working-directory')}.`)
  }
  tell('having no backend', leftOut)
  tell('being included by another unit', included)
  tell('being called as a module, with an empty backend block', called)
  tell("being a stack's template", templates)
  tell('lying in a hidden folder', hidden)
  search.hidden.push(...hidden.filter((dir) => !excluded(dir)))
  return roots.filter((dir) => !excluded(dir)).map(folderEntry)
}

/** A folder that the inputs name stands for the config's environments there, so that they keep their settings. */
async function chooseGiven(
  search: Search,
  listed: EnvironmentEntry[],
  patterns: Listed[],
  files: Listed[],
): Promise<Choice> {
  const listedDirs = new Set(listed.map(({ dir }) => dir))
  const listedFiles = new Set(listed.map(({ tfengineConfig }) => tfengineConfig))
  const dirs = new Set(await listedFolders(search, patterns, listedDirs))
  const configs = new Set(listedConfigs(search, files))
  const excluded = excluder(patterns)
  const added = [
    ...[...dirs].filter((dir) => !listedDirs.has(dir)).map(folderEntry),
    ...[...configs].filter((file) => !listedFiles.has(file)).map(tfengineEntry),
  ]
  const named = listed.filter(({ dir, tfengineConfig = '' }) => dirs.has(dir) || configs.has(tfengineConfig))
  return { all: [...listed, ...added.filter(({ dir }) => !excluded(dir))], chosen: [...named, ...added] }
}

function chooseWithin({ tree }: Search, all: EnvironmentEntry[], within: string): Choice {
  const chosen = all.filter(({ dir }) => isWithin(within, dir))
  if (chosen.length > 0 || !tree.hasCode(within)) return { all, chosen }
  const own = folderEntry(within)
  return { all: [...all, own], chosen: [own] }
}

async function chooseFolders(search: Search, config: Config | undefined, options: Options): Promise<Choice> {
  const { root } = search.tree
  const patterns = givenPaths(root, 'working-directory', options.workingDirectory, options)
  const files = givenPaths(root, 'tfengine-config', options.tfengineConfig, options)
  const listed = await configEntries(search, config)
  let choice: Choice
  if (inclusions(patterns).length + files.length > 0) choice = await chooseGiven(search, listed ?? [], patterns, files)
  else {
    const all = listed ?? (await discovered(search, config))
    const within = options.environment.length === 0 && options.within
    choice = within ? chooseWithin(search, all, within) : { all, chosen: all }
    if (choice.chosen.length === 0) {
      const where = within && within !== '.' ? `in ${code(within)}` : 'in the repository'
      const wasThere = search.before.some(({ dir }) => isWithin(within || '.', dir))
      const fix = wasThere ? '' : ` Check the repository out first, or name a folder in ${code('working-directory')}.`
      namesNothing(search, `No root module or Terragrunt unit was found ${where}.${fix}`, wasThere)
    }
  }
  const excluded = excluder(patterns)
  const chosen = choice.chosen.filter(({ dir }) => !excluded(dir))
  if (chosen.length === 0 && choice.chosen.length > 0) {
    const wasThere = search.before.some(({ dir }) => !excluded(dir) && !search.tree.hasCode(dir))
    namesNothing(search, `${code('working-directory')} excludes every environment.`, wasThere)
  }
  return { all: choice.all, chosen }
}

function chooseNames(search: Search, { all, chosen }: Choice, patterns: readonly string[]): EnvironmentEntry[] {
  if (patterns.length === 0) return chosen
  return patterns.flatMap((pattern) => {
    const found = chosen.filter((entry) => answersTo(pattern, entry, generates(search.tree, entry)))
    if (found.length > 0) return found
    const names = chosen.map(({ name }) => name)
    const known = names.length > 0 ? ` There are ${list(names.map(code), 10)}.` : ''
    const elsewhere = all.some((entry) => answersTo(pattern, entry, generates(search.tree, entry)))
    const hint = elsewhere ? ` It is outside ${code('working-directory')}.` : suggestion(pattern, names) || known
    const matchedBefore = (spec: Spec) =>
      answersTo(pattern, spec, configOf(spec) !== undefined) || spec.name.startsWith(`${pattern}/`)
    const wasThere = !elsewhere && search.before.some(matchedBefore)
    namesNothing(search, `No environment is named ${code(pattern)}.${wasThere ? '' : hint}`, wasThere)
    return []
  })
}

/**
 * With `lenient`, for the base commit, a folder, glob or name that matches nothing is no error, and nothing is logged.
 * With `base`, one that matched there and is now gone is only a warning.
 */
export async function takeInventory(
  tree: FileTree,
  options: Options,
  log: Log,
  lenient = false,
  base?: Inventory,
): Promise<Inventory> {
  const search = { tree, log, lenient, before: base?.all ?? [], hidden: [] }
  const config = await readConfig(tree.root, options, lenient)
  const choice = await chooseFolders(search, config, options)
  checkDistinct(choice.all, config)
  const chosen = new Set(chooseNames(search, choice, options.environment))
  const specs = specsOf(tree, choice.all, config, options)
  const order = link(search, specs, config)
  const specsFor = (entries: EnvironmentEntry[]) => entries.flatMap((entry) => specs.get(entry) ?? [])
  return {
    tree,
    config,
    hidden: search.hidden,
    all: specsFor(order),
    selected: specsFor(order.filter((entry) => chosen.has(entry))),
  }
}
