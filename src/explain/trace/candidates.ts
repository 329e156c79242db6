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
  stopped,
  surest,
  UNEDITED,
  valueRoot,
  type Candidate,
  type StepWriter,
} from './chain.ts'
import { rootAt, volatileRoot } from './roots.ts'
import { editedLine, firstLine, losesLines, rangeOf, within, type Edits, type SourceRange } from '../source-range.ts'
import { addressIn } from '../instance-tree.ts'
import { itemsOf, outline, primitiveOf, rangeOfValue, type Value } from '../values/value.ts'

/** A question asks why a value is unknown, why it is new, or which changing resources it depends on at all. */
export type Question = 'unknown' | 'new' | 'pending'

type Of<Kind extends Value['kind']> = Extract<Value, { kind: Kind }>

/** This depth allows for some 80 resources in a row, and is far from overflowing the stack. */
const MAX_DEPTH = 400

const FROM_OUTSIDE = 'It is given from outside the code, so the trace stops here.'

const atMost = (rank: number) => (candidate: Candidate) => ({ ...candidate, rank: Math.max(candidate.rank, rank) })
const withoutText = (candidate: Candidate): Candidate => ({ ...candidate, text: undefined })

function textOf(value: Value): string | undefined {
  const data = primitiveOf(value)
  return data === undefined || data === null || data === '' ? undefined : String(data)
}

export class Candidates {
  readonly #found = new Map<Question, Map<Value, readonly Candidate[]>>()
  #depth = 0

  constructor(
    private readonly edits: Edits,
    private readonly ofAttribute: (value: Of<'attribute'>, question: Question) => readonly Candidate[],
  ) {}

  of(value: Value, question: Question): readonly Candidate[] {
    const found = cached(this.#found, question, () => new Map<Value, readonly Candidate[]>())
    return cached(found, value, () => {
      if (this.#depth >= MAX_DEPTH) return [{ rank: LIKELY, link: cutLink('…') }]
      if (question === 'unknown' && primitiveOf(value) !== undefined) return []
      this.#depth++
      const candidates = this.#find(value, question)
      this.#depth--
      return surest(candidates)
    })
  }

  #all = (values: readonly Value[], question: Question) => values.flatMap((value) => this.of(value, question))

  #find(value: Value, question: Question): readonly Candidate[] {
    switch (value.kind) {
      case 'fixed':
        return []
      case 'literal':
        return question === 'new' ? [value.shape ? this.#shape(value.range) : this.#literal(value)] : []
      case 'variable':
        return question === 'new'
          ? [{ rank: POSSIBLE, range: value.range, note: FROM_OUTSIDE, stops: true, text: textOf(value) }]
          : []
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

  #literal(value: Of<'literal'>): Candidate {
    const line = editedLine(value.range, this.edits)
    const text = textOf(value)
    if (line) return { text, rank: LIKELY, range: { ...value.range, line } }
    // A fetched module's own text changes with its version, which no line of it shows.
    const isUnchanged = line === false || this.#isPinned(value.range)
    return { text, rank: isUnchanged ? UNEDITED : POSSIBLE, range: value.range }
  }

  /** The keys of a written collection or block change when a line is added or removed. */
  #shape(whole: SourceRange): Candidate {
    if (losesLines(whole, this.edits))
      return { unset: true, rank: LIKELY, range: whole, note: 'A line is removed here.' }
    const range = firstLine(whole)
    if (editedLine(range, this.edits)) return { unset: true, rank: LIKELY, range }
    const note = 'The code here sets no value for that part, so a line may have been removed.'
    return { unset: true, rank: editedLine(whole, this.edits) ? POSSIBLE : UNEDITED, range, note }
  }

  /** A fetched module is pinned if its call is known to name the same source and version as before. */
  #isPinned({ module }: SourceRange): boolean {
    const { parent, call, definition } = module
    if (!parent || !call || definition?.inRepository) return false
    if (!parent.definition?.inRepository) return this.#isPinned({ ...call, module: parent })
    const pins = ['source', 'version'].flatMap((name) => call.attributes.get(name) ?? [])
    return pins.every((pin) => editedLine(rangeOf(parent, pin), this.edits) === false)
  }

  #named({ holder, inner }: Of<'named'>, question: Question): Candidate[] {
    const range = rangeOfValue(inner)
    const candidates = this.of(inner, question)
    if (!range || question === 'pending') return [...candidates]
    const { subject, name, label, title, secret } = holder
    const unknown = question === 'unknown'
    const state = unknown ? 'is unknown until apply' : 'has a new value'
    const writer: StepWriter = {
      subject,
      range,
      secret,
      tell: (source) => `${label} ${source ? `comes from ${code(source)}` : state}.`,
      end: (end) => valueRoot(title, unknown, end),
    }
    return candidates.map((candidate) => ({
      rank: candidate.rank,
      text: candidate.text,
      resource: candidate.resource,
      name,
      link: follow(writer, candidate),
    }))
  }

  #choice({ options, by, range, reference }: Of<'choice'>, question: Question): Candidate[] {
    // What picks an option may change and still pick the same one.
    const picking = this.#all(by, question)
      .filter(({ unset, rank }) => !unset || rank < UNEDITED)
      .map(atMost(question === 'new' ? LIKELY : PROVEN))
    const picked = this.#all(options, question).map(atMost(options.length > 1 ? LIKELY : PROVEN))
    // An option's text is also new in the value when it is merely picked in place of another.
    const candidates = picking.length ? [...picking, ...picked].map(withoutText) : picked
    const placed = reference
      ? candidates.map((candidate) => (candidate.link ? { ...candidate, range } : candidate))
      : candidates
    return this.#at(range, placed, question)
  }

  #derived(
    { inputs, verbatim, loose, partial, secret, absent, range }: Of<'derived'>,
    question: Question,
  ): Candidate[] {
    let candidates = this.#all(inputs, question)
    if (absent && question === 'unknown') return []
    if (partial && question === 'new') candidates = candidates.filter(({ rank }) => rank <= LIKELY)
    if (loose) candidates = candidates.map(atMost(LIKELY))
    if (!verbatim) candidates = candidates.map(withoutText)
    const placed = range ? this.#at(range, candidates, question) : candidates
    return secret ? placed.map((candidate) => ({ ...candidate, secret })) : placed
  }

  /** An edited expression is itself the cause where nothing that goes into it is known to change. */
  #at(range: SourceRange, candidates: readonly Candidate[], question: Question): Candidate[] {
    const line = question === 'new' && candidates.every(({ rank }) => rank > LIKELY) && editedLine(range, this.edits)
    if (line)
      return [{ rank: LIKELY, range: { ...range, line }, secret: candidates.some((candidate) => candidate.secret) }]
    return candidates.map((candidate) => (candidate.range ? candidate : { ...candidate, range }))
  }
}

function volatile({ name, range }: Of<'volatile'>): Candidate {
  const step = stepAt(name, `${code(name)} gives a new value on every run.`, range)
  return { rank: PROVEN, name, range, link: lastLink(step, volatileRoot(name, range)) }
}

function surroundings({ name, range }: Of<'surroundings'>): Candidate {
  const isPath = name.startsWith('path.')
  const reads = isPath ? 'depends on where the plan is made' : 'reads from outside the code'
  const step = stepAt(name, `${code(name)} ${reads}, so the trace stops here.`, range)
  const root = rootAt('surroundings', range, `${code(name)} gives a new result`, { byOmission: true })
  return { rank: isPath ? UNEDITED : POSSIBLE, name, range, link: lastLink(stopped(step), root) }
}

function gap({ name, deep, range }: Of<'gap'>, question: Question): Candidate {
  const subject = addressIn(range.module, name)
  const unknown = question === 'unknown'
  const candidate = { rank: unknown ? LIKELY : POSSIBLE, name }
  if (deep) return { ...candidate, link: cutLink(subject) }
  const why = range.module.definition?.files.length ? 'could not be read' : 'is not in the plan file'
  const step = stepAt(subject, `The code of ${within(range.module, name)} ${why}, so the trace stops here.`)
  return { ...candidate, link: lastLink(stopped(step), { ...valueRoot(code(name), unknown, range), byOmission: true }) }
}
