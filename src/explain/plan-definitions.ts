// A plan's `configuration` stands in for code that cannot be read. It has references, but no locals, calls or lines.
import type { Attribute, Block, Expression, Shape, Traversal } from '../hcl/syntax.ts'
import { childKey, parseSteps } from '../model/address.ts'
import { isObject } from '../model/collections.ts'
import { listAt, objectAt, readKey, type Definition, type Definitions } from './instance-tree.ts'

/** A call with this name stands for an expression of which only the references are known. */
export const SOME_EXPRESSION = ''

const NOWHERE = { file: '', line: 0, endLine: 0 }
const expressionOf = (shape: Shape): Expression => ({ ...shape, text: '', line: 0, endLine: 0 })
const attribute = (name: string, value: Expression): [string, Attribute] => [name, { name, value, ...NOWHERE }]

function reference(text: string): Expression {
  const steps = (parseSteps(text) ?? []).flatMap(({ name, key }): Traversal[] => {
    const value = readKey(key)
    const index = value === undefined ? [] : [expressionOf({ kind: 'literal', value })]
    return [{ kind: 'attribute', name }, ...index.map((index) => ({ kind: 'index', index }) as const)]
  })
  const [first, ...rest] = steps
  return expressionOf({ kind: 'reference', root: first?.kind === 'attribute' ? first.name : '', steps: rest })
}

/** The engine follows each reference with its prefixes: `a.b.id`, then `a.b`. */
function expression(json: unknown): Expression {
  const texts = listAt(json, 'references').map(String)
  const isPrefix = (text: string, of = '') => of.startsWith(`${text}.`) || of.startsWith(`${text}[`)
  const args = texts.filter((text, i) => !isPrefix(text, texts[i - 1])).map(reference)
  return expressionOf({ kind: 'call', name: SOME_EXPRESSION, args })
}

const isExpression = (json: unknown) =>
  isObject(json) && Object.keys(json).every((key) => key === 'references' || key === 'constant_value')

function nested(type: string, json: unknown): Block {
  const entries = Object.entries(isObject(json) ? json : {})
  const attributes = entries.flatMap(([name, item]) => (isExpression(item) ? [attribute(name, expression(item))] : []))
  const blocks = entries.flatMap(([name, item]) =>
    isExpression(item) ? [] : [item].flat().map((body) => nested(name, body)),
  )
  return { type, labels: [], attributes: new Map(attributes), blocks, ...NOWHERE }
}

function block(json: unknown): Block {
  const body = nested('', objectAt(json, 'expressions'))
  const attributes = new Map(body.attributes)
  for (const name of ['count', 'for_each']) {
    const repetition = isObject(json) && json[`${name}_expression`]
    if (repetition) attributes.set(...attribute(name, expression(repetition)))
  }
  const items = listAt(json, 'depends_on').map(String).map(reference)
  if (items.length) attributes.set(...attribute('depends_on', expressionOf({ kind: 'tuple', items })))
  return { ...body, attributes }
}

function definition(json: unknown): Definition {
  const blocks = (key: string, make: (item: unknown) => Block) =>
    new Map(Object.entries(objectAt(json, key)).map(([name, item]) => [name, make(item)]))
  const resources = listAt(json, 'resources').filter(isObject)
  return {
    resources: new Map(resources.map((resource) => [String(resource.address), block(resource)])),
    calls: blocks('module_calls', block),
    variables: blocks('variables', () => nested('variable', {})),
    outputs: blocks('outputs', (output) => nested('output', { value: objectAt(output, 'expression') })),
    locals: new Map(),
    blocks: [],
    files: [],
    unreadable: [],
    inRepository: false,
  }
}

export function definitionsInPlan(configuration: unknown): Definitions {
  const definitions = new Map<string, Definition>()
  function add(key: string, json: unknown) {
    if (!isObject(json)) return
    definitions.set(key, definition(json))
    for (const [name, call] of Object.entries(objectAt(json, 'module_calls'))) {
      add(childKey(key, name), isObject(call) && call.module)
    }
  }
  add('', isObject(configuration) && configuration.root_module)
  return definitions
}

/** The plan fills in whatever the parser could not read. */
export function completed(parsed: Definitions, configuration: unknown): Definitions {
  const definitions = new Map(definitionsInPlan(configuration))
  for (const [key, own] of parsed) {
    const told = definitions.get(key)
    const both = (kind: 'resources' | 'calls' | 'variables' | 'outputs') =>
      [kind, new Map([...(told?.[kind] ?? []), ...own[kind]])] as const
    const kinds = [both('resources'), both('calls'), both('variables'), both('outputs')]
    definitions.set(key, { ...own, ...Object.fromEntries(kinds) })
  }
  return definitions
}
