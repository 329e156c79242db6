// A module's source or version can come from a variable, so a bump may be no more than an edit to a var file.
import { resolve } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { unique } from '../model/collections.ts'
import type { EnvironmentSpec } from '../model/spec.ts'
import { FileTree, ParsedTree } from '../source/file-tree.ts'
import { valuesOf } from '../source/root-scope.ts'
import type { Fields } from '../source/static/value.ts'
import { variableSources, type VariableSource } from '../source/variables.ts'
import { relativeTo } from '../system/files.ts'
import type { Comparison } from './context.ts'

const sourcesOf = ({ settings, dir }: EnvironmentSpec, { base, head }: Comparison) =>
  variableSources(settings, unique([base, head].flatMap(({ root }) => new FileTree(root).fileNames(dir))))

const isEdited = (given: VariableSource, { dir }: EnvironmentSpec, { head, changed }: Comparison) =>
  given.kind === 'file' && changed.includes(relativeTo(head.root, resolve(head.root, dir, given.path)))

export function editsVariables(comparison: Comparison): boolean {
  const { base, head } = comparison
  const sources = sourcesOf(head, comparison)
  return (
    !isDeepStrictEqual(sourcesOf(base, comparison), sources) ||
    sources.some((given) => isEdited(given, head, comparison))
  )
}

/** A file that the change leaves alone is read in the checkout for both sides, since the job may have generated it. */
export async function givenValues(comparison: Comparison): Promise<[base: Fields, head: Fields]> {
  const { base, head } = comparison
  const [atBase, checkout] = [await ParsedTree.open(base.root), await ParsedTree.open(head.root)]
  const before = sourcesOf(base, comparison).flatMap((given) => {
    const isOwn = base.dir !== head.dir || isEdited(given, base, comparison)
    return [...valuesOf(isOwn ? atBase : checkout, base.dir, [given])]
  })
  return [new Map(before), valuesOf(checkout, head.dir, sourcesOf(head, comparison))]
}
