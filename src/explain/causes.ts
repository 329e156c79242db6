import { createHash } from 'node:crypto'
import type { Cause, RootCause } from '../model/change.ts'
import { cached } from '../model/collections.ts'
import { placeText } from '../model/failure.ts'
import { notChecked, type Finding } from '../model/finding.ts'
import { plural, shorten } from '../model/text.ts'
import { identity, type Plan, type ResourceChange } from '../plan/plan.ts'
import { isCut, linksOf, stepsOf, type TraceLink } from './trace/chain.ts'
import { plainLinks } from './trace/plain.ts'
import { orderingRemedy, type Root } from './trace/roots.ts'
import { editedLine, nearestInRepository, placeOf, type SourceRange } from './source-range.ts'
import { PlanTracer, type TraceInput } from './trace/tracer.ts'
import type { Definitions } from './instance-tree.ts'
import { followers } from './trace/updates.ts'

type Explained = { causes?: Cause[]; cause?: string; follows?: string[] }

/** `changes` is keyed by `identity()`, and a change's `cause` is the `id` of one of `causes`. */
export type Explanation = { changes: Map<string, Explained>; causes: RootCause[]; findings: Finding[] }

export type Grounds = TraceInput & {
  /** Without definitions, each destroy gets only the reason that the plan states. */
  definitions?: Definitions
  redact: (text: string) => string
}

/** A remedy names each `depends_on` of a chain, and this many steps are searched for them. */
const MAX_ORDERINGS = 60
const MAX_SOURCE = 160

export const isDestroy = ({ action }: ResourceChange) => action === 'delete' || action === 'replace'

type Group = { id: string; root: Root; size: number; secret: boolean; orderings: Set<string> }

export function findCauses(plan: Plan, grounds: Grounds): Explanation {
  const { definitions } = grounds
  const tracer = definitions && new PlanTracer(plan, definitions, grounds)
  // Code that was not read may hold the sensitive variable that makes a line secret.
  const secret = [...(definitions?.values() ?? [])].some(({ files, unreadable }) => !files.length || unreadable.length)
  const plain = plainLinks()
  const groups = new Map<string, Group>()
  const shared = new Map<TraceLink, { group: Group; explained: Explained; cut: boolean }>()
  const changes = new Map<string, Explained>()
  const cut: string[] = []

  function tell(link: TraceLink) {
    const { root } = link
    const group = cached(groups, root.key, () => ({
      id: idOf(root),
      root,
      size: 0,
      secret,
      orderings: new Set<string>(),
    }))
    group.secret ||= link.secret
    for (const { ordering } of linksOf(link, MAX_ORDERINGS))
      if (ordering) group.orderings.add(placeText(placeOf(ordering)))
    return { group, explained: { causes: stepsOf(link), cause: group.id }, cut: isCut(link) }
  }

  for (const resource of plan.resources) {
    if (!isDestroy(resource)) continue
    const instance = tracer?.tree.instance(resource)
    const link = tracer && instance ? tracer.why(instance) : plain(resource)
    const told = shared.get(link) ?? cached(shared, link, () => tell(link))
    told.group.size++
    if (told.cut) cut.push(resource.address)
    changes.set(identity(resource), told.explained)
  }
  for (const { resource, root, follows } of tracer ? followers(plan, tracer, groups.size > 0) : []) {
    const cause = root && groups.get(root.key)?.id
    if (cause ?? follows) changes.set(identity(resource), cause ? { cause } : { follows })
  }

  const causes = [...groups.values()].sort((a, b) => b.size - a.size).map((group) => rootCause(group, grounds))
  const message = `The chain of causes was too long, and was cut, for ${plural(cut.length, 'resource')}.`
  return { changes, causes, findings: cut[0] === undefined ? [] : [notChecked(cut[0], message)] }
}

const idOf = ({ key }: Root) => createHash('sha256').update(key).digest('hex').slice(0, 12)

const fileLines = new WeakMap<object, string[]>()

function lineAt({ module, file, line }: SourceRange): string | undefined {
  const parsed = module.definition?.files.find(({ path }) => path === file)
  if (!parsed) return undefined
  if (!fileLines.has(parsed)) fileLines.set(parsed, parsed.text.split('\n'))
  return fileLines.get(parsed)?.[line - 1]?.trim()
}

function rootCause({ id, root, secret, orderings }: Group, { edits, redact }: Grounds): RootCause {
  const { title, avoidable } = root
  const range = root.range && nearestInRepository(root.range)
  const place = range ? placeOf(range) : {}
  const others = [...orderings].filter((other) => other && other !== placeText(place))
  const remedy = root.ordering ? orderingRemedy(root, others) : root.remedy
  const text = range && place.line && !secret ? lineAt(range) : undefined
  const source = text && shorten(redact(text), MAX_SOURCE)
  // The call of a fetched module stands in for a line that no diff shows.
  const line = range && range === root.range ? editedLine(range, edits) : undefined
  const edited = line === undefined || (!line && root.byOmission) ? undefined : line !== false
  const fields = Object.entries({ remedy, ...place, source, edited, avoidable })
  return { id, title, ...Object.fromEntries(fields.filter(([, value]) => value !== undefined)) }
}
