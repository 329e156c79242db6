// The policies of one role or bucket add up, so a statement that moves between them is no risk.
import { cached, groupBy, unique } from '../../model/collections.ts'
import { UNKNOWN } from '../../plan/access/fields.ts'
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

const ATTACHMENT = /^aws_iam_(role|user|group)_policy_attachment$/

/**
 * A new managed policy takes over the inline policies that go. That holds only if each role, user or group that
 * is given a new policy also loses one, since the plan does not tell which gets which.
 */
function takenOver(all: readonly ResourceChange[]): Statement[] {
  const inlineOf = (resource: ResourceChange, side: Side) => {
    const kind = ATTACHMENT.exec(resource.type)?.[1] ?? /^aws_iam_(role|user|group)_policy$/.exec(resource.type)?.[1]
    return kind && `${kind} ${valueAt(side, kind)}`
  }
  const deleted = all.filter(({ action, type }) => action === 'delete' && type.endsWith('_policy'))
  const going = groupBy(deleted, (each) => inlineOf(each, oldSide(each)))
  const attached = all.filter(
    (each) =>
      each.action === 'create' && ATTACHMENT.test(each.type) && valueAt(newSide(each), 'policy_arn') === UNKNOWN,
  )
  const holders = unique(attached.map((each) => inlineOf(each, newSide(each))))
  if (!holders.every((holder) => going.has(holder))) return []
  return holders
    .flatMap((holder) => going.get(holder) ?? [])
    .flatMap(({ type, before }) => readPolicy(type, before, 'policy') ?? [])
}

/** A statement may only move, so all that its holder already allows through any resource counts as old. */
export function existingByHolder(
  all: readonly ResourceChange[],
): (resource: ResourceChange, attribute: string) => Statement[] {
  let byHolder: Map<string | undefined, ResourceChange[]> | undefined
  const read = new Map<string, Statement[]>()
  return (resource, attribute) => {
    if (resource.type === 'aws_iam_policy' && resource.action === 'create')
      return cached(read, '', () => takenOver(all))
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
