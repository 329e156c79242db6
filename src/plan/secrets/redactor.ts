// The one place that hides secrets. There is one for a run, and it only ever learns.
import { mapKeys, parseAddress, parseSteps } from '../../model/address.ts'
import type { Finding, Redacted } from '../../model/finding.ts'
import { HIDDEN } from '../../model/text.ts'
import { SHORTEST, type Span } from './finder.ts'
import { entriesOf, itemsOf } from '../marks.ts'
import { digitsOf } from '../numbers.ts'
import type { Plan } from '../plan.ts'
import { decodeJson } from '../scan.ts'
import { SecretSet, standsAlone } from './secret-set.ts'
import { eachSensitiveInPlan, eachSensitiveInState } from './sensitive.ts'
import { unquote } from '../text/cursor.ts'

/** `password`, `DB_HOST`, `clientId`, `tls.crt`: a key of a marked map that names a secret, and is none itself. */
const FIELD_NAME =
  /^(?:.{0,7}|[A-Za-z]+\d{0,3}|[a-z./-]+\d{0,3}|[a-z][a-z\d]*(?:_[a-z\d]+)+|[A-Z][A-Z\d]*(?:_[A-Z\d]+)+)$/
/** How far around a match the rest of a resource's name is looked for. */
const NAME_REACH = 160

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
  readonly #secrets = new SecretSet()
  readonly #masked = new SecretSet()
  readonly #shortMasked: string[] = []
  readonly #patterns: RegExp[]
  readonly #learned = new Set<string>()
  /** The addresses of each plan, until a match needs them as `#names`: `TYPE.NAME` and `module.NAME`. */
  readonly #addresses: string[][] = []
  readonly #names = new Set<string>()

  constructor({ patterns = [], values = [] }: { patterns?: RegExp[]; values?: string[] } = {}) {
    this.#patterns = patterns.map(({ source, flags }) => new RegExp(source, `${flags.replace(/[gy]/g, '')}g`))
    for (const value of values) {
      const { length } = value.trim()
      if (length >= SHORTEST) this.#masked.add(value, true)
      else if (length > 0) this.#shortMasked.push(value.trim())
      this.add(decodeJson(value))
    }
  }

  /** Every string and number inside is a secret. */
  readonly add = (value: unknown): void => {
    const text = digitsOf(value) ?? value
    if (typeof text === 'string') this.#addText(text)
    else if (Array.isArray(value)) for (const item of value) this.add(item)
    else {
      for (const [key, item] of entriesOf(value)) {
        if (!FIELD_NAME.test(key)) this.#addText(key)
        this.add(item)
      }
    }
  }

  #addText(text: string): void {
    if (this.#learned.has(text)) return
    this.#learned.add(text)
    this.#secrets.add(text)
    // The engine prints a string that holds JSON as `jsonencode(…)`, one value to a line.
    this.add(decodeJson(text))
  }

  learnPlan(plan: Plan): void {
    eachSensitiveInPlan(plan, this.add)
    this.#addresses.push(plan.resources.map(({ address }) => address))
    if (this.#patterns.length === 0) return
    const resources = [...plan.resources, ...plan.drift]
    for (const { before, after } of [...resources, ...plan.outputs]) this.#addMatches([before, after])
    this.#addMatches([plan.variables, resources.map(({ address }) => instanceKeys(address))])
  }

  /** Takes the output of `state pull` or of `show -json`. Any other text teaches nothing. */
  learnState(stateJson: string): void {
    const state = decodeJson(stateJson)
    eachSensitiveInState(state, this.add)
    if (this.#patterns.length > 0) this.#addMatches(state)
  }

  /** What a mask matches in one spelling of a value, bare or as the engine's `name = "value"`, is hidden in all. */
  #addMatches(value: unknown, name = ''): void {
    const text = digitsOf(value) ?? value
    if (typeof text !== 'string') {
      for (const item of itemsOf(value)) this.#addMatches(item)
      for (const [key, item] of entriesOf(value)) this.#addMatches(item, key)
      return
    }
    const lead = `${name} = `
    const reachesValue = (match: RegExpExecArray) => match.index + match[0].length > lead.length
    for (const pattern of this.#patterns) {
      const matches = text.match(pattern)
      if (matches) this.add(matches)
      else if ([...(lead + JSON.stringify(value)).matchAll(pattern)].some(reachesValue)) this.add(text)
    }
  }

  text(text: string): string {
    return this.#hide(text, this.#secrets.findShort(text))
  }

  /** Engines refuse a sensitive instance key, so a key that equals a short secret does so by chance. */
  address(address: string): string {
    if (!address.includes('["')) return address
    return mapKeys(address, (key) => (key.startsWith('["') ? `["${this.#hide(key.slice(2, -2), [])}"]` : key))
  }

  finding(finding: Finding): Redacted<Finding> {
    const redacted = { ...finding, subject: this.text(finding.subject), message: this.text(finding.message) }
    if (finding.to !== undefined) redacted.to = this.text(finding.to)
    const detail = finding.internal?.detail
    if (detail !== undefined) redacted.internal = { ...redacted.internal, detail: this.text(detail) }
    return redacted as Redacted<Finding>
  }

  #hide(text: string, short: Span[]): string {
    const secrets = short.concat(this.#secrets.findDistinct(text)).filter((span) => !this.#isInName(text, span))
    const spans = secrets.concat(this.#findMasked(text))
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

  /** Whether a match lies in the type or name of a planned resource, which is source code and shown in any case. */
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
