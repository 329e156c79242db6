// A generated root as things with addresses, so that two of them can be compared whatever their files look like.
import { constant, stringOf } from '../../hcl/expressions.ts'
import { localSource, type Configuration, type Module } from '../../hcl/module.ts'
import type { Block, ParsedFile } from '../../hcl/syntax.ts'
import { canonicalParts } from '../engine/canonical.ts'
import { fingerprint } from '../module/meaning.ts'

export type Item = {
  address: string
  /** Real objects stand behind it: it is a resource, or the call of a module whose contents are not listed. */
  holdsObjects: boolean
  /** Equal for two items of which one may be the other under a new name. */
  family?: string
  name: string
  /** Its arguments and nested blocks. */
  parts: ReadonlyMap<string, string>
}

export type Root = {
  items: ReadonlyMap<string, Item>
  /** From its `moved` blocks: old address to new. */
  moves: ReadonlyMap<string, string>
  /** The `required_version` of each of its modules. */
  constraints: string[]
}

export const BACKEND = 'terraform.backend'

const plain = (address: string, parts: Item['parts']): Item => ({ address, holdsObjects: false, name: address, parts })

function blockItem(block: Block, prefix: string): Item[] {
  const [name, parts] = [block.labels.at(-1) ?? '', canonicalParts(block)]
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
    ...(backend && !prefix ? [plain(BACKEND, canonicalParts(backend).set('type', backend.labels.join()))] : []),
  ]
}

function movesIn({ blocks }: Module, prefix: string): [string, string][] {
  return blocks
    .filter(({ type }) => type === 'moved')
    .flatMap(({ attributes }) => {
      const [from, to] = ['from', 'to'].map((name) => attributes.get(name)?.value.text.replace(/\[[^\]]*\]$/, ''))
      return from && to ? [[prefix + from, prefix + to] as [string, string]] : []
    })
}

/** `variableFiles` are the generated files that give the root's variables their values. */
export function readRoot(configuration: Configuration, variableFiles: readonly ParsedFile[]): Root {
  const modules = [...configuration].map(([key, module]) => ({
    module,
    prefix: key.replace(/([^.]+)\.?/g, 'module.$1.'),
  }))
  const items = new Map(
    modules.flatMap(({ module, prefix }) => moduleItems(module, prefix)).map((item) => [item.address, item]),
  )
  for (const { name, value } of variableFiles.flatMap(({ attributes }) => [...attributes.values()])) {
    const address = `var.${name}`
    items.set(address, plain(address, new Map(items.get(address)?.parts).set('value', fingerprint(value))))
  }
  const constraints = modules.flatMap(({ module }) => module.requiredVersions.map(({ value }) => constant(value)))
  return {
    items,
    moves: new Map(modules.flatMap(({ module, prefix }) => movesIn(module, prefix))),
    constraints: constraints.filter((text) => typeof text === 'string'),
  }
}
