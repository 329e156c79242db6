import { expect, test } from 'vitest'
import { assemble, withoutPlan } from '../../src/model/report.ts'
import { keepDriftIssue } from '../../src/publish/drift-issue.ts'
import { connected } from '../support/forge-client.ts'
import { BOT } from '../support/forge.mjs'

function keep(forge, statuses, { key = '', body = 'Latest', failure = undefined } = {}) {
  const environments = statuses.map((status, index) => withoutPlan(`env${index}`, status))
  return keepDriftIssue(forge, { key, body, report: assemble(environments, { stage: 'plan', findings: [], failure }) })
}
const states = (github) => github.issues.map(({ state }) => state)

test.for([
  ['more changes update the issue', ['changes', 'no-changes'], {}, 'open', 'Latest'],
  ['changes beside an error update it', ['changes', 'error'], {}, 'open', 'Latest'],
  ['a clean run closes it', ['no-changes', 'no-changes'], {}, 'closed', 'Latest'],
  ['an apply of everything closes it', ['applied', 'no-changes'], {}, 'closed', 'Latest'],
  ['an error leaves it alone', ['no-changes', 'error'], {}, 'open', 'First'],
  ['a run that stopped early leaves it alone', ['no-changes'], { failure: 'cancelled' }, 'open', 'First'],
  ['a run that skipped an environment leaves it alone', ['no-changes', 'skipped'], {}, 'open', 'First'],
  ['a run that planned nothing leaves it alone', [], {}, 'open', 'First'],
])('%s', async ([, statuses, options, state, body]) => {
  const { github, forge } = await connected()
  await keep(forge, ['changes'], { body: 'First' })
  await keep(forge, statuses, options)
  expect(github.issues).toMatchObject([{ state, body: expect.stringMatching(`-->\n${body}$`) }])
})

test.for(['no-changes', 'error'])('%s opens none', async (status) => {
  const { github, forge } = await connected()
  await keep(forge, [status])
  expect(github.issues).toEqual([])
})

test('drift that returns gets a new issue', async () => {
  const { github, forge } = await connected()
  for (const status of ['changes', 'no-changes', 'changes']) await keep(forge, [status])
  expect(states(github)).toEqual(['closed', 'open'])
})

test('each key has its own, even where one starts like another', async () => {
  const { github, forge } = await connected()
  for (const key of ['', 'prod', 'prod --> eu']) await keep(forge, ['changes'], { key })
  await keep(forge, ['no-changes'], { key: 'prod' })
  expect(states(github)).toEqual(['open', 'closed', 'open'])
  expect(github.issues[1].title).toContain('prod')
})

test('only an issue of our own account that starts with the marker is ours, on any page', async () => {
  const { github, forge } = await connected()
  await keep(forge, ['changes'])
  const [{ title, body }] = github.issues
  github.pageSize = 1
  github.addIssue('visitor', { title, body })
  github.addIssue(BOT, { title, body: `Quoted: ${body}` })
  github.pulls.push({ number: github.nextNumber(), state: 'open', user: github.user(BOT), body })
  await keep(forge, ['no-changes'])
  expect(states(github)).toEqual(['closed', 'open', 'open'])
})

test.for([false, true])('a 502 while opening it leaves one (stored: %s)', async (stored) => {
  const { github, forge } = await connected()
  github.fail(/^POST issues$/, { status: 502, stored })
  await keep(forge, ['changes'])
  expect(states(github)).toEqual(['open'])
})

test('of two that runs opened at once, the older stays', async () => {
  const { github, forge } = await connected()
  await keep(forge, ['changes'])
  github.addIssue(BOT, github.issues[0])
  await keep(forge, ['changes'])
  expect(states(github)).toEqual(['open', 'closed'])
})

test('the largest body fits beside the marker', async () => {
  const { github, forge } = await connected()
  await keep(forge, ['changes'], { key: 'ü'.repeat(100), body: 'x'.repeat(61_000) })
  expect(states(github)).toEqual(['open'])
})
