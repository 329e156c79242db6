import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import { fitRecord } from '../../src/gate/record.ts'
import { noCounts } from '../../src/model/change.ts'
import { keyOf, printHeader, readRecord, RECORD_BYTES } from '../../src/model/record.ts'
import { pullRef } from './builders.ts'

const noise = (...seed) => createHash('md5').update(seed.join()).digest('hex')
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index))

/** `sizes` gives each environment's number of changes, all of which need approval. */
function record(sizes) {
  const each = (make) => sizes.map((size, index) => make(`env-${noise(index).slice(0, 6)}`, size))
  const changes = (name, size) => times(size, (i) => ({ address: `a.${noise(name, i)}`, action: 'delete', values: [] }))
  return {
    head: 'abc',
    run: 1,
    overview: {
      stage: 'plan',
      untouched: 0,
      environments: each((name) => ({
        name,
        status: 'changes',
        counts: noCounts(),
        approval: { digest: noise(name), approvedBy: null },
      })),
    },
    reviews: each((name, size) => ({
      environment: name,
      engine: null,
      review: { hash: noise(name, 'plan'), source: 'json', changes: changes(name, size) },
    })),
    needs: each((name, size) => ({
      environment: name,
      digest: noise(name),
      items: changes(name, size).map(({ address }) => address),
      approvers: { self: false },
    })),
    approved: [],
  }
}

test('a record reads as it was written, with any line ends, and only from the second line', () => {
  const header = printHeader('net', record([2]))
  expect([keyOf(header), readRecord(`${header}\ntext`.replaceAll('\n', '\r\n'))]).toEqual(['net', record([2])])
  expect(readRecord(header.replace('\n', '\ntext\n'))).toBe('damaged')
  expect(keyOf(`Look: ${header}`)).toBeUndefined()
})

test('a damaged record and one from a newer release are told apart', () => {
  const header = printHeader('', record([2]))
  expect([
    readRecord(header.replace(/.{20} -->$/, ' -->')),
    readRecord(header.replace('record 1', 'record 2')),
  ]).toEqual(['damaged', 'newer'])
})

test('past the budget the largest review becomes a hash, and the overview says so', () => {
  const { header, overview } = fitRecord('', record([3, 3000]), pullRef)
  expect(readRecord(header).reviews.map(({ review }) => review.changes?.length)).toEqual([3, undefined])
  expect(overview.environments[1].exactOnly).toBe(true)
  expect(readRecord(header).needs.map(({ digest }) => digest)).toEqual(
    record([3, 3000]).needs.map(({ digest }) => digest),
  )
})

test.for([[[5000]], [times(200, () => 10)], [times(1200, () => 1)]])(
  'a record of any size fits, and still blocks',
  ([sizes]) => {
    const { header } = fitRecord('', record(sizes), pullRef)
    const { overview } = readRecord(header)
    expect(header.length).toBeLessThanOrEqual(RECORD_BYTES)
    expect(
      overview.error !== undefined || overview.environments.every(({ approval }) => approval.approvedBy === null),
    ).toBe(true)
  },
)
