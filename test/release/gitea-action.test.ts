import { afterAll, expect, test } from 'vitest'
import { Backend } from '../support/forge-backend.mjs'
import { TOFU } from '../support/programs.mjs'
import { checkout } from '../support/repository-origin.mjs'
import { Runner } from '../support/runner.mjs'
import { database, INPUTS, released } from './example.mjs'
import { Gitea } from './gitea.mjs'

const [gitea, backend] = await Promise.all([Gitea.start(), Backend.start()])
afterAll(() => Promise.all([gitea.stop(), backend.close()]))
const runner = new Runner(gitea, [TOFU])
const action = released()
let runs = 0

async function step(name, sha, ref, payload, inputs) {
  const options = { action, token: gitea.tokens.plangate, workspace: checkout(gitea.cloneUrl, sha) }
  const run = await runner.step({ name, sha, ref, payload, id: ++runs, attempt: 1 }, { ...INPUTS, ...inputs }, options)
  expect(run.log).not.toContain(gitea.tokens.plangate)
  return run
}

const apply = (before, after, inputs = {}) =>
  step('push', after, 'refs/heads/main', { before, after }, { command: 'apply', ...inputs })

/** Gitea runs a pull request's head, where GitHub runs a test merge. */
function review(pull_request) {
  const { number, head } = pull_request
  return step(
    'pull_request',
    head.sha,
    `refs/pull/${number}/head`,
    { action: 'opened', pull_request },
    { labels: true },
  )
}

async function say(login, { number, base }, body) {
  const comment = await gitea.as(login, `POST issues/${number}/comments`, { body })
  const payload = { action: 'created', comment, issue: await gitea.as(login, `GET issues/${number}`) }
  return step('issue_comment', base.sha, 'refs/heads/main', payload, { command: 'gate' })
}

async function stateOf(sha, context) {
  const { statuses } = await gitea.as('owner', `GET commits/${sha}/status`)
  return statuses?.find((status) => status.context === context)?.status
}

async function reviews({ number }) {
  const comments = await gitea.as('owner', `GET issues/${number}/comments`)
  return comments.filter(({ user, body }) => user.login === 'plangate' && body.includes('terraform_data.database'))
}

test('a replacement is blocked, approved, merged and applied', async () => {
  const start = (await gitea.as('owner', 'GET branches/main')).commit.id
  const main = await gitea.commit({
    'plangate.yml': 'policy:\n  max-destroy: 0\n',
    'app/backend.tf': backend.block('app'),
    'app/main.tf': database('small'),
  })
  const first = await apply(start, main, { 'auto-approve': true })
  expect(backend.addresses('app'), first.log).toEqual(['terraform_data.database'])

  const pull = await gitea.open({ 'app/main.tf': database('large') })
  await review(pull)
  const blocked = await review(pull)
  expect(blocked.outputs.verdict, blocked.log).toBe('blocked')
  expect(await reviews(pull)).toMatchObject([{ html_url: blocked.outputs['comment-url'] }])
  expect(await gitea.as('owner', `GET issues/${pull.number}/labels`)).toMatchObject([{ name: 'plangate:destroy' }])

  const command = `/plangate approve ${blocked.report.environments[0].approval.digest}`
  for (const [login, state] of Object.entries({ visitor: 'failure', author: 'failure', reviewer: 'success' })) {
    const { log } = await say(login, pull, command)
    expect(await stateOf(pull.head.sha, 'plangate'), `after ${login}:\n${log}`).toBe(state)
  }

  const { merge_commit_sha: merged } = await gitea.merge(pull.number, 'squash')
  const applied = await apply(main, merged)
  expect(applied.code, applied.log).toBe(0)
  expect(backend.states.get('app')).toContain('large')
  expect(await stateOf(merged, 'plangate/apply')).toBe('success')
  expect(await reviews(pull)).toMatchObject([{ body: expect.stringMatching(/applied/i) }])
})
