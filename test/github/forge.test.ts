import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { MissingPermission } from '../../src/github/refusal.ts'
import { connected, SHA } from '../support/forge-client.ts'
import { BOT, READ_ONLY } from '../support/forge.mjs'

const never = () => false

describe('whose token it is', () => {
  test.for([BOT, 'deployer[bot]', 'admin'])('%s learns its login with one request, once', async (login) => {
    const { github, forge } = await connected({ login })
    expect(await Promise.all([forge.viewer(), forge.viewer()])).toEqual([login, login])
    expect(github.lines()).toEqual(['POST /graphql'])
  })

  test.for([
    ['is not served', { status: 404 }],
    ['answers with errors', { status: 200, body: { data: null, errors: [{ message: 'No' }] } }],
  ])("a person's token asks the REST API where GraphQL %s", async ([, fault]) => {
    const { github, forge } = await connected({ login: 'admin' })
    github.fail(/graphql/, fault)
    expect(await forge.viewer()).toBe('admin')
  })

  test('a login is never guessed', async () => {
    const { github, forge } = await connected()
    github.fail(/graphql/, { status: 404 })
    await expect(forge.viewer()).rejects.toThrow(/whose token/)
  })
})

describe('comments', () => {
  test('one is made, edited, answered and deleted with a request each and no pause', async () => {
    const { github, forge, pauses } = await connected()
    const made = await forge.createComment(1, 'größe 🔴', never)
    expect(made).toMatchObject({
      body: 'größe 🔴',
      author: BOT,
      bot: true,
      edited: false,
      url: github.comments[0].html_url,
    })
    expect(await forge.updateComment(made.id, 'Two')).toMatchObject({ id: made.id, body: 'Two', edited: true })
    await forge.react(made.id, '+1')
    await forge.deleteComment(made.id)
    expect(github).toMatchObject({ comments: [], reactions: [{ comment: made.id, content: '+1' }] })
    expect([github.requests.length, pauses]).toEqual([4, []])
  })

  test('one that was deleted meanwhile is no failure', async () => {
    const { forge } = await connected()
    const results = [await forge.updateComment(9, 'Gone'), await forge.deleteComment(9), await forge.react(9, '+1')]
    expect(results).toEqual([undefined, undefined, undefined])
  })

  test('all come, oldest first, a hundred to a request', async () => {
    const { github, forge } = await connected()
    const bodies = Array.from({ length: 250 }, (_, index) => `Comment ${index}`)
    for (const body of bodies) github.addComment(1, 'reviewer', body)
    expect((await forge.comments(1)).map(({ body }) => body)).toEqual(bodies)
    expect(github.requests).toHaveLength(3)
  })

  test("a deleted account's comment has no author", async () => {
    const { github, forge } = await connected()
    github.addComment(1, 'reviewer', 'Hello').user = null
    expect(await forge.comments(1)).toMatchObject([{ author: null, bot: false }])
  })

  test('one that is too long is refused in the words of GitHub, with no second try', async () => {
    const { github, forge } = await connected()
    await expect(forge.createComment(1, 'x'.repeat(65_537), never)).rejects.toThrow(/422.*Body is too long/)
    expect(github.requests).toHaveLength(1)
  })
})

describe('permissions of people', () => {
  test.for([
    ['admin', 'admin'],
    ['write', 'write'],
    ['read', 'read'],
    ['none', 'none'],
    ['a-future-role', 'none'],
  ])('%s counts as %s, and is asked for once', async ([given, expected]) => {
    const { github, forge } = await connected()
    github.people['some[bot]'] = given
    expect([await forge.permission('some[bot]'), await forge.permission('Some[bot]')]).toEqual([expected, expected])
    expect(github.requests).toHaveLength(1)
  })

  test('an account that is gone has none', async () => {
    const { github, forge } = await connected()
    github.fail(/permission/, { status: 404 })
    expect(await forge.permission('reviewer')).toBe('none')
  })
})

describe('statuses', () => {
  test('the latest of each context wins, whatever its case or page', async () => {
    const { github, forge } = await connected()
    github.addStatus(SHA, { context: 'Plangate', state: 'success' })
    await forge.setStatus(SHA, {
      context: 'plangate',
      state: 'failure',
      description: 'Blocked',
      url: 'https://run.example',
    })
    for (let index = 0; index < 150; index++) github.addStatus(SHA, { context: `job ${index}`, state: 'pending' })
    const statuses = await forge.statuses(SHA)
    expect(statuses).toHaveLength(151)
    expect(statuses).toContainEqual({
      context: 'plangate',
      state: 'failure',
      description: 'Blocked',
      url: 'https://run.example',
    })
  })

  test('emoji and line breaks leave a description', async () => {
    const { github, forge } = await connected()
    await forge.setStatus(SHA, { context: 'plangate', state: 'error', description: '🔴 größe\nfailed' })
    expect(github.status(SHA).description).toBe('größe failed')
  })

  test('any description is made to fit', async () => {
    const { github, forge } = await connected()
    const fits = fc.asyncProperty(fc.string({ unit: 'binary', maxLength: 3000, size: 'max' }), async (description) => {
      await forge.setStatus(SHA, { context: 'plangate', state: 'success', description })
      expect(github.status(SHA).description.length).toBeLessThanOrEqual(140)
    })
    await fc.assert(fits, { numRuns: 50 })
  })
})

describe('a token that may not', () => {
  const status = { context: 'plangate', state: 'success', description: '' }
  test.for([
    ['pull-requests: write', READ_ONLY, (forge) => forge.createComment(1, 'Hello', never)],
    ['pull-requests: write', READ_ONLY, (forge) => forge.updateComment(1, 'Hello')],
    ['pull-requests: write', READ_ONLY, (forge) => forge.labels.add(1, 'label', 'ffffff')],
    ['statuses: write', READ_ONLY, (forge) => forge.setStatus(SHA, status)],
    ['issues: write', READ_ONLY, (forge) => forge.issues.update(1, { state: 'closed' })],
    ['pull-requests: read', {}, (forge) => forge.comments(1)],
    ['pull-requests: read', {}, (forge) => forge.pullsOf(SHA)],
    ['statuses: read', {}, (forge) => forge.statuses(SHA)],
    ['contents: read', {}, (forge) => forge.history('main')],
    ['contents: read', {}, (forge) => forge.fileAt('plangate.yml', SHA)],
  ])('hears at once that it lacks %s (%#)', async ([permission, permissions, call]) => {
    const { github, forge } = await connected({ permissions })
    const error = await call(forge).catch((error) => error)
    expect(error).toBeInstanceOf(MissingPermission)
    expect(error).toMatchObject({ reason: 'github-failed', permission, message: expect.stringContaining(permission) })
    expect(github.requests).toHaveLength(1)
  })

  test('is not blamed for a locked conversation', async () => {
    const { github, forge } = await connected()
    github.fail(/^POST/, { status: 403, message: 'Unable to create comment because issue is locked.' })
    const error = await forge.createComment(1, 'Hello', never).catch((error) => error)
    expect(error).not.toBeInstanceOf(MissingPermission)
    expect(error.message).toContain('issue is locked')
  })
})

test('every request names the API version that still has merge_commit_sha', async () => {
  const { github, forge } = await connected()
  await forge.pullsOf(SHA)
  expect(github.requests[0].headers['x-github-api-version']).toBe('2022-11-28')
})
