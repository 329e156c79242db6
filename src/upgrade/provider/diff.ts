// An addition to a provider breaks nobody, so it is left out unless it is required.
import { code } from '../../model/text.ts'
import type { VersionDifference } from '../findings.ts'
import { EACH } from '../usage.ts'
import { memberNames, memberOf, type BlockSchema, type Member, type ProviderSchema, type TypeSchema } from './schema.ts'

/** A mode is the keyword of the block that uses a type. */
type Mode = 'resource' | 'data' | 'ephemeral' | 'provider'

export type SchemaDifference = VersionDifference & {
  kind:
    | `resource-type-${'removed' | 'deprecated'}`
    | `schema-version-${'raised' | 'lowered'}`
    | `attribute-${'removed' | 'required' | 'read-only' | 'type-changed' | 'deprecated'}`
  mode: Mode
  type: string
  path: readonly string[]
  /** A schema version that changes has its new value here. */
  version?: number
  /** A nested block whose only change is a lower limit has that limit here. */
  most?: number
}

const NOUNS = { resource: 'resource type', data: 'data source', ephemeral: 'ephemeral resource', provider: 'provider' }
const SECTIONS = [
  ['resource', 'resource_schemas'],
  ['data', 'data_source_schemas'],
  ['ephemeral', 'ephemeral_resource_schemas'],
] as const

type Note = (
  kind: SchemaDifference['kind'],
  path: readonly string[],
  predicate: string,
  more?: Partial<SchemaDifference>,
) => void

const described = ({ shape, isBlock }: Member) => `${isBlock ? 'a block' : 'an attribute'} of type ${code(shape)}`

function compareMembers(old: Member, now: Member, parent: readonly string[], name: string, note: Note) {
  const at = () => [...parent, name]
  // Providers that move to the plugin framework stop marking `id` as optional, though nobody could set it.
  const readOnly = old.settable && !now.settable && (parent.length > 0 || name !== 'id' || old.required)
  if (readOnly) note('attribute-read-only', at(), 'is read-only')
  if (now.required && !old.required) note('attribute-required', at(), 'is required')
  if (now.deprecated && !old.deprecated) note('attribute-deprecated', at(), 'is deprecated', { severity: 'info' })
  if (old.shape !== now.shape || (old.isBlock !== now.isBlock && old.settable && now.settable)) {
    const [from, to] =
      old.isBlock || now.isBlock ? [described(old), described(now)] : [code(old.shape), code(now.shape)]
    note('attribute-type-changed', at(), `changes from ${from} to ${to}`)
  } else if (now.most < old.most) {
    note('attribute-type-changed', at(), `is limited to ${now.most}`, { most: now.most })
  }
  if (!old.inner || !now.inner) return
  // A whole object that is read-only or deprecated is one change, not one for each of its fields.
  const inside: Note = (kind, ...rest) => {
    const repeated = (kind === 'attribute-read-only' && readOnly) || (kind === 'attribute-deprecated' && now.deprecated)
    if (!repeated) note(kind, ...rest)
  }
  const steps = old.shape.includes('map(') ? [...at(), EACH] : at()
  compareBlocks(old.inner, now.inner, steps, readOnly || now.deprecated ? inside : note)
}

function compareBlocks(old: BlockSchema, now: BlockSchema, path: readonly string[], note: Note) {
  for (const name of memberNames(old)) {
    const before = memberOf(old, name)
    const after = memberOf(now, name)
    if (before && after) compareMembers(before, after, path, name, note)
    else note('attribute-removed', [...path, name], 'is removed')
  }
  for (const name of memberNames(now)) {
    const required = now.attributes?.[name]?.required ?? now.block_types?.[name]?.min_items
    if (required && !memberOf(old, name)) note('attribute-required', [...path, name], 'is new and required')
  }
}

function compareTypes(mode: Mode, type: string, old: TypeSchema, now: TypeSchema | undefined): SchemaDifference[] {
  const found: SchemaDifference[] = []
  const note: Note = (kind, path, predicate, more) => {
    const subject = [type, ...path.filter((step) => step !== EACH)].join('.')
    const owner = mode === 'resource' || mode === 'provider' ? '' : ` (${NOUNS[mode]})`
    const what = path.length > 0 ? code(subject) + owner : `the ${NOUNS[mode]} ${code(type)}`
    found.push({ kind, severity: 'breaking', subject, clause: `${what} ${predicate}`, mode, type, path, ...more })
  }
  if (!now) {
    note('resource-type-removed', [], 'is removed')
    return found
  }
  if (now.block?.deprecated && !old.block?.deprecated)
    note('resource-type-deprecated', [], 'is deprecated', { severity: 'info' })
  const [from, version] = [old.version ?? 0, now.version ?? 0]
  if (mode === 'resource' && from !== version) {
    const predicate = `goes from schema version ${from} to ${version}`
    if (version > from) note('schema-version-raised', [], predicate, { severity: 'info', version })
    else note('schema-version-lowered', [], predicate, { version })
  }
  compareBlocks(old.block ?? {}, now.block ?? {}, [], note)
  return found
}

export function diffSchemas(old: ProviderSchema, now: ProviderSchema): SchemaDifference[] {
  const types = SECTIONS.flatMap(([mode, section]) =>
    Object.entries(old[section] ?? {}).flatMap(([type, schema]) =>
      compareTypes(mode, type, schema, now[section]?.[type]),
    ),
  )
  return compareTypes('provider', 'provider', old.provider ?? {}, now.provider ?? {}).concat(types)
}
