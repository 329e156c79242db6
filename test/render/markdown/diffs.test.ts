import { expect, test } from 'vitest'
import { renderTerminal } from '../../../src/render/terminal/report.ts'
import { change, pageOf, planned, report, times } from '../support.ts'

const TAG = { path: 'tags_all.stage', after: '"live"' }
const tagged = (address, ...more) => change('update', address, { values: [TAG, ...more] })
const count = (text, part) => text.split(part).length - 1

test('an edit that reaches many resources is told once, and their other edits stay', () => {
  const addresses = times(12, (i) => `bucket.b${i}`)
  const dev = planned('dev', [
    ...addresses.map((each) => tagged(each)),
    tagged('db.main', { path: 'size', before: '1', after: '2' }),
  ])
  const page = pageOf(dev)
  const terminal = renderTerminal(report([dev]), { colour: false })
  for (const text of [page.text, terminal]) {
    expect(count(text, '"live"')).toBe(1)
    expect(text).toContain('size = 1 -> 2')
    expect(addresses.filter((address) => !text.includes(address))).toEqual([])
  }
  expect(page.all('tr')).toHaveLength(3)
  expect(page.text).toContain('db.main is updated in place (it also has 1 shared edit)')
  expect(page.text).not.toContain('Left out')
})

test('the addresses of a shared edit that do not fit are counted', () => {
  const { all } = pageOf(
    planned(
      'dev',
      times(1000, (i) => tagged(`bucket.b${i}`)),
    ),
  )
  const [cell] = all('td')
  expect(count(cell, 'bucket.') + Number(/(\d+) more$/.exec(cell)[1])).toBe(1000)
})

test('what is allowed is a folded table, and a line in the terminal', () => {
  const row = {
    change: 'gained',
    effect: 'allow',
    what: { word: '', names: ['iam:*'] },
    scope: [{ word: 'on', names: ['a'], more: 2 }],
  }
  const dev = planned('dev', [change('create', 'policy.app', { access: [row], moreAccess: 3 })])
  const page = pageOf(dev)
  expect(page.all('td').slice(1, 7)).toEqual([
    'policy.app',
    'Newly allowed',
    'iam:*',
    'on a and 2 more',
    '',
    '… 3 more rows',
  ])
  expect(page.open).not.toContain('iam:*')
  expect(renderTerminal(report([dev]), { colour: false })).toContain('newly allowed: iam:* on a and 2 more')
})

test('the lines of a long diff that do not fit the comment are counted', () => {
  const lines = times(400, (i) => ({ mark: '+', text: `line ${i} ${'x'.repeat(100)}` }))
  const { text } = pageOf(planned('dev', [change('update', 'a.b', { values: [{ path: 'script', lines }, TAG] })]))
  expect(count(text, 'xxx\n') + Number(/(\d+) more lines/.exec(text)[1])).toBe(400)
  expect(text).toContain('and 1 more value')
})
