// An engine gets arguments from inputs and from `TF_CLI_ARGS`, and the two are split by different rules.
import { join, split } from 'shlex'

const FLAG = /^--?[a-z]/i
const BARE_FLAG = /^--?[\w-]+$/
const PIECE = /\s+|\\["' ]|'[^']*'|"(?:[^"\\]|\\.)*"|./gs

type Word = { gap: string; text: string }

const unquoted = (piece: string) =>
  piece.startsWith("'") ? piece.slice(1, -1) : piece.slice(1, -1).replace(/\\(["\\$])/g, '$1')

function wordsOf(line: string): Word[] {
  let word = { gap: '', text: '' }
  const words = [word]
  let depth = 0
  for (const [piece] of line.matchAll(PIECE)) {
    if (depth === 0 && /^\s/.test(piece)) words.push((word = { gap: piece, text: '' }))
    else if (/^\\./.test(piece)) word.text += piece.slice(1)
    else if (depth === 0 && /^["']./s.test(piece)) word.text += unquoted(piece)
    else {
      if (piece === '[' || piece === '{') depth++
      if ((piece === ']' || piece === '}') && depth > 0) depth--
      word.text += piece
    }
  }
  return words
}

/**
 * A line of `init-args` or `plan-args` is one argument, or several as a shell would split them. Both readings agree
 * here, because neither command takes a positional argument and an engine needs the quotes inside brackets.
 */
export function splitArguments(line: string): string[] {
  const found: string[] = []
  for (const { gap, text } of wordsOf(line.replace(/\s\\$/, '').trim())) {
    const last = found.at(-1)
    if (last === undefined || FLAG.test(text) || BARE_FLAG.test(last)) found.push(text)
    else found[found.length - 1] = last + gap + text
  }
  return found.filter(Boolean)
}

/** The engine splits the text of a `TF_CLI_ARGS` variable as a shell does. */
export function shellWords(text = ''): string[] {
  try {
    return split(text)
  } catch {
    // The engine refuses a quote that is never closed, so it gets none of these arguments.
    return []
  }
}

export const shellLine = (args: readonly string[]) => join([...args])

/** The engine puts the arguments from environment variables before the others, in this order. */
export const argumentsFrom = (env: Readonly<Record<string, string | undefined>>, command: string) => [
  ...shellWords(env[`TF_CLI_ARGS_${command}`]),
  ...shellWords(env.TF_CLI_ARGS),
]

/** `written` is one argument for `-name=value` or `-name`, and two for `-name value`. */
type EngineFlag = { name: string; value?: string; written: string[] }

export function flagsIn(args: readonly string[]): EngineFlag[] {
  return args.flatMap((argument, at) => {
    const [, name, value] = /^--?([\w-]+)(?:=(.*))?$/s.exec(argument) ?? []
    const next = args[at + 1]
    if (name === undefined) return []
    const takesNext = value === undefined && next !== undefined && !FLAG.test(next)
    return takesNext ? { name, value: next, written: [argument, next] } : { name, value, written: [argument] }
  })
}

export const valuesOfFlag = (args: readonly string[], flag: string): string[] =>
  flagsIn(args).flatMap(({ name, value }) => (name === flag ? (value ?? []) : []))

export const onlyFlags = (args: readonly string[], names: readonly string[]): string[] =>
  flagsIn(args).flatMap(({ name, written }) => (names.includes(name) ? written : []))

export const withoutFlags = (args: readonly string[], names: readonly string[]): string[] =>
  flagsIn(args).flatMap(({ name, written }) => (names.includes(name) ? [] : written))
