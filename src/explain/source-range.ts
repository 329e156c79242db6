import type { Attribute, Block } from '../hcl/syntax.ts'
import type { Place } from '../model/failure.ts'
import { code } from '../model/text.ts'
import { lineage, shortName, type ModuleInstance } from './instance-tree.ts'

type Lines = { line: number; endLine: number }

/** A range may lie in a fetched module, outside the repository. `parts` are the lines of its own items. */
export type SourceRange = Lines & { module: ModuleInstance; file: string; parts?: readonly Lines[] }

/**
 * Edits are the lines of a file that the change under review adds or rewrites. They are unknown without a base.
 * The number 4.5 stands for lines that are removed between lines 4 and 5.
 */
export type Edits = (file: string) => ReadonlySet<number> | undefined

/** A block's range is its first line alone, so that an edit inside it is not taken for an edit of the block. */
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

/** A reviewer cannot open a fetched module, so the call that brings it in stands for its lines. */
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

/** Lines removed from inside one of the range's parts belong to that part, and do not count here. */
export function losesLines(range: SourceRange, edits: Edits): boolean {
  const lines = editsAt(range, edits)
  for (let gap = range.line + 0.5; gap < range.endLine && lines?.size; gap++) {
    if (lines.has(gap) && !range.parts?.some(({ line, endLine }) => line < gap && gap < endLine)) return true
  }
  return false
}

/** The result is the first edited line, `false` if none is edited, and `undefined` if that is not known. */
export function editedLine(range: SourceRange, edits: Edits): number | false | undefined {
  const lines = editsAt(range, edits)
  if (!lines) return undefined
  for (let at = range.line; at <= range.endLine && lines.size; at++) if (lines.has(at)) return at
  return losesLines(range, edits) && range.line
}

export const within = (module: ModuleInstance, name: string) =>
  module.parent ? `${code(name)} in ${code(shortName(module))}` : code(name)
