// Not every part of a secret value is looked for elsewhere. An object or a document is often marked for the sake of one
// part, and its other parts are words that the whole plan shares.
import { entriesOf } from '../marks.ts'
import { digitsOf } from '../numbers.ts'
import { decodeJson } from '../scan.ts'
import type { Span } from './finder.ts'
import { SecretHashes } from './hashes.ts'
import { isSetting } from './names.ts'
import { isCommon } from './plain.ts'
import { SecretSet } from './secret-set.ts'

/** A key of a marked map such as `password`, `DB_HOST`, `tls.crt` or `aws:SourceArn` is no secret itself. */
const FIELD_NAME =
  /^(?:.{0,7}|(?:[a-z\d]+:)?[A-Za-z]+\d{0,3}|[a-z./-]+\d{0,3}|[a-z][a-z\d]*(?:_[a-z\d]+)+|[A-Z][A-Z\d]*(?:_[A-Z\d]+)+)$/

export class KnownSecrets {
  readonly #set = new SecretSet()
  readonly #hashes = new SecretHashes()
  readonly #seen = new Set<string>()

  /** `name` is the key that the value has inside a marked one. */
  add(value: unknown, name = ''): void {
    const text = digitsOf(value) ?? value
    if (typeof text === 'string') {
      if (!isCommon(text.trim()) && !isSetting(name, text)) this.addText(text)
    } else if (Array.isArray(value)) for (const item of value) this.add(item, name)
    else {
      for (const [key, item] of entriesOf(value)) {
        if (!FIELD_NAME.test(key)) this.add(key)
        this.add(item, key)
      }
    }
  }

  /** The text is a secret however common it is, as what a mask matches must be. */
  addText(text: string): void {
    if (this.#seen.has(text)) return
    this.#seen.add(text)
    this.#hashes.add(text)
    // The engine prints a string that holds JSON one value to a line, and other documents share its frame.
    const document = decodeJson(text)
    if (document === undefined) this.#set.add(text)
    else {
      this.#set.addEncoded(text)
      this.add(document)
    }
  }

  /** Short secrets are left out where a match can only be chance. */
  find(text: string, withShort: boolean): Span[] {
    if (this.#seen.size === 0) return []
    return this.#set.findDistinct(text).concat(this.#hashes.find(text), withShort ? this.#set.findShort(text) : [])
  }
}
