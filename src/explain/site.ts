import type { Attribute, Block } from '../hcl/syntax.ts'
import type { Place } from '../model/failure.ts'
import { code } from '../model/text.ts'
import { lineage, shortName, type ModuleInstance } from './tree.ts'

/** Lines of code in a module, whether or not its files are the repository's. */
export type Site = { module: ModuleInstance; file: string; line: number; endLine: number }

/** The lines of a file that the change under review adds or edits, where there is a base to compare with. */
export type Edits = (file: string) => ReadonlySet<number> | undefined

/** The first line of a block or an argument. */
export function siteOf(module: ModuleInstance, node: Block | Attribute | undefined): Site {
  const { file = '', line = 0 } = node ?? {}
  return { module, file, line, endLine: line }
}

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

/** The first of its lines that is edited; `false` if none is, `undefined` if that cannot be told. */
export function editedLine(site: Site, edits: Edits): number | false | undefined {
  const { file, line } = placeOf(site)
  const lines = file && line ? edits(file) : undefined
  if (!lines) return undefined
  for (let at = site.line; at <= site.endLine && lines.size; at++) if (lines.has(at)) return at
  return false
}

/** "`local.name` in `module.app`". */
export const within = (module: ModuleInstance, name: string) =>
  module.parent ? `${code(name)} in ${code(shortName(module))}` : code(name)
