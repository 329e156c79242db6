import { constant, constantOf } from '../../hcl/expressions.ts'
import type { Module } from '../../hcl/module.ts'
import { blocksOf, type Block, type Expression } from '../../hcl/syntax.ts'
import { code, list } from '../../model/text.ts'
import type { VersionDifference } from '../findings.ts'
import { EACH } from '../usage.ts'
import { fingerprint, shown } from '../meaning.ts'
import { renamedVariables, type Successor } from './renames.ts'
import { diffTypes, printType, readType, type TypeDifference } from './types.ts'

/** An aspect is one way in which a variable changes. Its `predicate` completes "the variable …". */
export type Aspect = { predicate: string; harmless?: boolean } & (
  | { kind: 'removed' | 'renamed' | 'required' | 'nullable-changed' | 'validation-changed' }
  | { kind: 'default-changed' | 'default-removed'; from?: Expression }
  | { kind: 'type-changed'; inside: TypeDifference[] }
)

/** A rename has further aspects, for all else that differs across it. */
export type VariableDifference = VersionDifference & { area: 'variable'; aspects: Aspect[]; successor?: Successor }

const MOST_LISTED = 8

export const attributeName = (path: readonly string[]) => code(path.filter((step) => step !== EACH).join('.'))

function fromTo(...values: (Expression | undefined)[]): string {
  const [from, to] = values.map(shown)
  return (from ? ` from ${from}` : '') + (to ? ` to ${to}` : '')
}

function describe(difference: TypeDifference, secret: boolean): string {
  const name = attributeName(difference.path)
  switch (difference.kind) {
    case 'removed':
      return difference.to ? `${name} is probably renamed to ${code(difference.to)}` : `${name} is removed`
    case 'required':
      return `${name} is required`
    case 'widened':
      return `${name} is optional`
    case 'default':
      return `the default of ${name} changes${secret ? '' : fromTo(difference.from, difference.to)}`
    case 'retyped':
      return `${difference.path.length > 0 ? `${name} goes ` : ''}from ${code(printType(difference.from))} to ${code(printType(difference.to))}`
  }
}

function typeAspect(old: Block, now: Block, secret: boolean): Aspect[] {
  const all = diffTypes(readType(old.attributes.get('type')?.value), readType(now.attributes.get('type')?.value))
  const inside = all.filter(({ kind }) => kind !== 'widened')
  if (all.length === 0) return []
  const told = (inside.length > 0 ? inside : all).map((difference) => describe(difference, secret))
  const predicate = `changes its type${all[0]?.path.length ? ':' : ''} ${list(told, MOST_LISTED)}`
  return [{ kind: 'type-changed', predicate, inside, harmless: inside.length === 0 }]
}

function defaultAspect(old: Block, now: Block, secret: boolean): Aspect[] {
  const [from, to] = [old, now].map((block) => block.attributes.get('default')?.value)
  if (!from) return []
  if (!to) return [{ kind: 'default-removed', predicate: 'loses its default', from: secret ? undefined : from }]
  if (fingerprint(from) === fingerprint(to)) return []
  const [before, after] = [constant(from), constant(to)]
  // `"true"` and `true` convert to each other.
  const harmless =
    from.kind === 'literal' && before !== null && after !== null && String(from.value) === to.text.replaceAll('"', '')
  const predicate = `changes its default${secret ? '' : fromTo(from, to)}`
  return [{ kind: 'default-changed', predicate, harmless, from: secret ? undefined : from }]
}

function nullableAspect(old: Block, now: Block): Aspect[] {
  const [was, is] = [old, now].map((block) => constantOf(block, 'nullable') !== false)
  if (was === is) return []
  const effect = is ? 'reaches the module' : now.attributes.has('default') ? 'selects the default' : 'is an error'
  return [
    { kind: 'nullable-changed', predicate: `is ${is ? 'now' : 'no longer'} nullable, so ${code('null')} ${effect}` },
  ]
}

function validationAspect(old: Block, now: Block): Aspect[] {
  const conditions = (block: Block) =>
    blocksOf(block, 'validation').map(({ attributes }) =>
      fingerprint(attributes.get('condition')?.value).replaceAll(`"name":${JSON.stringify(block.labels[0])}`, ''),
    )
  const [before, after] = [conditions(old), conditions(now)]
  if (after.some((condition) => !before.includes(condition))) {
    return [{ kind: 'validation-changed', predicate: 'has a new or changed validation' }]
  }
  return after.length < before.length
    ? [{ kind: 'validation-changed', predicate: 'loses a validation', harmless: true }]
    : []
}

function aspectsOf(old: Block, now: Block | undefined): Aspect[] {
  if (!now) return []
  const secret = [old, now].some((block) => constantOf(block, 'sensitive') === true)
  return [
    ...typeAspect(old, now, secret),
    ...defaultAspect(old, now, secret),
    ...nullableAspect(old, now),
    ...validationAspect(old, now),
  ]
}

function difference(subject: string, first: Aspect, rest: Aspect[] = []): VariableDifference {
  const aspects = [first, ...rest]
  const clause = `the variable ${code(subject)} ${aspects.map(({ predicate }) => predicate).join('; it ')}`
  return {
    area: 'variable',
    kind: `variable-${first.kind}`,
    severity: first.harmless ? 'info' : 'breaking',
    subject,
    clause,
    aspects,
  }
}

export function diffVariables(old: Module, now: Module): VariableDifference[] {
  const renames = renamedVariables(old, now)
  const changed = [...old.variables].flatMap(([name, block]): VariableDifference[] => {
    if (now.variables.has(name))
      return aspectsOf(block, now.variables.get(name)).map((aspect) => difference(name, aspect))
    const successor = renames.get(name)
    if (!successor) return [difference(name, { kind: 'removed', predicate: 'is removed' })]
    const { variable, attribute, to } = successor
    const predicate = `is removed, and probably ${attribute ? `becomes ${attributeName([variable, attribute])}` : `renamed to ${code(to)}`}`
    const rest = attribute ? [] : aspectsOf(block, now.variables.get(variable))
    return [{ ...difference(name, { kind: 'renamed', predicate }, rest), to, successor }]
  })
  const successors = new Set([...renames.values()].flatMap(({ variable, attribute }) => (attribute ? [] : variable)))
  const required = [...now.variables]
    .filter(([name, { attributes }]) => !old.variables.has(name) && !successors.has(name) && !attributes.has('default'))
    .map(([name]) => difference(name, { kind: 'required', predicate: 'is new and required' }))
  return [...changed, ...required]
}
