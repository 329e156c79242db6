// A change that moves, renames or deletes the config must not leave its policy behind.
import { posix } from 'node:path'
import { parseConfig } from '../../config/file.ts'
import { badInput, Failure } from '../../model/failure.ts'
import { code, list } from '../../model/text.ts'
import type { FileTree } from '../../source/file-tree.ts'
import { isAction, isWorkflow } from './workflows/steps.ts'

const OWN_NAME = /(^|\/)[^/]*plangate[^/]*\.ya?ml$/
const HAS_POLICY = /(^|[\s{,])["']?policy["']?\s*:/

async function isConfig(tree: FileTree, path: string, wanted: string): Promise<boolean> {
  if (isWorkflow(path) || isAction(path)) return false
  // A file of such a name counts even with a mistake in it, which then needs approval.
  if (OWN_NAME.test(path) || posix.basename(path) === posix.basename(wanted)) return true
  const text = /\.(ya?ml|json)$/.test(path) || posix.extname(path) === posix.extname(wanted) ? tree.text(path) : ''
  if (!text || !HAS_POLICY.test(text)) return false
  try {
    return !!(await parseConfig(text, path))
  } catch (error) {
    if (error instanceof Failure) return false
    throw error
  }
}

/**
 * The base has no file at the path `wanted`, so its config is looked for among `candidates`. Each list is searched only
 * if those before it hold none.
 */
export async function findMovedConfig(tree: FileTree, wanted: string, ...candidates: (readonly string[])[]) {
  for (const paths of candidates) {
    const found: string[] = []
    for (const path of paths) if (tree.isFile(path) && (await isConfig(tree, path, wanted))) found.push(path)
    const namesakes = found.filter((path) => posix.basename(path) === posix.basename(wanted))
    const [only, other] = namesakes.length === 1 ? namesakes : found
    if (other) throw badInput(`It is not at ${code(wanted)}, and may be any of ${list(found.map(code), 5)}.`)
    if (only) return only
  }
  return undefined
}
