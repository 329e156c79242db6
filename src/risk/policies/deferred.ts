// A policy that is unknown until apply is read from the data source or the literal that it is made from.
import { parseAddress, printModules } from '../../model/address.ts'
import { oneOrMany, UNKNOWN, withUnknowns } from '../../plan/access/fields.ts'
import { POLICY_BLOCKS, readDocument, readPolicy } from '../../plan/access/policies.ts'
import type { Statement } from '../../plan/access/statements.ts'
import { child } from '../../plan/marks.ts'
import type { Plan, ResourceChange } from '../../plan/plan.ts'
import { decodeJson } from '../../plan/scan.ts'
import type { Inspection } from '../inspection.ts'

/** `documents` are the data sources that were read. It is not `whole` where some statement or action stays unknown. */
export type Reading = { statements: Statement[]; documents: ResourceChange[]; whole: boolean }

const MERGED = ['source_policy_documents', 'override_policy_documents', 'source_json', 'override_json']
const UNREADABLE: Reading = { statements: [], documents: [], whole: false }

const isDocument = ({ mode, type }: ResourceChange) => mode === 'data' && POLICY_BLOCKS.has(type)

export function together(parts: readonly Reading[]): Reading {
  return {
    statements: parts.flatMap(({ statements }) => statements),
    documents: parts.flatMap(({ documents }) => documents),
    whole: parts.every(({ whole }) => whole),
  }
}

/** `written` is the list of statements as the plan or the code has it. A statement whose effect or condition is unknown is left out. */
function readingOf(statements: readonly Statement[], written: unknown): Reading {
  const canBeJudged = ({ effect, conditions }: Statement) =>
    effect !== 'unknown' && conditions.every(({ key }) => key !== UNKNOWN)
  const isLegible = (statement: Statement) => canBeJudged(statement) && !statement.actions.names.includes(UNKNOWN)
  return {
    statements: statements.filter(canBeJudged),
    documents: [],
    whole: !oneOrMany(written).includes(UNKNOWN) && statements.every(isLegible),
  }
}

export function readLookup(
  document: ResourceChange,
  inspection: Inspection,
  seen = new Set<ResourceChange>(),
): Reading {
  if (seen.has(document)) return together([])
  seen.add(document)
  const values = withUnknowns(document.after, document.afterUnknown)
  const block = POLICY_BLOCKS.get(document.type)?.block ?? ''
  const own = readingOf(readPolicy(document.type, values, block) ?? [], child(values, block))
  const merged = MERGED.flatMap((attribute) => {
    const texts = oneOrMany(child(values, attribute))
    const known = readingOf(
      texts.flatMap((text) => readDocument(text) ?? []),
      [],
    )
    return texts.includes(UNKNOWN) ? [known, statementsBehind(document, attribute, inspection, seen)] : [known]
  })
  return together([{ ...own, documents: [document] }, ...merged])
}

function namesakeKey(address: string): string {
  const { modules = [], name = address, key = '' } = parseAddress(address) ?? {}
  return `${printModules(modules)} ${name}${key}`
}

const namesakes = new WeakMap<Plan, Map<string, ResourceChange>>()

/** Without code, a resource that is only a policy is taken to be made from the deferred document of its own name. */
function namesakeOf(resource: ResourceChange, plan: Plan): ResourceChange | undefined {
  if (!resource.type.endsWith('_policy') || resource.mode === 'data') return undefined
  const deferred = () => plan.resources.filter((each) => isDocument(each) && each.action === 'read')
  const byName = namesakes.get(plan) ?? new Map(deferred().map((each) => [namesakeKey(each.address), each]))
  namesakes.set(plan, byName)
  return byName.get(namesakeKey(resource.address))
}

/** Without code, only these are surely set by it. Any other unknown policy may be one that the provider computes. */
const isRequired = ({ type, mode, action }: ResourceChange, attribute: string) =>
  mode === 'data' || action === 'update' || type.endsWith('_policy') || attribute === 'assume_role_policy'

export function statementsBehind(
  resource: ResourceChange,
  attribute: string,
  inspection: Inspection,
  seen = new Set<ResourceChange>(),
): Reading {
  const origin = inspection.originOf(resource, attribute)
  if (origin === 'unset' || (!origin && !isRequired(resource, attribute))) return together([])
  const literals = (origin?.written ?? []).flat().flatMap((written) => {
    const document = typeof written === 'string' ? decodeJson(written) : written
    const statements = readDocument(document)
    return statements ? readingOf(statements, child(document, 'Statement')) : []
  })
  const lookups = origin?.lookups.filter(isDocument) ?? [namesakeOf(resource, inspection.plan) ?? []].flat()
  const readings = [...literals, ...lookups.map((document) => readLookup(document, inspection, seen))]
  return readings.length > 0 ? together(readings) : UNREADABLE
}
