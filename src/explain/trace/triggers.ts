// The plan says that `replace_triggered_by` applies, but not which of its entries does.
import { blocksOf } from '../../hcl/syntax.ts'
import { code } from '../../model/text.ts'
import { attributeCandidates, nameOf } from './attributes.ts'
import { changedParts, conclude, lastLink, PROVEN, surest, type Candidate, type TraceLink } from './chain.ts'
import { evaluate } from '../values/evaluate.ts'
import { rootAt, TRIGGERED } from './roots.ts'
import { rangeOf } from '../source-range.ts'
import type { Tracer } from './context.ts'
import type { Instance } from '../instance-tree.ts'
import { core, itemsOf, rangeOfValue, type Value } from '../values/value.ts'
import { labelOf, ownStep } from './wording.ts'

const SETTING = 'replace_triggered_by'

/** A whole resource triggers when it is updated or replaced, an attribute when it differs or is unknown. */
function triggers(tracer: Tracer, value: Value): Candidate[] {
  const found = core(value)
  if (found.kind === 'collection') return (itemsOf(found) ?? []).flatMap((item) => triggers(tracer, item))
  if (found.kind !== 'attribute') return []
  const { instance, path } = found
  const { action, address } = instance.resource
  if (action === 'no-op') return []
  if (path.length)
    return (['unknown', 'new'] as const).flatMap((question) => attributeCandidates(tracer, instance, path, question))
  return action === 'create'
    ? []
    : [{ rank: PROVEN, name: nameOf(instance), resource: address, link: tracer.why(instance) }]
}

const found = new WeakMap<Value, Candidate[]>()

/** The instances of a block share an entry that does not use their key, so a long list of triggers is read once. */
function sharedTriggers(tracer: Tracer, entry: Value): Candidate[] {
  const candidates =
    found.get(entry) ??
    surest(triggers(tracer, entry).map((candidate) => ({ ...candidate, range: rangeOfValue(entry) })))
  found.set(entry, candidates)
  return candidates
}

export function triggerLink(tracer: Tracer, instance: Instance): TraceLink {
  const { block, module, resource } = instance
  const setting = block && blocksOf(block, 'lifecycle')[0]?.attributes.get(SETTING)
  if (!setting) {
    const step = ownStep(instance, `is replaced by its ${code(SETTING)}. The plan does not say which entry changes.`)
    return lastLink(step, TRIGGERED)
  }
  const entries = itemsOf(evaluate(setting.value, tracer.names.inside(instance), setting.file)) ?? []
  const candidates = surest(entries.flatMap((entry) => sharedTriggers(tracer, entry)))
  const named = (source?: string) => (source ? `${code(source)}, which changes` : 'something that changes')
  const writer = {
    subject: resource.address,
    range: rangeOf(module, setting),
    secret: false,
    tell: (source?: string) => `${labelOf(instance)} is replaced: its ${code(SETTING)} names ${named(source)}.`,
    end: () => rootAt(SETTING, rangeOf(module, setting), TRIGGERED.title),
  }
  return conclude(writer, changedParts(candidates))
}
