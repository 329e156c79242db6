// Discovery needs two facts of every file in a repository. A scan finds them many times sooner than the parser.
import { cached } from '../model/collections.ts'
import type { Source } from './syntax.ts'

type Outline = { moduleSources: string[]; hasBackend: boolean }

const COMMENT = /#.*|\/\/.*|\/\*[^]*?\*\//
const HEREDOC = /<<-?([\w-]+)\r?\n[^]*?^[ \t]*\1[ \t]*$/
const PLAIN_STRING = /"[^"\\$%\n]*"/
const IN_CODE = new RegExp(`${COMMENT.source}|${HEREDOC.source}|${PLAIN_STRING.source}|<<|/\\*|[\\w-]+|\\S|\\n`, 'gm')
const IN_STRING = /\\.|\$\$\{|%%\{|[$%]\{|"/g

/** Comments are dropped, and a string that is not plain is one `"`. Anything left unclosed gives `undefined`. */
function tokensOf(text: string): string[] | undefined {
  const tokens: string[] = []
  /** This stack holds the open quotes and braces, from the outermost string on. */
  const open: string[] = []
  for (let at = 0; ;) {
    const pattern = open.at(-1) === '"' ? IN_STRING : IN_CODE
    pattern.lastIndex = at
    const token = pattern.exec(text)?.[0]
    if (token === undefined) return open.length === 0 ? tokens : undefined
    if (token === '<<' || token === '/*') return undefined
    at = pattern.lastIndex
    if (open.length === 0 && !/^(#|\/[/*])/.test(token)) tokens.push(token)
    if (token === (pattern === IN_STRING ? '"' : '}')) open.pop()
    else if (token === '"' || (open.length > 0 && /^[$%]?\{$/.test(token))) open.push(token)
  }
}

function scan(text: string): Outline | undefined {
  const tokens = tokensOf(text)
  if (!tokens) return undefined
  const outline: Outline = { moduleSources: [], hasBackend: false }
  /** This stack holds the first word before each open brace. */
  const open: string[] = []
  let calls = 0
  let words: string[] = []
  for (const token of tokens) {
    if (token !== '{' && token !== '}' && token !== '\n') {
      words.push(token)
      continue
    }
    const [first = '', second, value = ''] = words
    const inside = open.length === 1 ? open[0] : undefined
    if (inside === 'module' && first === 'source' && second === '=' && words.length === 3 && /^"./.test(value)) {
      outline.moduleSources.push(value.slice(1, -1))
    }
    if (token === '{') {
      if (open.length === 0 && first === 'module') calls++
      if (inside === 'terraform' && (first === 'backend' || first === 'cloud')) outline.hasBackend = true
      open.push(first)
    } else if (token === '}' && open.pop() === undefined) return undefined
    words = []
  }
  return open.length === 0 && calls === outline.moduleSources.length ? outline : undefined
}

const outlines = new Map<string, Outline | undefined>()

/** JSON, a source that is no plain string, and braces that do not pair give `undefined`: they need the parser. */
export const outlineOf = ({ path, text }: Source) =>
  path.endsWith('.json') ? undefined : cached(outlines, text, () => scan(text))
