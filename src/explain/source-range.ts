import type { Attribute, Block } from '../hcl/syntax.ts'
import type { Place } from '../model/failure.ts'
import { code } from '../model/text.ts'
import { lineage, shortName, type ModuleInstance } from './instance-tree.ts'

type Lines = { line: number; endLine: number }

/** Lines of code in a module, whether or not its files are the repository's. `parts` are those of its own items. */
export type SourceRange = Lines & { module: ModuleInstance; file: string; parts?: readonly Lines[] }

/**
 * The lines of a file that the change under review adds or edits, where there is a base to compare with.
 * 4.5 stands for lines that are removed between lines 4 and 5.
 */
export type Edits = (file: string) => ReadonlySet<number> | undefined

/** The first line of a block, or all lines of an argument. */
export function rangeOf(module: ModuleInstance, node: Block | Attribute | undefined): SourceRange {
  const { file = '', line = 0 } = node ?? {}
  return { module, file, line, endLine: node && 'value' in node ? node.value.endLine : line }
}

export const firstLine = (range: SourceRange): SourceRange => ({ ...range, endLine: range.line })

/** JSON syntax has no lines to give. */
export function placeOf({ module, file, line }: SourceRange): Place {
  if (!module.definition?.inRepository || !file) return {}
  return file.endsWith('.json') ? { file } : { file, line }
}

/** The site itself, or else the call that brings its module into the repository. */
export function nearestInRepository(range: SourceRange): SourceRange | undefined {
  if (placeOf(range).file) return range
  if (range.module.definition?.inRepository) return undefined
  const module = lineage(range.module).find(({ parent }) => parent?.definition?.inRepository)
  return module?.parent && module.call && rangeOf(module.parent, module.call)
}

function editsAt(range: SourceRange, edits: Edits) {
  const { file, line } = placeOf(range)
  return file && line ? edits(file) : undefined
}

/** Whether lines are removed from the site itself, and not from inside one of its parts. */
export function losesLines(range: SourceRange, edits: Edits): boolean {
  const lines = editsAt(range, edits)
  for (let gap = range.line + 0.5; gap < range.endLine && lines?.size; gap++) {
    if (lines.has(gap) && !range.parts?.some(({ line, endLine }) => line < gap && gap < endLine)) return true
  }
  return false
}

/** The first of its lines that is edited; `false` if none is, `undefined` if that cannot be told. */
export function editedLine(range: SourceRange, edits: Edits): number | false | undefined {
  const lines = editsAt(range, edits)
  if (!lines) return undefined
  for (let at = range.line; at <= range.endLine && lines.size; at++) if (lines.has(at)) return at
  return losesLines(range, edits) && range.line
}

/** "`local.name` in `module.app`". */
export const within = (module: ModuleInstance, name: string) =>
  module.parent ? `${code(name)} in ${code(shortName(module))}` : code(name)
