// The commit that the checkout is compared with: its policy, its environments, and what differs.
import { cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { valuesOfFlag } from '../../model/arguments.ts'
import type { Config } from '../../config/file.ts'
import { leavesRepository } from '../../config/paths.ts'
import { commitDisk } from '../../source/disk.ts'
import { configPath, readConfig, takeInventory, type Inventory } from '../../environments/discovery/inventory.ts'
import { FileTree } from '../../source/file-tree.ts'
import { Failure, messageOf } from '../../model/failure.ts'
import { notChecked, type Finding } from '../../model/finding.ts'
import type { EnvironmentSpec } from '../../model/settings.ts'
import { code } from '../../model/text.ts'
import { isFile, isFolder, isInside, relativeTo, SOURCE } from '../../system/files.ts'
import { changedPaths, exportOf, fetchCommit, GitFailure, type Credentials } from '../../system/git.ts'
import { scratchFolder } from '../../system/scratch.ts'
import type { Run } from '../run.ts'
import { optionsAtBase } from './workflows.ts'

export type BaseRef = {
  commit: string
  /** The checkout's commit. Without it, edits that are not committed count too. */
  head?: string
  /** Whether the change is all that matters, so that `changed-only` applies. */
  narrows: boolean
  /** Whether the base sets the policy, and the change is checked against it. */
  gates: boolean
  credentials?: Credentials
  /** Reads a file where git cannot. */
  fileAt?: (path: string, commit: string) => Promise<Uint8Array | undefined>
}

export type Base = BaseRef & {
  config?: Config
  /** Its config has a mistake. */
  unreadable: boolean
  /** Absent, like the next two, if git cannot fetch the commit. Its folder is whole only after `layOut`. */
  tree?: FileTree
  inventory?: Inventory
  changed?: string[]
  /** Writes the files that the folder still lacks. */
  complete?: () => Promise<void>
  /** Why git could not open the commit. */
  failure?: GitFailure
  findings: Finding[]
}

/** A folder that holds only the config of a commit. */
export async function configFolder({ root, options }: Run, ref: BaseRef, commit: string): Promise<string> {
  if (!ref.fileAt)
    throw new Failure('bad-input', `Commit ${code(commit)} cannot be read. Fetch it, or name another ${code('base')}.`)
  const folder = scratchFolder('config')
  const file = configPath(root, options)
  if (leavesRepository(file)) return folder
  const content = await ref.fileAt(file, commit)
  mkdirSync(dirname(join(folder, file)), { recursive: true })
  if (content) writeFileSync(join(folder, file), content)
  return folder
}

/** A mistake in the base's config must not lock the repository: it becomes something to approve. */
async function reading(base: Base, read: () => Promise<Partial<Base>>): Promise<Base> {
  try {
    return { ...base, ...(await read()) }
  } catch (error) {
    if (!(error instanceof Failure)) throw error
    const finding = notChecked('base commit', `The config on the base commit cannot be read: ${messageOf(error)}`)
    return { ...base, unreadable: true, findings: [...base.findings, finding] }
  }
}

/**
 * An earlier step can write a backend block or its settings. They are no part of the change, so the base gets them too:
 * else its state would seem to be another.
 */
function shareGeneratedFiles(root: string, folder: string, edited: ReadonlySet<string>, spec: EnvironmentSpec) {
  const { dir, settings } = spec
  const named = [...settings.backendConfig, ...valuesOfFlag(settings.initArgs, 'backend-config')]
  const beside = isFolder(join(root, dir)) ? readdirSync(join(root, dir)).filter((name) => SOURCE.test(name)) : []
  for (const path of [...named, ...beside].map((name) => relativeTo(root, resolve(root, dir, name)))) {
    const [from, to] = [join(root, path), join(folder, path)]
    if (edited.has(path) || !isInside(folder, to) || !isFile(from) || isFile(to)) continue
    cpSync(from, to, { dereference: true })
  }
}

/** Makes the base's folder fit for reading and planning, to compare `specs` with it. */
export async function layOut({ root }: Run, base: Base, specs: readonly EnvironmentSpec[]) {
  if (!base.tree) return
  await base.complete?.()
  const edited = new Set(base.changed)
  for (const spec of specs) shareGeneratedFiles(root, base.tree.root, edited, spec)
}

/** Adds the base's environments. */
export async function withInventory({ options, root, log }: Run, base: Base): Promise<Base> {
  const { tree, changed = [] } = base
  if (base.unreadable || !(tree || base.gates)) return base
  if (tree) {
    const then = await optionsAtBase(options, root, tree.root, changed)
    return reading(base, async () => ({ inventory: await takeInventory(tree, then, log, true) }))
  }
  const why = `git cannot fetch the base commit ${code(base.commit.slice(0, 7))} in the workspace`
  const fix = `Run ${code('actions/checkout')} first, with no ${code('path')}.`
  const finding = notChecked(
    'base commit',
    `Removed environments, changed backends and upgrades were not checked: ${why}. ${fix}`,
  )
  return { ...base, findings: [...base.findings, finding] }
}

/** Below this many files, writing a whole commit costs less than a second call of git. A command line has room for as many. */
const FEW = 100

/** Choosing environments needs only the files that differ to be written: the checkout has the others. */
async function openCommit({ root, options }: Run, ref: BaseRef): Promise<Pick<Base, 'tree' | 'changed' | 'complete'>> {
  await fetchCommit(root, ref.commit, ref.credentials)
  const [commit, changed] = await Promise.all([
    exportOf(root, ref.commit, ref.credentials),
    changedPaths(root, ref.commit, ref.head),
  ])
  const { folder, files } = commit
  // An earlier step may have edited the checkout's config, and the policy must be the commit's.
  const differing = new Set([...changed, configPath(root, options)])
  if (!commit.plain || files.length < FEW || differing.size > FEW) {
    await commit.write()
    return { tree: new FileTree(folder), changed }
  }
  await commit.write(files.filter((path) => differing.has(path)))
  const disk = commitDisk(files, (path) => join(differing.has(path) ? folder : root, path))
  return { tree: new FileTree(folder, disk), changed, complete: () => commit.write() }
}

export async function loadBase(run: Run, ref: BaseRef, needsInventory = true): Promise<Base> {
  const { options } = run
  const opened = await openCommit(run, ref).catch((failure: unknown) => {
    if (failure instanceof GitFailure) return { failure }
    throw failure
  })
  const bare: Base = { ...ref, ...opened, unreadable: false, findings: [] }
  const folder = bare.tree?.root ?? (ref.gates ? await configFolder(run, ref, ref.commit) : undefined)
  const base = folder ? await reading(bare, async () => ({ config: await readConfig(folder, options, true) })) : bare
  return needsInventory ? withInventory(run, base) : base
}
