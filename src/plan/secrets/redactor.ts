// Only the redactor hides secrets. There is one for a run, so that a secret of one environment is hidden in all.
import { mapKeys, parseAddress, parseSteps } from '../../model/address.ts'
import type { Finding, Redacted } from '../../model/finding.ts'
import { HIDDEN } from '../../model/text.ts'
import { SHORTEST, type Span } from './finder.ts'
import { KnownSecrets } from './known.ts'
import { entriesOf, hasMark, itemsOf } from '../marks.ts'
import { digitsOf } from '../numbers.ts'
import type { Plan } from '../plan.ts'
import { decodeJson } from '../scan.ts'
import { SecretSet, standsAlone } from './secret-set.ts'
import { isPlain } from './plain.ts'
import { addComingMarks, eachSensitiveInPlan, eachSensitiveInState, type ComingMarks } from './sensitive.ts'
import { findSecrets } from './shapes.ts'
import { objectsIn, outputsIn } from './state.ts'
import { eachUnmarked, markUnmarked } from './unmarked.ts'
import { DoubtedOutputs, outputsReadIn } from './upstream.ts'
import { unquote } from '../text/cursor.ts'

/** The rest of a resource's name is looked for this far around a match. */
const NAME_REACH = 160
/** Texts that repeat do so early, and the others are not worth keeping. */
const MOST_REMEMBERED = 2000

/** Overlapping and touching spans become one, so that no part of either secret is left. */
function hide(text: string, spans: Span[]): string {
  if (spans.length === 0) return text
  let result = ''
  let hiddenTo = -1
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
    if (start > hiddenTo) result += text.slice(Math.max(hiddenTo, 0), start) + HIDDEN
    hiddenTo = Math.max(hiddenTo, end)
  }
  return result + text.slice(hiddenTo)
}

/** Text may be redacted twice, and the engine has a placeholder of its own. */
function isInPlaceholder(text: string, [start, end]: Span): boolean {
  return [HIDDEN, '(sensitive value)'].some(
    (word) =>
      end - start <= word.length && text.slice(Math.max(0, end - word.length), start + word.length).includes(word),
  )
}

const instanceKeys = (address: string) =>
  parseSteps(address)?.flatMap(({ key }) => (key.startsWith('["') ? unquote(key.slice(1, -1)) : []))

export class Redactor {
  readonly #secrets = new KnownSecrets()
  readonly #suspects = new KnownSecrets()
  readonly #doubted = new DoubtedOutputs()
  readonly #coming: ComingMarks = new Map()
  readonly #masked = new SecretSet()
  readonly #shortMasked: string[] = []
  readonly #patterns: RegExp[]
  /** The addresses of each plan are parsed into `#names` only when a match needs them, since that is slow. */
  readonly #addresses: string[][] = []
  readonly #names = new Set<string>()
  #remembered?: Map<string, string>

  constructor({ patterns = [], values = [] }: { patterns?: RegExp[]; values?: string[] } = {}) {
    this.#patterns = patterns.map(({ source, flags }) => new RegExp(source, `${flags.replace(/[gy]/g, '')}g`))
    for (const value of values) {
      const { length } = value.trim()
      if (length >= SHORTEST) this.#masked.add(value, true)
      else if (length > 0) this.#shortMasked.push(value.trim())
      this.add(decodeJson(value))
    }
  }

  /** The parts of a secret are secrets too, but for those that plainly are none. */
  readonly add = (value: unknown): void => this.#secrets.add(value)

  /** A suspect is a value that only its name, its shape or its origin gives away. */
  readonly suspect = (value: unknown): void => this.#suspects.add(value)

  /** A value from another root is hidden until that root's plan or state says that it is not sensitive. */
  readonly doubt = (value: unknown): void => this.#doubted.doubt(value)

  /** The plan itself gains marks for what its names give away. */
  learnPlan(plan: Plan): void {
    eachSensitiveInPlan(plan, this.add)
    markUnmarked(plan, this.suspect)
    addComingMarks(plan, this.#coming)
    const read = outputsReadIn(plan.priorState)
    this.doubt(read)
    const open = plan.outputs.filter(
      ({ beforeSensitive, afterSensitive }) => !hasMark([beforeSensitive, afterSensitive]),
    )
    // Terragrunt hands a dependency's outputs over as variables.
    this.#doubted.clear(
      open.map(({ before, after }) => [before, after]),
      [read, plan.variables],
    )
    this.#addresses.push(plan.resources.map(({ address }) => address))
    if (this.#patterns.length === 0) return
    const resources = [...plan.resources, ...plan.drift]
    for (const { before, after } of [...resources, ...plan.outputs]) this.#addMatches([before, after])
    this.#addMatches([plan.variables, resources.map(({ address }) => instanceKeys(address))])
  }

  /** The text is that of `state pull` or of `show -json`. Any other teaches nothing. */
  learnState(stateJson: string): void {
    const state = decodeJson(stateJson)
    eachSensitiveInState(state, this.#coming, this.add)
    for (const { values } of objectsIn(state)) eachUnmarked(values, this.suspect)
    this.#learnOutputs(state)
    if (this.#patterns.length > 0) this.#addMatches(state)
  }

  /** Only the outputs of another root's state are learned, since nothing else of it can reach this run. */
  learnUpstream(state: unknown): void {
    for (const { value, sensitive } of outputsIn(state)) if (sensitive) this.add(value)
    this.#learnOutputs(state)
  }

  #learnOutputs(state: unknown): void {
    const read = outputsReadIn(state)
    this.doubt(read)
    const open = outputsIn(state).filter(({ sensitive }) => !sensitive)
    for (const { name, value } of open) eachUnmarked(value, this.suspect, name)
    this.#doubted.clear(
      open.map(({ value }) => value),
      read,
    )
  }

  /** What a mask matches in one spelling of a value, bare or as the engine's `name = "value"`, is hidden in all. */
  #addMatches(value: unknown, name = ''): void {
    const text = digitsOf(value) ?? value
    if (typeof text !== 'string') {
      for (const item of itemsOf(value)) this.#addMatches(item)
      for (const [key, item] of entriesOf(value)) this.#addMatches(item, key)
      return
    }
    const prefix = `${name} = `
    const reachesValue = (match: RegExpExecArray) => match.index + match[0].length > prefix.length
    for (const pattern of this.#patterns) {
      const matches = text.match(pattern)
      if (matches) for (const match of matches) this.#secrets.addText(match)
      else if ([...(prefix + JSON.stringify(value)).matchAll(pattern)].some(reachesValue)) this.#secrets.addText(text)
    }
  }

  text(text: string): string {
    const known = this.#remembered?.get(text)
    if (known !== undefined) return known
    const redacted = this.#hide(text, this.#secrets.find(text, true).concat(this.#findGuessed(text, true)))
    if (this.#remembered && this.#remembered.size < MOST_REMEMBERED) this.#remembered.set(text, redacted)
    return redacted
  }

  /** A large plan repeats its names and values, so each is redacted once during `work`, which must teach nothing. */
  remembering<Result>(work: () => Result): Result {
    this.#remembered = new Map()
    try {
      return work()
    } finally {
      this.#remembered = undefined
    }
  }

  #findGuessed = (text: string, withShort: boolean) =>
    findSecrets(text).concat(this.#suspects.find(text, withShort), this.#doubted.find(text, withShort))

  address(address: string): string {
    if (!address.includes('["')) return address
    return mapKeys(address, (key) => (key.startsWith('["') ? `["${this.#key(key.slice(2, -2))}"]` : key))
  }

  /**
   * Engines refuse a sensitive instance key, so one that equals a short secret does so by chance. A policy names
   * instances by their keys, so no guess hides a plain one.
   */
  #key(key: string): string {
    return this.#hide(key, this.#secrets.find(key, false).concat(isPlain(key) ? [] : this.#findGuessed(key, false)))
  }

  finding(finding: Finding): Redacted<Finding> {
    const redacted = { ...finding, subject: this.text(finding.subject), message: this.text(finding.message) }
    if (finding.to !== undefined) redacted.to = this.text(finding.to)
    for (const field of ['detail', 'advice'] as const) {
      const text = finding.internal?.[field]
      if (text !== undefined) redacted.internal = { ...redacted.internal, [field]: this.text(text) }
    }
    return redacted as Redacted<Finding>
  }

  #hide(text: string, secrets: Span[]): string {
    const spans = secrets.filter((span) => !this.#isInName(text, span)).concat(this.#findMasked(text))
    return hide(
      text,
      spans.filter((span) => !isInPlaceholder(text, span)),
    )
  }

  #findMasked(text: string): Span[] {
    const spans = this.#masked.findDistinct(text)
    for (const pattern of this.#patterns) {
      for (const { 0: match, index } of text.matchAll(pattern)) if (match) spans.push([index, index + match.length])
    }
    for (const value of this.#shortMasked) {
      for (let at = text.indexOf(value); at >= 0; at = text.indexOf(value, at + 1)) {
        if (standsAlone(text, [at, at + value.length])) spans.push([at, at + value.length])
      }
    }
    return spans
  }

  /** The type and name of a planned resource are source code and shown in any case, so a match there stays. */
  #isInName(text: string, [start, end]: Span): boolean {
    const match = text.slice(start, end)
    if (match.length === text.length || !/^[\w-]+$/.test(match)) return false
    const before = text.slice(Math.max(0, start - NAME_REACH), start)
    const [, previous, head = ''] = /(?<![\w-])(?:([\w-]+)(?:\.|" "))?([\w-]*)$/.exec(before) ?? []
    const [, tail = '', next] = /^([\w-]*)(?:(?:\.|" ")([\w-]+))?/.exec(text.slice(end, end + NAME_REACH)) ?? []
    const word = head + match + tail
    return (!!previous && this.#isName(`${previous}.${word}`)) || (!!next && this.#isName(`${word}.${next}`))
  }

  #isName(name: string): boolean {
    for (const text of this.#addresses.splice(0).flat()) {
      const address = parseAddress(text)
      if (!address) continue
      this.#names.add(`${address.type}.${address.name}`)
      for (const module of address.modules) this.#names.add(`module.${module.name}`)
    }
    return this.#names.has(name)
  }
}
