// A variable's type can give defaults to attributes that the caller leaves out, and so be the cause of a change.
import type { Expression } from '../../hcl/syntax.ts'
import { entriesOf, fixed, isList, mapOf, primitiveOf, rangeOfValue, type Value } from './value.ts'

type Evaluate = (expression: Expression) => Value

function attribute(given: Value | undefined, type: Expression, evaluate: Evaluate): Value {
  if (type.kind !== 'call' || type.name !== 'optional') return withDefaults(given ?? fixed(), type, evaluate)
  const [inner = type, fallback] = type.args
  const isLeftOut = !given || primitiveOf(given) === null
  return withDefaults(isLeftOut && fallback ? evaluate(fallback) : (given ?? fixed(null)), inner, evaluate)
}

export function withDefaults(value: Value, type: Expression | undefined, evaluate: Evaluate): Value {
  if (type?.kind !== 'call' || !type.text.includes('optional(')) return value
  const [[inner], entries, range] = [type.args, entriesOf(value), rangeOfValue(value)]
  if (!inner || !entries || !range) return value
  const given = new Map(entries)
  const filled =
    inner.kind === 'object'
      ? inner.entries.map(({ name = '', value }) => [name, attribute(given.get(name), value, evaluate)] as const)
      : entries.map(([key, item]) => [key, withDefaults(item, inner, evaluate)] as const)
  return { ...mapOf(range, filled, [value]), list: isList(value) }
}
