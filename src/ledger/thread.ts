// What a pull request's comments hold: our comment with its record, and people's approvals.
import type { Ballot, Vote } from '../gate/approval.ts'
import { readCommand } from '../gate/command.ts'
import type { Forge } from '../github/forge.ts'
import type { Comment, Pull } from '../github/types.ts'
import { keyOf, readRecord, type CommentRecord } from '../model/record.ts'

export type OwnComment = { key: string; comment: Comment; record?: CommentRecord; problem?: 'damaged' | 'newer' }

export type Thread = { pull: Pull; comments: Comment[]; own: OwnComment[] }

/** Anyone can paste a marker, so a comment is ours only by its author too. */
export async function readThread(forge: Forge, pull: Pull): Promise<Thread> {
  const comments = await forge.comments(pull.number)
  const marked = comments.flatMap((comment) => {
    const key = keyOf(comment.body)
    return key === undefined ? [] : { key, comment }
  })
  const viewer = marked.length ? await forge.viewer() : undefined
  const own = marked
    .filter(({ comment }) => comment.author === viewer)
    .map(({ key, comment }) => {
      const record = readRecord(comment.body)
      return typeof record === 'string' ? { key, comment, problem: record } : { key, comment, record }
    })
  return { pull, comments, own }
}

export const ownComment = ({ own }: Thread, key: string) => own.find((comment) => comment.key === key)

async function voteOf(forge: Forge, { author, body, bot, edited }: Comment): Promise<Vote[]> {
  const digests = readCommand(body)?.digests ?? []
  // Anyone with write access can edit a comment, and its author stays the same.
  if (!author || bot || edited || digests.length === 0) return []
  const permission = await forge.permission(author)
  return permission === 'admin' || permission === 'write'
    ? [{ login: author, admin: permission === 'admin', digests }]
    : []
}

export async function ballotOf(forge: Forge, repository: string, thread: Thread, key: string): Promise<Ballot> {
  const { record } = ownComment(thread, key) ?? {}
  const votes = await Promise.all(thread.comments.map((comment) => voteOf(forge, comment)))
  const sets = [...(record?.approved ?? []), ...(record?.needs ?? [])]
  return { repository, pull: thread.pull.number, author: thread.pull.author, votes: votes.flat(), sets }
}

/** The record of a pull request's review, or why it has none that counts. */
export function reviewIn(thread: Thread, key: string): CommentRecord | string {
  const { record, problem } = ownComment(thread, key) ?? {}
  if (problem === 'newer') return 'its comment was written by a newer release of plangate'
  if (problem === 'damaged') return 'the record in its comment is damaged'
  if (!record) return 'it has no plangate comment with this `key`'
  return record.head === thread.pull.head ? record : 'its last commit was not planned'
}

/** Whether the comment already tells of something newer than this run does. */
export async function isOutdated(
  forge: Forge,
  pull: number,
  ours: { head: string; run: number },
  record: CommentRecord,
): Promise<boolean> {
  if (ours.head === record.head) return ours.run < record.run
  // The order of runs says nothing after a force push back, or when an old commit is planned by hand.
  const { head } = await forge.pull(pull)
  return head !== ours.head && (head === record.head || ours.run < record.run)
}
