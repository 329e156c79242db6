// From terraform 0.12 on, a resource is a header, its notes and a block.
import { parseAddress } from '../../model/address.ts'
import { markOutputLikeInput } from '../marks.ts'
import type { ResourceChange } from '../plan.ts'
import type { Cursor } from './cursor.ts'
import { readNote, type Header } from './headers.ts'
import { readBody, type Parsed } from './values.ts'

const OPENING = /^\s*(?:(\S{1,3})\s+)?(resource|data|ephemeral|action) "[^"]*" "[^"]*" +\{(\})?/
const ORDERS: Record<string, ResourceChange['order']> = { '-/+': 'destroy-first', '+/-': 'create-first' }

/** Only the block of a change has a symbol, which tells it from quoted source code. */
export const opensChange = (line: string) => OPENING.exec(line)?.[1] !== undefined

export function readBlock(cursor: Cursor): { symbol: string; kind: string; values?: Parsed } | undefined {
  const [, symbol = '', kind, closed] = cursor.take(OPENING) ?? []
  if (!kind) return undefined
  return { symbol, kind, values: closed ? undefined : readBody(cursor, '{', true) }
}

export function blankResource(address: string, action: ResourceChange['action']): ResourceChange {
  const parsed = parseAddress(address)
  return {
    address,
    importing: false,
    mode: parsed?.mode === 'data' ? 'data' : 'managed',
    type: parsed?.type ?? '',
    action,
    verbs: action === 'replace' ? ['delete', 'create'] : [action],
    replacePaths: [],
    before: null,
    after: null,
    afterUnknown: undefined,
    beforeSensitive: undefined,
    afterSensitive: undefined,
  }
}

/** A header can also be a mere comment, or name what an apply leaves alone. Neither gives a resource. */
export function readResource(cursor: Cursor, header: Header): ResourceChange | undefined {
  while (readNote(cursor.peek() ?? '', header)) cursor.advance()
  while (cursor.peek()?.trim() === '') cursor.advance()
  const block = OPENING.test(cursor.peek() ?? '') && cursor.advance() ? readBlock(cursor) : undefined
  const { address, deposed, previousAddress, importing, action, reason } = header
  if (block ? block.kind === 'action' || block.kind === 'ephemeral' : action === 'unrecognised') return undefined
  if (header.deferred) return undefined

  const { forces = [], ...values } = block?.values ?? {}
  const resource = { ...blankResource(address, action), ...values, deposed, previousAddress, importing, reason }
  if (action === 'create' || action === 'read') resource.before = null
  if (action === 'delete' || action === 'forget') resource.after = null
  if (action === 'unrecognised') resource.verbs = [header.phrase]
  if (action === 'replace') {
    resource.order = header.keepsOld ? 'forget-old' : ORDERS[block?.symbol ?? '']
    resource.replacePaths = forces
    if (resource.order === 'create-first') resource.verbs = ['create', 'delete']
    if (resource.order === 'forget-old') resource.verbs = ['forget', 'create']
  }
  markOutputLikeInput(resource)
  return resource
}
