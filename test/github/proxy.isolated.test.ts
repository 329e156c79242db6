// The toolkit chooses its proxy when it is loaded, so this test needs a process of its own.
import { connect as openSocket } from 'node:net'
import { expect, onTestFinished, test, vi } from 'vitest'
import { connect, connected } from '../support/forge-client.ts'
import { listen } from '../support/forge-http.mjs'

test("requests go through the runner's proxy", async () => {
  const { github, token } = await connected()
  const proxy = await listen(() => {})
  const tunnels: string[] = []
  proxy.server.on('connect', ({ url }, client) => {
    tunnels.push(url)
    client.write('HTTP/1.1 200 OK\r\n\r\n')
    client.pipe(openSocket(Number(new URL(github.url).port), '127.0.0.1')).pipe(client)
  })
  // A loopback address would bypass the proxy.
  const apiUrl = 'http://github.invalid/api/v3'
  vi.stubEnv('GITHUB_API_URL', apiUrl).stubEnv('http_proxy', proxy.url).stubEnv('no_proxy', 'none.invalid')
  onTestFinished(() => (vi.unstubAllEnvs(), proxy.close()))
  expect(await connect({ ...github, apiUrl }, token).forge.comments(1)).toEqual([])
  expect(tunnels).toEqual(['github.invalid:80'])
})
