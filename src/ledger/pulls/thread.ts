import { refusalOf } from '../../gate/answer.ts'
import { approvalBy, type PullApprovals, type Approval } from '../../gate/approval.ts'
import { claimsOf } from '../../gate/claims.ts'
import { readCommand } from '../../gate/command.ts'
import type { PullRef } from '../../gate/items.ts'
import { unpacked } from '../../gate/record.ts'
import type { Forge } from '../../github/forge.ts'
import type { Comment, Pull } from '../../github/types.ts'
import { groupBy } from '../../model/collections.ts'
import { keyOf, readRecord, type CommentRecord } from '../../model/record.ts'
import { approvingReviews } from './approving-reviews.ts'

export type OwnComment = { comment: Comment; record?: CommentRecord; problem?: 'damaged' | 'newer' }

/** `own` has our comments by key, those of the newest run first. */
export type Thread = { pull: Pull; comments: Comment[]; own: Map<string, OwnComment[]> }

export const pullRefOf = ({ event }: Forge, { number }: Pull): PullRef => ({
  repository: event.repository,
  pull: number,
})

function read(comment: Comment, pullRef: PullRef): OwnComment {
  const record = readRecord(comment.body)
  if (typeof record === 'string') return { comment, problem: record }
  const whole = unpacked(record, pullRef)
  const needs = whole.needs.map(({ shown, ...required }) =>
    shown ? { ...required, shown: { ...shown, at: shown.at ?? comment.updatedAt } } : required,
  )
  return { comment, record: { ...whole, needs } }
}

/** Anyone can paste a marker, so a comment is ours only by its author too. */
export async function readThread(forge: Forge, pull: Pull): Promise<Thread> {
  const comments = await forge.comments(pull.number)
  const marked = comments.filter(({ body }) => keyOf(body) !== undefined)
  const viewer = marked.length ? await forge.viewer() : undefined
  const ours = marked.filter(({ author }) => author === viewer).map((comment) => read(comment, pullRefOf(forge, pull)))
  const newestFirst = ours.sort((a, b) => (b.record?.run ?? 0) - (a.record?.run ?? 0))
  return { pull, comments, own: groupBy(newestFirst, ({ comment }) => keyOf(comment.body) ?? '') }
}

export const recordsIn = (comments: readonly OwnComment[] = []) => comments.flatMap(({ record }) => record ?? [])

async function approvalOf(forge: Forge, { id, author, body, bot, edited }: Comment): Promise<Approval[]> {
  const digests = readCommand(body)?.digests ?? []
  // Anyone with write access can edit a comment, and its author stays the same. The event may know of it first.
  const { comment, action } = forge.event
  const isWithdrawn = edited || (comment !== undefined && comment.id === id && action !== 'created')
  if (!author || bot || isWithdrawn || digests.length === 0) return []
  return approvalBy(author, await forge.permission(author), digests)
}

export async function approvalsOf(forge: Forge, { pull, comments, own }: Thread, key: string): Promise<PullApprovals> {
  const sets = recordsIn(own.get(key)).flatMap(({ approved, needs }) => [...approved, ...needs])
  const commands = await Promise.all(comments.map((comment) => approvalOf(forge, comment)))
  const approvals = [...commands.flat(), ...(await approvingReviews(forge, pull, sets))]
  // A digest names no key, so the claims of every key count. Of two jobs that claim at once, the first comment's holds.
  const oldestFirst = [...own.values()].flat().sort((a, b) => a.comment.id - b.comment.id)
  const claims = claimsOf(recordsIn(oldestFirst).flatMap((record) => record.claims ?? []))
  return { ...pullRefOf(forge, pull), author: pull.author, approvals, sets, claims }
}

/** After a merge, a record tells of an apply, and the head no longer moves. */
const isStale = ({ head, overview }: CommentRecord, pull: Pull) => overview.stage === 'plan' && head !== pull.head

export async function commandIn(forge: Forge, { pull, own }: Thread) {
  const { comment, action } = forge.event
  const command = comment && !comment.bot && action !== 'deleted' && readCommand(comment.body)
  if (!command || !comment.author) return undefined
  const refusal = refusalOf({
    login: comment.author,
    permission: await forge.permission(comment.author),
    edited: comment.edited,
    digests: command.digests,
    author: pull.author,
    records: recordsIn([...own.values()].flat()).map((record) => ({ ...record, stale: isStale(record, pull) })),
  })
  return { comment, refusal }
}
