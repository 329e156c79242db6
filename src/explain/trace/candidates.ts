// From a value to the ways in which it may have changed.
import { cached } from '../../model/collections.ts'
import { code } from '../../model/text.ts'
import {
  cutLink,
  follow,
  lastLink,
  LIKELY,
  POSSIBLE,
  PROVEN,
  stepAt,
  surest,
  UNEDITED,
  valueRoot,
  type Lead,
  type Teller,
} from './chain.ts'
import { rootAt, volatileRoot } from './roots.ts'
import { editedLine, firstLine, losesLines, siteOf, within, type Edits, type Site } from '../source-range.ts'
import { addressIn } from '../instance-tree.ts'
import { itemsOf, outline, primitiveOf, siteOfValue, type Value } from '../values/value.ts'

/** What is asked of a value: why it is unknown, why it is new, or which changing resources it depends on at all. */
export type Question = 'unknown' | 'new' | 'pending'

type Of<Kind extends Value['kind']> = Extract<Value, { kind: Kind }>

/** Values inside values, across resources: some 80 resources in a row, and far from overflowing the stack. */
const MAX_DEPTH = 400

const FROM_OUTSIDE = 'It is given from outside the code, so the trace stops here.'

const atMost = (rank: number) => (lead: Lead) => ({ ...lead, rank: Math.max(lead.rank, rank) })
const withoutText = (lead: Lead): Lead => ({ ...lead, text: undefined })

function textOf(value: Value): string | undefined {
  const data = primitiveOf(value)
  return data === undefined || data === null || data === '' ? undefined : String(data)
}

export class Leads {
  readonly #found = new Map<Question, Map<Value, readonly Lead[]>>()
  #depth = 0

  constructor(
    private readonly edits: Edits,
    private readonly ofAttribute: (value: Of<'attribute'>, question: Question) => readonly Lead[],
  ) {}

  of(value: Value, question: Question): readonly Lead[] {
    const found = cached(this.#found, question, () => new Map<Value, readonly Lead[]>())
    return cached(found, value, () => {
      if (this.#depth >= MAX_DEPTH) return [{ rank: LIKELY, link: cutLink('…') }]
      if (question === 'unknown' && primitiveOf(value) !== undefined) return []
      this.#depth++
      const leads = this.#find(value, question)
      this.#depth--
      return surest(leads)
    })
  }

  #all = (values: readonly Value[], question: Question) => values.flatMap((value) => this.of(value, question))

  #find(value: Value, question: Question): readonly Lead[] {
    switch (value.kind) {
      case 'fixed':
        return []
      case 'literal':
        return question === 'new' ? [value.shape ? this.#shape(value.site) : this.#literal(value)] : []
      case 'variable':
        return question === 'new' ? [{ rank: POSSIBLE, site: value.site, note: FROM_OUTSIDE, text: textOf(value) }] : []
      case 'surroundings':
        return question === 'new' ? [surroundings(value)] : []
      case 'volatile':
        return question === (value.unknown ? 'unknown' : 'new') ? [volatile(value)] : []
      case 'gap':
        return question === 'pending' ? [] : [gap(value, question)]
      case 'attribute':
        return this.ofAttribute(value, question)
      case 'named':
        return this.#named(value, question)
      case 'collection':
        return this.#all([...(itemsOf(value) ?? []), outline(value)], question)
      case 'choice':
        return this.#choice(value, question)
      case 'derived':
        return this.#derived(value, question)
    }
  }

  #literal(value: Of<'literal'>): Lead {
    const line = editedLine(value.site, this.edits)
    const text = textOf(value)
    if (line) return { text, rank: LIKELY, site: { ...value.site, line } }
    // A fetched module's own text changes with its version, which no line of it shows.
    const isUnchanged = line === false || this.#isPinned(value.site)
    return { text, rank: isUnchanged ? UNEDITED : POSSIBLE, site: value.site }
  }

  /** The keys of a collection or a block that is written out. */
  #shape(whole: Site): Lead {
    if (losesLines(whole, this.edits))
      return { unset: true, rank: LIKELY, site: whole, note: 'A line is removed here.' }
    const site = firstLine(whole)
    if (editedLine(site, this.edits)) return { unset: true, rank: LIKELY, site }
    const note = 'The code here sets no value for that part, so a line may have been removed.'
    return { unset: true, rank: editedLine(whole, this.edits) ? POSSIBLE : UNEDITED, site, note }
  }

  /** Whether the call that fetches this module is known to name the same source and version as before. */
  #isPinned({ module }: Site): boolean {
    const { parent, call, definition } = module
    if (!parent || !call || definition?.inRepository) return false
    if (!parent.definition?.inRepository) return this.#isPinned({ ...call, module: parent })
    const pins = ['source', 'version'].flatMap((name) => call.attributes.get(name) ?? [])
    return pins.every((pin) => editedLine(siteOf(parent, pin), this.edits) === false)
  }

  #named({ holder, inner }: Of<'named'>, question: Question): Lead[] {
    const site = siteOfValue(inner)
    const leads = this.of(inner, question)
    if (!site || question === 'pending') return [...leads]
    const { subject, name, label, title, secret } = holder
    const unknown = question === 'unknown'
    const state = unknown ? 'is unknown until apply' : 'has a new value'
    const teller: Teller = {
      subject,
      site,
      secret,
      tell: (source) => `${label} ${source ? `comes from ${code(source)}` : state}.`,
      end: (end) => valueRoot(title, unknown, end),
    }
    return leads.map((lead) => ({
      rank: lead.rank,
      text: lead.text,
      resource: lead.resource,
      name,
      link: follow(teller, lead),
    }))
  }

  #choice({ options, by, site, reference }: Of<'choice'>, question: Question): Lead[] {
    // What picks an option may change and still pick the same one.
    const picking = this.#all(by, question)
      .filter(({ unset, rank }) => !unset || rank < UNEDITED)
      .map(atMost(question === 'new' ? LIKELY : PROVEN))
    const picked = this.#all(options, question).map(atMost(options.length > 1 ? LIKELY : PROVEN))
    // An option's text is also new in the value when it is merely picked in place of another.
    const leads = picking.length ? [...picking, ...picked].map(withoutText) : picked
    const placed = reference ? leads.map((lead) => (lead.link ? { ...lead, site } : lead)) : leads
    return this.#at(site, placed, question)
  }

  #derived({ inputs, verbatim, loose, partial, secret, absent, site }: Of<'derived'>, question: Question): Lead[] {
    let leads = this.#all(inputs, question)
    if (absent && question === 'unknown') return []
    if (partial && question === 'new') leads = leads.filter(({ rank }) => rank <= LIKELY)
    if (loose) leads = leads.map(atMost(LIKELY))
    if (!verbatim) leads = leads.map(withoutText)
    const placed = site ? this.#at(site, leads, question) : leads
    return secret ? placed.map((lead) => ({ ...lead, secret })) : placed
  }

  /** An edited expression is itself the cause where nothing that goes into it is known to change. */
  #at(site: Site, leads: readonly Lead[], question: Question): Lead[] {
    const line = question === 'new' && leads.every(({ rank }) => rank > LIKELY) && editedLine(site, this.edits)
    if (line) return [{ rank: LIKELY, site: { ...site, line }, secret: leads.some((lead) => lead.secret) }]
    return leads.map((lead) => (lead.site ? lead : { ...lead, site }))
  }
}

function volatile({ name, site }: Of<'volatile'>): Lead {
  const step = stepAt(name, `${code(name)} gives a new value on every run.`, site)
  return { rank: PROVEN, name, site, link: lastLink(step, volatileRoot(name, site)) }
}

function surroundings({ name, site }: Of<'surroundings'>): Lead {
  const isPath = name.startsWith('path.')
  const reads = isPath ? 'depends on where the plan is made' : 'reads from outside the code'
  const step = stepAt(name, `${code(name)} ${reads}, so the trace stops here.`, site)
  const root = rootAt('surroundings', site, `${code(name)} gives a new result`, { byOmission: true })
  return { rank: isPath ? UNEDITED : POSSIBLE, name, site, link: lastLink(step, root) }
}

function gap({ name, deep, site }: Of<'gap'>, question: Question): Lead {
  const subject = addressIn(site.module, name)
  const unknown = question === 'unknown'
  const lead = { rank: unknown ? LIKELY : POSSIBLE, name }
  if (deep) return { ...lead, link: cutLink(subject) }
  const why = site.module.definition?.files.length ? 'could not be read' : 'is not in the plan file'
  const step = stepAt(subject, `The code of ${within(site.module, name)} ${why}, so the trace stops here.`)
  return { ...lead, link: lastLink(step, { ...valueRoot(code(name), unknown, site), byOmission: true }) }
}
