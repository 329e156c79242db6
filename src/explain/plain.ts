// The reason that the plan itself states, for when there is no time or no way to trace. Equal reasons share one link.
import { cached } from '../model/collections.ts'
import { code } from '../model/text.ts'
import type { ResourceChange } from '../plan/plan.ts'
import { lastLink, stepAt, type Link } from './chain.ts'
import { statedReason } from './deletes.ts'
import { forcedRoot, STATED, TRIGGERED } from './roots.ts'
import { isMarked } from './value.ts'

function stated(resource: ResourceChange, attribute: string | undefined, unknown: boolean): Link {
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

export function plainLinks(): (resource: ResourceChange) => Link {
  const links = new Map<string, Link>()
  return (resource) => {
    const { action, reason = '', type, deposed, replacePaths, afterUnknown } = resource
    const [path = []] = replacePaths
    const attribute = path.length ? String(path[0]) : undefined
    const unknown = path.length > 0 && isMarked(afterUnknown, path)
    const key = `${action} ${reason} ${type} ${attribute ?? ''} ${unknown ? 'unknown' : ''} ${deposed ? 'deposed' : ''}`
    return cached(links, key, () => stated(resource, attribute, unknown))
  }
}
