// A command that does not count gets a reply that says why, since silence would read as an approval.
import type { CommentRecord, RequiredApproval } from '../model/record.ts'
import { code, list } from '../model/text.ts'
import { approvalBy, mayApprove } from './approval.ts'
import { coveredBy } from './items.ts'

type Attempt = {
  login: string
  permission: 'admin' | 'write' | 'read' | 'none'
  edited: boolean
  digests: readonly string[]
  /** This is the pull request's author, not the command's. */
  author: string
  /** Each is `stale` if its commit is no longer the head. */
  records: readonly (Pick<CommentRecord, 'needs' | 'approved'> & { stale: boolean })[]
}

function notAmongApprovers({ login, author }: Attempt, { environment, approvers }: RequiredApproval): string {
  const who = approvers.logins ? list(approvers.logins.map(code), 10) : 'someone else with write permission'
  if (login.toLowerCase() !== author.toLowerCase() || approvers.self) {
    return `${code(login)} is not among the approvers of ${code(environment)}. Ask ${who}.`
  }
  return `The author of a pull request cannot approve it, unless the policy has ${code('self-approval: true')}. Ask ${who}.`
}

export function refusalOf(attempt: Attempt): string | undefined {
  const { login, permission, edited, digests, author, records } = attempt
  if (digests.length === 0) {
    return `The command is ${code('/plangate approve DIGEST')}, with nothing else on its line. Copy it from the plangate comment.`
  }
  if (edited)
    return 'An edited comment is no approval, since anyone with write permission can edit one. Post a new comment.'
  const [approval] = approvalBy(login, permission, [...digests])
  if (!approval) return `${code(login)} lacks write permission on this repository.`
  if (records.length === 0)
    return 'This pull request has no plangate comment that can be read. Run its plan workflow first.'

  const needs = records.flatMap((record) => record.needs.map((required) => ({ ...required, stale: record.stale })))
  // A set that was approved earlier still stands for what is left of it.
  const sets = [...needs, ...records.flatMap(({ approved }) => approved)]
  const unknown = digests.filter((digest) => !sets.some((set) => set.digest === digest))
  const meant = sets.filter(({ digest }) => digests.includes(digest))
  const named = needs.filter((required) =>
    meant.some(
      ({ environment, items }) => environment === required.environment && required.items.every(coveredBy(items)),
    ),
  )
  const barred = named.find((required) => !required.items.every((item) => mayApprove(required, item, approval, author)))
  if (barred) return notAmongApprovers(attempt, barred)
  if (unknown.length > 0) {
    const now = needs.length
      ? 'What needs approval may have changed: copy the command from the plangate comment.'
      : 'Nothing here needs approval now.'
    return `The last plan has no digest ${list(unknown.map(code), 3)}. ${now}`
  }
  if (named.length === 0)
    return 'That digest does not cover what needs approval now. Copy the command from the plangate comment.'
  if (!named.some(({ stale }) => stale)) return undefined
  return 'The newest commit has not been planned yet. The approval will count if that plan needs no more than this digest covers.'
}
