import { expect, test } from 'vitest'
import { again, World } from './world.ts'

async function merged(world, edits) {
  const pull = world.open(edits)
  await world.plan(pull)
  return { pull, push: world.merge(pull) }
}

async function refused() {
  const world = await World.create({ 'app/db': 1, 'net/vpc': 1 }, {})
  await world.apply(world.push({}))
  const first = await merged(world, { 'app/web': 1 })
  world.refusing.add('app')
  expect((await world.apply(first.push)).failure).toBe('apply-failed')
  return { world, ...first }
}

test('a refused state stops a re-run and every later merge of that environment alone, until someone approves', async () => {
  const { world, push } = await refused()
  world.refusing.clear()
  expect((await world.apply(again(push), { 'auto-approve': true })).failure).toBe('blocked')
  let last
  for (let merge = 1; merge <= 3; merge++) {
    last = await merged(world, { [`net/subnet${merge}`]: 1 })
    expect((await world.apply(last.push)).failure).toBe('blocked')
  }
  expect([world.versions['app/web'], world.versions['net/subnet3']]).toEqual([undefined, 1])
  expect(world.text(last.pull)).toMatch(/backend refused.*create things twice/)
  world.say(last.pull, 'reviewer')
  expect((await world.apply(again(last.push))).failure).toBeUndefined()
  expect((await world.apply((await merged(world, { 'app/queue': 1 })).push)).failure).toBeUndefined()
  expect(world.versions).toMatchObject({ 'app/web': 1, 'app/queue': 1 })
})

test('an approval gives up one refused state, and not the next', async () => {
  const { world, pull, push } = await refused()
  await world.apply(again(push))
  world.say(pull, 'reviewer')
  expect((await world.apply(again(push))).failure).toBe('apply-failed')
  world.refusing.clear()
  expect((await world.apply(again(push))).failure).toBe('blocked')
})

test('a state that was refused in a run by hand is not forgotten by a merge that leaves it alone', async () => {
  const world = await World.create({ 'app/db': 1, 'net/vpc': 1 }, {})
  await world.apply(world.push({}))
  delete world.state['app/db']
  world.refusing.add('app')
  await world.apply(world.event('workflow_dispatch', world.main), { 'auto-approve': true })
  world.refusing.clear()
  const { push } = await merged(world, { 'net/subnet': 1 })
  expect([(await world.apply(push, { 'auto-approve': true })).failure, world.versions]).toEqual([
    'blocked',
    { 'net/vpc': 1, 'net/subnet': 1 },
  ])
})
