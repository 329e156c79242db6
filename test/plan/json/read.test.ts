import { expect, test } from 'vitest'
import { noCounts } from '../../../src/model/change.ts'
import { Failure } from '../../../src/model/failure.ts'
import { MAX_PLAN_BYTES, readPlanJson } from '../../../src/plan/json/read.ts'
import { changedLeaves } from '../../../src/plan/diff/values.ts'
import { described, entry, planJson, planOf, thrown } from '../plans.ts'

test.for([
  ['a create is an add', entry(['create']), { add: 1 }],
  ['an update is a change', entry(['update']), { change: 1 }],
  ['a replacement is an add and a destroy', entry(['delete', 'create']), { add: 1, destroy: 1, replace: 1 }],
  ['create_before_destroy still destroys', entry(['create', 'delete']), { add: 1, destroy: 1, replace: 1 }],
  ['a replacement that forgets destroys nothing', entry(['forget', 'create']), { add: 1, forget: 1, replace: 1 }],
  ['nor does it in the other order', entry(['create', 'forget']), { add: 1, forget: 1, replace: 1 }],
  [
    'a forget counts by its action',
    entry(['forget'], {}, { action_reason: 'delete_because_no_module' }),
    { forget: 1 },
  ],
  ['a read is not counted', entry(['read'], {}, { mode: 'data' }), {}],
  ['a dropped data source is no destroy', entry(['delete'], {}, { mode: 'data' }), {}],
  ['a move rides on a no-op', entry(['no-op'], {}, { previous_address: 'a.b' }), { move: 1 }],
  ['an import rides on an update', entry(['update'], { importing: { id: '1' } }), { change: 1, import: 1 }],
])('%s', ([, change, counts]) => expect(planOf([change]).counts).toEqual({ ...noCounts(), ...counts }))

test.for([
  ['an empty file', ' \n', /empty/],
  ['a cut file', '{"format_version":"1.2","x":"CANARY', /cut short/],
  ['broken JSON', '{"planned_values":{},"x":CANARY}', /not valid JSON/],
  ['text after the plan', `${planJson([])} CANARY`, /not valid JSON/],
  ['a shown state', '{"format_version":"1.0","values":{"x":"CANARY"}}', /state file/],
  ['an empty shown state', '{"format_version":"1.0"}', /state file/],
  ['a pulled state', '{"version":4,"lineage":"CANARY"}', /state file/],
  ['an event stream', '{"@level":"info"}\n{"@level":"CANARY"}', /event stream/],
  ['a Report', '{"schema":1,"verdict":"pass"}', /`reports`/],
  ['other JSON', '["CANARY"]', /not a plan/],
  ['a future format', planJson([], { format_version: '2.0' }), /`2.0`.*Upgrade/],
  ['a format that is no version', planJson([], { format_version: 'CANARY' }), /format_version/],
  ['a failed plan', planJson([], { errored: true }), /failed plan/],
  ['a failed condition', planJson([], { checks: [{ address: { kind: 'resource' }, status: 'fail' }] }), /failed plan/],
  ['changes that are no list', planJson({ a: 'CANARY' }), /not a list/],
  ['deep nesting', `{"resource_changes":${'['.repeat(200_000)}${']'.repeat(200_000)}}`, /500 levels/],
])('%s is refused without being quoted', ([, text, message]) => {
  const error = thrown(() => readPlanJson(text))
  expect(error).toBeInstanceOf(Failure)
  expect(error).toMatchObject({ reason: 'plan-failed', message: expect.stringMatching(message) })
  expect(error.message).not.toContain('CANARY')
})

test('input past the size limit is refused', () => {
  expect(() => readPlanJson(' '.repeat(MAX_PLAN_BYTES + 1))).toThrow('256 MiB')
})

test.for([
  ['a plan without resource_changes', '{"format_version":"1.2","planned_values":{}}'],
  ['a newer minor format', planJson([], { format_version: '1.9' })],
  ['a failed check block', planJson([], { checks: [{ address: { kind: 'check' }, status: 'fail' }] })],
  ['an ephemeral resource', planJson([entry(['open'], {}, { mode: 'ephemeral' })])],
  ['a string of brackets and backslashes', planJson([], { note: `${'['.repeat(600)}\\"\\` })],
])('%s has no changes', ([, text]) => expect(described(readPlanJson(text)).status).toBe('no-changes'))

test.for([
  ['a verb from a newer engine', entry(['purge'])],
  ['a new combination', entry(['delete', 'delete'])],
  ['an entry without actions', { address: 'a.b' }],
  ['an entry without an address', { change: { actions: ['no-op'] } }],
  ['an entry that is no object', 7],
])('%s is listed, and is an error', ([, change]) => {
  const { status, changes, findings } = described(planOf([change]))
  expect([status, changes[0].action, findings[0].kind]).toEqual(['error', 'unrecognised', 'plan-error'])
  expect(findings[0].message).toContain(changes[0].address)
})

test.for([
  ['integers', '9007199254740992', '9007199254740993'],
  ['negative integers', '-12345678901234567890', '-12345678901234567891'],
  ['fractions', '0.10000000000000000001', '0.10000000000000000002'],
])('long %s differ by their digits, and show as numbers', ([, before, after]) => {
  const json = planJson([entry(['update'], { before: { n: 'A' }, after: { n: 'B' } })])
  const plan = readPlanJson(json.replace('"A"', before).replace('"B"', after))
  expect(changedLeaves(plan.resources[0])).toHaveLength(1)
  expect(described(plan).changes[0].internal.values).toEqual([{ path: 'n', before, after }])
})

test('a plan that has no marks shows no values', () => {
  const plan = planOf([entry(['create'], { after: { password: 'CANARY' } })], { format_version: '0.1' })
  expect(described(plan).changes[0].internal.values).toEqual([{ path: 'password', after: '(sensitive)' }])
})
