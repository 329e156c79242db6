import { cpSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { Config } from '../../config/file.ts'
import { leavesRepository } from '../../config/paths.ts'
import { configPath, readConfig, takeInventory, type Inventory } from '../../environments/discovery/inventory.ts'
import { badInput, Failure, messageOf } from '../../model/failure.ts'
import type { Options } from '../../model/options.ts'
import type { EnvironmentSpec } from '../../model/spec.ts'
import { code } from '../../model/text.ts'
import { commitDisk } from '../../source/disk.ts'
import { ancestry, FileTree } from '../../source/file-tree.ts'
import { isFile } from '../../system/files.ts'
import { changedPaths, exportOf, fetchCommit, GitFailure, mergeBase, type Credentials } from '../../system/git.ts'
import type { Run } from '../run.ts'
import { findMovedConfig } from './base-config.ts'
import { workflowChange, type WorkflowChange } from './workflows/change.ts'

export type BaseRef = {
  commit: string
  /** Without the checkout's commit, edits that are not committed count too. */
  head?: string
  /** The checkout may lack what `commit` has gained since they parted. That is no part of the change. */
  diverged?: boolean
  /** `changed-only` applies only where the change is all that matters. */
  narrows: boolean
  /** A base that gates sets the policy, and the change is checked against it. */
  gates: boolean
  credentials?: Credentials
  /** The ledger tells the last complete apply of an environment, at or before a commit. */
  lastApply?: (spec: EnvironmentSpec, commit: string) => Promise<string | undefined>
  /** GitHub can give a file where git cannot. */
  fileAt?: (path: string, commit: string) => Promise<Uint8Array | undefined>
}

/** A mistake in the base's config must not lock the repository, so it becomes something to approve. */
type BadConfig = { kind: 'bad-config'; why: string }

/** Without `config`, the commit is known to have none. */
export type BasePolicy = { kind: 'read'; config?: Config } | BadConfig

export type FetchedCommit = BaseRef & {
  /** Its folder is whole only after `layOut`. */
  tree: FileTree
  changed: string[]
  /** No file is listed where the commit has links, since a file can change unseen through them. */
  plainFiles: readonly string[]
  /** Without `only`, all files that the folder lacks are written. */
  write: (only?: readonly string[]) => Promise<void>
  workflows: WorkflowChange
  /** The base branch's policy holds where that branch has moved on from `commit`. */
  newer?: BasePolicy
}

type Unfetched = BaseRef & { kind: 'unfetched'; failure: Failure }

/** An opened base has no environments yet. Its `options` are those that this step had there. */
type OpenedBase = Unfetched | (FetchedCommit & (BadConfig | { kind: 'read'; config?: Config; options: Options }))

export type FetchedBase = FetchedCommit & (BadConfig | { kind: 'read'; config?: Config; inventory: Inventory })
export type Base = FetchedBase | Unfetched

export async function orBadConfig<Read>(read: () => Promise<Read>): Promise<Read | BadConfig> {
  try {
    return await read()
  } catch (error) {
    if (!(error instanceof Failure) || error instanceof GitFailure || error.reason !== 'bad-input') throw error
    return { kind: 'bad-config', why: messageOf(error) }
  }
}

/** Below this many files, writing a whole commit costs less than a second call of git. A command line has room for as many. */
const FEW = 100

/** Choosing environments needs only the files that differ to be written: the checkout has the others. */
async function openCommit({ root }: Run, { commit, head, credentials }: BaseRef) {
  const [exported, changed] = await Promise.all([exportOf(root, commit, credentials), changedPaths(root, commit, head)])
  const { folder, files } = exported
  if (!exported.plain || files.length < FEW || changed.length > FEW) {
    await exported.write()
    return {
      files,
      plainFiles: exported.plain ? files : [],
      changed,
      tree: new FileTree(folder),
      write: () => Promise.resolve(),
    }
  }
  const differing = new Set(changed)
  await exported.write(files.filter((path) => differing.has(path)))
  const disk = commitDisk(files, (path) => join(differing.has(path) ? folder : root, path))
  return {
    files,
    plainFiles: files,
    changed,
    tree: new FileTree(folder, disk),
    write: (only?: readonly string[]) => exported.write(only),
  }
}

/** The `config` of these options names the file that had the policy at the base. */
async function optionsAtBase(run: Run, base: FetchedCommit, files: readonly string[]): Promise<Options> {
  const { tree, changed, workflows } = base
  const { options } = workflows.before
  const path = configPath(run.root, options)
  if (leavesRepository(path)) return { ...options, config: resolve(run.root, options.config ?? path) }
  const inCheckout = (file: string) => isFile(join(run.root, file))
  if (!tree.isFile(path) && inCheckout(path) && !changed.includes(path)) {
    if (ancestry(path).some((folder) => changed.includes(folder)))
      throw badInput(`${code(path)} is in a submodule that the change moves, and a submodule's past is not fetched.`)
    // Git does not track it, so it is no part of the change.
    cpSync(join(run.root, path), tree.absolute(path), { dereference: true })
    return options
  }
  // Where the workflows do not show this step, any config of the base may have been its own.
  const others =
    workflows.shown || !inCheckout(path) ? [] : [[configPath(run.root, { ...options, config: undefined })], files]
  const deleted = changed.filter((file) => !inCheckout(file))
  const found = tree.isFile(path) ? path : await findMovedConfig(tree, path, deleted, ...others)
  if (found === undefined) return options
  if (found !== path) run.log.info(`The base commit has no ${code(path)}, so its policy is that of ${code(found)}.`)
  // An earlier step may have edited the checkout's copy, and the policy must be the commit's.
  if (!changed.includes(found)) await base.write([found])
  return found === path ? options : { ...options, config: tree.absolute(found) }
}

async function openFetched(run: Run, ref: BaseRef): Promise<Exclude<OpenedBase, Unfetched>> {
  const { files, ...opened } = await openCommit(run, ref)
  const trees = { base: opened.tree, head: new FileTree(run.root) }
  const workflows = await workflowChange({ options: run.options, env: process.env }, trees, opened.changed)
  const base = { ...ref, ...opened, workflows }
  const policy = await orBadConfig(async () => {
    const options = await optionsAtBase(run, base, files)
    return { kind: 'read', options, config: await readConfig(base.tree.root, options, true) } as const
  })
  return { ...base, ...policy }
}

export async function openBase(run: Run, ref: BaseRef): Promise<OpenedBase> {
  const { commit, head = 'HEAD', credentials } = ref
  try {
    await fetchCommit(run.root, commit, credentials)
    const fork = (ref.diverged && (await mergeBase(run.root, commit, head, credentials))) || commit
    const tip = await openFetched(run, ref)
    return fork === commit ? tip : { ...(await openFetched(run, { ...ref, commit: fork })), newer: tip }
  } catch (error) {
    if (!(error instanceof GitFailure)) throw error
    const fix = `Run ${code('actions/checkout')} first. If git cannot reach the server, give it ${code('fetch-depth: 0')}.`
    const message = `The base commit is needed to tell the policy and what the change removes, but ${error.message} ${fix}`
    return { ...ref, kind: 'unfetched', failure: badInput(message) }
  }
}

export async function withInventory({ log }: Run, base: OpenedBase): Promise<Base> {
  if (base.kind !== 'read') return base
  const { kind, tree, options } = base
  return {
    ...base,
    ...(await orBadConfig(async () => ({ kind, inventory: await takeInventory(tree, options, log, true) }))),
  }
}

export const loadBase = async (run: Run, ref: BaseRef) => withInventory(run, await openBase(run, ref))
