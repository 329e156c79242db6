// One edit, such as a default tag, can reach every resource. It is told once, so that it does not bury the others.
import type { Change, ValueDiff } from '../../model/change.ts'
import { cached, groupBy } from '../../model/collections.ts'
import { perList } from './kinds.ts'

/** Fewer resources than this read better one by one. */
const FEWEST_SHARING = 4

/** Each of `changes` has all of `values`. `alone` are those of them that have no other value, shared or not. */
export type SharedEdit = { values: ValueDiff[]; changes: Change[]; alone: Change[] }

export type SharedEdits = {
  edits: SharedEdit[]
  /** A change that shares an edit is listed here, with the values that are its own. */
  own: Map<Change, ValueDiff[]>
}

type Sharing = { value: ValueDiff; changes: Change[]; ids: number[] }

/** Values that are hidden or unknown may differ although they read the same, but the line is still true of each. */
function findSharedEdits(changes: readonly Change[]): SharedEdits {
  const byValue = new Map<string, Sharing>()
  changes.forEach((change, id) => {
    for (const value of change.action === 'update' ? (change.internal.values ?? []) : []) {
      const sharing = cached(byValue, JSON.stringify(value), (): Sharing => ({ value, changes: [], ids: [] }))
      if (sharing.ids.at(-1) === id) continue
      sharing.changes.push(change)
      sharing.ids.push(id)
    }
  })
  const shared = new Map([...byValue].filter(([, { ids }]) => ids.length >= FEWEST_SHARING))
  const own = new Map<Change, ValueDiff[]>()
  const edits = [...groupBy(shared.values(), ({ ids }) => ids.join()).values()].map((same) => {
    const [{ changes: all }] = same
    for (const change of all)
      cached(own, change, () => (change.internal.values ?? []).filter((value) => !shared.has(JSON.stringify(value))))
    const alone = all.filter(({ internal }) => internal.values?.length === same.length && !internal.moreValues)
    return { values: same.map(({ value }) => value), changes: all, alone }
  })
  return { edits: edits.sort((a, b) => b.changes.length - a.changes.length), own }
}

export const sharedEditsOf = perList(findSharedEdits)
