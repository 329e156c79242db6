// A statement has one form for every cloud. It stands for each principal with each action and each resource.
// That product is never built: the names that the same other statements hold are judged together.
import { cached, groupBy, unique } from '../../model/collections.ts'

/** With `except`, the part holds every name but these, as `NotAction` does. A part that a policy lacks has no names. */
export type NameSet = { names: readonly string[]; except: boolean }

export type PolicyCondition = { test: string; key: string; values: readonly string[] }

export type Statement = {
  effect: 'allow' | 'deny' | 'unknown'
  /** `*` is anyone. */
  principals: NameSet
  /** A role counts as an action. */
  actions: NameSet
  resources: NameSet
  conditions: readonly PolicyCondition[]
}

export type StatementPart = 'principals' | 'actions' | 'resources'

/** A coverage decides when one statement says all that another does. */
export type Coverage = {
  /** The other statements' keys of one part are indexed once, since many keys are looked up among them. */
  keys(known: readonly string[]): (key: string) => readonly string[]
  conditions(other: Statement, statement: Statement): boolean
}

/** A search that is cut short shows more of a statement than changed, and never less. */
const MOST_COMPARED = 200
const MOST_COMBINATIONS = 1000

const EXCEPT = '\0'

export const exceptedBy = (key: string) => (key.startsWith(EXCEPT) ? key.split(EXCEPT).slice(1) : undefined)

/** The case of an action means nothing, and AWS rewrites an account's number as the ARN of its root. */
export const KEYS: Record<StatementPart, (name: string) => string> = {
  principals: (name) => /^arn:[\w-]+:iam::(\d{12}):root$/.exec(name)?.[1] ?? name,
  actions: (name) => name.toLowerCase(),
  resources: (name) => name,
}

function choicesOf(statement: Statement, part: StatementPart): Map<string, readonly string[]> {
  const { names, except } = statement[part]
  const keyOf = KEYS[part]
  if (except) return new Map([[EXCEPT + unique(names.map(keyOf)).sort().join(EXCEPT), names]])
  return new Map(names.length > 0 ? names.map((name) => [keyOf(name), [name]]) : [['', []]])
}

const conditionsOf = ({ conditions }: Statement) =>
  JSON.stringify(conditions.map(({ test, key, values }) => [test, key.toLowerCase(), values.toSorted()]).sort())

const PARTS = ['principals', 'actions', 'resources'] as const

const wholeKey = (statement: Statement) =>
  JSON.stringify([
    statement.effect,
    conditionsOf(statement),
    PARTS.map((part) => [...choicesOf(statement, part).keys()].sort()),
  ])

const AS_WRITTEN: Coverage = {
  keys: () => (key) => [key],
  conditions: (other, statement) => conditionsOf(other) === conditionsOf(statement),
}

type Holders = { id: number; statements: ReadonlySet<Statement> }
/** These names of one part are judged together, since the same other statements hold them. */
type Alike = { names: string[]; holders: Holders[] }

function sorter(others: readonly Statement[], part: StatementPart, coverage: Coverage): (of: Statement) => Alike[] {
  const mentions = others.flatMap((other, id) => [...choicesOf(other, part).keys()].map((key) => ({ key, other, id })))
  const shared = new Map<string, Holders>()
  const byKey = new Map<string, Holders>()
  for (const [key, same] of groupBy(mentions, (mention) => mention.key)) {
    const make = () => ({ id: shared.size, statements: new Set(same.map(({ other }) => other)) })
    byKey.set(key, cached(shared, same.map(({ id }) => id).join(), make))
  }
  const covering = coverage.keys([...byKey.keys()])
  return (statement) => {
    const choices = [...choicesOf(statement, part)].map(([key, names]) => ({
      names,
      holders: unique(covering(key).flatMap((known) => byKey.get(known) ?? [])),
    }))
    return [...groupBy(choices, ({ holders }) => holders.map(({ id }) => id).join()).values()].map((same) => ({
      names: same.flatMap(({ names }) => names),
      holders: same[0].holders,
    }))
  }
}

const sizeOf = ({ holders }: Alike) => holders.reduce((sum, { statements }) => sum + statements.size, 0)

function isCovered(parts: readonly [Alike, Alike, Alike], fits: (other: Statement) => boolean): boolean {
  const rarest = parts.reduce((a, b) => (sizeOf(b) < sizeOf(a) ? b : a))
  let compared = 0
  for (const { statements } of rarest.holders) {
    for (const other of statements) {
      if (parts.every(({ holders }) => holders.some((each) => each.statements.has(other))) && fits(other)) return true
      if (++compared > MOST_COMPARED) return false
    }
  }
  return false
}

/** By default names are compared as written, so `*` is one more name. */
export function subtractStatements(
  statements: readonly Statement[],
  others: readonly Statement[],
  coverage = AS_WRITTEN,
): Statement[] {
  const unchanged = new Set(others.map(wholeKey))
  const edited = statements.filter((statement) => !unchanged.has(wholeKey(statement)))
  if (edited.length === 0 || others.length === 0) return edited
  const widestFirst = others.toSorted((a, b) => a.conditions.length - b.conditions.length)
  const sort = (part: StatementPart) => sorter(widestFirst, part, coverage)
  const [byPrincipal, byAction, byResource] = [sort('principals'), sort('actions'), sort('resources')]

  return edited.flatMap((statement) => {
    const [principals, actions, resources] = [byPrincipal(statement), byAction(statement), byResource(statement)]
    const counts = [principals.length, actions.length, resources.length] as const
    if (counts[0] * counts[1] * counts[2] > Math.max(MOST_COMBINATIONS, 4 * Math.max(...counts))) return [statement]
    const fits = (other: Statement) => other.effect === statement.effect && coverage.conditions(other, statement)
    const narrowed = (part: StatementPart, kept: readonly Alike[]) => ({
      names: kept.flatMap(({ names }) => names),
      except: statement[part].except,
    })
    const rows = principals.flatMap((principal) => {
      const left = actions.map((action) => ({
        action,
        on: resources.filter((resource) => !isCovered([principal, action, resource], fits)),
      }))
      const byResources = groupBy(left, ({ on }) => on.map(({ names }) => names[0] ?? '*').join(EXCEPT))
      return [...byResources.values()]
        .filter(([{ on }]) => on.length > 0)
        .map((same) => ({ principal, actions: same.map(({ action }) => action), on: same[0].on }))
    })
    const rowKey = (row: (typeof rows)[number]) =>
      JSON.stringify([row.actions, row.on].map((all) => all.map(({ names }) => names[0])))
    return [...groupBy(rows, rowKey).values()].map((same) => ({
      ...statement,
      principals: narrowed(
        'principals',
        same.map(({ principal }) => principal),
      ),
      actions: narrowed('actions', same[0].actions),
      resources: narrowed('resources', same[0].on),
    }))
  })
}
