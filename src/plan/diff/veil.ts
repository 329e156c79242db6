// A text is redacted whole before it is split into lines or values, since a secret may span several. Two different
// secrets then read the same, so each placeholder gets a tag that tells them apart until the text is shown.
import { cached } from '../../model/collections.ts'
import { HIDDEN } from '../../model/text.ts'
import type { Redactor } from '../secrets/redactor.ts'

/** Tags come from a private-use plane of Unicode, which JSON and YAML both accept in a string. */
const FIRST_TAG = 0xf0000
const TAGS = 0xfffe
const TAGGED = /(?<=\(sensitive\))[\u{f0000}-\u{ffffd}]+/gu

export const withoutTags = (text: string) => (text.includes(HIDDEN) ? text.replace(TAGGED, '') : text)

/** Texts that are compared must pass through one veil, so that equal secrets get equal tags. */
export function veiler(redactor: Redactor): (text: string) => string {
  const tags = new Map<string, string>()
  return (text) => {
    const redacted = redactor.text(text)
    if (redacted === text) return text
    const [first = '', ...pieces] = redacted.split(HIDDEN)
    let at = first.length
    return pieces.reduce((result, piece, index) => {
      const end = index === pieces.length - 1 ? text.length - piece.length : text.indexOf(piece, at + 1)
      const secret = text.slice(at, end)
      at = end + piece.length
      return result + HIDDEN + cached(tags, secret, () => String.fromCodePoint(FIRST_TAG + (tags.size % TAGS))) + piece
    }, first)
  }
}
