// Jobs that write to one pull request at the same time.
import { describe, expect, test } from 'vitest'
import { again, World } from './world.ts'

const TREE = { 'prod/db': 1, 'prod/web': 1, 'staging/db': 1 }
const [PROD, STAGING] = [{ environment: 'prod' }, { environment: 'staging' }]

/** A pull request that `prod` blocks and `staging` passes. */
async function opened() {
  const world = await World.create(TREE)
  return [world, world.open({ 'prod/db': 0, 'staging/web': 1 })]
}

describe('the label', () => {
  const labelled = (inputs, key) => ({ ...inputs, labels: true, key })

  test.for(['', 'staging'])('tells the worst result of the head, where the last use has the key %j', async (key) => {
    const [world, pull] = await opened()
    for (const [edits, label] of [
      [{}, 'plangate:destroy'],
      [{ 'prod/db': 1 }, 'plangate:changes'],
    ]) {
      const event = world.pullEvent(world.amend(pull, edits))
      for (const inputs of [labelled(PROD, ''), labelled(STAGING, key)]) await world.plan(pull, inputs, event)
      expect([...world.github.labelsOf(pull.number)]).toEqual([label])
    }
  })

  test('is corrected where a milder one arrives last', async () => {
    const [world, pull] = await opened()
    const [event, held] = [world.pullEvent(pull), world.github.hold(/^GET issues\/\d+\/labels/)]
    const slow = world.plan(pull, labelled(STAGING, 'staging'), event)
    const release = await held
    await world.plan(pull, labelled(PROD, 'prod'), event)
    release()
    await slow
    expect([...world.github.labelsOf(pull.number)]).toEqual(['plangate:destroy'])
  })
})

describe('uses that share a key', () => {
  test('each keep a comment from push to push, set the worst status, and are all applied', async () => {
    const [world, pull] = await opened()
    for (const edits of [{}, { 'staging/more': 1 }]) {
      const event = world.pullEvent(world.amend(pull, edits))
      for (const inputs of [PROD, STAGING]) await world.plan(pull, inputs, event)
      await world.plan(pull, STAGING, again(event))
      expect([world.status(pull), world.comments(pull).length]).toEqual(['failure', 2])
    }
    world.say(pull, 'reviewer')
    await world.gate(pull)
    expect(world.status(pull)).toBe('success')
    expect((await world.apply(world.merge(pull))).failure).toBeUndefined()
    expect(world.text(pull).match(/Applied to `\w+`/g)).toEqual(['Applied to `prod`', 'Applied to `staging`'])
  })

  test('are told apart by their matrix, or by having another plan in the same attempt', async () => {
    for (const inputsOf of [(role) => ({ 'job-matrix': role }), () => ({})]) {
      const world = await World.create({ 'app/db': 1 })
      const pull = world.open({ 'app/db': 0 })
      const event = world.pullEvent(pull)
      await world.plan(pull, inputsOf('prod'), event)
      world.state = {}
      await world.plan(pull, inputsOf('staging'), event)
      await world.plan(pull, inputsOf('staging'), again(event))
      expect([world.status(pull), world.comments(pull).length]).toEqual(['failure', 2])
    }
  })

  test('correct a green status that arrives last', async () => {
    const [world, pull] = await opened()
    const [event, held] = [world.pullEvent(pull), world.github.hold(/^POST statuses/)]
    const slow = world.plan(pull, STAGING, event)
    const release = await held
    await world.plan(pull, PROD, event)
    release()
    await slow
    expect(world.status(pull)).toBe('failure')
  })

  test('set the worst status in a merge queue too, until that use passes', async () => {
    const [world, pull] = await opened()
    const event = world.queueEvent(pull)
    const { report } = await world.plan(pull, PROD, event)
    await world.plan(pull, STAGING, event)
    expect(world.github.status(event.sha).state).toBe('failure')
    world.say(pull, 'reviewer', `/plangate approve ${report.environments[0].approval.digest}`)
    await world.plan(pull, PROD, again(event))
    expect(world.github.status(event.sha).state).toBe('success')
  })

  test('leave one comment where a later run plans all that an earlier one did', async () => {
    const [world, pull] = await opened()
    for (const inputs of [PROD, {}]) await world.plan(pull, inputs)
    expect(world.comments(pull)).toHaveLength(1)
  })

  test("do not close each other's drift issue", async () => {
    const [world, pull] = await opened()
    delete world.state['prod/db']
    const drift = (inputs) => world.plan(pull, { ...inputs, 'drift-issue': true }, world.event('schedule', world.main))
    for (const inputs of [PROD, STAGING, PROD]) await drift(inputs)
    expect(world.github.issues.map(({ state }) => state)).toEqual(['open'])
  })

  test('leave one comment where a push has changed the inputs', async () => {
    const [world, pull] = await opened()
    await world.plan(pull, PROD)
    await world.plan(world.amend(pull, {}), STAGING)
    expect([world.status(pull), world.comments(pull).length]).toEqual(['success', 1])
  })
})

test.for([
  ['prod (eu) 50%', 'plangate/prod (eu) 50%'],
  ['a --> b\n🚀', expect.stringMatching(/^plangate\/a --> b\?+ \w{12}$/)],
  ['apply', 'plangate/key=apply'],
])('the key %j keeps its comment, and has its status', async ([key, context]) => {
  const [world, pull] = await opened()
  for (let run = 0; run < 2; run++) await world.plan(pull, { key })
  world.say(pull, 'reviewer')
  await world.gate(pull)
  expect([world.comments(pull).length, world.github.statuses.at(-1)]).toMatchObject([1, { context, state: 'success' }])
  expect(world.comments(pull)[0].body).toMatch(/^<!-- plangate:[^>\n]+ -->\n<!-- record/)
})

describe('a slow gate', () => {
  /** Runs `gate` for an approval, and lets `meanwhile` happen while a request of it waits. */
  async function overtaken(request, meanwhile) {
    const [world, pull] = await opened()
    await world.plan(pull)
    const approval = world.say(pull, 'reviewer')
    const held = world.github.hold(request)
    const slow = world.gate(pull)
    const release = await held
    await meanwhile(world, pull, approval)
    release()
    await slow
    return [world.status(pull), world.text(pull)]
  }
  const push = (world, pull) => world.plan(world.amend(pull, { 'prod/web': 0 }))
  const drift = (world, pull) => ((world.state['prod/stray'] = { version: 1 }), world.plan(pull))
  const withdraw = (world, pull, { id }) => (world.github.deleteComment(id), world.gate(pull))

  test.for([
    ['a push', /permission/, push, '2 resources would be'],
    ['a push', /^POST statuses/, push, '2 resources would be'],
    ['a re-run', /^POST statuses/, drift, '2 resources would be'],
    ['a withdrawal', /^POST statuses/, withdraw, 'Blocked'],
    ['a withdrawal', /^PATCH/, withdraw, 'Blocked'],
    ['a push', /^PATCH/, push, 'Re-run the plan'],
  ])('does not undo %s that comes during %s', async ([, request, meanwhile, text]) => {
    expect(await overtaken(request, meanwhile)).toEqual(['failure', expect.stringContaining(text)])
  })
})

test('a plan finds an approval that comes while it writes', async () => {
  const [world, pull] = await opened()
  await world.plan(pull)
  const held = world.github.hold(/^PATCH/)
  const slow = world.plan(world.amend(pull, {}))
  const release = await held
  world.say(pull, 'reviewer')
  release()
  expect([(await slow).report.verdict, world.status(pull)]).toEqual(['pass', 'success'])
})
