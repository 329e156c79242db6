// Some rules judge a resource by the others, so they share one index of the plan.
import { cached } from '../model/collections.ts'
import type { RiskCount } from '../model/finding.ts'
import type { RiskKind } from '../model/risk.ts'
import { isSensitive } from '../plan/access/changes.ts'
import { UNKNOWN } from '../plan/access/fields.ts'
import { isZero } from '../plan/diff/noise.ts'
import { child, entriesOf } from '../plan/marks.ts'
import type { Plan, ResourceChange } from '../plan/plan.ts'
import { isSame } from '../plan/same.ts'
import { rowsOf, type TypeRows } from './clouds/index.ts'
import { isKnown, newSide, oldSide, valueAt, type Side } from './values.ts'

export type Risk = RiskCount & {
  kind: RiskKind
  resource: ResourceChange
  /** The annotation goes to the line of this attribute. */
  path?: string
  /** The message does not name the resource, so that several can share it. */
  message: string
  details: readonly string[]
}

/** A doubt is something that a rule would judge if it could. `what` completes "The plan does not show …". */
export type Doubt = { resource: ResourceChange; what: string }

export type Rule = (inspection: Inspection) => (Risk | Doubt)[]

/** The code can tell more of a value that the plan leaves unknown. */
export type ValueOrigin = {
  /** The value is made from these data sources. */
  lookups: readonly ResourceChange[]
  /** The value, or each argument of a nested block, is given as written, with `UNKNOWN` for what is no literal. */
  written: readonly unknown[]
}

/** A finder gives `'unset'` for an attribute that only the provider computes, and nothing where there is no code to read. */
export type OriginFinder = (resource: ResourceChange, attribute: string) => ValueOrigin | 'unset' | undefined

export type RiskContext = { originOf: OriginFinder; redact: (text: string) => string }

/** These attributes say which real object a resource is, or belongs to. */
const IDENTITY = [
  ...[
    'name',
    'name_prefix',
    'metadata.name',
    'metadata.namespace',
    'identifier',
    'cluster_identifier',
    'bucket',
    'key',
  ],
  ...['role', 'user', 'group', 'function_name', 'domain_name', 'repository', 'queue_url', 'security_group_id'],
  ...['resource_group_name', 'network_security_group_name', 'storage_account_name', 'storage_account_id', 'server_id'],
  ...['scope', 'principal_id', 'project'],
]
const NAMES = [
  'id',
  'arn',
  'name',
  'bucket',
  'metadata.name',
  'project_id',
  'number',
  'self_link',
  'resource_manager_id',
]
const MOST_CANDIDATES = 20

export const isDestroyed = ({ action, order }: ResourceChange) =>
  action === 'delete' || (action === 'replace' && order !== 'forget-old')

export const isWritten = ({ action }: ResourceChange) =>
  action === 'create' || action === 'update' || action === 'replace'

export class Inspection {
  readonly #byType = new Map<string, ResourceChange[]>()
  readonly #deleted = new Map<string, Map<string, ResourceChange[]>>()
  readonly #predecessors = new Map<ResourceChange, ResourceChange | undefined>()
  readonly #taken = new Set<ResourceChange>()
  #destroyedNames?: Map<string, ResourceChange[]>

  readonly originOf: OriginFinder
  readonly redact: RiskContext['redact']

  constructor(
    readonly plan: Plan,
    { originOf, redact }: RiskContext,
  ) {
    this.originOf = originOf
    this.redact = redact
    for (const resource of plan.resources) {
      if (resource.mode === 'managed') cached(this.#byType, resource.type, () => []).push(resource)
    }
  }

  /** Unchanged resources are listed too, since they tell what is already allowed. */
  resources(hasRows: (rows: TypeRows, type: string) => unknown): ResourceChange[] {
    return [...this.#byType].flatMap(([type, resources]) => (hasRows(rowsOf(type), type) ? resources : []))
  }

  /** Without a path, every value of the resource must be fit to quote. */
  mayQuote(resource: ResourceChange, path?: string): boolean {
    return !this.plan.unmarked && !isSensitive(resource, path?.split('.')[0])
  }

  /** A resource that this plan destroys under one address and creates under another still has a past. */
  before(resource: ResourceChange): Side | undefined {
    if (resource.action !== 'create') return oldSide(resource)
    const predecessor = cached(this.#predecessors, resource, () => this.#findPredecessor(resource))
    return predecessor && oldSide(predecessor)
  }

  destroyedAs(name: string): readonly ResourceChange[] {
    if (!this.#destroyedNames) {
      const names = (this.#destroyedNames = new Map<string, ResourceChange[]>())
      for (const resource of this.plan.resources.filter(isDestroyed)) {
        const own = new Set(NAMES.map((path) => valueAt(oldSide(resource), path).toLowerCase()))
        for (const each of own) if (each) cached(names, each, () => []).push(resource)
      }
    }
    return this.#destroyedNames.get(name.toLowerCase()) ?? []
  }

  /** A deleted resource is filed under each part of its identity, and under the empty key. */
  #deletedOf(type: string): Map<string, ResourceChange[]> {
    return cached(this.#deleted, type, () => {
      const index = new Map<string, ResourceChange[]>()
      for (const old of this.#byType.get(type)?.filter(({ action }) => action === 'delete') ?? []) {
        for (const key of ['', ...identityOf(oldSide(old))]) cached(index, key, () => []).push(old)
      }
      return index
    })
  }

  #findPredecessor(created: ResourceChange): ResourceChange | undefined {
    const deleted = this.#deletedOf(created.type)
    if (deleted.size === 0) return undefined
    const identity = identityOf(newSide(created))
    const rarest = identity
      .map((key) => deleted.get(key) ?? [])
      .reduce((a, b) => (b.length < a.length ? b : a), deleted.get('') ?? [])
    const isNamed = identity.some((key) =>
      /^(name|metadata\.name|identifier|cluster_identifier|bucket|function_name)=/.test(key),
    )
    const found = rarest
      .slice(0, MOST_CANDIDATES)
      .find(
        (old) => !this.#taken.has(old) && this.#isSameObject(old, created) && (isNamed || hasSameValues(old, created)),
      )
    if (found) this.#taken.add(found)
    return found
  }

  /** An unknown id of a parent can stand for the old one only if that parent is made anew. */
  #isSameObject(old: ResourceChange, created: ResourceChange): boolean {
    return IDENTITY.every((path) => {
      const [was, is] = [valueAt(oldSide(old), path), valueAt(newSide(created), path)]
      if (is !== UNKNOWN) return is === '' || is === was
      return !path.endsWith('_id') || this.destroyedAs(was).length > 0
    })
  }
}

function identityOf(side: Side): string[] {
  return IDENTITY.flatMap((path) => {
    const value = valueAt(side, path)
    return isKnown(value) ? `${path}=${value}` : []
  })
}

function hasSameValues(old: ResourceChange, { after, afterUnknown }: ResourceChange): boolean {
  return entriesOf(after).every(([key, value]) => {
    const was = child(old.before, key)
    return (isZero(value) && isZero(was)) || isSame(was, value, child(afterUnknown, key))
  })
}
