import fc from 'fast-check'
import { expect, test } from 'vitest'
import { printJson, readNumber } from '../../../src/plan/numbers.ts'
import { holdsMarker, markerAfter, textWithUnknowns, withUnknowns } from '../../../src/plan/upstream/marker.ts'
import { changedOutputs, storedOutputs } from '../../../src/plan/upstream/outputs.ts'
import { entry, planOf } from '../plans.ts'

const upstream = planOf([], {
  output_changes: {
    same: { actions: ['no-op'], before: ['a'], after: ['a'] },
    hidden: { actions: ['update'], before: 'word', after: 'word', after_sensitive: true },
    gone: { actions: ['delete'], before: 1, after: null },
    id: { actions: ['update'], before: 'subnet-1', after_unknown: true },
    part: { actions: ['create'], after: { ids: [null, 'b'], n: 1 }, after_unknown: { ids: [true, false], arn: true } },
  },
  planned_values: { outputs: { same: { type: ['set', 'string'] } } },
})

test('an output changes for a reader only if its value does', () => {
  expect(changedOutputs(upstream).map(({ name }) => name)).toEqual(['gone', 'id', 'part'])
})

test('stored outputs keep their types, and a stand-in takes the shape of the old value or a sample', () => {
  const ids = ['tuple', ['string', 'string']]
  expect(storedOutputs(upstream, (before = '') => `${before}?`, { part: { arn: 'arn:sample' } })).toEqual({
    same: { value: ['a'], type: ['set', 'string'], sensitive: false },
    hidden: { value: 'word', type: 'string', sensitive: true },
    id: { value: 'subnet-1?', type: 'string', sensitive: false },
    part: {
      value: { ids: ['?', 'b'], n: 1, arn: 'arn:sample?' },
      type: ['object', { ids, n: 'number', arn: 'string' }],
      sensitive: false,
    },
  })
})

test('a long number keeps its digits', () => {
  expect(printJson({ n: readNumber('12345678901234567890123') })).toBe('{"n":12345678901234567890123}')
})

const MARKER = markerAfter('old')

test('what holds a marker becomes unknown, and nothing else does', () => {
  const after = {
    name: MARKER.toUpperCase(),
    data: btoa(`id=${MARKER}`),
    list: ['a', MARKER],
    tags: { [MARKER]: 1 },
    size: 2,
  }
  const [change] = withUnknowns(planOf([entry(['create'], { after, after_unknown: { id: true } })])).resources
  expect(change.after).toEqual({ list: ['a', null], size: 2 })
  expect(change.afterUnknown).toMatchObject({ id: true, name: true, data: true, list: [false, true], tags: true })
  expect(textWithUnknowns(`~ name = "a b" -> "x ${MARKER} y"`)).toBe('~ name = "a b" -> (known after apply)')
})

test('no marker is left in any value', () => {
  const text = fc.oneof(fc.string(), fc.string().map(markerAfter))
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof({ maxDepth: 4 }, text, fc.array(tie('value')), fc.dictionary(text, tie('value'))),
  }))
  fc.assert(
    fc.property(value, (after) => {
      const [change] = withUnknowns(planOf([entry(['create'], { after: { after } })])).resources
      expect(holdsMarker(JSON.stringify([change.after, change.afterUnknown]))).toBe(false)
    }),
  )
})
