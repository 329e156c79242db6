// What only a provider's schema marks is in no plan until it has been planned, and an error quotes it before that.
import type { Body } from '../../hcl/syntax.ts'
import { child, entriesOf } from '../../plan/marks.ts'
import type { Trace } from './trace.ts'

const SCHEMAS_OF: Record<string, string> = {
  resource: 'resource_schemas',
  data: 'data_source_schemas',
  ephemeral: 'ephemeral_resource_schemas',
}

/** The keys are the providers' sources. */
export type InstalledSchemas = ReadonlyMap<string, unknown>

function schemaOf(schemas: InstalledSchemas, type: string, label = ''): unknown {
  const found = [...schemas].map(([source, provider]) => {
    if (type === 'provider') return source.split('/').at(-1) === label ? child(provider, 'provider') : undefined
    return child(child(provider, SCHEMAS_OF[type] ?? ''), label)
  })
  return child(found.find(Boolean), 'block')
}

function followAttribute(schema: unknown, follow: (keys: string[]) => void, keys: string[] = []): void {
  if (child(schema, 'sensitive') === true || child(schema, 'write_only') === true) follow(keys)
  for (const [key, inner] of entriesOf(child(child(schema, 'nested_type'), 'attributes'))) {
    followAttribute(inner, follow, [...keys, key])
  }
}

function followBody(trace: Trace, module: string, { attributes, blocks }: Body, schema: unknown): void {
  for (const [name, { value }] of attributes) {
    followAttribute(child(child(schema, 'attributes'), name), (keys) => trace.follow(module, value, keys))
  }
  for (const block of blocks) {
    const isDynamic = block.type === 'dynamic'
    const inner = child(child(child(schema, 'block_types'), isDynamic ? (block.labels[0] ?? '') : block.type), 'block')
    for (const body of isDynamic ? block.blocks : [block]) followBody(trace, module, body, inner)
  }
}

export function followSchemas(trace: Trace, schemas: InstalledSchemas = new Map()): void {
  for (const [module, { blocks }] of trace.configuration) {
    for (const block of blocks) followBody(trace, module, block, schemaOf(schemas, block.type, block.labels[0]))
  }
}
