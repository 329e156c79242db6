// An update or a read that only follows from another change is listed under it, so that nobody reviews it twice.
import { withoutKeys } from '../../model/address.ts'
import { groupBy, unique } from '../../model/collections.ts'
import type { Plan, ResourceChange } from '../../plan/plan.ts'
import { editedLeaves } from '../../plan/diff/values.ts'
import { PROVEN, type Candidate } from './chain.ts'
import type { Root } from './roots.ts'
import type { Tracer } from './context.ts'
import type { Instance } from '../instance-tree.ts'

type Follower = { resource: ResourceChange; root?: Root; follows?: string[] }

/** Where it is not certain which instance of a block is meant, the block is named. */
function followed(candidates: readonly Candidate[]): string[] {
  const named = candidates.flatMap(({ resource, rank }) => (resource ? [{ resource, rank }] : []))
  return [...groupBy(named, ({ resource }) => withoutKeys(resource))].flatMap(([block, group]) => {
    const addresses = unique(group.map(({ resource }) => resource))
    return addresses.length > 1 && group.some(({ rank }) => rank !== PROVEN) ? [block] : addresses
  })
}

/** An update belongs to a root cause only if all that the code changes in it does. */
function update(tracer: Tracer, instance: Instance, withRoots: boolean): Follower {
  const { resource } = instance
  const leaves = editedLeaves(resource)
  const isOnlyUnknown = leaves.every(({ unknown }) => unknown)
  if (!isOnlyUnknown && !withRoots) return { resource }
  const attempts = tracer
    .attempts(instance, 'update', leaves)
    .filter(({ candidates }) => candidates.some(({ unset }) => !unset))
  const roots = groupBy(attempts, ({ link }) => link.root.key)
  const unknowns = attempts.filter(({ leaf }) => leaf.unknown).flatMap(({ candidates }) => candidates)
  const isMixed = unknowns.some(({ link }) => link && !roots.has(link.root.key))
  const follows = followed(unknowns)
  return {
    resource,
    root: roots.size === 1 && !isMixed ? attempts[0]?.link.root : undefined,
    follows: follows.length ? follows : undefined,
  }
}

/** `withRoots` says whether there are any root causes to belong to. */
export function followers(plan: Plan, tracer: Tracer, withRoots: boolean): Follower[] {
  return plan.resources.flatMap((resource) => {
    const instance = tracer.tree.instance(resource)
    if (!instance?.block) return []
    if (resource.action === 'update') return [update(tracer, instance, withRoots)]
    return resource.action === 'read' && withRoots ? [{ resource, root: tracer.why(instance).root }] : []
  })
}
