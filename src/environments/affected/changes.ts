// The changed paths are indexed, since every environment asks about them. Each answer is a changed path.
import { readlinkSync } from 'node:fs'
import { posix } from 'node:path'
import picomatch from 'picomatch'
import { isExclusion } from '../../config/paths.ts'
import { cached } from '../../model/collections.ts'
import { byText } from '../../model/text.ts'
import { CACHED_FILE } from '../../system/files.ts'
import type { FileRead } from '../../source/reads.ts'
import { ancestry, type FileTree } from '../../source/file-tree.ts'
import { locate } from '../../source/static/value.ts'
import { foldersPinnedBy } from '../../source/version-files.ts'

export class Changes {
  readonly paths: readonly string[]
  readonly #set: ReadonlySet<string>
  readonly #versionFiles: ReadonlyMap<string, string>
  readonly #watched = new Map<string, string | undefined>()

  constructor(paths: Iterable<string>) {
    this.#set = new Set(paths)
    this.paths = [...this.#set].sort(byText)
    this.#versionFiles = new Map(this.paths.flatMap((path) => foldersPinnedBy(path).map((dir) => [dir, path] as const)))
  }

  /** A link whose target changed counts as changed itself, and so does all that is reached through it. */
  static through(tree: FileTree, changed: readonly string[]): Changes {
    const targetOf = (link: string) => locate(posix.dirname(link), readlinkSync(tree.absolute(link)))
    const links = tree.links('.').map((link) => ({ link, target: targetOf(link) }))
    let changes = new Changes(changed.filter((path) => !CACHED_FILE.test(path)))
    for (;;) {
      const before = changes
      const reached = links.filter(({ link, target }) => target && !before.#set.has(link) && before.at(target))
      if (reached.length === 0) return changes
      changes = new Changes([...before.paths, ...reached.map(({ link }) => link)])
    }
  }

  /** A submodule or a link changes as a whole, so the folders above a path count too. */
  replaced = (path: string) => ancestry(path).find((one) => this.#set.has(one))

  at = (path: string) => this.replaced(path) ?? this.#first(path === '.' ? '' : `${path}/`)

  /** A relative path starts in `dir`, where the engine runs. */
  read({ path, open, onlyFile }: Pick<FileRead, 'path' | 'open' | 'onlyFile'>, dir: string): string | undefined {
    const target = path === '' || path.startsWith('~') ? undefined : locate(dir, path)
    if (target === undefined) return undefined
    if (onlyFile) return this.replaced(target)
    const partName = open && !/(^|\/)\.{0,2}$/.test(path) && target !== '.'
    return this.at(target) ?? (partName ? this.#first(target) : undefined)
  }

  versionFile = (dir: string) => ancestry(dir).flatMap((folder) => this.#versionFiles.get(folder) ?? [])[0]

  watched(patterns: readonly string[]): string | undefined {
    return cached(this.#watched, patterns.join('\0'), () => {
      const matcher = (globs: string[]) => {
        const matches = picomatch(globs, { dot: true })
        return (path: string) => globs.includes('.') || ancestry(path).some((one) => matches(one))
      }
      const excluded = matcher(patterns.filter(isExclusion).map((pattern) => pattern.slice(1)))
      for (const pattern of patterns.filter((one) => !isExclusion(one))) {
        const { base } = picomatch.scan(pattern)
        const matches = matcher([pattern])
        const candidates = this.#starting(base === '.' ? '' : base)
        const found = this.replaced(base || '.') ?? candidates.find((path) => matches(path) && !excluded(path))
        if (found) return found
      }
      return undefined
    })
  }

  #starting = (prefix: string) => this.paths.slice(this.#indexOf(prefix), this.#indexOf(`${prefix}\uffff`))

  #first(prefix: string): string | undefined {
    const path = this.paths[this.#indexOf(prefix)]
    return path?.startsWith(prefix) ? path : undefined
  }

  #indexOf(text: string): number {
    let [low, high] = [0, this.paths.length]
    while (low < high) {
      const middle = (low + high) >> 1
      if ((this.paths[middle] ?? '') < text) low = middle + 1
      else high = middle
    }
    return low
  }
}
