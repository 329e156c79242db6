// A workflow often writes the paths of its inputs absolute, starting with `github.workspace`.
import { isAbsolute, posix, resolve } from 'node:path'
import { isExclusion, leavesRepository, tidyPath } from '../../config/paths.ts'
import { badInput } from '../../model/failure.ts'
import type { Options } from '../../model/options.ts'
import { code } from '../../model/text.ts'
import { isInside, relativeTo } from '../../system/files.ts'
import type { Listed } from './folders.ts'
import { isWithin } from '../../source/file-tree.ts'
import { rooted } from '../../source/static/value.ts'

/** An input's path starts in the workspace, where the checkout may be a subfolder. */
export function inRepository(root: string, path: string, { within = '.', checkout = '.' }: Options): string {
  if (isAbsolute(path) && isInside(root, path)) return relativeTo(root, path)
  // At the base, `root` is a copy, and an absolute path still points into the checkout, where plangate was started.
  if (isAbsolute(path)) return tidyPath(posix.join(within, relativeTo(resolve(checkout), path)))
  const tidy = tidyPath(path)
  return checkout !== '.' && isWithin(checkout, tidy) ? tidyPath(tidy.slice(checkout.length + 1)) : tidy
}

/** Plan files and Reports are named from the folder in which plangate was started. */
export const startFolder = (root: string, { within = '.', checkout = '.' }: Options) =>
  resolve(root, within, relativeTo(resolve(root, checkout), root))

export function givenPaths(root: string, name: string, values: readonly string[], options: Options): Listed[] {
  return values.map((value) => {
    const sign = isExclusion(value) ? '!' : ''
    const path = inRepository(root, value.slice(sign.length).trim(), options)
    if (!leavesRepository(path)) return { value: sign + path }
    throw badInput(`${code(name)} must be inside the repository, and ${code(value)} is not.`)
  })
}

/** The files that the inputs name are made relative to `dir`, so that each tree reads its own. */
export function givenSettings(root: string, dir: string, options: Options): Options['settings'] {
  function relative(file: string): string {
    const path = isAbsolute(file) ? inRepository(root, file, options) : undefined
    return path === undefined || leavesRepository(path) ? file : posix.relative(rooted(dir), rooted(path))
  }
  const { settings } = options
  return { ...settings, varFiles: settings.varFiles.map(relative), backendConfig: settings.backendConfig.map(relative) }
}
