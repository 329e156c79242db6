// Terraform's constraints look like npm's, but a missing part is a zero, and `~> 1.4` admits 1.9.
import compare from 'semver/functions/compare.js'
import { byText } from '../model/text.ts'

type Operator = '=' | '!=' | '>' | '>=' | '<' | '<=' | '~>'
/** `written` is how many of the three parts the text gave. */
type Version = { parts: number[]; written: number; prerelease?: string }
type Clause = { operator: Operator; bound: Version }

const VERSION = /^v?(\d{1,9}(?:\.\d{1,9}){0,2})(?:-([a-z\d-]{1,40}(?:\.[a-z\d-]{1,40}){0,3}))?(?:\+[a-z\d.-]+)?$/i

function readVersion(text: string): Version | undefined {
  const [, numbers, prerelease] = VERSION.exec(text.trim()) ?? []
  if (numbers === undefined) return undefined
  const parts = numbers.split('.').map(Number)
  return { parts: [...parts, 0, 0].slice(0, 3), written: parts.length, prerelease }
}

const print = ({ parts, prerelease }: Version) => parts.join('.') + (prerelease ? `-${prerelease}` : '')
const order = (a: Version, b: Version) => compare(print(a), print(b), { loose: true })
const shareParts = (a: Version, b: Version, count: number) =>
  a.parts.slice(0, count).every((part, index) => part === b.parts[index])

function readClause(text: string): Clause | undefined {
  const operator = /^(!=|>=|<=|~>|[=<>])/.exec(text)?.[0] as Operator | undefined
  const bound = readVersion(text.slice(operator?.length))
  return bound && { operator: operator ?? '=', bound }
}

function readConstraint(text: string): Clause[] | undefined {
  const clauses = text.split(',').map((item) => readClause(item.trim()))
  return clauses.every((clause) => clause !== undefined) ? clauses : undefined
}

function holds(version: Version, { operator, bound }: Clause): boolean {
  const sign = order(version, bound)
  if (operator === '=') return sign === 0
  if (operator === '!=') return sign !== 0
  if (version.prerelease && !(bound.prerelease && shareParts(version, bound, 3))) return false
  switch (operator) {
    case '>':
      return sign > 0
    case '>=':
      return sign >= 0
    case '<':
      return sign < 0
    case '<=':
      return sign <= 0
    case '~>':
      if (bound.prerelease && !version.prerelease) return false
      return sign >= 0 && shareParts(version, bound, bound.written - 1)
  }
}

export const isConstraint = (text: string) => readConstraint(text) !== undefined

/** The rules are those for engines, under which `~> 1` has no upper bound. Unreadable text satisfies nothing. */
export function satisfies(version: string, constraint: string): boolean {
  const [parsed, clauses] = [readVersion(version), readConstraint(constraint)]
  return !!parsed && !!clauses && clauses.every((clause) => holds(parsed, clause))
}

/** A constraint admits nothing below this version, and after `>` not the version itself. */
export function lowerBound(constraint: string): string | undefined {
  const floors = readConstraint(constraint)?.filter(({ operator }) => ['=', '>', '>=', '~>'].includes(operator))
  const highest = floors?.sort((a, b) => order(b.bound, a.bound))[0]
  return highest && print(highest.bound)
}

/** `v1.5`, `= 1.5.0` and `>= 1.0, 1.5.0` each admit one version, and so need no list of releases. */
export function onlyVersion(constraint: string): string | undefined {
  const equal = readConstraint(constraint)?.find(({ operator }) => operator === '=')
  const version = equal && print(equal.bound)
  return version && satisfies(version, constraint) ? version : undefined
}

/** The order is ascending, and text that is no version sorts first. */
export function compareVersions(a: string, b: string): number {
  const [left, right] = [readVersion(a), readVersion(b)]
  if (left && right) return order(left, right)
  return left ? 1 : right ? -1 : byText(a, b)
}

export const isPrerelease = (version: string) => readVersion(version)?.prerelease !== undefined
