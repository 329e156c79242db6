// A guard exists to protect another resource, so its destroy is a risk only while that one stays.
import { UNKNOWN } from '../../plan/access/fields.ts'
import type { ResourceChange } from '../../plan/plan.ts'
import { rowsOf } from '../clouds/index.ts'
import { isDestroyed, type Inspection, type Risk, type Rule } from '../inspection.ts'
import { applies, lastPart, newSide, oldSide, valueAt, type Side } from '../values.ts'

function targetOf({ type }: ResourceChange, side: Side): string {
  const target = rowsOf(type).guard?.target
  return target === undefined ? '' : valueAt(side, target)
}

/** A guard often has its target's name as its own id, so only what is no guard counts as the target. */
function isTargetDestroyed(target: string, inspection: Inspection): boolean {
  const isTarget = ({ type }: ResourceChange) => !rowsOf(type).guard && !type.startsWith('aws_s3_bucket_')
  const names = target.startsWith('projects/') ? [target, lastPart(target)] : [target]
  return names.some((name) => inspection.destroyedAs(name).some(isTarget))
}

export const removedGuards: Rule = (inspection) => {
  const guards = inspection.resources(({ guard }) => guard)
  const keyOf = (resource: ResourceChange, side: Side) => `${resource.type} ${targetOf(resource, side).toLowerCase()}`
  const made = guards.filter(({ action }) => action === 'create' || action === 'replace')
  const successors = new Set(
    made
      .filter((next) => applies(rowsOf(next.type).guard ?? {}, newSide(next)))
      .map((next) => keyOf(next, newSide(next))),
  )
  return guards.filter(isDestroyed).flatMap((resource): Risk | [] => {
    const { guard } = rowsOf(resource.type)
    const before = oldSide(resource)
    if (!guard || resource.deposed !== undefined || !applies(guard, before)) return []
    const target = targetOf(resource, before)
    const staysOnTarget =
      resource.action === 'replace' && [target, UNKNOWN].includes(targetOf(resource, newSide(resource)))
    if (staysOnTarget || successors.has(keyOf(resource, before)) || isTargetDestroyed(target, inspection)) return []
    const kind = guard.kind ?? 'protection-removed'
    const message = `Destroying it removes ${guard.what}.`
    return {
      kind,
      resource,
      path: guard.target,
      message,
      details: ['destroyed'],
      count: 1,
      noun: 'safeguard',
      event: 'removed',
    }
  })
}
