// Where a type keeps its policies, and whose they are.
import { cached, groupBy } from '../../model/collections.ts'
import { POLICY_BLOCKS, readPolicy } from '../../plan/access/policies.ts'
import type { Statement } from '../../plan/access/statements.ts'
import type { ResourceChange } from '../../plan/plan.ts'
import { rowsOf } from '../clouds/index.ts'
import { isKnown, newSide, oldSide, valueAt, type Side } from '../values.ts'

/** These policies only limit what others allow, so their Allow grants nothing. */
export const LIMITS = /^aws_(vpc_endpoint(_policy)?|organizations_policy)$/

export function attributesOf(type: string): readonly string[] {
  const { policies = [] } = rowsOf(type).cloud ?? {}
  const blocks = POLICY_BLOCKS.get(type)?.block
  return policies.filter((name) =>
    type.startsWith('aws_') ? name !== 'content' || LIMITS.test(type) : name === blocks,
  )
}

function holderOf({ type }: ResourceChange, side: Side): string | undefined {
  const holders = rowsOf(type).cloud?.policyHolders ?? []
  const at = holders.findIndex((holder) => type in holder)
  const name = at < 0 ? '' : valueAt(side, holders[at]?.[type] ?? '')
  return isKnown(name) ? `${at} ${name}` : undefined
}

/** A role's trust says who may become it, which is another matter than what it may do. */
const sideOfHolder = (attribute: string) => (attribute === 'assume_role_policy' ? 'trust' : 'rights')

/** Gives what a role, a bucket or their like already allows through any resource, since a statement may only move. */
export function existingByHolder(
  all: readonly ResourceChange[],
): (resource: ResourceChange, attribute: string) => Statement[] {
  let byHolder: Map<string | undefined, ResourceChange[]> | undefined
  const read = new Map<string, Statement[]>()
  return (resource, attribute) => {
    const holder = holderOf(resource, newSide(resource))
    if (holder === undefined) return []
    const members = (byHolder ??= groupBy(all, (each) => holderOf(each, oldSide(each)))).get(holder) ?? []
    return cached(read, `${holder} ${sideOfHolder(attribute)}`, () =>
      members.flatMap(({ type, before }) =>
        attributesOf(type)
          .filter((name) => sideOfHolder(name) === sideOfHolder(attribute))
          .flatMap((name) => readPolicy(type, before, name) ?? []),
      ),
    )
  }
}
