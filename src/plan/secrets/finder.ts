// Thousands of strings are found in one pass, overlapping ones too. One regular expression of them all would miss the
// overlaps, and would have to be compiled again after each plan.

/** A span runs from its first unit to the one after its last. */
export type Span = [start: number, end: number]

/** Strings are indexed by their first units, so a shorter one cannot be found. */
export const SHORTEST = 4

/** Longer strings are kept as pieces, which bounds the work at each position and also finds a copy that is cut short. */
const PIECE = 64

const FILTER_SIZE = 1 << 16

/** The hash covers the last four units, so that each position of a text costs one step. */
const roll = (hash: number, unit: number) => ((hash & 0x1fffff) << 7) | (unit & 0x7f)
const slot = (hash: number) => (hash ^ (hash >> 13)) & (FILTER_SIZE - 1)

export class Finder {
  readonly #strings = new Set<string>()
  /** The lengths of the strings are kept by the hash of their start, so that only those are tried. */
  readonly #lengths = new Map<number, number[]>()
  readonly #filter = new Uint8Array(FILTER_SIZE)

  get isEmpty(): boolean {
    return this.#strings.size === 0
  }

  add(text: string): void {
    for (let at = 0; at + PIECE < text.length; at += PIECE) this.#addPiece(text.slice(at, at + PIECE))
    this.#addPiece(text.slice(-PIECE))
  }

  #addPiece(piece: string): void {
    let hash = 0
    for (let at = 0; at < SHORTEST; at++) hash = roll(hash, piece.charCodeAt(at))
    this.#strings.add(piece)
    this.#filter[slot(hash)] = 1
    const lengths = this.#lengths.get(hash) ?? []
    if (lengths.includes(piece.length)) return
    this.#lengths.set(
      hash,
      [...lengths, piece.length].sort((a, b) => b - a),
    )
  }

  find(text: string): Span[] {
    const spans: Span[] = []
    if (this.isEmpty) return spans
    for (let at = 0, hash = 0; at < text.length; at++) {
      hash = roll(hash, text.charCodeAt(at))
      const start = at + 1 - SHORTEST
      if (start < 0 || !this.#filter[slot(hash)]) continue
      for (const length of this.#lengths.get(hash) ?? []) {
        const end = start + length
        if (end <= text.length && this.#strings.has(text.slice(start, end))) spans.push([start, end])
      }
    }
    return spans
  }
}
