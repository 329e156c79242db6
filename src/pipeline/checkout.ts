// `actions/checkout` can put the repository in a subfolder of the workspace.
import { join, resolve } from 'node:path'
import { badInput } from '../model/failure.ts'
import type { Options } from '../model/options.ts'
import { code, list } from '../model/text.ts'
import { folderDisk } from '../source/disk.ts'
import { isInside, readTextIfAny, relativeTo } from '../system/files.ts'
import { trustCheckout } from '../system/git-trust.ts'
import { resolveCommit, topFolder } from '../system/git.ts'

const MOST_DEPTH = 4

/** These facts of the event tell this run's checkout from others beside it. */
type Wanted = { repository: string; sha: string; pull?: { head: string } }

function checkoutsUnder(folder: string, depth: number): string[] {
  if (topFolder(folder) === folder) return [folder]
  const inner = depth === 0 ? [] : folderDisk(folder).list('.').folders
  return inner.flatMap((name) => checkoutsUnder(join(folder, name), depth - 1))
}

async function ownAmong(folders: readonly string[], { repository, sha, pull }: Wanted) {
  const found = { own: [] as string[], current: [] as string[] }
  for (const folder of folders) {
    trustCheckout(folder)
    const commit = await resolveCommit(folder, 'HEAD')
    const isCurrent = commit !== undefined && [sha, pull?.head].includes(commit)
    const urls = readTextIfAny(join(folder, '.git/config'))
      ?.toLowerCase()
      .match(/(?<=url = ).*?(?=(\.git)?\/?$)/gm)
    if (isCurrent) found.current.push(folder)
    if (isCurrent || urls?.some((url) => url.split(/[/:]/).slice(-2).join('/') === repository.toLowerCase()))
      found.own.push(folder)
  }
  return found
}

/** The repository's folder, and the options as seen from there. With no checkout, that is the workspace. */
export async function findCheckout(workspace: string, options: Options, event: Wanted) {
  const inWorkspace = { root: workspace, options }
  if (options.command === 'gate' || topFolder(workspace) === workspace) return inWorkspace
  const { own, current } = await ownAmong(checkoutsUnder(workspace, MOST_DEPTH), event)
  const paths = [options.config ?? [], options.workingDirectory, options.tfengineConfig].flat()
  const named = own.filter((folder) => paths.some((path) => isInside(folder, resolve(workspace, path))))
  const candidates = [named, current, own].find(({ length }) => length > 0) ?? []
  const [root, other] = candidates
  if (root === undefined) return inWorkspace
  if (other !== undefined) {
    const names = list(candidates.map((folder) => code(relativeTo(workspace, folder))))
    throw badInput(
      `The repository is checked out in ${names}. Name one in ${code('config')} or ${code('working-directory')}.`,
    )
  }
  return { root, options: { ...options, checkout: relativeTo(workspace, root) } }
}
