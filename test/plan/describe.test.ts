import { expect, test } from 'vitest'
import { Redactor } from '../../src/plan/secrets/redactor.ts'
import { described, entry, planOf } from './plans.ts'

const H = '(sensitive)'
const REPLACE = ['delete', 'create']
const changeOf = (...args) => described(planOf([entry(...args)])).changes[0]
const many = (count, make) => Object.fromEntries(Array.from({ length: count }, (_, i) => [`k${i}`, make(i)]))

test.for([
  ['a move', [['no-op'], {}, { previous_address: 'a.old' }], { action: 'move', previousAddress: 'a.old' }],
  ['an import', [['no-op'], { importing: { id: 'x' } }], { action: 'import', internal: { importing: true } }],
  ['a deposed object', [['delete'], {}, { deposed: 'ab12' }], { action: 'delete', internal: { deposed: 'ab12' } }],
  ['a read', [['read'], {}, { mode: 'data' }], { action: 'read' }],
  [
    'a tainted replacement',
    [['create', 'delete'], {}, { action_reason: 'replace_because_tainted' }],
    { action: 'replace', internal: { order: 'create-first', reason: 'replace_because_tainted' } },
  ],
  [
    'a forced replacement',
    [REPLACE, { before: { triggers: { host: 1 } }, after: { triggers: { host: 2 } }, replace_paths: [['triggers']] }],
    { forcedBy: ['triggers.host'], internal: { order: 'destroy-first' } },
  ],
  [
    'a replacement forced by very many keys',
    [REPLACE, { before: {}, after: { m: many(50, String) }, replace_paths: [['m']] }],
    { forcedBy: ['m'] },
  ],
  [
    'an update that only becomes unknown',
    [['update'], { before: { a: 1 }, after: {}, after_unknown: { a: true } }],
    { internal: { onlyUnknown: true, values: [{ path: 'a', before: '1', unknown: true }] } },
  ],
])('%s is described', ([, args, expected]) => expect(changeOf(...args)).toMatchObject(expected))

test('a forgotten object shows no values, since it loses none', () => {
  expect(changeOf(['forget'], { before: { id: 'x' } }).internal).toEqual({})
})

test.for([
  ['only an output', { output_changes: { o: { actions: ['update'], before: 1, after: 2 } } }, 'changes'],
  ['only a provider action', { action_invocations: [{}] }, 'changes'],
  ['an unchanged output', { output_changes: { o: { actions: ['no-op'], before: 1, after: 1 } } }, 'no-changes'],
  ['only drift', { resource_drift: [entry(['delete'], { before: { a: 1 } })] }, 'no-changes'],
])('the status with %s', ([, parts, status]) => expect(described(planOf([], parts)).status).toBe(status))

test('drift that changes nothing is dropped', () => {
  const drift = [1, 2].map((a) => entry(['update'], { before: { a: 1 }, after: { a } }, { address: `a.n${a}` }))
  expect(described(planOf([], { resource_drift: drift })).drift.map(({ address }) => address)).toEqual(['a.n2'])
})

test('forcing values come first, then edits, and computed ones are left out first', () => {
  const { values, moreValues } = changeOf(REPLACE, {
    before: { ...many(100, String), size: 1, zone: 'a' },
    after: { size: 2, zone: 'b' },
    after_unknown: many(100, () => true),
    replace_paths: [['zone']],
  }).internal
  expect(values.slice(0, 2)).toEqual([
    { path: 'zone', before: '"a"', after: '"b"', forces: true },
    { path: 'size', before: '1', after: '2' },
  ])
  expect(values.length + moreValues).toBe(102)
  expect(moreValues).toBeGreaterThan(0)
})

test('a secret is hidden before a value is shortened', () => {
  const redactor = new Redactor({ values: ['CANARY-at-the-cut'] })
  const plan = planOf([entry(['create'], { after: { v: `${'a'.repeat(962)}CANARY-at-the-cut` } })])
  expect(JSON.stringify(described(plan, redactor))).not.toContain('CAN')
})

test('a copy of a secret is hidden as a key, a value and a number', () => {
  const after = { secret: ['CANARY-key', 48151623], copy: { 'CANARY-key': 'is CANARY-key', n: 48151623 } }
  expect(changeOf(['create'], { after, after_sensitive: { secret: true } }).internal.values).toEqual([
    { path: 'secret', after: H },
    { path: `copy["${H}"]`, after: `"is ${H}"` },
    { path: 'copy.n', after: H },
  ])
})

test('the output of terraform_data is as sensitive as its input, however short', () => {
  const change = { before: { input: 'x', output: 'x' }, before_sensitive: { input: true } }
  const { values } = changeOf(['delete'], change, { type: 'terraform_data' }).internal
  expect(values.map(({ before }) => before)).toEqual([H, H])
})

test('a huge plan gives a small description, and its destroys get values first', () => {
  const after = many(10, () => 'v'.repeat(300))
  const creates = Array.from({ length: 5000 }, (_, i) => entry(['create'], { after }, { address: `a.b[${i}]` }))
  const { changes } = described(planOf([...creates, entry(['delete'], { before: { id: 'last' } })]))
  expect(JSON.stringify(changes).length).toBeLessThan(1_000_000)
  expect(changes.at(-1).internal.values).toEqual([{ path: 'id', before: '"last"' }])
  expect(changes.at(-2).internal).toEqual({ moreValues: 10 })
})
