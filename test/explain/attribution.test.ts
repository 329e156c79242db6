import { expect, test } from 'vitest'
import { originsOf } from '../../src/explain/attribution.ts'

const OLD = { a: 0, b: 0, dir: '/checkout/app' }

function change(action, values = {}, more = {}) {
  const sides = { before: action === 'create' ? null : OLD, after: action === 'delete' ? null : { ...OLD, ...values } }
  return { address: 'box.it', action, importing: false, replacePaths: [], ...sides, ...more }
}

const update = (values, more) => change('update', values, more)
const plan = (...resources) => ({ resources: resources.filter(Boolean) })
const copy = (...resources) => ({ plan: plan(...resources), folders: [['/copy', '/checkout']] })
const computed = (name) => ({ afterUnknown: { [name]: true } })
const none = undefined

test.for([
  ['in all three plans', update({ a: 1 }), update({ a: 1 }), update({ a: 1 }), 'pending'],
  ['new with the versions', none, update({ a: 1 }), update({ a: 1 }), 'upgrade'],
  ['new with the code', none, none, update({ a: 1 }), 'edit'],
  ['one attribute each', none, update({ a: 1 }), update({ a: 1, b: 1 }), 'upgrade-and-edit'],
  ['a bump on top of a pending attribute', update({ a: 1 }), update({ a: 1, b: 1 }), update({ a: 1, b: 1 }), 'upgrade'],
  ['an edit on top of a pending attribute', update({ a: 1 }), update({ a: 1 }), update({ a: 1, b: 1 }), 'edit'],
  ['an edit that undoes the bump', none, update({ a: 1 }), update({ b: 1 }), 'edit'],
  ['an edit that overrides the bump', none, update({ a: 1 }), update({ a: 2 }), 'edit'],
  [
    'an update with no visible value, then a replacement',
    none,
    update(),
    change('replace', { b: 1 }),
    'upgrade-and-edit',
  ],
  [
    'a bump that turns an update into a replacement',
    update({ a: 1 }),
    change('replace', { a: 1 }),
    change('replace', { a: 1 }),
    'upgrade',
  ],
  [
    'a pending create that gains a default',
    change('create'),
    change('create', { c: 1 }),
    change('create', { c: 1 }),
    'pending',
  ],
  [
    'a pending create whose value the bump changes',
    change('create'),
    change('create', { a: 1 }),
    change('create', { a: 1 }),
    'upgrade',
  ],
  [
    'a pending replacement with one more computed value',
    change('replace', { a: 1 }),
    none,
    change('replace', { a: 1 }, computed('c')),
    'pending',
  ],
  ['a delete by the bump', none, change('delete'), change('delete'), 'upgrade'],
  ['a move by the edit', none, none, change('no-op', {}, { previousAddress: 'box.was' }), 'edit'],
  [
    "a replacement that only the copy's path causes",
    change('replace', { dir: '/copy/app' }),
    change('replace', { dir: '/copy/app' }),
    change('replace'),
    'edit',
  ],
  [
    'a pending value that holds the path',
    update({ a: '/copy/x' }),
    update({ a: '/copy/x' }),
    update({ a: '/checkout/x' }),
    'pending',
  ],
])('%s', ([, base, bumped, head, origin]) => {
  expect([...originsOf(plan(head), copy(base), copy(bumped))]).toEqual([['box.it', origin]])
})

test('without the plan between, only what is pending is told apart', () => {
  const other = update({ a: 1 }, { address: 'box.other', deposed: '01' })
  expect(Object.fromEntries(originsOf(plan(update({ a: 1 }), other), copy(other), undefined))).toEqual({
    'box.it': 'upgrade-and-edit',
    'box.other (deposed 01)': 'pending',
  })
})

test("what may only follow the copy's path gets no label, nor does what the head does not change", () => {
  const follower = update({ a: undefined }, computed('a'))
  const base = copy(update({ dir: '/copy/app' }, { address: 'box.place' }), follower)
  expect(originsOf(plan(follower), base, base).size).toBe(0)
})

test('a change that a bump causes stays its own where the head also moves the object', () => {
  const moved = update({ a: 1 }, { address: 'box.new', previousAddress: 'box.it' })
  expect(originsOf(plan(moved), copy(), copy(update({ a: 1 }))).get('box.new')).toBe('upgrade-and-edit')
})
