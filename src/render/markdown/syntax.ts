// Untrusted text becomes Markdown only here, so that escaping has one owner.
import { code, shorten } from '../../model/text.ts'
import { oneLine, spansOf, visible, visibleLines, type TextSpan } from '../view/spans.ts'

const LONGEST_NAME = 400
const LONGEST_MESSAGE = 2000

/** The seam renders as nothing, and keeps two code spans from running together. */
const SEAM = '<!-- -->'
const SIMPLE = /^[\w.[\]"*:/@-]+$/

export function span(text: string): string {
  const short = shorten(text, LONGEST_NAME)
  return SIMPLE.test(short) ? `\`${short}\`` : code(visible(short))
}

/** Parsers disagree on a backslash before an escaped pipe, so the span is parted there. */
export function cellSpan(text: string): string {
  if (!text.includes('|')) return span(text)
  const pieces = visible(shorten(text, LONGEST_NAME)).split(/(?<=\\)(?=\|)/)
  return pieces.map((piece) => code(piece).replaceAll('|', '\\|')).join(SEAM)
}

/**
 * GitHub would turn such a word into a mention, a reference, a link, an emoji or a formula. It does so after it has
 * resolved escapes, and spares only code.
 */
const ACTIVE = /@.|#\d|\bgh-\d|:\/\/|www\.|\$|:[\w+-]+:|\b[\da-f]{7,40}\b/i

function defuse(text: string): TextSpan[] {
  if (!ACTIVE.test(text)) return [{ text, isCode: false }]
  return text.split(/( )/).flatMap((word) => {
    if (!ACTIVE.test(word)) return { text: word, isCode: false }
    const [, before = '', core = '', after = ''] = /^(\(?)(.*?)(\)?[.,;]?)$/.exec(word) ?? []
    return [before, core, after].map((piece, index) => ({ text: piece, isCode: index === 1 }))
  })
}

const entity = (char: string) => `&#${char.charCodeAt(0)};`
const escape = (text: string) => text.replace(/[\\`|<>&*~[\]@]|(?<![a-z\d])_|_(?![a-z\d])/gi, entity)

function inline(message: string, asCode: (text: string) => string): string {
  const spans = spansOf(shorten(message, LONGEST_MESSAGE).trim())
    .flatMap((piece) => (piece.isCode ? piece : defuse(oneLine(piece.text))))
    .filter(({ text }) => text !== '')
  return spans
    .map(({ text, isCode }, index) => (isCode ? (spans[index - 1]?.isCode ? SEAM : '') + asCode(text) : escape(text)))
    .join('')
    .trim()
    .replace(/^[-+=#:]|(?<=^\d+)[.)]/, entity)
}

/** A message's `code()` spans stay code, and nothing else in it is markup. */
export const prose = (message: string) => inline(message, span)
export const cell = (message: string) => inline(message, cellSpan)

/** Only HTML works inside `<summary>`. */
export const html = (message: string) =>
  inline(message, (text) => `<code>${visible(shorten(text, LONGEST_NAME)).replace(/[<>&]/g, entity)}</code>`)

/** A row is escaped before it is fenced, so that it can be measured. Only our own marks may start a line. */
export const fenced = (text: string) => visibleLines(text).replace(/^<!-- \/?plangate/gm, ' $&')

export const fenceLength = (body: string) =>
  (body.match(/`{3,}/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), 3)

export function fence(language: string, text: string): string {
  const body = fenced(text)
  const ticks = '`'.repeat(fenceLength(body))
  return `${ticks}${language}\n${body}\n${ticks}`
}

/** A diff keeps the carriage returns of its file, or it would not apply. It ends with a newline. */
export function diffFence(diff: string): string {
  const body = diff.split('\r\n').map(fenced).join('\r\n')
  const ticks = '`'.repeat(fenceLength(body))
  return `${ticks}diff\n${body}${body.endsWith('\n') ? '' : '\n'}${ticks}`
}

export const paragraphs = (...blocks: (string | false | undefined)[]) => blocks.filter(Boolean).join('\n\n')

export const fold = (summary: string, body: string) => `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`

export const tableRow = (cells: readonly string[]) => `| ${cells.join(' | ')} |`

/** `numeric` holds the headings of the columns that align to the right. */
export function table(headings: readonly string[], rows: readonly string[], numeric: readonly string[] = []): string {
  const rule = `|${headings.map((heading) => (numeric.includes(heading) ? '--:' : '---')).join('|')}|`
  return [tableRow(headings), rule, ...rows].join('\n')
}
