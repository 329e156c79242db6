// A tree's files come from a folder or from a commit. Every path here is relative to the tree, with forward slashes.
import { readdirSync } from 'node:fs'
import { join, posix } from 'node:path'
import { byText } from '../model/text.ts'
import { isFile, isFolder, readText, readTextIfAny, TOOL_FOLDERS } from '../system/files.ts'

/** The names are sorted. A link is among the `files` too, whatever it leads to. */
export type Listing = { files: string[]; folders: string[]; links: string[] }

export type Disk = {
  list(dir: string): Listing
  isFile(path: string): boolean
  isFolder(path: string): boolean
  read(path: string): string
  /** A sparse checkout can lack a folder in which the repository has code. */
  leavesOut?: (dir: string) => boolean
}

const tidy = (names: readonly string[]) => names.filter((name) => !TOOL_FOLDERS.has(name)).sort(byText)

export function folderDisk(root: string): Disk {
  return {
    list(dir) {
      const folder = join(root, dir)
      const entries = isFolder(folder) ? readdirSync(folder, { withFileTypes: true }) : []
      return {
        files: tidy(entries.filter((entry) => !entry.isDirectory()).map(({ name }) => name)),
        folders: tidy(entries.filter((entry) => entry.isDirectory()).map(({ name }) => name)),
        links: tidy(entries.filter((entry) => entry.isSymbolicLink()).map(({ name }) => name)),
      }
    },
    isFile: (path) => isFile(join(root, path)),
    isFolder: (path) => isFolder(join(root, path)),
    read: (path) => readText(join(root, path)),
  }
}

/** A commit without links needs no folder of its own, since `copyOf` tells where each file can be read. */
export function commitDisk(paths: readonly string[], copyOf: (path: string) => string): Disk {
  const files = new Set(paths)
  const folders = new Map<string, Listing>([['.', { files: [], folders: [], links: [] }]])
  function add(path: string, kind: 'files' | 'folders') {
    const parent = posix.dirname(path)
    if (!folders.has(parent)) {
      folders.set(parent, { files: [], folders: [], links: [] })
      add(parent, 'folders')
    }
    folders.get(parent)?.[kind].push(posix.basename(path))
  }
  for (const path of paths) add(path, 'files')
  return {
    list(dir) {
      const listing = folders.get(dir)
      return { files: tidy(listing?.files ?? []), folders: tidy(listing?.folders ?? []), links: [] }
    },
    isFile: (path) => files.has(path),
    isFolder: (path) => folders.has(path),
    // A sparse checkout lacks some, and they are no part of this run.
    read: (path) => readTextIfAny(copyOf(path)) ?? '',
  }
}

/** The files for which `isShared` holds are read from `other`. Listings are those of `own` alone. */
export function withShared(own: Disk, other: Disk, isShared: (path: string) => boolean): Disk {
  const diskOf = (path: string) => (isShared(path) && other.isFile(path) ? other : own)
  return { ...own, isFile: (path) => diskOf(path).isFile(path), read: (path) => diskOf(path).read(path) }
}
