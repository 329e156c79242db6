import { readFileSync } from 'node:fs'
import * as z from 'zod/mini'
import { badInput, messageOf } from '../model/failure.ts'
import { code } from '../model/text.ts'
import { commentReader, misfit, pullReader, type PayloadReader } from './payloads.ts'
import type { Comment, Pull, WorkflowRun } from './types.ts'

export type Event = {
  name: string
  action?: string
  /** The repository is written as `owner/name`. */
  repository: string
  sha: string
  /** For a pull request or merge group this is the base branch. A tag has none. */
  branch?: string
  serverUrl: string
  apiUrl: string
  graphqlUrl: string
  run: { id: number; attempt: number; url: string }
  /** These names tell one step from the others that write to a pull request. */
  job: { workflow: string; name: string; step: string }
  /** The pull request is as it was when the event fired, and may have moved since. */
  pull?: Pull
  /** A comment on a pull request, a merge group and a `workflow_run` have the number too. */
  pullNumber?: number
  /** Only a push to a branch that existed has a commit before it. */
  before?: string
  mergeGroup?: { base: string; head: string }
  workflowRun?: WorkflowRun
  comment?: Comment
  review?: { id: number }
}

const text = z.nullish(z.string())
const identified = z.nullish(z.object({ id: z.optional(z.number()) }))

const anyPayload = z.object({ action: text, pull_request: z.nullish(pullReader) })
const pushPayload = z.object({ before: text })
const commentPayload = z.object({
  action: text,
  issue: z.object({ number: z.number(), pull_request: z.optional(z.unknown()) }),
  comment: commentReader,
})
const reviewPayload = z.object({ review: z.optional(z.object({ id: z.number() })) })
const queuePayload = z.object({
  merge_group: z.object({ base_sha: z.string(), head_sha: z.string(), base_ref: z.string(), head_ref: z.string() }),
})
const runPayload = z.object({
  repository: identified,
  workflow_run: z.object({
    head_sha: z.string(),
    head_branch: text,
    head_repository: z.nullish(z.object({ owner: z.nullish(z.object({ login: text })) })),
    pull_requests: z.nullish(
      z.array(z.object({ number: z.number(), base: z.nullish(z.object({ repo: identified })) })),
    ),
  }),
})

export function readEvent(env: NodeJS.ProcessEnv): Event {
  const name = required(env, 'GITHUB_EVENT_NAME')
  const repository = required(env, 'GITHUB_REPOSITORY')
  const urls = readUrls(env)
  const id = Number(env.GITHUB_RUN_ID) || 0
  const attempt = Number(env.GITHUB_RUN_ATTEMPT) || 1
  const payload = readPayload(env.GITHUB_EVENT_PATH)
  const { action, pull_request: pull } = fit(anyPayload, payload)
  return {
    name,
    action: action ?? undefined,
    repository,
    sha: required(env, 'GITHUB_SHA'),
    branch: branchOf(env.GITHUB_REF ?? ''),
    ...urls,
    run: { id, attempt, url: `${urls.serverUrl}/${repository}/actions/runs/${id}` },
    job: { workflow: env.GITHUB_WORKFLOW ?? '', name: env.GITHUB_JOB ?? '', step: env.GITHUB_ACTION ?? '' },
    ...(pull && { pull, pullNumber: pull.number, branch: pull.baseBranch }),
    ...particulars(name, payload),
  }
}

function particulars(name: string, payload: unknown): Partial<Event> {
  switch (name) {
    case 'push':
      return ofPush(fit(pushPayload, payload))
    case 'issue_comment':
      return ofComment(fit(commentPayload, payload))
    case 'pull_request_review':
      return fit(reviewPayload, payload)
    case 'merge_group':
      return ofQueue(fit(queuePayload, payload))
    case 'workflow_run':
      return ofRun(fit(runPayload, payload))
    default:
      return {}
  }
}

const ofPush = ({ before }: z.infer<typeof pushPayload>) => (before && /[^0]/.test(before) ? { before } : {})

function ofComment({ action, issue, comment }: z.infer<typeof commentPayload>): Partial<Event> {
  return {
    // The timestamps miss an edit in the second in which the comment was made.
    comment: { ...comment, edited: comment.edited || action === 'edited' },
    pullNumber: issue.pull_request ? issue.number : undefined,
  }
}

/** A merge queue tells which pull request a group adds only through the name of its branch. */
export const queuedPullIn = (branch = '') => Number(/\/pr-(\d+)-\w+$/.exec(branch)?.[1]) || undefined

function ofQueue({ merge_group: group }: z.infer<typeof queuePayload>): Partial<Event> {
  return {
    mergeGroup: { base: group.base_sha, head: group.head_sha },
    branch: branchOf(group.base_ref) ?? group.base_ref,
    pullNumber: queuedPullIn(group.head_ref),
  }
}

function ofRun({ repository, workflow_run: run }: z.infer<typeof runPayload>): Partial<Event> {
  // The list also holds pull requests from this branch into other repositories.
  const pulls = (run.pull_requests ?? []).filter(({ base }) => (base?.repo?.id ?? repository?.id) === repository?.id)
  return {
    workflowRun: {
      headSha: run.head_sha,
      headBranch: run.head_branch ?? '',
      headOwner: run.head_repository?.owner?.login ?? undefined,
    },
    pullNumber: pulls.length === 1 ? pulls[0]?.number : undefined,
  }
}

const branchOf = (ref: string) => /^refs\/heads\/(.+)$/.exec(ref)?.[1]

function required(env: NodeJS.ProcessEnv, name: string): string {
  const value = env[name]
  if (!value) throw badInput(`${code(name)} is not set. Outside a workflow, use the ${code('plangate')} command.`)
  return value
}

function readUrls(env: NodeJS.ProcessEnv) {
  const read = (name: string, fallback: string) => {
    const url = env[name] || fallback
    if (!/^https?:/.test(url) || !URL.canParse(url)) throw badInput(`${code(name)} is not an http or https URL.`)
    return url.replace(/\/+$/, '')
  }
  const apiUrl = read('GITHUB_API_URL', 'https://api.github.com')
  const beside = `${apiUrl.replace(/\/v3$/, '')}/graphql`
  const named = read('GITHUB_GRAPHQL_URL', beside)
  return {
    serverUrl: read('GITHUB_SERVER_URL', 'https://github.com'),
    apiUrl,
    // act names github.com's endpoint whatever the API is, and the token must not go there.
    graphqlUrl: new URL(named).origin === new URL(apiUrl).origin ? named : beside,
  }
}

function readPayload(file: string | undefined): unknown {
  try {
    return file ? JSON.parse(readFileSync(file, 'utf8')) : {}
  } catch (error) {
    throw badInput(`The event in ${code('GITHUB_EVENT_PATH')} cannot be read: ${messageOf(error)}`)
  }
}

function fit<Fact>(schema: PayloadReader<Fact>, payload: unknown): Fact {
  const result = schema.safeParse(payload)
  if (result.success) return result.data
  throw badInput(`The event in ${code('GITHUB_EVENT_PATH')} is not as GitHub sends it, at ${misfit(result.error)}.`)
}
