import { setTimeout as sleep } from 'node:timers/promises'
import { connectionProblem } from '../model/failure.ts'
import type { Log } from '../model/log.ts'
import { HIDDEN, plural, shorten } from '../model/text.ts'
import type { Event } from './event.ts'
import type { Answer, Client } from './octokit.ts'
import { misfit, type PayloadReader } from './payloads.ts'
import { githubFailed, rateLimitWait, refusal, wordsOf, type Purpose } from './refusal.ts'

/** Durations are in milliseconds. */
export type Timing = { timeout?: number; sleep?: (duration: number) => Promise<unknown> }

export type ApiCall = Purpose & {
  method?: 'POST' | 'PATCH' | 'DELETE'
  /** A text is a path under the repository. */
  path: string | URL
  query?: Record<string, string>
  body?: object
}

const TRIES = 4
/** GitHub itself gives up on a request after 10 seconds. */
const TIMEOUT = 15_000
const FIRST_PAUSE = 500
/** One request may wait this many seconds for rate limits, since a job is paid by the minute. */
const LONGEST_WAIT = 300
const MOST_PAGES = 1000

/** A setback may pass. After any but a rate limit, a write may have been stored all the same. */
type Setback = { why: string; limitedFor?: number }

/** This class owns retries, rate limits and pages, so that every failure is a `Failure` free of the token. */
export class Api {
  /** Gitea and Forgejo serve `/api/v1`, GitHub Enterprise Server `/api/v3`. */
  readonly gitea: boolean
  private client?: Promise<Client>

  constructor(
    private readonly event: Event,
    private readonly token: string,
    private readonly log: Log,
    private readonly timing: Timing,
  ) {
    this.gitea = event.apiUrl.endsWith('/api/v1')
  }

  /** This may repeat the call, so the call must do no harm twice. */
  async send<Fact>(call: ApiCall, reader: PayloadReader<Fact>): Promise<Fact> {
    return this.read(call, await this.answer(call), reader)
  }

  async sendIfThere<Fact>(call: ApiCall, reader: PayloadReader<Fact>): Promise<Fact | undefined> {
    const answer = await this.answer(call)
    return answer.status === 404 ? undefined : this.read(call, answer, reader)
  }

  /** A call that makes something may have been stored though it failed, so it is repeated only if `find` finds nothing. */
  async create<Fact>(call: ApiCall, reader: PayloadReader<Fact>, find: () => Promise<Fact | undefined>): Promise<Fact> {
    const outcome = await this.persist(call, find)
    return 'found' in outcome ? outcome.found : this.read(call, outcome, reader)
  }

  /** This reads every page. Gitea ignores paging in places, so only the `Link` header tells whether there is more. */
  async list<Fact>(call: ApiCall, reader: PayloadReader<Fact[]>): Promise<Fact[]> {
    const pages: Fact[][] = []
    const first = { ...call.query, ...this.fullPage }
    for (let query: ApiCall['query'] = first; query;) {
      if (pages.length === MOST_PAGES) throw githubFailed(call.to, `the list goes on past ${MOST_PAGES} pages.`)
      const answer = await this.answer({ ...call, query })
      pages.push(this.read(call, answer, reader))
      query = nextQuery(answer)
    }
    return pages.flat()
  }

  /** Gitea ignores `per_page`. */
  get fullPage(): Record<string, string> {
    return this.gitea ? { limit: '100' } : { per_page: '100' }
  }

  /** Server errors and rate limits are retried, so the answer is neither. */
  answer(call: ApiCall): Promise<Answer> {
    return this.persist(call)
  }

  read<Fact>(call: ApiCall, answer: Answer, reader: PayloadReader<Fact>): Fact {
    if (answer.status >= 300) throw refusal(call, answer.status, this.quote(wordsOf(answer)))
    const result = reader.safeParse(answer.data)
    if (result.success) return result.data
    throw githubFailed(call.to, `the answer is not as GitHub gives it, at ${misfit(result.error)}.`)
  }

  private persist(call: ApiCall): Promise<Answer>
  private persist<Fact>(call: ApiCall, find: () => Promise<Fact | undefined>): Promise<Answer | { found: Fact }>
  private async persist<Fact>(call: ApiCall, find?: () => Promise<Fact | undefined>) {
    let waited = 0
    for (let tries = 1; ; tries++) {
      const outcome = await this.attempt(call, tries)
      if ('status' in outcome) return outcome
      const { why, limitedFor } = outcome
      waited += limitedFor ?? 0
      if (waited > LONGEST_WAIT) {
        const lifts = plural(Math.ceil((limitedFor ?? 0) / 60), 'minute')
        throw githubFailed(call.to, `${why}. Re-run the job in ${lifts}, when that lifts.`)
      }
      if (tries < TRIES) {
        const pause = limitedFor === undefined ? FIRST_PAUSE * 3 ** (tries - 1) : limitedFor * 1000
        this.log.info(`Could not ${call.to}: ${why}. Trying again in ${pause / 1000} s.`)
        await (this.timing.sleep ?? sleep)(pause)
      }
      const found = limitedFor === undefined ? await find?.() : undefined
      if (found !== undefined) return { found }
      if (tries === TRIES) throw githubFailed(call.to, `${why}, on the last of ${TRIES} tries. Re-run the job.`)
    }
  }

  private async attempt(call: ApiCall, tries: number): Promise<Answer | Setback> {
    let answer: Answer
    try {
      answer = await this.exchange(call)
    } catch (error) {
      return { why: `the connection to GitHub failed (${this.quote(connectionProblem(error))})` }
    }
    const limitedFor = rateLimitWait(answer, tries)
    if (limitedFor !== undefined) return { why: "the token has reached GitHub's rate limit", limitedFor }
    return answer.status >= 500 || answer.status === 408 ? { why: `GitHub answered ${answer.status}` } : answer
  }

  private async exchange({ method, path, query, body }: ApiCall): Promise<Answer> {
    const { apiUrl, repository } = this.event
    const url = new URL(path instanceof URL ? path : `${apiUrl}/repos/${repository}/${path}`)
    url.search = new URLSearchParams(query).toString()
    const client = await (this.client ??= import('./octokit.ts').then(({ clientFor }) => clientFor(this.token)))
    const timeout = this.timing.timeout ?? TIMEOUT
    const signal = AbortSignal.timeout(timeout)
    return client({ method: method ?? 'GET', url, body }, signal).catch((error: unknown) => {
      throw signal.aborted ? new Error(`no answer within ${timeout / 1000} s`) : error
    })
  }

  private quote(text: string): string {
    return shorten(this.token ? text.replaceAll(this.token, HIDDEN) : text, 300)
  }
}

/** Only the link's query is taken, so the token stays with the API whatever host a proxy in front of it names. */
function nextQuery({ headers }: Answer): ApiCall['query'] {
  const query = /<[^<>?]*\?([^<>]*)>;\s*rel="next"/.exec(String(headers.link))?.[1]
  return query === undefined ? undefined : Object.fromEntries(new URLSearchParams(query))
}
