// Version constraints are compared without asking a registry. An empty one allows every version.
import { constant } from '../hcl/expressions.ts'
import type { Module } from '../hcl/module.ts'
import { compareVersions, lowerBound, satisfies } from '../tools/constraint.ts'

/** A module can have several constraints on the engine, and each of them must hold. */
export const engineConstraints = ({ requiredVersions }: Module) =>
  requiredVersions.map(({ value }) => constant(value)).filter((text) => typeof text === 'string')

/** `~> 2` ends before 3 for a provider, but has no end for an engine or a module. `~> 2.0` is the same for all. */
export const forProvider = (constraint: string) => constraint.replace(/~>\s*v?\d+(?![\d.])/g, '$&.0')

const clauses = (constraint: string) => constraint.replace(/\s/g, '').split(',').filter(Boolean).sort()

export const sameConstraint = (a: string, b: string) => clauses(a).join() === clauses(b).join()

export const allows = (constraint: string, version: string) => !constraint || satisfies(version, constraint)

/** Only some parts of a constraint can rule out a newer version: `~> 3.1` and `~> 3.4` both end before 4. */
const ceilings = (constraint: string) =>
  clauses(constraint)
    .filter((clause) => !/^(>|~>v?\d+$)/.test(clause))
    .map((clause) => (clause.startsWith('~>') ? clause.replace(/\.\d+$/, '') : clause))

/** `version` is the newest that `now` allows, so it takes no registry to tell whether `old` selects it too. */
export const selectsToo = (old: string, now: string, version: string) =>
  allows(old, version) && ceilings(now).every((clause) => ceilings(old).includes(clause))

const floor = (constraint: string) => (constraint && lowerBound(constraint)) || '0.0.0'

export const isRaised = (old: string, now: string) => compareVersions(floor(now), floor(old)) > 0

/** Two constraints conflict if no version meets both. An exclusive lower bound has no least version, so it never does. */
export function conflict(a: string, b: string): boolean {
  const [low, high] = isRaised(a, b) ? [a, b] : [b, a]
  return allows(high, floor(high)) && !allows(low, floor(high))
}
