// Code is compared by what it says, whatever its layout, comments, order and syntax.
import { constant, namesOf, references } from '../hcl/expressions.ts'
import type { Module } from '../hcl/module.ts'
import type { Block, Body, Expression } from '../hcl/syntax.ts'
import { byText, code } from '../model/text.ts'

/** Expressions that say the same have the same fingerprint. */
export function fingerprint(expression: Expression | undefined): string {
  return JSON.stringify(expression ?? null, (key, value: Expression | undefined) => {
    if (key === 'text' || key === 'line' || key === 'endLine') return undefined
    if (value?.kind === 'template' && value.parts.length === 1) return { ...(value.parts[0] as Expression) }
    if (value?.kind !== 'object') return value
    const entries = value.entries.map(({ name, key, value }) => ({ name, key: name === undefined ? key : null, value }))
    return entries.sort((a, b) => byText(a.name ?? '', b.name ?? ''))
  })
}

/** Each argument and each kind of nested block has its fingerprint under its name. */
export function partsOf({ attributes, blocks }: Body): Map<string, string> {
  const parts = new Map([...attributes].map(([name, { value }]) => [name, fingerprint(value)]))
  for (const block of blocks) {
    const name = block.type === 'dynamic' ? block.labels.join() : block.type
    parts.set(name, (parts.get(name) ?? '') + blockFingerprint(block))
  }
  return parts
}

export const statementsOf = (parts: ReadonlyMap<string, string>) =>
  [...parts].map(([name, value]) => `${name}=${value}`).sort(byText)

export const bodyFingerprint = (body: Body) => statementsOf(partsOf(body)).join(';')

export const blockFingerprint = (block: Block) =>
  `${block.type}${JSON.stringify(block.labels)}{${bodyFingerprint(block)}}`

/** The list holds the expression and the locals that it reads, at any remove. */
export function withLocals(module: Module, expression: Expression | undefined): Expression[] {
  const found = new Set(expression ? [expression] : [])
  for (const each of found) {
    for (const [root, name = ''] of references(each).map(namesOf)) {
      const local = root === 'local' && module.locals.get(name)
      if (local) found.add(local.value)
    }
  }
  return [...found]
}

/** Sources are followed through locals and lose their indexes, as in `var.size` or `aws_vpc.this.id`. */
export function sourcesOf(module: Module, expression: Expression | undefined): Set<string> {
  const read = withLocals(module, expression).flatMap(references)
  return new Set(read.filter(({ root }) => root !== 'local').map((reference) => namesOf(reference).join('.')))
}

const LONGEST_SHOWN = 80

/** A value in a message is never cut or escaped, since the redactor would then miss a secret. */
export function shown(expression: Expression | undefined): string | undefined {
  if (!expression) return code('null')
  const value = constant(expression)
  const text = value === undefined ? expression.text : JSON.stringify(value)
  return text.length > LONGEST_SHOWN || /[\n\\]/.test(text) ? undefined : code(text)
}
