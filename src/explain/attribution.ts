// Up to three plans of one state show where a change comes from: the base's, the base's code with the head's
// versions, and the head's.
import type { Change } from '../model/change.ts'
import { printPath } from '../model/address.ts'
import { identity, isChange, type Plan, type ResourceChange } from '../plan/plan.ts'
import { changedLeaves, coveringPath, forcingPaths, type Leaf } from '../plan/diff/values.ts'

export type Origin = NonNullable<Change['origin']>

/** This plan was made in a copy, so `folders` pairs each folder there with the checkout's, innermost first. */
export type ExtraPlan = { plan: Plan; folders: readonly (readonly [copy: string, checkout: string])[] }

/** `facts` are what a change does besides its action: each new value by its path, a move and an import. */
type Effect = { action: ResourceChange['action']; facts: Map<string, string>; onlyUnknown: boolean }

/** `displaced` is set when some value differs only because the plan was made in another folder. */
type Effects = { byAddress: Map<string, Effect>; displaced: boolean }

const MOVED = '(moved)'

const json = (value: unknown) => JSON.stringify(value ?? null)

/** A new object's computed values are all unknown, and which there are depends on the provider's version. */
function tellingLeaves(resource: ResourceChange): Leaf[] {
  if (resource.action === 'delete' || resource.action === 'forget') return []
  const leaves = changedLeaves(resource)
  if (resource.action === 'update') return leaves
  const forcing = forcingPaths(resource, leaves)
  return leaves.filter(({ unknown, path }) => !unknown || coveringPath(forcing, path))
}

function effectsOf({ plan, folders }: ExtraPlan): Effects {
  const asInCheckout = (text: string) =>
    folders.reduce(
      (result, [copy, checkout]) => result.replaceAll(json(copy).slice(1, -1), () => json(checkout).slice(1, -1)),
      text,
    )
  const effects: Effects = { byAddress: new Map(), displaced: false }
  for (const resource of plan.resources.filter(isChange)) {
    const all = tellingLeaves(resource).map((leaf) => ({ ...leaf, text: asInCheckout(json(leaf.after)) }))
    const leaves = all.filter(
      ({ unknown, before, after, text }) => unknown || text === json(after) || text !== json(before),
    )
    const onlyUnknown = leaves.length > 0 && leaves.every(({ unknown }) => unknown)
    if (leaves.length < all.length) {
      effects.displaced = true
      if (leaves.length === 0 || onlyUnknown) continue
    }
    const facts = new Map(leaves.map(({ path, unknown, text }) => [printPath(path), unknown ? 'unknown' : text]))
    if (resource.previousAddress) facts.set(MOVED, resource.previousAddress)
    if (resource.importing) facts.set('(imported)', '')
    effects.byAddress.set(identity(resource), { action: resource.action, facts, onlyUnknown })
  }
  return effects
}

const WEIGHT = new Map([
  ['no-op', 0],
  ['update', 1],
  ['replace', 2],
])

/** A replacement covers an update, which covers a bare move. */
const coversAction = (effect: Effect | undefined, { action }: Effect) =>
  effect !== undefined &&
  (effect.action === action || (WEIGHT.get(effect.action) ?? -1) > (WEIGHT.get(action) ?? Infinity))

const explains = (earlier: Effect | undefined, head: Effect) =>
  coversAction(earlier, head) && [...head.facts].every(([path, value]) => earlier?.facts.get(path) === value)

/** The upgrade counts only if something that it adds is still in the head's change. */
function upgradeShows(base: Effect | undefined, bumped: Effect | undefined, head: Effect): boolean {
  if (!bumped) return false
  const added = [...head.facts].filter(
    ([path, value]) => bumped.facts.get(path) === value && base?.facts.get(path) !== value,
  )
  // An object that is to be made anyway does not become the bump's by gaining defaults.
  if (base?.action === head.action && head.action !== 'update') return added.some(([path]) => base.facts.has(path))
  if (bumped.action === head.action && head.action !== 'update' && !coversAction(base, head)) return true
  // A provider can plan an update in which no value differs, as when it drops a null from a map.
  if (!base && bumped.action === 'update' && bumped.facts.size === 0) return WEIGHT.has(head.action)
  return added.length > 0
}

function originOf(base: Effect | undefined, bumped: Effect | undefined, head: Effect): Origin {
  if (explains(base, head)) return 'pending'
  const byUpgrade = upgradeShows(base, bumped, head)
  if (!explains(bumped, head)) return byUpgrade ? 'upgrade-and-edit' : 'edit'
  return byUpgrade || base?.action !== head.action ? 'upgrade' : 'pending'
}

/** The map's keys are `identity()`. Without `bumped`, which may fail to plan, bump and edit cannot be separated. */
export function originsOf(head: Plan, base: ExtraPlan, bumped: ExtraPlan | undefined): Map<string, Origin> {
  const [before, between] = [effectsOf(base), bumped && effectsOf(bumped)]
  const origins = new Map<string, Origin>()
  for (const [address, effect] of effectsOf({ plan: head, folders: [] }).byAddress) {
    // The base's code has an object that the head moves at its old address.
    const at = ({ byAddress }: Effects) => byAddress.get(address) ?? byAddress.get(effect.facts.get(MOVED) ?? '')
    const pending = at(before)
    // In the copy, the resource may only have followed a value that the copy's path changed.
    if (before.displaced && pending?.onlyUnknown) continue
    const unseparated = explains(pending, effect) ? 'pending' : 'upgrade-and-edit'
    origins.set(address, between ? originOf(pending, at(between), effect) : unseparated)
  }
  return origins
}
