// A `moved` or `removed` block keeps an object whose address leaves the code.
import { constantOf } from '../hcl/expressions.ts'
import type { Configuration } from '../hcl/module.ts'
import { blocksOf, type Block } from '../hcl/syntax.ts'
import { moduleAddress, parseSteps, withoutKeys } from '../model/address.ts'

/** The addresses start with that of the module with `key`. Without `to`, the object is forgotten and not destroyed. */
export type MovedBlock = { key: string; from: string; to?: string }

export const within = (key: string, address: string) => (key ? `${moduleAddress(key)}.${address}` : address)

function moveIn(key: string, block: Block): MovedBlock[] {
  const [from, to] = ['from', 'to'].map((name) => block.attributes.get(name)?.value.text)
  if (from === undefined) return []
  if (block.type === 'moved' && to !== undefined) return [{ key, from: within(key, from), to: within(key, to) }]
  const forgets = blocksOf(block, 'lifecycle').some((lifecycle) => constantOf(lifecycle, 'destroy') === false)
  return block.type === 'removed' && forgets ? [{ key, from: within(key, from) }] : []
}

export const movesIn = (configuration: Configuration): MovedBlock[] =>
  [...configuration].flatMap(([key, { blocks }]) => blocks.flatMap((block) => moveIn(key, block)))

/** The address comes first, then those of the modules around it from the inside out, all without keys. */
export function enclosing(address: string): string[] {
  const names = withoutKeys(address).split('.')
  const found: string[] = []
  for (let length = names.length; length > 0; length -= 2) found.push(names.slice(0, length).join('.'))
  return found
}

/** `from` may name the instance or a module around it. A step without a key stands for every key. */
export function covers(from: string, instance: string): boolean {
  const steps = parseSteps(instance) ?? []
  return (parseSteps(from) ?? []).every(
    ({ name, key }, at) => steps[at]?.name === name && (!key || steps[at].key === key),
  )
}
