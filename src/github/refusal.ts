import { isObject } from '../model/collections.ts'
import { Failure } from '../model/failure.ts'
import type { Log } from '../model/log.ts'
import { code } from '../model/text.ts'
import type { Answer } from './octokit.ts'

/** The token may not do this. A fork's or Dependabot's run meets it even when its workflow is right. */
export class MissingPermission extends Failure {
  constructor(
    /** The permission is written as a workflow grants it: `pull-requests: write`. */
    readonly permission: string,
    message: string,
  ) {
    super('github-failed', message)
  }
}

/** `to` completes the sentence "Could not …", and `needs` names the permission. */
export type Purpose = { to: string; needs: string }

export const githubFailed = (to: string, why: string) => new Failure('github-failed', `Could not ${to}: ${why}`)

/** Other 403s are about a locked conversation, an archived repository, single sign-on or an address list. */
const ABOUT_PERMISSION = /not accessible by|permission|required scope|must have \w+ (access|rights)|^forbidden|^$/i

export function refusal({ to, needs }: Purpose, status: number, said: string): Failure {
  const answer = `GitHub answered ${status}${said && ` ${code(said)}`}.`
  if (status === 403 && ABOUT_PERMISSION.test(said)) {
    const fix = `Grant it under ${code('permissions')} in the workflow. A run for a fork can only ever read.`
    return new MissingPermission(needs, `Could not ${to}: the token lacks ${code(needs)}. ${fix} ${answer}`)
  }
  if (status === 401) return githubFailed(to, `${answer} The ${code('token')} input is empty, wrong or expired.`)
  if (status === 404) return githubFailed(to, `${answer} It does not exist, or the token lacks ${code(needs)}.`)
  return githubFailed(to, answer)
}

/** An error's `errors` can be a string, strings or objects. */
export function wordsOf({ data: body }: Answer): string {
  if (!isObject(body)) return ''
  const parts = [body.message, body.errors].flat().map((part: unknown) => (isObject(part) ? part.message : part))
  return parts.filter((part) => typeof part === 'string' && part).join(': ')
}

const SECONDARY_WAIT = 60

/** This gives the seconds that a rate limit asks us to wait, or undefined if there is none. `tries` counts from 1. */
export function rateLimitWait(answer: Answer, tries: number): number | undefined {
  const { status, headers } = answer
  const spent = headers['x-ratelimit-remaining'] === '0'
  // GraphQL reports its limit with status 200.
  if (status !== 403 && status !== 429 && !(spent && /rate limit/i.test(wordsOf(answer)))) return undefined
  const after = Number(headers['retry-after'])
  if (after >= 0) return after
  // The wait goes by the server's clock, since a runner's may be off.
  const untilReset = Number(headers['x-ratelimit-reset']) - (Date.parse(headers.date ?? '') || Date.now()) / 1000
  if (spent && !Number.isNaN(untilReset)) return Math.max(1, Math.ceil(untilReset))
  return status === 429 || /rate limit|abuse/i.test(wordsOf(answer)) ? SECONDARY_WAIT * tries : undefined
}

/** A fork's or Dependabot's token may not write. The verdict and the summary stand, and the log names the permission. */
export async function ifPermitted<Result>(log: Log, request: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await request()
  } catch (error) {
    if (!(error instanceof MissingPermission)) throw error
    log.annotate('notice', error.message)
    return undefined
  }
}
