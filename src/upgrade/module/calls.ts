// Only a call of a fetched module that the base and the head have in common can be a bump.
import { isAbsolute } from 'node:path'
import { childKey, moduleAddress } from '../../model/address.ts'
import { attributeOf, deferred, localsOf, type StaticScope } from '../../source/static/evaluate.ts'
import { print, unknown, type StaticValue } from '../../source/static/value.ts'
import { localSource, type Module } from '../../hcl/module.ts'
import type { Block } from '../../hcl/syntax.ts'
import { type ModuleTree } from '../module-tree.ts'
import type { ModuleCall } from './impact.ts'
import { parseSource, type ModuleSource } from './source.ts'

/** A Terragrunt unit has no module call, so a bump of its source has this subject. */
export const UNIT_SOURCE = 'terraform.source'

export type SharedCall = ModuleCall & {
  subject: string
  /** The sources are absent where the source or version is computed from more than locals. */
  sources?: readonly [old: ModuleSource, now: ModuleSource]
  /** The code that computes the sources differs between the sides. */
  edited: boolean
}

/** A variable can be set from outside, so its default tells only that something was edited. */
function pinOf(module: Module, call: Block): [source: StaticValue, version: StaticValue] {
  const scope: StaticScope = { variables: new Map(), functions: {} }
  const variable = ([name, block]: [string, Block]) =>
    [name, deferred(() => unknown(name, [attributeOf(block, 'default', scope) ?? null]))] as const
  scope.variables.set(
    'var',
    deferred(() => new Map([...module.variables].map(variable))),
  )
  scope.variables.set(
    'local',
    deferred(() => localsOf(module.files, scope)),
  )
  return [attributeOf(call, 'source', scope) ?? null, attributeOf(call, 'version', scope) ?? null]
}

function sourceOf([source, version]: [StaticValue, StaticValue]): ModuleSource | undefined {
  if (typeof source !== 'string' || (typeof version === 'object' && version !== null)) return undefined
  return { source, version: version === null ? undefined : String(version) }
}

const isOnDisk = (source: StaticValue) => typeof source === 'string' && (/^\.\.?\//.test(source) || isAbsolute(source))

/** The calls are looked for in the module with the key `parent`, and in its local child modules. */
export function sharedCalls(base: ModuleTree, head: ModuleTree, parent: string): SharedCall[] {
  const [old, now] = [base.configuration.get(parent), head.configuration.get(parent)]
  if (!old || !now) return []
  return [...now.calls].flatMap(([name, call]): SharedCall[] => {
    const [key, before] = [childKey(parent, name), old.calls.get(name)]
    if (!before) return []
    if (localSource(before) || localSource(call)) return sharedCalls(base, head, key)
    const pins = [pinOf(old, before), pinOf(now, call)] as const
    if (pins.some(([source]) => isOnDisk(source))) return []
    const [from, to] = pins.map(sourceOf)
    const edited = print(pins[0]) !== print(pins[1])
    const where = { key, parent, at: call, arguments: call.attributes }
    return [{ ...where, subject: moduleAddress(key), sources: from && to && [from, to], edited }]
  })
}

/** A unit's `terraform.source` counts as a call where both sides fetch it. */
export function unitCall({ unit: old }: ModuleTree, { unit: now }: ModuleTree): SharedCall | undefined {
  if (!old?.source || !now?.source || old.folder || now.folder) return undefined
  const [from, to] = [old.source.result, now.source.result]
  if (isOnDisk(from) || isOnDisk(to)) return undefined
  return {
    key: '',
    at: now.source,
    arguments: now.inputs,
    subject: UNIT_SOURCE,
    sources: typeof from === 'string' && typeof to === 'string' ? [parseSource(from), parseSource(to)] : undefined,
    edited: print(from) !== print(to),
  }
}
