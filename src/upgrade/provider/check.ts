// A provider is bumped only where the base and the head select different versions, whatever their constraints say.
import type { Bump, Finding } from '../../model/finding.ts'
import { code } from '../../model/text.ts'
import { onlyVersion } from '../../tools/constraint.ts'
import { allows, sameConstraint, selectsToo } from '../constraints.ts'
import type { Checked } from '../context.ts'
import { forAnyUser, forCaller, notCheckedBecause, ofBump, placeIn, type VersionDifference } from '../findings.ts'
import { gapsIn, type ModuleTrees, type ModuleTree } from '../module-tree.ts'
import { compareReleases, selectedVersion } from './fetch.ts'
import { providerImpact } from './impact.ts'
import { speaks } from './protocol.ts'
import { constraintOf, requirementsOf, type ProviderRequirement } from './versions.ts'

/** A locked version that the constraint rules out is about to be replaced, so it is not the wished `version`. */
type Wish = { requirements: ProviderRequirement[]; constraint: string; locked?: string; version?: string }

function wishes({ configuration, locked }: ModuleTree): Map<string, Wish> {
  const required = requirementsOf(configuration)
  const wish = (source: string): [string, Wish] => {
    const requirements = required.get(source) ?? []
    const [constraint, version] = [constraintOf(requirements), locked.get(source)?.version]
    const holds = version !== undefined && allows(constraint, version)
    return [source, { requirements, constraint, locked: version, version: holds ? version : onlyVersion(constraint) }]
  }
  return new Map([...required.keys(), ...locked.keys()].map(wish))
}

function mayDiffer(old: Wish, now: Wish): boolean {
  // What was deployed is what the base has locked, whatever its constraint says.
  const from = old.locked ?? old.version
  if (from !== undefined)
    return from !== now.version && (now.version !== undefined || !sameConstraint(old.constraint, now.constraint))
  if (sameConstraint(old.constraint, now.constraint)) return false
  return now.version === undefined || !selectsToo(old.constraint, now.constraint, now.version)
}

async function findingsFor(bump: Bump, source: string, { requirements }: Wish, sides: ModuleTrees): Promise<Finding[]> {
  const { configuration, locked } = sides.head
  // An engine starts every provider of a root to tell the schema of one.
  const withNew = locked.size === 1 && locked.get(bump.subject)?.version === bump.to ? sides.planned : undefined
  const {
    protocol,
    differences,
    gaps,
    needs = 0,
  } = await compareReleases(source, bump.from, bump.to, sides.fetcher, withNew)
  const [pinned] = requirements.filter(({ version }) => version)
  const place = pinned ? placeIn(configuration, pinned.key, pinned) : {}
  const told = (difference: VersionDifference): Finding[] =>
    speaks(sides.fetcher.engine, needs)
      ? [{ ...forAnyUser(difference), severity: 'info' }]
      : forCaller(difference, [{ place, advice: 'Upgrade the engine first.' }], bump)
  return [
    ...protocol.flatMap(told),
    ...providerImpact(differences, bump, configuration, await sides.deployed()),
    ...gaps,
    ...gapsIn(configuration, bump.subject),
  ]
}

async function checkProvider(subject: string, old: Wish, now: Wish, sides: ModuleTrees): Promise<Checked> {
  const source = now.requirements.find((requirement) => requirement.source)?.source ?? subject
  const from = old.locked ?? old.version
  const bump: Bump = {
    kind: 'provider',
    subject,
    from: from ?? (old.constraint || 'any'),
    to: now.version ?? now.constraint,
  }
  let findings: Finding[]
  try {
    bump.from = from ?? (await selectedVersion(source, old.constraint, sides.fetcher))
    bump.to = now.version ?? (await selectedVersion(source, now.constraint, sides.fetcher))
    if (bump.from === bump.to) return { bumps: [], findings: [] }
    findings = await findingsFor(bump, source, now, sides)
  } catch (error) {
    findings = [
      notCheckedBecause(subject, `${code(subject)} ${code(bump.from)} and ${code(bump.to)} were not compared.`, error),
    ]
  }
  return { bumps: [bump], findings: ofBump(findings, bump, `diff-provider ${subject} ${bump.from} ${bump.to}`) }
}

export function checkProviders(sides: ModuleTrees): Promise<Checked[]> {
  const before = wishes(sides.base)
  const checks = [...wishes(sides.head)].flatMap(([subject, now]) => {
    const old = before.get(subject)
    return old && mayDiffer(old, now) ? [checkProvider(subject, old, now, sides)] : []
  })
  return Promise.all(checks)
}
