// An engine, a provider or a function may escape or encode its copy of a secret.
import { Buffer } from 'node:buffer'
import { unique } from '../../model/collections.ts'

const GO_ESCAPES: Record<string, string> = { '\x07': 'a', '\b': 'b', '\f': 'f', '\v': 'v' }

const hex = (char: string, width: number) => (char.codePointAt(0) ?? 0).toString(16).padStart(width, '0')
const unicodeEscape = (char: string) => (char.length > 1 ? `\\U${hex(char, 8)}` : `\\u${hex(char, 4)}`)
const json = (text: string) => JSON.stringify(text).slice(1, -1)

/** `jsonencode` also escapes what is special in HTML. */
const goJson = (text: string) => json(text).replace(/[<>&\u2028\u2029]/g, unicodeEscape)

/** The engines escape all that is not printable. */
function quoted(text: string, escape: (char: string) => string): string {
  return text.replace(/["\\\n\r\t]|[^\p{L}\p{M}\p{N}\p{P}\p{S} ]/gu, (char) =>
    /["\\\n\r\t]/.test(char) ? json(char) : escape(char),
  )
}

/** Plan text quotes a string as Go does. */
const goQuoted = (text: string) =>
  quoted(text, (char) => (char < '\x80' ? `\\${GO_ESCAPES[char] ?? `x${hex(char, 2)}`}` : unicodeEscape(char)))

const template = (text: string) => text.replace(/([$%])\{/g, '$1$1{')

const percent = (text: string) =>
  text.replace(/[^\w.~-]+/g, (run) => Buffer.from(run).toString('hex').toUpperCase().replace(/../g, '%$&'))

/** A copy is escaped once or, inside encoded JSON, twice. */
export function escapedForms(text: string): string[] {
  if (/^[\w.~-]*$/.test(text)) return [text]
  const once = [json(text), goJson(text)]
  const source = [template(text), template(quoted(text, unicodeEscape))]
  const url = [percent(text), percent(text).replaceAll('%20', '+')]
  return unique([text, ...once, ...once.map(json), goQuoted(text), ...source, ...url])
}

/** Inside a longer encoded text a secret can start at three offsets, and each has a part that stays the same. */
export function base64Forms(text: string): string[] {
  const bytes = Buffer.from(`\0\0${text}`)
  const forms = [bytes.toString('base64', 2)]
  for (let offset = 0; offset < 3; offset++) {
    const end = Math.floor(((bytes.length - 2 + offset) * 4) / 3)
    forms.push(bytes.toString('base64', 2 - offset).slice(Math.ceil((offset * 4) / 3), end))
  }
  const urlSafe = forms.filter((form) => /[+/]/.test(form))
  return [...forms, ...urlSafe.map((form) => form.replaceAll('+', '-').replaceAll('/', '_'))]
}
