// The lines of a multi-line string in plan text may imitate anything, the closing `EOT` included.
import type { Cursor } from './cursor.ts'

/** The content stands this far to the right of the attribute's name, and its diff markers half as far. */
const INDENT = 4

type Row = { marker: string; text: string }

function rowOf(line: string, column: number): Row {
  const margin = line.slice(0, column + INDENT)
  const marker = margin.trim()
  if (/^[-+]?$/.test(marker)) return { marker, text: line.slice(margin.length) }
  const [prefix = '', moved = ''] = /^\s*(?:([-+])(?:\s+|$))?/.exec(line) ?? []
  return { marker: moved, text: line.slice(prefix.length) }
}

/** `column` is that of the attribute's name, since only its indent tells the closing `EOT` from a quoted one. */
export function readHeredoc(cursor: Cursor, column: number, changes: boolean): { before: string; after: string } {
  const rows: Row[] = []
  while (cursor.advance()) {
    const [, indent] = /^( *)EOT(?=,?\s*$|,? -> |,? # forces)/.exec(cursor.line) ?? []
    if (indent !== undefined && indent.length < column + INDENT - 1) break
    rows.push(rowOf(cursor.line, column))
  }
  cursor.take(/^ *EOT/)
  const without = (marker: string) =>
    rows.flatMap((row) => (changes && row.marker === marker ? [] : [row.text])).join('\n')
  return { before: without('+'), after: without('-') }
}
