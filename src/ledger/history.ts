import { statusNamed } from '../github/contexts.ts'
import type { Forge } from '../github/forge.ts'
import type { Commit, Status } from '../github/types.ts'
import { cached } from '../model/collections.ts'

/** The commits of a branch and their statuses, each asked for once: a token allows 1,000 requests an hour. */
export class History {
  readonly #commits = new Map<string, Commit>()
  readonly #statuses = new Map<string, Promise<Status[]>>()

  constructor(readonly forge: Forge) {}

  async #load(ref: string): Promise<Commit | undefined> {
    const commits = await this.forge.history(ref)
    for (const commit of commits) this.#commits.set(commit.sha, commit)
    return this.#commits.get(ref) ?? commits[0]
  }

  /** At most `most` commits along first parents, from a commit or from the present tip of a branch. */
  async *firstParents(ref: string, most: number): AsyncGenerator<Commit> {
    let next: string | undefined = ref
    for (let count = 0; next !== undefined && count < most; count++) {
      const commit: Commit | undefined = this.#commits.get(next) ?? (await this.#load(next))
      if (commit) yield commit
      next = commit?.parents[0]
    }
  }

  /** The commits after `start` up to `ref`, newest first. `complete` is false if `start` is not among the first `most`. */
  async since(start: string | undefined, ref: string, most: number): Promise<{ commits: Commit[]; complete: boolean }> {
    const commits: Commit[] = []
    for await (const commit of this.firstParents(ref, most)) {
      if (commit.sha === start) return { commits, complete: true }
      commits.push(commit)
    }
    return { commits, complete: false }
  }

  async status(sha: string, context: string): Promise<Status | undefined> {
    return statusNamed(await cached(this.#statuses, sha, () => this.forge.statuses(sha)), context)
  }
}
