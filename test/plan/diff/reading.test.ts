// These tests go from a plan to the lines that a reviewer reads.
import { describe, expect, test } from 'vitest'
import { loadDecoders } from '../../../src/plan/diff/documents.ts'
import { readPlans } from '../../../src/plan/read.ts'
import { Redactor } from '../../../src/plan/secrets/redactor.ts'
import { accessChange, clauseText } from '../../../src/render/view/access.ts'
import { diffLines } from '../../../src/render/view/diff-lines.ts'
import { block, described, entry, planOf, planText } from '../plans.ts'

const linesOf = ({ internal: { values = [], moreValues } }) =>
  diffLines(values, moreValues, Infinity, false).map(({ mark, text }) => `${mark} ${text}`)

async function changeOf(before, after, { type = 'demo_thing', redactor = new Redactor(), ...marks } = {}) {
  const actions = marks.actions ?? [!before ? 'create' : !after ? 'delete' : 'update']
  const plan = planOf([entry(actions, { before, after, ...marks }, { type })])
  await loadDecoders(plan)
  return described(plan, redactor).changes[0]
}
const diff = async (before, after, options?) => linesOf(await changeOf(before, after, options))
const edit = (before, after, options?) => diff({ v: before }, { v: after }, options)
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i))

describe('items', () => {
  const [a, b] = [
    { port: 1, from: 'a', by: 'tcp' },
    { port: 2, from: 'b', by: 'tcp' },
  ]
  test.for([
    ['an inserted one is whole', [b], [a, b], ['+ v[0] = { port = 1, from = "a", by = "tcp" }']],
    ['plain values never turn into each other', ['a', 'b'], ['a', 'c'], ['- v[1] = "b"', '+ v[1] = "c"']],
    [
      'a name pairs them, wherever they stand',
      [
        { name: 'x', n: 1 },
        { name: 'y', n: 2 },
      ],
      [{ name: 'y', n: 3 }],
      ['! v[0].n = 2 -> 3 # in "y"', '- v[0] = { name = "x", n = 1 }'],
    ],
    ['the only similar one is its old self', [a, b], [b, { ...a, port: 9 }], ['! v[1].port = 1 -> 9']],
    [
      'two similar ones are both whole',
      [a],
      [
        { ...a, port: 9 },
        { ...a, from: 'z' },
      ],
      [
        '- v[0] = { port = 1, from = "a", by = "tcp" }',
        '+ v[0] = { port = 9, from = "a", by = "tcp" }',
        '+ v[1] = { port = 1, from = "z", by = "tcp" }',
      ],
    ],
    ['a single block is itself', [{ status: 'on' }], [{ status: 'off' }], ['! v[0].status = "on" -> "off"']],
    ['an empty block is a setting', [{ allow: [] }], [{ allow: [{}] }], ['+ v[0].allow[0] = {}']],
    [
      'a new order is told beside an addition',
      ['-a', '-b'],
      ['-b', '-a', '-c'],
      ['+ v[2] = "-c"', '! v = ["-a", "-b"] -> ["-b", "-a"] # the items that stay are in a new order'],
    ],
  ])('%s', async ([, before, after, lines]) => expect(await edit(before, after)).toEqual(lines))

  test('a name that is sensitive labels nothing', async () => {
    const list = (n) => [{ name: 'x', n }, { name: 'y' }]
    expect(await edit(list(1), list(2), { after_sensitive: { v: [{ name: true }] } })).toEqual(['! v[0].n = 1 -> 2'])
  })

  test('plan text keeps the pairs that the engine printed', () => {
    const rule = (from, to) => `      ~ rule {\n          ~ ttl = ${from} -> ${to}\n        }`
    const body = block('will be updated in-place', '~', `${rule(1, 2)}\n${rule(2, 3)}`)
    const [{ plan }] = readPlans(planText(body, '0 to add, 1 to change, 0 to destroy'))
    expect(linesOf(described(plan).changes[0])).toEqual(['! rule[0].ttl = 1 -> 2', '! rule[1].ttl = 2 -> 3'])
  })
})

describe('documents', () => {
  const object = (name, n) => `kind: Service\nmetadata:\n  name: ${name}\nport: ${n}\n`
  test.for([
    ['JSON is told by path', '{"a":{"b":1},"c":2}', '{"c":2,"a":{"b":3}}', ['! v.a.b = 1 -> 3']],
    ['null is a value in it', '{"a":1}', '{"a":1,"b":null,"c":[]}', ['+ v.b = null', '+ v.c = []']],
    ['a new layout alone is named', '{"a":1}', '{ "a": 1 }', ['! v # only its formatting changes']],
    ['YAML keeps the spelling of a number', 'a: 1.10\nb: x\n', 'b: x\na: 1.20\n', ['! v.a = 1.10 -> 1.20']],
    [
      'YAML documents pair by kind and name',
      `${object('a', 1)}---\n${object('b', 2)}`,
      object('b', 3),
      ['! v[0].port = 2 -> 3 # in "Service/b"', '- v[0] = { kind = "Service", metadata = { name = "a" }, port = 1 }'],
    ],
    ['one may hold another', 'a: \'{"b":1}\'\n', 'a: \'{"b":2}\'\n', ['! v.a.b = 1 -> 2']],
    [
      'an edited comment is not lost',
      '#cloud-config\na: 1\n',
      'a: 2\n',
      ['! v:', '-     #cloud-config', '-     a: 1', '+     a: 2'],
    ],
    [
      'nor is an edited tag',
      'a: !Ref x\nb: 1\n',
      'a: !Sub x\nb: 1\n',
      ['! v:', '-     a: !Ref x', '+     a: !Sub x', '      b: 1'],
    ],
    [
      'an alias of itself is text',
      'a: &x [*x]\nb: 1\n',
      'a: &x [*x]\nb: 2\n',
      ['! v:', '      a: &x [*x]', '-     b: 1', '+     b: 2'],
    ],
  ])('%s', async ([, before, after, lines]) => expect(await edit(before, after)).toEqual(lines))

  test('a secret is hidden in a document, and the rest is shown', async () => {
    const redactor = new Redactor({ values: ['CANARY-one', 'CANARY-two'] })
    const document = (word, n) => JSON.stringify({ word, n, db_password: `hunter${n}x` })
    expect(await edit(document('CANARY-one', 1), document('CANARY-two', 2), { redactor })).toEqual([
      '! v.word = (sensitive) -> (sensitive)',
      '! v.n = 1 -> 2',
      '! v.db_password = (sensitive) -> (sensitive)',
    ])
  })

  test('a mask that spans values still holds', async () => {
    const redactor = new Redactor({ patterns: [/"pin":\[[^\]]*\]/] })
    const lines = await edit('{"n":1,"pin":["ab","cd"]}', '{"n":2,"pin":["ab","ef"]}', { redactor })
    expect(lines.join()).toMatch(/:2/)
    expect(lines.join()).not.toMatch(/cd|ef"/)
  })
})

describe('text', () => {
  const steps = times(30, (i) => `step ${i}`)
  test('each edit has its context, and the rest is counted', async () => {
    expect(await edit(['A', ...steps].join('\n'), ['B', ...steps, 'C'].join('\n'))).toEqual([
      '! v:',
      ...['-     A', '+     B', '      step 0', '      step 1'],
      '#     … 26 unchanged lines',
      ...['      step 28', '      step 29', '+     C'],
    ])
  })

  test('each edit of a long line is shown', async () => {
    const line = (first, last) => [first, ...steps, last].join(' ')
    expect(await edit(line('old', 'start'), line('new', 'mask'))).toEqual([
      '! v:',
      ...[/^- +old step 0.*…$/, /^\+ +new step 0.*…$/, /^- +….*29 start$/, /^\+ +….*29 mask$/].map((pattern) =>
        expect.stringMatching(pattern),
      ),
    ])
  })

  test('the end of a very long line is shown, also beside a new line', async () => {
    const start = 'word '.repeat(1000)
    expect(await edit(`${start}old`, `${start}new\nmore`)).toEqual([
      '! v:',
      expect.stringMatching(/^- +….*old$/),
      expect.stringMatching(/^\+ +….*new$/),
      '+     more',
    ])
  })

  test('a line whose secret changes is an edit', async () => {
    const redactor = new Redactor({ values: ['CANARY-one', 'CANARY-two'] })
    expect(await edit('a\nuse CANARY-one', 'a\nuse CANARY-two', { redactor })).toEqual([
      '! v:',
      '      a',
      '-     use (sensitive)',
      '+     use (sensitive)',
    ])
  })

  test('a rewrite shows both sides, and counts what does not fit', async () => {
    const lines = await edit(times(3000, (i) => `old ${i}`).join('\n'), times(3000, (i) => `new ${i}`).join('\n'))
    for (const [mark, word] of [
      ['-', 'removed'],
      ['+', 'added'],
    ]) {
      const counts = lines.map((line) => new RegExp(`([\\d,]+) more ${word}`).exec(line)?.[1].replace(',', '') ?? 0)
      const shown = lines.filter((line) => line.startsWith(mark)).length
      expect([shown > 100, counts.reduce((sum, count) => sum + Number(count), shown)]).toEqual([true, 3000])
    }
  })

  test('a long value says how much is missing', async () => {
    expect(await diff(null, { v: 'x'.repeat(2000) })).toEqual([expect.stringMatching(/x… \(1,033 more characters\)$/)])
  })
})

describe('noise', () => {
  test.for([
    ['null against empty is left out', { a: null, b: '', c: 1 }, { a: [], b: null, c: 2 }, ['! c = 1 -> 2']],
    ['unless nothing else changes', { a: null }, { a: [] }, ['+ a = []']],
    ['a key with an empty value is an entry', { m: {}, c: 1 }, { m: { k: '' }, c: 2 }, ['+ m.k = ""', '! c = 1 -> 2']],
    [
      'tags_all tells only what tags does not',
      { tags: { a: '1' }, tags_all: { a: '1' } },
      { tags: { a: '2' }, tags_all: { a: '2', b: '3' } },
      ['! tags.a = "1" -> "2"', '+ tags_all.b = "3"'],
    ],
  ])('%s', async ([, before, after, lines]) => expect(await diff(before, after)).toEqual(lines))

  test('null against empty is shown where it forces a replacement', async () => {
    const marks = { actions: ['delete', 'create'], replace_paths: [['a']] }
    expect(await diff({ a: null, c: 1 }, { a: '', c: 2 }, marks)).toEqual([
      '+ a = "" # forces replacement',
      '! c = 1 -> 2',
    ])
  })

  test('a plan that only reads has no changes', () => {
    expect(described(planOf([entry(['read'], {}, { mode: 'data' })])).status).toBe('no-changes')
  })

  const rule = (port, ...cidr_blocks) => ({ from_port: port, to_port: port, protocol: 'tcp', cidr_blocks })
  const managed = (type, values, i) =>
    entry(['no-op'], { before: values, after: values }, { type, address: `${type}.r${i}` })
  const rules = [rule(443, 'a'), rule(443, 'b'), { ...rule(22, 'a'), type: 'egress' }].map((values, i) =>
    managed('aws_security_group_rule', { type: 'ingress', security_group_id: 'sg-1', ...values }, i),
  )
  test.for([
    ['a filled null', { tags: null, on: null }, { tags: {}, on: false }, 0],
    ['a reformatted policy', { policy: '{"a":1}' }, { policy: '{ "a": 1 }' }, 0],
    ['a switch that is turned off', { on: true }, { on: false }, 1],
    ['rules that are resources of their own', { ingress: [] }, { ingress: [rule(443, 'a', 'b')] }, 0],
    ['a peer that was added by hand', { ingress: [] }, { ingress: [rule(443, 'a', 'c')] }, 1],
    ['a rule that is managed only the other way', { ingress: [] }, { ingress: [rule(22, 'a')] }, 1],
  ])('drift: %s', ([, before, after, count]) => {
    const sides = { before: { id: 'sg-1', ...before }, after: { id: 'sg-1', ...after } }
    const resource_drift = [entry(['update'], sides, { type: 'aws_security_group' })]
    expect(described(planOf(rules, { resource_drift })).drift).toHaveLength(count)
  })
})

describe('access', () => {
  const policy = (...Statement) => ({ policy: JSON.stringify({ Statement }) })
  const allow = (Action, more = {}) => ({ Effect: 'Allow', Action, Resource: '*', ...more })
  const group = (...ingress) => ({
    ingress: ingress.map(([port, from]) => ({ protocol: 'tcp', from_port: port, to_port: port, cidr_blocks: [from] })),
  })
  const rowsOf = ({ internal: { access = [] } }) =>
    access.map((row) =>
      [accessChange(row), ...[row.what, ...row.scope].map((each) => clauseText(each, String, String))].join(' '),
    )

  test.for([
    ['a new policy', null, policy(allow(['a:b', 'a:c'])), ['newly allowed a:b and a:c on *']],
    ['a deleted one', policy(allow('a:b')), null, ['no longer allowed a:b on *']],
    [
      'a narrowed one',
      policy(allow('*')),
      policy(allow('s3:*')),
      ['no longer allowed * on *', 'still allowed s3:* on *'],
    ],
    ['a widened one', policy(allow('s3:Get')), policy(allow('s3:*')), ['newly allowed s3:* on *']],
    [
      'a dropped Deny comes first',
      policy(allow('a:b'), allow('a:c', { Effect: 'Deny' })),
      policy(),
      ['no longer denied a:c on *', 'no longer allowed a:b on *'],
    ],
    ['an added rule', group([80, 'a']), group([22, 'b'], [80, 'a']), ['newly allowed inbound tcp 22 from b']],
    [
      'a narrowed range',
      group([22, '10.0.0.0/8']),
      group([22, '10.1.0.0/16']),
      ['no longer allowed inbound tcp 22 from 10.0.0.0/8', 'still allowed inbound tcp 22 from 10.1.0.0/16'],
    ],
  ])('%s', async ([, before, after, rows]) => {
    expect(rowsOf(await changeOf(before, after, { type: 'aws_security_group' }))).toEqual(rows)
  })

  test('a secret is hidden in its row, and a marked policy has none', async () => {
    const after = policy(allow('a:b', { Resource: 'x/CANARY-bucket' }))
    const redactor = new Redactor({ values: ['CANARY-bucket'] })
    expect(rowsOf(await changeOf(null, after, { redactor }))).toEqual(['newly allowed a:b on x/(sensitive)'])
    expect(rowsOf(await changeOf(null, after, { after_sensitive: { policy: true } }))).toEqual([])
  })

  test('a document that is read during apply claims nothing about the past', async () => {
    const after = { statement: [{ actions: ['iam:*'], resources: ['*'] }] }
    const change = await changeOf(null, after, { type: 'aws_iam_policy_document', actions: ['read'] })
    expect(rowsOf(change)).toEqual(['will be allowed iam:* on *'])
  })

  test('rows that do not fit are counted', async () => {
    const { internal } = await changeOf(null, policy(...times(300, (i) => allow(`a:b${i}`))))
    expect([internal.access.length, internal.moreAccess]).toEqual([100, 200])
  })
})
