// Where the value of an argument comes from, as far as a risk needs to know: its line, and what it is made of.
import { expressionsIn, namesOf, references } from '../hcl/expressions.ts'
import type { Block, Expression, Reference } from '../hcl/syntax.ts'
import { unique } from '../model/collections.ts'
import type { Place } from '../model/failure.ts'
import { UNKNOWN } from '../plan/access/fields.ts'
import type { ResourceChange } from '../plan/plan.ts'
import type { Instance, InstanceKey, ModuleInstance } from './instance-tree.ts'
import { editedLine, nearestInRepository, placeOf, rangeOf, type Edits, type SourceRange } from './source-range.ts'

/** An expression, with the module and the block that give its names their meaning. */
type Scoped = { expression: Expression; module: ModuleInstance; block?: Block; key?: InstanceKey }

const MOST_STEPS = 200
/** What stands for an interpolation. JSON allows it nowhere, so a document with one outside a string does not parse. */
const GAP = '\0'

const nestedBlocks = (block: Block, name: string) =>
  block.blocks.filter(({ type, labels }) => (type === 'dynamic' ? labels[0] : type) === name)

/** The instance that a reference picks by a literal index or by the reader's own key. Otherwise it may be any. */
function picked<Item>(
  instances: ReadonlyMap<InstanceKey, Item> | undefined,
  reference: Reference,
  own: InstanceKey,
): Item[] {
  const index = reference.steps.find((step) => step.kind === 'index')?.index
  const key = index?.kind === 'literal' ? (index.value as InstanceKey) : own
  const one = instances?.get(key)
  return one ? [one] : index?.kind === 'literal' ? [] : [...(instances?.values() ?? [])]
}

/** The expressions that a variable, a local, a module's output or `each` stands for. */
function meaningOf(reference: Reference, { module, block, key }: Scoped): Scoped[] {
  const [root, name = '', output = ''] = namesOf(reference)
  const scoped = (expression: Expression | undefined, rest: Omit<Scoped, 'expression'>) =>
    expression ? [{ expression, ...rest }] : []
  if (root === 'local') return scoped(module.definition?.locals.get(name)?.value, { module, key })
  if (root === 'each' && name === 'value') return scoped(block?.attributes.get('for_each')?.value, { module, key })
  if (root === 'var' && module.parent) {
    return scoped(module.call?.attributes.get(name)?.value, {
      module: module.parent,
      block: module.call,
      key: module.key,
    })
  }
  if (root !== 'module') return []
  return picked(module.children.get(name), reference, key).flatMap((child) =>
    scoped(child.definition?.outputs.get(output)?.attributes.get('value')?.value, { module: child }),
  )
}

function lookupsBehind(start: readonly Scoped[]): ResourceChange[] {
  const queue = [...start]
  const found: Instance[] = []
  for (const scoped of queue) {
    for (const reference of references(scoped.expression)) {
      const name = namesOf(reference).slice(0, 3).join('.')
      if (reference.root === 'data') found.push(...picked(scoped.module.resources.get(name), reference, scoped.key))
      else if (queue.length < MOST_STEPS) queue.push(...meaningOf(reference, scoped))
    }
  }
  return unique(found).map(({ resource }) => resource)
}

/** The literal parts of a value, through `jsonencode`, a JSON template and plain names. */
function asWritten(scoped: Scoped, budget: { names: number }): unknown {
  const { expression } = scoped
  const inner = (part: Expression) => asWritten({ ...scoped, expression: part }, budget)
  switch (expression.kind) {
    case 'literal':
      return expression.value
    case 'template': {
      const text = expression.parts.map((part) => (typeof part === 'string' ? part : GAP)).join('')
      const isDocument = text.trimStart().startsWith('{')
      return isDocument
        ? text.replace(/"(?:[^"\\]|\\.)*"/g, (quoted) => (quoted.includes(GAP) ? `"${UNKNOWN}"` : quoted))
        : UNKNOWN
    }
    case 'tuple':
      return expression.items.map(inner)
    case 'object':
      return Object.fromEntries(expression.entries.map(({ name, value }) => [name ?? UNKNOWN, inner(value)]))
    case 'call':
      return expression.name === 'jsonencode' && expression.args[0] ? inner(expression.args[0]) : UNKNOWN
    case 'reference': {
      const isPlain = expression.steps.length === 1 && expression.root !== 'each' && budget.names-- > 0
      const [meaning] = isPlain ? meaningOf(expression, scoped) : []
      return meaning ? asWritten(meaning, budget) : UNKNOWN
    }
    default:
      return UNKNOWN
  }
}

/** What an argument or a nested block is made of. It is `unset` where the code leaves it to the provider. */
export function originOf({ block, module, key }: Instance, name: string) {
  if (!block) return undefined
  const value = block.attributes.get(name)?.value
  const expressions = value ? [value] : nestedBlocks(block, name).flatMap(expressionsIn)
  if (expressions.length === 0) return 'unset'
  const scoped = expressions.map((expression) => ({ expression, module, block, key }))
  const written = scoped.map((each) => asWritten(each, { names: MOST_STEPS }))
  return { lookups: lookupsBehind(scoped), written }
}

/** The arguments or blocks at the end of a path, or as far along it as the code goes. */
function rangesAt(module: ModuleInstance, block: Block, [name = '', ...rest]: readonly string[]): SourceRange[] {
  const attribute = block.attributes.get(name)
  if (attribute) return [rangeOf(module, attribute)]
  return nestedBlocks(block, name).flatMap((nested) => {
    const inner = rangesAt(module, nested, rest)
    return inner.length > 0 ? inner : [{ ...rangeOf(module, nested), endLine: nested.endLine }]
  })
}

/** The edited line at a path, else the one argument there, else the resource's first line or its module's call. */
export function placeIn({ block, module }: Instance, path: string | undefined, edits: Edits): Place {
  if (!block) return {}
  const ranges = rangesAt(module, block, path?.split('.') ?? [])
  const edited = ranges.flatMap((range) => {
    const line = editedLine(range, edits)
    return line ? { ...range, line } : []
  })
  const [only] = edited.length > 0 ? edited : ranges
  const range = only && (edited.length === 1 || ranges.length === 1) ? only : rangeOf(module, block)
  const nearest = nearestInRepository(range)
  return nearest ? placeOf(nearest) : {}
}
