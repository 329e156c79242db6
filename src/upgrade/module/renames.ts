// No module says which removed name lives on as which added one, so a rename is a guess.
import { stringOf } from '../../hcl/expressions.ts'
import type { Module } from '../../hcl/module.ts'
import type { Block, Body } from '../../hcl/syntax.ts'
import { cached, groupBy } from '../../model/collections.ts'
import { fingerprint, sourcesOf } from '../meaning.ts'
import { readType } from './types.ts'
import { overlap, spelling, wordsOf } from '../words.ts'

type Words = ReadonlySet<string>
type Candidate = {
  name: string
  signals: [name: Words, description: Words, use: Words]
  type?: string
  fallback?: string
}

const LEAST_SCORE = 0.8
const STOP_WORDS = new Set(wordsOf('a an and are as be by for if in is it of on or that the this to which will with'))

function score(a: Candidate, b: Candidate): number {
  const alike = (['type', 'fallback'] as const).filter((key) => a[key] !== undefined && a[key] === b[key]).length
  return a.signals.reduce((sum, words, at) => sum + overlap(words, b.signals[at] ?? new Set()), alike * 0.1)
}

/** A tie is no match. */
function best(one: Candidate, among: readonly Candidate[]): Candidate | undefined {
  const [first, second] = among
    .map((other) => ({ other, points: Math.round(score(one, other) * 1e6) / 1e6 }))
    .sort((a, b) => b.points - a.points)
  return first && first.points >= LEAST_SCORE && first.points !== second?.points ? first.other : undefined
}

function pair(removed: readonly Candidate[], added: readonly Candidate[]): Map<string, string> {
  return new Map(
    removed.flatMap((old) => {
      const successor = best(old, added)
      return successor && best(successor, removed) === old ? [[old.name, successor.name] as const] : []
    }),
  )
}

/** A renamed variable tends to feed the same arguments of resources, such as `aws_subnet.cidr_block`. */
function argumentsFed(module: Module): Map<string, Set<string>> {
  const fed = new Map<string, Set<string>>()
  function visit(body: Body, path: string) {
    for (const { name, value } of body.attributes.values()) {
      for (const [root, variable = ''] of [...sourcesOf(module, value)].map((source) => source.split('.'))) {
        if (root === 'var') cached(fed, variable, () => new Set()).add(`${path}.${name}`)
      }
    }
    for (const block of body.blocks)
      visit(block, block.type === 'content' ? path : `${path}.${block.labels[0] ?? block.type}`)
  }
  for (const block of module.resources.values()) visit(block, block.labels[0] ?? '')
  return fed
}

function candidate(name: string, block: Block, use: Words = new Set()): Candidate {
  const description = wordsOf(stringOf(block, 'description') ?? '').filter((word) => !STOP_WORDS.has(word))
  return { name, signals: [new Set(wordsOf(name)), new Set(description), use] }
}

const missingFrom = (other: ReadonlyMap<string, Block>, own: ReadonlyMap<string, Block>) =>
  [...own].filter(([name]) => !other.has(name))

function variablesOnlyIn(module: Module, other: Module): Candidate[] {
  const fed = argumentsFed(module)
  return missingFrom(other.variables, module.variables).map(([name, block]) => {
    const [type, fallback] = ['type', 'default'].map((key) => fingerprint(block.attributes.get(key)?.value))
    return { ...candidate(name, block, fed.get(name)), type, fallback }
  })
}

/** `attribute` is the old variable's place in a new object. `to` names it where several variables share that object. */
export type Successor = { variable: string; attribute?: string; to: string }

const fieldsOf = (block: Block | undefined) => [...readType(block?.attributes.get('type')?.value).fields.keys()]

export function renamedVariables(old: Module, now: Module): Map<string, Successor> {
  const paired = pair(variablesOnlyIn(old, now), variablesOnlyIn(now, old))
  const attributes = new Map(
    missingFrom(old.variables, now.variables).flatMap(([variable, block]) =>
      fieldsOf(block).map((attribute) => [spelling(`${variable}_${attribute}`), { variable, attribute }] as const),
    ),
  )
  const found = missingFrom(now.variables, old.variables).flatMap(([name, block]) => {
    const [folded, variable] = [attributes.get(spelling(name)), paired.get(name)]
    if (variable === undefined) return folded ? [{ name, ...folded }] : []
    const fields = fieldsOf(block).length > 0 ? [] : fieldsOf(now.variables.get(variable))
    const attribute =
      folded?.variable === variable ? folded.attribute : fields.find((field) => name.endsWith(`_${field}`))
    return [{ name, variable, attribute }]
  })
  const sharing = groupBy(found, ({ variable }) => variable)
  return new Map(
    found.map(({ name, variable, attribute }) => {
      const to = attribute && sharing.get(variable)?.length !== 1 ? `${variable}.${attribute}` : variable
      return [name, { variable, attribute, to }]
    }),
  )
}

export function renamedOutputs(old: Module, now: Module): Map<string, string> {
  const onlyIn = (module: Module, other: Module) =>
    missingFrom(other.outputs, module.outputs).map(([name, block]) =>
      candidate(name, block, sourcesOf(module, block.attributes.get('value')?.value)),
    )
  return pair(onlyIn(old, now), onlyIn(now, old))
}
