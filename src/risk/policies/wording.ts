// A message names only a few statements, and the details hold all, since an approval covers the details.
import { unique } from '../../model/collections.ts'
import { code, list, number } from '../../model/text.ts'
import type { NameSet, Statement } from '../../plan/access/statements.ts'
import type { ResourceChange } from '../../plan/plan.ts'
import type { Risk } from '../inspection.ts'
import { isKnown } from '../values.ts'
import { isForAnyone } from './broad.ts'

/** `quote` gives a name as it may be shown. It is absent where no value of the policy may be. */
export type PolicyPlace = { resource: ResourceChange; attribute: string; quote?: (name: string) => string }

const MOST_NAMED = 3
const LONGEST_DETAILS = 10_000

function quoted(statement: Statement, quote: (name: string) => string): Statement {
  const part = ({ names, except }: NameSet) => ({ names: names.map(quote), except })
  return {
    effect: statement.effect,
    principals: part(statement.principals),
    actions: part(statement.actions),
    resources: part(statement.resources),
    conditions: statement.conditions.map((condition) => ({ ...condition, values: condition.values.map(quote) })),
  }
}

function nameList({ names, except }: NameSet, everything: string): string {
  const known = list(unique(names).filter(isKnown).map(code), MOST_NAMED)
  if (except) return `${everything} but ${known || 'some'}`
  return names.includes('*') ? `${everything} (${code('*')})` : known
}

function clauseOf({ actions, resources, conditions }: Statement): string {
  const on = nameList(resources, 'every resource')
  return `${nameList(actions, 'every action') || 'some actions'}${on && ` on ${on}`}${conditions.length > 0 ? ', under a condition' : ''}`
}

function detailsOf({ effect, principals, actions, resources, conditions }: Statement): string[] {
  const printed = ({ names, except }: NameSet) => `${except ? 'not ' : ''}${names.toSorted().join()}`
  const tests = conditions.map(({ test, key, values }) => `${test} ${key} ${values.toSorted().join()}`).sort()
  const rest = [
    resources.names.length > 0 && ` on ${printed(resources)}`,
    principals.names.length > 0 && ` by ${printed(principals)}`,
    tests.length > 0 && ` if ${tests.join(';')}`,
  ]
    .filter(Boolean)
    .join('')
  const isSplit = !actions.except && actions.names.length > 0 && actions.names.length * rest.length < LONGEST_DETAILS
  return (isSplit ? actions.names : [printed(actions)]).map((action) => `${effect} ${action}${rest}`)
}

/** `vague` completes `opening` where the statements may not be quoted. */
function told(
  statements: readonly Statement[],
  { resource, attribute, quote }: PolicyPlace,
  opening: string,
  vague: string,
) {
  const where = { resource, path: attribute, count: 1 }
  if (!quote) {
    const message = `${opening} ${vague}. Its values may be secret, so they are not shown.`
    return { ...where, message, details: [`${statements.length} hidden in ${attribute}: ${vague}`] }
  }
  const shown = statements.map((statement) => quoted(statement, quote))
  const clauses = unique(shown.map(clauseOf))
  const more = clauses.length > MOST_NAMED ? `; and ${number(clauses.length - MOST_NAMED)} more` : ''
  return {
    ...where,
    message: `${opening} ${clauses.slice(0, MOST_NAMED).join('; ')}${more}.`,
    details: shown.flatMap(detailsOf),
  }
}

const WIDENED = { kind: 'access-widened', noun: 'policy', event: 'widened' } as const
const ROLE_OPENED = { kind: 'access-widened', noun: 'role', event: 'opened to anyone' } as const
const MADE_PUBLIC = { kind: 'exposure', noun: 'resource', event: 'made public' } as const

export function allowedRisks(added: readonly Statement[], place: PolicyPlace): Risk[] {
  const [open, wide] = [added.filter(isForAnyone), added.filter((statement) => !isForAnyone(statement))]
  // A plan's text leaves out an effect that does not change.
  const opening = added.every(({ effect }) => effect === 'allow')
    ? 'It newly allows'
    : 'Unless the statement is a denial, it newly allows'
  const isRole = open.some(({ actions }) => actions.names.some((name) => /^sts:/i.test(name)))
  return [
    ...(open.length > 0
      ? [{ ...(isRole ? ROLE_OPENED : MADE_PUBLIC), ...told(open, place, `${opening} anyone to call`, 'some actions') }]
      : []),
    ...(wide.length > 0 ? [{ ...WIDENED, ...told(wide, place, opening, 'a wildcard action') }] : []),
  ]
}

export function undeniedRisks(lifted: readonly Statement[], place: PolicyPlace): Risk[] {
  return lifted.length > 0 ? [{ ...WIDENED, ...told(lifted, place, 'It no longer denies', 'some actions') }] : []
}
