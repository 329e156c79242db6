// Edits meet real files here. Nothing is written: the caller gets each file's text before and after.
import { realpathSync } from 'node:fs'
import { join } from 'node:path'
import { groupBy } from '../../../model/collections.ts'
import { Failure } from '../../../model/failure.ts'
import { isFile, isOwn, readBytes, relativeTo } from '../../../system/files.ts'
import { edited, type SourceEdit } from './edit.ts'
import type { EditedFile } from './patch.ts'

/** git knows a linked file by the path of its target. */
const realFile = (root: string, file: string) =>
  isFile(join(root, file)) ? relativeTo(realpathSync(root), realpathSync(join(root, file))) : file

export function editedFiles(root: string, edits: readonly SourceEdit[]): EditedFile[] {
  return [...groupBy(edits, ({ file }) => realFile(root, file))].map(([file, own]) => {
    // A byte order mark is a part of the first line for git, so it is kept.
    const before = isFile(join(root, file)) ? readBytes(join(root, file)).toString() : undefined
    return { file, before, after: edited(file, before ?? '', own) }
  })
}

/** JSON has no lines to go by, and an input that Terragrunt computes is not written where it is given. */
export function canMake(root: string, edit: SourceEdit): boolean {
  if (edit.file.endsWith('.json') || !isOwn(root, join(root, realFile(root, edit.file)))) return false
  try {
    editedFiles(root, [edit])
    return true
  } catch (error) {
    if (error instanceof Failure) return false
    throw error
  }
}
