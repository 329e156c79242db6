import { dirname } from 'node:path'
import { expect, test } from 'vitest'
import { describePlan } from '../../src/plan/describe.ts'
import { write } from '../support/files.mjs'
import { provider } from '../support/programs.mjs'
import { scripted, sessionIn } from './sessions.ts'

const source = (n) => `
provider "random" { version = "2.3.0" }
resource "random_password" "it" { length = ${n + 11} }
resource "random_integer" "it" {
  min     = 1
  max     = 9
  keepers = { host = "h${n}", same = "x" }
}
output "same" { value = "x" }
output "edited" { value = "${n}" }
`
const plugins = [`-plugin-dir=${dirname(provider('hashicorp/random@2.3.0'))}`]

test.concurrent.for([
  ['terraform@0.11.14', plugins, []],
  ['terraform@0.12.31', plugins, []],
  ['terraform@0.13.7', [], ['edited']],
])('%s: the text tells what forces a replacement, and what is sensitive', async ([engine, initArgs, outputs]) => {
  const session = sessionIn({ 'main.tf': source(1) }, { initArgs }, engine)
  await session.init()
  await session.apply(await session.plan())
  write(session.folder, { 'main.tf': source(2) })
  const description = describePlan((await session.plan()).plan, session.redactor)
  const [integer, password] = description.changes
  expect([integer.forcedBy, password.forcedBy]).toEqual([['keepers.host'], ['length']])
  expect(password.internal.values).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ path: 'length', before: expect.stringContaining('12'), forces: true }),
      expect.objectContaining({ path: 'result', before: '(sensitive)' }),
    ]),
  )
  expect(description.outputs.map(({ name }) => name)).toEqual(outputs)
})

const failureOf = (session) => session.plan().catch((error) => error)
const complains = (text) => `cat >&2 <<'END'\n${text}\nEND\nexit 1`
const LOCK = 'Error acquiring the state lock'

test.for([
  [
    'the remote backend',
    complains('Error: Saving a generated plan is currently not supported'),
    'plan-failed',
    'cannot save a plan',
  ],
  [
    'a cloud workspace that is linked to a repository',
    complains('Error: Saved plans not allowed for workspaces with a VCS connection'),
    'plan-failed',
    'Switch it to the CLI-driven workflow',
  ],
  [
    'a held lock',
    complains(`Error: ${LOCK}\n\nLock Info:\n  ID:        4711\n  Who:       ci@runner`),
    'state-locked',
    '(lock `4711`) by `ci@runner`',
  ],
  [
    'a held lock whose block describes the caller',
    complains(`Error: Error locking state: ${LOCK}: already locked: ID=4711\nLock Info:\n  ID: 1\n  Who: me`),
    'state-locked',
    '(lock `4711`). ',
  ],
  [
    'a lock that the job may not take',
    complains(`Error: ${LOCK}\n\nError message: HTTP remote state endpoint invalid auth`),
    'plan-failed',
    'refused to lock',
  ],
  ['a value that imitates a lock', complains(`Error: Bad value\n\n  var.a is "${LOCK}"`), 'plan-failed', 'Bad value'],
  [
    'a general error before the real one',
    complains('Error: General\n\nError: Particular\n\n  on main.tf line 1:'),
    'plan-failed',
    'Particular',
  ],
  ['an engine that is killed', 'kill -9 $$', 'plan-failed', 'ended by SIGKILL'],
  ['an engine that says nothing', 'exit 3', 'plan-failed', 'exit code 3'],
  ['a plan that cannot be shown', '[ "$1" = plan ] || echo "{"', 'plan-failed', 'cut short'],
])('%s is named', async ([, script, reason, message]) => {
  expect(await failureOf(scripted(script))).toMatchObject({ reason, message: expect.stringContaining(message) })
})

test('an emptied root says that its resources remain', async () => {
  expect((await failureOf(sessionIn({}))).message).toContain('still in its state remain')
})

test('a show that fails gives none of its JSON away', async () => {
  const failure = await failureOf(scripted(`[ "$1" = plan ] || { echo '{"pw":"CANARY"'; exit 1; }`))
  expect(JSON.stringify([failure.findings, failure.output])).toMatch(/^(?!.*CANARY).*tofu show/)
})

test.for([
  ['in an address', 'Downloading git::https://me:CANARY-1@git.test/a.git'],
  ['on a quoted line', '   2:   api_token = "CANARY-1" x'],
])('a credential that init prints %s is hidden', async ([, line]) => {
  const session = scripted(`echo '${line}'`)
  await session.init()
  expect(session.redactor.text(session.transcript[0])).toBe(line.replace('CANARY-1', '(sensitive)'))
})

test('of a flood of errors, the first and the last are read', async () => {
  const flood = 'seq 1000000 | sed "s/^/Error: /" >&2; exit 1'
  const { findings } = await failureOf(scripted(flood))
  expect([findings[0].message, findings.at(-1).message, findings.length < 200_000]).toEqual(['1', '1000000', true])
})

test('a mistake in the variables option is placed there, not in a scratch file', async () => {
  const session = sessionIn({ 'main.tf': 'variable "a" {}\n' }, { variables: [{ text: 'a = = 1' }] })
  expect((await failureOf(session)).findings[0].internal.detail).toContain('on the variables option line 1')
})
