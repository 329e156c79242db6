// Only a call of a fetched module that the base and the head have in common can be a bump.
import { isAbsolute } from 'node:path'
import { callOf, childKey, moduleAddress, withoutKeys } from '../../model/address.ts'
import { attributeOf, deferred, localsOf, type StaticScope } from '../../source/static/evaluate.ts'
import { print, unknown, type StaticValue } from '../../source/static/value.ts'
import { localSource, type CalledModule } from '../../hcl/module.ts'
import type { Block } from '../../hcl/syntax.ts'
import type { ModuleTree } from '../module-tree.ts'
import { movesIn } from '../moves.ts'
import type { ModuleCall } from './impact.ts'
import { locationOf, parseSource, type ModuleSource } from './source.ts'

/** A Terragrunt unit has no module call, so a bump of its source has this subject. */
export const UNIT_SOURCE = 'terraform.source'

export type SharedCall = ModuleCall & {
  subject: string
  /** The base has the call under this key, which is another where the call is renamed. */
  baseKey: string
  /** The sources are absent where only a run can tell the source or the version. */
  sources?: readonly [old: ModuleSource, now: ModuleSource]
  /** The code that computes the sources differs between the sides. */
  edited: boolean
}

type Pinned = [source: StaticValue, version: StaticValue]

/** Where not all values are known, a variable is unknown, and tells only that something was edited. */
function scopeOf(tree: ModuleTree, key: string): StaticScope {
  const module = tree.configuration.get(key)
  const scope: StaticScope = { variables: new Map(), functions: {} }
  function valueOf(name: string, block: Block): StaticValue {
    const fallback = () => attributeOf(block, 'default', scope)
    if (key === '') {
      const value = tree.given?.values.get(name)?.() ?? fallback()
      return tree.given?.isComplete && value !== undefined ? value : unknown(name, [value ?? null])
    }
    const { caller, name: label } = callOf(key)
    const call = tree.configuration.get(caller)?.calls.get(label)
    return (call && (attributeOf(call, name, scopeOf(tree, caller)) ?? fallback())) ?? unknown(name)
  }
  const variables = [...(module?.variables ?? [])].map(
    ([name, block]) => [name, deferred(() => valueOf(name, block))] as const,
  )
  scope.variables.set('var', () => new Map(variables))
  scope.variables.set(
    'local',
    deferred(() => localsOf(module?.files ?? [], scope)),
  )
  return scope
}

const pinOf = (call: Block, scope: StaticScope): Pinned => [
  attributeOf(call, 'source', scope) ?? null,
  attributeOf(call, 'version', scope) ?? null,
]

/** A renamed call is found by its `moved` block, or else as the only removed call of the same module. */
function nameAtBase(name: string, old: CalledModule, now: CalledModule): string | undefined {
  if (old.calls.has(name)) return name
  const removed = [...old.calls].filter(([other]) => !now.calls.has(other))
  const moves = movesIn(new Map([['', now]])).filter(({ to = '' }) => withoutKeys(to) === `module.${name}`)
  const [moved] = removed.find(([other]) => moves.some(({ from }) => withoutKeys(from) === `module.${other}`)) ?? []
  const location = (call?: Block) => locationOf(call?.attributes.get('source')?.value.text.replaceAll('"', '') ?? '')
  const [only, another] = removed.filter(([, call]) => location(call) === location(now.calls.get(name)))
  return moved ?? (another ? undefined : only?.[0])
}

function sourceOf([source, version]: Pinned): ModuleSource | undefined {
  if (typeof source !== 'string' || (typeof version === 'object' && version !== null)) return undefined
  return { source, version: version === null ? undefined : String(version) }
}

const isOnDisk = (source: StaticValue) => typeof source === 'string' && (/^\.\.?\//.test(source) || isAbsolute(source))

/** The calls are looked for in the module with the key `parent`, and in its local child modules. */
export function sharedCalls(base: ModuleTree, head: ModuleTree, parent: string, baseParent = parent): SharedCall[] {
  const [old, now] = [base.configuration.get(baseParent), head.configuration.get(parent)]
  if (!old || !now) return []
  const [oldScope, scope] = [scopeOf(base, baseParent), scopeOf(head, parent)]
  return [...now.calls].flatMap(([name, call]): SharedCall[] => {
    const oldName = nameAtBase(name, old, now) ?? name
    const [key, baseKey, before] = [childKey(parent, name), childKey(baseParent, oldName), old.calls.get(oldName)]
    if (!before) return []
    if (localSource(before) || localSource(call)) return sharedCalls(base, head, key, baseKey)
    const pins = [pinOf(before, oldScope), pinOf(call, scope)] as const
    if (pins.some(([source]) => isOnDisk(source))) return []
    const [from, to] = pins.map(sourceOf)
    const edited = print(pins[0]) !== print(pins[1])
    const where = { key, baseKey, parent, at: call, arguments: call.attributes }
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
    baseKey: '',
    at: now.source,
    arguments: now.inputs,
    subject: UNIT_SOURCE,
    sources: typeof from === 'string' && typeof to === 'string' ? [parseSource(from), parseSource(to)] : undefined,
    edited: print(from) !== print(to),
  }
}
