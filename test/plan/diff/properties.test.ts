import { isDeepStrictEqual } from 'node:util'
import fc from 'fast-check'
import { stringify } from 'yaml'
import { expect, test } from 'vitest'
import { differencesIn } from '../../../src/plan/diff/differences.ts'
import { loadDecoders } from '../../../src/plan/diff/documents.ts'
import { textDiff } from '../../../src/plan/diff/text.ts'
import { Redactor } from '../../../src/plan/secrets/redactor.ts'
import { described, entry, planOf } from '../plans.ts'

const RUNS = { seed: 14, numRuns: 200 }
const valuesOf = (before, after, redactor?) =>
  described(planOf([entry(['update'], { before: { v: before }, after: { v: after } })]), redactor).changes[0].internal

/** Each value holds the number of its item, so a line shows which item it came from. */
const edits = fc.record({
  isNamed: fc.boolean(),
  fates: fc.array(fc.constantFrom('stays', 'edited', 'removed', 'added'), { minLength: 3, maxLength: 12 }),
  order: fc.infiniteStream(fc.nat()),
})
function listsOf({ isNamed, fates, order }) {
  const item = (id, age) => ({
    ...(isNamed && { name: `n${id}` }),
    by: 'tcp',
    a: `${id}a`,
    b: `${id}b`,
    c: `${id}${age}`,
  })
  const shuffled = (items) =>
    items
      .map((value) => [order.next().value, value])
      .sort((x, y) => x[0] - y[0])
      .map(([, value]) => value)
  return [
    fates.flatMap((fate, id) => (fate === 'added' ? [] : item(id, fate === 'stays' ? 'same' : 'old'))),
    shuffled(fates.flatMap((fate, id) => (fate === 'removed' ? [] : item(id, fate === 'stays' ? 'same' : 'new')))),
  ]
}

test('both sides of a line belong to one item, and every changed value is shown', () => {
  fc.assert(
    fc.property(edits, fc.boolean(), (edit, asJson) => {
      const [before, after] = listsOf(edit)
      fc.pre(before.length + after.length > 2)
      const { values = [] } = asJson ? valuesOf(JSON.stringify(before), JSON.stringify(after)) : valuesOf(before, after)
      const told = values.filter(({ note }) => !note)
      for (const { before, after } of told.filter(({ before, after }) => before?.[0] === '"' && after))
        expect(parseInt(after.slice(1))).toBe(parseInt(before.slice(1)))
      const shown = (side) => told.flatMap((value) => value[side]?.match(/\d+(?:old|new|same)/g) ?? []).sort()
      const changed = (items) =>
        items
          .map(({ c }) => c)
          .filter((c) => !c.endsWith('same'))
          .sort()
      expect([shown('before'), shown('after')]).toEqual([changed(before), changed(after)])
    }),
    RUNS,
  )
})

test('two documents have no difference only if they are equal', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, '', 0, false, 'a'),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom('name', 'k'), tie('value'), { noNullPrototype: true }),
    ),
  }))
  fc.assert(
    fc.property(value, value, (a, b) => {
      const found = differencesIn({ before: [a], after: [b], unknown: false, sensitive: false }, { inDocument: true })
      expect(found.length === 0).toBe(isDeepStrictEqual(a, b))
    }),
    { ...RUNS, numRuns: 3000 },
  )
})

test('every changed value is shown or counted, however many there are', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 900 }), (count) => {
      const map = (age) => Object.fromEntries(Array.from({ length: count }, (_, i) => [`k${i}`, age]))
      const { values, moreValues = 0 } = valuesOf(map(1), map(2))
      expect(values.length + moreValues).toBe(count)
    }),
    { ...RUNS, numRuns: 10 },
  )
})

test('the lines of a text diff, with their counts, rebuild both texts', () => {
  const lines = fc.array(fc.constantFrom(...'abcdef'), { minLength: 1, maxLength: 40, size: 'max' })
  fc.assert(
    fc.property(lines, lines, fc.integer({ min: 1, max: 100 }), (olds, news, room) => {
      fc.pre(olds.join() !== news.join())
      const diff = textDiff(olds.join('\n'), news.join('\n'), room)
      for (const [other, text] of [
        ['+', olds],
        ['-', news],
      ]) {
        const side = diff.filter(({ mark }) => mark !== other)
        const pattern = side.map(({ text, omitted }) => (omitted ? `.{${omitted}}` : text)).join('')
        expect(text.join('')).toMatch(new RegExp(`^${pattern}$`))
      }
    }),
    RUNS,
  )
})

test('no secret is shown, in any form of text and on either side', async () => {
  const secret = fc
    .tuple(fc.string(), fc.constantFrom('', '\nCANARY: second line', '"\\'))
    .map(([head, tail]) => `${head}CANARY-1${tail}`)
  const forms = [
    (value, n) => [{ name: value, n }, { name: 'other' }],
    (value, n) => (n === 1 ? [value, 'b'] : ['b', value]),
    (value, n) => JSON.stringify({ list: [{ name: value, n }, {}], [value]: n }),
    (value, n) => stringify({ n, inner: JSON.stringify([value, n]), value }),
    (value, n) => `start ${n}\n${value}\nend ${n}`,
    (value, n) => `${'word '.repeat(50)}${n}${value}${' word'.repeat(250)}`,
    (value, n) => JSON.stringify({ Statement: { Effect: 'Allow', Action: `a:${n}`, Resource: value } }),
  ]
  await fc.assert(
    fc.asyncProperty(secret, fc.constantFrom(...forms), fc.constantFrom(0, 1, 2), async (value, form, mode) => {
      const sides = {
        before: mode === 0 ? null : { v: form(mode === 1 ? 'plain' : value, 1) },
        after: { v: form(value, 2) },
      }
      const source = entry(['create'], { after: { s: value }, after_sensitive: { s: true } }, { address: 'a.source' })
      const plan = planOf([entry([mode === 0 ? 'create' : 'update'], sides), source])
      await loadDecoders(plan)
      expect(JSON.stringify(described(plan, new Redactor()))).not.toMatch(/CAN|ARY|[\u{f0000}-\u{ffffd}]/u)
    }),
    RUNS,
  )
})
