import { afterAll, expect, test } from 'vitest'
import { MissingPermission } from '../../src/github/refusal.ts'
import { assemble, withoutPlan } from '../../src/model/report.ts'
import { keepDriftIssue } from '../../src/publish/drift-issue.ts'
import { keepLabel, labelFor } from '../../src/publish/labels.ts'
import { connect } from '../support/forge-client.ts'
import { Gitea } from './gitea.mjs'

const gitea = await Gitea.start()
afterAll(gitea.stop)
const as = (login) => connect(gitea, gitea.tokens[login]).forge
const forge = as('plangate')
const report = (status) => assemble([withoutPlan('app', status)], { stage: 'plan', findings: [] })

test('the token learns its login', async () => {
  expect(await forge.viewer()).toBe('plangate')
})

test('people have their permissions, and the owner is an admin', async () => {
  const logins = ['owner', 'plangate', 'reviewer', 'visitor', 'missing']
  const permissions = await Promise.all(logins.map((login) => forge.permission(login)))
  expect(permissions).toEqual(['admin', 'admin', 'write', 'read', 'none'])
})

test('a token hears what it lacks', async () => {
  const status = { context: 'plangate', state: 'success', description: '' }
  await expect(as('visitor').setStatus(await gitea.commit({ denied: '' }), status)).rejects.toThrow(MissingPermission)
  await expect(as('author').permission('reviewer')).rejects.toThrow(/lacks `admin access/)
})

test('comments come once each, and are edited, answered and deleted', async () => {
  const { number } = await gitea.open({ comments: '' })
  for (let index = 0; index < 55; index++)
    await gitea.as('reviewer', `POST issues/${number}/comments`, { body: `${index}` })
  const made = await forge.createComment(number, 'größe', () => false)
  expect(made).toMatchObject({ author: 'plangate', bot: false, edited: false })
  await forge.react(made.id, 'confused')
  expect(await forge.updateComment(made.id, 'New')).toMatchObject({ id: made.id, body: 'New' })
  expect(await forge.comments(number)).toHaveLength(56)
  await forge.deleteComment(made.id)
  expect(await forge.updateComment(made.id, 'Gone')).toBeUndefined()
})

test('statuses are complete past one page, and the latest wins', async () => {
  const sha = await gitea.commit({ statuses: '' })
  expect(await forge.statuses(sha)).toEqual([])
  for (const state of ['pending', 'success']) {
    for (let index = 0; index < 55; index++)
      await forge.setStatus(sha, { context: `job ${index}`, state, description: '' })
  }
  expect((await forge.statuses(sha)).map(({ state }) => state)).toEqual(Array(55).fill('success'))
})

test.for(['merge', 'squash', 'rebase'])('the commit of a %s leads to its pull request', async (method) => {
  const { number, head } = await gitea.open({ [method]: '' })
  const open = { number, author: 'author', open: true, merged: false, fork: false, head: head.sha, baseBranch: 'main' }
  expect(await forge.pull(number)).toMatchObject(open)
  expect(await forge.openPullFrom({ headSha: head.sha, headBranch: head.ref, headOwner: 'owner' })).toMatchObject(open)
  const direct = await gitea.commit({ [`before-${method}`]: '' })
  await gitea.merge(number, method)
  const [tip] = await forge.history('main')
  expect(tip.parents[0]).toBe(direct)
  expect(await forge.pullsOf(tip.sha)).toMatchObject([{ number, open: false, merged: true, mergeCommit: tip.sha }])
  expect(await forge.pullsOf(direct)).toEqual([])
})

test('a missing file is undefined, and a missing commit a failure', async () => {
  const sha = await gitea.commit({ 'a b/c.yml': 'text' })
  expect(await forge.fileAt('a b/c.yml', sha)).toEqual(Buffer.from('text'))
  expect(await forge.fileAt('a b/missing.yml', sha)).toBeUndefined()
  await expect(forge.fileAt('a b/c.yml', 'f'.repeat(40))).rejects.toThrow(/404/)
})

test('labels are made once and swapped', async () => {
  const { number } = await gitea.open({ labels: '' })
  for (const status of ['changes', 'error', 'changes']) await keepLabel(forge, number, labelFor(report(status)))
  expect(await gitea.as('owner', `GET issues/${number}/labels`)).toMatchObject([{ name: 'plangate:changes' }])
  expect(await gitea.as('owner', 'GET labels')).toHaveLength(2)
})

test('one drift issue is opened, updated and closed', async () => {
  for (const status of ['changes', 'changes', 'no-changes']) {
    await keepDriftIssue(forge, { key: '', report: report(status), body: status })
  }
  expect(await gitea.as('owner', 'GET issues?state=all&type=issues')).toMatchObject([{ state: 'closed' }])
})
