// Sections must fit a number of bytes, so rows are made only while there is room. Nothing is cut inside a row.
import { groupBy } from '../../model/collections.ts'
import { number, plural } from '../../model/text.ts'
import { fenceLength, fold, paragraphs } from './syntax.ts'

/** `count` is how many of its section's things the row tells of. */
export type Row = { text: string; count: number }

/** A part is a table, a list or a fence, which `frame` closes around however many rows fit. */
export type Part = { rows: Iterable<Row>; frame: (rows: string[]) => string }

/** Room is given in this order, so the last is the first to be dropped. */
const RANKS = [
  'first',
  'essential',
  'chains',
  'quiet-findings',
  'lists',
  'access',
  'destructive-diffs',
  'diffs',
] as const

export type Section = {
  rank: (typeof RANKS)[number]
  /** A section tells of this many things, which `noun` names. With none, it is left out. */
  total: number
  noun: readonly [one: string, many?: string]
  /** A section with a summary is a fold. The summary is HTML. */
  summary?: string
  parts: Iterable<Part>
}

export const bytes = (text: string) => Buffer.byteLength(text)

/** Unlike `map`, this does the work only for the items that are asked for. The result can be read again. */
export function lazily<Item, Result>(items: Iterable<Item>, make: (item: Item) => Result): Iterable<Result> {
  return {
    *[Symbol.iterator]() {
      for (const item of items) yield make(item)
    },
  }
}

export function inTurn<Item>(...lists: Iterable<Item>[]): Iterable<Item> {
  return {
    *[Symbol.iterator]() {
      for (const items of lists) yield* items
    },
  }
}

export const single = (text: string): Row => ({ text, count: 1 })

const GAP = '\n\n'.length

/** A row can cost more than its text, since a run of backticks in it lengthens both ends of a fence. */
const costOf = (text: string) => bytes(text) + (text.includes('```') ? 2 * fenceLength(text) : 0) + GAP

export function take(rows: Iterable<Row>, room: number): { texts: string[]; count: number; isWhole: boolean } {
  const texts: string[] = []
  let count = 0
  for (const row of rows) {
    room -= costOf(row.text)
    if (room < 0) return { texts, count, isWhole: false }
    texts.push(row.text)
    count += row.count
  }
  return { texts, count, isWhole: true }
}

function omission({ total, noun: [one, many = `${one}s`] }: Section, shown: number, elsewhere: string): string {
  const left = total - shown
  const what = shown ? `${number(left)} more ${left === 1 ? one : many}` : plural(left, one, many)
  return `_Left out for size: ${what}. See ${elsewhere}._`
}

/** A section always gets room for its note of omission, so that nothing is dropped in silence. */
const leastOf = (section: Section, elsewhere: string) =>
  bytes(omission(section, 0, elsewhere)) + ' more s'.length + 2 * GAP

const ABRIDGED = ' (abridged)'

type Drawn = { text: string; size: number; isWhole: boolean }

/** `room` comes on top of the section's least. */
function draw(section: Section, room: number, elsewhere: string): Drawn {
  const wrap = (body: string, suffix = '') => (section.summary ? fold(section.summary + suffix, body) : body)
  const blocks: string[] = []
  let left = room - bytes(wrap('', ABRIDGED))
  let shown = 0
  for (const { rows, frame } of left > 0 ? section.parts : []) {
    const { texts, count, isWhole } = take(rows, left - bytes(frame([])) - GAP)
    if (texts.length > 0) {
      const block = frame(texts)
      blocks.push(block)
      left -= bytes(block) + GAP
      shown += count
    }
    if (!isWhole) break
  }
  const isWhole = shown >= section.total
  const note = isWhole ? '' : omission(section, shown, elsewhere)
  if (blocks.length === 0) return { text: note, size: 0, isWhole }
  return { text: wrap(paragraphs(blocks.join('\n\n'), note), isWhole ? '' : ABRIDGED), size: room - left, isWhole }
}

/** Below this, left-over room is not worth drawing a section again. */
const CRUMBS = 1000

/** Sections of one rank get equal shares, smallest first, and pass on what they do not need. Gives the room left. */
function share(peers: readonly Section[], room: number, elsewhere: string, drawn: Map<Section, Drawn>): number {
  const queue = peers.toSorted((a, b) => a.total - b.total)
  for (const [index, section] of queue.entries()) {
    const result = draw(section, Math.floor(room / (queue.length - index)), elsewhere)
    drawn.set(section, result)
    room -= result.size
  }
  for (const section of queue.slice(0, -1)) {
    const first = drawn.get(section)
    if (!first || first.isWhole || room < CRUMBS) continue
    const result = draw(section, room + first.size, elsewhere)
    drawn.set(section, result)
    room += first.size - result.size
  }
  return room
}

/** The sections keep their order, whatever their rank. `elsewhere` is Markdown that names where the rest is. */
export function layOut(sections: readonly Section[], room: number, elsewhere: string): string {
  const present = sections.filter(({ total }) => total > 0)
  const ranks = groupBy(present, ({ rank }) => rank)
  const drawn = new Map<Section, Drawn>()
  let left = present.reduce((rest, section) => rest - leastOf(section, elsewhere), room)
  for (const rank of RANKS) {
    const peers = ranks.get(rank) ?? []
    left = share(peers, left, elsewhere, drawn)
    if (peers.some((section) => !drawn.get(section)?.isWhole)) left = 0
  }
  return paragraphs(...present.map((section) => drawn.get(section)?.text))
}
