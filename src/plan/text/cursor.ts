/** This pattern for a quoted string is text, so that others can be built from it. */
export const QUOTED = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"`

const ESCAPES: Record<string, string> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' }

export function unquote(quoted: string): string {
  return quoted.slice(1, -1).replace(/\\(?:x[\da-f]{2}|u[\da-f]{4}|U00(?:0[\da-f]|10)[\da-f]{4}|.)/g, (escape) => {
    if (escape.length > 2) return String.fromCodePoint(parseInt(escape.slice(2), 16))
    return ESCAPES[escape.slice(1)] ?? escape.slice(1)
  })
}

/** A value can end in the middle of a line, so the cursor keeps what is left of that line. */
export class Cursor {
  at = 0
  line = ''
  rest = ''

  constructor(readonly lines: readonly string[]) {}

  peek = (): string | undefined => this.lines[this.at]

  /** The result is false at the end of the text. */
  advance(): boolean {
    const line = this.peek()
    this.line = this.rest = line ?? ''
    if (line !== undefined) this.at++
    return line !== undefined
  }

  /** `pattern` must be anchored, since what it matches is cut from the start of the rest. */
  take(pattern: RegExp): (string | undefined)[] | undefined {
    const match = pattern.exec(this.rest)
    if (match) this.rest = this.rest.slice(match[0].length)
    return match ?? undefined
  }
}
