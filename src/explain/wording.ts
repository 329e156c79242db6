// The step that a resource's own attribute takes in a chain.
import { printPath, type AttributePath } from '../model/address.ts'
import { code } from '../model/text.ts'
import { stepAt, valueRoot, type Link, type Teller } from './chain.ts'
import { forcedRoot } from './roots.ts'
import { siteOf, within, type Site } from './site.ts'
import type { Instance } from './tree.ts'

/** The attribute forces a replacement, causes an update, delays a lookup, or only passes a value on. */
export type Role = 'replace' | 'update' | 'read' | 'pass'

type Traced = { path: AttributePath; unknown: boolean; sensitive: boolean }

export const labelOf = ({ module, name, printedKey }: Instance) => within(module, name + printedKey)

export const blockSite = ({ module, block }: Instance) => siteOf(module, block)

export const ownStep = (instance: Instance, predicate: string) =>
  stepAt(instance.resource.address, `${labelOf(instance)} ${predicate}`, blockSite(instance))

function sentence(role: Role, label: string, { path, unknown }: Traced, source?: string, next?: Link): string {
  const attribute = code(printPath(path))
  const state = unknown ? `its ${attribute} is unknown until apply` : `it has a new ${attribute}`
  const takes = source && `takes its ${attribute} from ${code(source)}`
  const reason = takes ? `it ${takes}, which ${unknown ? 'is unknown until apply' : 'has a new value'}` : state
  if (role === 'read') return `${label} is not read until apply: ${takes ? `it ${takes}, which is unknown` : state}.`
  if (role === 'update') return `${label} is updated: ${reason}.`
  if (role === 'pass')
    return `${label} ${takes ?? (unknown ? `has an unknown ${attribute}` : `has a new ${attribute}`)}.`
  const anyway =
    unknown && next?.root.avoidable ? ' An unknown value forces replacement even if it turns out the same.' : ''
  return `${label} is replaced: ${reason}.${anyway}`
}

export function attributeTeller(instance: Instance, role: Role, traced: Traced, site = blockSite(instance)): Teller {
  const { path, unknown, sensitive } = traced
  const { resource, name } = instance
  const title = `${code(printPath(path))} of ${code(name)}`
  return {
    // The keys of a map are data, which a subject does not hold.
    subject: `${resource.address}.${printPath(path.slice(0, 1))}`,
    site,
    secret: sensitive,
    tell: (source, next) => sentence(role, labelOf(instance), traced, source, next),
    end: (end: Site) =>
      end.file ? valueRoot(title, unknown, end) : forcedRoot(resource.type, String(path[0]), unknown),
  }
}
