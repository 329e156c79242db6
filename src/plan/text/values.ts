// From terraform 0.12 on, the nesting of values is read from brackets, since text that was copied
// from a web page has lost its indentation.
import type { AttributePath } from '../../model/address.ts'
import { cached } from '../../model/collections.ts'
import { notePair } from '../diff/align.ts'
import { readNumber } from '../numbers.ts'
import type { Values } from '../plan.ts'
import { tooDeep } from '../refusals.ts'
import { MAX_DEPTH } from '../scan.ts'
import { QUOTED, unquote, type Cursor } from './cursor.ts'
import { readHeader } from './headers.ts'
import { readHeredoc } from './heredoc.ts'

/** `forces` are the paths inside the value that force a replacement. */
export type Parsed = Values & { forces: AttributePath[] }

const SYMBOL = /^\s*(?:!?([-+~!])\s+)?/
const KEY = new RegExp(String.raw`^(${QUOTED}|[^\s"=]+)\s+=\s+`, 's')
const BLOCK = new RegExp(String.raw`^([\w-]+) +(?:(${QUOTED}) +)?(?=\{|\(known after apply\))`, 's')
const STRING = new RegExp(`^${QUOTED}`, 's')
const CLOSE = /^\s*(?:[-+~!]+\s+)?[\]})]/
const SENSITIVE = /^\((?:sensitive|write-only|ephemeral)[^)]*\)/
/** The indexes of the items that follow depend on those that the text leaves out. */
const HIDDEN_ITEMS = /^\s*#\s+\((\d{1,3}) unchanged elements? hidden\)/

const both = (value: unknown): Parsed => ({
  before: value,
  after: value,
  afterUnknown: undefined,
  beforeSensitive: undefined,
  afterSensitive: undefined,
  forces: [],
})

/** The text does not give the value, only whether it changes. Booleans stand in, since they are never learned. */
const sensitive = (changes: boolean): Parsed => ({
  ...both(false),
  after: changes,
  beforeSensitive: true,
  afterSensitive: true,
})

const prefixed = (key: string | number, { forces }: Parsed) => forces.map((path) => [key, ...path])

function objectOf(entries: readonly (readonly [string, Parsed])[]): Parsed {
  const side = (name: keyof Values) =>
    Object.fromEntries(
      entries.filter(([, value]) => value[name] !== undefined).map(([key, value]) => [key, value[name]]),
    )
  return {
    before: side('before'),
    after: side('after'),
    afterUnknown: side('afterUnknown'),
    beforeSensitive: side('beforeSensitive'),
    afterSensitive: side('afterSensitive'),
    forces: entries.flatMap(([key, value]) => prefixed(key, value)),
  }
}

function listOf(items: readonly Parsed[]): Parsed {
  for (const { before, after } of items) notePair(before, after)
  const olds = items.filter(({ before }) => before !== undefined)
  const news = items.filter(({ after, afterUnknown }) => after !== undefined || afterUnknown === true)
  return {
    before: olds.map(({ before }) => before),
    after: news.map(({ after }) => after ?? null),
    afterUnknown: news.map(({ afterUnknown }) => afterUnknown),
    beforeSensitive: olds.map(({ beforeSensitive }) => beforeSensitive),
    afterSensitive: news.map(({ afterSensitive }) => afterSensitive),
    forces: [olds, news].flatMap((side) => side.flatMap((item, index) => prefixed(index, item))),
  }
}

/** A block that lacks its closing bracket must not swallow the rest of the plan. */
function leavesBlock(line: string): boolean {
  if (line.includes('#')) return (readHeader(line)?.action ?? 'unrecognised') !== 'unrecognised' && /^\s*#/.test(line)
  return /^(?:Plan: \d|(?:│ )?Error: )/.test(line)
}

/** The cursor is left after the closing bracket, since a change can go on behind it. */
export function readBody(cursor: Cursor, opener: string, changes: boolean, depth = 0): Parsed {
  if (depth > MAX_DEPTH) throw tooDeep()
  const entries: [string, Parsed][] = []
  const blocks = new Map<string, [label: string | undefined, Parsed][]>()
  const items: Parsed[] = []
  let isSecret = false
  while (!leavesBlock(cursor.peek() ?? '') && cursor.advance() && !cursor.take(CLOSE)) {
    if (/^\s*(#|$)/.test(cursor.line)) {
      isSecret ||= cursor.line.includes('At least one attribute in this block')
      const hidden = Number(HIDDEN_ITEMS.exec(cursor.line)?.[1] ?? 0)
      for (let count = 0; opener === '[' && count < hidden; count++) items.push(both(null))
      continue
    }
    const { key, block, label, value } = readEntry(cursor, depth + 1)
    if (key !== undefined) entries.push([key, value])
    else if (block !== undefined) cached(blocks, block, () => []).push([label, value])
    else items.push(value)
  }
  if (isSecret) return sensitive(changes)
  if (opener === '[') return listOf(items)
  if (opener === '(') return items[0] ?? both(null)
  for (const [name, all] of blocks) {
    const labelled = all.flatMap(([label, value]) => (label === undefined ? [] : [[unquote(label), value] as const]))
    entries.push([name, labelled.length > 0 ? objectOf(labelled) : listOf(all.map(([, value]) => value))])
  }
  return objectOf(entries)
}

function readScalar(cursor: Cursor): unknown {
  const [quoted] = cursor.take(STRING) ?? []
  if (quoted) return unquote(quoted)
  const [word = ''] = cursor.take(/^[^\s,)]*/) ?? []
  if (word === 'null') return null
  return word === 'true' || word === 'false' ? word === 'true' : (readNumber(word) ?? word)
}

const takeForces = (cursor: Cursor) =>
  cursor.take(/^,? *(?:# (?:forces replacement|whitespace changes) *)+/)?.[0]?.includes('forces') ?? false

type Context = { changes: boolean; column: number; depth: number }

function readValue(cursor: Cursor, context: Context): Parsed {
  const { changes, column, depth } = context
  if (cursor.take(/^\(known after apply\)/)) return { ...both(undefined), afterUnknown: true }
  if (cursor.take(SENSITIVE)) return sensitive(changes)
  const [, empty] = cursor.take(/^(?:jsonencode\()?(\{\}|\[\])\)?/) ?? []
  if (empty) return both(empty === '{}' ? {} : [])
  const [opener] = cursor.take(/^(?:[{[]|jsonencode\((?= *(?:#|$))|<<[-~]?EOT)/) ?? []
  if (!opener) {
    const isEncoded = cursor.take(/^jsonencode\(/)
    const value = both(readScalar(cursor))
    if (isEncoded) cursor.take(/^\)/)
    return value
  }
  const forces = takeForces(cursor)
  const value = opener.startsWith('<<')
    ? { ...both(undefined), ...readHeredoc(cursor, column, changes) }
    : readBody(cursor, opener.slice(-1), changes, depth)
  return forces ? { ...value, forces: [[]] } : value
}

/** A change is either `OLD -> NEW`, or one value that shows its changes inside. */
function readChange(cursor: Cursor, context: Context): Parsed {
  const old = readValue(cursor, context)
  const forcesOld = takeForces(cursor)
  if (!cursor.take(/^ *-> +/)) return forcesOld ? { ...old, forces: [[]] } : old
  const next = readValue(cursor, context)
  const forces = takeForces(cursor) || forcesOld ? [[]] : [...old.forces, ...next.forces]
  return { ...next, before: old.before, beforeSensitive: old.beforeSensitive, forces }
}

type Entry = { symbol?: string; key?: string; block?: string; label?: string; value: Parsed }

/** An entry is an attribute, a nested block, a list's item or an output. */
export function readEntry(cursor: Cursor, depth: number): Entry {
  const [prefix = '', symbol] = cursor.take(SYMBOL) ?? []
  const [, name] = cursor.take(KEY) ?? []
  const [, block, label] = (name === undefined && cursor.take(BLOCK)) || []
  const value = readChange(cursor, { changes: symbol === '~' || symbol === '!', column: prefix.length, depth })
  if (symbol === '+') value.before = undefined
  if (symbol === '-') value.after = value.afterUnknown = undefined
  return { symbol, key: name?.startsWith('"') ? unquote(name) : name, block, label, value }
}
