// Each module is judged once, since many roots call it. Each answer is a short reason why the change reaches the code.
import { posix } from 'node:path'
import { cached, unique } from '../../model/collections.ts'
import { code } from '../../model/text.ts'
import type { Changes } from './changes.ts'
import { callsOf, computed, readsOf } from '../../source/module-calls.ts'
import { DataFiles } from '../../source/data-files.ts'
import type { FileRead } from '../../source/reads.ts'
import type { ParsedTree } from '../../source/file-tree.ts'
import { inputsOf, readUnit } from '../../source/terragrunt/unit.ts'

/** The `reads` of a module and of all that it calls can start from whichever root calls it. */
type Verdict = { reason?: string; reads: FileRead[] }

export const because = (path: string | undefined) => path && `${code(path)} changed`

export class Impact {
  readonly #modules = new Map<string, Verdict>()
  readonly #data: DataFiles
  readonly #units = new Map<string, { reason?: string; upstream: string[] }>()

  constructor(
    readonly tree: ParsedTree,
    readonly changes: Changes,
    /** A folder's own changed files count without a look at its code. */
    readonly owned: ReadonlyMap<string, readonly string[]>,
  ) {
    this.#data = new DataFiles(tree)
  }

  /** The code in `dir` may run in any of the `folders`, so its relative paths are tried from each. */
  ofRoot(dir: string, folders = [dir]): string | undefined {
    const { reason, reads } = this.#module(dir)
    return reason ?? folders.map((folder) => this.ofReads(reads, folder)).find(Boolean)
  }

  ofUnit(dir: string): { reason?: string; upstream: string[] } {
    return cached(this.#units, dir, () => {
      const unit = readUnit(this.tree, dir)
      const inputs = inputsOf(this.tree, dir)
      // Terragrunt lays the unit's files over a copy of its source, and runs there.
      const folders = [dir, ...unit.sources]
      const reason =
        folders.map((folder) => this.ofRoot(folder, folders)).find(Boolean) ??
        this.ofReads(inputs.reads, dir) ??
        this.#doubt([...inputs.doubts, ...unit.doubts])
      return { reason, upstream: [...unit.dependencies.map((one) => one.dir), ...inputs.upstream] }
    })
  }

  /** The `others` are the configs of other environments, which often lie in the same folder. */
  ofGenerator(config: string, others: ReadonlySet<string | undefined>, inputs: () => FileRead[]): string | undefined {
    const dir = posix.dirname(config)
    const inFolder = this.owned.get(dir)?.find((path) => !others.has(path))
    return because(this.changes.at(config) ?? inFolder) ?? this.#ofReads(inputs(), dir)
  }

  #module(dir: string): Verdict {
    const known = this.#modules.get(dir)
    if (known) return known
    // A module that calls itself must not go round for ever.
    this.#modules.set(dir, { reads: [] })
    const verdict = this.#judge(dir)
    this.#modules.set(dir, verdict)
    return verdict
  }

  #judge(dir: string): Verdict {
    const { tree, changes } = this
    const own = this.owned.get(dir)?.[0] ?? (tree.hasCode(dir) ? changes.replaced(dir) : changes.at(dir))
    if (own) return { reason: because(own), reads: [] }
    // An engine resolves `..` from where the folder really is.
    const real = tree.real(dir) ?? dir
    if (real !== dir) return this.#module(real)
    const calls = callsOf(tree, dir)
    const { reads, doubts } = readsOf(tree, dir)
    const called = calls.folders.map((folder) => this.#module(folder))
    return {
      reason: called.find(({ reason }) => reason)?.reason ?? this.#doubt([...calls.doubts, ...doubts]),
      reads: unique([...reads, ...called.flatMap((verdict) => verdict.reads)]),
    }
  }

  /** A file that is read can name others, so those count too. */
  ofReads(reads: readonly FileRead[], dir: string): string | undefined {
    const real = this.tree.real(dir) ?? dir
    return this.#ofReads(this.#data.follow(reads, real), real)
  }

  #ofReads(reads: readonly FileRead[], dir: string): string | undefined {
    const anywhere = reads.filter(({ path, open }) => open && path === '')
    const changed = reads.map((read) => this.changes.read(read, dir)).find(Boolean)
    return because(changed) ?? this.#doubt(anywhere.map((read) => computed('a path', read)))
  }

  #doubt = ([doubt]: readonly string[]) => (this.changes.paths.length > 0 ? doubt : undefined)
}
