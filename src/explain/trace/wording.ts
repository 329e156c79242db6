import { printPath } from '../../model/address.ts'
import { code } from '../../model/text.ts'
import type { Leaf } from '../../plan/diff/values.ts'
import { stepAt, valueRoot, type TraceLink, type StepWriter } from './chain.ts'
import { forcedRoot } from './roots.ts'
import { rangeOf, within, type SourceRange } from '../source-range.ts'
import type { Instance } from '../instance-tree.ts'

/** The attribute forces a replacement, causes an update, delays a lookup, or only passes a value on. */
export type Role = 'replace' | 'update' | 'read' | 'pass'

export const isRemoved = ({ after, unknown }: Leaf) => after === undefined && !unknown

export const labelOf = ({ module, name, printedKey }: Instance) => within(module, name + printedKey)

export const blockRange = ({ module, block }: Instance) => rangeOf(module, block)

export const ownStep = (instance: Instance, predicate: string) =>
  stepAt(instance.resource.address, `${labelOf(instance)} ${predicate}`, blockRange(instance))

function sentence(role: Role, label: string, leaf: Leaf, source?: string, next?: TraceLink): string {
  const { path, unknown } = leaf
  const attribute = code(printPath(path))
  const known = isRemoved(leaf) && leaf.before !== undefined ? `loses its ${attribute}` : `has a new ${attribute}`
  const state = unknown ? `its ${attribute} is unknown until apply` : `it ${known}`
  const takes = source && `takes its ${attribute} from ${code(source)}`
  const reason = takes ? `it ${takes}, which ${unknown ? 'is unknown until apply' : 'has a new value'}` : state
  if (role === 'read') return `${label} is not read until apply: ${takes ? `it ${takes}, which is unknown` : state}.`
  if (role === 'update') return `${label} is updated: ${reason}.`
  if (role === 'pass') return `${label} ${takes ?? (unknown ? `has an unknown ${attribute}` : known)}.`
  const anyway =
    unknown && next?.root.avoidable ? ' An unknown value forces replacement even if it turns out the same.' : ''
  return `${label} is replaced: ${reason}.${anyway}`
}

export function attributeWriter(instance: Instance, role: Role, leaf: Leaf, range = blockRange(instance)): StepWriter {
  const { path, unknown, sensitive } = leaf
  const { resource, name } = instance
  const title = `${code(printPath(path))} of ${code(name)}`
  return {
    // The keys of a map are data, which a subject does not hold.
    subject: `${resource.address}.${printPath(path.slice(0, 1))}`,
    range,
    secret: sensitive,
    tell: (source, next) => sentence(role, labelOf(instance), leaf, source, next),
    end: (end: SourceRange) =>
      end.file ? valueRoot(title, unknown, end) : forcedRoot(resource.type, String(path[0]), unknown),
  }
}
