import { describe, expect, test } from 'vitest'
import { readOptions } from '../../src/config/options.ts'
import { startOf } from '../../src/ledger/deploys/start.ts'
import { lastApplies, Ledger, ledgerContext } from '../../src/ledger/deploys/ledger.ts'
import { upgradeLedger } from '../../src/ledger/deploys/upgrades.ts'
import { mergedSince } from '../../src/ledger/pulls/merges.ts'
import { branch, sha } from './branch.ts'

const CONTEXT = 'plangate/apply'
const contextOf = (inputs) =>
  ledgerContext(readOptions(new Map(Object.entries(inputs).map(([name, value]) => [name, [value]])), 'action'))

/** A branch up to commit 1001 with its applies, each `[commit, state, start, context]`. */
async function after(applies) {
  const world = branch(1001)
  const at = (commit, context = CONTEXT, step = 'a') => new Ledger(world.history(), context, sha(commit), step)
  for (const [commit, state, start, context] of applies) {
    const [ledger, from] = [at(commit, context), { commit: start && sha(start) }]
    await ledger.begin(from)
    if (state !== 'pending') await ledger.end(from, state === 'success')
    world.forge.event.run = { id: commit, attempt: 1, url: `/actions/runs/${commit}` }
  }
  world.forge.event.before = sha(999)
  world.requests.length = 0
  return { ...world, at }
}
const complete = (commit, context) => [commit, 'success', undefined, context]
const failed = (commit, start) => [commit, 'failure', start]

test.for([
  ['the last complete apply', [complete(990), complete(998)], { commit: sha(998) }],
  ['one that is 31 commits back', [complete(900), complete(969)], { commit: sha(969) }],
  ['one that is 990 commits back', [complete(5), complete(10)], { commit: sha(10) }],
  ['where a failed apply started, both far back', [complete(2), failed(400, 2)], { commit: sha(2) }],
  ['the beginning, if a failed apply did', [failed(999)], {}],
  ['an apply that ended after a later one had started', [complete(998), failed(999, 990)], { commit: sha(998) }],
  ['a complete apply whose re-run failed', [complete(990), complete(995), failed(995, 995)], { commit: sha(995) }],
  ['the commit before, in doubt, if there was none', [], { commit: sha(999), doubt: 'out of reach' }],
])('an apply starts from %s', async ([, applies, start]) => {
  const { at, requests } = await after(applies)
  expect(await startOf(at(1000))).toEqual(start)
  expect(requests.length).toBeLessThan(applies.length ? 30 : 60)
})

test('an entry of the first release, which has no bookmark, is found 30 commits back', async () => {
  const { at, forge } = await after([])
  await forge.setStatus(sha(970), { context: CONTEXT, state: 'success', description: 'All is applied' })
  expect(await startOf(at(1000))).toEqual({ commit: sha(970) })
})

test('a doubt lasts until an apply is complete', async () => {
  const { at } = await after([])
  const start = await startOf(at(1000))
  await at(1000).end(start, false)
  expect(await startOf(at(1001))).toEqual({ commit: sha(999), doubt: 'out of reach' })
})

test('the attempts since the start leave out the start and this commit', async () => {
  const { at } = await after([complete(500), failed(700, 500), [1000, 'pending', 500]])
  expect(await at(1000).attemptsSince({ commit: sha(500) })).toEqual([sha(700)])
})

test.for(['pending', 'failure', 'success'])('a later commit whose apply is %s supersedes this one', async (state) => {
  const { at } = await after([[1001, state, undefined, contextOf({ 'var-file': 'edited.tfvars' })]])
  await expect(at(1000).assertNewest('main')).rejects.toMatchObject({ reason: 'superseded' })
})

describe('a second step', () => {
  test('for another state has a ledger of its own, which starts where the related one stood', async () => {
    const { at } = await after([complete(600), complete(1000)])
    expect(await startOf(at(1000, contextOf({ 'backend-config': 'key=prod' })))).toEqual({
      commit: sha(600),
      doubt: 'new',
    })
  })

  test('with the same inputs plans everything, and only a re-run of the first finds all applied', async () => {
    const { at, forge } = await after([complete(600)])
    await at(1000).end({}, true)
    expect(await startOf(at(1000))).toEqual({ commit: sha(600), doubt: 'new' })
    forge.event.run.attempt = 2
    expect([await startOf(at(1000)), (await startOf(at(1000, CONTEXT, 'b'))).doubt]).toEqual([
      { commit: sha(1000) },
      'new',
    ])
  })

  test("does not hide the first one's failure, as a re-run does", async () => {
    const { at, forge } = await after([complete(600)])
    await at(1000).end({ commit: sha(600) }, false)
    await at(1000, CONTEXT, 'b').end({ commit: sha(600) }, true)
    expect(await at(1001).start()).toEqual({ commit: sha(600) })
    forge.event.run.attempt = 2
    await at(1000).end({ commit: sha(600) }, true)
    expect(await at(1001).start()).toEqual({ commit: sha(1000) })
  })
})

test.for([
  [{ variables: 'a = 1', 'init-args': '-upgrade' }, 'plangate/apply'],
  [{ environment: 'b\na', key: 'net' }, 'plangate/apply/key=net environment=a,b'],
  [{ workspace: 'blue' }, 'plangate/apply/workspace=blue'],
])('the inputs %j have the ledger %s', ([inputs, context]) => expect(contextOf(inputs)).toBe(context))

test('each state has its ledger, whatever the credentials', () => {
  const others = [
    { 'backend-config': 'key=a' },
    { 'backend-config': 'key=b' },
    { 'job-matrix': '{"a":1}' },
    { destroy: 'true' },
    {},
  ]
  expect(new Set(others.map(contextOf)).size).toBe(others.length)
  expect(contextOf({ 'backend-config': 'password=1234' })).toBe(
    contextOf({ 'init-args': '-backend-config=password=987654' }),
  )
})

test('every ledger near a commit tells its last complete apply', async () => {
  const [staging, prod] = ['staging', 'prod'].map((environment) => contextOf({ environment }))
  const { history } = await after([complete(980, prod), complete(980, staging), complete(1000, staging)])
  expect(await lastApplies(history(), sha(1000))).toEqual([
    { context: staging, commit: sha(1000) },
    { context: prod, commit: sha(980) },
  ])
})

test.for([
  ['all since the start, oldest first', 3, [4, 5]],
  ['only the last one, if a force push has dropped the start', 99, [5]],
])('the pull requests of an apply are %s', async ([, start, numbers]) => {
  const pulls = await mergedSince(branch(5).history(), sha(start), sha(5), 'main')
  expect(pulls.map(({ number }) => number)).toEqual(numbers)
})

test('of hundreds of pull requests the oldest and the newest are found in a few requests', async () => {
  const { history, requests } = branch(400)
  const numbers = (await mergedSince(history(), sha(100), sha(400), 'main')).map(({ number }) => number)
  expect([numbers[0], numbers.at(-1), numbers.length, requests.length]).toEqual([101, 400, 30, 5])
})

describe('an upgrade entry on commit 300', () => {
  const move = { from: { name: 'terraform', version: '1.5.7' }, to: { name: 'tofu', version: '1.11.5' } }

  test.for([
    ['that is pending holds, whatever the start', false, 301, 305, true],
    ['that is pending holds far behind', false, 200, 900, true],
    ['that is done counts until an apply is complete', true, 200, 900, true],
    ['that is done says nothing after that', true, 300, 305, false],
  ])('%s', async ([, done, start, commit, counts]) => {
    const { history } = branch(900)
    await upgradeLedger(history(), '', sha(300)).write('app', { ...move, done })
    const entry = await upgradeLedger(history(), '', sha(commit), { commit: sha(start) }).latest('app')
    expect(entry).toEqual(counts ? { ...move, done } : undefined)
  })
})
