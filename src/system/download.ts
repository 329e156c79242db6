import type { IncomingHttpHeaders, IncomingMessage } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { urlToHttpOptions } from 'node:url'
import type { RequestHandler } from '@actions/http-client/lib/interfaces'
import { isObject } from '../model/collections.ts'
import { connectionProblem, Failure } from '../model/failure.ts'
import type { Options } from '../model/options.ts'
import { code, number } from '../model/text.ts'
import { cancelSignal } from './process.ts'

export type Network = Pick<Options, 'mirrors' | 'token'>
type Download = { body: Buffer; headers: IncomingHttpHeaders }

const LIMITS = {
  /** Each further attempt comes after one of these pauses, in milliseconds. */
  pauses: [250, 1000, 3000],
  /** An attempt is given up after this many milliseconds without a byte. */
  stall: 20_000,
  bytes: 2 ** 29,
}
type Limits = typeof LIMITS

const MOST_REDIRECTS = 10
const LONGEST_PAUSE = 30_000
const GITHUB_API = 'https://api.github.com'

/** `status` is that of the server's last answer, if it gave one. */
export class DownloadFailure extends Failure {
  constructor(
    message: string,
    readonly status?: number,
  ) {
    super('install-failed', message)
  }
}

export const answered = (status: number, error: unknown): error is DownloadFailure =>
  error instanceof DownloadFailure && error.status === status

/** Another attempt would not help unless the fault is `passing`. */
class Fault extends Error {
  constructor(
    message: string,
    readonly details: { passing?: boolean; status?: number; pause?: number } = {},
  ) {
    super(message)
  }
}

function mirrorOf(url: URL, { mirrors }: Network): URL | undefined {
  if (!mirrors[url.origin]) return undefined
  const mirror = new URL(mirrors[url.origin] ?? '')
  mirror.pathname = mirror.pathname.replace(/\/$/, '') + url.pathname
  mirror.search = [mirror.search, url.search.slice(1)].filter(Boolean).join('&')
  return mirror
}

/** A token of GitHub Enterprise Server or another forge must not go to github.com, nor any token to a mirror. */
export function tokenFor(url: URL, network: Network): string | undefined {
  const direct = url.origin === GITHUB_API && !mirrorOf(url, network)
  return direct && process.env.GITHUB_SERVER_URL === 'https://github.com' ? network.token : undefined
}

/** The client goes through the proxy that the runner's variables name, but by itself knows no signal and no URL's user. */
async function request(url: URL, token: string | undefined, signal: AbortSignal): Promise<IncomingMessage> {
  const { HttpClient } = await import('@actions/http-client')
  const { auth, hostname } = urlToHttpOptions(url)
  const handler: RequestHandler = {
    prepareRequest(options) {
      Object.assign(options, { auth, hostname, signal })
      // A proxy that never answers would otherwise hold its connection, and with it this process, open for ever.
      if (isObject(options.agent)) Object.assign(options.agent.proxyOptions ?? {}, { signal })
    },
    canHandleAuthentication: () => false,
    handleAuthentication: () => Promise.reject(new Error('No challenge is answered.')),
  }
  // The client's own redirects would pass the mirrors by, and take a mirror's password along.
  const client = new HttpClient('plangate', [handler], { allowRedirects: false })
  return (await client.get(url.href, token ? { authorization: `Bearer ${token}` } : {})).message
}

function redirectTarget(from: URL, location: string, network: Network): URL {
  if (!URL.canParse(location, from.href)) throw new Fault('it redirects to something that is no URL')
  const target = new URL(location, from)
  const mirror = mirrorOf(target, network)
  if (mirror) return mirror
  if (target.protocol !== 'https:' && target.protocol !== from.protocol) throw new Fault('it redirects away from HTTPS')
  if (target.origin === from.origin) Object.assign(target, { username: from.username, password: from.password })
  return target
}

function statusFault({ statusCode: status = 0, headers }: IncomingMessage): Fault {
  if (headers['x-ratelimit-remaining'] === '0' && (status === 403 || status === 429)) {
    return new Fault(`the rate limit is used up (HTTP ${status})`, { status })
  }
  const pause = Number(headers['retry-after']) * 1000 || 0
  const passing = (status >= 500 || status === 408 || status === 429 || pause > 0) && pause <= LONGEST_PAUSE
  return new Fault(`HTTP ${status}`, { passing, status, pause })
}

async function follow(url: URL, network: Network, signal: AbortSignal): Promise<IncomingMessage> {
  let target = mirrorOf(url, network) ?? url
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    const response = await request(target, redirects === 0 ? tokenFor(url, network) : undefined, signal)
    const { statusCode = 0, headers } = response
    if (statusCode === 200) return response
    response.destroy()
    if (![301, 302, 303, 307, 308].includes(statusCode) || !headers.location) throw statusFault(response)
    target = redirectTarget(target, headers.location, network)
  }
  throw new Fault('it redirects in a loop')
}

async function readBody(response: IncomingMessage, most: number, onProgress: () => void): Promise<Buffer> {
  const chunks: Buffer[] = []
  let size = 0
  try {
    for await (const chunk of response as AsyncIterable<Buffer>) {
      onProgress()
      chunks.push(chunk)
      size += chunk.length
      if (size > most) break
    }
  } catch {
    throw new Fault(`the connection closed after ${number(size)} bytes`, { passing: true })
  }
  if (size > most) throw new Fault(`it is larger than ${number(most)} bytes`)
  return Buffer.concat(chunks)
}

async function attempt(url: URL, network: Network, limits: Limits): Promise<Download | Fault> {
  const stalled = new AbortController()
  const signal = AbortSignal.any([cancelSignal, stalled.signal])
  const watch = setTimeout(() => stalled.abort(), limits.stall)
  try {
    const response = await follow(url, network, signal)
    const body = await readBody(response, limits.bytes, () => watch.refresh())
    // Without a length, a body that we cut off looks whole.
    signal.throwIfAborted()
    return { body, headers: response.headers }
  } catch (error) {
    cancelSignal.throwIfAborted()
    if (stalled.signal.aborted) return new Fault(`it stalled for ${limits.stall / 1000} seconds`, { passing: true })
    if (error instanceof Fault) return error
    return new Fault(connectionProblem(error), { passing: true })
  } finally {
    clearTimeout(watch)
  }
}

/** A mirror is named by its host alone: its user, password, path and query may all be credentials. */
function failureOf(url: URL, network: Network, { message, details }: Fault, attempts: number): Failure {
  const mirror = mirrorOf(url, network)
  const through = mirror ? ` from the mirror at ${code(mirror.host)}` : ''
  const tries = attempts > 1 ? ` in ${attempts} attempts` : ''
  const sentence = `${code(url.href)} could not be downloaded${through}${tries}: ${message}.`
  if (details.status === 404) return new DownloadFailure(sentence, 404)
  const advice = mirror ? `Check the mirror and ${code('mirrors')}.` : `Run the job again, or set ${code('mirrors')}.`
  return new DownloadFailure(`${sentence} ${advice}`, details.status)
}

/** The file is read whole, so that it can be verified before it is written anywhere. */
export async function download(address: string, network: Network, overrides?: Partial<Limits>): Promise<Download> {
  const [url, limits] = [new URL(address), { ...LIMITS, ...overrides }]
  for (let attempts = 1; ; attempts++) {
    cancelSignal.throwIfAborted()
    const result = await attempt(url, network, limits)
    if (!(result instanceof Fault)) return result
    const pause = limits.pauses[attempts - 1]
    if (!result.details.passing || pause === undefined) throw failureOf(url, network, result, attempts)
    const wait = Math.max(pause, result.details.pause ?? 0)
    await sleep(wait, undefined, { signal: cancelSignal }).catch(() => undefined)
  }
}
