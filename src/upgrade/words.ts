// A rename is guessed from how similar two names and two descriptions are.
const stem = (word: string) => word.replace(/^enabled$/, 'enable').replace(/(?<=..)s$/, '')

export const wordsOf = (text: string) => (text.toLowerCase().match(/[a-z\d]+/g) ?? []).map(stem)

/** Names of the same words have one spelling, as `enable_logs` and `log_enabled` do. */
export const spelling = (name: string) => [...new Set(wordsOf(name))].sort().join()

/** The overlap goes from 0 for nothing in common to 1 for the same words. */
export function overlap(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  const shared = [...a].filter((word) => b.has(word)).length
  return shared && shared / (a.size + b.size - shared)
}
