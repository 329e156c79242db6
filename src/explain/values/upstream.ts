// The planned outputs of another environment, as the data source or Terragrunt `dependency` that reads them.
import type { Plan, ResourceChange, Values } from '../../plan/plan.ts'

/** The reader's own plan does not tell which outputs change, nor which are unknown. */
export function asLookup(address: string, { outputs }: Plan): ResourceChange {
  const side = (key: keyof Values) => ({
    outputs: Object.fromEntries(outputs.map((output) => [output.name, output[key]])),
  })
  return {
    ...{ address, mode: 'data', type: '', action: 'no-op', verbs: [], importing: false, replacePaths: [] },
    before: side('before'),
    after: side('after'),
    afterUnknown: side('afterUnknown'),
    beforeSensitive: side('beforeSensitive'),
    afterSensitive: side('afterSensitive'),
  }
}
