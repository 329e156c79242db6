// Markdown, a terminal and an annotation all show untrusted text, so each splits a message at its `code()` spans here.
import { code, shorten } from '../../model/text.ts'

/** These characters can disguise text or act on a terminal. Tab and newline are left to the caller. */
const UNSEEN = /[^\P{Cc}\t\n]|[\u2028\u2029\u202a-\u202e\u2066-\u2069]|\p{Cs}/gu
const UNUSUAL = /[^\t\n -~]/
const ORDINARY = /^[ -~]*$/

export function visibleLines(text: string): string {
  if (!UNUSUAL.test(text)) return text
  return text
    .replaceAll('\r\n', '\n')
    .replace(UNSEEN, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`)
}

export function visible(text: string): string {
  return ORDINARY.test(text) ? text : visibleLines(text).replaceAll('\n', '\\n').replaceAll('\t', '\\t')
}

export const named = (text: string, most = 120) => code(shorten(text, most))

export type TextSpan = { text: string; isCode: boolean }

/** `code()` pads a name that could run into its backticks. */
const unpadded = (text: string) =>
  text.length > 1 && text.startsWith(' ') && text.endsWith(' ') ? text.slice(1, -1) : text

/** A run of backticks that nothing closes is text. */
export function spansOf(message: string): TextSpan[] {
  const runs = [...message.matchAll(/`+/g)].map((run) => ({ start: run.index, length: run[0].length, close: -1 }))
  const nearest = new Map<number, number>()
  for (const run of runs.toReversed()) {
    run.close = nearest.get(run.length) ?? -1
    nearest.set(run.length, run.start)
  }
  const spans: TextSpan[] = []
  let at = 0
  for (const { start, length, close } of runs) {
    if (start < at || close < 0) continue
    spans.push({ text: message.slice(at, start), isCode: false })
    spans.push({ text: unpadded(message.slice(start + length, close)), isCode: true })
    at = close + length
  }
  spans.push({ text: message.slice(at), isCode: false })
  return spans.filter(({ text }) => text !== '')
}

export const oneLine = (text: string) => visible(text.replace(/\s+/g, ' '))

export function plain(message: string, mark = (name: string) => name): string {
  return spansOf(message)
    .map(({ text, isCode }) => (isCode ? mark(visible(text)) : oneLine(text)))
    .join('')
    .trim()
}
