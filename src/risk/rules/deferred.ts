// A policy that is unknown until apply, read from the data source or the literal that it is made from.
import { parseAddress, printModules } from '../../model/address.ts'
import { UNKNOWN, oneOrMany, withUnknowns } from '../../plan/access/fields.ts'
import { POLICY_BLOCKS, readDocument, readPolicy } from '../../plan/access/policies.ts'
import type { Statement } from '../../plan/access/statements.ts'
import { child } from '../../plan/marks.ts'
import type { Plan, ResourceChange } from '../../plan/plan.ts'
import type { Inspection } from '../inspection.ts'

/** `documents` are the data sources that were read. It is not `whole` where a part of it stays unknown. */
export type Deferred = { statements: Statement[]; documents: ResourceChange[]; whole: boolean }

const MERGED = ['source_policy_documents', 'override_policy_documents', 'source_json', 'override_json']

export const isDocument = ({ mode, type }: ResourceChange) => mode === 'data' && POLICY_BLOCKS.has(type)

function together(parts: readonly (Deferred | undefined)[]): Deferred {
  return {
    statements: parts.flatMap((part) => part?.statements ?? []),
    documents: parts.flatMap((part) => part?.documents ?? []),
    whole: parts.every((part) => part?.whole),
  }
}

const hasUnknownActions = ({ actions }: Statement) => actions.names.includes(UNKNOWN)

export function readLookup(
  document: ResourceChange,
  inspection: Inspection,
  seen = new Set<ResourceChange>(),
): Deferred {
  if (seen.has(document)) return together([])
  seen.add(document)
  const values = withUnknowns(document.after, document.afterUnknown)
  const block = POLICY_BLOCKS.get(document.type)?.block ?? ''
  const statements = readPolicy(document.type, values, block) ?? []
  const merged = MERGED.flatMap((attribute) => {
    const texts = oneOrMany(child(values, attribute))
    const known = { statements: texts.flatMap((text) => readDocument(text) ?? []), documents: [], whole: true }
    return texts.includes(UNKNOWN) ? [known, statementsBehind(document, attribute, inspection, seen)] : [known]
  })
  const whole = child(values, block) !== UNKNOWN && !statements.some(hasUnknownActions)
  return together([{ statements, documents: [document], whole }, ...merged])
}

function siblingKey(address: string): string {
  const { modules = [], name = address, key = '' } = parseAddress(address) ?? {}
  return `${printModules(modules)} ${name}${key}`
}

const siblings = new WeakMap<Plan, Map<string, ResourceChange>>()

/** Without code, the best guess is the deferred document that has the resource's name. */
function namesake(resource: ResourceChange, { plan }: Inspection): ResourceChange[] {
  const deferred = () => plan.resources.filter((each) => isDocument(each) && each.action === 'read')
  const byName = siblings.get(plan) ?? new Map(deferred().map((document) => [siblingKey(document.address), document]))
  siblings.set(plan, byName)
  const found = byName.get(siblingKey(resource.address))
  return found && found !== resource ? [found] : []
}

/** What an unknown attribute will say, as far as that can be told. */
export function statementsBehind(
  resource: ResourceChange,
  attribute: string,
  inspection: Inspection,
  seen = new Set<ResourceChange>(),
): Deferred | undefined {
  const origin = inspection.originOf(resource, attribute)
  if (origin === 'unset') return together([])
  const statements = readDocument(origin?.written)
  if (statements) {
    const whole =
      !oneOrMany(child(origin?.written, 'Statement')).includes(UNKNOWN) && !statements.some(hasUnknownActions)
    return { statements, documents: [], whole }
  }
  const documents = origin ? origin.lookups.filter(isDocument) : namesake(resource, inspection)
  return documents.length > 0
    ? together(documents.map((document) => readLookup(document, inspection, seen)))
    : undefined
}
