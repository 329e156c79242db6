// What earlier releases have stored must still open. Never edit a sample: a changed format gets a new version, and
// make.mjs adds its sample.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { brotliDecompressSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { compare } from '../../src/gate/compare.ts'
import { violationsOf } from '../../src/gate/violations.ts'
import { digestOf } from '../../src/gate/items.ts'
import { fitRecord } from '../../src/gate/record.ts'
import { recounted } from '../../src/gate/summaries.ts'
import { Ledger } from '../../src/ledger/deploys/ledger.ts'
import { upgradeLedger } from '../../src/ledger/deploys/upgrades.ts'
import { keyOf, readRecord } from '../../src/model/record.ts'
import { reportSchema } from '../../src/model/report.ts'
import { describePlan } from '../../src/plan/describe.ts'
import { readPlanJson } from '../../src/plan/json/read.ts'
import { Redactor } from '../../src/plan/secrets/redactor.ts'
import { plainComment } from '../../src/publish/comment.ts'
import { redrawComment } from '../../src/render/markdown/comment.ts'
import { branch, sha } from '../ledger/branch.ts'

const FIXTURES = join(import.meta.dirname, 'fixtures')
const read = (name) => readFileSync(join(FIXTURES, name), 'utf8')
const samples = (pattern) => readdirSync(FIXTURES).filter((name) => pattern.test(name))

describe.for(samples(/^comment-\d+\.md$/))('%s', (name) => {
  const body = read(name)
  const record = readRecord(body)
  const planText = read(name.replace('.md', '.plan.json'))
  const pullRef = { repository: 'example/infrastructure', pull: 1 }

  function planned(text) {
    const [plan, redactor] = [readPlanJson(text), new Redactor()]
    redactor.learnPlan(plan)
    return { plan, redactor, volatile: [] }
  }

  test('opens whole', () => {
    const stored = brotliDecompressSync(Buffer.from(/<!-- record \d+ (\S+)/.exec(body)[1], 'base64'))
    expect([keyOf(body), record]).toEqual(['', JSON.parse(stored.toString())])
    expect([record.reviews.length, record.needs.length, record.approved.length]).toEqual([1, 1, 1])
  })

  test.for(['by resource', 'as one hash'])('its review, %s, passes its own plan and refuses another', (how) => {
    const [{ review }] = record.reviews
    const differing = (text) => {
      const fresh = planned(text)
      const reviews = [how === 'by resource' ? review : { ...review, changes: undefined }]
      return compare(fresh.plan, reviews, fresh).differences.map(({ address }) => address)
    }
    expect(differing(planText)).toEqual([])
    expect(differing(planText.replaceAll('"size":2', '"size":3'))).toContain('terraform_data.db')
  })

  test('its sets hash to their digests, and its plan needs the same one today', () => {
    for (const { environment, items, digest } of [...record.approved, ...record.needs])
      expect(digestOf(pullRef, environment, items)).toBe(digest)
    const { plan, redactor } = planned(planText)
    const policy = { maxDestroy: 0 }
    const { items } = violationsOf(
      { ...describePlan(plan, redactor), internal: {} },
      { before: policy, after: policy },
      {},
    )
    expect(digestOf(pullRef, 'app', items)).toBe(record.needs[0].digest)
  })

  test('is redrawn after an approval, and keeps its details and its review', () => {
    const approvals = [{ login: 'reviewer', admin: false, digests: [record.needs[0].digest] }]
    const overview = recounted(record, { ...pullRef, author: 'author', approvals, sets: [] })
    const redrawn = redrawComment(body, fitRecord('', { ...record, overview }))
    expect(body).toContain('Blocked')
    expect(redrawn).not.toContain('Blocked')
    expect(redrawn).toContain('Approved by `reviewer`')
    expect(redrawn).toContain(body.slice(body.indexOf('<!-- /plangate-top -->')))
    expect(readRecord(redrawn).reviews).toEqual(record.reviews)
  })
})

test.for(samples(/^report-\d+\.json$/))('%s opens whole, and can be rendered', (name) => {
  const stored = JSON.parse(read(name))
  const report = reportSchema.parse(stored)
  expect(report).toEqual(stored)
  expect(plainComment(report, {})).toContain(stored.environments[0].approval.digest)
})

describe.for(samples(/^ledger-\d+\.json$/))('%s', (name) => {
  const { start, statuses } = JSON.parse(read(name))

  /** What `ask` learns from each status of a context, where it is the only one and lies on commit 1. */
  const readings = (context, ask) =>
    Promise.all(
      statuses
        .filter((status) => status.context === context)
        .map(async (status) => {
          const { forge, history } = branch(2)
          await forge.setStatus(sha(1), status)
          return [status.state, await ask(history())]
        }),
    )

  test('each status of an apply tells where the next one starts', async () => {
    expect(
      await readings(
        'plangate/apply',
        async (history) => (await new Ledger(history, 'plangate/apply', sha(2)).start()).commit,
      ),
    ).toEqual([
      ['pending', undefined],
      ['success', sha(1)],
      ['pending', start],
      ['failure', start],
      ['pending', start],
      ['success', sha(1)],
    ])
  })

  test('each status of an upgrade tells both pins', async () => {
    const move = { from: { name: 'terraform', version: '1.5.7' }, to: { name: 'tofu', version: '1.11.5' } }
    expect(
      await readings('plangate/upgrade/app', (history) => upgradeLedger(history, '', sha(2)).latest('app')),
    ).toEqual([
      ['pending', { ...move, done: false, base: start }],
      ['success', { ...move, done: true }],
    ])
  })
})
