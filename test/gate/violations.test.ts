import fc from 'fast-check'
import { expect, test } from 'vitest'
import { coveredBy, digestOf } from '../../src/gate/items.ts'
import { matchesAddress, mayMatchAddress } from '../../src/gate/patterns.ts'
import { loosenings } from '../../src/gate/policy.ts'
import { violationsOf } from '../../src/gate/violations.ts'
import { change, environment, violations, pullRef } from './builders.ts'

test.for([
  ['a type in the root', 'db.*', 'db.main', true],
  ['a type inside modules', 'db.*', 'module.a["x.y"].module.b.db.main[0]', true],
  ['not a longer type', 'db.*', 'my_db.main', false],
  ['not a longer name', 'db.main', 'db.main2', false],
  ['the instances of a resource', 'db.main', 'db.main["a"]', true],
  ['one instance only', 'db.main[0]', 'db.main[1]', false],
  ['brackets are plain text', 'db.main[01]', 'db.main[0]', false],
  ['the contents of a module', 'module.a', 'module.a[1].module.b.db.main', true],
  ['a nested module', 'module.b', 'module.a.module.b.db.main', true],
  ['not a longer module name', 'module.a', 'module.ab.db.main', false],
  ['a resource in any instance of a module', 'module.a.db.main', 'module.a["x"].db.main', true],
  ['some keys and not others', 'module.a[0].module.b.db.main', 'module.a[0].module.b[1].db.main[2]', true],
  ['not text inside a key', 'db.main', 'queue.q["db.main"]', false],
])('a pattern matches %s', ([, pattern, address, expected]) =>
  expect(matchesAddress([pattern], address)).toBe(expected),
)

test('a key that is hidden as a secret may be the protected one', () => {
  expect(mayMatchAddress(['db.main["prod"]'], 'db.main["(sensitive)"]')).toBe(true)
})

const rules = (found) => found.objections.map(({ rule }) => rule)
const moved = change('move db.new', { previousAddress: 'db.old' })

test.for([
  ['at the limit', ['delete a.b'], { maxDestroy: 1 }, []],
  ['a replacement counts', ['delete a.b', 'replace a.c'], { maxDestroy: 1 }, ['max-destroy']],
  ['a forget is no destroy', ['forget a.b', change('replace a.c', { order: 'forget-old' })], { maxDestroy: 0 }, []],
  ['exempt does not count', ['delete a.b'], { maxDestroy: 0, exempt: ['a.*'] }, []],
  [
    'nor is a resource exempt by moving to an exempt name',
    [change('replace db.cache', { previousAddress: 'db.main' })],
    { maxDestroy: 0, exempt: ['*.cache'] },
    ['max-destroy'],
  ],
  ['protect beats exempt', ['delete a.b'], { protect: ['a.b'], exempt: ['a.*'] }, ['protect']],
  ['a protected resource may be updated', ['update a.b'], { protect: ['a.b'] }, []],
  ['a protected resource may not be forgotten', ['forget a.b'], { protect: ['a.b'] }, ['protect']],
  ['nor moved out of its protection', [moved], { protect: ['db.old'] }, ['protect']],
  ['with no policy nothing blocks', ['delete a.b'], {}, []],
])('%s', ([, changes, policy, expected]) => expect(rules(violations(changes, policy))).toEqual(expected))

test('approving one destroy with a hidden key does not approve two', () => {
  const items = (count) => violations(Array(count).fill('delete a.b["(sensitive)"]'), { maxDestroy: 0 }).items
  expect([items(2).every(coveredBy(items(1))), items(1).every(coveredBy(items(2)))]).toEqual([false, true])
})

test('an input tightens the policy, and cannot loosen it', () => {
  expect(rules(violations(['delete a.b'], { maxDestroy: 0 }, {}, { maxDestroy: 9 }))).toEqual(['max-destroy'])
  expect(rules(violations(['delete a.b'], { maxDestroy: 9 }, {}, { maxDestroy: 0 }))).toEqual(['max-destroy'])
})

test('an orphaned state blocks only under some policy, and an unreadable base always', () => {
  const orphan = { from: 'old' }
  expect([rules(violations([], {}, { orphan })), rules(violations([], { maxDestroy: 5 }, { orphan }))]).toEqual([
    [],
    ['orphan'],
  ])
  expect(rules(violations([], {}, { baseUnreadable: true }))).toEqual(['base-config'])
})

test.for([
  ['a higher limit', { maxDestroy: 0 }, { maxDestroy: 1 }, 1],
  ['no limit', { maxDestroy: 0 }, {}, 1],
  ['less protection', { protect: ['a', 'b'] }, { protect: ['b', 'c'] }, 1],
  ['more exempt and volatile', {}, { exempt: ['a'], volatile: ['b'] }, 2],
  ['another approver', { approvers: ['a'] }, { approvers: ['A', 'b'] }, 1],
  ['any approver', { approvers: ['a'] }, { approvers: [] }, 1],
  ['self-approval', {}, { selfApproval: true }, 1],
  ['nothing that is tighter', { maxDestroy: 2, exempt: ['a'] }, { maxDestroy: 1, protect: ['a'], approvers: ['a'] }, 0],
])('loosening is %s', ([, before, after, count]) => expect(loosenings(before, after)).toHaveLength(count))

const address = fc.string({ maxLength: 4 }).map((key) => `a.b[${JSON.stringify(key)}]`)
const changes = (...actions) =>
  fc
    .uniqueArray(address)
    .chain((all) => fc.tuple(...all.map((one) => fc.constantFrom(...actions).map((action) => `${action} ${one}`))))
const digest = (all) => digestOf(pullRef, 'app', violations(all, { maxDestroy: 0 }).items)

test('the digest ignores order and harmless changes', () => {
  const shuffled = (all) => fc.shuffledSubarray(all, { minLength: all.length })
  const cases = fc.tuple(changes('delete', 'replace'), changes('create', 'update', 'read', 'import', 'forget'))
  fc.assert(
    fc.property(
      cases.chain(([destroys, harmless]) => fc.tuple(fc.constant(destroys), shuffled([...destroys, ...harmless]))),
      ([destroys, mixed]) => {
        expect(digest(mixed)).toBe(digest(destroys))
      },
    ),
  )
})

test('the digest moves with any further destroy', () => {
  fc.assert(
    fc.property(
      changes('delete', 'replace'),
      address,
      fc.option(fc.constant('abc'), { nil: undefined }),
      (destroys, further, deposed) => {
        expect(digest([...destroys, change(`delete ${further}`, { deposed })])).not.toBe(digest(destroys))
      },
    ),
  )
})

test('the digest is bound to its repository, pull request and environment, and never changes between releases', () => {
  const { items } = violations(['delete a.b'], { maxDestroy: 0 })
  const digests = [
    digestOf(pullRef, 'app', items),
    digestOf({ ...pullRef, pull: 8 }, 'app', items),
    digestOf({ ...pullRef, repository: 'acme/other' }, 'app', items),
    digestOf(pullRef, 'prod', items),
  ]
  expect(new Set(digests).size).toBe(4)
  expect(digests[0]).toMatchInlineSnapshot(`"c29552e9157bab0bb67af99c2992a8f9"`)
})

test('a unit that is switched off cannot take a looser policy unseen', () => {
  const rulesFor = (internal) =>
    violationsOf(
      { ...environment([]), status: 'skipped', internal },
      { before: { maxDestroy: 0 }, after: {} },
      {},
    ).objections.map(({ rule }) => rule)
  expect([rulesFor({ excluded: true }), rulesFor({})]).toEqual([['policy'], []])
})
