import { references } from '../../hcl/expressions.ts'
import type { Block, Expression, Reference, Traversal } from '../../hcl/syntax.ts'
import { cached, groupBy } from '../../model/collections.ts'
import { call, indexed, operate, sortedEntries } from './functions.ts'
import { firstLine, rangeOf, type SourceRange } from '../source-range.ts'
import type { ModuleInstance } from '../instance-tree.ts'
import {
  bagOf,
  core,
  fixed,
  isList,
  itemsOf,
  listOf,
  mapOf,
  outline,
  primitiveOf,
  select,
  usedAt,
  type Value,
} from './value.ts'

export type EvaluationScope = {
  module: ModuleInstance
  /** The bound names are `each`, `count`, and the variables of a `for` or a `dynamic` block. */
  bound: ReadonlyMap<string, Value>
  /** Resolving gives the value that a reference starts with, and the steps that remain after its name. */
  resolve: (reference: Reference, range: SourceRange) => [Value, readonly Traversal[]]
  /** A result that uses no bound name is the same for all instances of a block, so they share it. */
  shared: Map<Expression, Value>
}

type For = Extract<Expression, { kind: 'for' }>

const META = new Set(['count', 'for_each', 'depends_on', 'provider', 'lifecycle', 'provisioner', 'connection'])

/** Longer text is no key and no condition, and templates inside templates can grow without bound. */
const LONGEST_TEXT = 4096

const roots = new WeakMap<Expression, readonly string[]>()

function isShared(expression: Expression, { bound }: EvaluationScope): boolean {
  if (bound.size === 0) return true
  if (!roots.has(expression)) roots.set(expression, [...new Set(references(expression).map(({ root }) => root))])
  return !roots.get(expression)?.some((root) => bound.has(root))
}

export const bind = (scope: EvaluationScope, names: readonly (readonly [string, Value])[]): EvaluationScope => ({
  ...scope,
  bound: new Map([...scope.bound, ...names]),
})

export function evaluate(expression: Expression, scope: EvaluationScope, file: string): Value {
  const make = () => compute(expression, scope, file)
  return isShared(expression, scope) ? cached(scope.shared, expression, make) : make()
}

function compute(expression: Expression, scope: EvaluationScope, file: string): Value {
  const whole = { module: scope.module, file, line: expression.line, endLine: expression.endLine }
  const range = firstLine(whole)
  const inner = (part: Expression) => evaluate(part, scope, file)
  switch (expression.kind) {
    case 'literal':
      return { kind: 'literal', data: expression.value, range: whole }
    case 'template': {
      const literal = (data: string): Value => ({ kind: 'literal', data, range: whole })
      const inputs = expression.parts.map((part) => (typeof part === 'string' ? literal(part) : inner(part)))
      if (inputs.length === 1 && inputs[0]) return inputs[0]
      const parts = inputs.map((input) => primitiveOf(input))
      const text = parts.includes(undefined) ? undefined : parts.join('')
      const data = text !== undefined && text.length <= LONGEST_TEXT ? text : undefined
      return { kind: 'derived', inputs, data, verbatim: true, range: whole }
    }
    case 'reference': {
      const bound = scope.bound.get(expression.root)
      const [start, steps] = bound ? [bound, expression.steps] : scope.resolve(expression, range)
      return { kind: 'choice', options: [traverse(start, steps, inner, range)], by: [], reference: true, range: whole }
    }
    case 'access':
      return usedAt(range, traverse(inner(expression.target), expression.steps, inner, range))
    case 'call':
      return call(expression.name, expression.args.map(inner), /\.\.\.\s*\)$/.test(expression.text), range)
    case 'tuple':
      return listOf({ ...whole, parts: expression.items }, expression.items.map(inner))
    case 'object': {
      const keys = expression.entries.map(({ name, key }) => (name === undefined ? inner(key) : fixed(name)))
      const parts = expression.entries.map(({ value }) => value)
      return keyed({ ...whole, parts }, keys, parts.map(inner), [])
    }
    case 'for':
      return usedAt(range, repeat(expression, scope, range))
    case 'conditional': {
      const condition = inner(expression.condition)
      const holds = primitiveOf(condition)
      const branches = [expression.whenTrue, expression.whenFalse]
      const possible = typeof holds === 'boolean' ? [branches[holds ? 0 : 1]] : branches
      const options = possible.map((branch) => (branch ? inner(branch) : fixed('')))
      return { kind: 'choice', options, by: [condition], range }
    }
    case 'operation':
      return operate(expression, expression.operands.map(inner), range)
  }
}

function keyed(range: SourceRange, keys: readonly Value[], values: readonly Value[], from: readonly Value[]): Value {
  const names = keys.map((key) => primitiveOf(key))
  if (names.includes(undefined)) return bagOf(range, values, [...from, ...keys])
  const entries = values.map((value, i) => [String(names[i]), value] as const)
  return mapOf(range, entries, from)
}

function traverse(
  start: Value,
  steps: readonly Traversal[],
  inner: (part: Expression) => Value,
  range: SourceRange,
): Value {
  const [step, ...rest] = steps
  if (!step) return start
  const onward = (value: Value) => traverse(value, rest, inner, range)
  if (step.kind === 'attribute') return onward(select(start, step.name))
  if (step.kind === 'index') {
    const { index } = step
    return onward(index.kind === 'literal' ? select(start, String(index.value)) : indexed(range, start, inner(index)))
  }
  if (isList(start)) return listOf(range, itemsOf(start)?.map(onward) ?? [], [start])
  const found = core(start)
  const isOneResource = found.kind === 'attribute' && found.path.length === 0
  return isOneResource ? listOf(range, [onward(start)]) : bagOf(range, [onward(select(start, undefined))], [])
}

/** Where the elements cannot be listed, one inexact pair stands for any of them. */
function elementsOf(collection: Value, range: SourceRange): { exact: boolean; pairs: [Value, Value][] } {
  const entries = sortedEntries(collection)
  const keyOf = (data?: unknown) => usedAt(range, fixed(data), [outline(collection)])
  if (!entries) return { exact: false, pairs: [[keyOf(), select(collection, undefined)]] }
  const list = isList(collection)
  return { exact: true, pairs: entries.map(([key, item]) => [keyOf(list ? Number(key) : key), item]) }
}

function repeat(
  { variables, collection, key, value, condition, text }: For,
  scope: EvaluationScope,
  range: SourceRange,
): Value {
  const source = evaluate(collection, scope, range.file)
  const { exact, pairs } = elementsOf(source, range)
  const rounds = pairs.map((pair) => {
    const given = pair.slice(-variables.length)
    const names = variables.map((name, i) => [name, given[i] ?? fixed()] as const)
    const inside = bind(scope, names)
    return { inside, test: condition ? evaluate(condition, inside, range.file) : fixed(true) }
  })
  const kept = rounds.filter(({ test }) => primitiveOf(test) !== false)
  const values = kept.map(({ inside }) => evaluate(value, inside, range.file))
  const from = [source, ...(condition ? rounds.map(({ test }) => test) : [])]
  const groups = /\.\.\.\s*(if\b|\}$)/.test(text)
  if (!exact || groups) return bagOf(range, groups ? [bagOf(range, values, [])] : values, from)
  if (key) {
    const keys = kept.map(({ inside }) => evaluate(key, inside, range.file))
    return keyed(range, keys, values, [...from, ...keys])
  }
  return kept.every(({ test }) => primitiveOf(test) === true) ? listOf(range, values, from) : bagOf(range, values, from)
}

function dynamic(block: Block, scope: EvaluationScope): Value {
  const range = rangeOf(scope.module, block)
  const [each, iterator] = [block.attributes.get('for_each'), block.attributes.get('iterator')?.value]
  const content = block.blocks.find(({ type }) => type === 'content')
  if (!each || !content) return listOf(range, [])
  const source = evaluate(each.value, scope, each.file)
  const name = iterator?.kind === 'reference' ? iterator.root : (block.labels[0] ?? '')
  const { exact, pairs } = elementsOf(source, range)
  const made = pairs.map(([key, value]) =>
    evaluateBody(content, bind(scope, [[name, mapOf(range, Object.entries({ key, value }))]])),
  )
  return exact ? listOf(range, made, [source]) : bagOf(range, made, [source])
}

/** A body is a map in which the nested blocks of each type are a list, as they are in a plan. */
export function evaluateBody(body: Block, scope: EvaluationScope, isResource = false): Value {
  const parts = [...[...body.attributes.values()].map(({ value }) => value), ...body.blocks]
  const range = { ...rangeOf(scope.module, body), endLine: body.endLine, parts }
  const blocks = groupBy(body.blocks, ({ type, labels }) => (type === 'dynamic' ? (labels[0] ?? '') : type))
  const keys = [...body.attributes.keys(), ...blocks.keys()].filter((key) => !isResource || !META.has(key))
  function item(key: string): Value | undefined {
    const [attribute, nested] = [body.attributes.get(key), blocks.get(key)]
    if (attribute) return evaluate(attribute.value, scope, attribute.file)
    if (!nested) return undefined
    const first = rangeOf(scope.module, nested[0])
    const listFor = (block: Block) =>
      block.type === 'dynamic'
        ? dynamic(block, scope)
        : listOf(rangeOf(scope.module, block), [evaluateBody(block, scope)])
    return call('concat', nested.map(listFor), false, first)
  }
  const items = new Map<string, Value | undefined>()
  return { kind: 'collection', list: false, keys, item: (key) => cached(items, key, () => item(key)), from: [], range }
}
