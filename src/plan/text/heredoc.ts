// A multi-line string in plan text. Its lines may imitate anything, the closing `EOT` included.
import type { Cursor } from './cursor.ts'

/** The content stands this far to the right of the attribute's name, and its diff markers half as far. */
const INDENT = 4

type Row = { marker: string; text: string }

function rowOf(line: string, column: number): Row {
  const margin = line.slice(0, column + INDENT)
  const marker = margin.trim()
  if (/^[-+]?$/.test(marker)) return { marker, text: line.slice(margin.length) }
  const [lead = '', moved = ''] = /^\s*(?:([-+])(?:\s+|$))?/.exec(line) ?? []
  return { marker: moved, text: line.slice(lead.length) }
}

/** Reads up to the closing `EOT`, and leaves the cursor after it. `column` is that of the attribute's name. */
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
