// What a folder of .tf files calls, reads and declares.
import { posix } from 'node:path'
import { blocksOf, type ParsedFile } from '../hcl/syntax.ts'
import { code } from '../model/text.ts'
import { attributeOf, deferred, localsOf, type Scope } from './evaluate.ts'
import { readsIn, sourceFolders, type Read } from './reads.ts'
import type { ParsedTree } from './tree.ts'
import { fieldsOf, rooted } from './value.ts'

const CALLING = /(?<![.\w-])module(?![.\w-])/
const READING = /\b(template)?file\w*\s*\(|source_(dir|file)|\bpath\.|"\.\.\//
export const STORING = /(?<![.\w-])(backend|cloud)(?![.\w-])/

export function moduleScope(tree: ParsedTree, dir: string): Scope {
  // The engine runs in the root's folder, whichever root calls this module.
  const path = fieldsOf({ module: rooted(dir), root: '.', cwd: '.' })
  const scope: Scope = { variables: fieldsOf({ path }), functions: {} }
  const locals = deferred(() => localsOf(tree.sourcesWith(dir, /\blocals\b/), scope))
  scope.variables.set('local', locals)
  return scope
}

/** Why the answer about these files is incomplete, if it is. */
export const doubtsAbout = (files: readonly ParsedFile[]) =>
  files.flatMap(({ path, errorLine }) => (errorLine ? `${code(`${path}:${errorLine}`)} could not be parsed` : []))

export const computed = (what: string, { file, line }: { file: string; line: number }) =>
  `${code(`${file}:${line}`)} computes ${what}`

/** The local modules that a folder calls. Those of override files and .tofu files count as well. */
export function callsOf(tree: ParsedTree, dir: string): { folders: string[]; doubts: string[] } {
  const files = tree.sourcesWith(dir, CALLING)
  const scope = moduleScope(tree, dir)
  const found = { folders: [] as string[], doubts: doubtsAbout(files) }
  for (const call of files.flatMap((file) => blocksOf(file, 'module'))) {
    const { folders, unsure } = sourceFolders(attributeOf(call, 'source', scope), dir)
    found.folders.push(...folders)
    if (unsure) found.doubts.push(computed('a module source', call))
  }
  return found
}

export function readsOf(tree: ParsedTree, dir: string): { reads: Read[]; doubts: string[] } {
  const files = tree.sourcesWith(dir, READING)
  const scope = moduleScope(tree, dir)
  return { reads: files.flatMap((file) => readsIn(file, scope)), doubts: doubtsAbout(files) }
}

/** The modules that the folder's test files set up. Their sources are relative to the folder under test. */
export function fixturesOf(tree: ParsedTree, dir: string): string[] {
  const scope = moduleScope(tree, dir)
  return [dir, posix.join(dir, 'tests')]
    .flatMap((folder) => tree.fileNames(folder).map((name) => posix.join(folder, name)))
    .flatMap((path) => (/\.(tf|tofu)test\.hcl$/.test(path) ? (tree.file(path)?.blocks ?? []) : []))
    .flatMap((run) => blocksOf(run, 'module'))
    .flatMap((call) => sourceFolders(attributeOf(call, 'source', scope), dir).folders)
}

/** `maybe` where a file that speaks of one could not be parsed. */
export function declaresBackend(tree: ParsedTree, dir: string): boolean | 'maybe' {
  const files = tree.sourcesWith(dir, STORING)
  const settings = files.flatMap((file) => blocksOf(file, 'terraform')).flatMap(({ blocks }) => blocks)
  if (settings.some(({ type }) => type === 'backend' || type === 'cloud')) return true
  return files.some(({ errorLine }) => errorLine) && 'maybe'
}
