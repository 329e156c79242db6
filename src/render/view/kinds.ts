import { destroys, type Change } from '../../model/change.ts'

/** An import or a move can ride on another action, so one change can be of several kinds. */
export type Kinds = Record<
  'destroys' | 'valued' | 'unknown' | 'reads' | 'creates' | 'imports' | 'moves' | 'forgets' | 'others',
  Change[]
>

function sortChanges(changes: readonly Change[]): Kinds {
  const kinds: Kinds = {
    destroys: [],
    valued: [],
    unknown: [],
    reads: [],
    creates: [],
    imports: [],
    moves: [],
    forgets: [],
    others: [],
  }
  const replaced: Change[] = []
  for (const change of changes) {
    const { action, internal } = change
    if (destroys(change)) (action === 'replace' ? replaced : kinds.destroys).push(change)
    else if (action === 'create' || action === 'update' || action === 'replace') kinds.others.push(change)
    if (action === 'update') kinds[internal.onlyUnknown ? 'unknown' : 'valued'].push(change)
    if (action === 'create') kinds.creates.push(change)
    if (action === 'read') kinds.reads.push(change)
    if (action === 'import' || internal.importing) kinds.imports.push(change)
    if (action === 'move' || change.previousAddress !== undefined) kinds.moves.push(change)
    if (action === 'forget' || internal.order === 'forget-old') kinds.forgets.push(change)
  }
  return { ...kinds, destroys: kinds.destroys.concat(replaced) }
}

/**
 * A result is kept for as long as its list of changes lives. The overview, the comment and the summary all ask the
 * same of one Report, which nothing edits once it is rendered.
 */
export function perList<Result>(make: (changes: readonly Change[]) => Result): (changes: readonly Change[]) => Result {
  const results = new WeakMap<readonly Change[], Result>()
  return (changes) => {
    const result = results.get(changes) ?? make(changes)
    results.set(changes, result)
    return result
  }
}

/** `destroys` starts with what is gone for good. `others` are the changes with values that destroy nothing. */
export const kindsOf = perList(sortChanges)
