import { describe, expect, test } from 'vitest'
import { again, World } from './world.ts'

/** A world whose first commit is deployed, and in the ledger. */
async function deployed(tree, policy, jobs = [{}]) {
  const world = await World.create(tree, policy)
  const push = world.push({})
  for (const inputs of jobs) await world.apply(push, inputs)
  return world
}

async function planned(world, edits) {
  const pull = world.open(edits)
  await world.plan(pull)
  return pull
}

async function approved(world, edits) {
  const pull = await planned(world, edits)
  world.say(pull, 'reviewer')
  await world.gate(pull)
  return pull
}

const risk = (kind, subject, ...details) => {
  const internal = { risk: { count: 1, noun: 'database', event: 'destroyed', details } }
  return { kind, severity: 'warning', subject, message: 'It is at risk.', internal }
}

describe('an approval is used once', () => {
  test.for([
    ['has a new id', 'app/db'],
    ['keeps its id', 'app/table'],
  ])('where the new object %s, though the deploy that used it could not say so', async ([, key]) => {
    const world = await deployed({ [key]: 1 })
    const push = world.merge(await approved(world, { [key]: 2, 'app/new': 1 }))
    world.stopsAfter = () => 1
    expect((await world.apply(push, { comment: 'never' })).failure).toBe('apply-failed')
    world.stopsAfter = () => Infinity
    const second = await planned(world, { [key]: 3 })
    const merge = world.merge(second)
    expect([(await world.apply(merge)).failure, world.text(second)]).toEqual([
      'blocked',
      expect.stringContaining('used up'),
    ])
    world.say(second, 'reviewer')
    await world.apply(again(merge))
    expect(world.versions).toEqual({ [key]: 3, 'app/new': 1 })
  })

  test('where the very same replacement comes up again in a re-run', async () => {
    const world = await deployed({ 'app/table': 1 })
    const pull = await approved(world, { 'app/table': 2, 'net/new': 1 })
    const [push, first] = [world.merge(pull), world.github.comments.at(-1).body]
    world.stopsAfter = (name) => (name === 'net' ? 0 : Infinity)
    await world.apply(push)
    world.state['app/table'].version = 1
    await world.apply(again(push))
    await world.gate(pull)
    expect([world.destroyed.length, world.command(pull)]).toEqual([1, expect.stringContaining('approve')])
    expect(world.command(pull)).not.toBe(first)
  })

  test('and not by a later pull request, if its own has dropped the destroy', async () => {
    const world = await deployed({ 'app/db': 1 })
    const pull = await approved(world, { 'app/db': 0 })
    await world.plan(world.amend(pull, { 'app/db': 1 }))
    world.merge(pull)
    expect((await world.apply(world.merge(await planned(world, { 'app/db': 0 })))).failure).toBe('blocked')
  })

  test('and not on another state, even with auto-approve', async () => {
    const world = await deployed({ 'app/db': 1 })
    const push = world.merge(await approved(world, { 'app/db': 0 }))
    world.state['app/db'].serial = 'of another state'
    expect((await world.apply(push, { 'auto-approve': true })).failure).toBe('blocked')
  })
})

describe('an approval is for the object that was shown', () => {
  test.for([
    ['keys', (key) => ({ key })],
    ['backends', (name) => ({ 'backend-config': `key=${name}` })],
    ['matrix jobs', (name) => ({ 'job-matrix': name })],
  ])('where two %s plan one environment in two states', async ([, inputsOf]) => {
    const world = await World.create({ 'app/db': 1 })
    const states = { staging: world.state, prod: { 'app/db': { version: 1, serial: 'of prod' } } }
    const inEach = async (work) => {
      const results = []
      for (const [name, state] of Object.entries(states))
        results.push(await work(inputsOf(name), (world.state = state)))
      return results
    }
    const pull = world.open({ 'app/db': 0 })
    const approvals = async (event = world.pullEvent(world.amend(pull, {}))) =>
      (await inEach((inputs) => world.plan(pull, inputs, event))).map(({ report }) => report.environments[0].approval)
    const [staging, prod] = await approvals()
    world.say(pull, 'reviewer', `/plangate approve ${staging.digest}`)
    expect(await approvals()).toEqual([{ ...staging, approvedBy: 'reviewer' }, prod])

    const push = world.merge(pull)
    const failures = async (event = again(push)) =>
      (await inEach((inputs) => world.apply(event, inputs))).map(({ failure }) => failure)
    expect(await failures()).toEqual([undefined, 'blocked'])
    world.say(pull, 'reviewer', `/plangate approve ${prod.digest}`)
    expect([await failures(), states]).toEqual([[undefined, undefined], { staging: {}, prod: {} }])
  })

  test('where another has taken its place by the next plan', async () => {
    const world = await deployed({ 'app/db': 1 })
    const pull = await approved(world, { 'app/db': 0 })
    world.state['app/db'].serial = 'of its successor'
    await world.plan(pull)
    await world.gate(pull)
    expect(world.status(pull)).toBe('failure')
    world.say(pull, 'reviewer')
    await world.gate(pull)
    const queued = await world.plan(pull, {}, world.queueEvent(pull))
    expect([world.status(pull), queued.report.verdict, (await world.apply(world.merge(pull))).failure]).toEqual([
      'success',
      'pass',
      undefined,
    ])
  })
})

test('a merge queue counts the approvals that one deploy job has yet to use, and no others', async () => {
  const [staging, prod] = [{ environment: 'staging' }, { environment: 'prod' }]
  const world = await deployed({ 'staging/db': 1, 'prod/db': 1 }, undefined, [staging, prod])
  const pull = await approved(world, { 'staging/db': 2, 'prod/db': 2 })
  world.merge(pull)
  await world.apply([1, 2, 3, 4, 5].map(() => world.push({})).at(-1), staging)
  const verdictOf = async (next) => (await world.plan(next, {}, world.queueEvent(next))).report.verdict
  expect([await verdictOf(world.open({ 'prod/new': 1 })), await verdictOf(world.open({ 'staging/db': 3 }))]).toEqual([
    'pass',
    'blocked',
  ])
  expect(world.text(pull)).toContain('Applied to `staging`; not applied to `prod` yet')
  expect(world.text(pull)).not.toMatch(/re-run/i)
})

describe('with no rule set', () => {
  async function losingData(policy = {}) {
    const world = await deployed({ 'app/db': 1 }, policy)
    world.findings = [risk('data-loss', 'a.db', 'destroyed')]
    return [world, await planned(world, { 'app/db': 0 })]
  }

  test('a data loss may be merged, and its deploy waits for the command that the review gave', async () => {
    const [world, pull] = await losingData()
    const [command, push] = [world.command(pull), world.merge(pull)]
    expect([world.status(pull), world.text(pull)]).toEqual(['success', expect.stringContaining('The deploy will stop')])
    world.say(pull, 'visitor', command)
    expect([(await world.apply(push)).failure, world.command(pull)]).toEqual(['blocked', command])
    world.say(pull, 'author', command)
    expect([(await world.apply(again(push))).failure, world.versions]).toEqual([undefined, {}])
  })

  test('an approval before the merge shows in the comment', async () => {
    const [world, pull] = await losingData()
    world.say(pull, 'author')
    await world.gate(pull)
    expect([world.command(pull), world.text(pull)]).toEqual([
      undefined,
      expect.stringContaining('Approved by `author`'),
    ])
  })

  test.for([
    ['an empty approve-risks', { approveRisks: [] }, {}],
    ['auto-approve', {}, { 'auto-approve': true }],
  ])('%s lets it through', async ([, policy, inputs]) => {
    const [world, pull] = await losingData(policy)
    expect((await world.apply(world.merge(pull), inputs)).failure).toBeUndefined()
  })
})

test("an upgrade's breaking finding needs approval at the deploy too, which runs no upgrade checks", async () => {
  const world = await deployed({ 'app/db': 1 }, { approveRisks: ['upgrade'] })
  world.findings = [{ kind: 'attribute-removed', severity: 'breaking', subject: 'a.size', message: 'It is gone.' }]
  const pull = await planned(world, { 'app/new': 1 })
  const [command, push] = [world.command(pull), world.merge(pull)]
  world.findings = []
  expect([world.status(pull), (await world.apply(push)).failure, world.command(pull)]).toEqual([
    'failure',
    'blocked',
    command,
  ])
  world.say(pull, 'reviewer')
  expect((await world.apply(again(push))).failure).toBeUndefined()
})

describe('an approving review', () => {
  const policy = { maxDestroy: 0, approveByReview: true }

  test('counts after the plan, through a re-run and at the deploy, until it is taken back', async () => {
    const world = await deployed({ 'app/db': 1 }, policy)
    const pull = world.open({ 'app/db': 0 })
    const after = async (...review) => (
      world.github.addReview(pull, ...review),
      await world.gate(pull),
      world.status(pull)
    )
    world.github.addReview(pull, 'reviewer')
    await world.plan(pull)
    expect([world.status(pull), world.text(pull)]).toEqual(['failure', expect.stringContaining('in a review')])
    expect([await after('author'), await after('visitor'), await after('helper[bot]')]).toEqual(
      Array(3).fill('failure'),
    )
    expect([
      await after('reviewer'),
      await after('reviewer', 'COMMENTED'),
      await after('reviewer', 'CHANGES_REQUESTED'),
    ]).toEqual(['success', 'success', 'failure'])

    const { id } = world.github.addReview(pull, 'admin')
    expect((await world.plan(pull)).report.verdict).toBe('pass')
    await world.gate(pull, { action: 'dismissed', review: { id } })
    expect(world.status(pull)).toBe('failure')
    await after('reviewer')
    expect([(await world.apply(world.merge(pull))).failure, world.versions]).toEqual([undefined, {}])
  })

  test('covers neither a commit that it moved to, nor what a re-run adds, nor anything by default', async () => {
    const world = await deployed({ 'app/db': 1 }, policy)
    const pull = await planned(world, { 'app/db': 0 })
    world.github.addReview(pull, 'reviewer').commit_id = world.amend(pull, {}).head.sha
    const verdict = async () => (await world.plan(pull)).report.verdict
    expect(await verdict()).toBe('blocked')
    world.github.addReview(pull, 'reviewer')
    world.state['app/stray'] = { version: 1, serial: 0 }
    expect(await verdict()).toBe('blocked')
    world.github.addReview(pull, 'reviewer')
    world.policy = { maxDestroy: 0 }
    expect(await verdict()).toBe('blocked')
  })
})

test('the command for 600 environments is one that gate and the deploy take', async () => {
  const names = Array.from({ length: 600 }, (_, index) => `team-${index}-${(index * 7919).toString(36)}/db`)
  const world = await World.create(Object.fromEntries(names.map((name) => [name, 1])))
  const pull = await approved(world, Object.fromEntries(names.map((name) => [name, 0])))
  expect(world.status(pull)).toBe('success')
  expect([(await world.apply(world.merge(pull))).failure, world.versions]).toEqual([undefined, {}])
})

test('the comment tells what is new since the last plan, destroys and risks first, and a re-run keeps that', async () => {
  const world = await deployed({ 'app/db': 1, 'app/web': 1 }, { approveRisks: [] })
  const since = (pull) => /^\*\*Since the last plan\*\* \(`\w{7}`\), (.*)$/m.exec(world.text(pull))?.[1]
  const pull = await planned(world, { 'app/web': 0, 'app/a': 1, 'app/b': 1, 'app/c': 1 })
  expect(since(pull)).toBeUndefined()
  world.findings = [risk('exposure', 'a.d', 'tcp 22')]
  await world.plan(world.amend(pull, { 'app/db': 2, 'app/web': 1, 'app/b': 2, 'app/c': 0, 'app/d': 1 }))
  const news =
    'this now destroys `a.db`; it has a new risk in `a.d`; it has a new or different change to `a.b`; it no longer destroys `a.web`; it no longer changes `a.c`.'
  expect(since(pull)).toBe(news)
  await world.plan(pull)
  expect(since(pull)).toBe(news)
  await world.plan(world.amend(pull, {}))
  expect(since(pull)).toBe('the changes are the same.')
})
