// A pull request's life as random steps, through the real record, thread and gate.
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { approvedSets } from '../../src/gate/approval.ts'
import { judgeDeploy } from '../../src/gate/deploy.ts'
import { digestOf } from '../../src/gate/items.ts'
import { judge } from '../../src/gate/judge.ts'
import { fitRecord } from '../../src/gate/record.ts'
import { approvalsOf, readThread } from '../../src/ledger/pulls/thread.ts'
import { printHeader, readRecord } from '../../src/model/record.ts'
import { violations, environment, pullRef } from './builders.ts'

const policy = { maxDestroy: 1 }
const ROLES = { author: 'admin', reviewer: 'write', outsider: 'read', 'helper[bot]': 'write' }
const destroys = fc.subarray(['a', 'b', 'c', 'd']).map((names) => names.map((name) => `delete db.${name}`))
const step = fc.oneof(
  fc.record({ kind: fc.constant('push'), destroys }),
  fc.record({ kind: fc.constant('plan') }),
  fc.record({
    kind: fc.constant('approve'),
    login: fc.constantFrom('reviewer', ...Object.keys(ROLES)),
    back: fc.nat(1),
  }),
  fc.record({ kind: fc.constantFrom('edit', 'delete'), index: fc.nat(3) }),
  fc.record({ kind: fc.constant('forge'), destroys }),
  fc.record({ kind: fc.constant('apply'), done: fc.nat(4) }),
)

class Life {
  comments = []
  /** Each set of destroys that the comment has shown, with its digest. */
  shown = []
  pending = ['delete db.a', 'delete db.b']
  passed = 0
  forge = {
    event: { repository: pullRef.repository },
    comments: async () => this.comments,
    viewer: async () => 'plangate[bot]',
    permission: async (login) => ROLES[login],
  }

  get own() {
    return this.comments.find(({ author }) => author === 'plangate[bot]')
  }

  pullApprovals = async () =>
    approvalsOf(this.forge, await readThread(this.forge, { number: pullRef.pull, author: 'author', head: 'h' }), '')

  push({ destroys }) {
    this.pending = destroys
  }

  async plan() {
    const pullApprovals = await this.pullApprovals()
    const { required } = judge('app', violations(this.pending, policy), pullRef, [pullApprovals])
    const overview = { stage: 'plan', environments: [], untouched: 0 }
    const { header } = fitRecord('', {
      head: 'h',
      run: 1,
      overview,
      reviews: [],
      needs: required ? [required] : [],
      approved: approvedSets(pullApprovals),
    })
    if (this.own) this.own.body = header
    else this.comments.push({ author: 'plangate[bot]', bot: true, body: header })
    if (required) this.shown.push({ digest: required.digest, destroys: this.pending })
  }

  approve({ login, back }) {
    const seen = this.shown.at(-1 - back)
    if (seen)
      this.comments.push({
        author: login,
        bot: login.endsWith('[bot]'),
        edited: false,
        body: `/plangate approve ${seen.digest}`,
        meant: seen.destroys,
      })
  }

  /** Someone rewrites another's comment to approve what is pending. */
  edit({ index }) {
    const comment = this.comments[index]
    const body = `/plangate approve ${digestOf(pullRef, 'app', violations(this.pending, policy).items)}`
    if (comment) Object.assign(comment, { edited: true, body })
  }

  delete({ index }) {
    this.comments.splice(index, 1)
  }

  /** Someone edits the record to say that each digest stands for other destroys. */
  forgeRecord({ destroys }) {
    const record = this.own && readRecord(this.own.body)
    if (!record || typeof record === 'string') return
    const approved = this.shown.map(({ digest }) => ({
      environment: 'app',
      digest,
      items: violations(destroys, { maxDestroy: 0 }).items,
    }))
    this.own.body = printHeader('', { ...record, approved })
  }

  /** An apply that may stop after some destroys. */
  async apply({ done }) {
    const evidence = { pullRef, approvalsByPull: [await this.pullApprovals()] }
    if (judgeDeploy(environment(this.pending), violations(this.pending, policy), evidence).refusal) return
    if (this.pending.length > policy.maxDestroy) {
      const approved = this.comments
        .filter(({ author, edited }) => author === 'reviewer' && !edited)
        .flatMap(({ meant }) => meant)
      expect(approved).toEqual(expect.arrayContaining(this.pending))
      this.passed++
    }
    this.pending = this.pending.slice(done)
  }
}

test('no sequence of pushes, comments, edits and re-runs applies a destroy over the limit that nobody approved', async () => {
  let passed = 0
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 40 }), async (steps) => {
      const life = new Life()
      for (const one of steps) await life[one.kind === 'forge' ? 'forgeRecord' : one.kind](one)
      passed += life.passed
    }),
    { numRuns: 600 },
  )
  // A gate that never opens would pass too.
  expect(passed).toBeGreaterThan(20)
})

test('an approval covers any part of its set, after further pushes too', async () => {
  const life = new Life()
  life.push({ destroys: ['delete db.a', 'delete db.b', 'delete db.c'] })
  await life.plan()
  life.approve({ login: 'reviewer', back: 0 })
  for (const destroys of [
    ['delete db.d', 'delete db.a'],
    ['delete db.b', 'delete db.c'],
  ]) {
    life.push({ destroys })
    await life.plan()
    await life.apply({ done: 0 })
  }
  expect(life.passed).toBe(1)
})
