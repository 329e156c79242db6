// A variable's type is compared as a tree, so that a change can name its attribute.
import type { Expression } from '../../hcl/syntax.ts'
import { EACH } from '../usage.ts'
import { fingerprint } from '../meaning.ts'
import { spelling } from '../words.ts'

type Field = { type: Type; optional: boolean; fallback?: Expression }

/** `name` is `any`, `string`, `list`, `object` and so on. */
export type Type = { name: string; elements: Type[]; fields: ReadonlyMap<string, Field> }

const typeNamed = (name: string, elements: Type[] = []): Type => ({ name, elements, fields: new Map() })
const ANY = typeNamed('any')

function readField(value: Expression): Field {
  if (value.kind !== 'call' || value.name !== 'optional') return { type: readType(value), optional: false }
  const [type, fallback] = value.args
  const isNull = fallback?.kind === 'literal' && fallback.value === null
  return { type: readType(type), optional: true, fallback: isNull ? undefined : fallback }
}

export function readType(expression: Expression | undefined): Type {
  if (expression?.kind === 'call') {
    const [argument] = expression.args
    if (argument?.kind !== 'object') {
      return typeNamed(expression.name, (argument?.kind === 'tuple' ? argument.items : [argument]).map(readType))
    }
    const fields = new Map(argument.entries.map(({ name = '', value }) => [name, readField(value)]))
    return { name: expression.name, elements: [], fields }
  }
  // Terraform 0.11 quotes a type, and has `list` and `map` without an element type.
  const name = expression?.text.replaceAll('"', '') ?? 'any'
  return typeNamed(name, name === 'list' || name === 'map' ? [ANY] : [])
}

/** The attributes of objects are left out, as in `map(object)`, since they are compared one by one. */
export const printType = ({ name, elements }: Type): string =>
  elements.length > 0 ? `${name}(${elements.map(printType).join(', ')})` : name

/** `path` leads from the variable to an attribute, and is empty for the variable itself. */
export type TypeDifference = { path: readonly string[] } & (
  | { kind: 'required' | 'widened' }
  | { kind: 'removed'; to?: string }
  | { kind: 'default'; from?: Expression; to?: Expression }
  | { kind: 'retyped'; from: Type; to: Type }
)

function diffFields(old: Field | undefined, now: Field, path: readonly string[]): TypeDifference[] {
  if (!old) return [{ kind: now.optional ? 'widened' : 'required', path }]
  const inner = diffTypes(old.type, now.type, path)
  if (old.optional !== now.optional) return [{ kind: now.optional ? 'widened' : 'required', path }, ...inner]
  if (fingerprint(old.fallback) === fingerprint(now.fallback)) return inner
  return [{ kind: 'default', path, from: old.fallback, to: now.fallback }, ...inner]
}

function diffInside(old: Type, now: Type, path: readonly string[]): TypeDifference[] {
  const onlyIn = (type: Type, other: Type) => [...type.fields.keys()].filter((name) => !other.fields.has(name))
  const added = new Map(onlyIn(now, old).map((name) => [spelling(name), name]))
  return [
    ...onlyIn(old, now).map((name): TypeDifference => ({
      kind: 'removed',
      path: [...path, name],
      to: added.get(spelling(name)),
    })),
    ...[...now.fields].flatMap(([name, field]) => diffFields(old.fields.get(name), field, [...path, name])),
    ...old.elements.flatMap((element, at) =>
      diffInside(element, now.elements[at] ?? ANY, old.name === 'map' ? [...path, EACH] : path),
    ),
  ]
}

export function diffTypes(from: Type, to: Type, path: readonly string[] = []): TypeDifference[] {
  return printType(from) === printType(to) ? diffInside(from, to, path) : [{ kind: 'retyped', path, from, to }]
}

function fitsLiteral({ name }: Type, value: string | number | boolean): boolean {
  if (name === 'number') return typeof value !== 'boolean' && /^-?\d/.test(String(value)) && !isNaN(Number(value))
  return name === 'string' || (name === 'bool' && /^(true|false)$/.test(String(value)))
}

const all = (results: (boolean | undefined)[]) =>
  results.includes(false) ? false : results.includes(undefined) ? undefined : true

/** A value fits if it converts to the type and loses nothing. The result is `undefined` where the code cannot tell. */
export function fits(type: Type, value: Expression): boolean | undefined {
  const { name, elements, fields } = type
  const [element = ANY] = elements
  if (name === 'any') return undefined
  const inner = (of: Type, item: Expression) => of.name === 'any' || fits(of, item)
  if (value.kind === 'literal') return value.value === null || fitsLiteral(type, value.value)
  if (value.kind === 'template' && value.parts.length > 1) return name === 'string'
  if (value.kind === 'tuple') {
    if (name === 'list' || name === 'set') return all(value.items.map((item) => inner(element, item)))
    if (name !== 'tuple' || elements.length !== value.items.length) return false
    return all(value.items.map((item, at) => inner(elements[at] ?? ANY, item)))
  }
  if (value.kind !== 'object') return undefined
  if (name === 'map') return all(value.entries.map((entry) => inner(element, entry.value)))
  if (name !== 'object') return false
  const given = new Set(value.entries.map((entry) => entry.name))
  if (given.has(undefined)) return undefined
  if ([...fields].some(([field, { optional }]) => !optional && !given.has(field))) return false
  return all(
    value.entries.map((entry) => {
      const field = fields.get(entry.name ?? '')
      return field !== undefined && inner(field.type, entry.value)
    }),
  )
}
