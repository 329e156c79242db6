import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { connect, connected, SHA } from '../support/forge-client.ts'

const isOurs = ({ body }) => body === 'Plan'
const failure = (message: RegExp) => ({ reason: 'github-failed', message: expect.stringMatching(message) })
/** Long enough for a sound request on a busy machine. */
const timeout = 1500

const QUICK = [
  ['a 500', { status: 500 }],
  ["a proxy's 502 page", { status: 502, body: '<html>Bad Gateway</html>' }],
  ['a reset connection', { reset: true }],
  ['an answer that is cut off', { cut: true }],
] as const
const PASSING = [...QUICK, ['a connection that hangs', { hang: true }], ['an answer that stalls', { stall: true }]]

// Many of these wait for the timeout, so they run side by side.
describe.concurrent.for(PASSING)('%s', ([, fault]) => {
  test('does not stop a read', async ({ onTestFinished: atEnd }) => {
    const { github, forge, logged } = await connected({ timeout, atEnd })
    github.addComment(1, 'reviewer', 'Hello')
    github.fail(/^GET/, fault)
    expect(await forge.comments(1)).toHaveLength(1)
    expect(logged).toEqual([expect.stringMatching(/^Could not read the comments.*Trying again/)])
  })

  test.for([
    ['before', false, 2],
    ['after', true, 1],
  ])('%s a comment is stored leaves exactly one', async ([, stored, posts], { onTestFinished: atEnd }) => {
    const { github, forge } = await connected({ timeout, atEnd })
    github.fail(/^POST/, { ...fault, stored })
    const { id } = await forge.createComment(1, 'Plan', isOurs)
    expect(github.comments).toMatchObject([{ id, body: 'Plan' }])
    expect(github.lines(/^POST/)).toHaveLength(posts)
  })
})

describe('writes', () => {
  test('a comment that is stored only after we posted again is removed', async () => {
    const { github, forge } = await connected({ timeout })
    const [first, second] = [github.hold(/^POST/), github.hold(/^POST/)]
    const creating = forge.createComment(1, 'Plan', isOurs)
    for (const release of await Promise.all([first, second])) release()
    const { id } = await creating
    expect(github.comments).toMatchObject([{ id }])
  })

  test('a comment that is stored on the last try is found', async () => {
    const { github, forge } = await connected()
    github.fail(/^POST/, { status: 502, times: 3 })
    github.fail(/^POST/, { status: 502, stored: true })
    expect(await forge.createComment(1, 'Plan', isOurs)).toMatchObject({ id: github.comments[0].id })
  })

  test('nothing is posted again while we cannot look', async () => {
    const { github, forge } = await connected()
    github.fail(/^POST/, { status: 502, stored: true })
    github.fail(/^GET/, { status: 503, times: Infinity })
    await expect(forge.createComment(1, 'Plan', isOurs)).rejects.toMatchObject(failure(/503/))
    expect(github.comments).toHaveLength(1)
  })

  test.for([false, true])('an edit, a deletion and a status survive a 502 (stored: %s)', async (stored) => {
    const { github, forge } = await connected()
    const [kept, gone] = [github.addComment(1, 'admin', 'Old'), github.addComment(1, 'admin', 'Gone')]
    for (const pattern of [/^PATCH/, /^DELETE/, /^POST/]) github.fail(pattern, { status: 502, stored })
    await forge.updateComment(kept.id, 'New')
    await forge.deleteComment(gone.id)
    await forge.setStatus(SHA, { context: 'plangate', state: 'success', description: '' })
    expect(github.comments).toMatchObject([{ body: 'New' }])
    expect(await forge.statuses(SHA)).toMatchObject([{ state: 'success' }])
  })

  test('any run of faults ends in one comment, or in a clear error and at most one', async () => {
    const kinds = [...QUICK.map(([, fault]) => fault), { status: 429, headers: { 'retry-after': '1' } }]
    const fault = fc.tuple(fc.constantFrom(/^GET/, /^POST/), fc.constantFrom(...kinds), fc.boolean())
    const property = fc.asyncProperty(fc.array(fault, { maxLength: 10 }), async (faults) => {
      const { github, forge } = await connected()
      for (const [pattern, kind, stored] of faults) {
        github.fail(pattern, { ...kind, stored: stored && kind.status !== 429 })
      }
      await forge.createComment(1, 'Plan', isOurs).then(
        ({ id }) => expect(github.comments).toMatchObject([{ id }]),
        (error) => expect(error).toMatchObject(failure(/^Could not .* Re-run the job\.$/)),
      )
      expect(github.comments.length).toBeLessThanOrEqual(1)
    })
    await fc.assert(property, { numRuns: 60 })
  })
})

describe('rate limits', () => {
  const date = 'Thu, 01 Jan 2026 00:00:00 GMT'
  const spent = (seconds) => ({
    date,
    'x-ratelimit-remaining': 0,
    'x-ratelimit-reset': Date.parse(date) / 1000 + seconds,
  })
  const secondary = 'You have exceeded a secondary rate limit.'

  test.for([
    ['retry-after is obeyed on a 403', { status: 403, message: secondary, headers: { 'retry-after': 7 } }, [7]],
    ['retry-after is obeyed on a 429', { status: 429, headers: { 'retry-after': 2 } }, [2]],
    ['retry-after comes before the reset', { status: 403, headers: { ...spent(90), 'retry-after': 3 } }, [3]],
    ["a spent allowance waits for its reset, by the server's clock", { status: 403, headers: spent(90) }, [90]],
    ['a reset that is past still waits a moment', { status: 429, headers: spent(-5) }, [1]],
    ['with no header the wait is a minute, and grows', { status: 403, message: secondary, times: 2 }, [60, 120]],
  ])('%s', async ([, fault, seconds]) => {
    const { github, forge, pauses } = await connected()
    github.fail(/^POST/, fault)
    await forge.createComment(1, 'Plan', isOurs)
    expect(pauses).toEqual(seconds.map((wait) => wait * 1000))
    expect([github.comments.length, github.lines(/^GET/)]).toEqual([1, []])
  })

  test("GraphQL's limit is seen behind its status 200", async () => {
    const { github, forge, pauses } = await connected()
    github.fail(/graphql/, {
      status: 200,
      headers: spent(4),
      body: { errors: [{ message: 'API rate limit exceeded' }] },
    })
    await forge.viewer()
    expect(pauses).toEqual([4000])
  })

  test('the last request of an allowance is a success', async () => {
    const { github, forge, pauses } = await connected()
    github.fail(/^GET/, { status: 200, headers: spent(90), body: [] })
    expect([await forge.comments(1), pauses]).toEqual([[], []])
  })

  test.for([
    ['a wait of over five minutes is not begun', { headers: spent(1800) }, [], /rate limit.*30 minutes/],
    ['waits count together', { headers: { 'retry-after': 200 } }, [200_000], /rate limit.*4 minutes/],
    [
      'a limit that never lifts is given up',
      { headers: { 'retry-after': 1 } },
      [1000, 1000, 1000],
      /rate limit.*4 tries/,
    ],
  ])('%s', async ([, fault, expected, message]) => {
    const { github, forge, pauses } = await connected()
    github.fail(/^GET/, { status: 403, times: Infinity, ...fault })
    await expect(forge.comments(1)).rejects.toMatchObject(failure(message))
    expect(pauses).toEqual(expected)
  })
})

describe('a clear error', () => {
  test.for([
    ['a lasting 503', { status: 503 }, /read the comments of pull request 1: GitHub answered 503/, 4],
    ['a wrong token', { status: 401, message: 'Bad credentials' }, /Bad credentials.*`token` input/, 1],
    [
      'errors that are a string',
      { status: 422, body: { message: 'Failed', errors: 'Too many' } },
      /Failed: Too many/,
      1,
    ],
    ['a login page in place of JSON', { status: 200, body: '<html>' }, /not as GitHub gives it/, 1],
    ['JSON of another shape', { status: 200, body: [{ id: 'x' }] }, /not as GitHub gives it, at 0\.id/, 1],
    ['redirects in a loop', { status: 301, message: 'Moved', headers: { location: '/moved' } }, /301/, 6],
  ])('follows %s', async ([, fault, message, requests]) => {
    const { github, forge } = await connected()
    github.fail(/^GET/, { ...fault, times: Infinity })
    await expect(forge.comments(1)).rejects.toMatchObject(failure(message))
    expect(github.requests).toHaveLength(requests)
  })

  test('follows a server that never answers, after growing pauses', async () => {
    const { github, forge, pauses } = await connected({ timeout: 50 })
    github.fail(/^GET/, { hang: true, times: Infinity })
    await expect(forge.comments(1)).rejects.toMatchObject(failure(/no answer within 0\.05 s/))
    expect(pauses).toEqual([500, 1500, 4500])
  })

  test('follows a refused connection', async () => {
    const { github, forge } = await connected()
    github.close()
    await expect(forge.comments(1)).rejects.toMatchObject(failure(/connection to GitHub failed \(.*ECONNREFUSED/))
  })

  test('follows pages that never end', async () => {
    const { github, forge } = await connected()
    github.fail(/^GET/, { status: 200, body: [], headers: { link: '</?page=1>; rel="next"' }, times: Infinity })
    await expect(forge.comments(1)).rejects.toMatchObject(failure(/past 1000 pages/))
  })
})

describe('the token', () => {
  test('is hidden where the server repeats it, even at the cut', async () => {
    const { github, forge, token } = await connected()
    github.fail(/^GET/, { status: 400, message: `${'x'.repeat(280)}${token}` })
    const { message } = await forge.comments(1).catch((error) => error)
    expect(message).toContain('(sensitive)')
    expect(message).not.toContain(token.slice(0, 12))
  })

  test('is left out of the error when it cannot be sent', async () => {
    const { github } = await connected()
    const { message } = await connect(github, 'first-line\nsecond-line')
      .forge.comments(1)
      .catch((error) => error)
    expect(message).toMatch(/invalid header/)
    expect(message).not.toMatch(/-line/)
  })

  test('stays with the API when a link names another origin', async () => {
    const { github, forge } = await connected()
    const { github: other } = await connected()
    for (let index = 0; index < 2; index++) github.addComment(1, 'reviewer', `Comment ${index}`)
    const link = `<${other.url}/comments?per_page=1&page=2>; rel="next"`
    github.fail(/^GET/, { status: 200, body: [github.comments[0]], headers: { link } })
    expect(await forge.comments(1)).toMatchObject([{ body: 'Comment 0' }, { body: 'Comment 1' }])
    expect(other.requests).toEqual([])
  })
})

describe('a renamed repository', () => {
  test.for([301, 307])('gets a write as a write after a %i', async (status) => {
    const { github, forge } = await connected()
    const location = `${github.apiUrl}/repos/${forge.event.repository}/statuses/${SHA}`
    github.fail(/^POST/, { status, headers: { location } })
    await forge.setStatus(SHA, { context: 'plangate', state: 'failure', description: '' })
    expect(await forge.statuses(SHA)).toMatchObject([{ state: 'failure' }])
  })

  test('is not followed to another origin', async () => {
    const [{ github, forge }, { github: other }] = [await connected(), await connected()]
    github.fail(/^GET/, { status: 301, headers: { location: other.url } })
    await expect(forge.comments(1)).rejects.toMatchObject(failure(/301/))
    expect(other.requests).toEqual([])
  })
})

test('a label that may not be created names the permission for that', async () => {
  const { github, forge } = await connected()
  github.fail(/^POST/, { status: 403, message: 'You do not have permission to create labels on this repository.' })
  await expect(forge.labels.add(1, 'plangate:changes', '0969da')).rejects.toThrow('`issues: write`')
})
