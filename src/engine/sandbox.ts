// An extra plan runs in a private copy of the code, so that it leaves the checkout as it found it.
import { constants, existsSync, mkdirSync, symlinkSync } from 'node:fs'
import { cp } from 'node:fs/promises'
import { basename, dirname, join, relative } from 'node:path'
import { companionOf, isGenerator, liesOutside, type Spec } from '../model/spec.ts'
import { LOCK_FILE } from '../source/lock-file.ts'
import { isFile, isInside, SOURCE, STACK_FOLDER, TOOL_FOLDERS, WORKING_FILE } from '../system/files.ts'
import { initRepository, submodulePaths, untrackedPaths } from '../system/git.ts'
import { remove, scratchFolder } from '../system/scratch.ts'
import { isInCopy } from './overrides.ts'

/** Another environment's plan writes these files for a moment, so they could vanish while they are copied. */
const SHORT_LIVED = /^(plangate-moved-.*\.tf|\.plangate-.*\.hcl|\.plan-\w+\.tfplan)$/

/** `workspace select` records its choice in this file, which a copy needs in order to meet the same state. */
export const SELECTED_WORKSPACE = '.terraform/environment'

function copy(from: string, to: string, wanted: (path: string) => boolean = () => true) {
  const filter = (path: string) =>
    !TOOL_FOLDERS.has(basename(path)) && !SHORT_LIVED.test(basename(path)) && !isInside(to, path) && wanted(path)
  return cp(from, to, {
    recursive: true,
    force: false,
    verbatimSymlinks: true,
    mode: constants.COPYFILE_FICLONE,
    filter,
  })
}

/**
 * A plan may need what git does not track in `checkout` (generated var files, local state, submodules), so that is laid
 * in where it is missing. The caller ends with `removeSandbox`.
 */
export async function sandbox<Copied extends Spec>(spec: Copied, checkout?: string): Promise<Copied> {
  // The key of a state can hold the name of the repository's folder.
  const root = join(scratchFolder('sandbox'), basename(checkout ?? spec.root))
  mkdirSync(root, { recursive: true })
  await copy(spec.root, root)
  if (checkout !== undefined && checkout !== spec.root) {
    // A new source file may be the very edit, and the head's init may have written a lock file with the head's versions.
    const untracked = (await untrackedPaths(checkout)).filter(
      (path) => !SOURCE.test(basename(path)) && !WORKING_FILE.test(path),
    )
    const wanted = (path: string) => ![LOCK_FILE, STACK_FOLDER].includes(basename(path))
    for (const path of [...untracked, ...(await submodulePaths(checkout))]) {
      if (existsSync(join(checkout, path))) await copy(join(checkout, path), join(root, path), wanted)
    }
  }
  // Terragrunt's `get_repo_root()` asks git.
  if (companionOf(spec) === 'terragrunt') await initRepository(root)
  const generator = isGenerator(spec) ? undefined : spec.generatedBy
  if (!generator || !liesOutside(spec)) {
    const folder = relative(spec.root, spec.path)
    const [selected, path] = [join(checkout ?? spec.root, folder, SELECTED_WORKSPACE), join(root, folder)]
    if (isFile(selected) && isInCopy(root, path)) await cp(selected, join(path, SELECTED_WORKSPACE))
    return { ...spec, root, path }
  }
  // A generated root may call modules beside it, so all of the generator's output goes along.
  const inOutput = spec.name.slice(generator.name.length + 1)
  const output = inOutput && spec.path.endsWith(join('/', inOutput)) ? spec.path.slice(0, -inOutput.length) : spec.path
  await copy(output, join(root, '.generated'))
  return { ...spec, root, path: join(root, '.generated', relative(output, spec.path)) }
}

/** Code can ask git for its commit, to tag resources with it, and must get the same answer in the copy. */
export function shareHistory({ root }: Spec, checkout: string) {
  if (!existsSync(join(checkout, '.git'))) return
  remove(join(root, '.git'))
  symlinkSync(join(checkout, '.git'), join(root, '.git'), 'junction')
}

export const removeSandbox = ({ root }: Spec) => remove(dirname(root))

/** The copy is removed when `work` ends. */
export async function withSandbox<Copied extends Spec, Result>(
  spec: Copied,
  checkout: string,
  work: (copy: Copied) => Promise<Result>,
): Promise<Result> {
  const copy = await sandbox(spec, checkout)
  try {
    return await work(copy)
  } finally {
    removeSandbox(copy)
  }
}
