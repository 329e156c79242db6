// The comment and the terminal show the same lines of a diff.
import type { DiffLine, ValueDiff } from '../../model/change.ts'
import { clip, plural } from '../../model/text.ts'
import { visible } from './spans.ts'

/** The mark `!` is an edit, and `#` a remark that is no part of a value. */
export type MarkedLine = { mark: '+' | '-' | '!' | ' ' | '#'; text: string }

const WIDEST_PATH = 40
/** The Report has clipped its texts already. This bounds one that was written by hand. */
const LONGEST_TEXT = 2000

const NOTES = { reordered: 'the items that stay are in a new order', reformatted: 'only its formatting changes' }
const OMITTED = { '+': 'more added', '-': 'more removed', ' ': 'unchanged' }

const shown = (text: string) => visible(clip(text, LONGEST_TEXT))

function remarkOf({ item, note, forces }: ValueDiff): string {
  const remarks = [
    item !== undefined && `in ${JSON.stringify(item)}`,
    note && NOTES[note],
    forces && 'forces replacement',
  ]
  return remarks.some(Boolean) ? ` # ${shown(remarks.filter(Boolean).join('; '))}` : ''
}

function textLine({ mark, text, omitted }: DiffLine, indent: string): MarkedLine {
  if (omitted === undefined) return { mark, text: (indent + shown(text)).trimEnd() }
  return { mark: '#', text: `${indent}… ${plural(omitted, `${OMITTED[mark]} line`)}` }
}

function markOf({ before, after, unknown, note, lines }: ValueDiff): MarkedLine['mark'] {
  if (note || lines?.some(({ mark }) => mark !== lines[0]?.mark)) return '!'
  if (lines) return lines[0]?.mark ?? '!'
  if (before === undefined) return '+'
  return after === undefined && !unknown ? '-' : '!'
}

function linesOfValue(value: ValueDiff, width: number): MarkedLine[] {
  const { path, before, after, unknown, lines, whole } = value
  const [mark, remark] = [markOf(value), remarkOf(value)]
  const sides = [before, unknown ? '(known after apply)' : after].filter((side) => side !== undefined)
  const name = path ? `${shown(path).padEnd(width)} = ` : ''
  const head = (text: string) => ({ mark, text: `${text ? name + text : shown(path)}${remark}` })
  if (!lines) return [head(sides.map(shown).join(' -> '))]
  const [first, ...rest] = lines
  if (whole && first && mark !== '!') return [head(shown(first.text)), ...rest.map((line) => textLine(line, ''))]
  return [{ mark: '!', text: `${shown(path)}:${remark}` }, ...lines.map((line) => textLine(line, '    '))]
}

/** `more` values were left out of the Report. The lines stop after about `room` characters, and count the rest. */
export function diffLines(values: readonly ValueDiff[], more = 0, room = Infinity, aligns = true): MarkedLine[] {
  const paths = aligns ? values.filter(({ path, lines }) => !lines && path.length <= WIDEST_PATH) : []
  const width = paths.reduce((most, { path }) => Math.max(most, path.length), 0)
  const result: MarkedLine[] = []
  let left = more + values.length
  for (const value of values) {
    if (room < 0) break
    left--
    const lines = linesOfValue(value, value.lines ? 0 : width)
    for (const [at, line] of lines.entries()) {
      if (room < 0) {
        const count = (value.lines ?? []).slice(at - lines.length).reduce((sum, { omitted = 1 }) => sum + omitted, 0)
        result.push({ mark: '#', text: `    … ${plural(count, 'more line')}` })
        break
      }
      result.push(line)
      room -= line.text.length
    }
  }
  return left > 0 ? [...result, { mark: '#', text: `… and ${plural(left, 'more value')}` }] : result
}
