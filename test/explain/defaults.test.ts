import { expect, test } from 'vitest'
import { confirmed } from '../../src/explain/moved.ts'
import { findRenames } from '../../src/explain/renames.ts'

function renamesOf(olds, after) {
  const deletes = olds.map((before, i) => ({ address: `table.old${i}`, mode: 'managed', action: 'delete', before }))
  const create = { address: 'table.new', mode: 'managed', action: 'create', after, afterUnknown: { id: true } }
  return findRenames({ source: 'json', resources: [...deletes, create] })
}

test.for([
  [
    'a default that only the state holds',
    [{ name: 'a', class: 'STANDARD' }],
    { name: 'a', class: null },
    ['table.old0'],
  ],
  ['a default block', [{ name: 'a', ttl: [{ days: 7 }] }], { name: 'a', ttl: [] }, ['table.old0']],
  ['a default inside a block', [{ key: [{ name: 'a', n: 7 }] }], { key: [{ name: 'a', n: null }] }, ['table.old0']],
  ['an exact match beside a loose one', [{ name: 'a', n: 7 }, { name: 'a' }], { name: 'a', n: null }, ['table.old1']],
  [
    'two loose matches',
    [
      { name: 'a', n: 7 },
      { name: 'a', n: 8 },
    ],
    { name: 'a', n: null },
    [],
  ],
  ['another value', [{ name: 'a', n: 7 }], { name: 'b', n: null }, []],
  ['a key that is gone from a map', [{ tags: { a: '1', b: '2' } }], { tags: { a: '1' } }, []],
  ['a create that sets nothing', [{ name: 'a' }], { name: null }, []],
])('a rename with %s', ([, olds, after, expected]) => {
  expect(renamesOf(olds, after).map(({ from }) => from)).toEqual(expected)
})

test.for([
  ['null against empty proves', { tags: {}, force: null }, 1],
  ['a lost value refutes', { tags: { a: '1' }, force: null }, 0],
])('a trial update with %s the rename', ([, before, count]) => {
  const sides = { before, after: { tags: null, force: false } }
  const trial = { resources: [{ address: 'table.new', previousAddress: 'table.old0', action: 'update', ...sides }] }
  expect(confirmed(renamesOf([{ name: 'a' }], { name: 'a' }), trial)).toHaveLength(count)
})
