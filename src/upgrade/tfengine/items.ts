// A generated root is read as items with addresses, so that two can be compared whatever their files look like.
import { stringOf } from '../../hcl/expressions.ts'
import { localSource, type Configuration, type Module } from '../../hcl/module.ts'
import type { Block, ParsedFile } from '../../hcl/syntax.ts'
import { withoutKeys } from '../../model/address.ts'
import { engineConstraints } from '../constraints.ts'
import { fingerprint, partsOf } from '../meaning.ts'
import { movesIn, within } from '../moves.ts'

export type Item = {
  address: string
  /** Real objects stand behind a resource, and behind the call of a module whose contents are not listed. */
  holdsObjects: boolean
  /** An item can be another under a new name only if both are of one family. */
  family?: string
  name: string
  /** The parts are the item's arguments and nested blocks. */
  parts: ReadonlyMap<string, string>
}

export type GeneratedRoot = {
  items: ReadonlyMap<string, Item>
  /** The root's `moved` blocks send each of these old addresses to a new one. */
  moves: ReadonlyMap<string, string>
  /** Each module of the root can have a `required_version`. */
  constraints: string[]
}

export const BACKEND = 'terraform.backend'

const plain = (address: string, parts: Item['parts']): Item => ({ address, holdsObjects: false, name: address, parts })

function blockItem(block: Block, prefix: string): Item[] {
  const [name, parts] = [block.labels.at(-1) ?? '', partsOf(block)]
  const labels = block.labels.join('.')
  switch (block.type) {
    case 'resource':
      return [{ address: prefix + labels, holdsObjects: true, family: prefix + (block.labels[0] ?? ''), name, parts }]
    case 'module': {
      const family = `${prefix}module ${stringOf(block, 'source')?.replace(/\?.*/, '') ?? ''}`
      return [{ address: `${prefix}module.${name}`, holdsObjects: !localSource(block), family, name, parts }]
    }
    case 'variable':
      return [plain(`${prefix}var.${name}`, parts)]
    case 'provider':
      return [plain([`${prefix}provider`, name, stringOf(block, 'alias')].filter(Boolean).join('.'), parts)]
    default:
      return labels ? [plain(`${prefix}${block.type}.${labels}`, parts)] : []
  }
}

function moduleItems(module: Module, prefix: string): Item[] {
  const { backend, blocks, locals, requiredProviders } = module
  return [
    ...blocks.flatMap((block) => blockItem(block, prefix)),
    ...[...locals].map(([name, { value }]) =>
      plain(`${prefix}local.${name}`, new Map([['value', fingerprint(value)]])),
    ),
    ...[...requiredProviders].map(([name, { source = '', version = '' }]) =>
      plain(`${prefix}terraform.required_providers.${name}`, new Map(Object.entries({ source, version }))),
    ),
    ...(backend && !prefix ? [plain(BACKEND, partsOf(backend).set('type', backend.labels.join()))] : []),
  ]
}

/** `variableFiles` are the generated files that give the root's variables their values. */
export function readRoot(configuration: Configuration, variableFiles: readonly ParsedFile[]): GeneratedRoot {
  const all = [...configuration].flatMap(([key, module]) => moduleItems(module, within(key, '')))
  const items = new Map(all.map((item) => [item.address, item]))
  for (const { name, value } of variableFiles.flatMap(({ attributes }) => [...attributes.values()])) {
    const address = `var.${name}`
    items.set(address, plain(address, new Map(items.get(address)?.parts).set('value', fingerprint(value))))
  }
  const moves = movesIn(configuration).flatMap(({ from, to }) =>
    to ? [[withoutKeys(from), withoutKeys(to)] as const] : [],
  )
  return { items, moves: new Map(moves), constraints: [...configuration.values()].flatMap(engineConstraints) }
}
