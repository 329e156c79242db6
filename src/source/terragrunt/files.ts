// Each file of a unit has a scope of its own, since Terragrunt's functions depend on where a file lies.
import { posix } from 'node:path'
import { blocksOf, type Block, type ParsedFile } from '../../hcl/syntax.ts'
import { cached } from '../../model/collections.ts'
import { attributeOf, bodyFields, deferred, localsOf, type StaticScope } from '../static/evaluate.ts'
import type { Functions } from '../static/functions.ts'
import { ancestry, type ParsedTree } from '../file-tree.ts'
import {
  FAILED,
  fieldsOf,
  lazy,
  locate,
  prefixesOf,
  ROOT,
  rooted,
  unknown,
  type Fields,
  type StaticValue,
} from '../static/value.ts'
import { surroundingFunctions, type Surroundings } from '../surroundings.ts'

export type UnitFile = {
  parsed: ParsedFile
  /** `get_terragrunt_dir()` gives this folder, which for an included file is that of the one that includes it. */
  dir: string
  scope: StaticScope
  includes: () => Include[]
}
/** `file` is absent where the path is computed or leads nowhere. */
type Include = { block: Block; path?: StaticValue; file?: UnitFile }

const between = (from: string, to: string) => posix.relative(rooted(from), rooted(to)) || '.'

/** With a computed name, `find_in_parent_folders` can find something in any folder above. */
function somewhereAbove(dir: string, name: StaticValue): StaticValue {
  const above = ancestry(dir).slice(1)
  const prefixes = above.flatMap((folder) => prefixesOf(name).map((prefix) => `${rooted(folder)}/${prefix}`))
  return unknown('find_in_parent_folders', [name], prefixes)
}

function exposed({ parsed, scope }: UnitFile): Fields {
  return bodyFields(parsed, scope).set('locals', () => scope.variables.get('local')?.() ?? null)
}

function includeVariable(includes: readonly Include[]): Fields {
  return new Map(
    includes.flatMap(({ block, file }) => {
      const [label] = block.labels
      if (!file) return []
      return [...(label ? fieldsOf({ [label]: exposed(file) }) : exposed(file))]
    }),
  )
}

export const VALUES_FILE = 'terragrunt.values.hcl'

export class UnitFiles {
  /** Evaluating a loaded file can load more, so this map grows while it is read. */
  readonly loaded = new Map<string, UnitFile | undefined>()
  /** A file that appears or vanishes where `find_in_parent_folders` looked changes its answer. */
  readonly searched = new Set<string>()

  constructor(
    readonly tree: ParsedTree,
    readonly dir: string,
    readonly surroundings?: Surroundings,
  ) {}

  load(path: string, dir: string, included = false): UnitFile | undefined {
    return cached(this.loaded, `${dir}\0${path}`, () => {
      const parsed = this.tree.file(path)
      if (!parsed) return undefined
      const scope: StaticScope = { variables: new Map(), functions: {} }
      const includes = lazy(() => blocksOf(parsed, 'include').map((block) => this.#include(block, dir, scope)), [])
      const file = { parsed, dir, scope, includes }
      const around = this.surroundings && surroundingFunctions(this.tree, posix.dirname(path), scope, this.surroundings)
      scope.functions = { ...around, ...this.#functions(file, included) }
      scope.variables = new Map([
        ['local', deferred(() => localsOf([parsed], scope))],
        ['include', deferred(() => includeVariable(includes()))],
        ['values', deferred(() => this.#values(dir, scope))],
      ])
      return file
    })
  }

  /** A stack writes a unit's `values` beside it. */
  #values(dir: string, scope: StaticScope): StaticValue {
    const file = this.tree.file(posix.join(dir, VALUES_FILE))
    return file && !file.errorLine ? bodyFields(file, scope) : unknown('values')
  }

  #include(block: Block, dir: string, scope: StaticScope): Include {
    const path = attributeOf(block, 'path', scope)
    const found = typeof path === 'string' ? locate(dir, path) : undefined
    return { block, path, file: found ? this.load(found, dir, true) : undefined }
  }

  #functions({ parsed, dir, includes }: UnitFile, included: boolean): Functions {
    function parentDir(label: StaticValue | undefined): string {
      if (included) return posix.dirname(parsed.path)
      const parent = includes().find(({ block }) => label === undefined || block.labels[0] === label)?.file
      return parent ? posix.dirname(parent.parsed.path) : dir
    }
    return {
      get_terragrunt_dir: () => rooted(dir),
      get_original_terragrunt_dir: () => rooted(this.dir),
      get_parent_terragrunt_dir: ([label]) => rooted(parentDir(label)),
      get_repo_root: () => ROOT,
      get_path_to_repo_root: () => between(dir, '.'),
      get_path_from_repo_root: () => dir,
      path_relative_to_include: ([label]) => between(parentDir(label), dir),
      path_relative_from_include: ([label]) => between(dir, parentDir(label)),
      find_in_parent_folders: ([name = 'terragrunt.hcl', fallback]) =>
        typeof name === 'string' ? (this.#findAbove(dir, name) ?? fallback ?? FAILED) : somewhereAbove(dir, name),
      read_terragrunt_config: ([path, fallback]) =>
        typeof path === 'string' ? (this.#readConfig(dir, path) ?? fallback) : undefined,
    }
  }

  #findAbove(dir: string, name: string): string | undefined {
    for (const path of ancestry(dir).flatMap((folder, at) => (at > 0 && locate(folder, name)) || [])) {
      // A folder that it finds matters only as far as it is used.
      if (this.tree.isFolder(path)) return rooted(path)
      this.searched.add(path)
      if (this.tree.isFile(path)) return rooted(path)
    }
    return undefined
  }

  #readConfig(dir: string, written: string): Fields | undefined {
    const located = locate(dir, written)
    const path = located && (this.tree.unitFile(located) ?? located)
    const file = path && this.load(path, posix.dirname(path))
    return file ? exposed(file) : undefined
  }
}

/** The files are strongest first, so the unit's own comes before those that it includes. */
export function mergedFiles(own: UnitFile | undefined): UnitFile[] {
  if (!own) return []
  const merged = own.includes().filter(({ block }) => attributeOf(block, 'merge_strategy', own.scope) !== 'no_merge')
  return [own, ...merged.flatMap(({ file }) => file ?? []).reverse()]
}

/** Without `surroundings`, what depends on them is unknown. */
export function openUnit(
  tree: ParsedTree,
  dir: string,
  surroundings?: Surroundings,
): { files: UnitFiles; own?: UnitFile } {
  const files = new UnitFiles(tree, dir, surroundings)
  const path = tree.unitFile(dir)
  return { files, own: path === undefined ? undefined : files.load(path, dir) }
}
