// The ways in which an engine, a provider or a function writes a copy of a string.
import { Buffer } from 'node:buffer'
import { unique } from '../../model/collections.ts'

const GO_ESCAPES: Record<string, string> = { '\x07': 'a', '\b': 'b', '\f': 'f', '\v': 'v' }

const hex = (char: string, width: number) => (char.codePointAt(0) ?? 0).toString(16).padStart(width, '0')
const unicodeEscape = (char: string) => (char.length > 1 ? `\\U${hex(char, 8)}` : `\\u${hex(char, 4)}`)
const json = (text: string) => JSON.stringify(text).slice(1, -1)

/** As `jsonencode` writes it. */
const goJson = (text: string) => json(text).replace(/[<>&\u2028\u2029]/g, unicodeEscape)

/** A quoted string, in which all that is not printable is escaped. */
function quoted(text: string, escape: (char: string) => string): string {
  return text.replace(/["\\\n\r\t]|[^\p{L}\p{M}\p{N}\p{P}\p{S} ]/gu, (char) =>
    /["\\\n\r\t]/.test(char) ? json(char) : escape(char),
  )
}

/** As plan text writes it. */
const goQuoted = (text: string) =>
  quoted(text, (char) => (char < '\x80' ? `\\${GO_ESCAPES[char] ?? `x${hex(char, 2)}`}` : unicodeEscape(char)))

const template = (text: string) => text.replace(/([$%])\{/g, '$1$1{')

const percent = (text: string) =>
  text.replace(/[^\w.~-]+/g, (run) => Buffer.from(run).toString('hex').toUpperCase().replace(/../g, '%$&'))

/** The string itself, and as it is escaped once or, inside encoded JSON, twice. */
export function escapedForms(text: string): string[] {
  if (/^[\w.~-]*$/.test(text)) return [text]
  const once = [json(text), goJson(text)]
  const source = [template(text), template(quoted(text, unicodeEscape))]
  const url = [percent(text), percent(text).replaceAll('%20', '+')]
  return unique([text, ...once, ...once.map(json), goQuoted(text), ...source, ...url])
}

/** Its base64 alone, and the part that stays the same at each of the three offsets inside a longer encoded text. */
export function base64Forms(text: string): string[] {
  const bytes = Buffer.from(`\0\0${text}`)
  const forms = [bytes.toString('base64', 2)]
  for (let lead = 0; lead < 3; lead++) {
    const end = Math.floor(((bytes.length - 2 + lead) * 4) / 3)
    forms.push(bytes.toString('base64', 2 - lead).slice(Math.ceil((lead * 4) / 3), end))
  }
  const urlSafe = forms.filter((form) => /[+/]/.test(form))
  return [...forms, ...urlSafe.map((form) => form.replaceAll('+', '-').replaceAll('/', '_'))]
}
