import { readdirSync, readFileSync, statSync } from 'node:fs'
import { isAbsolute, join, relative, sep } from 'node:path'
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'

/** A file as text, whether it was saved with a BOM or as UTF-16. */
export const readText = (path: string): string => legacyHookDecode(readFileSync(path))

function stat(path: string) {
  try {
    return statSync(path, { throwIfNoEntry: false })
  } catch {
    return undefined
  }
}

export const isFile = (path: string) => stat(path)?.isFile() ?? false
export const isFolder = (path: string) => stat(path)?.isDirectory() ?? false
export const readTextIfAny = (path: string) => (isFile(path) ? readText(path) : undefined)

/** `path` as seen from `root`, with forward slashes; `.` for the root itself. */
export const relativeTo = (root: string, path: string) => relative(root, path).split(sep).join('/') || '.'

export function isInside(root: string, path: string): boolean {
  const way = relativeTo(root, path)
  return way !== '..' && !way.startsWith('../') && !isAbsolute(way)
}

/** Folders that tools fill, and that are no part of a repository's code. */
export const TOOL_FOLDERS: ReadonlySet<string> = new Set(['.git', '.terraform', '.terragrunt-cache', 'node_modules'])

/** A relative path into what an engine or Terragrunt has fetched or copied. */
export const WORKING_FILE = /(^|\/)\.(terraform|terragrunt-cache)\//

/** Whether a path is the repository's own, so that a finding may point at it. */
export const isOwn = (root: string, path: string) => isInside(root, path) && !WORKING_FILE.test(relativeTo(root, path))

export const SOURCE = /^[^.#].*\.(tf|tofu)(\.json)?$/

/** The configuration files of one module folder, each named by its path from `root`. None if there is no such folder. */
export function readSources(folder: string, root: string): { path: string; text: string }[] {
  if (!isFolder(folder)) return []
  return readdirSync(folder)
    .filter((name) => SOURCE.test(name) && isFile(join(folder, name)))
    .sort()
    .map((name) => ({ path: relativeTo(root, join(folder, name)), text: readText(join(folder, name)) }))
}
