import { afterAll, describe, expect, test } from 'vitest'
import { readEvent } from '../../src/github/event.ts'
import { connect } from '../support/forge-client.ts'
import { Repository } from '../support/repository.mjs'
import { eventVariables } from '../support/runner.mjs'

const repository = await Repository.create({ programs: [] })
afterAll(() => repository.close())
const { forge } = connect(repository.forge, repository.forge.token())
const seen = (event) => readEvent(eventVariables(repository.forge, event))

describe('pull requests', () => {
  test('the API and the event agree about one', async () => {
    const pull = repository.open({ open: '' }, { author: 'visitor', fork: true })
    expect(await forge.pull(pull.number)).toEqual(seen(pull.event).pull)
    expect(seen(pull.event).pull).toMatchObject({ author: 'visitor', open: true, fork: true, head: pull.head })
  })

  test('one that does not exist is a failure', async () => {
    await expect(forge.pull(999)).rejects.toThrow(/pull request 999.*404/)
  })

  test.for([
    ['merge', 2],
    ['squash', 1],
    ['rebase', 1],
  ])('the push of a %s leads to its pull request', async ([method, parents]) => {
    const pull = repository.open({ [`${method}/one`]: '' })
    pull.push({ [`${method}/two`]: '' })
    const { sha } = pull.merge(method)
    expect(await forge.pullsOf(sha)).toMatchObject([
      { number: pull.number, open: false, merged: true, mergeCommit: sha },
    ])
    const [tip] = await forge.history('main')
    expect([tip.sha, tip.parents.length]).toEqual([sha, parents])
  })

  test('a direct push has none', async () => {
    expect(await forge.pullsOf(repository.push({}).sha)).toEqual([])
  })

  test('a merge queue names each pull request, and lands them in one push', async () => {
    const pulls = [repository.open({ first: '' }), repository.open({ second: '' })]
    const queue = repository.queue(pulls, 'squash')
    const [first, second] = queue.events.map(seen)
    expect([first.pullNumber, second.pullNumber]).toEqual(pulls.map(({ number }) => number))
    expect(seen(queue.merge())).toMatchObject({ before: first.mergeGroup.base, sha: second.mergeGroup.head })
    expect(await forge.pullsOf(first.sha)).toMatchObject([{ number: pulls[0].number, merged: true }])
  })

  test("a fork's workflow run finds its pull request until the head moves", async () => {
    const pull = repository.open({ forked: '' }, { author: 'visitor', fork: true })
    const { workflowRun } = seen(pull.workflowRun())
    expect(await forge.openPullFrom(workflowRun)).toMatchObject({ number: pull.number })
    pull.push({ forked: 'more' })
    expect(await forge.openPullFrom(workflowRun)).toBeUndefined()
  })
})

describe('history', () => {
  test('it starts at a branch or a commit, newest first', async () => {
    const older = repository.push({}, { branch: 'release/1#a', message: 'Older' })
    const newer = repository.push({}, { branch: 'release/1#a', message: 'Newer\n\nWith a body' })
    const [first, ...rest] = await forge.history('release/1#a')
    expect(first).toEqual({ sha: newer.sha, parents: [older.sha], message: 'Newer\n\nWith a body' })
    expect(await forge.history(older.sha)).toEqual(rest)
  })

  test('that of a missing branch is a failure, never empty', async () => {
    await expect(forge.history('missing')).rejects.toThrow(/history of `missing`/)
  })
})

describe('files', () => {
  const bytes = Buffer.from(`\ufeff${'policy: {}\n'.repeat(20)}`, 'utf16le')
  const { sha } = repository.push({ 'a b/c#?.yml': bytes, empty: '', large: 'x'.repeat(2 ** 20 + 1) })

  test.for([
    ['bytes come as they are, whatever the name', 'a b/c#?.yml', bytes],
    ['an empty file is there', 'empty', Buffer.of()],
    ['a missing file is undefined', 'missing.yml', undefined],
  ])('%s', async ([, path, expected]) => {
    expect(await forge.fileAt(path, sha)).toEqual(expected)
  })

  test.for([
    ['a folder', 'a b', sha, /not a plain file/],
    ['a file that GitHub does not send', 'large', sha, /1 MB/],
    ['a missing commit', 'empty', 'f'.repeat(40), /No commit found/],
  ])('%s never reads as a missing file', async ([, path, commit, message]) => {
    await expect(forge.fileAt(path, commit)).rejects.toThrow(message)
  })
})
