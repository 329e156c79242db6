// The git side of a hosted repository. Runners fetch from it; its own work tree is where commits are made.
import { execFileSync } from 'node:child_process'
import { devNull } from 'node:os'
import { pathToFileURL } from 'node:url'
import { folder, write } from './files.mjs'

/** Git with none of the developer's own settings. */
export const GIT_ENV = {
  GIT_CONFIG_GLOBAL: devNull,
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_NAME: 'author',
  GIT_AUTHOR_EMAIL: 'author@example.com',
  GIT_COMMITTER_NAME: 'author',
  GIT_COMMITTER_EMAIL: 'author@example.com',
}

function gitBytes(cwd, args, env) {
  const options = { cwd, env: { PATH: process.env.PATH, ...GIT_ENV, ...env }, maxBuffer: Infinity, stdio: 'pipe' }
  return execFileSync('git', args, options)
}

export const git = (cwd, ...args) => gitBytes(cwd, args).toString().trim()

/** What actions/checkout leaves: one commit, detached, with `origin` set. */
export function checkout(url, sha) {
  const workspace = folder()
  git(workspace, 'init', '--quiet')
  git(workspace, 'remote', 'add', 'origin', url)
  git(workspace, 'fetch', '--quiet', '--no-tags', '--depth=1', 'origin', `${sha}:refs/remotes/origin/run`)
  git(workspace, 'checkout', '--quiet', '--detach', sha)
  return workspace
}

export class Origin {
  path = folder()
  url = pathToFileURL(this.path).href

  constructor() {
    this.git('init', '--quiet', '--initial-branch=main')
    this.git('config', 'uploadpack.allowAnySHA1InWant', 'true')
    this.git('commit', '--quiet', '--allow-empty', '--message=Start')
  }

  git(...args) {
    return git(this.path, ...args)
  }

  /** Does some work on top of a commit, and gives the commit that results. No branch moves. */
  #onto(sha, work) {
    this.git('checkout', '--quiet', '--force', '--detach', sha)
    work()
    return this.git('rev-parse', 'HEAD')
  }

  /** `files` maps paths to contents; null deletes. */
  commit(parent, files, message) {
    return this.#onto(parent, () => {
      write(this.path, files)
      this.git('add', '--all', '--force')
      this.git('commit', '--quiet', '--allow-empty', '--message', message)
    })
  }

  merge(base, head, message) {
    return this.#onto(base, () => this.git('merge', '--quiet', '--no-ff', '--message', message, head))
  }

  squash(base, head, message) {
    return this.#onto(base, () => {
      this.git('merge', '--quiet', '--squash', head)
      this.git('commit', '--quiet', '--allow-empty', '--message', message)
    })
  }

  /** As on GitHub, the commits are new ones even where they could be fast-forwarded. */
  rebase(base, head) {
    const pick = ['cherry-pick', '--allow-empty', '--keep-redundant-commits', `${base}..${head}`]
    return this.#onto(base, () => gitBytes(this.path, pick, { GIT_COMMITTER_NAME: 'forge' }))
  }

  point(ref, sha) {
    this.git('update-ref', ref, sha)
  }

  resolve(ref) {
    try {
      return this.git('rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`)
    } catch {
      return undefined
    }
  }

  /** Newest first. */
  log(range) {
    const entries = this.git('log', '-z', '--date-order', '--format=%H %P%n%B', range).split('\0').filter(Boolean)
    return entries.map((entry) => {
      const [ids, ...message] = entry.split('\n')
      const [sha, ...parents] = ids.trim().split(' ')
      return { sha, parents, message: message.join('\n').trim() }
    })
  }

  /** A file's bytes, a folder's entries, or undefined. */
  read(sha, path) {
    const [, kind, id] = this.git('ls-tree', sha, '--', path).split(/\s/)
    if (kind === 'blob') return gitBytes(this.path, ['cat-file', 'blob', id])
    if (kind !== 'tree') return undefined
    const names = this.git('ls-tree', '--name-only', id).split('\n')
    return names.map((name) => ({ name }))
  }
}
