import { isSameContext } from '../github/contexts.ts'
import type { Forge } from '../github/forge.ts'
import type { Commit, Status } from '../github/types.ts'
import { cached } from '../model/collections.ts'

/** No run reads more of the history than this. A page has up to 100 commits. */
const MOST_PAGES = 15

/** Each commit and its statuses are asked for once, since a token allows 1,000 requests an hour. */
export class History {
  readonly #commits = new Map<string, Commit>()
  readonly #pages = new Map<string, Promise<Commit | undefined>>()
  readonly #statuses = new Map<string, Promise<Status[]>>()

  constructor(readonly forge: Forge) {}

  async #load(ref: string): Promise<Commit | undefined> {
    const commits = await this.forge.history(ref)
    for (const commit of commits) this.#commits.set(commit.sha, commit)
    return this.#commits.get(ref) ?? commits[0]
  }

  async #parent(sha: string): Promise<Commit | undefined> {
    const known = this.#commits.get(sha)
    if (known || (this.#pages.size >= MOST_PAGES && !this.#pages.has(sha))) return known
    return cached(this.#pages, sha, () => this.#load(sha))
  }

  /** Only first parents are followed, since they are the commits that the branch has had at its tip. */
  async *firstParents(ref: string, most = Infinity): AsyncGenerator<Commit> {
    let commit = this.#commits.get(ref) ?? (await this.#load(ref))
    for (let count = 1; commit; count++) {
      yield commit
      const [parent] = commit.parents
      commit = parent === undefined || count >= most ? undefined : await this.#parent(parent)
    }
  }

  /** The newest commit comes first. `complete` is false if `start` is not within reach. */
  async since(
    start: string | undefined,
    ref: string,
    most?: number,
  ): Promise<{ commits: Commit[]; complete: boolean }> {
    const commits: Commit[] = []
    for await (const commit of this.firstParents(ref, most)) {
      if (commit.sha === start) return { commits, complete: true }
      commits.push(commit)
    }
    return { commits, complete: false }
  }

  /** The statuses are those that a commit had when this run first asked, oldest first. */
  statuses(sha: string): Promise<Status[]> {
    return cached(this.#statuses, sha, () => this.forge.statusHistory(sha))
  }

  async status(sha: string, context: string): Promise<Status | undefined> {
    return (await this.statuses(sha)).findLast((status) => isSameContext(status.context, context))
  }
}
