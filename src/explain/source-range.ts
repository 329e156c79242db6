import type { Attribute, Block } from '../hcl/syntax.ts'
import type { Place } from '../model/failure.ts'
import { code } from '../model/text.ts'
import { lineage, shortName, type ModuleInstance } from './instance-tree.ts'

type Lines = { line: number; endLine: number }

/** Lines of code in a module, whether or not its files are the repository's. `parts` are those of its own items. */
export type Site = Lines & { module: ModuleInstance; file: string; parts?: readonly Lines[] }

/**
 * The lines of a file that the change under review adds or edits, where there is a base to compare with.
 * 4.5 stands for lines that are removed between lines 4 and 5.
 */
export type Edits = (file: string) => ReadonlySet<number> | undefined

/** The first line of a block, or all lines of an argument. */
export function siteOf(module: ModuleInstance, node: Block | Attribute | undefined): Site {
  const { file = '', line = 0 } = node ?? {}
  return { module, file, line, endLine: node && 'value' in node ? node.value.endLine : line }
}

export const firstLine = (site: Site): Site => ({ ...site, endLine: site.line })

/** JSON syntax has no lines to give. */
export function placeOf({ module, file, line }: Site): Place {
  if (!module.definition?.inRepository || !file) return {}
  return file.endsWith('.json') ? { file } : { file, line }
}

/** The site itself, or else the call that brings its module into the repository. */
export function nearestInRepository(site: Site): Site | undefined {
  if (placeOf(site).file) return site
  if (site.module.definition?.inRepository) return undefined
  const module = lineage(site.module).find(({ parent }) => parent?.definition?.inRepository)
  return module?.parent && module.call && siteOf(module.parent, module.call)
}

function editsAt(site: Site, edits: Edits) {
  const { file, line } = placeOf(site)
  return file && line ? edits(file) : undefined
}

/** Whether lines are removed from the site itself, and not from inside one of its parts. */
export function losesLines(site: Site, edits: Edits): boolean {
  const lines = editsAt(site, edits)
  for (let gap = site.line + 0.5; gap < site.endLine && lines?.size; gap++) {
    if (lines.has(gap) && !site.parts?.some(({ line, endLine }) => line < gap && gap < endLine)) return true
  }
  return false
}

/** The first of its lines that is edited; `false` if none is, `undefined` if that cannot be told. */
export function editedLine(site: Site, edits: Edits): number | false | undefined {
  const lines = editsAt(site, edits)
  if (!lines) return undefined
  for (let at = site.line; at <= site.endLine && lines.size; at++) if (lines.has(at)) return at
  return losesLines(site, edits) && site.line
}

/** "`local.name` in `module.app`". */
export const within = (module: ModuleInstance, name: string) =>
  module.parent ? `${code(name)} in ${code(shortName(module))}` : code(name)
