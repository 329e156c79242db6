// A data source that is not read until apply makes its results unknown, so what it waits for is the cause.
import { expressionsIn, namesOf, references } from '../../hcl/expressions.ts'
import { blocksOf, type Block, type Expression } from '../../hcl/syntax.ts'
import { cached } from '../../model/collections.ts'
import { code } from '../../model/text.ts'
import { nameOf } from './attributes.ts'
import { byWeight, lastLink, linkTo, stepAt, stopped, type TraceLink } from './chain.ts'
import { orderingRoot, rootAt } from './roots.ts'
import { rangeOf, type SourceRange } from '../source-range.ts'
import type { Tracer } from './context.ts'
import { isPending, lineage, shortName, type Instance, type ModuleInstance } from '../instance-tree.ts'
import type { Value } from '../values/value.ts'
import { blockRange, labelOf, ownStep } from './wording.ts'

/** `name` is the awaited resource as the step before it calls it. */
type Awaited = { link: TraceLink; name: string }

const DEPENDS_ON = 'depends_on'

function firmest<Item extends { link: TraceLink }>(items: readonly (Item | undefined)[]): Item | undefined {
  const present = items.filter((item) => item !== undefined)
  return present.reduce<Item | undefined>(
    (best, item) => (best && byWeight(best.link, item.link) <= 0 ? best : item),
    undefined,
  )
}

function entriesOf(block: Block | undefined): Expression[] {
  const value = block?.attributes.get(DEPENDS_ON)?.value
  return value?.kind === 'tuple' ? value.items : []
}

const targetOf = (entry: Expression) => (entry.kind === 'reference' ? namesOf(entry).slice(0, 2) : [])

export class Deferrals {
  readonly #targets = new Map<ModuleInstance, Map<string, Awaited | undefined>>()
  readonly #modules = new Map<ModuleInstance, TraceLink | undefined>()

  constructor(private readonly tracer: Tracer) {}

  why(instance: Instance): TraceLink {
    const { reason } = instance.resource
    if (reason === 'read_because_check_nested')
      return this.#stop(instance, `is in a ${code('check')} block, which is read during apply.`)
    const argument = reason === 'read_because_dependency_pending' ? undefined : this.#unknownArgument(instance)
    if (argument) return argument
    const next = this.#referenced(instance) ?? this.#ordered(instance) ?? this.#checked(instance)
    return (
      next ??
      this.#stop(instance, 'is not read until apply. The trace stops here: nothing that it waits for was found.')
    )
  }

  #stop(instance: Instance, predicate: string): TraceLink {
    const root = rootAt('read', blockRange(instance), `${code(instance.name)} is not read until apply`, {
      byOmission: true,
    })
    return lastLink(stopped(ownStep(instance, predicate)), root)
  }

  #unknownArgument(instance: Instance): TraceLink | undefined {
    const attempts = this.tracer.attempts(instance, 'read')
    return firmest(attempts.filter(({ leaf, candidates }) => leaf.unknown && candidates.length > 0))?.link
  }

  /** A direct reference to a changing resource delays the read even when the value is known. */
  #referenced(instance: Instance): TraceLink | undefined {
    const { block, module, resource } = instance
    if (!block) return undefined
    const ordering = block.attributes.get(DEPENDS_ON)?.value
    const used = expressionsIn(block).flatMap((expression) => (expression === ordering ? [] : references(expression)))
    const found = firmest(
      used.map((reference) => {
        const awaited = reference.root === 'module' ? undefined : this.#target(module, targetOf(reference))
        return awaited && { ...awaited, line: reference.line }
      }),
    )
    if (!found) return undefined
    const message = `${labelOf(instance)} is not read until apply: it refers to ${found.name}, which changes. A reference through a local would not delay it.`
    return linkTo(stepAt(resource.address, message, { ...blockRange(instance), line: found.line }), found.link)
  }

  #ordered(instance: Instance): TraceLink | undefined {
    const { block, module, resource } = instance
    const own = this.#waiting(module, block)
    if (own) {
      const message = `${labelOf(instance)} is not read until apply: it has a ${code(DEPENDS_ON)} on ${own.target}, and waits for ${own.change}.`
      return orderingLink(stepAt(resource.address, message, own.range), own, 'lookup')
    }
    const around = lineage(module).reduce<TraceLink | undefined>(
      (found, module) => found ?? this.#module(module),
      undefined,
    )
    return around && linkTo(ownStep(instance, 'is not read until apply, since its module waits.'), around)
  }

  /** With a condition of its own, a data source waits for all that it depends on, however indirectly. */
  #checked(instance: Instance): TraceLink | undefined {
    const hasConditions =
      instance.block && blocksOf(instance.block, 'lifecycle').some(({ blocks }) => blocks.length > 0)
    const found = hasConditions ? this.#upstream(this.tracer.names.body(instance)) : undefined
    return (
      found &&
      linkTo(ownStep(instance, `has a condition, so it is not read until ${found.name} has changed.`), found.link)
    )
  }

  #module(module: ModuleInstance): TraceLink | undefined {
    return cached(this.#modules, module, () => {
      const waiting = module.parent && this.#waiting(module.parent, module.call)
      if (!waiting) return undefined
      const message = `${code(shortName(module))} has a ${code(DEPENDS_ON)} on ${waiting.target}, so every lookup in it waits for ${waiting.change}.`
      return orderingLink(stepAt(`${module.address}.${DEPENDS_ON}`, message, waiting.range), waiting, 'module')
    })
  }

  /** Only an entry of `depends_on` that has a change ahead of it delays anything. */
  #waiting(module: ModuleInstance, block: Block | undefined) {
    const found = firmest(
      entriesOf(block).map((entry) => {
        const target = targetOf(entry)
        const awaited = this.#target(module, target)
        return awaited && { ...awaited, target }
      }),
    )
    if (!found) return undefined
    const isModule = found.target[0] === 'module'
    return {
      link: found.link,
      target: `${isModule ? 'the whole of ' : ''}${code(found.target.join('.'))}`,
      change: isModule ? `the change to ${found.name}` : "that resource's change",
      range: rangeOf(module, block?.attributes.get(DEPENDS_ON)),
    }
  }

  /** The engine waits for every instance of the block or the call, whichever one is named. */
  #target(module: ModuleInstance, [kind = '', name = '']: readonly string[]): Awaited | undefined {
    const targets = cached(this.#targets, module, () => new Map<string, Awaited | undefined>())
    const key = `${kind}.${name}`
    if (targets.has(key)) return targets.get(key)
    targets.set(key, undefined)
    const calls = kind === 'module' ? this.#calls(module, name) : []
    const instances =
      kind === 'module' ? calls.flatMap(({ pending }) => pending) : [...(module.resources.get(key)?.values() ?? [])]
    const changes = instances.filter(({ resource }) => isPending(resource))
    const own = firmest(changes.map((instance) => ({ link: this.tracer.why(instance), name: code(nameOf(instance)) })))
    const awaited = own ?? firmest(calls.map((call) => this.#before(call)))
    targets.set(key, awaited)
    return awaited
  }

  #calls(module: ModuleInstance, name: string): ModuleInstance[] {
    const planned = [...(module.children.get(name)?.values() ?? [])]
    return planned.length ? planned : [this.tracer.tree.child(module, name, undefined)]
  }

  /** To depend on a module is to depend on all that it depends on. */
  #before(call: ModuleInstance): Awaited | undefined {
    const ordered = this.#module(call)
    if (ordered) return { link: ordered, name: 'what that module itself depends on' }
    return this.#upstream(this.tracer.names.callArguments(call))
  }

  #upstream(value: Value): Awaited | undefined {
    const awaited = this.tracer.candidates
      .of(value, 'pending')
      .map(({ link, resource }) => link && { link, name: code(resource ?? '') })
    return firmest(awaited)
  }
}

/** Of several `depends_on` in a row, the one nearest the root heads the chain. */
function orderingLink(
  step: TraceLink['step'],
  { link, range }: { link: TraceLink; range: SourceRange },
  kind: 'module' | 'lookup',
): TraceLink {
  const root = link.root.ordering ? link.root : orderingRoot(kind, range)
  return { ...linkTo(step, link), root, ordering: range, secret: false }
}
