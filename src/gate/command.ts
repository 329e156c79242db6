const OPENING = /^\s*(`{3,}(?=[^`]*$)|~{3,}|<(?:pre|code|blockquote)\b)/i

function closes(opening: string, line: string): boolean {
  if (opening.startsWith('<')) return line.toLowerCase().includes(opening.toLowerCase().replace('<', '</'))
  return /^(`+|~+)$/.test(line.trim()) && line.includes(opening)
}

/** Quotes, code blocks and hidden text are left out, since they only repeat a command. */
function ownLines(body: string): string[] {
  const shown = body.replace(/<!--[^]*?(-->|$)/g, '').trim()
  const lines: string[] = []
  let opening: string | undefined
  let quoted = false
  for (const line of shown.split(/\r\n|\r|\n/)) {
    if (opening !== undefined) {
      if (closes(opening, line)) opening = undefined
      continue
    }
    // A line that follows a quote belongs to it, until an empty one.
    quoted = line.trim() !== '' && (quoted || /^\s*>/.test(line))
    opening = OPENING.exec(line)?.[1]
    if (opening?.startsWith('<') && closes(opening, line)) opening = undefined
    if (!quoted && !/^( {4}|\t)/.test(line)) lines.push(line.trim())
  }
  return lines
}

/** A command that is not well formed has no digests, so that it still gets a reply. */
export function readCommand(body: string): { digests: string[] } | undefined {
  if (body.startsWith('<!-- plangate')) return undefined
  const line = ownLines(body).find((text) => /^\/plangate(\s|$)/i.test(text))
  if (line === undefined) return undefined
  const [, verb, ...words] = line.toLowerCase().split(/\s+/)
  const wellFormed = verb === 'approve' && words.every((word) => /^[0-9a-f]{32}$/.test(word))
  return { digests: wellFormed ? words : [] }
}
