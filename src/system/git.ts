import { join } from 'node:path'
import { run, type RunOptions } from './process.ts'
import { scratchFolder } from './scratch.ts'

/** Its output, or `undefined` if git fails or is not there. */
async function git(cwd: string, args: string[], env: RunOptions['env'] = {}): Promise<string | undefined> {
  const output = await run('git', args, { cwd, env: { GIT_TERMINAL_PROMPT: '0', ...env } }).catch(() => undefined)
  return output?.code === 0 && !output.cut ? output.stdout : undefined
}

const paths = (output: string | undefined) => output?.split('\0').filter(Boolean)

export const topFolder = async (cwd: string) => (await git(cwd, ['rev-parse', '--show-toplevel']))?.trim()

export const resolveCommit = async (root: string, ref: string) =>
  (await git(root, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]))?.trim()

/** Read from the commit itself, since a shallow checkout hides them from `git log`. */
export async function parentsOf(root: string, commit: string): Promise<string[]> {
  const [header = ''] = (await git(root, ['cat-file', 'commit', commit]))?.split('\n\n') ?? []
  return header.match(/(?<=^parent )\w+$/gm) ?? []
}

/** For a checkout that kept no credentials. Git sends the token to `server` alone. */
export type Credentials = { server: string; token: string }

/** Makes sure that the repository has a commit, and says whether it does. */
export async function fetchCommit(root: string, commit: string, credentials?: Credentials): Promise<boolean> {
  if (await resolveCommit(root, commit)) return true
  // --depth would make a full clone shallow.
  const shallow = (await git(root, ['rev-parse', '--is-shallow-repository']))?.trim() === 'true'
  const fetch = [
    'fetch',
    '--quiet',
    '--no-tags',
    '--no-recurse-submodules',
    ...(shallow ? ['--depth=1'] : []),
    '--',
    'origin',
    commit,
  ]
  const patience = { GIT_HTTP_LOW_SPEED_LIMIT: '1', GIT_HTTP_LOW_SPEED_TIME: '60' }
  if ((await git(root, fetch, patience)) !== undefined) return true
  if (!credentials) return false
  const header = {
    GIT_CONFIG_COUNT: '1',
    GIT_CONFIG_KEY_0: `http.${credentials.server}/.extraheader`,
    GIT_CONFIG_VALUE_0: `Authorization: Basic ${btoa(`x-access-token:${credentials.token}`)}`,
  }
  return (await git(root, fetch, { ...patience, ...header })) !== undefined
}

/** A commit, to be written to a scratch folder. That leaves the checkout and its index alone. */
type Export = {
  folder: string
  files: string[]
  /** It has no link and no submodule. */
  plain: boolean
  /** Writes these files, or all, and says whether it could. */
  write(only?: readonly string[]): Promise<boolean>
}

export async function exportOf(root: string, commit: string): Promise<Export | undefined> {
  const folder = scratchFolder('base')
  const env = { GIT_INDEX_FILE: join(scratchFolder('index'), 'index'), GIT_LFS_SKIP_SMUDGE: '1' }
  const inIndex = (...args: string[]) => git(root, ['-c', 'core.sparseCheckout=false', ...args], env)
  const [read, listed] = await Promise.all([inIndex('read-tree', commit), git(root, ['ls-tree', '-rz', commit])])
  const entries = paths(listed)
  if (read === undefined || !entries) return undefined
  return {
    folder,
    files: entries.map((entry) => entry.slice(entry.indexOf('\t') + 1)),
    plain: entries.every((entry) => entry.startsWith('100')),
    async write(only) {
      if (only?.length === 0) return true
      const which = only ? ['--', ...only] : ['--all']
      return (await inIndex('checkout-index', '--force', `--prefix=${folder}/`, ...which)) !== undefined
    },
  }
}

/** The paths that differ between `base` and a commit, or else the working tree. A rename gives both of its paths. */
export async function changedPaths(root: string, base: string, head?: string): Promise<string[] | undefined> {
  const changed = paths(
    await git(root, ['diff', '-z', '--name-only', '--no-renames', base, ...(head ? [head] : []), '--']),
  )
  if (!changed || head) return changed
  return [...changed, ...(paths(await git(root, ['ls-files', '-z', '--others', '--exclude-standard'])) ?? [])]
}

/** Files and whole folders that git does not track, ignored ones too. */
export const untrackedPaths = async (root: string) =>
  paths(await git(root, ['ls-files', '-z', '--others', '--directory'])) ?? []

/** The folders that hold a submodule, which an export leaves empty. */
export async function submodulePaths(root: string): Promise<string[]> {
  const entries = paths(await git(root, ['config', '-z', '--file', '.gitmodules', '--get-regexp', '\\.path$'])) ?? []
  return entries.map((entry) => entry.slice(entry.indexOf('\n') + 1))
}

/** The lines of a file in the working tree that were added or edited since `base`. Realigning is no edit. */
export async function editedLines(root: string, base: string, file: string): Promise<Set<number> | undefined> {
  const diff = await git(root, [
    '--literal-pathspecs',
    'diff',
    '--no-ext-diff',
    '--no-color',
    '--text',
    '--ignore-space-change',
    '-U0',
    base,
    '--',
    file,
  ])
  if (diff === undefined) return undefined
  const lines = new Set<number>()
  for (const [, start, length = '1'] of diff.matchAll(/^@@ \S+ \+(\d+)(?:,(\d+))? @@/gm)) {
    if (length === '0') lines.add(Number(start) + 0.5) // Lines are removed between this one and the next.
    for (let offset = 0; offset < Number(length); offset++) lines.add(Number(start) + offset)
  }
  return lines
}

export const initRepository = (folder: string) => git(folder, ['init', '--quiet'])
