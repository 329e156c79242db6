// A stack file is read from source to tell its templates from environments, before Terragrunt is installed.
import { posix } from 'node:path'
import { children, expressionsIn } from '../../hcl/expressions.ts'
import type { Block, Expression } from '../../hcl/syntax.ts'
import { STACK_FOLDER } from '../../system/files.ts'
import { ancestry, type ParsedTree } from '../file-tree.ts'
import type { FileRead } from '../reads.ts'
import { attributeOf } from '../static/evaluate.ts'
import { locate, rooted } from '../static/value.ts'
import type { Surroundings } from '../surroundings.ts'
import { UnitFiles, VALUES_FILE } from './files.ts'
import { inputsIn, unitSourceFolders } from './unit.ts'

/** An item is a `unit` or `stack` block. */
export type StackItem = {
  block: Block
  /** An item whose `path` is computed has no known target. */
  target?: string
  /** `no_dot_terragrunt_stack` puts an item beside the stack file, and not into the hidden folder. */
  isBeside: boolean
  /** A conditional `source` can name several folders of the tree. */
  templates: string[]
  /** Only a run tells the `source` of an unsure item. */
  unsure: boolean
}

/** The file `path` is evaluated in `dir`, since Terragrunt reads a nested stack where it is copied to. */
function itemsIn(files: UnitFiles, path: string, dir: string): StackItem[] {
  const file = files.load(path, dir)
  if (!file) return []
  return file.parsed.blocks
    .filter(({ type }) => type === 'unit' || type === 'stack')
    .map((block) => {
      const written = (name: string) => attributeOf(block, name, file.scope)
      const [place, beside = false] = [written('path'), written('no_dot_terragrunt_stack')]
      const { folders, unsure } = unitSourceFolders(written('source'), dir)
      const target = typeof place === 'string' ? locate(beside ? dir : posix.join(dir, STACK_FOLDER), place) : undefined
      return { block, target, isBeside: !!beside, templates: folders, unsure }
    })
}

export function stackItems(tree: ParsedTree, dir: string, surroundings?: Surroundings): StackItem[] {
  const path = tree.stackFile(dir)
  return path ? itemsIn(new UnitFiles(tree, dir, surroundings), path, dir) : []
}

/** Local nested stacks are followed, since their templates are inputs of the outer one. */
function readStack(tree: ParsedTree, config: string) {
  const top = posix.dirname(config)
  const found = { files: new UnitFiles(tree, top), items: [] as StackItem[] }
  const pending = new Map([[config, top]])
  for (const [path, dir] of pending) {
    for (const item of itemsIn(found.files, path, dir)) {
      found.items.push(item)
      for (const template of item.templates) {
        const nested = tree.stackFile(template)
        if (nested && !pending.has(nested)) pending.set(nested, item.target ?? posix.join(dir, STACK_FOLDER, 'unit'))
      }
    }
  }
  return found
}

/** These files decide which units there are and what they hold. What the units read is known only once they exist. */
export function stackInputs(tree: ParsedTree, config: string): FileRead[] {
  const { files, items } = readStack(tree, config)
  const { reads, doubts } = inputsIn(files)
  const anything = { path: '', open: true, file: config, line: 1 }
  return [
    ...reads,
    ...(doubts.length > 0 ? [anything] : []),
    ...items.flatMap(({ block: { file, line }, templates, unsure }) => [
      ...templates.map((template) => ({ path: rooted(template), open: false, file, line })),
      ...(unsure ? [{ ...anything, file, line }] : []),
    ]),
  ]
}

/** People keep templates in these folders. `stacks` is not among them, since it often holds real ones too. */
const CATALOGUE = /(^|\/)(catalog(ue)?|units|templates)$/

function readsValues(expression: Expression, evenIfTried: boolean): boolean {
  if (expression.kind === 'reference' && expression.root === 'values') return true
  if (!evenIfTried && expression.kind === 'call' && ['try', 'can'].includes(expression.name)) return false
  return children(expression).some((child) => readsValues(child, evenIfTried))
}

/** Only a stack gives `values`, so a file that reads them is a template even where no stack here uses it. */
function needsValues(tree: ParsedTree, dir: string, evenIfTried: boolean): boolean {
  const path = tree.unitFile(dir) ?? tree.stackFile(dir)
  const file = path && tree.text(path)?.includes('values') && tree.file(path)
  if (!file || tree.fileNames(dir).includes(VALUES_FILE)) return false
  return expressionsIn(file).some((expression) => readsValues(expression, evenIfTried))
}

/** A folder that a stack copies, or has generated, is no environment of its own. */
export function stackParts(tree: ParsedTree, folders: readonly string[]): Record<'templates' | 'generated', string[]> {
  const stacks = (folders.length > 0 ? tree.folders('.') : []).flatMap((dir) => tree.stackFile(dir) ?? [])
  const items = stacks.flatMap((config) => readStack(tree, config).items)
  const sources = new Set(items.flatMap(({ templates }) => templates).flatMap((dir) => tree.real(dir) ?? []))
  const catalogues = new Set([...sources].map((dir) => posix.dirname(dir)).filter((dir) => CATALOGUE.test(dir)))
  const isTemplate = (dir: string) =>
    sources.has(dir) ||
    (catalogues.has(posix.dirname(dir)) && tree.unitFile(dir) !== undefined) ||
    needsValues(tree, dir, stacks.length > 0)
  const targets = new Set(items.map(({ target }) => target))
  const isGenerated = (dir: string) => ancestry(dir).some((one) => targets.has(one))
  return {
    templates: folders.filter((dir) => !isGenerated(dir) && isTemplate(dir)),
    generated: folders.filter(isGenerated),
  }
}
