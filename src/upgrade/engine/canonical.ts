// Code as text that is equal whatever its comments, its layout and the order of its arguments.
import type { Block, Body, Expression, Traversal } from '../../hcl/syntax.ts'
import { byText } from '../../model/text.ts'

const all = (expressions: readonly (Expression | undefined)[]) =>
  expressions.map((each) => (each ? canonicalValue(each) : '')).join(',')

const printStep = (step: Traversal) =>
  step.kind === 'attribute' ? `.${step.name}` : `[${step.kind === 'index' ? canonicalValue(step.index) : '*'}]`

/** The parser keeps no precedence, so the operands show where they were grouped. */
const operand = (value: Expression) =>
  value.kind === 'operation' ? `(${canonicalValue(value)})` : canonicalValue(value)

export function canonicalValue(value: Expression): string {
  switch (value.kind) {
    case 'literal':
      return JSON.stringify(value.value)
    case 'template': {
      const parts = value.parts.map((part) => (typeof part === 'string' ? JSON.stringify(part) : canonicalValue(part)))
      // `fmt` unwraps a lone interpolation.
      return parts.length === 1 ? parts.join() : `"(${parts.join()})`
    }
    case 'reference':
      return value.root + value.steps.map(printStep).join('')
    case 'access':
      return `(${canonicalValue(value.target)})${value.steps.map(printStep).join('')}`
    case 'call':
      return `${value.name}(${all(value.args)})`
    case 'tuple':
      return `[${all(value.items)}]`
    case 'object': {
      const entries = value.entries.map(
        ({ name, key, value }) =>
          `${name === undefined ? canonicalValue(key) : JSON.stringify(name)}=${canonicalValue(value)}`,
      )
      return `{${entries.sort(byText).join()}}`
    }
    case 'for':
      return `for(${value.variables.join()};${all([value.collection, value.key, value.value, value.condition])})`
    case 'conditional':
      return `if(${all([value.condition, value.whenTrue, value.whenFalse])})`
    case 'operation':
      return `${value.operator}(${value.operands.map(operand).join()})`
  }
}

/** Each argument and each kind of nested block, by name. */
export function canonicalParts({ attributes, blocks }: Body): Map<string, string> {
  const parts = new Map([...attributes].map(([name, { value }]) => [name, canonicalValue(value)]))
  for (const block of blocks) {
    const name = block.type === 'dynamic' ? block.labels.join() : block.type
    parts.set(name, (parts.get(name) ?? '') + canonicalBlock(block))
  }
  return parts
}

export function canonicalBody(body: Body): string {
  return [...canonicalParts(body)]
    .map(([name, value]) => `${name}=${value}`)
    .sort(byText)
    .join(';')
}

export const canonicalBlock = (block: Block) => `${block.type}${JSON.stringify(block.labels)}{${canonicalBody(block)}}`
