// When an old statement already allowed all that a new one does: `*` covers `s3:*`, and no condition covers any.
import { matchesWildcard } from '../../model/wildcard.ts'
import { UNKNOWN } from './fields.ts'
import { exceptedBy, KEYS, type Coverage, type PolicyCondition, type Statement } from './statements.ts'

/** The shortest patterns are the widest. Past this many, a statement may count as new although it is not. */
const MOST_PATTERNS = 100

const overlaps = (a: string, b: string) => matchesWildcard(a, b) || matchesWildcard(b, a)

function covers(old: string, key: string): boolean {
  const [oldExceptions, exceptions] = [exceptedBy(old), exceptedBy(key)]
  if (!oldExceptions) return exceptions ? old === '*' : matchesWildcard(old, key)
  if (!exceptions) return !oldExceptions.some((excepted) => overlaps(excepted, key))
  const same = new Set(exceptions)
  const patterns = exceptions.filter((each) => each.includes('*')).slice(0, MOST_PATTERNS)
  return oldExceptions.every(
    (excepted) => same.has(excepted) || patterns.some((each) => matchesWildcard(each, excepted)),
  )
}

function implies(next: PolicyCondition, old: PolicyCondition): boolean {
  if (next.test !== old.test || next.key.toLowerCase() !== old.key.toLowerCase()) return false
  if (next.values.includes(UNKNOWN)) return true
  const [fewer, more] = old.test.includes('Not')
    ? [old.values, new Set(next.values)]
    : [next.values, new Set(old.values)]
  return fewer.every((value) => more.has(value))
}

/** An unknown name is taken for one that `after` no longer spells out, since a deferred value seldom changes. */
export function coverageFor(after: readonly Statement[]): Coverage {
  const spelled = new Set(
    after.flatMap(({ principals, resources }) => [...principals.names.map(KEYS.principals), ...resources.names]),
  )
  return {
    keys(known) {
      const patterns = known.filter((key) => key.includes('*') || exceptedBy(key))
      const widest = patterns.sort((a, b) => a.length - b.length).slice(0, MOST_PATTERNS)
      const vanished = known.filter((key) => !spelled.has(key)).slice(0, MOST_PATTERNS)
      return (key) => [key, ...widest.filter((old) => covers(old, key)), ...(key === UNKNOWN ? vanished : [])]
    },
    conditions: (old, next) =>
      old.conditions.every((condition) => next.conditions.some((each) => implies(each, condition))),
  }
}
