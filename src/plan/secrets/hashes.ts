// Providers put a plain hash of a value beside it, and a short secret can be found from that by trying.
import { createHash } from 'node:crypto'
import type { Span } from './finder.ts'

const ALGORITHMS = ['md5', 'sha1', 'sha256', 'sha512']
/** Nobody guesses a secret that is longer than this. */
const LONGEST_GUESSED = 256
/** Providers write a digest in hex or in base64. */
const DIGEST = /(?<![\da-f])[\da-f]{32,128}(?![\da-f])|(?<![a-z\d+/])[a-z\d+/]{22,86}==?/gi
const SHORTEST_DIGEST = 24
/** A plan is full of ids, which this test passes over faster. */
const MAY_BE_DIGEST = /=|[\da-fA-F]{32}/

export const isDigest = (text: string) => text.match(DIGEST)?.[0] === text

export class SecretHashes {
  /** Most plans show no digest at all, so these are hashed only when one turns up. */
  readonly #unhashed: string[] = []
  readonly #digests = new Set<string>()

  add(secret: string): void {
    if (secret.trim() !== '' && secret.length <= LONGEST_GUESSED) this.#unhashed.push(secret)
  }

  #has(digest: string): boolean {
    for (const secret of this.#unhashed.splice(0)) {
      for (const algorithm of ALGORITHMS) {
        const bytes = createHash(algorithm).update(secret).digest()
        this.#digests.add(bytes.toString('hex')).add(bytes.toString('base64'))
      }
    }
    return this.#digests.has(digest) || this.#digests.has(digest.toLowerCase())
  }

  find(text: string): Span[] {
    if (text.length < SHORTEST_DIGEST || this.#unhashed.length + this.#digests.size === 0) return []
    if (!MAY_BE_DIGEST.test(text)) return []
    return [...text.matchAll(DIGEST)].flatMap(({ 0: digest, index }): Span[] =>
      this.#has(digest) ? [[index, index + digest.length]] : [],
    )
  }
}
