// The JSON parser gives no lines, so everything in JSON syntax is at line 1.
import { isObject } from '../model/collections.ts'
import type { Attribute, Block, Body, Expression, ParsedFile, Shape, Source } from './syntax.ts'

/** JSON does not mark blocks, so each block type lists the keys that are blocks, with their number of labels. */
const BLOCKS = new Map<string, Record<string, number>>(
  Object.entries<Record<string, number>>({
    '': {
      resource: 2,
      data: 2,
      ephemeral: 2,
      module: 1,
      variable: 1,
      output: 1,
      provider: 1,
      check: 1,
      locals: 0,
      terraform: 0,
      moved: 0,
      removed: 0,
      import: 0,
    },
    terragrunt: { terraform: 0, include: 1, dependency: 1, dependencies: 0, locals: 0, generate: 1 },
    terraform: { backend: 1, cloud: 0, required_providers: 0, encryption: 0, extra_arguments: 1 },
    cloud: { workspaces: 0 },
    backend: { workspaces: 0 },
    variable: { validation: 0 },
    resource: { lifecycle: 0, dynamic: 1, provisioner: 1 },
    data: { lifecycle: 0, dynamic: 1 },
    removed: { lifecycle: 0 },
    dynamic: { content: 0 },
    content: { dynamic: 1 },
  }),
)
/** The strings of these attributes are expressions without `${…}` around them. */
const BARE =
  /^(variable\.type|(moved|removed|import)\.(from|to)|\w+\.depends_on|lifecycle\.(replace_triggered_by|ignore_changes)|(resource|data)\.provider|dynamic\.iterator)$/
/** The strings of these attributes are never templates. */
const VERBATIM = /^(variable\.(default|description)|tfvars\..*)$/

function topLevelOf(file: string): string {
  if (/\.(tf|tofu)\.json$/.test(file)) return ''
  return file.endsWith('.hcl.json') ? 'terragrunt' : 'tfvars'
}

type ReadExpression = (text: string) => Expression | undefined

export function parseJson(readExpression: ReadExpression, source: Source): ParsedFile {
  const file = source.path

  function expression(value: unknown, context: string): Expression {
    const at = (shape: Shape): Expression => ({ ...shape, text: JSON.stringify(value), line: 1, endLine: 1 })
    if (Array.isArray(value)) return at({ kind: 'tuple', items: value.map((item) => expression(item, context)) })
    if (isObject(value)) {
      const entry = ([name, item]: [string, unknown]) => ({
        name,
        key: expression(name, 'tfvars.'),
        value: expression(item, context),
        line: 1,
      })
      return at({ kind: 'object', entries: Object.entries(value).map(entry) })
    }
    if (typeof value !== 'string' || VERBATIM.test(context) || !(BARE.test(context) || /[$%]\{/.test(value))) {
      return at({ kind: 'literal', value: value as string | number | boolean | null })
    }
    const parsed = readExpression(BARE.test(context) ? value : `<<JSON_STRING\n${value}\nJSON_STRING`)
    if (!parsed) throw new SyntaxError()
    if (parsed.kind === 'literal' && !BARE.test(context))
      return at({ kind: 'literal', value: String(parsed.value).slice(0, -1) })
    if (parsed.kind !== 'template') return parsed
    // The heredoc added a line break. A lone interpolation is the expression itself.
    const parts = parsed.parts
      .map((part, i, { length }) => (i === length - 1 && typeof part === 'string' ? part.slice(0, -1) : part))
      .filter(Boolean)
    return parts.length === 1 && typeof parts[0] === 'object' ? parts[0] : at({ kind: 'template', parts })
  }

  function blocks(type: string, labels: string[], missing: number, value: unknown): Block[] {
    if (Array.isArray(value)) return value.flatMap((item) => blocks(type, labels, missing, item))
    if (!isObject(value)) return []
    // Terragrunt's `include` may go without its label.
    const isBody = missing === 0 || (type === 'include' && typeof value.path === 'string')
    if (isBody) return [{ type, labels, file, line: 1, endLine: 1, ...body(type, value) }]
    return Object.entries(value).flatMap(([label, inner]) => blocks(type, [...labels, label], missing - 1, inner))
  }

  function body(type: string, value: Record<string, unknown>): Body {
    const attributes = new Map<string, Attribute>()
    const nested: Block[] = []
    for (const [name, item] of Object.entries(value)) {
      const labels = BLOCKS.get(type)?.[name]
      if (typeof labels === 'number') nested.push(...blocks(name, [], labels, item))
      else if (name !== '//') attributes.set(name, { name, value: expression(item, `${type}.${name}`), file, line: 1 })
    }
    return { attributes, blocks: nested }
  }

  try {
    const value: unknown = JSON.parse(source.text)
    if (isObject(value)) return { ...source, ...body(topLevelOf(file), value) }
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof RangeError)) throw error
  }
  return { ...source, attributes: new Map(), blocks: [], errorLine: 1 }
}
