/** Only `*` is special in a pattern. Users write patterns, so the match never backtracks. */
export const matchesWildcard = (pattern: string, text: string) => matchesPieces(pattern.split('*'), text)

/** The text must start and end as the pieces do, and anything may stand between two of them. */
export function matchesPieces(pieces: readonly string[], text: string): boolean {
  const [first = '', ...middle] = pieces
  const last = middle.pop()
  if (last === undefined) return text === first
  if (!text.startsWith(first)) return false
  let at = first.length
  for (const part of middle) {
    at = text.indexOf(part, at)
    if (at < 0) return false
    at += part.length
  }
  return text.length - last.length >= at && text.endsWith(last)
}
