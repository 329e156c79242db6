import type { AttributePath } from '../../model/address.ts'
import { byText } from '../../model/text.ts'
import { alignItems, type Pair } from './align.ts'
import { isBlank } from './noise.ts'
import { child, hasKey, hasMark, isContainer } from '../marks.ts'
import type { ResourceChange, Values } from '../plan.ts'
import { isSame, isSameKind, keysOf } from '../same.ts'

/** An absent or null side is `undefined`. `sensitive` and `unknown` also hold where only a part of the value is. */
export type Leaf = { path: AttributePath; before: unknown; after: unknown; unknown: boolean; sensitive: boolean }

type LeafSearch = { leaves: Leaf[]; path: (string | number)[]; align: boolean }

function addLeaf({ leaves, path }: LeafSearch, values: Values): void {
  leaves.push({
    path: path.slice(),
    before: values.before ?? undefined,
    after: values.after ?? undefined,
    unknown: hasMark(values.afterUnknown),
    sensitive: hasMark(values.beforeSensitive) || hasMark(values.afterSensitive),
  })
}

function enter(search: LeafSearch, values: Values, from: string | number, to: string | number): void {
  const before = child(values.before, from)
  const after = child(values.after, to)
  const afterUnknown = child(values.afterUnknown, to)
  if (before === after && !afterUnknown) return
  const beforeSensitive = child(values.beforeSensitive, from)
  const afterSensitive = child(values.afterSensitive, to)
  search.path.push(to === -1 ? from : to)
  visit(search, { before, after, afterUnknown, beforeSensitive, afterSensitive })
  search.path.pop()
}

/** The engine decides by position what forces a replacement, so items with no partner pair in order, or with -1. */
function pairChangedItems(before: readonly unknown[], after: readonly unknown[], unknown: unknown): Pair[] {
  const { edited, removed, added } = alignItems(before, after, unknown)
  const pairs = [...edited, ...added.map((to, at): Pair => [removed[at] ?? -1, to])].sort((a, b) => a[1] - b[1])
  return [...pairs, ...removed.slice(added.length).map((from): Pair => [from, -1])]
}

/** The result says whether anything inside differs. */
function descend(search: LeafSearch, values: Values): boolean {
  const { before, after, afterUnknown } = values
  const found = search.leaves.length
  if (search.align && Array.isArray(before) && Array.isArray(after) && before.length + after.length > 2) {
    if (!hasMark(afterUnknown) && isSame(before, after)) return false
    for (const [from, to] of pairChangedItems(before, after, afterUnknown)) enter(search, values, from, to)
    if (search.leaves.length > found) return true
  }
  for (const key of keysOf(before, after)) enter(search, values, key, key)
  // An unknown attribute is missing from `after`.
  if (isContainer(afterUnknown)) {
    for (const name in afterUnknown) {
      const key = Array.isArray(afterUnknown) ? Number(name) : name
      if (!hasKey(before, key) && !hasKey(after, key)) enter(search, values, key, key)
    }
  }
  return search.leaves.length > found
}

function visit(search: LeafSearch, values: Values): void {
  const before = values.before ?? undefined
  const after = values.after ?? undefined
  const { afterUnknown } = values
  if (afterUnknown === true) addLeaf(search, values)
  else if (values.beforeSensitive === true || values.afterSensitive === true) {
    if (hasMark(afterUnknown) || !isSame(before, after)) addLeaf(search, values)
  } else if (isSameKind(before, after)) descend(search, values)
  else if (before === undefined || after === undefined) {
    if (!descend(search, values) && before !== after) addLeaf(search, values)
  } else if (isContainer(after)) {
    // The type changes. The new value is still told leaf by leaf, since parts of it may be unknown.
    addLeaf(search, { ...values, after: undefined, afterUnknown: undefined })
    visit(search, { ...values, before: undefined })
  } else if (before !== after) addLeaf(search, values)
}

function leavesOf(values: Values, align: boolean): Leaf[] {
  const search: LeafSearch = { leaves: [], path: [], align }
  visit(search, values)
  return search.leaves
}

/** Reviews store hashes of these leaves. Lists compare index by index, so the leaves fix the new value. */
export const changedLeaves = (values: Values) => leavesOf(values, false)

/** These leaves leave out list items that only shift, since those are the cause of nothing. */
export const alignedLeaves = (values: Values) => leavesOf(values, true)

/** Null against empty is no edit, so it is left out unless the resource has nothing else. */
export function editedLeaves(values: Values): Leaf[] {
  const leaves = alignedLeaves(values)
  const edited = leaves.filter(({ before, after, unknown }) => unknown || !isBlank(before) || !isBlank(after))
  return edited.length > 0 ? edited : leaves
}

function startsWith(path: AttributePath, prefix: AttributePath): boolean {
  if (prefix.length > path.length) return false
  for (let at = 0; at < prefix.length; at++) if (path[at] !== prefix[at]) return false
  return true
}

function byPath(a: AttributePath, b: AttributePath): number {
  const at = a.findIndex((step, index) => step !== b[index])
  const [first, second] = [a[at], b[at]]
  if (first === undefined || second === undefined) return a.length - b.length
  return typeof first === 'number' && typeof second === 'number' ? first - second : byText(`${first}`, `${second}`)
}

/** The keys inside a sensitive value are part of the secret. */
function upToSensitive(path: AttributePath, { beforeSensitive, afterSensitive }: Values): AttributePath {
  let marks = [beforeSensitive, afterSensitive]
  for (const [at, step] of path.entries()) {
    marks = marks.map((each) => child(each, step))
    if (marks.includes(true)) return path.slice(0, at + 1)
  }
  return path
}

/** The paths must be sorted and must not overlap, since they are searched by halves. */
export function coveringPath(sorted: readonly AttributePath[], path: AttributePath): AttributePath | undefined {
  let [low, high] = [0, sorted.length]
  while (high - low > 1) {
    const middle = (low + high) >> 1
    if (byPath(sorted[middle] ?? [], path) <= 0) low = middle
    else high = middle
  }
  const candidate = sorted[low]
  return candidate && startsWith(path, candidate) ? candidate : undefined
}

function withoutOverlaps(paths: AttributePath[]): AttributePath[] {
  if (paths.length < 2) return paths
  let kept: AttributePath | undefined
  return paths.sort(byPath).filter((path) => {
    if (kept && startsWith(path, kept)) return false
    kept = path
    return true
  })
}

/** `replacePaths` may stop at a whole map, so they are narrowed to the leaves that change, and sorted. */
export function forcingPaths(resource: ResourceChange, leaves?: readonly Leaf[]): AttributePath[] {
  if (resource.replacePaths.length === 0) return []
  const wide = withoutOverlaps(resource.replacePaths.filter((path) => path.length > 0))
  const narrowed: AttributePath[] = []
  const used = new Set<AttributePath>()
  for (const { path } of leaves ?? alignedLeaves(resource)) {
    const covering = coveringPath(wide, path)
    if (!covering) continue
    used.add(covering)
    narrowed.push(path)
  }
  for (const path of wide) if (!used.has(path)) narrowed.push(upToSensitive(path, resource))
  return withoutOverlaps(narrowed)
}

/** A path forces the replacement if it lies in one that the engine names, or holds one. */
export function forcingTest({ replacePaths }: ResourceChange): (path: AttributePath) => boolean {
  const wide = withoutOverlaps(replacePaths.filter((path) => path.length > 0))
  const around = new Set(wide.flatMap((path) => path.map((_, at) => JSON.stringify(path.slice(0, at)))))
  return (path) => coveringPath(wide, path) !== undefined || around.has(JSON.stringify(path))
}
