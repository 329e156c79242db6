// Text is compared by line, and a long line by word. Each edit is shown with a little of what stays around it.
import { diffArrays } from 'diff'
import type { DiffLine } from '../../model/change.ts'
import { clip } from '../../model/text.ts'
import { withoutTags } from './veil.ts'

/** A line up to this long is shown whole. */
export const LONG_LINE = 200
/** The search takes the square of this many steps. Past it, all between the common ends counts as one edit. */
const MOST_EDITS = 1000
const CONTEXT_LINES = 2
const CONTEXT_CHARACTERS = 40
const FEWEST_OF_A_RUN = 3

/** An edit replaces the old tokens from `from` up to `to` by the new ones from `start` up to `end`. */
type Edit = { from: number; to: number; start: number; end: number }

function narrowed(before: ArrayLike<string>, after: ArrayLike<string>, { from, to, start, end }: Edit): Edit {
  while (from < to && start < end && before[from] === after[start]) [from, start] = [from + 1, start + 1]
  while (from < to && start < end && before[to - 1] === after[end - 1]) [to, end] = [to - 1, end - 1]
  return { from, to, start, end }
}

/** `sizeOf` measures a run of tokens. Edits that are at most `gap` apart become one. */
function editsOf(before: string[], after: string[], sizeOf: (tokens: string[]) => number, gap: number): Edit[] {
  const runs = diffArrays(before, after, { maxEditLength: MOST_EDITS })
  if (!runs) return [{ from: 0, to: sizeOf(before), start: 0, end: sizeOf(after) }]
  const edits: Edit[] = []
  let [old, now] = [0, 0]
  for (const { value, added, removed } of runs) {
    const [from, start] = [old, now]
    if (!added) old += sizeOf(value)
    if (!removed) now += sizeOf(value)
    if (!added && !removed) continue
    const last = edits.at(-1)
    if (last && from - last.to <= gap) Object.assign(last, { to: old, end: now })
    else edits.push({ from, to: old, start, end: now })
  }
  return edits
}

const line = (mark: DiffLine['mark'], text: string, most?: number): DiffLine => ({
  mark,
  text: clip(withoutTags(text), most),
})

/** `most` bounds each side of an edit, so that a long one does not hide the other. */
function bothSides(removed: string[], added: string[], most: number): DiffLine[] {
  const side = (mark: '+' | '-', texts: string[]): DiffLine[] => [
    ...texts.slice(0, most).map((text) => line(mark, text)),
    ...(texts.length > most ? [{ mark, text: '', omitted: texts.length - most }] : []),
  ]
  return [...side('-', removed), ...side('+', added)]
}

/** An ellipsis stands for text that is the same on both sides. */
function excerpt(text: string, from: number, to: number): string {
  const start = text.slice(Math.max(0, from - CONTEXT_CHARACTERS), from)
  const end = text.slice(to, to + CONTEXT_CHARACTERS)
  const shown = (start + text.slice(from, to) + end).replace(/^\p{Cs}|\p{Cs}$|[\u{f0000}-\u{ffffd}]/gu, '')
  return `${from > start.length ? '…' : ''}${shown}${to + end.length < text.length ? '…' : ''}`
}

function wordDiff(before: string, after: string, most: number): DiffLine[] {
  const wordsOf = (text: string) => text.match(/[\p{L}\p{N}_]+|[^]/gu) ?? []
  const edits = editsOf(wordsOf(before), wordsOf(after), (words) => words.join('').length, 2 * CONTEXT_CHARACTERS)
  return edits.flatMap((edit) => {
    const { from, to, start, end } = narrowed(before, after, edit)
    return bothSides(excerpt(before, from, to).split('\n'), excerpt(after, start, end).split('\n'), most)
  })
}

function runLines(removed: string[], added: string[], most: number): DiffLine[] {
  const isLong = (text: string) => text.length > LONG_LINE
  if (removed.some(isLong) && added.some(isLong)) return wordDiff(removed.join('\n'), added.join('\n'), most)
  return bothSides(removed, added, most)
}

/** Of the lines that stay between two edits, only those next to an edit are shown. */
function keptLines(texts: string[], isFirst: boolean, isLast: boolean): DiffLine[] {
  const [head, tail] = [isFirst ? 0 : CONTEXT_LINES, isLast ? 0 : CONTEXT_LINES]
  const kept = (some: string[]) => some.map((text) => line(' ', text, LONG_LINE))
  const omitted = texts.length - head - tail
  if (omitted <= 1) return kept(texts)
  return [...kept(texts.slice(0, head)), { mark: ' ', text: '', omitted }, ...kept(texts.slice(texts.length - tail))]
}

export const linesOf = (text: string) => text.replace(/\n$/, '').split('\n')

/** Both texts are veiled already. The result has about `room` lines, unless there are very many edits. */
export function textDiff(before: string, after: string, room: number): DiffLine[] {
  const split = before.endsWith('\n') === after.endsWith('\n') ? linesOf : (text: string) => text.split('\n')
  const [olds, news] = [split(before), split(after)]
  const edits = editsOf(olds, news, ({ length }) => length, 0).map((edit) => narrowed(olds, news, edit))
  const changed = edits.reduce((sum, { from, to, start, end }) => sum + to - from + end - start, 0)
  const most = changed <= room ? room : Math.max(FEWEST_OF_A_RUN, Math.floor(room / edits.length / 2))
  // Context gives way to the edits themselves.
  const hasContext = changed + edits.length * (2 * CONTEXT_LINES + 1) <= room
  const kept = (from: number, to: number, isFirst: boolean, isLast: boolean): DiffLine[] => {
    if (hasContext) return keptLines(olds.slice(from, to), isFirst, isLast)
    return to > from ? [{ mark: ' ', text: '', omitted: to - from }] : []
  }
  return [
    ...edits.flatMap(({ from, to, start, end }, at) => [
      ...kept(edits[at - 1]?.to ?? 0, from, at === 0, false),
      ...runLines(olds.slice(from, to), news.slice(start, end), most),
    ]),
    ...kept(edits.at(-1)?.to ?? 0, olds.length, false, true),
  ]
}
