import { expect, test } from 'vitest'
import { compare } from '../../src/gate/compare.ts'
import { reviewOf } from '../../src/gate/review.ts'
import { Redactor } from '../../src/plan/secrets/redactor.ts'
import { plan } from './builders.ts'

function contextOf(planned, volatile = []) {
  const redactor = new Redactor()
  redactor.learnPlan(planned)
  return { redactor, volatile }
}
const reviewed = (planned, volatile) => reviewOf(planned, contextOf(planned).redactor, volatile)
const differing = (review, fresh, volatile) =>
  compare(fresh, [review], contextOf(fresh, volatile)).differences.flatMap(({ attributes }) => attributes)

const remove = (before) => ({ action: 'delete', before })
const replace = (before, after, more) => ({ action: 'replace', before, after, replace_paths: [['zone']], ...more })
const unknownZone = { after_unknown: { zone: true } }
const adopt = (importing) => ({ action: 'no-op', before: {}, after: {}, importing })
const secret = (key) => ({ action: 'create', after: { key }, after_sensitive: { key: true } })
const resize = (after) => ({
  action: 'update',
  before: { id: '1', zone: 'a', size: 1, note: 'x' },
  after: { id: '1', zone: 'a', ...after },
})
const mayStay = replace(
  { id: '1', zone: 'a', size: 1, note: 'x' },
  { size: 2 },
  { after_unknown: { id: true, zone: true } },
)

test.for([
  ['the same object', remove({ id: '1', size: 1 }), remove({ id: '1', size: 2 }), []],
  ['another object', remove({ id: '1' }), remove({ id: '2' }), ['the old id']],
  [
    'its namesake in another account',
    remove({ id: 'db', arn: '1/db' }),
    remove({ id: 'db', arn: '2/db' }),
    ['the old arn'],
  ],
  [
    'its successor of the same name',
    replace({ id: 'db', zone: 'a' }, { zone: 'c' }),
    replace({ id: 'db', zone: 'b' }, { zone: 'c' }),
    ['the old zone'],
  ],
  [
    'what every deploy replaces',
    replace({ id: '1', zone: 'a' }, {}, unknownZone),
    replace({ id: '2', zone: 'b' }, {}, unknownZone),
    [],
  ],
  ['the same import', adopt({ id: 'a' }), adopt({ id: 'a' }), []],
  ['another import', adopt({ id: 'a' }), adopt({ id: 'b' }), ['the imported id']],
  [
    'another import by identity',
    adopt({ identity: { name: 'a' } }),
    adopt({ identity: { name: 'b' } }),
    ['the imported id'],
  ],
  ['another secret', secret('first-secret'), secret('second-secret'), []],
  ['a secret that only the deploy has', secret(''), secret('second-secret'), []],
  ['a secret that is empty', secret('first-secret'), secret(''), ['key']],
  ['a secret with a part that is empty', secret({ user: 'a', word: 'b' }), secret({ user: 'a', word: '' }), ['key']],
  ['an update for a replacement that an unknown value forced', mayStay, resize({ size: 2 }), []],
  ['that update with another value', mayStay, resize({ size: 3 }), ['size']],
])('the fresh plan has %s', ([, before, after, attributes]) => {
  expect(differing(reviewed(plan([before])), plan([after]))).toEqual(attributes)
})

test('a replacement that a volatile attribute forces may hit another object', () => {
  const [before, after] = ['1', '2'].map((id) => plan([replace({ id, zone: id }, { zone: `${id}+` })]))
  expect(differing(reviewed(before, ['a.b.zone']), after, ['a.b.zone'])).toEqual([])
})

test('a review that is only a hash tells objects apart too', () => {
  const review = { ...reviewed(plan([remove({ id: '1' })])), changes: undefined }
  const count = (id) => compare(plan([remove({ id })]), [review], contextOf(plan([]))).items.length
  expect([count('1'), count('2')]).toEqual([0, 1])
})

test('a secret variable that is empty now is noticed inside a longer text', () => {
  const withWord = (value) => ({
    ...plan([secret(`user:${value}@host`)]),
    variables: { word: { value }, unused: { value: value && 'for-the-provider' } },
    configuration: { root_module: { variables: { word: { sensitive: true }, unused: { sensitive: true } } } },
  })
  const { differences } = compare(withWord(''), [reviewed(withWord('first-secret'))], contextOf(withWord('')))
  expect(differences.map(({ address }) => address)).toEqual(['var.word'])
})

test('approving one import or a filled secret approves neither another import nor an empty secret', () => {
  const itemsOf = (entry) => compare(plan([entry]), [], contextOf(plan([entry]))).items
  expect(itemsOf(adopt({ id: 'a' }))).not.toEqual(itemsOf(adopt({ id: 'b' })))
  expect(itemsOf(secret('first-secret'))).not.toEqual(itemsOf(secret('')))
  expect(itemsOf(secret('first-secret'))).toEqual(itemsOf(secret('second-secret')))
})
