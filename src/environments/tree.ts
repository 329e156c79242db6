// One tree, read once. Every path here is relative to its root, with forward slashes.
import { readdirSync, realpathSync, type Dirent } from 'node:fs'
import { join, posix } from 'node:path'
import { loadParser } from '../hcl/parser.ts'
import type { Parse, ParsedFile, Source } from '../hcl/syntax.ts'
import { cached } from '../model/collections.ts'
import { byText } from '../model/text.ts'
import { isFile, isFolder, isInside, readText, readTextIfAny, relativeTo } from '../system/files.ts'

const SOURCE = /^[^.#].*\.(tf|tofu)(\.json)?$/
const UNIT_FILES = ['terragrunt.hcl', 'terragrunt.hcl.json']
const FOREIGN = new Set(['node_modules', '.git', '.terraform', '.terragrunt-cache'])

export const isWithin = (dir: string, path: string) => dir === '.' || path === dir || path.startsWith(`${dir}/`)

/** `path`, then each folder above it, ending with `.`. */
export function ancestry(path: string): string[] {
  const parent = posix.dirname(path)
  return parent === path ? [path] : [path, ...ancestry(parent)]
}

export class Tree {
  readonly #listings = new Map<string, Dirent[]>()
  readonly #linkNames = new Map<string, Set<string>>()

  constructor(readonly root: string) {}

  absolute = (path: string) => join(this.root, path)
  isFile = (path: string) => isFile(this.absolute(path))
  isFolder = (path: string) => isFolder(this.absolute(path))
  text = (path: string) => readTextIfAny(this.absolute(path))

  entries(dir: string): Dirent[] {
    return cached(this.#listings, dir, () => {
      const entries = this.isFolder(dir) ? readdirSync(this.absolute(dir), { withFileTypes: true }) : []
      return entries.filter(({ name }) => !FOREIGN.has(name)).sort((a, b) => byText(a.name, b.name))
    })
  }

  fileNames = (dir: string) => this.entries(dir).flatMap((entry) => (entry.isDirectory() ? [] : entry.name))
  hasSources = (dir: string) => this.fileNames(dir).some((name) => SOURCE.test(name))
  hasCode = (dir: string) => this.hasSources(dir) || this.unitFile(dir) !== undefined

  unitFile(dir: string): string | undefined {
    const name = this.fileNames(dir).find((one) => UNIT_FILES.includes(one))
    return name && posix.join(dir, name)
  }

  /** `dir` and the folders at any depth under it, without hidden ones and links. */
  folders(dir: string): string[] {
    const inner = this.entries(dir).filter((entry) => entry.isDirectory() && !entry.name.startsWith('.'))
    return [dir, ...inner.flatMap(({ name }) => this.folders(posix.join(dir, name)))]
  }

  /** `dir` and the folders down to `depth` under it, with hidden ones and links. */
  foldersNear(dir: string, depth: number): string[] {
    if (depth === 0) return [dir]
    const inner = this.entries(dir).flatMap((entry) => (entry.isFile() ? [] : posix.join(dir, entry.name)))
    return [dir, ...inner.filter(this.isFolder).flatMap((path) => this.foldersNear(path, depth - 1))]
  }

  /** The symbolic links at any depth under `dir`. */
  links(dir: string): string[] {
    return this.entries(dir).flatMap((entry) => {
      if (entry.isDirectory()) return this.links(posix.join(dir, entry.name))
      return entry.isSymbolicLink() ? posix.join(dir, entry.name) : []
    })
  }

  /** Where a folder really is. `undefined` if a link leads out of the tree. */
  real(dir: string): string | undefined {
    if (!ancestry(dir).some((path) => this.#isLink(path)) || !this.isFolder(dir)) return dir
    const [root, path] = [realpathSync.native(this.root), realpathSync.native(this.absolute(dir))]
    return isInside(root, path) ? relativeTo(root, path) : undefined
  }

  #isLink(path: string): boolean {
    const parent = posix.dirname(path)
    const links = () => this.entries(parent).flatMap((entry) => (entry.isSymbolicLink() ? entry.name : []))
    return cached(this.#linkNames, parent, () => new Set(links())).has(posix.basename(path))
  }
}

/** A tree whose HCL can be read. Opening one loads the grammar. */
export class ParsedTree extends Tree {
  readonly #sources = new Map<string, Source[]>()
  readonly #files = new Map<string, ParsedFile | undefined>()

  constructor(
    root: string,
    readonly parse: Parse,
  ) {
    super(root)
  }

  static async open(root: string) {
    return new ParsedTree(root, await loadParser())
  }

  file(path: string): ParsedFile | undefined {
    return cached(this.#files, path, () => {
      const text = this.text(path)
      return text === undefined ? undefined : this.parse({ path, text })
    })
  }

  /** A module's files that hold `words`. Most files hold none, and parsing them would take most of the time. */
  sourcesWith(dir: string, words: RegExp): ParsedFile[] {
    const sources = cached(this.#sources, dir, () => this.#readSources(dir))
    return sources.filter(({ text }) => words.test(text)).map(this.parse)
  }

  #readSources(dir: string): Source[] {
    return this.entries(dir).flatMap((entry) => {
      const path = posix.join(dir, entry.name)
      const readable = SOURCE.test(entry.name) && (entry.isFile() || this.isFile(path))
      return readable ? { path, text: readText(this.absolute(path)) } : []
    })
  }
}
