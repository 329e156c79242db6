// The engine's own plan text, for a `diff` fence, which colours a line by its first column.

const MARKED = /^( *)(-\/\+|\+\/-|[-+~]) /
const OPENS_HEREDOC = /<<[-~]?EOT(?: #.*)?$/

function moved(line: string, indent: string, marker: string): string {
  if (marker.length > 1) return `! ${line.trimStart()}`
  return `${marker === '~' ? '!' : marker}${indent}${line.slice(indent.length + 1)}`
}

const uncoloured = (line: string) => (/^[-+!<>@]/.test(line) ? ` ${line}` : line)

/**
 * Moves the engine's markers to the first column. In a heredoc they stand two columns to the right of the attribute's
 * name, and the content two further, which tells them from the dashes of a YAML list.
 */
export function* diffLines(text: string): Generator<string> {
  let heredocColumn: number | undefined
  for (const [line] of text.matchAll(/^.*$/gm)) {
    const [prefix, indent = '', marker] = MARKED.exec(line) ?? []
    const column = line.search(/[^ ]/)
    if (heredocColumn === undefined) {
      if (OPENS_HEREDOC.test(line.slice(-60))) heredocColumn = prefix?.length ?? column
      yield marker ? moved(line, indent, marker) : uncoloured(line)
    } else {
      const isEngines = marker !== undefined && column === heredocColumn + 2
      if (column >= 0 && column <= heredocColumn && line.startsWith('EOT', column)) heredocColumn = undefined
      yield isEngines ? moved(line, indent, marker) : uncoloured(line)
    }
  }
}
