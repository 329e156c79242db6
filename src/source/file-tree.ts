// A tree is read once, however many ask. Every path here is relative to its root, with forward slashes.
import { realpathSync } from 'node:fs'
import { join, posix } from 'node:path'
import { loadParser } from '../hcl/parser.ts'
import type { Parse, ParsedFile, Source } from '../hcl/syntax.ts'
import { cached } from '../model/collections.ts'
import { byText } from '../model/text.ts'
import { isInside, relativeTo, SOURCE } from '../system/files.ts'
import { folderDisk, type Disk, type Listing } from './disk.ts'

export const UNIT_FILES = ['terragrunt.hcl', 'terragrunt.hcl.json']

export const isCodeFile = (name: string) => SOURCE.test(name) || UNIT_FILES.includes(name)
export const STACK_FILE = 'terragrunt.stack.hcl'

export const isWithin = (dir: string, path: string) => dir === '.' || path === dir || path.startsWith(`${dir}/`)

/** The list starts with `path` itself and ends with `.`. */
export function ancestry(path: string): string[] {
  const parent = posix.dirname(path)
  return parent === path ? [path] : [path, ...ancestry(parent)]
}

/** These paths are tidy already, and `posix.join` would cost many times more. */
const inFolder = (dir: string, name: string) => (dir === '.' ? name : `${dir}/${name}`)

export class FileTree {
  #parsed?: ParsedTree

  constructor(
    readonly root: string,
    protected readonly disk = folderDisk(root),
    private readonly listings = new Map<string, Listing>(),
  ) {}

  /** The parsed tree shares what is known of this one. Asking for it loads the grammar. */
  async parsed(): Promise<ParsedTree> {
    return (this.#parsed ??= new ParsedTree(this.root, this.disk, this.listings, await loadParser()))
  }

  absolute = (path: string) => join(this.root, path)
  isFile = (path: string) => this.disk.isFile(path)
  isFolder = (path: string) => this.disk.isFolder(path)
  leavesOut = (dir: string) => this.disk.leavesOut?.(dir) ?? false
  text = (path: string) => (this.isFile(path) ? this.disk.read(path) : undefined)

  protected listing = (dir: string) => cached(this.listings, dir, () => this.disk.list(dir))

  fileNames = (dir: string) => this.listing(dir).files
  hasSources = (dir: string) => this.listing(dir).files.some((name) => SOURCE.test(name))
  hasCode = (dir: string) => this.hasSources(dir) || (this.unitFile(dir) ?? this.stackFile(dir)) !== undefined
  stackFile = (dir: string) => (this.fileNames(dir).includes(STACK_FILE) ? inFolder(dir, STACK_FILE) : undefined)

  unitFile(dir: string): string | undefined {
    const name = this.fileNames(dir).find((one) => UNIT_FILES.includes(one))
    return name && inFolder(dir, name)
  }

  /** The list starts with `dir`, and leaves out hidden folders and links, as discovery does. */
  folders(dir: string): string[] {
    const inner = this.listing(dir).folders.filter((name) => !name.startsWith('.'))
    return [dir, ...inner.flatMap((name) => this.folders(inFolder(dir, name)))]
  }

  /** The list starts with `dir`, and holds hidden folders and links too, since a user can name them. */
  foldersNear(dir: string, depth: number): string[] {
    if (depth === 0) return [dir]
    const { folders, links } = this.listing(dir)
    const inner = [...folders, ...links.filter((name) => this.isFolder(inFolder(dir, name)))].sort(byText)
    return [dir, ...inner.flatMap((name) => this.foldersNear(inFolder(dir, name), depth - 1))]
  }

  links(dir: string): string[] {
    const { folders, links } = this.listing(dir)
    return [...links.map((name) => inFolder(dir, name)), ...folders.flatMap((name) => this.links(inFolder(dir, name)))]
  }

  /** A folder behind a link that leads out of the tree has no real place in it. */
  real(dir: string): string | undefined {
    const isLink = (path: string) => this.listing(posix.dirname(path)).links.includes(posix.basename(path))
    if (!ancestry(dir).some(isLink) || !this.isFolder(dir)) return dir
    const [root, path] = [realpathSync.native(this.root), realpathSync.native(this.absolute(dir))]
    return isInside(root, path) ? relativeTo(root, path) : undefined
  }
}

export class ParsedTree extends FileTree {
  readonly #sources = new Map<string, Source[]>()
  readonly #files = new Map<string, ParsedFile | undefined>()

  constructor(
    root: string,
    disk: Disk,
    listings: Map<string, Listing>,
    readonly parse: Parse,
  ) {
    super(root, disk, listings)
  }

  static open = (root: string) => new FileTree(root).parsed()

  file(path: string): ParsedFile | undefined {
    return cached(this.#files, path, () => {
      const text = this.text(path)
      return text === undefined ? undefined : this.parse({ path, text })
    })
  }

  sources(dir: string): Source[] {
    return cached(this.#sources, dir, () => {
      const { files, links } = this.listing(dir)
      return files
        .filter((name) => SOURCE.test(name) && (!links.includes(name) || this.isFile(inFolder(dir, name))))
        .map((name) => inFolder(dir, name))
        .map((path) => ({ path, text: this.disk.read(path) }))
    })
  }

  /** Most files do not hold the `words`, and parsing them would take most of the time. */
  sourcesWith(dir: string, words: RegExp): ParsedFile[] {
    return this.sources(dir)
      .filter(({ text }) => words.test(text))
      .map(this.parse)
  }
}
