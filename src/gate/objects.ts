// Which real object a change destroys. An address does not tell: it is the same in another state, and after a replacement.
import { printPath, type AttributePath } from '../model/address.ts'
import type { OldValue } from '../model/review.ts'
import { changedLeaves } from '../plan/diff/values.ts'
import { child, hasMark } from '../plan/marks.ts'
import type { ResourceChange } from '../plan/plan.ts'
import type { Redactor } from '../plan/secrets/redactor.ts'
import { rawText, shownText, valueHash, type MarkedValue } from './hashes.ts'

/** An `id` can be a mere name, which every account has. The others also tell the account or project. */
const NAMING = ['id', 'arn', 'self_link']
const MOST_FORCING = 3

const isInside = (outer: AttributePath, path: AttributePath) => outer.every((step, index) => step === path[index])

export const marksAt = (marks: unknown, path: AttributePath) =>
  path.reduce((outer, step) => (outer === true ? outer : child(outer, step)), marks)

function oldValueAt({ before, beforeSensitive }: ResourceChange, path: AttributePath): MarkedValue {
  return { after: path.reduce(child, before), sensitive: hasMark(marksAt(beforeSensitive, path)) }
}

function hashed(resource: ResourceChange, paths: readonly AttributePath[], redactor: Redactor): OldValue[] {
  return paths.flatMap((path): OldValue[] => {
    const value = oldValueAt(resource, path)
    const [text, place] = [rawText(value), printPath(path)]
    return shownText(value, redactor) === text && redactor.text(place) === place ? [[[...path], valueHash(text)]] : []
  })
}

/** The hashes of the attributes that name the old object. */
export function oldNames(resource: ResourceChange, redactor: Redactor): OldValue[] {
  const paths = NAMING.filter((name) => child(resource.before, name)).map((name) => [name])
  return hashed(resource, paths, redactor)
}

/** These names of the old object are raw, and may still hold an unmarked copy of a secret. */
export const unmarkedNames = ({ before, beforeSensitive }: ResourceChange): string[] =>
  NAMING.flatMap((name) => {
    const value = child(before, name)
    return value && !hasMark(marksAt(beforeSensitive, [name])) ? rawText({ after: value }) : []
  })

/** The changed values that force a replacement. */
export const forcingLeaves = (resource: ResourceChange) =>
  resource.replacePaths.length === 0
    ? []
    : changedLeaves(resource).filter(({ path }) => resource.replacePaths.some((outer) => isInside(outer, path)))

/** A new object can have the name of the old one, but it cannot have the values that forced the replacement. */
export function oldValues(resource: ResourceChange, redactor: Redactor): OldValue[] {
  const forcing = forcingLeaves(resource).filter(({ sensitive }) => !sensitive)
  const paths = forcing.slice(0, MOST_FORCING).map(({ path }) => path)
  return [...oldNames(resource, redactor), ...hashed(resource, paths, redactor)]
}

/** The attributes in which a fresh change's old object is not the one that a review has recorded. */
export function otherOldValues(reviewed: readonly OldValue[], fresh: ResourceChange): string[] {
  return reviewed
    .filter(([path, hash]) => valueHash(rawText(oldValueAt(fresh, path))) !== hash)
    .map(([path]) => printPath(path))
}
