import type { ReadSyntax, Syntax } from './grammar.ts'
import type { Attribute, Block, Body, ObjectEntry, Expression, ParsedFile, Shape, Source, Traversal } from './syntax.ts'

const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t' }
const STEPS = new Set(['get_attr', 'index', 'splat'])
const OPERATOR = /^[-+*/%<>=!&|]+$/

const unescapeMarkers = (text: string) => text.replace(/([$%])\1\{/g, '$1{')

function unescape(text: string): string {
  return unescapeMarkers(text).replace(
    /\\(?:u([\da-f]{4})|U(00(?:0[\da-f]|10)[\da-f]{4})|(.))/gi,
    (...match: (string | undefined)[]) => {
      const [, short, long, char = ''] = match
      const hex = short ?? long
      return hex ? String.fromCodePoint(parseInt(hex, 16)) : (ESCAPES[char] ?? char)
    },
  )
}

const all = (node: Syntax | undefined, type: string) => node?.children.filter((child) => child.type === type) ?? []
const first = (node: Syntax | undefined, type: string) => node?.children.find((child) => child.type === type)

class Reader {
  readonly #lineStarts = [0]

  constructor(readonly source: Source) {
    for (let at = 0; (at = source.text.indexOf('\n', at) + 1);) this.#lineStarts.push(at)
  }

  lineAt(offset: number): number {
    let [low, high] = [0, this.#lineStarts.length]
    while (high - low > 1) {
      const middle = (low + high) >> 1
      if ((this.#lineStarts[middle] ?? 0) <= offset) low = middle
      else high = middle
    }
    return low + 1
  }

  body(node: Syntax | undefined): Body {
    const attributes = new Map<string, Attribute>()
    for (const attribute of all(node, 'attribute')) {
      const name = this.#text(attribute.children[0])
      const value = this.#expression(first(attribute, 'expression'))
      attributes.set(name, { name, value, file: this.source.path, line: this.lineAt(attribute.start) })
    }
    return { attributes, blocks: all(node, 'block').map((block) => this.#block(block)) }
  }

  #block(node: Syntax): Block {
    const [type = '', ...labels] = node.children
      .filter((child) => child.type !== 'body')
      .map((child) => (child.type === 'string_lit' ? unescape(this.#text(child).slice(1, -1)) : this.#text(child)))
    const lines = { line: this.lineAt(node.start), endLine: this.lineAt(node.end) }
    return { type, labels, file: this.source.path, ...lines, ...this.body(first(node, 'body')) }
  }

  #text = (node: Pick<Syntax, 'start' | 'end'> | undefined) =>
    node ? this.source.text.slice(node.start, node.end) : ''

  #at(span: Pick<Syntax, 'start' | 'end'>, shape: Shape): Expression {
    return Object.assign(shape, {
      text: this.#text(span),
      line: this.lineAt(span.start),
      endLine: this.lineAt(span.end),
    })
  }

  #expression = (node: Syntax | undefined): Expression => this.#term(node?.children ?? [])

  /** The grammar has no node for a term: it is a value, then its steps as siblings. */
  #term(nodes: readonly Syntax[]): Expression {
    const [head = { type: 'literal_value', start: 0, end: 0, children: [] }] = nodes.filter(({ type }) => type !== '(')
    const stepNodes = nodes.filter(({ type }) => STEPS.has(type))
    const span = { start: nodes[0]?.start ?? 0, end: nodes.at(-1)?.end ?? 0 }
    if (head.type === 'operation') return this.#operation(span, [...(head.children[0]?.children ?? []), ...stepNodes])
    const steps = stepNodes.flatMap(this.#steps)
    if (head.type === 'variable_expr') return this.#at(span, { kind: 'reference', root: this.#text(head), steps })
    const target = head.type === 'expression' ? this.#expression(head) : this.#at(head, this.#shape(head))
    if (steps.length === 0) return target
    if (target.kind !== 'reference') return this.#at(span, { kind: 'access', target, steps })
    return this.#at(span, { kind: 'reference', root: target.root, steps: [...target.steps, ...steps] })
  }

  /** The grammar hangs the steps of the last operand on the whole operation, so they arrive at the end of `nodes`. */
  #operation(span: Pick<Syntax, 'start' | 'end'>, nodes: readonly Syntax[]): Expression {
    const at = nodes.findIndex(({ type }) => OPERATOR.test(type))
    const operator = nodes[at]?.type ?? ''
    const operands = [nodes.slice(0, at), nodes.slice(at + 1)]
      .filter((side) => side.length)
      .map((side) => this.#term(side))
    const [only] = operands
    if (operator === '-' && operands.length === 1 && only?.kind === 'literal' && typeof only.value === 'number') {
      return this.#at(span, { kind: 'literal', value: -only.value })
    }
    return this.#at(span, { kind: 'operation', operator, operands })
  }

  #steps = (node: Syntax): Traversal[] => {
    const [inner = node] = node.children
    if (node.type === 'get_attr') return [{ kind: 'attribute', name: this.#text(node).slice(1).trim() }]
    if (node.type === 'splat')
      return [{ kind: 'splat' }, ...inner.children.filter(({ type }) => STEPS.has(type)).flatMap(this.#steps)]
    if (inner.type === 'new_index') return [{ kind: 'index', index: this.#expression(first(inner, 'expression')) }]
    return [{ kind: 'index', index: this.#at(node, { kind: 'literal', value: Number(this.#text(node).slice(1)) }) }]
  }

  #shape(node: Syntax): Shape {
    const [inner = node] = node.children
    const expressions = (parent: Syntax | undefined) => all(parent, 'expression').map(this.#expression)
    switch (node.type) {
      case 'function_call':
        return { kind: 'call', name: this.#text(inner), args: expressions(first(node, 'function_arguments')) }
      case 'collection_value':
        if (inner.type === 'tuple') return { kind: 'tuple', items: expressions(inner) }
        return { kind: 'object', entries: all(inner, 'object_elem').map((element) => this.#entry(element)) }
      case 'conditional': {
        const [condition, whenTrue, whenFalse] = all(node, 'expression')
        const branches = { whenTrue: this.#expression(whenTrue), whenFalse: this.#expression(whenFalse) }
        return { kind: 'conditional', condition: this.#expression(condition), ...branches }
      }
      case 'for_expr': {
        const [value, key] = all(inner, 'expression').reverse()
        const [condition] = expressions(first(inner, 'for_cond'))
        const intro = this.#loop(first(inner, 'for_intro'))
        return { kind: 'for', ...intro, key: key && this.#expression(key), value: this.#expression(value), condition }
      }
      case 'template_expr':
        return inner.type === 'heredoc_template'
          ? this.#heredoc(inner)
          : this.#template(inner.children, inner.start + 1, inner.end - 1, unescape)
      default:
        return { kind: 'literal', value: literal(this.#text(node)) }
    }
  }

  #loop(intro: Syntax | undefined) {
    return {
      variables: all(intro, 'identifier').map(this.#text),
      collection: this.#expression(first(intro, 'expression')),
    }
  }

  #entry(node: Syntax): ObjectEntry {
    const [keyNode, valueNode] = all(node, 'expression')
    const key = this.#expression(keyNode)
    const bare = key.kind === 'reference' && this.#text(keyNode) === key.root
    const name = bare ? key.root : key.kind === 'literal' ? String(key.value) : undefined
    return { name, key, value: this.#expression(valueNode), line: this.lineAt(node.start) }
  }

  #heredoc(node: Syntax): Shape {
    const { text } = this.source
    const start = text.indexOf('\n', node.start) + 1
    const end = Math.max(start, text.lastIndexOf('\n', node.end - 1) + 1)
    const indents = text.startsWith('<<-', node.start) ? (text.slice(start, end).match(/^[ \t]*(?=\S)/gm) ?? []) : []
    const indent = indents.reduce((least, { length }) => Math.min(least, length), indents.at(0)?.length ?? 0)
    const margin = `[ \\t]{0,${indent}}`
    const clean = (part: string, from: number) =>
      unescapeMarkers(part).replace(new RegExp(from === start ? `(^|\\n)${margin}` : `(\\n)${margin}`, 'g'), '$1')
    return this.#template(node.children, start, end, clean)
  }

  /** Literal text is taken from between the interpolations, since the grammar drops white space around it. */
  #template(
    nodes: readonly Syntax[],
    start: number,
    end: number,
    clean: (text: string, from: number) => string,
  ): Shape {
    const parts: (string | Expression)[] = []
    let from = start
    const literalUpTo = (to: number) => to > from && parts.push(clean(this.source.text.slice(from, to), from))
    for (const node of nodes) {
      if (node.type !== 'template_interpolation' && node.type !== 'template_directive') continue
      literalUpTo(node.start)
      parts.push(
        node.type === 'template_directive'
          ? this.#directive(node.children[0] ?? node)
          : this.#expression(first(node, 'expression')),
      )
      from = node.end
    }
    literalUpTo(end)
    return parts.every((part) => typeof part === 'string')
      ? { kind: 'literal', value: parts.join('') }
      : { kind: 'template', parts }
  }

  #directive(node: Syntax): Expression {
    const [opening = node] = node.children
    const body = this.#at(node, this.#template(node.children, opening.end, node.children.at(-1)?.start ?? 0, String))
    if (node.type === 'template_for') return this.#at(node, { kind: 'for', ...this.#loop(opening), value: body })
    return this.#at(node, {
      kind: 'conditional',
      condition: this.#expression(first(opening, 'expression')),
      whenTrue: body,
    })
  }
}

function literal(text: string): string | number | boolean | null {
  if (text.startsWith('"')) return unescape(text.slice(1, -1))
  if (text === 'true' || text === 'false') return text === 'true'
  return /^\d/.test(text) ? Number(text) : null
}

export function parseNative(read: ReadSyntax, source: Source): ParsedFile {
  const reader = new Reader(source)
  const tree = read(source.text)
  if ('errorAt' in tree) return { ...source, ...reader.body(undefined), errorLine: reader.lineAt(tree.errorAt) }
  // The grammar also takes a lone object as a file, which no engine does.
  return { ...source, ...reader.body(first(tree, 'body')), errorLine: first(tree, 'object') && 1 }
}
