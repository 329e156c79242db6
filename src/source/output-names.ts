// A reader needs no plan while the outputs that it names stay the same.
import { children, constant, expressionsIn, keyOfStep } from '../hcl/expressions.ts'
import type { Body, Expression, Traversal } from '../hcl/syntax.ts'
import type { OutputNames } from '../model/links.ts'

function nameOf(step: Traversal | undefined): string | undefined {
  const name = keyOfStep(step)
  return typeof name === 'string' ? name : undefined
}

/** A reference to `holder` that takes no step into its outputs may read any of them. */
function stepsInto(expression: Expression | undefined, holder: readonly string[]): readonly Traversal[] | undefined {
  if (expression?.kind !== 'reference' || expression.root !== holder[0]) return undefined
  const { steps } = expression
  const names = holder.slice(1).map((_, at) => nameOf(steps[at]))
  if (names.some((name, at) => name !== undefined && name !== holder[at + 1])) return undefined
  const rest = steps.slice(names.length)
  // Only an instance key may come before `outputs`.
  const at = rest.slice(0, 2).findIndex((step) => step.kind === 'attribute')
  return at < 0 || names.includes(undefined) || nameOf(rest[at]) !== 'outputs' ? [] : rest.slice(at + 1)
}

/** `holder` has an attribute `outputs`: `data.terraform_remote_state.NAME` or `dependency.NAME`, as a list of names. */
export function outputsRead(bodies: readonly Body[], holder: readonly string[]): OutputNames {
  const names = new Set<string>()
  const pending = bodies.flatMap(expressionsIn)
  for (const expression of pending) {
    const [object, key, ...others] = expression.kind === 'call' && expression.name === 'lookup' ? expression.args : []
    const looked = object?.kind === 'reference' && nameOf(object.steps.at(-1)) === 'outputs' && constant(key)
    if (object && typeof looked === 'string' && stepsInto(object, holder)?.length === 0) {
      names.add(looked)
      pending.push(...children(object), ...others)
      continue
    }
    const steps = stepsInto(expression, holder)
    const name = nameOf(steps?.[0])
    if (steps && name === undefined) return 'all'
    if (name !== undefined) names.add(name)
    pending.push(...children(expression))
  }
  return [...names].sort()
}
