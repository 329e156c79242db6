import { isDeepStrictEqual } from 'node:util'
import { policyFor, type Config } from '../../config/file.ts'
import type { Policies } from '../../gate/violations.ts'
import { isEnvironment, type Spec } from '../../model/spec.ts'
import type { BasePolicy } from './base.ts'
import type { BaseComparison } from './orphans.ts'

/** `all` are its environments, where they were looked for. */
type Commit = { config?: Config; all?: readonly Spec[] }

/** `newer` is the base branch's own policy, where the branch has moved on from the commit that the change starts at. */
export type GatingPolicy = BasePolicy & Commit & { newer?: BasePolicy }

export const badConfigOf = (base: GatingPolicy | undefined) =>
  [base?.newer, base].find((policy) => policy?.kind === 'bad-config')

export function policiesAmong(
  head: Commit,
  base: GatingPolicy | undefined,
  { predecessors, orphans, ungenerated }: BaseComparison,
): (name: string) => Policies {
  const byName = (specs: readonly Spec[] = []) => new Map(specs.map((spec) => [spec.name, spec]))
  const [atHead, atBase] = [byName(head.all), byName(base?.all)]
  const orphaned = new Map(orphans.map((orphan) => [orphan.spec.name, orphan]))
  const unsure = new Set(ungenerated.map((generator) => generator.name))
  function orphanOf(name: string): Policies['orphan'] {
    const [known, own] = [orphaned.get(name), atHead.get(name)]
    if (known) return { from: known.from, to: known.to }
    const generator = own && isEnvironment(own) ? own.generatedBy?.name : name
    return generator !== undefined && unsure.has(generator) ? { from: generator, unsure: true } : undefined
  }
  return (name) => {
    const spec = orphaned.get(name)?.spec
    const after = (atHead.get(name) ?? spec ?? atBase.get(name))?.policy ?? policyFor(head.config, name)
    if (!base) return { before: after, after }
    if (badConfigOf(base)) return { before: {}, after, baseUnreadable: true }

    const earlier = predecessors.get(name) ?? spec ?? atBase.get(name)
    const before = earlier?.policy ?? policyFor(base.config, name)
    const orphan = orphanOf(name)
    if (base.newer?.kind !== 'read') return { before, after, orphan }
    // A branch that leaves the policy alone gets the newer one when it is merged.
    const newer = policyFor(base.newer.config, earlier?.name ?? name)
    return { before: newer, after: isDeepStrictEqual(before, after) ? newer : after, orphan }
  }
}
