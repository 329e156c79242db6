const OPENING = /^\s*(`{3,}(?=[^`]*$)|~{3,}|<(?:pre|code|blockquote)\b)/i

/** Whether a line ends the fence or the HTML element that `opening` began. */
function closes(opening: string, line: string): boolean {
  if (opening.startsWith('<')) return line.toLowerCase().includes(opening.toLowerCase().replace('<', '</'))
  return /^(`+|~+)$/.test(line.trim()) && line.includes(opening)
}

/** The lines that a person wrote themselves: no quotes, code blocks or hidden text. */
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

/** The first `/plangate` command of a comment, if it has one. A command that is not well formed has no digests. */
export function readCommand(body: string): { digests: string[] } | undefined {
  if (body.startsWith('<!-- plangate')) return undefined
  const line = ownLines(body).find((text) => /^\/plangate(\s|$)/i.test(text))
  if (line === undefined) return undefined
  const [, verb, ...words] = line.toLowerCase().split(/\s+/)
  const wellFormed = verb === 'approve' && words.every((word) => /^[0-9a-f]{32}$/.test(word))
  return { digests: wellFormed ? words : [] }
}
