import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readEvent } from '../../src/github/event.ts'
import { folder } from '../support/files.mjs'

function read(name: string, payload: object | string, env = {}) {
  const dir = folder({ 'event.json': typeof payload === 'string' ? payload : JSON.stringify(payload) })
  return readEvent({
    GITHUB_EVENT_NAME: name,
    GITHUB_EVENT_PATH: join(dir, 'event.json'),
    GITHUB_REPOSITORY: 'example/infrastructure',
    GITHUB_SHA: 'abc',
    GITHUB_REF: 'refs/heads/release/1',
    GITHUB_RUN_ID: '42',
    ...env,
  })
}

const repo = { full_name: 'example/infrastructure' }
const head = { sha: 'h', ref: 'topic', repo }
const pull = { number: 7, state: 'open', user: { login: 'author' }, head, base: { sha: 'b', ref: 'main', repo } }
const comment = { id: 3, body: 'Hello', user: { login: 'reviewer' }, created_at: 't', updated_at: 't', html_url: 'u' }
const issue = { number: 7, pull_request: {} }
const group = (head_ref) => ({ merge_group: { base_sha: 'b', head_sha: 'h', base_ref: 'refs/heads/main', head_ref } })
const into = (number, id) => ({ number, base: { repo: { id } } })
const run = (...pull_requests) => ({
  repository: { id: 1 },
  workflow_run: { head_sha: 'h', head_branch: 'topic', head_repository: { owner: { login: 'them' } }, pull_requests },
})

test('a pull request event gives the pull request and its base branch', () => {
  const env = {
    GITHUB_WORKFLOW: 'Review',
    GITHUB_JOB: 'plan',
    GITHUB_ACTION: 'gate',
    GITHUB_REF: 'refs/pull/7/merge',
    GITHUB_RUN_ATTEMPT: '2',
  }
  const payload = { action: 'synchronize', before: 'old', pull_request: { ...pull, merge_commit_sha: 'test-merge' } }
  expect(read('pull_request', payload, env)).toEqual({
    name: 'pull_request',
    action: 'synchronize',
    job: { workflow: 'Review', name: 'plan', step: 'gate' },
    repository: 'example/infrastructure',
    sha: 'abc',
    branch: 'main',
    serverUrl: 'https://github.com',
    apiUrl: 'https://api.github.com',
    graphqlUrl: 'https://api.github.com/graphql',
    run: { id: 42, attempt: 2, url: 'https://github.com/example/infrastructure/actions/runs/42' },
    pullNumber: 7,
    pull: {
      number: 7,
      author: 'author',
      open: true,
      merged: false,
      head: 'h',
      base: 'b',
      baseBranch: 'main',
      fork: false,
    },
  })
})

test.for([
  ['another repository is a fork', { head: { ...head, repo: { full_name: 'them/it' } } }, { fork: true }],
  ['a deleted fork is still a fork', { head: { ...head, repo: null } }, { fork: true }],
  [
    'an event written for act needs no repositories',
    { head: { sha: 'h', ref: 'a' }, base: { sha: 'b', ref: 'b' } },
    { fork: false },
  ],
  ['a deleted author is the ghost', { user: null }, { author: 'ghost' }],
  [
    'a merge has its commit',
    { state: 'closed', merged: true, merge_commit_sha: 'm' },
    { open: false, merged: true, mergeCommit: 'm' },
  ],
  [
    'closing is no merge',
    { state: 'closed', merged: false, merge_commit_sha: 'm' },
    { merged: false, mergeCommit: undefined },
  ],
])('%s', ([, fields, expected]) => {
  expect(read('pull_request', { pull_request: { ...pull, ...fields } }).pull).toMatchObject(expected)
})

test.for([
  ['a push has the commit before it', 'push', { before: 'f00' }, { before: 'f00', branch: 'release/1' }],
  ['a new branch has no commit before it', 'push', { before: '0'.repeat(40) }, { before: undefined }],
  ['a schedule has a branch and no pull request', 'schedule', {}, { branch: 'release/1', pullNumber: undefined }],
  [
    'a comment on a pull request names it',
    'issue_comment',
    { action: 'created', issue, comment },
    { pullNumber: 7, comment: { id: 3, body: 'Hello', author: 'reviewer', bot: false, edited: false, url: 'u' } },
  ],
  [
    'a comment on an issue names no pull request',
    'issue_comment',
    { issue: { number: 7 }, comment },
    { pullNumber: undefined },
  ],
  [
    'an edit within the first second is an edit',
    'issue_comment',
    { action: 'edited', issue, comment },
    { comment: expect.objectContaining({ edited: true }) },
  ],
  [
    'a review comment is not a comment of the conversation',
    'pull_request_review_comment',
    { pull_request: pull, comment },
    { comment: undefined },
  ],
  [
    'a merge group names its last pull request',
    'merge_group',
    group('refs/heads/gh-readonly-queue/main/pr-12-0a1b'),
    { pullNumber: 12, branch: 'main', mergeGroup: { base: 'b', head: 'h' } },
  ],
  [
    'a base branch named like a queue entry does not mislead',
    'merge_group',
    group('refs/heads/gh-readonly-queue/pr-5-a/pr-12-0a1b'),
    { pullNumber: 12 },
  ],
  ['a workflow run names its one pull request', 'workflow_run', run(into(7, 1)), { pullNumber: 7 }],
  [
    "a fork's workflow run names only its head",
    'workflow_run',
    run(),
    { pullNumber: undefined, workflowRun: { headSha: 'h', headBranch: 'topic', headOwner: 'them' } },
  ],
  ['a pull request into another repository is not ours', 'workflow_run', run(into(9, 2)), { pullNumber: undefined }],
  ['of two pull requests neither is guessed', 'workflow_run', run(into(7, 1), into(8, 1)), { pullNumber: undefined }],
])('%s', ([, name, payload, expected]) => {
  const event = read(name, payload)
  expect(Object.fromEntries(Object.keys(expected).map((key) => [key, event[key]]))).toEqual(expected)
})

test('a tag is no branch', () => {
  expect(read('push', {}, { GITHUB_REF: 'refs/tags/v1' }).branch).toBeUndefined()
})

test.for([
  ['GHES has its endpoint beside the REST API', undefined, 'https://ghes.example/api/graphql'],
  ["the runner's endpoint is used", 'https://ghes.example/other/', 'https://ghes.example/other'],
  [
    'an endpoint on another host never gets the token',
    'https://elsewhere.example/graphql',
    'https://ghes.example/api/graphql',
  ],
])('GraphQL: %s', ([, GITHUB_GRAPHQL_URL, expected]) => {
  expect(read('push', {}, { GITHUB_API_URL: 'https://ghes.example/api/v3', GITHUB_GRAPHQL_URL }).graphqlUrl).toBe(
    expected,
  )
})

test.for([
  ['a missing variable', 'push', {}, { GITHUB_REPOSITORY: '' }, /GITHUB_REPOSITORY/],
  ['an API that is no URL', 'push', {}, { GITHUB_API_URL: 'api' }, /GITHUB_API_URL/],
  ['a cut-off event file', 'push', '{"a', {}, /GITHUB_EVENT_PATH/],
  ['a pull request with no head', 'pull_request', { pull_request: { number: 1 } }, {}, /pull_request\.head/],
])('%s is bad input', ([, name, payload, env, message]) => {
  const failure = expect.objectContaining({ reason: 'bad-input', message: expect.stringMatching(message) })
  expect(() => read(name, payload, env)).toThrow(failure)
})
