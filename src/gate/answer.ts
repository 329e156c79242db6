// Why an approval command does not count.
import type { Need } from '../model/record.ts'
import { code, list } from '../model/text.ts'
import { mayApprove } from './approval.ts'

export type Attempt = {
  login: string
  permission: 'admin' | 'write' | 'read' | 'none'
  edited: boolean
  digests: readonly string[]
  /** Of the pull request. */
  author: string
  /** Of every record on the pull request; `stale` if its commit is no longer the head. Absent if there is no record. */
  needs?: readonly (Need & { stale: boolean })[]
}

function notAmongApprovers({ login, author }: Attempt, { environment, approvers }: Need): string {
  const who = approvers.logins ? list(approvers.logins.map(code), 10) : 'someone else with write permission'
  if (login.toLowerCase() !== author.toLowerCase() || approvers.self) {
    return `${code(login)} is not among the approvers of ${code(environment)}. Ask ${who}.`
  }
  return `The author of a pull request cannot approve it, unless the policy has ${code('self-approval: true')}. Ask ${who}.`
}

/** Undefined if it counts. */
export function refusalOf(attempt: Attempt): string | undefined {
  const { login, permission, edited, digests, author, needs } = attempt
  if (digests.length === 0) {
    return `The command is ${code('/plangate approve DIGEST')}, with nothing else on its line. Copy it from the plangate comment.`
  }
  if (edited)
    return 'An edited comment is no approval, since anyone with write permission can edit one. Post a new comment.'
  if (permission !== 'admin' && permission !== 'write')
    return `${code(login)} lacks write permission on this repository.`
  if (!needs) return 'This pull request has no plangate comment that can be read. Run its plan workflow first.'

  const named = needs.filter(({ digest }) => digests.includes(digest))
  const unknown = digests.filter((digest) => !named.some((need) => need.digest === digest))
  const vote = { login, admin: permission === 'admin', digests: [...digests] }
  const barred = named.find((need) => !need.items.every((item) => mayApprove(need, item, vote, author)))
  if (barred) return notAmongApprovers(attempt, barred)
  if (unknown.length > 0) {
    const now = needs.length
      ? 'What needs approval may have changed: copy the command from the plangate comment.'
      : 'Nothing here needs approval now.'
    return `The last plan has no digest ${list(unknown.map(code), 3)}. ${now}`
  }
  if (!named.some(({ stale }) => stale)) return undefined
  return 'The newest commit has not been planned yet. The approval will count if that plan needs no more than this digest covers.'
}
