import { expect, test } from 'vitest'
import { describe } from '../../src/pipeline/describe.ts'
import { NO_ANALYSIS } from '../../src/pipeline/outcome.ts'
import { Redactor } from '../../src/plan/secrets/redactor.ts'
import { sortFindings } from '../../src/render/view/notices.ts'

test('an excluded unit is told in the open, and is no check that could not run', () => {
  const outcome = { kind: 'excluded', name: 'parked', by: 'parked', engine: null, analysis: NO_ANALYSIS }
  const { loud, unchecked } = sortFindings({
    environments: [describe(outcome, new Redactor())],
    internal: { findings: [] },
  })
  expect([loud, unchecked]).toMatchObject([[{ item: { kind: 'unit-excluded', severity: 'info' } }], []])
})
