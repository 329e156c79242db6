// The text that an expression stands for, where literals and locals are enough to tell.
import { constant } from '../hcl/expressions.ts'
import type { Attribute, Expression, Traversal } from '../hcl/syntax.ts'

export type Scope = {
  locals: ReadonlyMap<string, Attribute>
  /** The scope of a Terragrunt `include`, by its label. */
  included?: (label: string) => Scope | undefined
  /** A function's result: a text, or the scope of a file that it reads. */
  call?: (name: string, args: readonly string[]) => string | Scope | undefined
}

/** Locals may refer to each other in a circle. */
const DEEPEST = 24

const namesOf = (steps: readonly Traversal[]) =>
  steps.map((step) => (step.kind === 'attribute' ? step.name : String(step.kind === 'index' && constant(step.index))))

function localIn(scope: Scope | undefined, [name = '', ...rest]: readonly string[], depth: number) {
  return scope && resolveAt(scope.locals.get(name)?.value, scope, rest, depth + 1)
}

/** `names` are the attributes still to be taken from the value. */
function resolveAt(
  expression: Expression | undefined,
  scope: Scope,
  names: readonly string[],
  depth: number,
): string | undefined {
  if (!expression || depth > DEEPEST) return undefined
  const each = (parts: readonly (string | Expression)[]) => {
    const texts = parts.map((part) => (typeof part === 'string' ? part : resolveAt(part, scope, [], depth + 1)))
    return texts.every((text) => text !== undefined) ? texts : undefined
  }
  switch (expression.kind) {
    case 'literal':
      return expression.value === null ? undefined : String(expression.value)
    case 'template':
      return each(expression.parts)?.join('')
    case 'object':
      return resolveAt(expression.entries.find(({ name }) => name === names[0])?.value, scope, names.slice(1), depth)
    case 'access':
      return resolveAt(expression.target, scope, [...namesOf(expression.steps), ...names], depth)
    case 'reference': {
      const path = [...namesOf(expression.steps), ...names]
      if (expression.root === 'local') return localIn(scope, path, depth)
      const [label = '', section, ...rest] = path
      return expression.root === 'include' && section === 'locals'
        ? localIn(scope.included?.(label), rest, depth)
        : undefined
    }
    case 'call': {
      const args = each(expression.args)
      const result = args && scope.call?.(expression.name, args)
      if (typeof result === 'string') return result
      return names[0] === 'locals' ? localIn(result, names.slice(1), depth) : undefined
    }
    default:
      return undefined
  }
}

export const resolveText = (expression: Expression | undefined, scope: Scope) => resolveAt(expression, scope, [], 0)
