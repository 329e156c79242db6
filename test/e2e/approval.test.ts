import { expect, test } from 'vitest'
import {
  approval,
  config,
  deployed,
  emptyRepository,
  ends,
  gate,
  named,
  reviewedMerge,
  statuses,
  thing,
  things,
} from './kit.ts'

const strict = (policy = {}) => deployed({ app: things('db', 'cache', 'web') }, config({ 'max-destroy': 0, ...policy }))
const rules = (run, name = 'app') => named(run, name).internal.objections.map(({ rule }) => rule)

test('an approval opens the gate, holds across a push, and falls with an edit, a deletion or a further destroy', async () => {
  const repository = await strict()
  const pull = repository.open({ 'app/main.tf': things('db', 'web') })
  const command = approval(await ends(repository.run(pull.event, { 'fail-on': 'error' })))
  const after = async (event) => (await gate(repository, event), pull.status().state)
  expect([pull.status().state, pull.text]).toEqual(['failure', expect.stringContaining(command)])

  const first = pull.say('reviewer', command)
  expect([await after(first), pull.text]).toEqual([
    'success',
    expect.stringMatching(/Approved by `reviewer`[^]*terraform_data\.cache/),
  ])
  expect(await after(pull.unsay(first))).toBe('failure')
  const second = pull.say('reviewer', command)
  expect([await after(second), await after(pull.edit(second, `${command}\nEdited`))]).toEqual(['success', 'failure'])

  pull.say('reviewer', command)
  await ends(repository.run(pull.push({ 'app/main.tf': thing('db') + thing('web', '"b"') })))
  await ends(repository.run(pull.push({ 'app/main.tf': things('web') })), 'blocked')
})

test('a refused command is answered, and a head that was not planned is never greened', async () => {
  const repository = await strict({ approvers: ['admin'] })
  const pull = repository.open({ 'app/main.tf': things('db') })
  const command = approval(await ends(repository.run(pull.event), 'blocked'))
  const answerTo = async (login) => (await gate(repository, pull.say(login, command)), pull.comments.at(-1).body)
  expect([await answerTo('reviewer'), pull.status().state]).toEqual([
    expect.stringContaining('not among the approvers'),
    'failure',
  ])
  pull.push({ 'app/main.tf': '' })
  expect([await answerTo('admin'), pull.status()]).toEqual([expect.stringContaining('not been planned yet'), undefined])
  expect((await gate(repository, pull.say('admin', 'Hello'))).outputs.verdict).toBe('error')
})

test('an admin may approve their own looser policy, but not their own destroys under it', async () => {
  const repository = await strict()
  const pull = repository.open({ ...config({ 'max-destroy': 1 }), 'app/main.tf': things('db') }, { author: 'admin' })
  const run = await ends(repository.run(pull.event), 'blocked')
  expect(rules(run)).toEqual(['policy', 'max-destroy'])
  await gate(repository, pull.say('admin', approval(run)))
  expect(pull.status().state).toBe('failure')
  await ends(repository.run(pull.push({ 'app/main.tf': things('db', 'web') })))
  await ends(repository.run(pull.merge(), { command: 'apply' }))
  expect(repository.backend.addresses('app')).toHaveLength(2)
})

test('a new name or folder keeps the state, and with it the policy', async () => {
  const repository = await deployed({ app: things('db') }, config({}, [{ name: 'app', policy: { 'max-destroy': 0 } }]))
  const moved = {
    app: null,
    'shop/main.tf': '',
    'shop/backend.tf': repository.backend.block('app'),
    ...config({}, ['shop']),
  }
  const run = await ends(repository.run(repository.open(moved).event), 'blocked')
  expect([statuses(run), rules(run, 'shop')]).toEqual([{ shop: 'changes' }, ['policy']])
})

test('a removed environment needs approval, at the gate and at apply', async () => {
  const repository = await deployed(
    { app: things('a'), old: things('o') },
    config({ 'max-destroy': 9 }, ['app', 'old']),
  )
  const pull = repository.open({ old: null, ...config({ 'max-destroy': 9 }) })
  const run = await ends(repository.run(pull.event), 'blocked')
  expect([statuses(run).old, rules(run, 'old'), pull.text]).toEqual([
    'removed',
    ['orphan'],
    expect.stringContaining('orphaned'),
  ])
  const push = pull.merge()
  await ends(repository.run(push, { command: 'apply' }), 'blocked')
  pull.say('reviewer', approval(run))
  await ends(repository.run(push, { command: 'apply' }))
})

test('a backend that an earlier step writes is no changed backend', async () => {
  const repository = await emptyRepository()
  repository.push({
    'app/main.tf': '',
    ...config({ 'max-destroy': 0 }, [{ name: 'app', 'backend-config': '../state.hcl' }]),
  })
  const files = {
    'app/backend.tf': 'terraform {\n  backend "http" {}\n}\n',
    'state.hcl': `address = "${repository.backend.url}/app"\n`,
  }
  const run = await ends(repository.run(repository.open({ 'app/main.tf': things('db') }).event, {}, { files }))
  expect([statuses(run), run.report.internal.findings]).toEqual([{ app: 'changes' }, []])
})

test('a config that is broken on the base can be repaired, with an approval', async () => {
  const repository = await strict()
  repository.push({ 'plangate.yml': 'polcy: {}\n' })
  const pull = repository.open(config({ 'max-destroy': 0 }))
  const run = await ends(repository.run(pull.event), 'blocked')
  expect(rules(run)).toEqual(['base-config'])
  await gate(repository, pull.say('reviewer', approval(run)))
  await ends(repository.run(pull.merge(), { command: 'apply' }))
})

test.for(['merge', 'rebase'])(
  'a %s queue combines the approvals of what is ahead and of what is not yet applied',
  async (method) => {
    const repository = await deployed(
      { app: '' },
      { 'app/a.tf': thing('a'), 'app/b.tf': thing('b'), 'app/c.tf': thing('c'), ...config({ 'max-destroy': 0 }) },
    )
    await ends(repository.run((await reviewedMerge(repository, { 'README.md': '' })).push, { command: 'apply' }))
    const pulls = ['a', 'b', 'c'].map((name) => repository.open({ [`app/${name}.tf`]: null }))
    const commands = []
    for (const pull of pulls) commands.push(approval(await ends(repository.run(pull.event), 'blocked')))
    for (const index of [0, 2]) pulls[index].say('reviewer', commands[index])
    pulls[0].merge()
    const { events, merge } = repository.queue(pulls.slice(1), method)
    const text = pulls[2].text

    await ends(repository.run(events[1]), 'blocked')
    pulls[1].say('reviewer', commands[1])
    await ends(repository.run(events[1]))
    expect([repository.forge.status(events[1].sha).state, pulls[2].text]).toEqual(['success', text])
    await ends(repository.run(merge(), { command: 'apply' }))
    expect([repository.backend.addresses('app'), ...pulls.map((pull) => pull.text.includes('Applied'))]).toEqual([
      [],
      true,
      true,
      true,
    ])
  },
)
