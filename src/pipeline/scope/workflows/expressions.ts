// The `${{ }}` expressions that a workflow's own files answer are filled in, and the others stay as text.
import { isObject } from '../../../model/collections.ts'

export type Texts = Readonly<Record<string, string>>

export type ExpressionContexts = Partial<Record<'env' | 'inputs' | 'matrix', Readonly<Record<string, unknown>>>>

const EXPRESSION = /\$\{\{(.*?)\}\}/gs
const REFERENCE = /(?<![\w.'-])(env|inputs|matrix)((?:\.[\w-]+)+)/g

function lookUp(contexts: ExpressionContexts, context: string, path: string): unknown {
  const start: unknown = contexts[context as keyof ExpressionContexts]
  const names = path.slice(1).split('.')
  return names.reduce((value, name) => (isObject(value) ? value[name] : undefined), start)
}

/** A larger expression is not worked out, but its text then changes with the values that it reads. */
export const substituted = (text: string, contexts: ExpressionContexts) =>
  text.replace(EXPRESSION, (_, written: string) => {
    const expression = written.trim()
    const [whole, context = '', path = ''] = [...expression.matchAll(REFERENCE)][0] ?? []
    const value = whole === expression ? lookUp(contexts, context, path) : undefined
    if (typeof value === 'string') return value
    const filled = expression.replace(REFERENCE, (reference, name: string, steps: string) => {
      const found = lookUp(contexts, name, steps)
      return found === undefined ? reference : JSON.stringify(found).replace(/\$\{\{|\}\}/g, '')
    })
    return `\${{ ${filled} }}`
  })

export const hasExpression = (text: string) => text.includes('${{')

/** The `actual` value tells what each expression in `text` stands for, unless the two cannot agree. */
export function expressionValues(text: string, actual: string): Map<string, string> | undefined {
  const [first = '', ...rest] = text.split(/(\$\{\{.*?\}\})/s)
  const values = new Map<string, string>()
  if (!actual.startsWith(first.trimEnd())) return undefined
  let at = first.length
  while (rest.length > 0) {
    const [expression = '', literal = ''] = rest.splice(0, 2)
    const end = rest.length > 0 ? actual.indexOf(literal, at) : actual.length - literal.length
    if (rest.length > 0 ? end < 0 : !actual.endsWith(literal)) return undefined
    values.set(expression, actual.slice(at, Math.max(at, end)))
    at = end + literal.length
  }
  return values.size > 0 || actual === first ? values : undefined
}

/** The expressions that `values` do not give stay in the text. */
export const filledIn = (text: string, values: ReadonlyMap<string, string>) =>
  text.replace(EXPRESSION, (expression) => values.get(expression) ?? expression)
