// A template can read files itself, and a var file or a data file can name one.
import { posix } from 'node:path'
import { cached } from '../model/collections.ts'
import { SOURCE } from '../system/files.ts'
import type { ParsedTree } from './file-tree.ts'
import { pathsUpIn, readsIn, type FileRead } from './reads.ts'
import { NO_SCOPE } from './root-scope.ts'
import { locate, rooted } from './static/value.ts'

const DATA = /\.(tfvars|ya?ml|json)$/
const CALLS_READER = /[$%]\{[^]*\b(template)?file\w*\s*\(/

/** Each file of a tree is searched once, however many roots read it. */
export class DataFiles {
  readonly #found = new Map<string, FileRead[]>()

  constructor(readonly tree: ParsedTree) {}

  /** The result holds the reads and all that their files lead to, for an engine that runs in `dir`. */
  follow(reads: readonly FileRead[], dir: string): FileRead[] {
    const all = new Set(reads)
    for (const read of all) {
      for (const file of this.#filesOf(read, dir)) {
        const key = `${read.isTemplate ? 'template' : 'data'} ${file}`
        for (const inner of cached(this.#found, key, () => this.#readsIn(file, read.isTemplate))) all.add(inner)
      }
    }
    return [...all]
  }

  #filesOf({ path, open, isTemplate }: FileRead, dir: string): string[] {
    const target = path === '' ? undefined : locate(dir, path)
    if (target === undefined) return []
    if (!open) return isTemplate || DATA.test(target) ? [target] : []
    const folder = this.tree.isFolder(target) ? target : posix.dirname(target)
    return this.tree
      .folders(folder)
      .filter((one) => one === folder || !this.tree.hasCode(one))
      .flatMap((one) => this.tree.fileNames(one).map((name) => posix.join(one, name)))
      .filter((file) => folder === target || file.startsWith(target))
      .filter((file) => !SOURCE.test(posix.basename(file)) && (isTemplate ?? DATA.test(file)))
  }

  #readsIn(file: string, isTemplate = false): FileRead[] {
    const text = this.tree.text(file) ?? ''
    if (!isTemplate) {
      // Nothing tells whether such a path starts from its own file or from the root.
      const paths = pathsUpIn(text).flatMap((path) => [path, `${rooted(posix.dirname(file))}/${path}`])
      return paths.map((path) => ({ path, open: false, file, line: 1 }))
    }
    if (!CALLS_READER.test(text)) return []
    const parsed = this.tree.parse({ path: `${file}.template`, text: `x = <<PLANGATE_END\n${text}\nPLANGATE_END\n` })
    if (parsed.errorLine) return [{ path: '', open: true, file, line: 1 }]
    return readsIn(parsed, NO_SCOPE).map((read) => ({ ...read, file, line: Math.max(1, read.line - 1) }))
  }
}
