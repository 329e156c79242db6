// Blocks as text that is equal whatever their comments, their layout and the order of their arguments.
import type { Block, Body } from '../../hcl/syntax.ts'
import { byText } from '../../model/text.ts'
import { fingerprint } from '../module/meaning.ts'

/** Each argument and each kind of nested block, by name. */
export function canonicalParts({ attributes, blocks }: Body): Map<string, string> {
  const parts = new Map([...attributes].map(([name, { value }]) => [name, fingerprint(value)]))
  for (const block of blocks) {
    const name = block.type === 'dynamic' ? block.labels.join() : block.type
    parts.set(name, (parts.get(name) ?? '') + canonicalBlock(block))
  }
  return parts
}

export const statementsOf = (parts: ReadonlyMap<string, string>) =>
  [...parts].map(([name, value]) => `${name}=${value}`).sort(byText)

export const canonicalBody = (body: Body) => statementsOf(canonicalParts(body)).join(';')

export const canonicalBlock = (block: Block) => `${block.type}${JSON.stringify(block.labels)}{${canonicalBody(block)}}`
