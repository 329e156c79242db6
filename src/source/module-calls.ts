import { posix } from 'node:path'
import { outlineOf } from '../hcl/outline.ts'
import { blocksOf, type ParsedFile, type Source } from '../hcl/syntax.ts'
import { code } from '../model/text.ts'
import { attributeOf, deferred, localsOf, type StaticScope } from './static/evaluate.ts'
import { localFolder, readsIn, sourceFolders, type FileRead } from './reads.ts'
import type { ParsedTree } from './file-tree.ts'
import { fieldsOf, rooted } from './static/value.ts'

const CALLING = /(?<![.\w-])module(?![.\w-])/
const READING = /\b(template)?file\w*\s*\(|source_(dir|file)|\bpath\./
const WAY_UP = /(?<![\w./}-])(\.\/)?\.\.\//g
export const STORING = /(?<![.\w-])(backend|cloud)(?![.\w-])/

export function moduleScope(tree: ParsedTree, dir: string): StaticScope {
  // The engine runs in the root's folder, whichever root calls this module.
  const path = fieldsOf({ module: rooted(dir), root: '.', cwd: '.' })
  const scope: StaticScope = { variables: fieldsOf({ path }), functions: {} }
  const locals = deferred(() => localsOf(tree.sourcesWith(dir, /\blocals\b/), scope))
  scope.variables.set('local', locals)
  return scope
}

/** A file that does not parse may hold anything, so it is a doubt. */
export const doubtsAbout = (files: readonly ParsedFile[]) =>
  files.flatMap(({ path, errorLine }) => (errorLine ? `${code(`${path}:${errorLine}`)} could not be parsed` : []))

export const computed = (what: string, { file, line }: { file: string; line: number }) =>
  `${code(`${file}:${line}`)} computes ${what}`

/** A file is parsed only where it has no outline, since the scan is many times faster. */
function skim(tree: ParsedTree, dir: string, words: RegExp) {
  const sources = tree.sources(dir).filter(({ text }) => words.test(text))
  return {
    outlines: sources.flatMap((source) => outlineOf(source) ?? []),
    files: sources.filter((source) => !outlineOf(source)).map(tree.parse),
  }
}

/** The calls in override files and .tofu files count as well, since the engine is not known yet. */
export function callsOf(tree: ParsedTree, dir: string): { folders: string[]; doubts: string[] } {
  const { outlines, files } = skim(tree, dir, CALLING)
  const plain = outlines.flatMap(({ moduleSources }) => moduleSources)
  const found = { folders: plain.flatMap((source) => localFolder(source, dir) ?? []), doubts: doubtsAbout(files) }
  for (const call of files.flatMap((file) => blocksOf(file, 'module'))) {
    const { folders, unsure } = sourceFolders(attributeOf(call, 'source', moduleScope(tree, dir)), dir)
    found.folders.push(...folders)
    if (unsure) found.doubts.push(computed('a module source', call))
  }
  return found
}

/** A module's source is a call and no read, so a file that names no other path is not parsed. */
function mayRead(source: Source): boolean {
  if (READING.test(source.text)) return true
  const waysUp = source.text.match(WAY_UP)?.length
  return !!waysUp && waysUp !== outlineOf(source)?.moduleSources.filter((path) => /^(\.\/)?\.\.\//.test(path)).length
}

export function readsOf(tree: ParsedTree, dir: string): { reads: FileRead[]; doubts: string[] } {
  const sources = tree.sources(dir)
  const hasPathLocals = sources.some((source) => /\blocals\b/.test(source.text) && mayRead(source))
  const files = sources.filter((one) => mayRead(one) || (hasPathLocals && one.text.includes('local.'))).map(tree.parse)
  const scope = moduleScope(tree, dir)
  return { reads: files.flatMap((file) => readsIn(file, scope)), doubts: doubtsAbout(files) }
}

/** The sources of the modules that test files set up are relative to the folder under test. */
export function fixturesOf(tree: ParsedTree, dir: string): string[] {
  const testsIn = (folder: string) =>
    tree.fileNames(folder).flatMap((name) => (/\.(tf|tofu)test\.hcl$/.test(name) ? posix.join(folder, name) : []))
  return [dir, ...tree.foldersNear(dir, 1).filter((folder) => posix.basename(folder) === 'tests')]
    .flatMap(testsIn)
    .flatMap((path) => tree.file(path)?.blocks ?? [])
    .flatMap((run) => blocksOf(run, 'module'))
    .flatMap((call) => sourceFolders(attributeOf(call, 'source', moduleScope(tree, dir)), dir).folders)
}

/** The answer is `maybe` where a file that speaks of a backend could not be parsed. */
export function declaresBackend(tree: ParsedTree, dir: string): boolean | 'maybe' {
  const { outlines, files } = skim(tree, dir, STORING)
  if (outlines.some(({ hasBackend }) => hasBackend)) return true
  const settings = files.flatMap((file) => blocksOf(file, 'terraform')).flatMap(({ blocks }) => blocks)
  if (settings.some(({ type }) => type === 'backend' || type === 'cloud')) return true
  return files.some(({ errorLine }) => errorLine) && 'maybe'
}
