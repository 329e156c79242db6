// A sparse checkout lacks roots that the repository still has. They are neither planned nor removed.
import { posix } from 'node:path'
import { configPath } from '../../environments/discovery/inventory.ts'
import { badInput } from '../../model/failure.ts'
import { notChecked, type Finding } from '../../model/finding.ts'
import { code, list } from '../../model/text.ts'
import { isCodeFile } from '../../source/file-tree.ts'
import { sparsePaths } from '../../system/git.ts'
import type { Run } from '../run.ts'

/** The files that the checkout leaves out, and those of their folders that hold code. */
export async function leftOutOf({ root, options }: Run): Promise<ReadonlySet<string>> {
  const paths = await sparsePaths(root)
  const config = configPath(root, options)
  if (paths.includes(config))
    throw badInput(`The sparse checkout leaves out ${code(config)}, which has the policy. Add it.`)
  const folders = paths.filter((path) => isCodeFile(posix.basename(path))).map((path) => posix.dirname(path))
  return new Set([...paths, ...folders])
}

/** A run that selects its environments leaves the others to other runs anyway. */
export function unseenEdits({ options }: Run, leftOut: ReadonlySet<string>, changed: readonly string[]): Finding[] {
  const { workingDirectory, environment, tfengineConfig } = options
  const folders = new Set(changed.map((path) => posix.dirname(path)).filter((dir) => leftOut.has(dir)))
  if (folders.size === 0 || workingDirectory.length + environment.length + tfengineConfig.length > 0) return []
  const message = `The change edits ${list([...folders].map(code), 5)}, which the sparse checkout leaves out. Nothing there was planned.`
  return [notChecked('sparse checkout', message)]
}
