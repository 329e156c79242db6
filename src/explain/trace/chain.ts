// Chains are linked lists, so all that have one root share its part.
import type { Cause } from '../../model/change.ts'
import { groupBy, unique } from '../../model/collections.ts'
import { code, list, plural } from '../../model/text.ts'
import { rootAt, TOO_DEEP, type Root } from './roots.ts'
import { placeOf, type SourceRange } from '../source-range.ts'

export type TraceLink = {
  step: Cause
  next?: TraceLink
  root: Root
  length: number
  last: Cause
  /** The other chains are further reasons for the same effect. */
  others?: readonly TraceLink[]
  /** The value is sensitive here or further on, so its line of source is not shown. */
  secret: boolean
  /** A step that is a `depends_on` keeps its range, since the remedy names it. */
  ordering?: SourceRange
  /** The origin lets a later step word this one anew. */
  origin?: { writer: StepWriter; candidate: Candidate }
}

/** A rank says how sure it is that a candidate is the cause. Only the surest candidates are followed. */
export const PROVEN = 0
/** A likely candidate has an edited line, or changes but may not reach this part of the value. */
export const LIKELY = 1
export const POSSIBLE = 2
export const UNEDITED = 3

/** A candidate is one way in which a value may have changed. */
export type Candidate = {
  rank: number
  /** The range is where the expression at hand takes the candidate in. */
  range?: SourceRange
  /** `link` is the rest of the chain, which the expression calls `name`. Without it, the chain ends at `range`. */
  link?: TraceLink
  name?: string
  /** No line sets the value: it follows from what a collection or a block leaves out. */
  unset?: boolean
  /** The note is added to the step at which the chain ends. */
  note?: string
  /** The note says why the trace goes no further. */
  stops?: boolean
  /** This text goes into the value unchanged, so finding it there proves the candidate. */
  text?: string
  /** This is the first changing resource on the way. */
  resource?: string
  secret?: boolean
}

/** A writer words the step of something whose value is traced. */
export type StepWriter = {
  subject: string
  range: SourceRange
  secret: boolean
  tell: (source?: string, next?: TraceLink) => string
  /** `end` gives the root if the chain ends here. */
  end: (range: SourceRange) => Root
}

export const stepAt = (subject: string, message: string, range?: SourceRange): Cause => ({
  subject,
  message,
  ...(range && placeOf(range)),
})

/** A step that says why the trace goes no further is worth showing, even as the only one of its chain. */
export const stopped = (step: Cause): Cause => ({ ...step, internal: { stops: true } })

export const lastLink = (step: Cause, root: Root, secret = false): TraceLink => ({
  step,
  root,
  length: 1,
  last: step,
  secret,
})

export function linkTo(step: Cause, next: TraceLink, secret = false): TraceLink {
  return { step, next, root: next.root, length: next.length + 1, last: next.last, secret: secret || next.secret }
}

export const cutLink = (subject: string) =>
  lastLink(stopped(stepAt(subject, 'The chain is too long to follow further, so the trace stops here.')), TOO_DEEP)

export function follow(writer: StepWriter, candidate: Candidate): TraceLink {
  const range = candidate.range ?? writer.range
  const secret = writer.secret || candidate.secret === true
  const origin = { writer, candidate }
  if (candidate.link) {
    return {
      ...linkTo(stepAt(writer.subject, writer.tell(candidate.name, candidate.link), range), candidate.link, secret),
      origin,
    }
  }
  const message = candidate.note ? `${writer.tell()} ${candidate.note}` : writer.tell()
  const root = { ...writer.end(range), byOmission: candidate.unset === true || candidate.note !== undefined }
  const step = stepAt(writer.subject, message, range)
  return { ...lastLink(candidate.stops ? stopped(step) : step, root, secret), origin }
}

const MAX_CANDIDATES = 16

const lineOf = ({ range }: Candidate) => `${range?.file ?? ''}:${range?.line ?? 0}`
const destination = (candidate: Candidate) => candidate.resource ?? candidate.link?.root.key ?? lineOf(candidate)

/** Only the surest candidates are kept. The two weakest ranks stay together, for the values to decide between. */
export function surest(candidates: readonly Candidate[]): Candidate[] {
  if (candidates.length < 2) return [...candidates]
  const best = candidates.reduce((least, { rank }) => Math.min(least, rank), UNEDITED)
  const kept = candidates.filter(({ rank }) => rank === best || best === POSSIBLE).sort((a, b) => a.rank - b.rank)
  const distinct = groupBy(kept, (candidate) => `${destination(candidate)} ${candidate.text ?? ''}`)
  return [...distinct.values()].slice(0, MAX_CANDIDATES).map(([first]) => first)
}

export type BeforeAndAfter = { before: unknown; after: unknown }

const textOf = (value: unknown) => (typeof value === 'string' || typeof value === 'number' ? String(value) : undefined)

/** Text that is in the new value and was not in the old one has surely changed. */
export function changedParts(candidates: readonly Candidate[], sides?: BeforeAndAfter): Candidate[] {
  const [before, after] = [textOf(sides?.before), textOf(sides?.after)]
  const isNew = ({ text }: Candidate) =>
    text !== undefined && !!after?.includes(text) && before?.includes(text) === false
  const proved = (candidate: Candidate) => (candidate.rank === LIKELY ? { ...candidate, rank: PROVEN } : candidate)
  const shown = candidates.some(isNew) ? candidates.filter(isNew).map(proved) : candidates
  const best = shown.filter(({ rank }) => rank === shown[0]?.rank)
  return [...groupBy(best, destination).values()].map(([first]) => first)
}

/** Of several true causes, one that cannot be avoided comes first, so that no remedy promises too much. */
export const byWeight = (a: TraceLink, b: TraceLink) =>
  Number(a.root.avoidable ?? false) - Number(b.root.avoidable ?? false) || a.length - b.length

/** Where none of the candidates is certain, the chain stops and says so. */
export function conclude(writer: StepWriter, candidates: readonly Candidate[]): TraceLink {
  const [first, second] = candidates
  const nothing = writer.range.file ? 'Nothing in the code tells why' : 'The plan alone does not tell why'
  if (!first) return stop(writer, writer.range, `${nothing}, so the trace stops here.`, false)
  if (!second) return follow(writer, first)
  const links = candidates.map((candidate) => follow(writer, candidate))
  const [firmest, ...others] = links.toSorted(byWeight)
  if (firmest && first.rank === PROVEN) return { ...firmest, others }

  const onward = candidates.flatMap(({ link }) => link?.origin ?? [])
  const shared = onward[0]?.writer
  if (shared && onward.filter(({ writer }) => writer === shared).length === candidates.length) {
    const further = onward.map(({ candidate }) => candidate)
    return follow(writer, { ...first, link: conclude(shared, further) })
  }
  const range = (candidates.every((candidate) => lineOf(candidate) === lineOf(first)) && first.range) || writer.range
  const secret = links.some((link) => link.secret)
  const names = unique(candidates.map(({ name }) => (name ? code(name) : 'what is written here')))
  const joint = commonLink(candidates)
  if (joint) {
    const message = `${writer.tell()} It comes from one of ${list(names, 4)}, which have the same cause.`
    const step = stepAt(writer.subject, message, range)
    return {
      ...linkTo(step, joint, secret),
      others: candidates.flatMap(({ link }) => (link ? linkTo(step, link) : [])),
    }
  }
  const choices = names.length > 1 ? `any of ${list(names, 4)}` : `more than one part of ${list(names)}`
  return stop(writer, range, `The trace stops here: it may come from ${choices}.`, secret)
}

function stop(writer: StepWriter, range: SourceRange, why: string, secret: boolean): TraceLink {
  const root = { ...writer.end(range), byOmission: true }
  return lastLink(stopped(stepAt(writer.subject, `${writer.tell()} ${why}`, range)), root, secret || writer.secret)
}

export function linksOf(link: TraceLink | undefined, most: number): TraceLink[] {
  const links: TraceLink[] = []
  for (let at = link; at && links.length < most; at = at.next) links.push(at)
  return links
}

const MAX_STEPS = 60
const MAX_OTHERS = 3

export const isCut = ({ length, root }: TraceLink) => length > MAX_STEPS || root.key === TOO_DEEP.key

function ownSteps(link: TraceLink): Cause[] {
  if (link.length <= MAX_STEPS) return linksOf(link, MAX_STEPS).map(({ step }) => step)
  const head = linksOf(link, MAX_STEPS - 1).map(({ step }) => step)
  const gap = stepAt('…', `The chain is too long to show: ${plural(link.length - MAX_STEPS, 'step')} left out.`)
  return [...head, gap, link.last]
}

/** Every step comes before those that cause it, and the list ends at the link's own root. */
export function stepsOf(link: TraceLink): Cause[] {
  if (!link.others?.length) return ownSteps(link)
  const chains = [link, ...link.others.slice(0, MAX_OTHERS)]
  const fromRoot = chains.flatMap((chain, i) => {
    const isToldLater = chains.slice(i + 1).some(({ step }) => step === chain.step)
    return ownSteps(chain)
      .slice(isToldLater ? 1 : 0)
      .reverse()
  })
  const distinct = groupBy(fromRoot, ({ subject, message, line }) => `${subject} ${message} ${line ?? 0}`)
  return [...distinct.values()].map(([first]) => first).reverse()
}

function commonLink(candidates: readonly Candidate[]): TraceLink | undefined {
  const [first = [], ...others] = candidates.map(({ link }) => linksOf(link, MAX_CANDIDATES))
  return first.find((link) => others.every((chain) => chain.includes(link)))
}

export const valueRoot = (title: string, unknown: boolean, range: SourceRange) =>
  rootAt(unknown ? 'unknown' : 'value', range, `${title} ${unknown ? 'is unknown until apply' : 'has a new value'}`)
