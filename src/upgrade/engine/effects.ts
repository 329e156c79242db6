// An upgrade must change no infrastructure, so each rehearsed plan is searched for what it would do.
import { isDeepStrictEqual } from 'node:util'
import { printPath } from '../../model/address.ts'
import { isChange, type Plan, type ResourceChange } from '../../plan/plan.ts'
import { changedLeaves, forcingPaths } from '../../plan/diff/values.ts'

export type Effect = { address: string; verb: string }

/** The folder `copy` stands for the checkout's folder `original`. */
export type Relocation = { copy: string; original: string }

const VERBS = { delete: 'destroy', 'no-op': 'move', unrecognised: 'change' } as Record<string, string | undefined>

/**
 * An engine that learns to mark values as sensitive plans an update with the same values, and `abspath()` gives
 * another value in the copy. Neither is a change that the upgrade makes.
 */
function onlySeemsToChange(resource: ResourceChange, { copy, original }: Relocation): boolean {
  if ((resource.action !== 'update' && resource.action !== 'replace') || resource.importing || resource.previousAddress)
    return false
  const leaves = changedLeaves(resource).filter(
    ({ before, after, unknown }) => unknown || !isDeepStrictEqual(before, after),
  )
  if (leaves.length === 0) return resource.action === 'update'
  const relocated = leaves.filter(
    ({ before, after }) => typeof after === 'string' && after.replaceAll(copy, original) === before,
  )
  const explained = new Set(relocated.map(({ path }) => printPath(path)))
  const forcing = forcingPaths(resource)
  return (
    relocated.length > 0 &&
    leaves.every(({ path, unknown }) => unknown || explained.has(printPath(path))) &&
    forcing.every((path) => explained.has(printPath(path))) &&
    (resource.action === 'update' || forcing.length > 0)
  )
}

/** Moves and imports count: they are for a reviewed apply to make. Reads and outputs touch nothing. */
export function effectsOf(plan: Plan, relocation: Relocation): Effect[] {
  return plan.resources
    .filter((resource) => isChange(resource) && resource.mode === 'managed' && !onlySeemsToChange(resource, relocation))
    .map(({ address, action, importing }) => ({
      address,
      verb: importing && action === 'no-op' ? 'import' : (VERBS[action] ?? action),
    }))
}
