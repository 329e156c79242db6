import { blocksOf, type Attribute, type Block } from '../../hcl/syntax.ts'
import { withoutKeys } from '../../model/address.ts'
import { code } from '../../model/text.ts'
import { changedParts, follow, lastLink, LIKELY, linksOf, linkTo, stepAt, type TraceLink } from './chain.ts'
import type { Rename } from '../renames.ts'
import {
  DEPOSED,
  REMOVED_BLOCKS,
  removedModuleRoot,
  rootAt,
  sharedRoot,
  UNEXPLAINED_DELETE,
  type Root,
} from './roots.ts'
import { rangeOf, within, type SourceRange } from '../source-range.ts'
import type { Tracer } from './context.ts'
import { lineage, shortName, type Instance, type InstanceKey, type ModuleInstance } from '../instance-tree.ts'
import { outline } from '../values/value.ts'
import { blockRange, labelOf } from './wording.ts'

const [COUNT, FOR_EACH, MOVED] = [code('count'), code('for_each'), code('moved')]
const MOVE_KEYS = `If it only has a new key, add a ${MOVED} block from the old address to the new one.`

type Reason = { why: string; root: Root }

/** The engine's `action_reason` serves where the code gives no better one. */
const REASONS = new Map<string | undefined, Reason>(
  Object.entries({
    no_resource_config: {
      why: 'its block, or the module that held it, is no longer in the code',
      root: REMOVED_BLOCKS,
    },
    no_module: {
      why: 'the module instance that held it is gone',
      root: sharedRoot(`a module loses an instance of its ${COUNT} or ${FOR_EACH}`),
    },
    count_index: { why: `its index is now beyond ${COUNT}`, root: sharedRoot(`${COUNT} is lower`) },
    each_key: {
      why: `its key is no longer in ${FOR_EACH}`,
      root: sharedRoot(`keys leave ${FOR_EACH}`, { remedy: MOVE_KEYS }),
    },
    wrong_repetition: {
      why: `its block gains or loses ${COUNT} or ${FOR_EACH}`,
      root: sharedRoot(`a block gains or loses ${COUNT} or ${FOR_EACH}`, { remedy: MOVE_KEYS }),
    },
    no_move_target: {
      why: `a ${MOVED} block moves it to an address that has no block in the code`,
      root: sharedRoot(`a ${MOVED} block leads to an address that is not in the code`, {
        remedy: `Correct the ${code('to')} of that block.`,
      }),
    },
    enabled_false: {
      why: `its block sets ${code('enabled')} to false`,
      root: sharedRoot(`${code('enabled')} is false`),
    },
  }).map(([reason, told]) => [`delete_because_${reason}`, told]),
)

export function statedReason({ reason, deposed }: { reason?: string; deposed?: string }): Reason {
  if (deposed !== undefined)
    return { why: 'it is the old object of an earlier replacement that did not finish', root: DEPOSED }
  return REASONS.get(reason) ?? { why: 'the plan does not say why', root: UNEXPLAINED_DELETE }
}

export function deleteLink(tracer: Tracer, instance: Instance): TraceLink {
  const { resource } = instance
  const told = statedReason(resource)
  const isTold = resource.deposed !== undefined || resource.reason === 'delete_because_no_move_target'
  const link = (isTold ? undefined : fromCode(tracer, instance)) ?? destroyed(instance, told.why, told.root)
  const rename = resource.deposed === undefined ? tracer.renames.get(resource.address) : undefined
  return rename ? renamed(tracer, link, rename) : link
}

const destroyed = (instance: Instance, why: string, root: Root) =>
  lastLink(stepAt(instance.resource.address, `${labelOf(instance)} is destroyed: ${why}.`, root.range), root)

function renamed(tracer: Tracer, { step, root: reason }: TraceLink, { from, to, block, proved }: Rename): TraceLink {
  const created = tracer.instanceAt(to)
  const [old, now] = [withoutKeys(block.from), withoutKeys(block.to)]
  const title =
    old === now ? `the instances of ${code(old)} look renamed` : `${code(old)} looks renamed to ${code(now)}`
  const remedy = proved
    ? `Add the suggested ${MOVED} blocks. A trial plan with them keeps these objects.`
    : `If these are the same objects, add the suggested ${MOVED} blocks. No trial plan has proved them.`
  const call = created && lineage(created.module).find(({ address }) => withoutKeys(address) === now)
  const range = reason.range ?? (call?.parent ? rangeOf(call.parent, call.call) : created && blockRange(created))
  const message = `${step.message} ${code(to)} is created with the same values, so this looks like a rename.`
  const traits = { remedy, avoidable: true, byOmission: true }
  const root = range?.file ? rootAt(title, range, title, traits) : sharedRoot(title, traits)
  return lastLink({ ...stepAt(from, message, range), ...step, message }, root)
}

/** The cause is the outermost block that is gone, or that no longer has this instance. */
function fromCode(tracer: Tracer, instance: Instance): TraceLink | undefined {
  for (const module of lineage(instance.module).reverse()) {
    const { parent, call, name, key } = module
    if (!parent) continue
    if (!parent.definition) return undefined
    const whole = code(`module.${name}`)
    if (!call) {
      const root = removalIn(parent, `module.${name}`) ?? removedModuleRoot(`module.${name}`)
      return destroyed(instance, `the ${code('module')} block of ${whole} is no longer in the code`, root)
    }
    const isLost = instance.resource.reason === 'delete_because_no_module' || (!module.remains && !!instance.block)
    const lost = isLost && !module.remains && isLast(module, instance)
    const link = lost
      ? repetition(tracer, instance, { module: parent, block: call, name: `module.${name}`, key })
      : undefined
    if (link) return link
  }
  const { module, block, name, key } = instance
  if (block) return repetition(tracer, instance, { module, block, name, key })
  if (!module.definition) return undefined
  const root = removalIn(module, name) ?? removedFrom(module)
  return destroyed(instance, `its ${code('resource')} block is no longer in the code`, root)
}

/** A module instance that the engine drops must not be confused with one that is merely left empty. */
function isLast(module: ModuleInstance, { resource }: Instance): boolean {
  if (resource.reason === 'delete_because_no_module') return true
  const siblings = module.parent?.children.get(module.name)?.values() ?? []
  // Old engines give no reasons. If no instance of the call remains, all of it may be destroyed on purpose.
  if (resource.reason === undefined) for (const sibling of siblings) if (sibling.remains) return true
  return false
}

function removedFrom(module: ModuleInstance): Root {
  if (module.definition?.inRepository || !module.definition?.files.length || !module.parent) return REMOVED_BLOCKS
  const range = rangeOf(module, undefined)
  return rootAt('dropped', range, `${code(shortName(module))} no longer has some of its resources`, {
    byOmission: true,
  })
}

function removalIn(module: ModuleInstance, name: string): Root | undefined {
  const names = (block: Block) => block.type === 'removed' && block.attributes.get('from')?.value.text === name
  const block = module.definition?.blocks.find(names)
  const remedy = `To keep the object, add ${code('lifecycle { destroy = false }')} to that block.`
  return (
    block && rootAt('removed', rangeOf(module, block), `a ${code('removed')} block destroys ${code(name)}`, { remedy })
  )
}

type Repeated = { module: ModuleInstance; block: Block; name: string; key: InstanceKey }

function switchText(had: string | undefined, has: string | undefined): string {
  if (had && has) return `switches from ${code(had)} to ${code(has)}`
  return has ? `gains ${code(has)}` : `loses ${code(had ?? '')}`
}

/** `name` is the block that is left with fewer instances, and `whose` is "its" or "its module's". */
const FEWER = {
  count: (name: string, whose: string) => ({
    why: `${whose} index is now beyond the ${COUNT} of ${name}`,
    title: `the ${COUNT} of ${name} is lower`,
    effect: `lowers a ${COUNT}`,
  }),
  for_each: (name: string, whose: string) => ({
    why: `${whose} key is no longer in the ${FOR_EACH} of ${name}`,
    title: `keys leave the ${FOR_EACH} of ${name}`,
    effect: `takes keys out of a ${FOR_EACH}`,
  }),
  enabled: (name: string) => ({
    why: `${code('enabled')} of ${name} is false`,
    title: `${name} is no longer enabled`,
    effect: `turns ${code('enabled')} off`,
  }),
}

function repetition(tracer: Tracer, instance: Instance, repeated: Repeated): TraceLink | undefined {
  const { module, block, name, key } = repeated
  const setting = block.attributes.get('for_each') ?? block.attributes.get('count')
  // A plan's JSON leaves out a `count` or `for_each` that is a call with no references.
  if (!setting && !block.file) return undefined
  const had = key === undefined ? undefined : typeof key === 'number' ? 'count' : 'for_each'
  if (setting?.name !== had) {
    const change = switchText(had, setting?.name)
    const range = rangeOf(module, setting ?? block)
    const root = rootAt('repetition', range, `${code(name)} ${change}`, { remedy: MOVE_KEYS, byOmission: true })
    return destroyed(instance, `${within(module, name)} ${change}, so its instances have other addresses`, root)
  }
  // Old engines give no reasons. If no instance of the block remains, all of it may be destroyed on purpose.
  const mayBeAll = block === instance.block && instance.resource.reason === undefined && !module.resources.has(name)
  if (setting && had) return mayBeAll ? undefined : shrunk(tracer, instance, repeated, setting, had)
  const enabled = blocksOf(block, 'lifecycle')[0]?.attributes.get('enabled')
  return enabled && shrunk(tracer, instance, repeated, enabled, 'enabled')
}

/** The chain goes on past the setting where just one thing can have changed it. */
function shrunk(tracer: Tracer, instance: Instance, repeated: Repeated, setting: Attribute, kind: keyof typeof FEWER) {
  const { module, block, name } = repeated
  const { why } = FEWER[kind](within(module, name), block === instance.block ? 'its' : "its module's")
  const { title, effect } = FEWER[kind](code(name), '')
  const remedy = kind === 'for_each' ? MOVE_KEYS : undefined
  const own = destroyed(instance, why, rootAt('fewer', rangeOf(module, setting), title, { remedy, byOmission: true }))

  const [candidate, other] = changedParts(tracer.candidates.of(outline(tracer.names.argument(module, setting)), 'new'))
  const links = linksOf(candidate?.link, Infinity)
  const origin = links.pop()?.origin
  if (!candidate || other || !origin || origin.candidate.link || (candidate.rank > LIKELY && !origin.candidate.note))
    return own

  // The last step is worded anew, so that it names its effect.
  const { writer } = origin
  const tell = () => `${writer.tell()} That ${effect}.`
  const end = (range: SourceRange) => rootAt('fewer', range, `${writer.end(range).title}, which ${effect}`, { remedy })
  const last = follow({ ...writer, tell, end }, origin.candidate)
  return [own, ...links].reduceRight((next, { step }) => linkTo(step, next, candidate.link?.secret), last)
}
