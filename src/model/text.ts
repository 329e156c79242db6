// Messages are plain sentences in which `code()` marks names. The renderer keeps those spans and escapes all else.

/** The fence is longer than any run of backticks in the text, so that no value can end its span. */
export function code(text: string): string {
  const line = text.replace(/\r\n|\r|\n/g, '\\n')
  const longest = (line.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0)
  const fence = '`'.repeat(longest + 1)
  const pad = /^[` ]|[` ]$|^$/.test(line) ? ' ' : ''
  return `${fence}${pad}${line}${pad}${fence}`
}

export const plural = (count: number, one: string, many = `${one}s`) => `${number(count)} ${count === 1 ? one : many}`

export const number = (count: number) => String(count).replace(/\B(?=(\d{3})+$)/g, ',')

/** A list reads "a, b and c", or "a, b and 7 more" past `most` items. */
export function list(items: readonly string[], most = Infinity): string {
  const shown = items.length > most ? [...items.slice(0, most), `${number(items.length - most)} more`] : items
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.slice(-1).join('')}`
}

/** `length` counts UTF-16 units, and the cut never splits a code point. */
export const shorten = (text: string, length: number) =>
  text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`

/** A clipped value says how much is missing, so that it is not taken for the whole. */
export function clip(text: string, most = 1000): string {
  if (text.length <= most) return text
  const start = shorten(text, most - 30)
  return `${start} (${number(text.length - start.length + 1)} more characters)`
}

/** Only whole lines are kept, since half of a secret would escape redaction. */
export function joinEnds(start: string, end: string): string {
  const lastLines = end.includes('\n') ? end.slice(end.indexOf('\n')) : ''
  return `${start.slice(0, start.lastIndexOf('\n') + 1)}[output left out]${lastLines}`
}

/** A long output loses its middle, since errors stand at its ends. */
export const bothEnds = (text: string, most: number) =>
  text.length <= most ? text : joinEnds(text.slice(0, most / 2), text.slice(-most / 2))

export const shortSha = (commit: string) => commit.slice(0, 7)

/** Hashes need an order that is the same on every machine, and that of `localeCompare` is not. */
export const byText = (a: string, b: string) => (a < b ? -1 : a > b ? 1 : 0)

/** A runner obeys `::` after any indent and `##[` anywhere in a line, so both are broken up. */
export const disarmed = (text: string) => text.replace(/^([^\S\r\n]*):(?=:)/gm, '$1: ').replaceAll('##[', '## [')

export const HIDDEN = '(sensitive)'
