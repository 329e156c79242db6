// Branch rules and the ledger rely on the names of plangate's commit statuses, so they must not change.
import { createHash } from 'node:crypto'
import type { Status } from './types.ts'

const LONGEST = 200

/** A context that GitHub would refuse ends in a hash, so that it still differs wherever `text` does. */
export function fitContext(text: string): string {
  if (text.length <= LONGEST && /^[ -~]*$/.test(text)) return text
  const hash = createHash('sha256').update(text).digest('hex').slice(0, 12)
  return `${text.replace(/[^ -~]/g, '?').slice(0, LONGEST)} ${hash}`
}

/** A key may not pose as a status of the ledger. */
export function gateContext(key: string): string {
  if (!key) return 'plangate'
  const context = /^(apply|upgrade)(\/|$)/i.test(key) ? `plangate/key=${key}` : `plangate/${key}`
  return context.length <= LONGEST && /^[ -~\xa0-\ud7ff\ue000-\uffff]*$/.test(context) ? context : fitContext(context)
}

/** GitHub ignores the case of a context. */
export const isSameContext = (one: string, other: string) => one.toLowerCase() === other.toLowerCase()

export const latestOfEach = (oldestFirst: readonly Status[]) => [
  ...new Map(oldestFirst.map((status) => [status.context.toLowerCase(), status])).values(),
]

export const statusNamed = (statuses: readonly Status[], context: string) =>
  statuses.find((status) => isSameContext(status.context, context))

export const runOf = ({ url = '' }: Status) => Number(/\/actions\/runs\/(\d+)/.exec(url)?.[1] ?? 0)
