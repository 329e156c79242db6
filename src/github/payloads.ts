// A field is optional here where Gitea, act or one of GitHub's own endpoints leaves it out.
import * as z from 'zod/mini'
import type { Comment, Commit, Issue, Label, Permission, Pull, PullReview, Status } from './types.ts'

export type PayloadReader<Fact> = z.ZodMiniType<Fact>

const reader = <Payload, Fact>(schema: z.ZodMiniType<Payload>, read: (payload: Payload) => Fact): PayloadReader<Fact> =>
  z.pipe(schema, z.transform(read))

const text = z.nullish(z.string())
const user = z.nullish(z.object({ login: z.string(), id: z.optional(z.number()), type: text }))
const side = z.object({ sha: z.string(), ref: z.string(), repo: z.nullish(z.object({ full_name: text })) })

export const pullReader = reader(
  z.object({
    number: z.number(),
    user,
    state: text,
    merged: z.nullish(z.boolean()),
    merged_at: text,
    merge_commit_sha: text,
    head: side,
    base: side,
  }),
  (pull): Pull => {
    // Lists have `merged_at` alone.
    const merged = pull.merged ?? Boolean(pull.merged_at)
    return {
      number: pull.number,
      author: pull.user?.login ?? 'ghost',
      open: pull.state !== 'closed',
      merged,
      mergeCommit: (merged && pull.merge_commit_sha) || undefined,
      head: pull.head.sha,
      base: pull.base.sha,
      baseBranch: pull.base.ref,
      fork: pull.head.repo === null || pull.head.repo?.full_name !== pull.base.repo?.full_name,
    }
  },
)

/** Gitea has no `type`, and gives its own accounts negative ids. */
const isBot = (account: z.infer<typeof user>) => account?.type === 'Bot' || (account?.id ?? 0) < 0

export const commentReader = reader(
  z.object({ id: z.number(), body: text, user, created_at: text, updated_at: text, html_url: text }),
  (comment): Comment => ({
    id: comment.id,
    body: comment.body ?? '',
    author: comment.user?.login ?? null,
    bot: isBot(comment.user),
    edited: comment.updated_at !== comment.created_at,
    updatedAt: Date.parse(comment.updated_at ?? '') || undefined,
    url: comment.html_url ?? '',
  }),
)

/** Gitea says `REQUEST_CHANGES`, and keeps the state of a review that is `dismissed`. */
const REVIEW_STATES: Record<string, PullReview['state']> = {
  APPROVED: 'approved',
  CHANGES_REQUESTED: 'changes-requested',
  REQUEST_CHANGES: 'changes-requested',
  DISMISSED: 'dismissed',
}

export const reviewReader = reader(
  z.object({
    id: z.number(),
    user,
    state: z.string(),
    dismissed: z.nullish(z.boolean()),
    commit_id: text,
    submitted_at: text,
  }),
  (review): PullReview => ({
    id: review.id,
    author: review.user?.login ?? null,
    bot: isBot(review.user),
    state: review.dismissed ? 'dismissed' : (REVIEW_STATES[review.state] ?? 'commented'),
    commit: review.commit_id ?? undefined,
    submittedAt: Date.parse(review.submitted_at ?? '') || 0,
  }),
)

const STATES = ['pending', 'success', 'failure'] as const

export const statusReader = reader(
  z.object({ id: z.number(), context: z.string(), state: text, status: text, description: text, target_url: text }),
  (status): { id: number; status: Status } => ({
    id: status.id,
    status: {
      context: status.context,
      // Gitea calls it `status`, and has further states, none of which is a success.
      state: STATES.find((state) => state === (status.state ?? status.status)) ?? 'error',
      description: status.description ?? '',
      url: status.target_url || undefined,
    },
  }),
)

export const branchReader = reader(
  z.object({ ref: z.string(), object: z.object({ sha: z.string() }) }),
  ({ ref, object }) => ({ name: ref.replace(/^refs\/heads\//, ''), sha: object.sha }),
)

export const commitReader = reader(
  z.object({
    sha: z.string(),
    parents: z.nullable(z.array(z.object({ sha: z.string() }))),
    commit: z.object({ message: z.string() }),
  }),
  ({ sha, parents, commit }): Commit => ({
    sha,
    parents: (parents ?? []).map((parent) => parent.sha),
    message: commit.message,
  }),
)

export const permissionReader = reader(z.object({ permission: z.string() }), ({ permission }): Permission => {
  if (permission === 'owner' || permission === 'admin') return 'admin'
  return permission === 'write' || permission === 'read' ? permission : 'none'
})

/** GitHub lists pull requests among the issues. */
export const issueReader = reader(
  z.object({ number: z.number(), user, body: text, html_url: text, pull_request: z.optional(z.unknown()) }),
  (issue): Issue & { pull: boolean } => ({
    number: issue.number,
    author: issue.user?.login ?? null,
    body: issue.body ?? '',
    url: issue.html_url ?? '',
    pull: Boolean(issue.pull_request),
  }),
)

export const labelsReader: PayloadReader<Label[]> = z.array(z.object({ name: z.string(), id: z.optional(z.number()) }))

/** GitHub sends no content for a folder, a submodule, a link or a large file. */
export const fileReader = reader(
  z.union([z.object({ encoding: text, content: text }), z.array(z.unknown())]),
  (file): Uint8Array | undefined =>
    !Array.isArray(file) && file.encoding === 'base64' ? Buffer.from(file.content ?? '', 'base64') : undefined,
)

export const loginReader = reader(z.object({ login: z.string() }), ({ login }) => login)

export const viewerReader = reader(
  z.object({ data: z.nullish(z.object({ viewer: z.nullish(loginReader) })) }),
  ({ data }) => data?.viewer ?? undefined,
)

export const misfit = (error: z.core.$ZodError) => error.issues[0]?.path.join('.') || 'its top level'
