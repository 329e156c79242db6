// A provider's part of `providers schema -json` can be 15 MB, so it is typed here and never validated or copied.

/** A type is written as `"string"`, `["list", TYPE]`, `["object", { NAME: TYPE }]` or `["tuple", [TYPE]]`. */
type ValueType = string | readonly [string, unknown]

type AttributeSchema = {
  type?: ValueType
  nested_type?: BlockSchema & { nesting_mode: string }
  required?: boolean
  optional?: boolean
  deprecated?: boolean
}

type NestedBlockSchema = { nesting_mode: string; block: BlockSchema; min_items?: number; max_items?: number }

export type BlockSchema = {
  attributes?: Record<string, AttributeSchema>
  block_types?: Record<string, NestedBlockSchema>
  deprecated?: boolean
}

export type TypeSchema = { version?: number; block?: BlockSchema }

export type ProviderSchema = {
  provider?: TypeSchema
  resource_schemas?: Record<string, TypeSchema>
  data_source_schemas?: Record<string, TypeSchema>
  ephemeral_resource_schemas?: Record<string, TypeSchema>
}

/** A member is an attribute, a nested block or a field of an object type, as a configuration sees it. */
export type Member = {
  /** A shape reads like `string`, `list(object)` or `map(set(string))`. */
  shape: string
  isBlock: boolean
  required: boolean
  settable: boolean
  deprecated: boolean
  most: number
  /** The member's objects have this schema. */
  inner?: BlockSchema
}

const nested = (mode: string) => (mode === 'single' || mode === 'group' ? 'object' : `${mode}(object)`)

function unwrap(type: ValueType, optional: boolean): Pick<Member, 'shape' | 'inner'> {
  if (typeof type === 'string') return { shape: type }
  const [kind, of] = type
  if (kind === 'tuple') return { shape: `tuple(${JSON.stringify(of)})` }
  if (kind === 'object') {
    const fields = Object.entries(of as Record<string, ValueType>)
    return {
      shape: kind,
      inner: { attributes: Object.fromEntries(fields.map(([name, type]) => [name, { type, optional }])) },
    }
  }
  const element = unwrap(of as ValueType, optional)
  return { shape: `${kind}(${element.shape})`, inner: element.inner }
}

const own = <Value>(record: Record<string, Value> | undefined, name: string) =>
  record && Object.hasOwn(record, name) ? record[name] : undefined

export function memberOf({ attributes, block_types: blocks }: BlockSchema, name: string): Member | undefined {
  const attribute = own(attributes, name)
  if (attribute) {
    const { type = 'dynamic', nested_type: object, required = false, optional = false, deprecated = false } = attribute
    const settable = required || optional
    const { shape, inner } = object ? { shape: nested(object.nesting_mode), inner: object } : unwrap(type, settable)
    return { shape, isBlock: false, required, settable, deprecated, most: Infinity, inner }
  }
  const found = own(blocks, name)
  if (!found) return undefined
  const { nesting_mode: mode, block, min_items: least = 0, max_items: most = Infinity } = found
  const deprecated = block.deprecated ?? false
  return { shape: nested(mode), isBlock: true, required: least > 0, settable: true, deprecated, most, inner: block }
}

export const memberNames = ({ attributes = {}, block_types: blocks = {} }: BlockSchema) =>
  Object.keys(attributes).concat(Object.keys(blocks))
