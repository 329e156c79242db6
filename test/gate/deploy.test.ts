import { expect, test } from 'vitest'
import { judgeDeploy } from '../../src/gate/deploy.ts'
import { digestOf } from '../../src/gate/items.ts'
import { reviewOf } from '../../src/gate/review.ts'
import { Redactor } from '../../src/plan/secrets/redactor.ts'
import { violations, environment, plan, pullRef } from './builders.ts'

const redactor = new Redactor()
const replacing = (size) => plan([{ action: 'replace', before: { size: 0 }, after: { size } }])
const asked = violations(['replace a.b'], { maxDestroy: 0 })

/** The fresh plan has size 1. No record tells what a digest stands for. */
function ruling({ reviewedSize, digests = [], pull = pullRef.pull }) {
  const reviews = new Map(reviewedSize ? [['app', [{ review: reviewOf(replacing(reviewedSize), redactor) }]]] : [])
  const approvalsByPull = [{ ...pullRef, author: 'author', approvals: [{ login: 'reviewer', digests }], sets: [] }]
  const evidence = { pullRef: { ...pullRef, pull }, approvalsByPull, reviews, missing: () => 'none' }
  return judgeDeploy(environment(['replace a.b']), asked, evidence, { plan: replacing(1), redactor, volatile: [] })
}
const digests = [digestOf(pullRef, 'app', asked.items)]

test.for([
  ['reviewed and approved', { reviewedSize: 1, digests }, undefined],
  ['reviewed, but not approved', { reviewedSize: 1 }, 'blocked'],
  ['approved, with another value', { reviewedSize: 2, digests }, 'plan-changed'],
  ['approved, with no review', { digests }, 'not-reviewed'],
])('a destroy that is %s', ([, given, reason]) => expect(ruling(given).refusal?.reason).toBe(reason))

test("a refusal's own digest lifts it, and there is none without a pull request", () => {
  expect(ruling({ digests: [ruling({}).required.digest] }).refusal).toBeUndefined()
  const { required, approval, refusal } = ruling({ pull: 0 })
  expect([required, approval, refusal.reason]).toEqual([undefined, null, 'blocked'])
})
