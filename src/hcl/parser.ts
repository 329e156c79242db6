import { cached } from '../model/collections.ts'
import { parseJson } from './json.ts'
import { parseNative } from './native.ts'
import type { Parse, ParsedFile } from './syntax.ts'

let loading: Promise<Parse> | undefined

async function load(): Promise<Parse> {
  const read = await (await import('./grammar.ts')).loadGrammar()
  const readExpression = (text: string) =>
    parseNative(read, { path: '', text: `x = ${text}\n` }).attributes.get('x')?.value
  // Files are kept by path and text, so that one that the base and the head share is parsed once.
  const files = new Map<string, Map<string, ParsedFile>>()
  return ({ path, text }) =>
    cached(
      cached(files, path, () => new Map<string, ParsedFile>()),
      text,
      () => {
        const source = { path, text: text.replaceAll('\r\n', '\n') }
        return path.endsWith('.json') ? parseJson(readExpression, source) : parseNative(read, source)
      },
    )
}

/** The grammar loads on the first call, since many runs parse nothing. */
export const loadParser = () => (loading ??= load())
