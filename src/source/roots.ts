import { posix } from 'node:path'
import { mergeFiles } from '../hcl/module.ts'
import { WORKING_FILE } from '../system/files.ts'
import { callsOf, declaresBackend, fixturesOf, STORING } from './module-calls.ts'
import type { ParsedTree } from './file-tree.ts'
import { stackParts } from './terragrunt/stack.ts'
import { readUnit } from './terragrunt/unit.ts'

/** A Terragrunt file that one of the `units` includes holds shared settings, so its folder is not planned. */
export function includedFolders(tree: ParsedTree, units: readonly string[]): Set<string> {
  const files = units.flatMap((dir) => readUnit(tree, dir).includes.filter((file) => file !== tree.unitFile(dir)))
  return new Set(files.filter((file) => file === tree.unitFile(posix.dirname(file))).map((file) => posix.dirname(file)))
}

const others = (tree: ParsedTree, dir: string, folders: string[]) =>
  folders.flatMap((folder) => tree.real(folder) ?? []).filter((folder) => folder !== dir)

const ROOT_FILE = /\.tfbackend$|^backend\.(hcl|conf)$|\.tfvars(\.json)?$|^\.terraform\.lock\.hcl$/

/** Many a module has an empty backend block left over, so that alone does not make a called folder a root. */
function hasOwnState(tree: ParsedTree, dir: string): boolean {
  const { backend } = mergeFiles(tree.sourcesWith(dir, STORING))
  if (!backend) return false
  return backend.attributes.size + backend.blocks.length > 0 || tree.fileNames(dir).some((name) => ROOT_FILE.test(name))
}

/** Tools keep copies and caches in hidden folders, so what looks like a root there is only named. */
function hiddenRoots(tree: ParsedTree, visible: readonly string[], used: ReadonlySet<string>): string[] {
  const inside = (dir: string) => tree.foldersNear(dir, 1).filter((one) => one !== dir && tree.real(one) === one)
  const hidden = visible.flatMap(inside).filter((dir) => posix.basename(dir).startsWith('.'))
  for (const dir of hidden) hidden.push(...inside(dir))
  const found = hidden.filter(
    (dir) =>
      !used.has(dir) &&
      !WORKING_FILE.test(`${dir}/`) &&
      (tree.unitFile(dir) ?? tree.stackFile(dir) ?? declaresBackend(tree, dir)),
  )
  const { templates } = stackParts(tree, found)
  return found.filter((dir) => !templates.includes(dir))
}

export type Roots = {
  roots: string[]
  /** These would be roots if they declared a backend. */
  leftOut: string[]
  /** Other units include these. */
  included: string[]
  /** These have a backend, but others use them as a module. */
  called: string[]
  hidden: string[]
  /** Terragrunt stacks copy these. */
  templates: string[]
}

export function discover(tree: ParsedTree): Roots {
  const visible = tree.folders('.')
  const withCode = visible.filter(tree.hasCode)
  const { templates, generated } = stackParts(tree, withCode)
  const isGenerated = new Set(generated)
  const folders = withCode.filter((dir) => !isGenerated.has(dir))
  const units = folders.filter((dir) => tree.unitFile(dir))
  const modules = folders.filter(tree.hasSources)
  const included = includedFolders(tree, units)
  const called = new Set(modules.flatMap((dir) => others(tree, dir, callsOf(tree, dir).folders)))
  // Terragrunt and tests give these their state themselves.
  const wrapped = new Set([
    ...modules.flatMap((dir) => others(tree, dir, fixturesOf(tree, dir))),
    ...units.flatMap((dir) => others(tree, dir, readUnit(tree, dir).sources)),
  ])
  const backends = new Map(modules.map((dir) => [dir, declaresBackend(tree, dir)]))
  const isTemplate = new Set(templates)
  const needsBackend = units.length > 0 || folders.some(tree.stackFile) || [...backends.values()].includes(true)

  function isRoot(dir: string): boolean {
    if (isTemplate.has(dir)) return false
    if (tree.stackFile(dir)) return true
    if (tree.unitFile(dir) && !included.has(dir)) return true
    if (!backends.has(dir) || wrapped.has(dir)) return false
    return called.has(dir) ? backends.get(dir) === true && hasOwnState(tree, dir) : !!backends.get(dir) || !needsBackend
  }
  const roots = new Set(folders.filter(isRoot))
  const rest = modules.filter(
    (dir) => !roots.has(dir) && !included.has(dir) && !wrapped.has(dir) && !isTemplate.has(dir),
  )
  return {
    roots: [...roots],
    leftOut: rest.filter((dir) => !called.has(dir)),
    included: [...included],
    called: rest.filter((dir) => called.has(dir) && backends.get(dir) === true),
    hidden: hiddenRoots(tree, visible, new Set([...called, ...wrapped])),
    templates,
  }
}
