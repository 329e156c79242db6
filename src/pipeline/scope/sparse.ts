// A sparse checkout lacks roots that the repository still has. They are neither planned nor removed.
import { posix } from 'node:path'
import { configPath } from '../../environments/discovery/inventory.ts'
import { badInput } from '../../model/failure.ts'
import { notChecked, type Finding } from '../../model/finding.ts'
import type { Spec } from '../../model/spec.ts'
import { code, list } from '../../model/text.ts'
import { ancestry, isCodeFile } from '../../source/file-tree.ts'
import { sparsePaths } from '../../system/git.ts'
import type { Run } from '../run.ts'

/** The folders of left-out code are listed too, since they may be roots. */
export async function leftOutOf({ root, options }: Run): Promise<ReadonlySet<string>> {
  const paths = await sparsePaths(root)
  const config = configPath(root, options)
  if (paths.includes(config))
    throw badInput(`The sparse checkout leaves out ${code(config)}, which has the policy. Add it.`)
  const folders = paths.filter((path) => isCodeFile(posix.basename(path))).map((path) => posix.dirname(path))
  return new Set([...paths, ...folders])
}

/** `selected` are the base's environments for this run. One that is named in full must not go unplanned. */
export function unseenEdits(
  leftOut: ReadonlySet<string>,
  changed: readonly string[],
  selected: readonly Spec[],
): Finding[] {
  const edited = new Set(changed.flatMap((path) => ancestry(path)).filter((dir) => leftOut.has(dir)))
  const unseen = selected.filter(({ dir }) => edited.has(dir))
  if (unseen.length === 0) return []
  const message = `The change edits ${list(
    unseen.map(({ dir }) => code(dir)),
    5,
  )}, which the sparse checkout leaves out.`
  if (unseen.every(({ discovered }) => discovered))
    return [notChecked('sparse checkout', `${message} Nothing there was planned.`)]
  throw badInput(`${message} Add it to the checkout, or select this job's environments in ${code('environment')}.`)
}
