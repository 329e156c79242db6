import { expect, test } from 'vitest'
import { reviewOf } from '../../src/gate/review.ts'
import { sinceLastPlan } from '../../src/gate/since.ts'
import { Redactor } from '../../src/plan/secrets/redactor.ts'
import { environment, plan } from './builders.ts'

test('an output that is removed is a change, and no destroy', () => {
  const review = (outputs) => reviewOf(plan([], outputs), new Redactor())
  const overview = { stage: 'plan', environments: [] }
  const record = { head: 'old', overview, reviews: [{ environment: 'app', review: review({}) }] }
  const internal = { review: review({ url: { actions: ['delete'], before: 'a', after: null } }) }
  expect(sinceLastPlan(record, 'new', [{ ...environment([]), internal }])).toEqual([
    { commit: 'old', message: 'this has a new or different change to `output.url`.' },
  ])
})
