// Likeness of names and descriptions, from which a rename is guessed.
const stem = (word: string) => word.replace(/^enabled$/, 'enable').replace(/(?<=..)s$/, '')

export const wordsOf = (text: string) => (text.toLowerCase().match(/[a-z\d]+/g) ?? []).map(stem)

/** Equal for names of the same words: `enable_logs` and `log_enabled`. */
export const spelling = (name: string) => [...new Set(wordsOf(name))].sort().join()

/** From 0 for nothing in common to 1 for the same. */
export function overlap(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  const shared = [...a].filter((word) => b.has(word)).length
  return shared && shared / (a.size + b.size - shared)
}
