// Each resource and each attribute is traced once, since thousands of changes may share a cause.
import { printPath, type AttributePath } from '../../model/address.ts'
import { cached } from '../../model/collections.ts'
import { code } from '../../model/text.ts'
import type { Plan, ResourceChange } from '../../plan/plan.ts'
import { alignedLeaves, coveringPath, forcingPaths, type Leaf } from '../../plan/diff/values.ts'
import { attributeCandidates, driftLink } from './attributes.ts'
import {
  byWeight,
  changedParts,
  conclude,
  cutLink,
  lastLink,
  LIKELY,
  linkTo,
  stepAt,
  stopped,
  type TraceLink,
} from './chain.ts'
import type { Attempt, TracedUpstream, Tracer } from './context.ts'
import { Deferrals } from './deferred.ts'
import { deleteLink } from './deletes.ts'
import { Candidates } from './candidates.ts'
import { Names, type Assignments } from '../values/names.ts'
import { narrow } from '../values/narrow.ts'
import type { Rename } from '../renames.ts'
import { forcedRoot, rootAt, shiftRoot, STATED } from './roots.ts'
import { editedLine, rangeOf, type Edits } from '../source-range.ts'
import { InstanceTree, type Definitions, type Instance } from '../instance-tree.ts'
import { triggerLink } from './triggers.ts'
import { at, rangeOfValue } from '../values/value.ts'
import { attributeWriter, blockRange, isRemoved, ownStep, type Role } from './wording.ts'

/** A resource with more changed values than this has its cause among the first ones, too. */
const MAX_LEAVES = 64

/** The environments whose planned outputs a plan was given, by the data source or `dependency.NAME` that reads them. */
export type Upstreams = ReadonlyMap<string, Upstream>
export type Upstream = { name: string; plan: Plan; definitions: Definitions } & Omit<TraceInput, 'edits' | 'renames'>

export type TraceInput = { edits: Edits; renames: readonly Rename[]; assignments?: Assignments; upstreams?: Upstreams }

/** The attribute with the least doubt is believed. A new value is a firmer cause than an unknown one. */
function doubt({ leaf, candidates, link }: Attempt, role: Role): number {
  const [candidate] = candidates
  if (leaf.unknown) return !candidate ? 5 : link.root.avoidable ? 3 : 1
  if (candidate && candidate.rank <= LIKELY) return 0
  // A provider may change a value that the code does not set, as a side effect of an update.
  return role === 'update' && (!candidate || candidate.unset) ? 4 : 2
}

export class PlanTracer implements Tracer {
  readonly tree: InstanceTree
  readonly names: Names
  readonly candidates: Candidates
  readonly renames: ReadonlyMap<string, Rename>
  readonly drift: ReadonlyMap<string, ResourceChange>
  readonly #edits: Edits
  readonly #deferrals = new Deferrals(this)
  readonly #links = new Map<Instance, TraceLink>()
  readonly #attempts = new Map<Instance, Map<string, Attempt>>()
  readonly #byAddress: ReadonlyMap<string, ResourceChange>
  readonly #upstreams?: Upstreams

  /** `traced` is shared with the tracers of the upstreams, so that one which is read in two ways is traced once. */
  constructor(
    plan: Plan,
    definitions: Definitions,
    { edits, renames, assignments, upstreams }: TraceInput,
    private readonly traced = new Map<Upstream, TracedUpstream>(),
  ) {
    const byAddress = (all: ResourceChange[]) =>
      new Map(all.filter(({ deposed }) => !deposed).map((resource) => [resource.address, resource]))
    this.tree = new InstanceTree(plan, definitions)
    this.#edits = edits
    this.#upstreams = upstreams
    this.names = new Names(plan, this.tree, assignments, upstreams)
    this.candidates = new Candidates(edits, ({ instance, path }, question) =>
      attributeCandidates(this, instance, path, question),
    )
    this.renames = new Map(renames.flatMap((rename) => [rename.from, rename.to].map((side) => [side, rename] as const)))
    this.drift = byAddress(plan.drift)
    this.#byAddress = byAddress(plan.resources)
  }

  instanceAt(address: string): Instance | undefined {
    const resource = this.#byAddress.get(address)
    return resource && this.tree.instance(resource)
  }

  upstreamAt(address: string): TracedUpstream | undefined {
    const upstream = this.#upstreams?.get(address)
    if (!upstream) return undefined
    const { name, plan, definitions, ...input } = upstream
    return cached(this.traced, upstream, () => {
      const tracer = new PlanTracer(plan, definitions, { ...input, edits: this.#edits, renames: [] }, this.traced)
      return { name, plan, tracer }
    })
  }

  why(instance: Instance): TraceLink {
    const known = this.#links.get(instance)
    if (known) return known
    // This placeholder ends the loop when a resource depends on itself.
    this.#links.set(instance, cutLink(instance.resource.address))
    const link = this.#explain(instance)
    this.#links.set(instance, link)
    return link
  }

  attempt(instance: Instance, role: Role, leaf: Leaf): Attempt {
    const attempts = cached(this.#attempts, instance, () => new Map<string, Attempt>())
    return cached(attempts, `${role} ${String(leaf.unknown)} ${printPath(leaf.path)}`, () => {
      const value = narrow(this.names.body(instance), instance.resource, leaf.path, isRemoved(leaf))
      const writer = attributeWriter(instance, role, leaf, rangeOfValue(value))
      const found = instance.block ? this.candidates.of(value, leaf.unknown ? 'unknown' : 'new') : []
      const candidates = changedParts(found, leaf)
      const drift = leaf.unknown ? undefined : driftLink(this, instance, leaf.path, writer)
      if (drift) return { leaf, candidates: [{ rank: LIKELY, link: drift }], link: drift }
      return { leaf, candidates, link: conclude(writer, candidates) }
    })
  }

  attempts = (instance: Instance, role: Role, leaves = alignedLeaves(instance.resource)) =>
    leaves.slice(0, MAX_LEAVES).map((leaf) => this.attempt(instance, role, leaf))

  #firmestFirst(instance: Instance, role: Role, leaves?: Leaf[]): Attempt[] {
    const order = (a: Attempt, b: Attempt) => doubt(a, role) - doubt(b, role) || byWeight(a.link, b.link)
    return this.attempts(instance, role, leaves).sort(order)
  }

  #explain(instance: Instance): TraceLink {
    const { action } = instance.resource
    if (action === 'delete') return deleteLink(this, instance)
    if (action === 'read') return this.#deferrals.why(instance)
    if (action === 'replace') return this.#replacement(instance)
    if (action === 'create') return this.#creation(instance)
    const update = action === 'update' ? this.#firmestFirst(instance, 'update')[0] : undefined
    const root = rootAt('change', blockRange(instance), `${code(instance.name)} changes`, { byOmission: true })
    return (
      update?.link ??
      lastLink(stopped(ownStep(instance, 'changes. The plan does not say why, so the trace stops here.')), root)
    )
  }

  #creation(instance: Instance): TraceLink {
    const { address } = instance.resource
    const old = this.instanceAt(this.renames.get(address)?.from ?? '')
    if (old) {
      const step = ownStep(instance, `is created, and looks like ${code(old.resource.address)} under a new address.`)
      return lastLink(step, this.why(old).root)
    }
    if (this.drift.get(address)?.action !== 'delete') {
      const root = rootAt('create', blockRange(instance), `${code(instance.name)} is new`, { byOmission: true })
      return lastLink(ownStep(instance, 'is new, so some of its attributes are unknown until apply.'), root)
    }
    const root = rootAt('vanished', blockRange(instance), `${code(instance.name)} was deleted outside this code`)
    return lastLink(ownStep(instance, 'was deleted outside this code, and is created again.'), root)
  }

  #replacement(instance: Instance): TraceLink {
    const { resource } = instance
    const stated = STATED.get(resource.reason)
    if (stated) {
      const range = blockRange(instance)
      const root = range.file
        ? rootAt(stated.root.key, range, stated.root.title, { remedy: stated.root.remedy })
        : stated.root
      return lastLink(ownStep(instance, stated.message), root)
    }
    if (resource.reason === 'replace_by_triggers' && resource.replacePaths.length === 0)
      return triggerLink(this, instance)
    const [forcing, ...more] = this.#firmestFirst(instance, 'replace', forcingLeaves(resource))
    if (forcing) return this.#shifted(instance, forcing) ?? withOthers(forcing.link, more)
    const step = ownStep(instance, 'is replaced. The plan does not say what forces that, so the trace stops here.')
    return lastLink(stopped(step), forcedRoot(resource.type, undefined, false))
  }

  /** When a list shifts, an instance of a `count` takes over the value that its neighbour gives up. */
  #shifted(instance: Instance, { leaf, link }: Attempt): TraceLink | undefined {
    const { resource, key, printedKey, module, block, name } = instance
    if (typeof key !== 'number' || typeof leaf.after !== 'string') return undefined
    const gaveUp = (offset: number) => {
      const other = this.#byAddress.get(`${resource.address.slice(0, -printedKey.length)}[${key + offset}]`)
      return !!other && at(other.before, leaf.path) === leaf.after && at(other.after, leaf.path) !== leaf.after
    }
    if (![-3, -2, -1, 1, 2, 3].some(gaveUp)) return undefined
    const end = link.root.range
    if (end && editedLine(end, this.#edits)) return { ...link, root: shiftRoot(name, end) }
    const range = rangeOf(module, block?.attributes.get('count'))
    const message = `Another instance of ${code(name)} had that value: the items of a list have changed position.`
    const root = { ...shiftRoot(name, range), byOmission: true }
    return linkTo(link.step, lastLink(stepAt('count', message, range), root), link.secret)
  }
}

/** Without its firmest cause the resource would still be replaced, so the reviewer is told the traced ones too. */
function withOthers(link: TraceLink, attempts: readonly Attempt[]): TraceLink {
  const traced = attempts.filter(
    ({ candidates: [candidate] }) => candidate && candidate.rank <= LIKELY && !candidate.unset,
  )
  return { ...link, others: [...(link.others ?? []), ...traced.map((attempt) => attempt.link)] }
}

function forcingLeaves(resource: ResourceChange): Leaf[] {
  const leaves = alignedLeaves(resource)
  const paths = forcingPaths(resource, leaves)
  const covered = leaves.filter(({ path }) => coveringPath(paths, path))
  if (covered.length) return covered
  // A forcing path can lie inside a value that is sensitive or unknown as a whole.
  const around = (path: AttributePath) => leaves.find((leaf) => leaf.path.every((key, i) => key === path[i]))
  return paths.map(
    (path) => around(path) ?? { path, before: undefined, after: undefined, unknown: false, sensitive: false },
  )
}
