// A value is redacted first and shortened after, or half a secret would escape.
import { printPath, type AttributePath } from '../../model/address.ts'
import { clip, HIDDEN } from '../../model/text.ts'
import { UNKNOWN } from '../access/fields.ts'
import { child, hasMark, isContainer } from '../marks.ts'
import { digitsOf } from '../numbers.ts'
import { keysOf } from '../same.ts'
import { decodeJson } from '../scan.ts'
import type { Redactor } from '../secrets/redactor.ts'
import { marksByName } from './documents.ts'
import { isBlank } from './noise.ts'
import { linesOf, LONG_LINE } from './text.ts'
import { withoutTags } from './veil.ts'

const LONGEST_KEY = 100
/** A list or an object that is longer than this takes a line for each of its parts. */
const WIDTH = 100
/** Each level adds an indent, so deeper values stay on one line. */
const DEEPEST = 20

/** The blank fields of a block are left out, since its schema has them all. Those of a map or a document stay. */
export type Printable = { value: unknown; unknown?: unknown; sensitive?: unknown; isBlock?: boolean; exact?: boolean }

export const showText = (text: string, redactor: Redactor) => redactor.text(withoutTags(text))

/** The first step is an attribute's or an output's name, which is never a value. */
export function showPath(path: AttributePath, redactor: Redactor): string {
  return printPath(
    path.map((step, at) => (at && typeof step === 'string' ? clip(showText(step, redactor), LONGEST_KEY) : step)),
  )
}

function scalarText(value: unknown, redactor: Redactor): string {
  const digits = digitsOf(value)
  if (digits !== undefined) return redactor.text(digits) === digits ? digits : HIDDEN
  if (typeof value !== 'string') return JSON.stringify(value ?? null)
  const text = showText(value, redactor)
  return text === HIDDEN && value !== HIDDEN ? HIDDEN : JSON.stringify(text)
}

/** A text of several lines is shown line by line, and a long JSON text as its values. */
function stringLines(value: string, redactor: Redactor, depth: number): string[] | undefined {
  if (depth > DEEPEST || (value.length <= WIDTH && !value.trimEnd().includes('\n'))) return undefined
  const text = showText(value, redactor)
  const document = decodeJson(text)
  if (document) {
    const lines = printLines({ value: document, sensitive: marksByName(document), exact: true }, redactor, depth + 1)
    return lines.map((line, at) => `${at === 0 ? 'jsonencode(' : ''}${line}${at === lines.length - 1 ? ')' : ''}`)
  }
  const lines = linesOf(text)
  return lines.length > 1 ? ['<<EOT', ...lines.map((line) => `  ${line}`), 'EOT'] : undefined
}

function keyText(key: string, redactor: Redactor): string {
  const text = clip(showText(key, redactor), LONG_LINE)
  return /^[A-Za-z_][\w-]*$/.test(text) ? text : JSON.stringify(text)
}

export function printLines(printable: Printable, redactor: Redactor, depth = 0): string[] {
  const { value, unknown, sensitive, isBlock, exact } = printable
  if (unknown === true || (value === undefined && hasMark(unknown))) return [UNKNOWN]
  if (sensitive === true || (!isContainer(value) && hasMark(sensitive))) return [HIDDEN]
  if (typeof value === 'string') return stringLines(value, redactor, depth) ?? [scalarText(value, redactor)]
  if (!isContainer(value)) return [scalarText(value, redactor)]

  const isList = Array.isArray(value)
  const parts = keysOf(value, isList || Array.isArray(unknown) ? undefined : unknown).flatMap((key) => {
    const part = { value: child(value, key), unknown: child(unknown, key), sensitive: child(sensitive, key) }
    const isUnset = isBlock && !exact ? isBlank(part.value) : part.value === undefined
    if (!isList && isUnset && !hasMark(part.unknown)) return []
    const [first = '', ...rest] = printLines({ ...part, isBlock: isList, exact }, redactor, depth + 1)
    return [[isList ? first : `${keyText(String(key), redactor)} = ${first}`, ...rest]]
  })
  const [open, close] = isList ? ['[', ']'] : ['{', '}']
  const [only] = parts
  if (!only) return [open + close]
  const lines = parts.flat()
  const width = lines.reduce((sum, line) => sum + line.length + 2, 0)
  if (depth > DEEPEST || (lines.length === parts.length && width <= WIDTH))
    return [isList ? `[${lines.join(', ')}]` : `{ ${lines.join(', ')} }`]
  if (isList && parts.length === 1)
    return only.map((line, at) => `${at === 0 ? open : ''}${line}${at === only.length - 1 ? close : ''}`)
  return [open, ...lines.map((line) => `  ${line}`), close]
}

export const printLine = (printable: Printable, redactor: Redactor) =>
  printLines(printable, redactor, DEEPEST + 1).join('')
