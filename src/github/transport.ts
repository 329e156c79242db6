// Node's own client, since `fetch` compiles a WebAssembly parser on first use and so doubles the cost of a short run.
import http, { type Agent, type IncomingHttpHeaders } from 'node:http'
import https from 'node:https'
import { text } from 'node:stream/consumers'
import { HttpClient } from '@actions/http-client'

export type Request = { method: string; url: URL; headers: Record<string, string>; body?: string }
export type Answer = { status: number; headers: IncomingHttpHeaders; body: string }

/** Keeps connections open, and goes through the proxy that `https_proxy` and `no_proxy` choose for this URL. */
export const agentFor = (url: string): Agent => new HttpClient(undefined, [], { keepAlive: true }).getAgent(url)

/** One exchange. Rejects unless the whole answer arrives within `timeout` milliseconds. */
export function exchange({ method, url, headers, body }: Request, agent: Agent, timeout: number) {
  const { request } = url.protocol === 'https:' ? https : http
  let timer: NodeJS.Timeout | undefined
  return new Promise<Answer>((resolve, reject) => {
    // A proxy's agent does not know the default port of plain http.
    const port = url.port || (url.protocol === 'https:' ? 443 : 80)
    const outgoing = request(url, { method, headers, agent, port }, (incoming) => {
      const head = { status: incoming.statusCode ?? 0, headers: incoming.headers }
      text(incoming).then((received) => resolve({ ...head, body: received }), reject)
    })
    timer = setTimeout(() => {
      reject(new Error(`no answer within ${timeout / 1000} s`))
      outgoing.destroy()
    }, timeout)
    outgoing.on('error', reject).end(body)
  }).finally(() => clearTimeout(timer))
}
