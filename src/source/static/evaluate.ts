// An expression is worked out as far as literals, locals and pure functions give it, since nothing is run.
import { children } from '../../hcl/expressions.ts'
import { blocksOf, type Body, type Expression, type Traversal } from '../../hcl/syntax.ts'
import { byText } from '../../model/text.ts'
import { charge, step } from './budget.ts'
import { FUNCTIONS, type Functions } from './functions.ts'
import {
  concatenate,
  eitherOf,
  FAILED,
  fieldOf,
  lazy,
  MOST_ITEMS,
  print,
  tooCostly,
  unknown,
  Unknown,
  type Fields,
  type StaticValue,
} from './value.ts'

export type StaticScope = { variables: Fields; functions: Functions }

const CIRCULAR = unknown('circular')

export const deferred = (make: () => StaticValue) => lazy(make, CIRCULAR)

function follow(start: StaticValue, steps: readonly Traversal[], scope: StaticScope): StaticValue {
  return steps.reduce<StaticValue>((value, next) => {
    if (value === FAILED) return value
    if (next.kind === 'splat') return unknown('splat', [value])
    const key = next.kind === 'attribute' ? next.name : evaluate(next.index, scope)
    const field = fieldOf(value, key)
    if (field !== undefined) return field
    // Naming a missing field by its object would tie it to every other local.
    return unknown('field', value instanceof Map && typeof key === 'string' ? [key] : [value, key])
  }, start)
}

function call(name: string, args: StaticValue[], scope: StaticScope): StaticValue {
  if (args.includes(FAILED) && name !== 'try') return FAILED
  const functions = [scope.functions, FUNCTIONS].find((table) => Object.hasOwn(table, name))
  const result = functions?.[name]?.(args)
  if (!Array.isArray(result)) return result ?? unknown(name, args)
  charge(result.length)
  return result.length > MOST_ITEMS ? tooCostly(name + print(args)) : result
}

function choose([condition = null, ...branches]: StaticValue[]): StaticValue {
  if (typeof condition === 'boolean' && branches.length === 2) return branches[condition ? 0 : 1] ?? null
  const parts = [condition, ...branches]
  // An `if` in a template has all of its text in one branch.
  return branches.length === 2 ? eitherOf('conditional', parts, branches) : unknown('conditional', parts)
}

/** A set and a list look alike here, so the keys that a `for` gets from either are unknown. */
function entriesOf(collection: StaticValue): [StaticValue, () => StaticValue][] | undefined {
  if (collection instanceof Map) return [...collection].sort(([a], [b]) => byText(a, b))
  return Array.isArray(collection) ? collection.map((item, at) => [unknown('index', [at]), () => item]) : undefined
}

function loop(expression: Extract<Expression, { kind: 'for' }>, scope: StaticScope): StaticValue | undefined {
  const { variables, collection, key, condition, value } = expression
  const [valueName = '', keyName] = variables.toReversed()
  const entries = entriesOf(evaluate(collection, scope))
  if (!entries) return undefined
  charge(entries.length)
  const kept: StaticScope[] = []
  for (const [itemKey, item] of entries) {
    const inner = { ...scope, variables: new Map(scope.variables).set(valueName, item) }
    if (keyName) inner.variables.set(keyName, () => itemKey)
    const keep = condition ? evaluate(condition, inner) : true
    if (typeof keep !== 'boolean') return undefined
    if (keep) kept.push(inner)
  }
  if (!key) return kept.map((inner) => evaluate(value, inner))
  // The parser does not tell whether `...` groups the values.
  if (/\.\.\.\s*(if\b|\}$)/.test(expression.text)) return undefined
  const fields: Fields = new Map()
  for (const inner of kept) {
    const name = evaluate(key, inner)
    if (name instanceof Unknown) return undefined
    fields.set(
      print(name),
      deferred(() => evaluate(value, inner)),
    )
  }
  return fields
}

/** The parser keeps no precedence, so only an operation on plain operands is worked out. */
function operate({ operator, operands }: Extract<Expression, { kind: 'operation' }>, values: StaticValue[]) {
  if (operands.some(({ kind }) => kind === 'operation' || kind === 'conditional')) return undefined
  const [left, right] = values
  if (values.some((value) => typeof value === 'object' && value !== null)) return undefined
  if (operator === '!') return typeof left === 'boolean' ? !left : undefined
  if (operator === '==' || operator === '!=') {
    // A variable's type converts its value, which is not followed here.
    if (left !== right && typeof left !== typeof right && left !== null && right !== null) return undefined
    return (left === right) === (operator === '==')
  }
  if (typeof left !== 'boolean' || typeof right !== 'boolean') return undefined
  return operator === '&&' ? left && right : operator === '||' ? left || right : undefined
}

export const evaluate = (expression: Expression, scope: StaticScope): StaticValue =>
  step(
    () => valueOf(expression, scope),
    () => (expression.kind === 'literal' ? expression.value : tooCostly(expression.text)),
  )

function valueOf(expression: Expression, scope: StaticScope): StaticValue {
  const inner = () => children(expression).map((child) => evaluate(child, scope))
  switch (expression.kind) {
    case 'literal':
      return expression.value
    case 'template': {
      const parts = expression.parts.map((part) => (typeof part === 'string' ? part : evaluate(part, scope)))
      return parts.length === 1 ? (parts[0] ?? null) : concatenate(parts)
    }
    case 'reference':
      return follow(scope.variables.get(expression.root)?.() ?? unknown(expression.root), expression.steps, scope)
    case 'access':
      return follow(evaluate(expression.target, scope), expression.steps, scope)
    case 'call':
      return call(expression.name, inner(), scope)
    case 'tuple':
      return inner()
    case 'object':
      charge(expression.entries.length)
      return new Map(
        expression.entries.map(({ name, key, value }) => [
          name ?? print(evaluate(key, scope)),
          deferred(() => evaluate(value, scope)),
        ]),
      )
    case 'conditional':
      return choose(inner())
    case 'for':
      return loop(expression, scope) ?? unknown('for', inner())
    case 'operation': {
      const values = inner()
      return operate(expression, values) ?? unknown(expression.operator, values)
    }
  }
}

export function attributeOf(body: Body, name: string, scope: StaticScope): StaticValue | undefined {
  const attribute = body.attributes.get(name)
  return attribute && evaluate(attribute.value, scope)
}

/** Nested blocks become fields too, since a setting can be written either way. */
export function bodyFields(body: Body, scope: StaticScope): Fields {
  const fields: Fields = new Map(body.blocks.map((block) => [block.type, deferred(() => bodyFields(block, scope))]))
  for (const [name, { value }] of body.attributes) {
    const field = deferred(() => evaluate(value, scope))
    fields.set(name, field)
  }
  return fields
}

export const localsOf = (files: readonly Body[], scope: StaticScope): Fields =>
  new Map(files.flatMap((file) => blocksOf(file, 'locals')).flatMap((block) => [...bodyFields(block, scope)]))
