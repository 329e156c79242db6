// A reference is judged by its one attribute, since the rest of a changing resource may stay the same.
import { printPath, type AttributePath } from '../../model/address.ts'
import { code } from '../../model/text.ts'
import { isSame } from '../../plan/same.ts'
import {
  changedParts,
  conclude,
  lastLink,
  LIKELY,
  POSSIBLE,
  PROVEN,
  stepAt,
  stopped,
  type Candidate,
  type TraceLink,
  type StepWriter,
} from './chain.ts'
import type { Question } from './candidates.ts'
import { driftRoot, rootAt } from './roots.ts'
import type { Tracer } from './context.ts'
import { isPending, type Instance } from '../instance-tree.ts'
import { isMarked, at, primitiveOf } from '../values/value.ts'
import { leavesAt } from './leaves.ts'
import { outputCandidates } from './upstream.ts'
import { blockRange, labelOf, ownStep } from './wording.ts'

export const nameOf = ({ name, printedKey }: Instance, path: AttributePath = []) =>
  path.length ? `${name}${printedKey}.${printPath(path)}` : name + printedKey

export function attributeCandidates(
  tracer: Tracer,
  instance: Instance,
  path: AttributePath,
  question: Question,
): readonly Candidate[] {
  const { resource } = instance
  const candidate = (link: TraceLink, rank = PROVEN): Candidate[] => [
    { rank, link, name: nameOf(instance, path), resource: resource.address },
  ]
  if (question === 'pending') {
    return isPending(resource)
      ? candidate(tracer.why(instance))
      : tracer.candidates.of(tracer.names.body(instance), question)
  }
  const upstream = tracer.upstreamAt(resource.address)
  if (upstream) return outputCandidates(upstream, nameOf(instance, path), path.slice(1), question)
  const unknown = question === 'unknown'
  if (unknown && !isMarked(resource.afterUnknown, path)) return []
  if (resource.action === 'read') return unknown ? candidate(tracer.why(instance)) : []
  if (resource.mode === 'data') return [lookupCandidate(tracer, instance, path)]
  // A reference to a new resource may well give the value that was there before.
  if (resource.action === 'create' && !unknown) return candidate(tracer.why(instance), POSSIBLE)

  const leaf = leavesAt(resource, path).find((leaf) => leaf.unknown === unknown)
  if (!leaf) return hasDrifted(tracer, instance, path) ? candidate(outsideLink(instance, path)) : []
  const passed = path.length > 0 ? tracer.attempt(instance, 'pass', leaf) : undefined
  const isSet = passed?.candidates.some(({ unset }) => !unset)
  if (!passed || !isSet) return candidate(tracer.why(instance))
  const role = resource.action === 'update' ? 'update' : 'pass'
  return candidate(tracer.attempt(instance, role, leaf).link)
}

/** The plan holds the result of a data source that it has read, but not the result before. */
function lookupCandidate(tracer: Tracer, instance: Instance, path: AttributePath): Candidate {
  const { resource, name } = instance
  const range = blockRange(instance)
  const root = rootAt('lookup', range, `${code(name)} gives a new result`, { byOmission: true })
  const found = { name: nameOf(instance, path) }
  const edited = changedParts(tracer.candidates.of(tracer.names.body(instance), 'new')).filter(
    ({ rank }) => rank <= LIKELY,
  )
  if (edited.length) {
    const tell = (source?: string) =>
      `${labelOf(instance)} has a new argument${source ? `, from ${code(source)}` : ''}.`
    const writer = {
      subject: resource.address,
      range,
      secret: false,
      tell,
      end: (end = range) => rootAt('value', end, root.title),
    }
    return { ...found, rank: LIKELY, link: conclude(writer, edited) }
  }
  const step = ownStep(
    instance,
    'is read anew for each plan. The plan does not hold its earlier result, so the trace stops here.',
  )
  const data = primitiveOf({ kind: 'attribute', instance, path })
  return {
    ...found,
    rank: POSSIBLE,
    link: lastLink(stopped(step), root),
    text: typeof data === 'string' ? data : undefined,
  }
}

function hasDrifted(tracer: Tracer, { resource }: Instance, path: AttributePath): boolean {
  const drift = tracer.drift.get(resource.address)
  if (drift?.action !== 'update' || isSame(at(drift.before, path), at(resource.after, path))) return false
  return path.length > 0 && leavesAt(drift, path).length > 0
}

function outsideLink(instance: Instance, path: AttributePath): TraceLink {
  const root = driftRoot(`${code(printPath(path))} of ${code(instance.name)}`, blockRange(instance))
  return lastLink(ownStep(instance, `has a ${code(printPath(path))} that was changed outside this code.`), {
    ...root,
    remedy: undefined,
  })
}

/** Drift is the cause when the code asks for the value that the last apply left, and the real object has another. */
export function driftLink(
  tracer: Tracer,
  instance: Instance,
  path: AttributePath,
  writer: StepWriter,
): TraceLink | undefined {
  const { resource, name } = instance
  const drift = tracer.drift.get(resource.address)
  if (drift?.action !== 'update' || leavesAt(drift, path).length === 0) return undefined
  if (!isSame(at(drift.before, path) ?? null, at(resource.after, path) ?? null)) return undefined
  const message = `${writer.tell()} The code asks for the same as before: the real object was changed outside it.`
  const root = driftRoot(`${code(printPath(path))} of ${code(name)}`, writer.range)
  return lastLink(stepAt(writer.subject, message, writer.range), root, writer.secret)
}
