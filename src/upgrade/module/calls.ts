// The calls of fetched modules that the base and the head have in common, and where each side points them.
import { localSource, type Module } from '../../hcl/module.ts'
import type { Block } from '../../hcl/syntax.ts'
import { moduleAddress } from '../findings.ts'
import { resolveText } from '../resolve.ts'
import { childKey, isLocal, type Tree } from '../tree.ts'
import type { Call } from './impact.ts'
import { fingerprint, sourcesOf, withLocals } from './meaning.ts'
import { parseSource, type ModuleSource } from './source.ts'

/** The subject of a bump of a Terragrunt unit's source. */
export const UNIT_SOURCE = 'terraform.source'

export type SharedCall = Call & {
  subject: string
  /** Absent where the source or version is computed from more than locals. */
  sources?: readonly [old: ModuleSource, now: ModuleSource]
  /** Whether the code that computes them differs. */
  edited: boolean
}

const PINS = ['source', 'version']

function sourceOf(module: Module, { attributes }: Block): ModuleSource | undefined {
  const [source, version] = PINS.map((name) => resolveText(attributes.get(name)?.value, module))
  return source === undefined || (attributes.has('version') && version === undefined) ? undefined : { source, version }
}

function written(module: Module, { attributes }: Block): string {
  const values = PINS.map((name) => attributes.get(name)?.value)
  const defaults = values
    .flatMap((value) => [...sourcesOf(module, value)])
    .map((name) => module.variables.get(name.split('.')[1] ?? '')?.attributes.get('default')?.value)
  return [...values.flatMap((value) => withLocals(module, value)), ...defaults].map(fingerprint).join()
}

/** Those in the module with the key `parent`, and in its local child modules. */
export function sharedCalls(base: Tree, head: Tree, parent: string): SharedCall[] {
  const [old, now] = [base.configuration.get(parent), head.configuration.get(parent)]
  if (!old || !now) return []
  return [...now.calls].flatMap(([name, call]): SharedCall[] => {
    const [key, before] = [childKey(parent, name), old.calls.get(name)]
    if (!before) return []
    if (localSource(before) || localSource(call)) return sharedCalls(base, head, key)
    const [from, to] = [sourceOf(old, before), sourceOf(now, call)]
    if ([from, to].some((side) => side && isLocal(side.source))) return []
    const edited = written(old, before) !== written(now, call)
    const where = { key, parent, at: call, arguments: call.attributes }
    return [{ ...where, subject: moduleAddress(key), sources: from && to && [from, to], edited }]
  })
}

/** A Terragrunt unit's `terraform.source`, where both sides fetch it. */
export function unitCall({ unit: old }: Tree, { unit: now }: Tree): SharedCall | undefined {
  if (!old?.attribute || !now?.attribute) return undefined
  if ([old.source, now.source].some((source) => source !== undefined && isLocal(source))) return undefined
  const pinned = (text: string) => text.match(/^.*(source|version|\bref\b).*$/gm)?.join()
  return {
    key: '',
    at: now.attribute,
    arguments: now.inputs,
    subject: UNIT_SOURCE,
    sources: old.source && now.source ? [parseSource(old.source), parseSource(now.source)] : undefined,
    edited: pinned(old.text) !== pinned(now.text),
  }
}
