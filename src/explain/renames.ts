// A delete and a create with the same values look like a rename. Only a trial plan can prove it.
import { parseAddress, parseSteps, printModules, type Address, type AddressStep } from '../model/address.ts'
import { groupBy, isObject } from '../model/collections.ts'
import { byText } from '../model/text.ts'
import { isBlank } from '../plan/diff/noise.ts'
import { isContainer } from '../plan/marks.ts'
import { isSameKind } from '../plan/same.ts'
import type { Plan, ResourceChange } from '../plan/plan.ts'
import { blockName } from './instance-tree.ts'
import { isMarked, at, marksAt } from './values/value.ts'

export type ProposedMove = { from: string; to: string }

export type Rename = ProposedMove & {
  /** One block may move a whole module, and then it covers several renames. */
  block: ProposedMove
  /** A match is blind when no value of the new object is known, so that any other of its type would match too. */
  blind: boolean
  proved?: boolean
  updated?: boolean
}

type Side = { resource: ResourceChange; address: Address }
type Pair = { old: Side; now: Side }

/** These limits bound the work for one resource type. Past them, a match is not known to be unique. */
const MAX_SHAPES = 32
const MAX_COMPARISONS = 10_000

/** Providers store an argument that is not set as null in one place and as an empty value in another. */
function normal(value: unknown): unknown {
  if (Array.isArray(value)) return value.length ? value.map(normal) : undefined
  if (!isObject(value)) return value || undefined
  const entries = Object.entries(value).map(([key, item]) => [key, normal(item)] as const)
  const set = entries.filter(([, item]) => item !== undefined).sort(([a], [b]) => byText(a, b))
  return set.length ? Object.fromEntries(set) : undefined
}

const print = (value: unknown) => JSON.stringify([normal(value)])

const keysIn = (...values: unknown[]) =>
  new Set(values.flatMap((value) => (typeof value === 'object' && value ? Object.keys(value) : [])))

function matches(before: unknown, after: unknown, unknown: unknown): boolean {
  if (unknown === true) return true
  if (!isMarked(unknown, [])) return print(before) === print(after)
  return [...keysIn(before, after)].every((key) =>
    matches(at(before, [key]), at(after, [key]), marksAt(unknown, [key])),
  )
}

/**
 * What the code leaves unset, the state may hold with the cloud's default. A map is never such a default, and a key
 * that is missing was never an argument.
 */
function matchesWhereSet(before: unknown, after: unknown, unknown: unknown): boolean {
  if (matches(before, after, unknown)) return true
  if (after !== undefined && isBlank(after)) return !isObject(before)
  if (!isSameKind(before, after)) return false
  return [...keysIn(before, after)].every((key) =>
    matchesWhereSet(at(before, [key]), at(after, [key]), marksAt(unknown, [key])),
  )
}

/** `shapeOf` gives the attributes of a create that a delete must equal, so that they can be hashed. */
type Matcher = { shapeOf: (create: Side) => string[] | undefined; matches: typeof matches }

const knownKeys = ({ resource: { after, afterUnknown } }: Side) =>
  [...keysIn(after)].filter((key) => !isMarked(afterUnknown, [key])).sort()

/** Defaults are allowed for only where the create sets something, since it would else match any object. */
function setKeys(create: Side): string[] | undefined {
  const values = knownKeys(create).map((key) => ({ key, value: normal(at(create.resource.after, [key])) }))
  const set = values.filter(({ value }) => value !== undefined)
  return set.length > 0 ? set.filter(({ value }) => !isContainer(value)).map(({ key }) => key) : undefined
}

/** An exact match is tried first, so that a looser one cannot make it ambiguous. */
const MATCHERS: Matcher[] = [
  { shapeOf: knownKeys, matches },
  { shapeOf: setKeys, matches: matchesWhereSet },
]

/** A pair counts only if neither side matches anything else. Hashing spares comparing all with all. */
function uniquePairs(deletes: readonly Side[], creates: readonly Side[], { shapeOf, matches }: Matcher): Pair[] {
  const isMatch = ({ resource: old }: Side, { resource: now }: Side) => matches(old.before, now.after, now.afterUnknown)
  if (deletes.length === 0) return []
  const shapes = groupBy(creates, (create) => JSON.stringify(shapeOf(create)))
  if (shapes.size > MAX_SHAPES) return []
  const pairs: Pair[] = []
  const crowded = new Set<Side>()
  for (const group of shapes.values()) {
    const shape = shapeOf(group[0])
    if (!shape) continue
    const hash = (values: unknown) => print(shape.map((key) => at(values, [key])))
    const buckets = groupBy(deletes, ({ resource }) => hash(resource.before))
    for (const [key, alike] of groupBy(group, ({ resource }) => hash(resource.after))) {
      const olds = buckets.get(key) ?? []
      if (olds.length * alike.length > MAX_COMPARISONS) olds.forEach((old) => crowded.add(old))
      else pairs.push(...alike.flatMap((now) => olds.filter((old) => isMatch(old, now)).map((old) => ({ old, now }))))
    }
  }
  const [byOld, byNew] = [groupBy(pairs, ({ old }) => old), groupBy(pairs, ({ now }) => now)]
  return pairs.filter(
    ({ old, now }) => !crowded.has(old) && byOld.get(old)?.length === 1 && byNew.get(now)?.length === 1,
  )
}

/** Among equal values, the part of the address that stays the same decides: nothing, then the name, then the key. */
const KINSHIPS: ((address: Address) => string | undefined)[] = [
  () => '',
  ({ name, key, modules }) => `${name}${key} ${modules.map((step) => step.key).join('')}`,
  ({ key, modules }) => (key ? `${printModules(modules)} ${key}` : undefined),
]

function pairsIn(plan: Plan): Pair[] {
  const isFree = ({ action, mode, deposed, previousAddress, importing }: ResourceChange) =>
    (action === 'delete' || action === 'create') && mode === 'managed' && !deposed && !previousAddress && !importing
  const free = plan.resources.filter(isFree)
  if (new Set(free.map(({ action }) => action)).size < 2) return []
  let sides = free.flatMap((resource) => {
    const address = parseAddress(resource.address)
    return address ? [{ resource, address }] : []
  })
  const rounds = MATCHERS.flatMap((matcher) => KINSHIPS.map((kinship) => ({ matcher, kinship })))
  return rounds.flatMap(({ matcher, kinship }) => {
    const related = sides.filter(({ address }) => kinship(address) !== undefined)
    const groups = groupBy(related, ({ address }) => `${address.type} ${kinship(address) ?? ''}`)
    const only = (group: Side[], action: string) => group.filter(({ resource }) => resource.action === action)
    const pairs = [...groups.values()].flatMap((group) =>
      uniquePairs(only(group, 'delete'), only(group, 'create'), matcher),
    )
    const paired = new Set(pairs.flatMap(({ old, now }) => [old, now]))
    sides = sides.filter((side) => !paired.has(side))
    return pairs
  })
}

const withoutLastKey = (steps: readonly AddressStep[]) =>
  steps.map((step, i) => (i === steps.length - 1 ? { ...step, key: '' } : step))

/** A module has moved if two addresses differ in their modules and in nothing that follows. */
function moduleMove({ old: { address: old }, now: { address: now } }: Pair): ProposedMove | undefined {
  if (blockName(old) !== blockName(now) || old.key !== now.key) return undefined
  let [from, to] = [old.modules, now.modules]
  while (from.length && printModules(from.slice(-1)) === printModules(to.slice(-1)))
    [from, to] = [from.slice(0, -1), to.slice(0, -1)]
  if (!from.length || !to.length) return undefined
  if (from.at(-1)?.key === to.at(-1)?.key) [from, to] = [withoutLastKey(from), withoutLastKey(to)]
  return { from: printModules(from), to: printModules(to) }
}

/** A whole module can move only if all its objects do, so they are counted for each call and each instance. */
function objectsByModule(plan: Plan): Map<string, number> {
  const counts = new Map<string, number>()
  for (const { address, mode, action } of plan.resources) {
    const modules = mode === 'managed' && action !== 'create' ? (parseAddress(address)?.modules ?? []) : []
    const prefixes = modules.map((_, i) => modules.slice(0, i + 1))
    const names = new Set(prefixes.flatMap((steps) => [printModules(steps), printModules(withoutLastKey(steps))]))
    for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1)
  }
  return counts
}

/** The engine refuses to move the whole of a module call that is still in the code. */
function isDeclared({ configuration }: Plan, module: string): boolean {
  const names = (parseSteps(module) ?? []).filter((_, i) => i % 2 === 1)
  return (
    at(configuration, ['root_module', ...names.flatMap(({ name }) => ['module_calls', name, 'module'])]) !== undefined
  )
}

export function findRenames(plan: Plan): Rename[] {
  // The values of a text plan are partial, so they cannot show that two objects are the same.
  const pairs = plan.source === 'json' ? pairsIn(plan) : []
  const groups = groupBy(pairs, (pair) => JSON.stringify(moduleMove(pair) ?? null))
  const objects = pairs.length ? objectsByModule(plan) : new Map<string, number>()
  return [...groups.values()].flatMap((group) => {
    const whole = moduleMove(group[0])
    const coversAll = whole && objects.get(whole.from) === group.length && !objects.has(whole.to)
    const isOfCalls = whole && !whole.from.endsWith(']') && !whole.to.endsWith(']')
    const isNested = whole && (whole.to.startsWith(`${whole.from}.`) || whole.from.startsWith(`${whole.to}.`))
    const block = coversAll && !isNested && !(isOfCalls && isDeclared(plan, whole.from)) ? whole : undefined
    return group.map(({ old, now }) => {
      const move = { from: old.resource.address, to: now.resource.address }
      return { ...move, block: block ?? move, blind: normal(now.resource.after) === undefined }
    })
  })
}
