// Source text is read here with no parser, since an engine quotes a broken line, which may be the one with the secret.
import { QUOTED, unquote } from '../text/cursor.ts'

const ASSIGNMENT = /^(\s*)"?([\w-]+)"?(?:\s*[=:]\s*|\s+(?="))/
const BLOCK_HEAD = /^\s*[\w-]+(?:\s+"[^"]*")*\s*\{/
/** Brackets, keywords and references are no values. */
const SYNTAX = /^(?:\W*|<<-?\w+|string|number|bool|(?:var|local|module|data|each|count)\.[\w.-]*|[\w-]+\([^"]*)$/
/** A string may lack its closing quote, and a sign after it makes it a key. */
const STRINGS = /"([^"\\]*(?:\\.[^"\\]*)*)(?:"(\s*[=:])?|$)/g
const WRAPPED = new RegExp(String.raw`\bsensitive\(\s*(${QUOTED}|".*)`, 'g')

/** A value is given as written and as meant, since an engine prints both. */
export function valuesOnLine(line: string): string[] {
  const head = BLOCK_HEAD.exec(line) ?? ASSIGNMENT.exec(line)
  const rest = line.slice(head?.[0].length).trim()
  if (SYNTAX.test(rest)) return []
  const strings = [...rest.matchAll(STRINGS)].flatMap(([, text = '', key]) => (key ? [] : [text, unquote(`"${text}"`)]))
  return /^"[^"]*"?,?$/.test(rest) ? strings : [rest, ...strings]
}

/** A value runs on until the next assignment or bracket that is indented no further. */
export function valuesAssignedTo(names: ReadonlySet<string>, text: string): string[] {
  let indent: number | undefined
  return text.split(/\r?\n/).flatMap((line) => {
    const [, margin, name = ''] = ASSIGNMENT.exec(line) ?? /^(\s*)[}\]]/.exec(line) ?? []
    if (margin !== undefined && margin.length <= (indent ?? Infinity))
      indent = names.has(name) ? margin.length : undefined
    return indent === undefined || /^\s*(#|\/\/)/.test(line) ? [] : valuesOnLine(line)
  })
}

/** A broken file still shows which variables it declares sensitive, and what it passes to `sensitive()`. */
export function declaredSecrets(text: string): { names: string[]; values: string[] } {
  const blocks = text.split(/^[ \t]*(?=(?:variable|resource|data|module|output|provider)\s+"|locals\s*\{)/m)
  const variables = blocks.filter(
    (block) => block.startsWith('variable') && /\b(sensitive|ephemeral)\s*=\s*true/.test(block),
  )
  const defaults = variables.flatMap((block) => valuesAssignedTo(new Set(['default']), block.replace('{', '{\n')))
  const wrapped = [...text.matchAll(WRAPPED)].flatMap(([, quoted = '']) => valuesOnLine(quoted))
  return { names: variables.map((block) => block.split('"')[1] ?? ''), values: [...defaults, ...wrapped] }
}
