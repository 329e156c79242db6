import { describe, expect, test } from 'vitest'
import { readOptions } from '../../src/config/options.ts'
import { Ledger, ledgerContext } from '../../src/ledger/deploys/ledger.ts'
import { mergedSince } from '../../src/ledger/pulls/merges.ts'
import { upgradeLedger } from '../../src/ledger/deploys/upgrades.ts'
import { branch, sha } from './branch.ts'

/** The ledger at commit 40, after applies that are each `[commit, state, start]`. */
async function after(applies) {
  const { history } = branch(41)
  const at = (commit) => new Ledger(history(), 'plangate/apply', sha(commit))
  for (const [commit, state, start] of applies) await at(commit).write(state, start && sha(start))
  return at(40)
}
const complete = (commit) => [commit, 'success']
const failed = (commit, start) => [commit, 'failure', start]

test.for([
  ['the last complete apply', [complete(30), complete(35)], sha(35)],
  ['one that is 30 commits back', [complete(10)], sha(10)],
  ['nothing that is further back', [complete(9)], undefined],
  ['where a failed apply started, however far back', [failed(39, 2)], sha(2)],
  ['the beginning, if a failed apply did', [failed(39)], null],
  ['an apply that ended after a later one had started', [complete(38), failed(39, 30)], sha(38)],
  ['a complete apply whose re-run failed', [complete(30), complete(35), failed(35, 35)], sha(35)],
])('an apply starts from %s', async ([, applies, start]) => expect(await (await after(applies)).start()).toBe(start))

test('the attempts since the start leave out the start and this commit', async () => {
  const ledger = await after([complete(35), failed(37, 35), [40, 'pending', 35]])
  expect(await ledger.attemptsSince(sha(35))).toEqual([sha(37)])
})

test.for(['pending', 'failure', 'success'])('a later commit whose apply is %s supersedes this one', async (state) => {
  await expect((await after([[41, state]])).assertNewest('main')).rejects.toMatchObject({ reason: 'superseded' })
})

test.for([
  [{ variables: 'a = 1' }, 'plangate/apply'],
  [{ environment: 'b\na', key: 'net' }, 'plangate/apply/key=net environment=a,b'],
  [{ workspace: 'blue' }, 'plangate/apply/workspace=blue'],
])('the inputs %j have the ledger %s', ([inputs, context]) => {
  const given = new Map(Object.entries(inputs).map(([name, value]) => [name, [value]]))
  expect(ledgerContext(readOptions(given, 'action'))).toBe(context)
})

test.for([
  ['all since the start, oldest first', 3, [4, 5]],
  ['only the last one, if a force push has dropped the start', 99, [5]],
])('the pull requests of an apply are %s', async ([, start, numbers]) => {
  const pulls = await mergedSince(branch(5).history(), sha(start), sha(5), 'main')
  expect(pulls.map(({ number }) => number)).toEqual(numbers)
})

describe('an upgrade entry on commit 3', () => {
  const move = { from: { name: 'terraform', version: '1.5.7' }, to: { name: 'tofu', version: '1.11.5' } }

  test.for([
    ['that is pending holds, whatever the start', false, 4, true],
    ['that is done counts until an apply is complete', true, 2, true],
    ['that is done says nothing after that', true, 3, false],
  ])('%s', async ([, done, start, counts]) => {
    const { history } = branch(5)
    await upgradeLedger(history(), '', sha(3)).write('app', { ...move, done })
    const entry = await upgradeLedger(history(), '', sha(5), sha(start)).latest('app')
    expect(entry).toEqual(counts ? { ...move, done } : undefined)
  })
})
