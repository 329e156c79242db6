import { expect, test } from 'vitest'
import { printPath } from '../../../src/model/address.ts'
import { alignedLeaves, changedLeaves, forcingPaths } from '../../../src/plan/diff/values.ts'

const brief = (leaves) =>
  leaves.map(({ path, unknown, sensitive }) => printPath(path) + (unknown ? '?' : '') + (sensitive ? '*' : ''))

test.for([
  ['a leaf is the narrowest difference', { before: { a: { b: 1, c: 1 } }, after: { a: { b: 2, c: 1 } } }, ['a.b']],
  ['null equals absent', { before: { a: null }, after: { b: null } }, []],
  ['an empty list differs from null', { before: { a: null }, after: { a: [] } }, ['a']],
  ['a new object is told leaf by leaf', { before: null, after: { a: [1, 2] } }, ['a[0]', 'a[1]']],
  ['an unknown value is missing from after', { before: null, after: {}, afterUnknown: { a: { b: true } } }, ['a.b?']],
  ['descent stops at an unknown mark', { before: { a: { b: 1 } }, after: {}, afterUnknown: { a: true } }, ['a?']],
  ['a mark on either side stops it', { before: { a: [1] }, after: { a: [2] }, beforeSensitive: { a: true } }, ['a*']],
  ['an equal secret is no change', { before: { a: [1] }, after: { a: [1] }, afterSensitive: { a: true } }, []],
  ['a secret inside a leaf marks it', { before: { a: [1] }, after: { a: 2 }, beforeSensitive: { a: [true] } }, ['a*']],
  ['a new type may be partly unknown', { before: 1, after: { b: 1 }, afterUnknown: { c: true } }, ['', 'b', 'c?']],
  [
    'nothing is inherited',
    { before: {}, after: JSON.parse('{"constructor":1,"__proto__":2}') },
    ['constructor', '__proto__'],
  ],
  ['lists compare by index', { before: ['b'], after: ['a', 'b'] }, ['[0]', '[1]']],
])('%s', ([, values, expected]) => expect(brief(changedLeaves(values))).toEqual(expected))

test.for([
  ['an inserted item is one change', { before: [2, 3, 4], after: [1, 2, 3, 4] }, ['[0]']],
  ['a removed item is one change', { before: [1, 2, 3], after: [1, 3] }, ['[1]']],
  ['a new order alone still shows', { before: [1, 2], after: [2, 1] }, ['[0]', '[1]']],
  [
    'a partly unknown item finds its old self',
    {
      before: [
        { a: 1, b: 1 },
        { a: 2, b: 2 },
      ],
      after: [{ a: 2 }, { a: 1 }],
      afterUnknown: [{ b: true }, { b: true }],
    },
    ['[0].b?', '[1].b?'],
  ],
])('for a reader, %s', ([, values, expected]) => expect(brief(alignedLeaves(values))).toEqual(expected))

const sides = { before: { m: { z: 1, a: 1, same: 1 }, n: 1 }, after: { m: { z: 2, a: 2, same: 1 }, n: 1 } }

test.for([
  ['a map narrows to its changed keys, sorted', { replacePaths: [['m']] }, ['m.a', 'm.z']],
  ['overlapping paths are told once', { replacePaths: [['m', 'z'], ['m'], ['m']] }, ['m.a', 'm.z']],
  ['a path with no change under it stays', { replacePaths: [['n']] }, ['n']],
  ['a path ends at a sensitive value', { replacePaths: [['m', 'z']], afterSensitive: { m: true } }, ['m']],
  ['a tainted resource has none', { replacePaths: [] }, []],
])('%s', ([, fields, expected]) => expect(forcingPaths({ ...sides, ...fields }).map(printPath)).toEqual(expected))
