// Only a run can tell some parts of a state's place, so those are matched as wildcards.
import { matchesPieces } from '../../model/wildcard.ts'
import { UNKNOWN_TEXT } from '../../source/static/value.ts'
import { lacksLocator, ownParts, stateLocation, type StatePlace } from '../state-location.ts'

/** Anything may stand between the pieces of a text, so a known text is one piece. */
type Pieces = readonly string[]

/** A pattern without a `type` fits any state, and a part that it lacks fits any value. */
export type StatePattern = { type?: string; parts: ReadonlyMap<string, Pieces>; isExact: boolean }

/** These stand for a backend that Terragrunt computes. */
const UNTOLD_TYPES = ['computed', 'generated']

export function patternOf(place: StatePlace): StatePattern {
  const location = stateLocation(place)
  const [type = ''] = location
  if (UNTOLD_TYPES.includes(type) || UNKNOWN_TEXT.test(type)) return { parts: new Map(), isExact: false }
  if (place.settings.has('expression')) return { type, parts: new Map(), isExact: false }
  const parts = Object.entries(ownParts(place)).map(([name, text]): [string, Pieces] => {
    const pieces = text.split(UNKNOWN_TEXT)
    // An unknown part of a local path can lead out of the folder that the path starts in.
    return [name, type === 'local' && pieces.length > 1 ? ['', pieces.at(-1) ?? ''] : pieces]
  })
  const isExact = !lacksLocator(place) && !location.some((part) => UNKNOWN_TEXT.test(part))
  return { type, parts: new Map(parts), isExact }
}

function mayBeEqual(a: Pieces, b: Pieces): boolean {
  const [startA = '', startB = '', endA = '', endB = ''] = [a[0], b[0], a.at(-1), b.at(-1)]
  if (a.length === 1) return matchesPieces(b, startA)
  if (b.length === 1) return matchesPieces(a, startB)
  return (startA.startsWith(startB) || startB.startsWith(startA)) && (endA.endsWith(endB) || endB.endsWith(endA))
}

export function mayBeSame(a: StatePattern, b: StatePattern): boolean {
  if (a.type === undefined || b.type === undefined) return true
  if (a.type !== b.type) return false
  for (const [name, pieces] of a.parts) {
    const other = b.parts.get(name)
    if (other && !mayBeEqual(pieces, other)) return false
  }
  return true
}
