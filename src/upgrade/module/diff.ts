// Each version of a module is compared as a configuration whose root is that module.
import type { Configuration } from '../../hcl/module.ts'
import { diffOutputs, type OutputDifference } from './outputs.ts'
import { diffRequirements, type RequirementDifference } from './requirements.ts'
import { diffResources, type ResourceDifference } from './resources.ts'
import { diffVariables, type VariableDifference } from './variables.ts'

export type ModuleDifference = RequirementDifference | VariableDifference | OutputDifference | ResourceDifference

/** Neither version may have an unreadable file, since its blocks would count as removed. */
export function diffInterfaces(old: Configuration, now: Configuration): ModuleDifference[] {
  const [before, after] = [old.get(''), now.get('')]
  if (!before || !after) return []
  return [
    ...diffRequirements(before, after),
    ...diffVariables(before, after),
    ...diffOutputs(before, after),
    ...diffResources(old, now),
  ]
}
