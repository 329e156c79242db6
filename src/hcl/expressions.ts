import type { Body, Expression, Reference, Traversal } from './syntax.ts'

const indexes = (steps: readonly Traversal[]) => steps.flatMap((step) => (step.kind === 'index' ? [step.index] : []))

/** A bare object key is a name, so it is not among an expression's children. */
export function children(expression: Expression): Expression[] {
  switch (expression.kind) {
    case 'literal':
      return []
    case 'template':
      return expression.parts.filter((part) => typeof part !== 'string')
    case 'reference':
      return indexes(expression.steps)
    case 'access':
      return [expression.target, ...indexes(expression.steps)]
    case 'call':
      return expression.args
    case 'tuple':
      return expression.items
    case 'object':
      return expression.entries.flatMap(({ name, key, value }) => (name === undefined ? [key, value] : [value]))
    case 'for':
      return [expression.collection, expression.key, expression.value, expression.condition].filter((part) => !!part)
    case 'conditional':
      return [expression.condition, expression.whenTrue, expression.whenFalse].filter((part) => !!part)
    case 'operation':
      return expression.operands
  }
}

/** The list starts with the expression itself. */
export const descendants = (expression: Expression): Expression[] => [
  expression,
  ...children(expression).flatMap(descendants),
]

/** The variables of a `for` are left out, since they refer to nothing outside the expression. */
export function references(expression: Expression): Reference[] {
  if (expression.kind !== 'for') {
    const inner = children(expression).flatMap(references)
    return expression.kind === 'reference' ? [expression, ...inner] : inner
  }
  const inBody = children(expression).slice(1).flatMap(references)
  return [...references(expression.collection), ...inBody.filter(({ root }) => !expression.variables.includes(root))]
}

/** Indexes and splats are left out, so `module.a[0].b` gives module, a and b. */
export const namesOf = ({ root, steps }: Reference) => [
  root,
  ...steps.flatMap((step) => (step.kind === 'attribute' ? [step.name] : [])),
]

export const expressionsIn = (body: Body): Expression[] => [
  ...[...body.attributes.values()].map(({ value }) => value),
  ...body.blocks.flatMap(expressionsIn),
]

/** Only an expression that is made of literals alone has a value here. */
export function constant(expression: Expression | undefined): unknown {
  if (expression?.kind === 'literal') return expression.value
  if (expression?.kind === 'tuple') {
    const items = expression.items.map(constant)
    return items.includes(undefined) ? undefined : items
  }
  if (expression?.kind !== 'object') return undefined
  const entries = expression.entries.map(({ name, value }) => [name, constant(value)] as const)
  return entries.some((entry) => entry.includes(undefined)) ? undefined : Object.fromEntries(entries)
}

/** A step names its key as an attribute, or by an index that is a constant. */
export function keyOfStep(step: Traversal | undefined): unknown {
  if (step?.kind === 'index') return constant(step.index)
  return step?.kind === 'attribute' ? step.name : undefined
}

/** The keys end before the first splat or computed index, so `a.b["c"][var.d].e` gives b and c. */
export function constantKeys({ steps }: Reference): string[] {
  const keys = steps.map(keyOfStep)
  const end = keys.findIndex((key) => typeof key !== 'string' && typeof key !== 'number')
  return (end < 0 ? keys : keys.slice(0, end)).map(String)
}

export const constantOf = (body: Body, name: string) => constant(body.attributes.get(name)?.value)

export function stringOf(body: Body, name: string): string | undefined {
  const value = constantOf(body, name)
  return typeof value === 'string' ? value : undefined
}
