// Every function here throws a `GitFailure` when git fails. `undefined` or an empty list means that nothing is there.
import { dirname, join, posix } from 'node:path'
import { Failure, messageOf } from '../model/failure.ts'
import { code, shortSha } from '../model/text.ts'
import { exec } from './exec.ts'
import { isFile } from './files.ts'
import { cancelSignal, run, type RunOptions } from './process.ts'
import { scratchFolder } from './scratch.ts'

/** Git could not answer. The message says what it was asked, and gives git's own reason. */
export class GitFailure extends Failure {
  constructor(task: string, reason: string) {
    super('bad-input', `git cannot ${task}: ${code(reason)}.`)
  }
}

type Answer = { exitCode: number | null; stdout: string; stderr: string }
type Variables = RunOptions['env']

const NO_PROMPT = { GIT_TERMINAL_PROMPT: '0' }

/** A git that cannot start answers like one that failed, since its callers have the same to say of both. */
async function answerOf(pending: Promise<Answer>): Promise<Answer> {
  const answer = await pending.catch((error: unknown) => ({ exitCode: null, stdout: '', stderr: messageOf(error) }))
  cancelSignal.throwIfAborted()
  return answer
}

const ask = (cwd: string, args: string[], env?: Variables) =>
  answerOf(exec('git', args, { cwd, env: { ...NO_PROMPT, ...env } }))

function outputOf(task: string, { exitCode, stdout, stderr }: Answer): string {
  if (exitCode === 0) return stdout
  const reason = stderr.trim().replace(/\s+/g, ' ').slice(0, 500)
  throw new GitFailure(task, reason || (exitCode === null ? 'killed by a signal' : `exit code ${exitCode}`))
}

const git = async (task: string, cwd: string, args: string[], env?: Variables) =>
  outputOf(task, await ask(cwd, args, env))

const paths = (output: string) => output.split('\0').filter(Boolean)
const named = (commit: string) => `commit ${code(shortSha(commit))}`

/** This looks for `.git` itself, since git fails alike for "no checkout" and for one that it refuses. */
export function topFolder(folder: string): string | undefined {
  if (isFile(join(folder, '.git')) || isFile(join(folder, '.git', 'HEAD'))) return folder
  return dirname(folder) === folder ? undefined : topFolder(dirname(folder))
}

/** The answer is `undefined` only if there is no such commit, or no checkout. */
export async function resolveCommit(root: string, ref: string): Promise<string | undefined> {
  const args = ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]
  const answer = await ask(root, args)
  if (answer.exitCode === 1 || (answer.exitCode !== 0 && !topFolder(root))) return undefined
  return outputOf('read the checkout', answer).trim()
}

/** Pull requests go to the remote's own branch, else to one with a usual name, else to the present one. */
export async function defaultBranch(root: string): Promise<string> {
  const target = async (ref: string) => (await ask(root, ['symbolic-ref', '--quiet', '--short', ref])).stdout.trim()
  const remote = await target('refs/remotes/origin/HEAD')
  if (remote) return remote.replace(/^origin\//, '')
  for (const name of ['main', 'master']) if (await resolveCommit(root, `refs/heads/${name}`)) return name
  return (await target('HEAD')) || 'main'
}

/** The parents are read from the commit itself, since a shallow checkout hides them from `git log`. */
export async function parentsOf(root: string, commit: string): Promise<string[]> {
  const [header = ''] = (await git(`read ${named(commit)}`, root, ['cat-file', 'commit', commit])).split('\n\n')
  return header.match(/(?<=^parent )\w+$/gm) ?? []
}

/** These serve a checkout that kept no credentials. Git sends the token to `server` alone. */
export type Credentials = { server: string; token: string }

/** The header comes after the settings that the job itself gives to git in this way. */
function authorization({ server, token }: Credentials): Variables {
  const index = Number(process.env.GIT_CONFIG_COUNT) || 0
  return {
    GIT_CONFIG_COUNT: String(index + 1),
    [`GIT_CONFIG_KEY_${index}`]: `http.${server}/.extraheader`,
    [`GIT_CONFIG_VALUE_${index}`]: `Authorization: Basic ${btoa(`x-access-token:${token}`)}`,
  }
}

type Fetch = { root: string; args: string[]; input?: string; credentials?: Credentials }

/** A fetch waits on the network, so it goes through `run`, where a cancellation reaches it. */
async function fetch(task: string, { root, args, input, credentials }: Fetch): Promise<void> {
  const patience = { ...NO_PROMPT, GIT_HTTP_LOW_SPEED_LIMIT: '1', GIT_HTTP_LOW_SPEED_TIME: '60' }
  const attempt = (env?: Variables) => {
    const pending = run('git', args, { cwd: root, input, env: { ...patience, ...env } })
    return answerOf(pending.then((output) => ({ ...output, exitCode: output.code })))
  }
  const plain = await attempt()
  outputOf(task, plain.exitCode !== 0 && credentials ? await attempt(authorization(credentials)) : plain)
}

const FETCH = ['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', '--no-auto-gc']

export async function fetchCommit(root: string, commit: string, credentials?: Credentials): Promise<void> {
  // Without --missing, a partial clone would fetch a commit that it lacks, with all of its history.
  if ((await ask(root, ['rev-list', '--no-walk', '--missing=allow-any', '--end-of-options', commit, '--'])).stdout)
    return
  const task = `fetch ${named(commit)}`
  // --depth would make a full clone shallow.
  const shallow = await isShallow(task, root)
  const args = [...FETCH, ...(shallow ? ['--depth=1'] : []), '--', 'origin', commit]
  await fetch(task, { root, args, credentials })
}

async function isShallow(task: string, root: string) {
  return (await git(task, root, ['rev-parse', '--is-shallow-repository'])).trim() === 'true'
}

/** A shallow checkout is deepened in these steps, since the common commit is usually near. */
const DEPTHS = [32, 256, 4096]

/** The answer is `undefined` if no common commit is within reach. */
export async function mergeBase(root: string, one: string, other: string, credentials?: Credentials) {
  const task = `find where the checkout and ${named(one)} part`
  const tips = (await git(task, root, ['rev-parse', one, other])).trim().split(/\s+/)
  for (const depth of [...DEPTHS, undefined]) {
    const answer = await ask(root, ['merge-base', ...tips])
    if (answer.exitCode !== 1) return outputOf(task, answer).trim()
    const shallow = await isShallow(task, root)
    if (!shallow || depth === undefined) break
    await fetch(task, { root, args: [...FETCH, `--deepen=${depth}`, '--', 'origin', ...tips], credentials })
  }
  return undefined
}

/** A sparse checkout leaves these tracked files out, so their absence is no deletion. */
export async function sparsePaths(root: string): Promise<string[]> {
  // Git keeps the patterns in this file. A linked work tree has it elsewhere, so there git is asked.
  if (!isFile(join(root, '.git/info/sparse-checkout')) && !isFile(join(root, '.git'))) return []
  const entries = paths(await git('list the files', root, ['ls-files', '-z', '-t']))
  return entries.flatMap((entry) =>
    entry.startsWith('S ') && !isFile(join(root, entry.slice(2))) ? entry.slice(2) : [],
  )
}

/** A commit is written to a scratch folder, which leaves the checkout and its index alone. */
type Export = {
  folder: string
  files: string[]
  /** A plain commit has no link and no submodule. */
  plain: boolean
  /** Without `only`, every file is written. */
  write(only?: readonly string[]): Promise<void>
}

type TreeEntry = { mode: string; id: string; path: string }

async function entriesOf(root: string, commit: string): Promise<TreeEntry[]> {
  return paths(await git(`read ${named(commit)}`, root, ['ls-tree', '-rz', commit])).map((line) => {
    const tab = line.indexOf('\t')
    const [mode = '', , id = ''] = line.slice(0, tab).split(' ')
    return { mode, id, path: line.slice(tab + 1) }
  })
}

async function missingObjects(root: string, commit: string): Promise<Set<string>> {
  const args = ['rev-list', '--objects', '--no-walk', '--missing=print', commit]
  return new Set((await git(`read ${named(commit)}`, root, args)).match(/(?<=^\?)\w+$/gm))
}

const FETCH_OBJECTS = [
  ...['-c', 'fetch.negotiationAlgorithm=noop', ...FETCH],
  ...['--no-write-fetch-head', '--filter=blob:none', '--stdin', 'origin'],
]

export async function exportOf(root: string, commit: string, credentials?: Credentials): Promise<Export> {
  const folder = scratchFolder('base')
  const env = { GIT_INDEX_FILE: join(scratchFolder('index'), 'index'), GIT_LFS_SKIP_SMUDGE: '1' }
  const inIndex = (...args: string[]) =>
    git(`write out ${named(commit)}`, root, ['-c', 'core.sparseCheckout=false', ...args], env)
  const [entries, missing] = await Promise.all([
    entriesOf(root, commit),
    missingObjects(root, commit),
    inIndex('read-tree', commit),
  ])

  /** A partial clone would fetch each file that it lacks by itself. Git reads the attributes to write any file. */
  async function fetchMissing(only?: ReadonlySet<string>) {
    const wanted = entries.filter(({ path }) => !only || only.has(path) || posix.basename(path) === '.gitattributes')
    const ids = wanted.map(({ id }) => id).filter((id) => missing.has(id))
    if (ids.length === 0) return
    const input = `${ids.join('\n')}\n`
    await fetch(`fetch the files of ${named(commit)}`, { root, args: FETCH_OBJECTS, input, credentials })
    for (const id of ids) missing.delete(id)
  }

  return {
    folder,
    files: entries.map(({ path }) => path),
    plain: entries.every(({ mode }) => mode.startsWith('100')),
    async write(only) {
      if (only?.length === 0) return
      await fetchMissing(only && new Set(only))
      await inIndex('checkout-index', '--force', `--prefix=${folder}/`, ...(only ? ['--', ...only] : ['--all']))
    },
  }
}

/** Without `head`, the working tree is compared. A rename gives both of its paths. */
export async function changedPaths(root: string, base: string, head?: string): Promise<string[]> {
  const task = `compare the checkout with ${named(base)}`
  const diff = ['diff', '-z', '--name-only', '--no-renames', base, ...(head ? [head] : []), '--']
  const changed = paths(await git(task, root, diff))
  if (head) return changed
  return [...changed, ...paths(await git(task, root, ['ls-files', '-z', '--others', '--exclude-standard']))]
}

/** Ignored paths count too, and an untracked folder is given as one path. */
export const untrackedPaths = async (root: string) =>
  paths(await git('list untracked files', root, ['ls-files', '-z', '--others', '--directory']))

/** An export leaves these folders empty. */
export async function submodulePaths(root: string): Promise<string[]> {
  const answer = await ask(root, ['config', '-z', '--file', '.gitmodules', '--get-regexp', '\\.path$'])
  // Git exits with 1 when the file is missing or names no path.
  if (answer.exitCode === 1) return []
  return paths(outputOf('list the submodules', answer)).map((entry) => entry.slice(entry.indexOf('\n') + 1))
}

/** A line that was only realigned does not count, since `fmt` does that to the neighbours of an edit. */
export async function editedLines(root: string, base: string, file: string): Promise<Set<number>> {
  const options = ['--no-ext-diff', '--no-color', '--text', '--ignore-space-change', '-U0']
  const task = `compare ${code(file)} with ${named(base)}`
  const diff = await git(task, root, ['--literal-pathspecs', 'diff', ...options, base, '--', file])
  const lines = new Set<number>()
  for (const [, start, length = '1'] of diff.matchAll(/^@@ \S+ \+(\d+)(?:,(\d+))? @@/gm)) {
    if (length === '0') lines.add(Number(start) + 0.5) // Lines are removed between this one and the next.
    for (let offset = 0; offset < Number(length); offset++) lines.add(Number(start) + offset)
  }
  return lines
}

export const initRepository = (folder: string) => git('create a repository', folder, ['init', '--quiet'])
