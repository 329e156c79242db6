import type { AttributePath } from '../../model/address.ts'
import { changedLeaves, type Leaf } from '../../plan/diff/values.ts'
import type { Values } from '../../plan/plan.ts'
import { at, marksAt } from '../values/value.ts'

/** The values that change at or below a path. */
export function leavesAt(values: Values, path: AttributePath): Leaf[] {
  const leaves = changedLeaves({
    before: at(values.before, path),
    after: at(values.after, path),
    afterUnknown: marksAt(values.afterUnknown, path),
    beforeSensitive: marksAt(values.beforeSensitive, path),
    afterSensitive: marksAt(values.afterSensitive, path),
  })
  return leaves.map((leaf) => ({ ...leaf, path: [...path, ...leaf.path] }))
}
