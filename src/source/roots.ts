// Which folders of a tree are roots.
import { posix } from 'node:path'
import { callsOf, declaresBackend, fixturesOf } from './module-calls.ts'
import type { ParsedTree } from './file-tree.ts'
import { readUnit } from './terragrunt/unit.ts'

/** The folders whose Terragrunt file one of `units` includes. They hold shared settings, and are not planned. */
export function includedFolders(tree: ParsedTree, units: readonly string[]): Set<string> {
  const files = units.flatMap((dir) => readUnit(tree, dir).includes.filter((file) => file !== tree.unitFile(dir)))
  return new Set(files.filter((file) => file === tree.unitFile(posix.dirname(file))).map((file) => posix.dirname(file)))
}

/** The folders that are used as a module, other than by themselves. */
function calledFolders(tree: ParsedTree, modules: readonly string[], units: readonly string[]): Set<string> {
  const others = (dir: string, folders: string[]) =>
    folders.flatMap((folder) => tree.real(folder) ?? []).filter((folder) => folder !== dir)
  return new Set([
    ...modules.flatMap((dir) => others(dir, [...callsOf(tree, dir).folders, ...fixturesOf(tree, dir)])),
    ...units.flatMap((dir) => others(dir, readUnit(tree, dir).sources)),
  ])
}

/** The roots of a tree, the folders that would be roots if they declared a backend, and the units that others include. */
export function discover(tree: ParsedTree): Record<'roots' | 'leftOut' | 'included', string[]> {
  const folders = tree.folders('.').filter(tree.hasCode)
  const units = folders.filter((dir) => tree.unitFile(dir))
  const modules = folders.filter(tree.hasSources)
  const included = includedFolders(tree, units)
  const called = calledFolders(tree, modules, units)
  const backends = new Map(modules.map((dir) => [dir, declaresBackend(tree, dir)]))
  const needsBackend = units.length > 0 || [...backends.values()].includes(true)

  const isUncalled = (dir: string) => backends.has(dir) && !called.has(dir)
  const isRoot = (dir: string) =>
    (tree.unitFile(dir) !== undefined && !included.has(dir)) ||
    (isUncalled(dir) && (backends.get(dir) || !needsBackend))
  return {
    roots: folders.filter(isRoot),
    leftOut: folders.filter((dir) => isUncalled(dir) && !isRoot(dir) && !included.has(dir)),
    included: [...included],
  }
}
