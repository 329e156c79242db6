// A Report is small whatever the plan, so its changes share a number of lines. What does not fit is counted.
import type { AttributePath } from '../../model/address.ts'
import type { ValueDiff } from '../../model/change.ts'
import { hasMark } from '../marks.ts'
import type { Redactor } from '../secrets/redactor.ts'
import type { Difference } from './differences.ts'
import { isBlank } from './noise.ts'
import { openDocuments, showDifference } from './show.ts'
import { LONG_LINE } from './text.ts'

/** A plan's changes, its outputs and its drift each get this many lines, which is more than a comment holds. */
const MOST_LINES = 3000
const MOST_PER_CHANGE = 500
const FEWEST_PER_CHANGE = 4
/** An edit of something that exists gets this many lines even in a large plan, since it is what a reviewer reads. */
const FEWEST_PER_EDIT = 100
/** Values that are merely computed are shown only while a change has fewer lines than this. */
const MOST_WITH_COMPUTED = 40

const RANK = { forcing: 0, edited: 1, unset: 2, unknown: 3 }

export type ShownValues = { values: ValueDiff[]; more: number }

export type ShowOptions = { action: string; forces?: (path: AttributePath) => boolean }

/** A replacement makes every computed attribute unknown or blank. Those come last, after what was edited. */
function rankOf({ path, after, unknown }: Difference, { action, forces }: ShowOptions): number {
  if (forces?.(path)) return RANK.forcing
  if (unknown === true) return RANK.unknown
  const isUnset = isBlank(after) && !hasMark(unknown) && typeof path.at(-1) === 'string'
  return action === 'replace' && isUnset ? RANK.unset : RANK.edited
}

function sizeOf({ before = '', after = '', lines = [] }: ValueDiff): number {
  const extra = (text: string) => Math.floor(text.length / LONG_LINE)
  return lines.reduce((sum, { text }) => sum + 1 + extra(text), 1 + extra(before + after))
}

/** Noise is shown only where it forces a replacement, or where an update has nothing else to show for itself. */
export function withoutNoise(differences: Difference[], { action, forces }: ShowOptions): Difference[] {
  const telling = differences.filter(({ noise, path }) => !noise || forces?.(path))
  return telling.length === 0 && action === 'update' ? differences : telling
}

export class LineBudget {
  #left = MOST_LINES
  readonly #share: number
  readonly #seen = new Set<string>()

  /** `hidesAll` is for a plan that does not say which values are sensitive. */
  constructor(
    entries: number,
    readonly redactor: Redactor,
    readonly hidesAll: boolean,
  ) {
    this.#share = Math.max(FEWEST_PER_CHANGE, Math.min(MOST_PER_CHANGE, Math.floor(MOST_LINES / entries)))
  }

  get isSpent(): boolean {
    return this.#left <= 0
  }

  show(differences: Difference[], options: ShowOptions): ShownValues {
    if (this.isSpent) return { values: [], more: differences.length }
    const ranked = differences
      .flatMap((each) =>
        this.hidesAll ? { ...each, sensitive: true, item: undefined } : openDocuments(each, this.redactor),
      )
      .map((difference) => ({ difference, rank: rankOf(difference, options) }))
      .sort((a, b) => a.rank - b.rank)
    const isEdit = options.action === 'update' || options.action === 'replace'
    const limit = isEdit ? Math.max(this.#share, FEWEST_PER_EDIT) : this.#share
    let waiting = ranked.filter(({ rank }) => rank <= RANK.edited).length
    const values: ValueDiff[] = []
    let used = 0
    for (const { difference, rank } of ranked) {
      if (used >= (rank <= RANK.edited ? limit : Math.min(this.#share, MOST_WITH_COMPUTED))) break
      // One long value leaves a line for each edit after it, up to half of the room.
      const room = Math.ceil(Math.max(limit - used - waiting--, (limit - used) / 2))
      const value = showDifference(difference, this.redactor, room)
      values.push(rank === RANK.forcing ? { ...value, forces: true } : value)
      used += sizeOf(value)
      if (options.action !== 'update' || this.#isNew(value)) this.#left -= sizeOf(value)
    }
    return { values, more: ranked.length - values.length }
  }

  /** A short edit that many updates share is paid for once, so that a default tag cannot crowd out the other edits. */
  #isNew(value: ValueDiff): boolean {
    const { size } = this.#seen
    return sizeOf(value) > 1 || this.#seen.add(JSON.stringify(value)).size > size
  }
}
