// An expression's value, as far as literals, locals and pure functions give it.
import { children } from '../../hcl/expressions.ts'
import { blocksOf, type Body, type Expression, type Traversal } from '../../hcl/syntax.ts'
import { FUNCTIONS, type Functions } from './functions.ts'
import { concatenate, eitherOf, FAILED, fieldOf, lazy, print, unknown, type Fields, type StaticValue } from './value.ts'

export type StaticScope = { variables: Fields; functions: Functions }

const CIRCULAR = unknown('circular')

export const deferred = (make: () => StaticValue) => lazy(make, CIRCULAR)

function follow(start: StaticValue, steps: readonly Traversal[], scope: StaticScope): StaticValue {
  return steps.reduce<StaticValue>((value, step) => {
    if (value === FAILED) return value
    if (step.kind === 'splat') return unknown('splat', [value])
    const key = step.kind === 'attribute' ? step.name : evaluate(step.index, scope)
    const field = fieldOf(value, key)
    if (field !== undefined) return field
    // Naming a missing field by its object would tie it to every other local.
    return unknown('field', value instanceof Map && typeof key === 'string' ? [key] : [value, key])
  }, start)
}

function call(name: string, args: StaticValue[], scope: StaticScope): StaticValue {
  if (args.includes(FAILED) && name !== 'try') return FAILED
  const functions = [scope.functions, FUNCTIONS].find((table) => Object.hasOwn(table, name))
  return functions?.[name]?.(args) ?? unknown(name, args)
}

function choose([condition = null, ...branches]: StaticValue[]): StaticValue {
  if (typeof condition === 'boolean' && branches.length === 2) return branches[condition ? 0 : 1] ?? null
  const parts = [condition, ...branches]
  // An `if` in a template has all of its text in one branch.
  return branches.length === 2 ? eitherOf('conditional', parts, branches) : unknown('conditional', parts)
}

function loop(expression: Extract<Expression, { kind: 'for' }>, scope: StaticScope): StaticValue | undefined {
  const { variables, collection, key, condition, value } = expression
  const [name, second] = variables
  const items = evaluate(collection, scope)
  if (!Array.isArray(items) || name === undefined || second || key || condition) return undefined
  return items.map((item) => evaluate(value, { ...scope, variables: new Map(scope.variables).set(name, () => item) }))
}

export function evaluate(expression: Expression, scope: StaticScope): StaticValue {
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
    case 'operation':
      return unknown(expression.operator, inner())
  }
}

export function attributeOf(body: Body, name: string, scope: StaticScope): StaticValue | undefined {
  const attribute = body.attributes.get(name)
  return attribute && evaluate(attribute.value, scope)
}

/** A body as an object: its attributes, and its nested blocks by type. */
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
