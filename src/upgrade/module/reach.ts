// A variable matters to a plan only through the blocks that read it, at any remove.
import { expressionsIn, namesOf, references } from '../../hcl/expressions.ts'
import type { Module } from '../../hcl/module.ts'
import type { Expression } from '../../hcl/syntax.ts'
import { moduleAddress, withoutKeys } from '../../model/address.ts'
import { groupBy } from '../../model/collections.ts'
import { within } from '../moves.ts'

/** A reference counts by the block or local that it starts at, such as `var.size` or `data.aws_ami.base`. */
const namesRead = (expressions: readonly Expression[]) =>
  expressions.flatMap(references).map((reference) => {
    const names = namesOf(reference)
    return names.slice(0, /^(data|ephemeral)$/.test(reference.root) ? 3 : 2).join('.')
  })

function readersIn({ blocks, locals }: Module) {
  const readers = [
    ...[...locals].map(([name, { value }]) => ({ reader: `local.${name}`, expressions: [value] })),
    ...blocks
      .filter(({ type, labels }) => labels.length > 0 && type !== 'variable')
      .map((block) => ({
        reader: (block.type === 'resource' ? block.labels : [block.type, ...block.labels]).join('.'),
        expressions: expressionsIn(block),
      })),
  ]
  const edges = readers.flatMap(({ reader, expressions }) => namesRead(expressions).map((name) => ({ name, reader })))
  return groupBy(edges, ({ name }) => name)
}

const indexes = new WeakMap<Module['blocks'], ReturnType<typeof readersIn>>()

/** The test errs towards yes. It takes the address of a resource, or `output.NAME` for an output of the root. */
export function reachOf(module: Module, key: string, variable: string): (address: string) => boolean {
  const readers = indexes.get(module.blocks) ?? readersIn(module)
  indexes.set(module.blocks, readers)
  const reached = new Set([`var.${variable}`])
  for (const name of reached) for (const { reader } of readers.get(name) ?? []) reached.add(reader)

  const reachesAny = (type: string) => [...reached].some((name) => name.startsWith(`${type}.`))
  const [reachesAll, leaves] = [reachesAny('provider'), reachesAny('output')]
  const blocks = [...reached].map((name) => `${within(key, name)}.`)
  return (address) => {
    const block = `${withoutKeys(address)}.`
    if (key && !block.startsWith(`${moduleAddress(key)}.`)) return leaves
    return reachesAll || blocks.some((start) => block.startsWith(start))
  }
}
