// A pattern that no address could match would protect nothing and say nothing, so it is refused.
import { code } from '../model/text.ts'
import { mustBe } from './values.ts'

/** One character leads from a place in an address to the next. */
type Move = readonly [from: string, character: RegExp, to: string]

const NAME_START = /[\p{L}\p{N}_]/u
const NAME = /[\p{L}\p{N}_-]/u
const ANY = /./su

function keyword(word: string, to: string): Move[] {
  const after = (length: number) => (length === 0 ? 'start' : `${word} ${length}`)
  const letters = word.split('').map((letter, at): Move => [after(at), new RegExp(letter), after(at + 1)])
  return [...letters, [after(word.length), /\./, to]]
}

/** A name and its optional key lead from `before PART` to `PART` or `keyed PART`, and a dot from there to `next`. */
const named = (part: string, next: string): Move[] => [
  [`before ${part}`, NAME_START, part],
  [part, NAME, part],
  [part, /\[/, `${part} key`],
  [`${part} key`, /0/, `${part} key end`],
  [`${part} key`, /[1-9]/, `${part} index`],
  [`${part} index`, /\d/, `${part} index`],
  [`${part} index`, /]/, `keyed ${part}`],
  [`${part} key`, /"/, `${part} text`],
  [`${part} text`, /[^"\\]/u, `${part} text`],
  [`${part} text`, /\\/, `${part} escape`],
  [`${part} escape`, ANY, `${part} text`],
  [`${part} text`, /"/, `${part} key end`],
  [`${part} key end`, /]/, `keyed ${part}`],
  [part, /\./, next],
  [`keyed ${part}`, /\./, next],
]

const MOVES: readonly Move[] = [
  ...keyword('module', 'before module'),
  ...named('module', 'start'),
  ...keyword('data', 'before type'),
  ['start', /[\p{L}_]/u, 'type'],
  ['before type', /[\p{L}_]/u, 'type'],
  ['type', NAME, 'type'],
  ['type', /\./, 'before resource'],
  ...named('resource', 'before attribute'),
  ['before attribute', NAME_START, 'attribute'],
  ['before attribute', /\[/, 'attribute'],
  ['attribute', ANY, 'attribute'],
]

/** A `*` stands for any text, so it leads to every place that lies ahead. */
function reachable(places: ReadonlySet<string>): Set<string> {
  const found = new Set(places)
  for (const place of found) for (const [from, , to] of MOVES) if (from === place) found.add(to)
  return found
}

function canEndAt(pattern: string, ends: readonly string[]): boolean {
  let places = new Set(['start'])
  for (const character of pattern) {
    const moves = MOVES.filter(([from, allowed]) => places.has(from) && allowed.test(character))
    places = character === '*' ? reachable(places) : new Set(moves.map(([, , to]) => to))
  }
  return ends.some((end) => places.has(end))
}

function hintFor(text: string): string {
  if (text.startsWith('-')) return ' In a YAML list, put a space after the dash.'
  if (/\[[^"\d*]/.test(text)) return ` Write a key as the plan does: ${code('[0]')} or ${code('["prod"]')}.`
  return /^[\w-]+$/.test(text) ? ` For every resource of a type, write ${code(`${text}.*`)}.` : ''
}

/** Outside its keys an address has no space, comma or quote. Behind a `*` they would pass for the text of a key. */
const isPlain = (text: string) =>
  /^[\p{L}\p{N}_*.-]+$/u.test(text.replace(/\[(?:"(?:[^"\\]|\\.)*"|\d+|[^\]"']*\*[^\]"']*)\]/g, ''))

const patternReader = (what: string, example: string, ends: readonly string[]) => (text: string) => {
  if (isPlain(text) && canEndAt(text, ends)) return text
  throw mustBe(`${what} per item, in which only ${code('*')} is special, such as ${code(example)}`, text, hintFor(text))
}

export const addressPattern = patternReader('one address', 'aws_s3_bucket.*', [
  'module',
  'keyed module',
  'resource',
  'keyed resource',
])

export const attributePattern = patternReader('one address with its attribute', '*.tags.commit', ['attribute'])
