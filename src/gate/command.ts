/** The lines that a person wrote themselves: no quotes, code blocks or hidden text. */
function ownLines(body: string): string[] {
  const lines: string[] = []
  let fence: string | undefined
  let quoted = false
  for (const line of body
    .replace(/<!--[^]*?(-->|$)/g, '')
    .trim()
    .split(/\r\n|\r|\n/)) {
    const marks = /^\s*(`{3,}|~{3,}|<(?:pre|code|blockquote)\b)/i.exec(line)?.[1]
    // A line that follows a quote belongs to it, until an empty one.
    quoted = line.trim() !== '' && (quoted || /^\s*>/.test(line))
    if (fence === undefined && marks) fence = marks.toLowerCase().replace('<', '</')
    else if (fence === undefined && !quoted && !/^( {4}|\t)/.test(line)) lines.push(line.trim())
    else if (fence !== undefined && !fence.startsWith('<') && line.trim().startsWith(fence)) fence = undefined
    if (fence?.startsWith('<') && line.toLowerCase().includes(fence)) fence = undefined
  }
  return lines
}

/** The first `/plangate` command of a comment, if it has one. A command that is not well formed has no digests. */
export function readCommand(body: string): { digests: string[] } | undefined {
  if (body.startsWith('<!-- plangate')) return undefined
  const line = ownLines(body).find((text) => /^\/plangate(\s|$)/i.test(text))
  if (line === undefined) return undefined
  const [, verb, ...words] = line.toLowerCase().split(/\s+/)
  const wellFormed = verb === 'approve' && words.every((word) => /^[0-9a-f]{32}$/.test(word))
  return { digests: wellFormed ? words : [] }
}
