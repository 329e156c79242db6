import { once } from 'node:events'
import { connect } from 'node:net'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { download, tokenFor } from '../../src/system/download.ts'
import { serve } from '../support/vendors.mjs'

const FILE = 'https://github.com/owner/tool.zip'
const QUICK = { pauses: [1, 1] }

afterEach(() => void vi.unstubAllEnvs())

/** A mirror that gives these answers in turn, and then the last one again. */
async function mirror(...answers) {
  const requests = []
  const { server, url, close } = await serve((request, response) => {
    requests.push(request)
    answers[Math.min(requests.length, answers.length) - 1](response)
  })
  onTestFinished(close)
  return { server, url, requests, network: { mirrors: { 'https://github.com': `${url}/github/` } } }
}

const whole = (response) => response.end('content')
const status = (code, headers) => (response) => response.writeHead(code, headers).end()
const half = (response, then) => response.writeHead(200, { 'content-length': 7 }).write('con', then)
const cut = (response) => half(response, () => response.destroy())
const silent = () => undefined
const text = async (...args) => (await download(...args)).body.toString()

test("a mirror's path goes before the file's", async () => {
  const { network, requests } = await mirror(whole)
  expect(await text(`${FILE}?page=2`, network)).toBe('content')
  expect(requests[0].url).toBe('/github/owner/tool.zip?page=2')
})

test.for([
  ['a server error', status(503)],
  ['a request to slow down', status(429, { 'retry-after': '0' })],
  ['a reset connection', (response) => response.destroy()],
  ['a body that stops halfway', cut],
  ['a server that never answers', silent, { stall: 500 }],
  ['a body that stalls', half, { stall: 500 }],
  [
    'a stalled body of unknown length',
    (response) => response.socket.write('HTTP/1.0 200 OK\r\n\r\ncon'),
    { stall: 500 },
  ],
])('%s is tried again', async ([, fault, limits]) => {
  const { network } = await mirror(fault, whole)
  expect(await text(FILE, network, { ...QUICK, ...limits })).toBe('content')
})

test.for([
  ['a lasting server error', status(502), 3, /in 3 attempts: HTTP 502/],
  ['a body that is always cut', cut, 3, /connection closed/],
  ['a refusal', status(403), 1, /HTTP 403/],
  ['a used-up rate limit', status(403, { 'x-ratelimit-remaining': '0' }), 1, /rate limit/],
  ['a request to wait an hour', status(429, { 'retry-after': '3600' }), 1, /HTTP 429/],
  ['a redirect loop', status(302, { location: '/again' }), 11, /loop/],
  ['a redirect to a local file', status(302, { location: 'file:///tool.zip' }), 1, /away from HTTPS/],
  ['a body past the limit', (response) => response.end('x'.repeat(101)), 1, /larger than 100 bytes/],
])('%s fails with its cause', async ([, fault, attempts, message]) => {
  const { network, requests } = await mirror(fault)
  const failure = await download(FILE, network, { ...QUICK, bytes: 100 }).catch((error) => error)
  expect([failure.reason, failure.message]).toEqual(['install-failed', expect.stringMatching(message)])
  expect(requests).toHaveLength(attempts)
})

test('a lasting stall is named', async () => {
  const { network } = await mirror(silent)
  await expect(download(FILE, network, { ...QUICK, stall: 20 })).rejects.toThrow(/stalled/)
})

test('a missing file is told apart', async () => {
  const { network } = await mirror(status(404))
  await expect(download(FILE, network)).rejects.toMatchObject({ status: 404 })
})

test("a mirror's credentials go to it alone, and into no message", async () => {
  const storage = await mirror(status(500))
  const front = await mirror(
    status(307, { location: '/moved' }),
    status(302, { location: `${storage.url}/?sig=CANARY` }),
  )
  const mirrors = { 'https://github.com': `${front.url.replace('//', '//CANARY:p%40ss@')}/CANARY?key=CANARY` }
  const failure = await download(FILE, { mirrors }, { pauses: [] }).catch((error) => error)
  const basic = `Basic ${btoa('CANARY:p@ss')}`
  const sent = [...front.requests, ...storage.requests].map(({ headers }) => headers.authorization)
  expect(sent).toEqual([basic, basic, undefined])
  expect(failure.message).toContain(FILE)
  expect(failure.message).not.toMatch(/CANARY|p%40ss/)
})

test("a redirect's target is mirrored too, and no mirror gets the token", async () => {
  vi.stubEnv('GITHUB_SERVER_URL', 'https://github.com')
  const { url, requests } = await mirror(status(302, { location: 'https://assets.invalid/file' }), whole)
  const mirrors = { 'https://api.github.com': `${url}/api`, 'https://assets.invalid': `${url}/assets` }
  expect(await text('https://api.github.com/releases', { mirrors, token: 'token' })).toBe('content')
  expect(requests.map(({ url, headers }) => [url, headers.authorization])).toEqual([
    ['/api/releases', undefined],
    ['/assets/file', undefined],
  ])
})

test.for([
  ["goes to GitHub's API from github.com", 'https://github.com', 'https://api.github.com/repos', 'token'],
  ['of another forge goes nowhere', 'https://forge.example.com', 'https://api.github.com/repos', undefined],
  ['of an unknown forge goes nowhere', undefined, 'https://api.github.com/repos', undefined],
  ['does not go with a download', 'https://github.com', FILE, undefined],
  ['does not go to a similar host', 'https://github.com', 'https://api.github.com.example.com/', undefined],
])('the token %s', ([, server, url, expected]) => {
  vi.stubEnv('GITHUB_SERVER_URL', server)
  expect(tokenFor(new URL(url), { mirrors: {}, token: 'token' })).toBe(expected)
})

test.for([
  ['the proxy variable is obeyed', '', 1],
  ['no_proxy is obeyed', '0.0.0.0', 0],
])('%s', async ([, exempt, expected]) => {
  const [target, proxy, tunnels] = [await mirror(whole), await mirror(status(400)), []]
  proxy.server.on('connect', (request, socket) => {
    tunnels.push(request.url)
    socket.write('HTTP/1.1 200 OK\r\n\r\n')
    socket.pipe(connect(target.server.address().port, '127.0.0.1')).pipe(socket)
  })
  vi.stubEnv('http_proxy', proxy.url).stubEnv('no_proxy', exempt).stubEnv('NO_PROXY', '')
  // 127.0.0.1 never goes through a proxy, and 0.0.0.0 is another name for it.
  const mirrors = { 'https://github.com': target.url.replace('127.0.0.1', '0.0.0.0') }
  expect([await text(FILE, { mirrors }), tunnels.length]).toEqual(['content', expected])
})

test.for([
  ['never answers', ''],
  ['stalls inside its tunnel', 'HTTP/1.1 200 OK\r\n\r\n'],
])('a proxy that %s is hung up on', async ([, answer]) => {
  const proxy = await mirror(silent)
  const hungUp = once(proxy.server, 'connect').then(([, socket]) => {
    socket.write(answer)
    return once(socket.resume(), 'end')
  })
  vi.stubEnv('http_proxy', proxy.url).stubEnv('no_proxy', '').stubEnv('NO_PROXY', '')
  const mirrors = { 'https://github.com': proxy.url.replace('127.0.0.1', '0.0.0.0') }
  await expect(download(FILE, { mirrors }, { pauses: [], stall: 500 })).rejects.toThrow(/stalled/)
  await hungUp
})

test.for([
  ['a body', half],
  ['the pause before another attempt', status(503)],
])('a cancelled run ends %s', async ([, answer]) => {
  const cancellation = new AbortController()
  vi.resetModules().doMock('../../src/system/process.ts', () => ({ cancelSignal: cancellation.signal }))
  const { download } = await import('../../src/system/download.ts')
  const { network, requests } = await mirror((response) => {
    answer(response)
    setTimeout(() => cancellation.abort(new Error('The run was cancelled.')), 50)
  })
  await expect(download(FILE, network, { pauses: [1e6], stall: 1e6 })).rejects.toThrow('The run was cancelled.')
  expect(requests).toHaveLength(1)
})
