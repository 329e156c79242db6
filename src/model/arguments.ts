// A line of `init-args` or `plan-args` is one argument, or several as a shell would split them. Both readings agree
// here, because neither command takes a positional argument and an engine needs the quotes inside brackets.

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

export function splitArguments(line: string): string[] {
  const found: string[] = []
  for (const { gap, text } of wordsOf(line.replace(/\s\\$/, '').trim())) {
    const last = found.at(-1)
    if (last === undefined || FLAG.test(text) || BARE_FLAG.test(last)) found.push(text)
    else found[found.length - 1] = last + gap + text
  }
  return found.filter(Boolean)
}

/** The values that `-flag=VALUE` and `-flag VALUE` give, in order. */
export function valuesOfFlag(args: readonly string[], flag: string): string[] {
  return args.flatMap((argument, at) => {
    const [, name, value] = /^--?([\w-]+)(?:=(.*))?$/s.exec(argument) ?? []
    return name === flag ? (value ?? args[at + 1] ?? []) : []
  })
}
