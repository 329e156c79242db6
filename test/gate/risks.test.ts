import { expect, test } from 'vitest'
import { coveredBy } from '../../src/gate/items.ts'
import { loosenings } from '../../src/gate/policy.ts'
import { violationsOf } from '../../src/gate/violations.ts'
import { change, environment } from './builders.ts'

const risk = (kind, ...details) => ({ kind, severity: 'warning', subject: 'a.b', internal: { risk: { details } } })
const found = (policy, fields, inputs = {}) =>
  violationsOf({ ...environment([]), ...fields }, { before: policy, after: policy }, inputs)
const bumped = (origin, to = '2.0.0') => ({
  changes: [{ ...change('update a.b'), origin }],
  internal: { bumps: [{ subject: 'provider', to }] },
})
const UPGRADE = { approveRisks: ['upgrade'] }
const doubted = (internal) => ({
  changes: [change('update a.b')],
  findings: [{ kind: 'not-checked', severity: 'warning', subject: 'module.db', message: '', internal }],
})

test.for([
  ['a listed risk', { approveRisks: ['exposure'] }, { findings: [risk('exposure', 'tcp 22')] }, ['risk']],
  ['not another kind', { approveRisks: ['exposure'] }, { findings: [risk('data-loss', 'destroyed')] }, []],
  ['not a data loss within the limit', { maxDestroy: 1 }, { findings: [risk('data-loss', 'destroyed')] }, []],
  ['what an upgrade changes', UPGRADE, bumped('upgrade'), ['upgrade']],
  ['what it changes along with an edit', UPGRADE, bumped('upgrade-and-edit'), ['upgrade']],
  ['a change whose origin nothing tells', UPGRADE, bumped(undefined), ['upgrade']],
  ['not an edit beside an upgrade', UPGRADE, bumped('edit'), []],
  ['not what was pending', UPGRADE, bumped('pending'), []],
  ['a change beside versions that could not be compared', UPGRADE, doubted({ bump: 'module.db' }), ['upgrade']],
  ['not a change beside another check that could not run', UPGRADE, doubted(undefined), []],
  ['not a change with no upgrade', UPGRADE, { changes: [change('update a.b')] }, []],
])('approve-risks holds %s', ([, policy, fields, rules]) => {
  expect(found(policy, fields).objections.map(({ rule }) => rule)).toEqual(rules)
})

test('switching the upgrade checks off lets no change pass as free of upgrades', () => {
  expect(found(UPGRADE, { changes: [change('update a.b')] }, { upgradeChecks: false }).items).toHaveLength(1)
})

test('an approval covers the details and the versions that it was given for', () => {
  const ports = (...details) =>
    found({ approveRisks: ['exposure'] }, { findings: [risk('exposure', ...details)] }).items
  const covers = (approved, wanted) => wanted.every(coveredBy(approved))
  expect([covers(ports('22', '80'), ports('22')), covers(ports('22'), ports('5432'))]).toEqual([true, false])
  expect(covers(found(UPGRADE, bumped('upgrade')).items, found(UPGRADE, bumped('upgrade', '3.0.0')).items)).toBe(false)
})

test('a policy that only names approvers or volatile attributes keeps the stop before a data loss', () => {
  const policy = { volatile: ['*.tags'], approvers: ['Lead'] }
  expect(found(policy, { findings: [risk('data-loss', 'destroyed')] })).toMatchObject({
    atDeploy: true,
    approvers: { logins: ['lead'], self: true },
  })
})

test('dropping a kind, and letting a review approve, loosen the policy', () => {
  const before = { approveRisks: ['exposure', 'upgrade'] }
  expect(loosenings(before, { approveRisks: ['upgrade', 'data-loss'], approveByReview: true })).toHaveLength(2)
})
