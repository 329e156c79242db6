const stem = (word: string) => word.replace(/^enabled$/, 'enable').replace(/(?<=..)s$/, '')

export const wordsOf = (text: string) => (text.toLowerCase().match(/[a-z\d]+/g) ?? []).map(stem)

/** Equal for names of the same words: `enable_logs` and `log_enabled`. */
export const spelling = (name: string) => [...new Set(wordsOf(name))].sort().join()
