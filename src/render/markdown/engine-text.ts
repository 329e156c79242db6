// A `diff` fence colours a line by its first column, so the markers of the engine's own text move there.
import { shorten } from '../../model/text.ts'
import type { Row } from './layout.ts'
import { fenced } from './syntax.ts'

const OPENS_HEREDOC = / <<[-~]?EOT(?: # forces replacement)?$/
const LONGEST_LINE = 10_000
/** Lines are measured and escaped in runs of about this many characters, which is several times quicker than singly. */
const RUN = 1500

function markerAt(line: string, column: number): string | undefined {
  const char = line[column]
  if (line[column + 1] !== ' ') return undefined
  return char === '~' ? '!' : char === '+' || char === '-' ? char : undefined
}

/**
 * The mover must get the lines in order, since it remembers an open heredoc. In a heredoc, markers stand
 * two columns to the right of the attribute's name and the content two further, which tells them from YAML's dashes.
 */
function markerMover(): (line: string) => string {
  let heredocColumn: number | undefined
  return (line) => {
    let column = 0
    while (line[column] === ' ') column++
    let marker = markerAt(line, column)
    if (heredocColumn !== undefined) {
      if (column !== heredocColumn + 2) marker = undefined
      if (column <= heredocColumn && line.startsWith('EOT', column)) heredocColumn = undefined
    } else if (line.includes('EOT') && OPENS_HEREDOC.test(line)) {
      heredocColumn = marker ? column + 2 : column
    } else if (line.startsWith('-/+ ', column) || line.startsWith('+/- ', column)) {
      return `! ${line.slice(column)}`
    }
    if (marker) return marker + line.slice(0, column) + line.slice(column + 1)
    return column === 0 && /^[-+!<>@]/.test(line) ? ` ${line}` : line
  }
}

export function lineCount(text: string): number {
  let count = 1
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++
  return count
}

/** Runs of lines are made as they are asked for, since only the start of a huge plan is shown. */
export function* diffRows(text: string): Generator<Row> {
  const move = markerMover()
  for (let start = 0; start <= text.length;) {
    const found = text.indexOf('\n', start + RUN)
    const end = found < 0 ? text.length : found
    const lines = text.slice(start, end).replace(/\r$/, '').split(/\r?\n/)
    yield { text: fenced(lines.map((line) => shorten(move(line), LONGEST_LINE)).join('\n')), count: lines.length }
    start = end + 1
  }
}
