import { disarmed } from '../../model/text.ts'
import { plain, visibleLines } from '../view/spans.ts'

const CODES = { bold: [1, 22], dim: [2, 22], red: [31, 39], green: [32, 39], yellow: [33, 39], cyan: [36, 39] } as const
export type Style = keyof typeof CODES

export type Brush = {
  paint: (style: Style, text: string) => string
  /** A message goes on one line, without control characters. Its names are coloured, or else keep their backticks. */
  say: (message: string) => string
  quote: (text: string, indent: string) => string[]
}

export function brushFor(colour: boolean): Brush {
  const paint = (style: Style, text: string) =>
    colour && text ? `\x1b[${CODES[style][0]}m${text}\x1b[${CODES[style][1]}m` : text
  return {
    paint,
    say: (message) => plain(message, (name) => (colour ? paint('cyan', name) : `\`${name}\``)),
    quote: (text, indent) =>
      text.trim()
        ? visibleLines(text.trimEnd())
            .split('\n')
            .map((line) => `${indent}${paint('dim', '│')} ${line}`.trimEnd())
        : [],
  }
}

/** The lines are disarmed, since the CLI may itself run in a workflow. */
export const printed = (lines: readonly string[]) => `${disarmed(lines.join('\n'))}\n`
