import { cpSync, readdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { valuesOfFlag } from '../../model/arguments.ts'
import type { EnvironmentSpec, Spec } from '../../model/spec.ts'
import { folderDisk, withShared } from '../../source/disk.ts'
import { ancestry, FileTree } from '../../source/file-tree.ts'
import { automaticFiles } from '../../source/variables.ts'
import { isFile, isFolder, isInside, relativeTo, SOURCE, WORKING_FILE } from '../../system/files.ts'
import type { Run } from '../run.ts'
import type { FetchedBase } from './base.ts'

/** An engine finds these by their name or in its settings, so a base that is to be planned needs them on disk. */
function shareGeneratedFiles(root: string, folder: string, edited: ReadonlySet<string>, spec: Spec) {
  const { dir, settings } = spec
  const named = [...settings.backendConfig, ...valuesOfFlag(settings.initArgs, 'backend-config')]
  const names = isFolder(join(root, dir)) ? readdirSync(join(root, dir)) : []
  const beside = [...names.filter((name) => SOURCE.test(name)), ...automaticFiles(names)]
  for (const path of [...named, ...beside].map((name) => relativeTo(root, resolve(root, dir, name)))) {
    const [from, to] = [join(root, path), join(folder, path)]
    if (edited.has(path) || !isInside(folder, to) || !isFile(from) || isFile(to)) continue
    cpSync(from, to, { dereference: true })
  }
}

/**
 * An earlier step can write or edit a backend block or what it reads. That is no part of the change, so the base's
 * folder gets it too: else the states of `specs` would seem to have moved.
 */
export async function layOut({ root }: Run, base: FetchedBase, specs: readonly EnvironmentSpec[]): Promise<FileTree> {
  await base.write()
  const [folder, edited] = [base.tree.root, new Set(base.changed)]
  for (const spec of specs) shareGeneratedFiles(root, folder, edited, spec.generatedBy ?? spec)
  const [own, tracked] = [folderDisk(folder), new Set(base.plainFiles)]
  const isShared = (path: string) =>
    (tracked.has(path) || !(own.isFile(path) || WORKING_FILE.test(path))) &&
    !ancestry(path).some((one) => edited.has(one))
  return new FileTree(folder, withShared(own, folderDisk(root), isShared))
}
