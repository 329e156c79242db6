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

export const SOURCE = /^[^.#].*\.(tf|tofu)(\.json)?$/

/** The configuration files of one module folder, each named by its path from `root`. None if there is no such folder. */
export function readSources(folder: string, root: string): { path: string; text: string }[] {
  if (!isFolder(folder)) return []
  return readdirSync(folder)
    .filter((name) => SOURCE.test(name) && isFile(join(folder, name)))
    .sort()
    .map((name) => ({ path: relativeTo(root, join(folder, name)), text: readText(join(folder, name)) }))
}
