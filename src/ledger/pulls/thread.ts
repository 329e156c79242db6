// What a pull request's comments hold: our comment with its record, and people's approvals.
import { refusalOf } from '../../gate/answer.ts'
import { canWrite, type PullApprovals, type Approval } from '../../gate/approval.ts'
import { readCommand } from '../../gate/command.ts'
import type { Forge } from '../../github/forge.ts'
import type { Comment, Pull } from '../../github/types.ts'
import { groupBy } from '../../model/collections.ts'
import { keyOf, readRecord, type CommentRecord } from '../../model/record.ts'

type Read = { comment: Comment; record?: CommentRecord; problem?: 'damaged' | 'newer' }

/** Two runs at once can each have posted the comment. The newer run's counts, and the others are its `twins`. */
export type OwnComment = Read & { twins: Comment[] }

/** `own` goes by key. */
export type Thread = { pull: Pull; comments: Comment[]; own: Map<string, OwnComment> }

function read(comment: Comment): Read {
  const record = readRecord(comment.body)
  return typeof record === 'string' ? { comment, problem: record } : { comment, record }
}

function newestOf(comments: readonly Comment[]): OwnComment {
  const runOf = ({ record }: Read) => record?.run ?? 0
  const newest = comments.map(read).reduce((best, other) => (runOf(other) > runOf(best) ? other : best))
  return { ...newest, twins: comments.filter((comment) => comment !== newest.comment) }
}

/** Anyone can paste a marker, so a comment is ours only by its author too. */
export async function readThread(forge: Forge, pull: Pull): Promise<Thread> {
  const comments = await forge.comments(pull.number)
  const marked = comments.filter(({ body }) => keyOf(body) !== undefined)
  const viewer = marked.length ? await forge.viewer() : undefined
  const ours = marked.filter(({ author }) => author === viewer)
  const byKey = groupBy(ours, ({ body }) => keyOf(body) ?? '')
  return { pull, comments, own: new Map([...byKey].map(([key, group]) => [key, newestOf(group)])) }
}

async function approvalOf(forge: Forge, { id, author, body, bot, edited }: Comment): Promise<Approval[]> {
  const digests = readCommand(body)?.digests ?? []
  // Anyone with write access can edit a comment, and its author stays the same. The event may know of it first.
  const { comment, action } = forge.event
  const isWithdrawn = edited || (comment !== undefined && comment.id === id && action !== 'created')
  if (!author || bot || isWithdrawn || digests.length === 0) return []
  const permission = await forge.permission(author)
  return canWrite(permission) ? [{ login: author, admin: permission === 'admin', digests }] : []
}

export async function approvalsOf(forge: Forge, { pull, comments, own }: Thread, key: string): Promise<PullApprovals> {
  const { approved = [], needs = [] } = own.get(key)?.record ?? {}
  const approvals = (await Promise.all(comments.map((comment) => approvalOf(forge, comment)))).flat()
  const pullRef = { repository: forge.event.repository, pull: pull.number }
  return { ...pullRef, author: pull.author, approvals, sets: [...approved, ...needs] }
}

/** After a merge, a record tells of an apply, and the head no longer moves. */
export const isStale = ({ head, overview }: CommentRecord, pull: Pull) =>
  overview.stage === 'plan' && head !== pull.head

/** The command that started this run, if one did, and why it does not count, if it does not. */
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
    records: [...own.values()].flatMap(({ record }) => (record ? { ...record, stale: isStale(record, pull) } : [])),
  })
  return { comment, refusal }
}
