// A difference matters only where a configuration sets, omits or reads what it is about.
import { children, namesOf } from '../hcl/expressions.ts'
import type { Module } from '../hcl/module.ts'
import type { Block, Body, Expression, Traversal } from '../hcl/syntax.ts'
import { groupBy } from '../model/collections.ts'

export type At = { file: string; line: number }

/** A setting is a block, or a value that is given to an argument. */
export type Setting = At & ({ body: Body } | { value: Expression })

/** This step of a path stands for every value of a map. Lists and sets have no step. */
export const EACH = '*'

const WRAPPERS = new Set(['toset', 'tolist', 'tomap', 'concat', 'flatten', 'distinct'])

export const isNull = (setting: Setting) =>
  'value' in setting && setting.value.kind === 'literal' && setting.value.value === null

/** An object may be written inside lists and conditions, so those are looked through. */
function elements(value: Expression): Expression[] {
  if (value.kind === 'tuple') return value.items.flatMap(elements)
  if (value.kind === 'conditional') return children(value).slice(1).flatMap(elements)
  if (value.kind === 'for' && !value.key) return elements(value.value)
  return value.kind === 'call' && WRAPPERS.has(value.name) ? value.args.flatMap(elements) : [value]
}

function inBody(body: Body, name: string): Setting[] {
  const attribute = body.attributes.get(name)
  if (attribute) return [attribute]
  return body.blocks.flatMap((block) => {
    if (block.type === name) return [asSetting(block)]
    if (block.type !== 'dynamic' || block.labels[0] !== name) return []
    return block.blocks.map((content) => ({ ...asSetting(block), body: content }))
  })
}

/** The result is `undefined` where the value is computed, since it may then hold `name` or not. */
function step(setting: Setting, name: string): Setting[] | undefined {
  if ('body' in setting) return name === EACH ? [setting] : inBody(setting.body, name)
  const { file, value } = setting
  if (value.kind === 'for' && name === EACH) return [{ file, line: value.value.line, value: value.value }]
  if (value.kind !== 'object') return undefined
  const entries = value.entries.filter((entry) => name === EACH || entry.name === name)
  if (entries.length === 0 && value.entries.some((entry) => entry.name === undefined)) return undefined
  return entries.map(({ line, value }) => ({ file, line, value }))
}

export const asSetting = (block: Block): Setting => ({ file: block.file, line: block.line, body: block })

type Lookup = {
  set: Setting[]
  /** These blocks and objects could hold the last step, and do not. */
  omitted: Setting[]
  /** These values on the way are computed, so they may or may not hold it. */
  opaque: Setting[]
}

export function lookUp(start: Setting, path: readonly string[]): Lookup {
  const lookup: Lookup = { set: [start], omitted: [], opaque: [] }
  for (const name of path) {
    const holders = lookup.set.flatMap((setting): Setting[] =>
      'value' in setting
        ? elements(setting.value).map((value) => ({ file: setting.file, line: value.line, value }))
        : [setting],
    )
    lookup.omitted = []
    lookup.set = holders.flatMap((holder) => {
      const found = isNull(holder) ? undefined : step(holder, name)
      if (!found && !isNull(holder)) lookup.opaque.push(holder)
      if (found?.length === 0) lookup.omitted.push(holder)
      return found ?? []
    })
  }
  return lookup
}

/** A usage is a reference. Its `names` leave out the indexes, and `block` is the top-level block that holds it. */
export type Usage = At & { names: readonly string[]; text: string; block: Block; unmarked: boolean }

/** A loop variable stands for an element of the collection with these names. */
type Scope = ReadonlyMap<string, readonly string[]>

const SAME_ELEMENTS = new Set([...WRAPPERS, 'values', 'one', 'element', 'try', 'coalescelist'])
const attributeNames = (steps: readonly Traversal[]) =>
  steps.flatMap((step) => (step.kind === 'attribute' ? [step.name] : []))

function namesIn(expression: Expression | undefined, scope: Scope): readonly string[] | undefined {
  if (expression?.kind === 'call' && SAME_ELEMENTS.has(expression.name)) return namesIn(expression.args[0], scope)
  if (expression?.kind === 'access') return namesIn(expression.target, scope)?.concat(attributeNames(expression.steps))
  if (expression?.kind !== 'reference') return undefined
  const names = namesOf(expression)
  const length = names[0] === 'each' ? 2 : 1
  const alias = scope.get(names.slice(0, length).join('.'))
  return alias ? [...alias, ...names.slice(length)] : names
}

function readsInBlock(block: Block): Usage[] {
  const reads: Usage[] = []
  function visit(expression: Expression, file: string, scope: Scope, unmarked: boolean) {
    const names = expression.kind === 'call' ? undefined : namesIn(expression, scope)
    if (names) reads.push({ names, text: expression.text, file, line: expression.line, block, unmarked })
    const inner =
      expression.kind === 'for'
        ? new Map(scope).set(expression.variables.at(-1) ?? '', namesIn(expression.collection, scope) ?? [])
        : scope
    const lifted = unmarked || (expression.kind === 'call' && expression.name === 'nonsensitive')
    for (const child of children(expression)) visit(child, file, inner, lifted)
  }
  const scope = new Map([['each.value', namesIn(block.attributes.get('for_each')?.value, new Map()) ?? []]])
  function visitBody(body: Body) {
    for (const { value, file } of body.attributes.values()) visit(value, file, scope, false)
    body.blocks.forEach(visitBody)
  }
  if (block.type !== 'moved' && block.type !== 'removed') visitBody(block)
  return reads
}

const indexes = new WeakMap<readonly Block[], Map<string, Usage[]>>()

/** A reference counts if it starts with `names`, which are at least two. */
export function readsOf({ blocks }: Module, names: readonly string[]): Usage[] {
  const keyOf = (all: readonly string[]) => all.slice(0, /^(data|ephemeral)$/.test(all[0] ?? '') ? 3 : 2).join('.')
  const index = indexes.get(blocks) ?? groupBy(blocks.flatMap(readsInBlock), (read) => keyOf(read.names))
  indexes.set(blocks, index)
  return index.get(keyOf(names))?.filter((read) => names.every((name, at) => read.names[at] === name)) ?? []
}
