// One pass over JSON text does what the native parser cannot: it limits nesting and keeps the digits of long numbers.
import { readNumber, SAFE_LENGTH } from './numbers.ts'

export const MAX_DEPTH = 500

type Scanned = { value: unknown; end: number } | { fault: 'cut' | 'deep' | 'invalid' }

const QUOTE = 0x22
const MINUS = 0x2d
const BACKSLASH = 0x5c

const isDigit = (char: number) => char >= 0x30 && char <= 0x39
const inNumber = (char: number) =>
  isDigit(char) || char === MINUS || char === 0x2b || char === 0x2e || char === 0x45 || char === 0x65

function isEscaped(text: string, at: number): boolean {
  let first = at
  while (text.charCodeAt(first - 1) === BACKSLASH) first--
  return (at - first) % 2 === 1
}

/** The bounds of each long number are added to `long`, so that the text is scanned only once. */
function findEnd(text: string, start: number, long: [number, number][]): number | 'cut' | 'deep' {
  const { length } = text
  let depth = 0
  for (let at = start; at < length; at++) {
    const char = text.charCodeAt(at)
    if (char === QUOTE) {
      do at = text.indexOf('"', at + 1)
      while (at > 0 && isEscaped(text, at))
      if (at < 0) break
    } else if (char === 0x7b || char === 0x5b) {
      if (++depth > MAX_DEPTH) return 'deep'
    } else if (char === 0x7d || char === 0x5d) {
      if (--depth === 0) return at + 1
    } else if (isDigit(char) || char === MINUS) {
      const from = at
      while (at + 1 < length && inNumber(text.charCodeAt(at + 1))) at++
      if (at - from >= SAFE_LENGTH) long.push([from, at + 1])
    }
  }
  return 'cut'
}

/** Text may follow the object or list that opens at `start`, so the result says where it ends. */
export function scanJson(text: string, start: number): Scanned {
  const long: [number, number][] = []
  const end = findEnd(text, start, long)
  if (typeof end === 'string') return { fault: end }
  let [json, copied] = ['', start]
  for (const [from, to] of long) {
    const number = readNumber(text.slice(from, to))
    if (typeof number !== 'string') continue
    json += text.slice(copied, from) + JSON.stringify(number)
    copied = to
  }
  try {
    return { value: JSON.parse(json + text.slice(copied, end)), end }
  } catch {
    // The parser's message quotes the text, which may hold a secret.
    return { fault: 'invalid' }
  }
}

export function decodeJson(text: string): unknown {
  const json = text.trim()
  if (!json.startsWith('{') && !json.startsWith('[')) return undefined
  const scanned = scanJson(json, 0)
  return 'value' in scanned && scanned.end === json.length ? scanned.value : undefined
}
