// The plan's own reason serves when there is no time or no way to trace. Equal reasons share one link.
import { cached } from '../../model/collections.ts'
import { code } from '../../model/text.ts'
import type { ResourceChange } from '../../plan/plan.ts'
import { lastLink, stepAt, type TraceLink } from './chain.ts'
import { statedReason } from './deletes.ts'
import { forcedRoot, STATED, TRIGGERED } from './roots.ts'
import { isMarked } from '../values/value.ts'

function stated(resource: ResourceChange, attribute: string | undefined, unknown: boolean): TraceLink {
  const { action, reason, type } = resource
  if (action === 'delete') {
    const { why, root } = statedReason(resource)
    return lastLink(stepAt(type, `It is destroyed: ${why}.`), root)
  }
  const own = STATED.get(reason)
  if (own) return lastLink(stepAt(type, `It ${own.message}`), own.root)
  if (attribute !== undefined) {
    const message = `${unknown ? 'An unknown' : 'A new'} ${code(attribute)} forces replacement.`
    return lastLink(stepAt(attribute, message), forcedRoot(type, attribute, unknown))
  }
  if (reason === 'replace_by_triggers')
    return lastLink(stepAt(type, `Its ${code('replace_triggered_by')} applies.`), TRIGGERED)
  return lastLink(
    stepAt(type, 'The plan does not say what forces the replacement.'),
    forcedRoot(type, undefined, false),
  )
}

export const isForcedByUnknown = ({ replacePaths, afterUnknown }: ResourceChange) =>
  replacePaths.some((path) => isMarked(afterUnknown, path))

/** A table is searched part by part, since a joined key would be built and hashed anew for each resource. */
type Table = { link?: TraceLink; parts: Map<unknown, Table> }

const newTable = (): Table => ({ parts: new Map() })

export function plainLinks(): (resource: ResourceChange) => TraceLink {
  const links = newTable()
  return (resource) => {
    const { action, reason, type, deposed, replacePaths } = resource
    const attribute = replacePaths[0]?.[0]?.toString()
    const unknown = attribute !== undefined && isMarked(resource.afterUnknown, replacePaths[0] ?? [])
    let table = links
    for (const part of [action, reason, type, attribute, unknown, deposed === undefined]) {
      table = table.parts.get(part) ?? cached(table.parts, part, newTable)
    }
    return (table.link ??= stated(resource, attribute, unknown))
  }
}
