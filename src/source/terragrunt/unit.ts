// Units are read from source, since asking Terragrunt about each would cost more than choosing saves.
import { posix } from 'node:path'
import { descendants, expressionsIn } from '../../hcl/expressions.ts'
import { blocksOf, type Block, type ParsedFile } from '../../hcl/syntax.ts'
import { cached, unique } from '../../model/collections.ts'
import type { OutputNames } from '../../model/links.ts'
import { attributeOf, evaluate } from '../static/evaluate.ts'
import { computed, doubtsAbout } from '../module-calls.ts'
import { outputsRead } from '../output-names.ts'
import { readsIn, sourceFolders, type FileRead } from '../reads.ts'
import type { ParsedTree } from '../file-tree.ts'
import type { Surroundings } from '../surroundings.ts'
import { mergedFiles, openUnit, type UnitFile, type UnitFiles } from './files.ts'
import { FAILED, locate, prefixesOf, rooted, type StaticValue } from '../static/value.ts'

export type Unit = {
  includes: string[]
  /** A conditional `source` can name several folders of the tree, and a fetched one names none. */
  sources: string[]
  /** A unit from a `dependencies` block has no label. */
  dependencies: { dir: string; label?: string; outputs: OutputNames }[]
  /** The path of these blocks is computed. The folder that each names starts with one of its `prefixes`. */
  untold: { block: Block; prefixes: string[] }[]
  doubts: string[]
}

type Dependencies = Pick<Unit, 'dependencies' | 'untold'>

function dependencyPaths({ parsed, scope }: UnitFile): { block: Block; path: StaticValue }[] {
  return parsed.blocks.flatMap((block) => {
    if (block.type !== 'dependency' && block.type !== 'dependencies') return []
    if (attributeOf(block, 'enabled', scope) === false) return []
    const paths = attributeOf(block, block.type === 'dependency' ? 'config_path' : 'paths', scope) ?? []
    return (Array.isArray(paths) ? paths : [paths]).map((path) => ({ block, path }))
  })
}

/** A computed path stays in the folder that its fixed start names. An empty result stands for the whole tree. */
function startFrom(dir: string, start: string): string {
  const folder = start.includes('/') ? locate(dir, start.replace(/[^/]*$/, '')) : undefined
  return folder === undefined || folder === '.' ? '' : `${folder}/`
}

/** `files` are strongest first, and a `dependency` hides a weaker one of the same name. */
function dependenciesOf(tree: ParsedTree, files: readonly UnitFile[]): Dependencies {
  const found: Dependencies = { dependencies: [], untold: [] }
  const bodies = files.map(({ parsed }) => parsed)
  // Through an exposed include, a dependency goes by another name.
  const isPlain = bodies.every(({ text, errorLine }) => !errorLine && !/\.dependency\b|\["dependency"\]/.test(text))
  const named = new Set<string | undefined>()
  for (const file of files) {
    for (const { block, path } of dependencyPaths(file)) {
      const [name] = block.labels
      if (name !== undefined && named.has(name)) continue
      named.add(name)
      const target = typeof path === 'string' ? locate(file.dir, path) : undefined
      if (typeof path !== 'string')
        found.untold.push({ block, prefixes: prefixesOf(path).map((start) => startFrom(file.dir, start)) })
      if (!target) continue
      const outputs = name !== undefined && isPlain ? outputsRead(bodies, ['dependency', name]) : 'all'
      found.dependencies.push({ dir: tree.isFile(target) ? posix.dirname(target) : target, label: name, outputs })
    }
  }
  return found
}

/** Unlike an engine, Terragrunt takes `modules/vpc` for a path. */
export function unitSourceFolders(written: StaticValue | undefined, dir: string) {
  const bare = typeof written === 'string' && /^[\w-]+(\/|$)/.test(written)
  return sourceFolders(bare ? `./${written}` : written, dir)
}

function sourceOf(files: readonly UnitFile[], dir: string): Pick<Unit, 'sources' | 'doubts'> {
  for (const { parsed, scope } of files) {
    const block = blocksOf(parsed, 'terraform').find(({ attributes }) => attributes.has('source'))
    if (!block) continue
    const { folders, unsure } = unitSourceFolders(attributeOf(block, 'source', scope), dir)
    return { sources: folders, doubts: unsure ? [computed('its source', block)] : [] }
  }
  return { sources: [], doubts: [] }
}

const known = new WeakMap<ParsedTree, Map<string, Unit>>()

/** Discovery, ordering and the search for what changed all ask about every unit, so each is worked out once. */
export function readUnit(tree: ParsedTree, dir: string): Unit {
  const units = known.get(tree) ?? new Map<string, Unit>()
  known.set(tree, units)
  return cached(units, dir, () => describeUnit(tree, dir))
}

function describeUnit(tree: ParsedTree, dir: string): Unit {
  const { own } = openUnit(tree, dir)
  const files = mergedFiles(own)
  const { sources, doubts: aboutSource } = sourceOf(files, dir)
  const { dependencies, untold } = dependenciesOf(tree, files)
  return {
    includes: own?.includes().flatMap(({ file }) => file?.parsed.path ?? []) ?? [],
    sources,
    dependencies: dependencies.filter((dependency) => dependency.dir !== dir),
    untold,
    doubts: [...aboutSource, ...untold.map(({ block }) => computed('a dependency', block))],
  }
}

/** The job's files and environment variables tell more of a unit's dependencies than its source alone. */
export function dependenciesHere(tree: ParsedTree, dir: string, surroundings: Surroundings): Dependencies {
  return dependenciesOf(tree, mergedFiles(openUnit(tree, dir, surroundings).own))
}

/** A file that a unit reads can have dependencies too, and those are its `upstream`. */
export const inputsOf = (tree: ParsedTree, dir: string) => inputsIn(openUnit(tree, dir).files)

export function inputsIn(files: UnitFiles): { reads: FileRead[]; upstream: string[]; doubts: string[] } {
  const { tree, dir } = files
  const found = { reads: [] as FileRead[], upstream: [] as string[], doubts: [] as string[] }
  const exactly = (path: string): FileRead => ({ path, open: false, file: dir, line: 1 })
  for (const file of files.loaded.values()) {
    if (!file) continue
    const { parsed, scope } = file
    found.doubts.push(...doubtsAbout([parsed]))
    found.reads.push(exactly(rooted(parsed.path)))
    for (const { block, path } of file.includes()) {
      if (typeof path === 'string') found.reads.push(exactly(posix.resolve(rooted(file.dir), path)))
      else if (path !== FAILED) found.doubts.push(computed('an include', block))
    }
    // In an included file, some functions start from that file and some from the unit.
    const starts = unique([file.dir, posix.dirname(parsed.path)])
    found.reads.push(...readsIn(parsed, scope).flatMap((read) => starts.map((start) => anchored(read, start))))
    if (file.dir !== dir) found.upstream.push(...dependenciesOf(tree, [file]).dependencies.map((one) => one.dir))
  }
  found.reads.push(...[...files.searched].map((path) => exactly(rooted(path))))
  return found
}

/**
 * `merged` files make up the unit, and `others` are those that it only includes or reads. `isComplete` is false
 * where one of them is missing or does not parse.
 */
export function filesOfUnit(tree: ParsedTree, dir: string) {
  const { files, own } = openUnit(tree, dir)
  const merged = mergedFiles(own).map(({ parsed }) => parsed)
  let isComplete = own !== undefined
  const loaded = new Set<ParsedFile>()
  for (const file of files.loaded.values()) {
    if (!file) continue
    loaded.add(file.parsed)
    // Evaluating such a call loads the file that it names, which this loop then visits too.
    for (const call of expressionsIn(file.parsed).flatMap(descendants)) {
      if (call.kind === 'call' && call.name === 'read_terragrunt_config') evaluate(call, file.scope)
    }
    if (file.parsed.errorLine || file.includes().some((include) => !include.file)) isComplete = false
  }
  return { merged, others: [...loaded].filter((file) => !merged.includes(file)), isComplete }
}

/** A `terraform_binary` that the source does not tell gives nothing. */
export function binaryOf(tree: ParsedTree, dir: string): { binary: string; file: string } | undefined {
  const file = mergedFiles(openUnit(tree, dir).own).find(({ parsed }) => parsed.attributes.has('terraform_binary'))
  const binary = file && attributeOf(file.parsed, 'terraform_binary', file.scope)
  return file && typeof binary === 'string' ? { binary, file: file.parsed.path } : undefined
}

function anchored(read: FileRead, dir: string): FileRead {
  return read.path === '' || read.path.startsWith('/') ? read : { ...read, path: `${rooted(dir)}/${read.path}` }
}
