// Chains are linked lists, so all that have one root share its part.
import type { Cause } from '../../model/change.ts'
import { groupBy, unique } from '../../model/collections.ts'
import { code, list, plural } from '../../model/text.ts'
import { rootAt, TOO_DEEP, type Root } from './roots.ts'
import { placeOf, type Site } from '../source-range.ts'

export type Link = {
  step: Cause
  next?: Link
  root: Root
  length: number
  last: Cause
  /** The chains of further reasons for the same effect. */
  others?: readonly Link[]
  /** The value is sensitive here or further on, so its line of source is not shown. */
  secret: boolean
  /** Of a `depends_on`. */
  ordering?: Site
  /** What it was made from. */
  origin?: { teller: Teller; lead: Lead }
}

/** How sure it is that a lead is the cause. Only the surest leads are followed. */
export const PROVEN = 0
/** Its line is edited, or it changes but may not reach this part of the value. */
export const LIKELY = 1
export const POSSIBLE = 2
export const UNEDITED = 3

/** One way in which a value may have changed. */
export type Lead = {
  rank: number
  /** Where the expression at hand takes it in. */
  site?: Site
  /** The rest of the chain, and the name by which the expression refers to it. Without one, it ends at `site`. */
  link?: Link
  name?: string
  /** No line sets the value: it follows from what a collection or a block leaves out. */
  unset?: boolean
  /** A sentence for the step at which the chain ends. */
  note?: string
  /** Text that it puts into the value unchanged. */
  text?: string
  /** The first changing resource on the way. */
  resource?: string
  secret?: boolean
}

/** Something whose value is traced, and how its step reads. */
export type Teller = {
  subject: string
  site: Site
  secret: boolean
  tell: (source?: string, next?: Link) => string
  /** The root, if the chain ends here. */
  end: (site: Site) => Root
}

export const stepAt = (subject: string, message: string, site?: Site): Cause => ({
  subject,
  message,
  ...(site && placeOf(site)),
})

export const lastLink = (step: Cause, root: Root, secret = false): Link => ({
  step,
  root,
  length: 1,
  last: step,
  secret,
})

export function linkTo(step: Cause, next: Link, secret = false): Link {
  return { step, next, root: next.root, length: next.length + 1, last: next.last, secret: secret || next.secret }
}

export const cutLink = (subject: string) =>
  lastLink(stepAt(subject, 'The chain is too long to follow further, so the trace stops here.'), TOO_DEEP)

export function follow(teller: Teller, lead: Lead): Link {
  const site = lead.site ?? teller.site
  const secret = teller.secret || lead.secret === true
  const origin = { teller, lead }
  if (lead.link) {
    return { ...linkTo(stepAt(teller.subject, teller.tell(lead.name, lead.link), site), lead.link, secret), origin }
  }
  const message = lead.note ? `${teller.tell()} ${lead.note}` : teller.tell()
  const root = { ...teller.end(site), byOmission: lead.unset === true || lead.note !== undefined }
  return { ...lastLink(stepAt(teller.subject, message, site), root, secret), origin }
}

const MAX_LEADS = 16

const lineOf = ({ site }: Lead) => `${site?.file ?? ''}:${site?.line ?? 0}`
const destination = (lead: Lead) => lead.resource ?? lead.link?.root.key ?? lineOf(lead)

/** The leads worth keeping, surest first. The two weakest ranks stay together, for the values to decide between. */
export function surest(leads: readonly Lead[]): Lead[] {
  if (leads.length < 2) return [...leads]
  const best = leads.reduce((least, { rank }) => Math.min(least, rank), UNEDITED)
  const kept = leads.filter(({ rank }) => rank === best || best === POSSIBLE).sort((a, b) => a.rank - b.rank)
  const distinct = groupBy(kept, (lead) => `${destination(lead)} ${lead.text ?? ''}`)
  return [...distinct.values()].slice(0, MAX_LEADS).map(([first]) => first)
}

/** The old and the new value, where both are known. */
export type Sides = { before: unknown; after: unknown }

const textOf = (value: unknown) => (typeof value === 'string' || typeof value === 'number' ? String(value) : undefined)

/** The candidates that remain. Text that is in the new value and was not in the old one has surely changed. */
export function candidates(leads: readonly Lead[], sides?: Sides): Lead[] {
  const [before, after] = [textOf(sides?.before), textOf(sides?.after)]
  const isNew = ({ text }: Lead) => text !== undefined && !!after?.includes(text) && before?.includes(text) === false
  const proved = (lead: Lead) => (lead.rank === LIKELY ? { ...lead, rank: PROVEN } : lead)
  const shown = leads.some(isNew) ? leads.filter(isNew).map(proved) : leads
  const best = shown.filter(({ rank }) => rank === shown[0]?.rank)
  return [...groupBy(best, destination).values()].map(([first]) => first)
}

/** Of several true causes, one that cannot be avoided comes first, so that no remedy promises too much. */
export const byWeight = (a: Link, b: Link) =>
  Number(a.root.avoidable ?? false) - Number(b.root.avoidable ?? false) || a.length - b.length

/** The chain for a value with these candidates. Where none of them is certain, it stops and says so. */
export function conclude(teller: Teller, leads: readonly Lead[]): Link {
  const [first, second] = leads
  const nothing = teller.site.file ? 'Nothing in the code tells why' : 'The plan alone does not tell why'
  if (!first) return stop(teller, teller.site, `${nothing}, so the trace stops here.`, false)
  if (!second) return follow(teller, first)
  const links = leads.map((lead) => follow(teller, lead))
  const [firmest, ...others] = links.toSorted(byWeight)
  if (firmest && first.rank === PROVEN) return { ...firmest, others }

  const onward = leads.flatMap(({ link }) => link?.origin ?? [])
  const shared = onward[0]?.teller
  if (shared && onward.filter(({ teller }) => teller === shared).length === leads.length) {
    const further = onward.map(({ lead }) => lead)
    return follow(teller, { ...first, link: conclude(shared, further) })
  }
  const site = (leads.every((lead) => lineOf(lead) === lineOf(first)) && first.site) || teller.site
  const secret = links.some((link) => link.secret)
  const names = unique(leads.map(({ name }) => (name ? code(name) : 'what is written here')))
  const joint = commonLink(leads)
  if (joint) {
    const message = `${teller.tell()} It comes from one of ${list(names, 4)}, which have the same cause.`
    const step = stepAt(teller.subject, message, site)
    return { ...linkTo(step, joint, secret), others: leads.flatMap(({ link }) => (link ? linkTo(step, link) : [])) }
  }
  const choices = names.length > 1 ? `any of ${list(names, 4)}` : `more than one part of ${list(names)}`
  return stop(teller, site, `The trace stops here: it may come from ${choices}.`, secret)
}

function stop(teller: Teller, site: Site, why: string, secret: boolean): Link {
  const root = { ...teller.end(site), byOmission: true }
  return lastLink(stepAt(teller.subject, `${teller.tell()} ${why}`, site), root, secret || teller.secret)
}

export function linksOf(link: Link | undefined, most: number): Link[] {
  const links: Link[] = []
  for (let at = link; at && links.length < most; at = at.next) links.push(at)
  return links
}

const MAX_STEPS = 60
const MAX_OTHERS = 3

export const isCut = ({ length, root }: Link) => length > MAX_STEPS || root.key === TOO_DEEP.key

function ownSteps(link: Link): Cause[] {
  if (link.length <= MAX_STEPS) return linksOf(link, MAX_STEPS).map(({ step }) => step)
  const head = linksOf(link, MAX_STEPS - 1).map(({ step }) => step)
  const gap = stepAt('…', `The chain is too long to show: ${plural(link.length - MAX_STEPS, 'step')} left out.`)
  return [...head, gap, link.last]
}

/** Every step comes before those that cause it, and the list ends at the link's own root. */
export function stepsOf(link: Link): Cause[] {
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

/** The first link that all of these chains pass. */
function commonLink(leads: readonly Lead[]): Link | undefined {
  const [first = [], ...others] = leads.map(({ link }) => linksOf(link, MAX_LEADS))
  return first.find((link) => others.every((chain) => chain.includes(link)))
}

export const valueRoot = (title: string, unknown: boolean, site: Site) =>
  rootAt(unknown ? 'unknown' : 'value', site, `${title} ${unknown ? 'is unknown until apply' : 'has a new value'}`)
