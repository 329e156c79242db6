import { constants, existsSync } from 'node:fs'
import { cp } from 'node:fs/promises'
import { basename, join, relative } from 'node:path'
import { companionOf, isGenerator, liesOutside, type Spec } from '../model/settings.ts'
import { LOCK_FILE } from '../source/lock-file.ts'
import { isInside, SOURCE, STACK_FOLDER, TOOL_FOLDERS, WORKING_FILE } from '../system/files.ts'
import { initRepository, submodulePaths, untrackedPaths } from '../system/git.ts'
import { scratchFolder } from '../system/scratch.ts'

function copy(from: string, to: string, wanted: (path: string) => boolean = () => true) {
  const filter = (path: string) => !TOOL_FOLDERS.has(basename(path)) && !isInside(to, path) && wanted(path)
  return cp(from, to, {
    recursive: true,
    force: false,
    verbatimSymlinks: true,
    mode: constants.COPYFILE_FICLONE,
    filter,
  })
}

/**
 * A private copy of an environment's tree, for a plan that must leave the checkout alone. The caller removes its `root`.
 * What git does not track in `checkout` (generated var files, local state, submodules) is laid in where it is missing.
 */
export async function sandbox<Copied extends Spec>(spec: Copied, checkout?: string): Promise<Copied> {
  const root = scratchFolder('sandbox')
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
  // For `get_repo_root()`.
  if (companionOf(spec) === 'terragrunt') await initRepository(root)
  const generator = isGenerator(spec) ? undefined : spec.generatedBy
  if (!generator || !liesOutside(spec)) return { ...spec, root, path: join(root, relative(spec.root, spec.path)) }
  // A generated root may call modules beside it, so all of the generator's output goes along.
  const inOutput = spec.name.slice(generator.name.length + 1)
  const output = inOutput && spec.path.endsWith(join('/', inOutput)) ? spec.path.slice(0, -inOutput.length) : spec.path
  await copy(output, join(root, '.generated'))
  return { ...spec, root, path: join(root, '.generated', relative(output, spec.path)) }
}
