// Not every copy of a secret is hidden. The shorter it is, the likelier a match is chance, and hiding a chance match
// wrecks the text and gives the secret away. docs/secrets.md states the rule for users.
import { unique } from '../../model/collections.ts'
import { Finder, SHORTEST, type Span } from './finder.ts'
import { base64Forms, escapedForms } from './forms.ts'
import { isSetting } from './names.ts'
import { isCommon } from './plain.ts'

/** From this length a match is no chance. */
const DISTINCT = 8
/** A secret that is no plain word or number is distinct from this length. */
const DISTINCT_IF_MIXED = 6

/** All the forms of a secret are about ten times its size, which matters from this length. */
const LARGE = 16 * 1024
const START = 42
const NEEDS_ESCAPES = /[^\w+/=\n.~-]/

const PLAIN = /^(?:[A-Z]?[a-z]+|[\d.]+)$/
const KEYWORDS = new Set(['true', 'false', 'null'])
/** An engine puts these between words when it indents a heredoc or wraps a diagnostic. */
const GAPS = /[\s│]+/g
const WORD_BEFORE = /(?<!\\|%[\dA-F]|\\u[\da-f]{3})[\p{L}\p{N}_]$/u
const WORD_AFTER = /^[\p{L}\p{N}_]/u

const isDistinct = (text: string) => text.length >= DISTINCT || (text.length >= DISTINCT_IF_MIXED && !PLAIN.test(text))

const linesOf = (text: string) =>
  text.split(/[\r\n]+/).flatMap((line) => (/[\p{L}\p{N}]/u.test(line) ? line.trim() : []))

/** Other documents have lines such as `kind: Secret` or `data:` too, so those are not looked for. */
function isFrame(line: string): boolean {
  const [, name, value = ''] = /^(?:- )?"?([\w.-]{1,64})"?(?::$|(?::| =) "?(.{1,64}?)"?,?$)/.exec(line) ?? []
  return name === undefined ? isCommon(line) : value === '' || isCommon(value) || isSetting(name, value)
}

export const standsAlone = (text: string, [start, end]: Span) =>
  !WORD_BEFORE.test(text.slice(Math.max(0, start - 6), start)) && !WORD_AFTER.test(text.slice(end, end + 2))

export class SecretSet {
  readonly #anywhere = new Finder()
  /** A secret of several words is kept without its gaps, since an engine changes them. */
  readonly #phrases = new Finder()
  readonly #words = new Finder()
  /** These secrets are too short to look for, except as a whole value. */
  readonly #tiny = new Set<string>()
  /** The escaped and encoded forms of large secrets are made only once the start of one is seen. */
  #starts = new Finder()
  readonly #large: string[] = []

  /** A `certain` secret is one that the user named, so it is never taken for a common word. */
  add(secret: string, certain = false): void {
    if (secret.length > LARGE) this.#addLarge(secret)
    else this.#addForms(secret, certain)
  }

  /** Only the base64 of this secret is looked for, since its parts are added one by one. */
  addEncoded(secret: string): void {
    if (secret.length > LARGE) this.#defer(secret, base64Forms(secret.slice(0, START)))
    else this.#addBase64(secret)
  }

  #addForms(secret: string, certain: boolean): void {
    const lines = linesOf(secret)
    // A heredoc's diff puts a marker before each line, and may leave lines out.
    if (lines.length > 1) for (const line of lines) if (certain || !isFrame(line)) this.#addText(line, certain)
    if (this.#addText(secret.trim(), certain)) this.#addBase64(secret)
  }

  #addBase64(secret: string): void {
    const encoded = unique([secret.trim(), secret]).flatMap(base64Forms)
    for (const form of encoded) if (form.length >= DISTINCT) this.#anywhere.add(form)
  }

  #addLarge(secret: string): void {
    for (const line of linesOf(secret)) {
      if (line.length >= SHORTEST && !isFrame(line)) (isDistinct(line) ? this.#anywhere : this.#words).add(line)
    }
    const start = secret.trimStart().slice(0, START)
    // A copy that starts as the secret does may still be escaped further on.
    const escaped = escapedForms(start).filter((form) => form !== start || NEEDS_ESCAPES.test(secret))
    this.#defer(secret, [...escaped, ...base64Forms(start)])
  }

  #defer(secret: string, starts: readonly string[]): void {
    for (const start of starts) this.#starts.add(start)
    this.#large.push(secret)
  }

  /** The result tells whether the text is long enough to look for. */
  #addText(text: string, certain: boolean): boolean {
    if (KEYWORDS.has(text) && !certain) return false
    if (text.length < SHORTEST) {
      if (text.length < SHORTEST - 1) return false
      this.#tiny.add(text)
      this.#anywhere.add(JSON.stringify(text))
      return false
    }
    const finder = certain || isDistinct(text) ? this.#anywhere : this.#words
    for (const form of escapedForms(text)) {
      const joined = form.replace(GAPS, '')
      if (joined !== form && joined.length >= DISTINCT_IF_MIXED) this.#phrases.add(joined)
      else finder.add(form)
    }
    return true
  }

  findDistinct(text: string): Span[] {
    if (this.#starts.find(text).length > 0) {
      this.#starts = new Finder()
      for (const secret of this.#large.splice(0)) this.#addForms(secret, false)
    }
    const spans = this.#anywhere.find(text)
    return this.#phrases.isEmpty ? spans : spans.concat(this.#findPhrases(text))
  }

  /** A short secret counts only where it is not part of a longer word. */
  findShort(text: string): Span[] {
    if (this.#tiny.has(text)) return [[0, text.length]]
    return this.#words.find(text).filter((span) => standsAlone(text, span))
  }

  #findPhrases(text: string): Span[] {
    const spans = this.#phrases.find(text.replace(GAPS, ''))
    if (spans.length === 0) return spans
    const offsets = new Uint32Array(text.length)
    let kept = 0
    for (const { 0: word, index } of text.matchAll(/[^\s│]+/g)) {
      for (let at = 0; at < word.length; at++) offsets[kept++] = index + at
    }
    return spans.map(([start, end]) => [offsets[start] ?? 0, (offsets[end - 1] ?? 0) + 1])
  }
}
