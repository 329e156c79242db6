// What a reference to one attribute of a resource has to do with a change. The attribute is tested, not the resource.
import { printPath, type AttributePath } from '../../model/address.ts'
import { code } from '../../model/text.ts'
import type { Values } from '../../plan/plan.ts'
import { isSame } from '../../plan/same.ts'
import { changedLeaves, type Leaf } from '../../plan/diff/values.ts'
import {
  candidates,
  conclude,
  lastLink,
  LIKELY,
  POSSIBLE,
  PROVEN,
  stepAt,
  type Lead,
  type Link,
  type Teller,
} from './chain.ts'
import type { Question } from './candidates.ts'
import { driftRoot, rootAt } from './roots.ts'
import type { Tracer } from './tracer.ts'
import { isPending, type Instance } from '../instance-tree.ts'
import { isMarked, at, marksAt, primitiveOf } from '../values/value.ts'
import { blockSite, labelOf, ownStep } from './wording.ts'

function leavesAt(values: Values, path: AttributePath): Leaf[] {
  const leaves = changedLeaves({
    before: at(values.before, path),
    after: at(values.after, path),
    afterUnknown: marksAt(values.afterUnknown, path),
    beforeSensitive: marksAt(values.beforeSensitive, path),
    afterSensitive: marksAt(values.afterSensitive, path),
  })
  return leaves.map((leaf) => ({ ...leaf, path: [...path, ...leaf.path] }))
}

export const nameOf = ({ name, printedKey }: Instance, path: AttributePath = []) =>
  path.length ? `${name}${printedKey}.${printPath(path)}` : name + printedKey

export function attributeLeads(
  tracer: Tracer,
  instance: Instance,
  path: AttributePath,
  question: Question,
): readonly Lead[] {
  const { resource } = instance
  const lead = (link: Link, rank = PROVEN): Lead[] => [
    { rank, link, name: nameOf(instance, path), resource: resource.address },
  ]
  if (question === 'pending') {
    return isPending(resource) ? lead(tracer.why(instance)) : tracer.leads.of(tracer.names.body(instance), question)
  }
  const unknown = question === 'unknown'
  if (unknown && !isMarked(resource.afterUnknown, path)) return []
  if (resource.action === 'read') return unknown ? lead(tracer.why(instance)) : []
  if (resource.mode === 'data') return [lookupLead(tracer, instance, path)]
  // A reference to a new resource may well give the value that was there before.
  if (resource.action === 'create' && !unknown) return lead(tracer.why(instance), POSSIBLE)

  const leaf = leavesAt(resource, path).find((leaf) => leaf.unknown === unknown)
  if (!leaf) return hasDrifted(tracer, instance, path) ? lead(outsideLink(instance, path)) : []
  const passed = path.length > 0 ? tracer.attempt(instance, 'pass', leaf) : undefined
  const isSet = passed?.leads.some(({ unset }) => !unset)
  if (!passed || !isSet) return lead(tracer.why(instance))
  const role = resource.action === 'update' ? 'update' : 'pass'
  return lead(tracer.attempt(instance, role, leaf).link)
}

/** A data source that was read during the plan. The plan holds its result, but not the one before. */
function lookupLead(tracer: Tracer, instance: Instance, path: AttributePath): Lead {
  const { resource, name } = instance
  const site = blockSite(instance)
  const root = rootAt('lookup', site, `${code(name)} gives a new result`, { byOmission: true })
  const found = { name: nameOf(instance, path) }
  const edited = candidates(tracer.leads.of(tracer.names.body(instance), 'new')).filter(({ rank }) => rank <= LIKELY)
  if (edited.length) {
    const tell = (source?: string) =>
      `${labelOf(instance)} has a new argument${source ? `, from ${code(source)}` : ''}.`
    const teller = {
      subject: resource.address,
      site,
      secret: false,
      tell,
      end: (end = site) => rootAt('value', end, root.title),
    }
    return { ...found, rank: LIKELY, link: conclude(teller, edited) }
  }
  const step = ownStep(
    instance,
    'is read anew for each plan. The plan does not hold its earlier result, so the trace stops here.',
  )
  const data = primitiveOf({ kind: 'attribute', instance, path })
  return { ...found, rank: POSSIBLE, link: lastLink(step, root), text: typeof data === 'string' ? data : undefined }
}

function hasDrifted(tracer: Tracer, { resource }: Instance, path: AttributePath): boolean {
  const drift = tracer.drift.get(resource.address)
  if (drift?.action !== 'update' || isSame(at(drift.before, path), at(resource.after, path))) return false
  return path.length > 0 && leavesAt(drift, path).length > 0
}

function outsideLink(instance: Instance, path: AttributePath): Link {
  const root = driftRoot(`${code(printPath(path))} of ${code(instance.name)}`, blockSite(instance))
  return lastLink(ownStep(instance, `has a ${code(printPath(path))} that was changed outside this code.`), {
    ...root,
    remedy: undefined,
  })
}

/** The code asks for the value that the last apply left, and the real object has another. */
export function driftLink(tracer: Tracer, instance: Instance, path: AttributePath, teller: Teller): Link | undefined {
  const { resource, name } = instance
  const drift = tracer.drift.get(resource.address)
  if (drift?.action !== 'update' || leavesAt(drift, path).length === 0) return undefined
  if (!isSame(at(drift.before, path) ?? null, at(resource.after, path) ?? null)) return undefined
  const message = `${teller.tell()} The code asks for the same as before: the real object was changed outside it.`
  const root = driftRoot(`${code(printPath(path))} of ${code(name)}`, teller.site)
  return lastLink(stepAt(teller.subject, message, teller.site), root, teller.secret)
}
