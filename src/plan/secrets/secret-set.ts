// Which copies of a secret are hidden. The shorter it is, the likelier a match is chance, and hiding a chance match
// wrecks the text and gives the secret away. docs/secrets.md states the rule for users.
import { Finder, SHORTEST, type Span } from './finder.ts'
import { base64Forms, escapedForms } from './forms.ts'

/** From this length a match is no chance. */
const DISTINCT = 8
/** Nor is it from this length, unless the secret is a plain word or number. */
const DISTINCT_IF_MIXED = 6

const PLAIN = /^(?:[A-Z]?[a-z]+|[\d.]+)$/
const KEYWORDS = new Set(['true', 'false', 'null'])
/** What an engine puts between words when it indents a heredoc or wraps a diagnostic. */
const GAPS = /[\s│]+/g
const WORD_BEFORE = /(?<!\\|%[\dA-F]|\\u[\da-f]{3})[\p{L}\p{N}_]$/u
const WORD_AFTER = /^[\p{L}\p{N}_]/u

const isDistinct = (text: string) => text.length >= DISTINCT || (text.length >= DISTINCT_IF_MIXED && !PLAIN.test(text))

export const standsAlone = (text: string, [start, end]: Span) =>
  !WORD_BEFORE.test(text.slice(Math.max(0, start - 6), start)) && !WORD_AFTER.test(text.slice(end, end + 2))

export class SecretSet {
  readonly #anywhere = new Finder()
  /** Secrets of several words, without their gaps. */
  readonly #phrases = new Finder()
  readonly #words = new Finder()
  /** Too short to look for, except as a whole value. */
  readonly #tiny = new Set<string>()

  /** A `certain` secret is one that the user named, so it is never taken for a common word. */
  add(secret: string, certain = false): void {
    const lines = secret.split(/[\r\n]+/).filter((line) => /[\p{L}\p{N}]/u.test(line))
    // A heredoc's diff puts a marker before each line, and may leave lines out.
    if (lines.length > 1) for (const line of lines) this.#addText(line.trim(), certain)
    const text = secret.trim()
    if (!this.#addText(text, certain)) return
    const encoded = text === secret ? base64Forms(text) : [...base64Forms(text), ...base64Forms(secret)]
    for (const form of encoded) if (form.length >= DISTINCT) this.#anywhere.add(form)
  }

  /** Whether it is long enough to look for. */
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

  /** Copies that cannot be chance. */
  findDistinct(text: string): Span[] {
    const spans = this.#anywhere.find(text)
    return this.#phrases.isEmpty ? spans : spans.concat(this.#findPhrases(text))
  }

  /** Copies of short secrets, where they are not part of a longer word. */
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
