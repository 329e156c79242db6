// Octokit makes the requests and finds the runner's proxy. This file is loaded on first use, since it is large.
import { text } from 'node:stream/consumers'
// `getOctokit` refuses an empty token, with which a public repository can still be read.
import { GitHub } from '@actions/github/lib/utils'
import { isObject } from '../model/collections.ts'

type ApiRequest = { method: string; url: URL; body?: object }

/** `data` is the parsed body, or undefined if that is no JSON. */
export type Answer = { status: number; headers: Record<string, string | undefined>; data: unknown }

/** A client gives an answer of any status, and rejects unless all of it arrives before the signal aborts. */
export type Client = (request: ApiRequest, signal: AbortSignal) => Promise<Answer>

const MOST_REDIRECTS = 5

function parseJson(body: string): unknown {
  try {
    return JSON.parse(body)
  } catch {
    return undefined
  }
}

/** A renamed repository redirects within the API. The token follows no redirect to anywhere else. */
function redirectOf({ status, headers: { location } }: Answer, from: URL): URL | undefined {
  if (![301, 302, 307, 308].includes(status) || !location || !URL.canParse(location, from.href)) return undefined
  const target = new URL(location, from)
  return target.origin === from.origin ? target : undefined
}

/** Octokit and `fetch` each wrap a connection's error, and can lose its message on the way. */
const rootCause = (error: unknown): unknown =>
  error instanceof Error && error.cause instanceof Error ? rootCause(error.cause) : error

export function clientFor(token: string): Client {
  const octokit = new GitHub({ auth: token, userAgent: 'plangate' })

  const exchange: Client = async ({ method, url, body }, signal) => {
    try {
      const { status, headers, data } = await octokit.request<ReadableStream<Uint8Array> | ''>({
        method,
        // Octokit reads `:name` as a placeholder, and our labels have a colon.
        url: url.origin + (url.pathname + url.search).replaceAll(':', '%3A'),
        data: body,
        // Later versions drop `merge_commit_sha`.
        headers: { accept: 'application/vnd.github+json', 'x-github-api-version': '2022-11-28' },
        // Octokit's own parsing would take a body that is cut off for a whole one, and `fetch` would turn a redirected
        // POST into a GET that succeeds.
        request: { signal, parseSuccessResponseBody: false, redirect: 'manual' },
      })
      return { status, headers: headers as Answer['headers'], data: data ? parseJson(await text(data)) : undefined }
    } catch (error) {
      if (isObject(error) && error.response) return error.response as Answer
      throw rootCause(error)
    }
  }

  return async (request, signal) => {
    let { url } = request
    for (let redirects = 0; ; redirects++) {
      const answer = await exchange({ ...request, url }, signal)
      const target = redirects < MOST_REDIRECTS && redirectOf(answer, url)
      if (!target) return answer
      url = target
    }
  }
}
