import fc from 'fast-check'
import { expect, test } from 'vitest'
import { compare } from '../../src/gate/compare.ts'
import { valueHash } from '../../src/gate/hashes.ts'
import { reviewOf } from '../../src/gate/review.ts'
import { readPlanJson } from '../../src/plan/json/read.ts'
import { Redactor } from '../../src/plan/secrets/redactor.ts'
import { plan } from './builders.ts'

function taught(...plans) {
  const redactor = new Redactor()
  for (const one of plans) redactor.learnPlan(one)
  return redactor
}
const review = (entries, outputs) => reviewOf(plan(entries, outputs), taught(plan(entries, outputs)))
const compared = (reviews, fresh, volatile = []) => compare(fresh, reviews, { redactor: taught(fresh), volatile })
const differing = (...args) =>
  compared(...args).differences.map(({ address, attributes }) => [address, ...attributes].join(' '))

const create = (after, more) => ({ action: 'create', after, ...more })
const update = (after, more) => ({
  action: 'update',
  before: { size: 1, tags: { commit: 'x' } },
  after: { size: 1, tags: { commit: 'x' }, ...after },
  ...more,
})
const replace = (after, more) => ({ action: 'replace', before: { size: 1, zone: 'a' }, after, ...more })
const remove = (more) => ({ action: 'delete', before: {}, ...more })
const tainted = { action_reason: 'replace_because_tainted' }

test.for([
  ['less than was reviewed', [update({ size: 2 }), remove({ address: 'a.c' })], [update({ size: 2 })], []],
  ['another value', [update({ size: 2 })], [update({ size: 3 })], ['a.b size']],
  ['a further attribute', [update({ size: 2 })], [update({ size: 2, tags: { commit: 'y' } })], ['a.b tags.commit']],
  ['a further resource', [], [create({})], ['a.b']],
  ['a replacement for an update', [update({ size: 2 })], [replace({ size: 2 })], ['a.b']],
  ['a delete for a replacement', [replace({ size: 2 })], [remove()], ['a.b']],
  ['the create that is left of a replacement', [replace({ size: 2, zone: 'a' })], [create({ size: 2, zone: 'a' })], []],
  ['the deposed object that is left of one', [replace({ size: 2 })], [remove({ deposed: 'abc' })], []],
  ['a deposed object for the current one', [remove()], [remove({ deposed: 'abc' })], ['a.b']],
  ['the tainted remains of a create', [create({ size: 2 })], [replace({ size: 2 }, tainted)], []],
  ['a replacement for a create', [create({ size: 2 })], [replace({ size: 2 })], ['a.b']],
  ['any value for an unknown one', [create({}, { after_unknown: { ids: true } })], [create({ ids: [{ a: 1 }] })], []],
  [
    'an unknown value for a known one',
    [create({ id: 'x' })],
    [create({}, { after_unknown: { id: true } })],
    ['a.b id'],
  ],
  [
    'a new object that lacks a reviewed value',
    [create({ size: 1, guarded: true })],
    [create({ size: 1 })],
    ['a.b guarded'],
  ],
  [
    'a move that was not reviewed',
    [update({ size: 2 })],
    [update({ size: 2 }, { previous_address: 'a.old' })],
    ['a.b'],
  ],
  [
    'an import that was not reviewed',
    [update({ size: 2 })],
    [update({ size: 2 }, { importing: { id: 'x' } })],
    ['a.b'],
  ],
  [
    'another secret',
    [create({ key: 'first-secret' }, { after_sensitive: { key: true } })],
    [create({ key: 'other-secret' }, { after_sensitive: { key: true } })],
    [],
  ],
])('a fresh plan with %s', ([, reviewed, fresh, expected]) =>
  expect(differing([review(reviewed)], plan(fresh))).toEqual(expected),
)

test('numbers are compared by their digits', () => {
  const withId = (digits) =>
    JSON.stringify({
      format_version: '1.2',
      planned_values: {},
      resource_changes: [
        { address: 'a.b', mode: 'managed', type: 'a', name: 'b', change: { actions: ['create'], after: { id: 0 } } },
      ],
    }).replace('"id":0', `"id":${digits}`)
  const [first, second] = ['9007199254740992', '9007199254740993'].map((digits) => readPlanJson(withId(digits)))
  expect([differing([reviewOf(first, taught())], first), differing([reviewOf(first, taught())], second)]).toEqual([
    [],
    ['a.b id'],
  ])
})

test('an output is compared too', () => {
  const output = (after) => ({ url: { actions: ['update'], before: 'a', after } })
  expect(differing([review([], output('b'))], plan([], output('c')))).toEqual(['output.url value'])
})

test('the reviews of several pull requests combine', () => {
  const reviews = [review([update({ size: 2 })]), review([update({ tags: { commit: 'y' } })])]
  expect(differing(reviews, plan([update({ size: 2, tags: { commit: 'y' } })]))).toEqual([])
})

test('a volatile attribute may differ, also where the review had no change, but nothing beside it may', () => {
  const fresh = (size) =>
    plan([update({ size, tags: { commit: 'z' } }, { address: 'module.m.a.b[0]', after_unknown: { etag: true } })])
  expect(differing([review([])], fresh(1), ['a.*.tags.commit'])).toEqual([])
  expect(differing([review([])], fresh(2), ['a.*.tags.commit'])).toEqual(['module.m.a.b[0]'])
})

test('a volatile attribute may turn a reviewed move into an update, but no other move', () => {
  const moved = { previous_address: 'a.old' }
  const fresh = plan([update({ tags: { commit: 'z' } }, moved)])
  expect(differing([review([update({}, { action: 'no-op', ...moved })])], fresh, ['*.tags.commit'])).toEqual([])
  expect(differing([review([])], fresh, ['*.tags.commit'])).toEqual(['a.b'])
})

test('a text review is compared by address and action', () => {
  const text = reviewOf({ ...plan([update({ size: 2 })]), source: 'text' }, taught())
  expect([differing([text], plan([update({ size: 3 })])), differing([text], plan([remove()]))]).toEqual([[], ['a.b']])
})

test('a review that is only a hash passes the identical plan alone', () => {
  const entries = [update({ size: 2 }), remove({ address: 'a.c' })]
  const hashOnly = [{ ...review(entries), changes: undefined }]
  expect([differing(hashOnly, plan(entries.toReversed())), differing(hashOnly, plan(entries.slice(1)))]).toEqual([
    [],
    ['a.c'],
  ])
})

test('the item that approves a difference covers its values', () => {
  const item = (size) => compared([review([update({ size: 2 })])], plan([update({ size })])).items
  expect(item(3)).toEqual(item(3))
  expect(item(3)).not.toEqual(item(4))
})

test('nothing in a review depends on a secret, marked or copied', () => {
  const withSecret = (secret) =>
    review([create({ key: secret, copy: secret, url: `db://app:${secret}@host` }, { after_sensitive: { key: true } })])
  expect(withSecret('hunter2-one')).toEqual(withSecret('hunter2-two'))
  const short = (pin) => review([create({ key: pin, copy: pin }, { after_sensitive: { key: true } })])
  expect(short('x7q')).toEqual(short('y8r'))
  expect(JSON.stringify(short('x7q'))).not.toContain(valueHash('"x7q"'))
})

test('a mask hides its own value, however it is anchored, and no other', () => {
  const masked = (pattern, after) => reviewOf(plan([create(after)]), new Redactor({ patterns: [pattern] }))
  expect(masked(/^pin\d+$/, { a: 'pin1' })).toEqual(masked(/^pin\d+$/, { a: 'pin2' }))
  expect(masked(/key=.*/, { a: 'key=1', b: 1 }).hash).not.toBe(masked(/key=.*/, { a: 'key=1', b: 2 }).hash)
})

test('a plan always passes its own review, and never one of another value', () => {
  const value = fc.jsonValue({ maxDepth: 3 }).map((one) => JSON.parse(JSON.stringify(one)))
  fc.assert(
    fc.property(value, value, fc.constantFrom('update', 'replace'), (before, after, action) => {
      const entry = (extra) => [{ action, before: { before, value: before }, after: { before, value: after, extra } }]
      expect(differing([review(entry(1))], plan(entry(1)))).toEqual([])
      expect(differing([review(entry(1))], plan(entry(2)))).toEqual(['a.b extra'])
    }),
  )
})
