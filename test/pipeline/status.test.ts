import { expect, test } from 'vitest'
import { describe } from '../../src/pipeline/describe.ts'
import { NO_ANALYSIS } from '../../src/pipeline/outcome.ts'
import { Redactor } from '../../src/plan/secrets/redactor.ts'
import { entry, planOf } from '../plan/plans.ts'

const read = entry(['read'], {}, { mode: 'data' })
const drift = (after) => ({ resource_drift: [entry(['update'], { before: { tags: null }, after })] })

test.for([
  ['only a read', planOf([read]), 'no-changes'],
  ['a read and an output', planOf([read], { output_changes: { o: { actions: ['create'], after: 1 } } }), 'changes'],
  ['a refresh that only fills a null', planOf([], drift({ tags: {} })), 'no-changes'],
  ['a refresh that finds drift', planOf([], drift({ tags: { a: 'b' } })), 'changes'],
  ['a change that the JSON hides', planOf([entry(['no-op'])], drift({ tags: {} })), 'changes'],
])('where the exit code says that something changes, %s', ([, plan, status]) => {
  const outcome = {
    kind: 'planned',
    name: 'app',
    engine: null,
    analysis: NO_ANALYSIS,
    planned: { plan, changed: true },
  }
  expect(describe(outcome, new Redactor()).status).toBe(status)
})
