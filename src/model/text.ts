// Messages are plain sentences in which `code()` marks names. The renderer keeps those spans and escapes all else.

/** Marks a name, an address or a value in a message, whatever characters it holds. */
export function code(text: string): string {
  const line = text.replace(/\r\n|\r|\n/g, '\\n')
  const longest = (line.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0)
  const fence = '`'.repeat(longest + 1)
  const pad = /^[` ]|[` ]$|^$/.test(line) ? ' ' : ''
  return `${fence}${pad}${line}${pad}${fence}`
}

/** "1 resource", "3,000 resources". */
export const plural = (count: number, one: string, many = `${one}s`) => `${number(count)} ${count === 1 ? one : many}`

export const number = (count: number) => String(count).replace(/\B(?=(\d{3})+$)/g, ',')

/** "a, b and c", or "a, b and 7 more" past `most` items. */
export function list(items: readonly string[], most = Infinity): string {
  const shown = items.length > most ? [...items.slice(0, most), `${number(items.length - most)} more`] : items
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.slice(-1).join('')}`
}

/** At most `length` UTF-16 units, cut between code points. */
export const shorten = (text: string, length: number) =>
  text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`

/** Shortens a value, and says how much of it is missing. */
export function clip(text: string, most = 1000): string {
  if (text.length <= most) return text
  const start = shorten(text, most - 30)
  return `${start} (${number(text.length - start.length + 1)} more characters)`
}

/** The start and the end of a program's output. Whole lines only: half of a secret would escape redaction. */
export function joinEnds(start: string, end: string): string {
  const lastLines = end.includes('\n') ? end.slice(end.indexOf('\n')) : ''
  return `${start.slice(0, start.lastIndexOf('\n') + 1)}[output left out]${lastLines}`
}

/** About `most` units of an output, without its middle. */
export const bothEnds = (text: string, most: number) =>
  text.length <= most ? text : joinEnds(text.slice(0, most / 2), text.slice(-most / 2))

export const shortSha = (commit: string) => commit.slice(0, 7)

/** An order that is the same on every machine, unlike `localeCompare`. */
export const byText = (a: string, b: string) => (a < b ? -1 : a > b ? 1 : 0)

/** Text that no runner takes for a workflow command: it obeys `::` after any indent, and `##[` anywhere in a line. */
export const disarmed = (text: string) => text.replace(/^([^\S\r\n]*):(?=:)/gm, '$1: ').replaceAll('##[', '## [')

/** What stands in for a secret. */
export const HIDDEN = '(sensitive)'
