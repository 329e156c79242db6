// A section notes a mistake with its line and reads on, so that one run shows all mistakes.
import { code, list } from '../model/text.ts'
import { KEYS_OF, type SectionKind } from './keys.ts'
import { suggestion } from './nearest.ts'
import { linesOf, WrongValue, type ValueReader } from './values.ts'
import type { YamlEntry, Mistake, Node } from './yaml.ts'

export type Located<Value = string> = { value: Value; line: number }

const isEmpty = (node: Node) => node.kind === 'scalar' && node.value === null

function unknownKey(key: string, kind: SectionKind): string {
  const start = `${code(key)} is not a key of ${kind}.`
  const homes = Object.entries(KEYS_OF).flatMap(([home, keys]) => (keys.includes(key) ? [home] : []))
  if (homes.length > 0) return `${start} It belongs in ${homes.join(' or ')}.`
  return start + (suggestion(key, KEYS_OF[kind]) || ` The keys are ${list(KEYS_OF[kind].map(code))}.`)
}

export class ConfigSection {
  readonly #entries: ReadonlyMap<string, YamlEntry>

  constructor(
    node: Node | undefined,
    kind: SectionKind,
    readonly mistakes: Mistake[],
  ) {
    this.#entries = this.#entriesOf(
      node,
      kind.replace(/^./, (letter) => letter.toUpperCase()),
    )
    for (const [key, { line }] of this.#entries) {
      if (!KEYS_OF[kind].includes(key)) this.note(line, unknownKey(key, kind))
    }
  }

  note(line: number, message: string) {
    this.mistakes.push({ line, message })
  }

  node = (key: string) => this.#entries.get(key)?.value
  lineOf = (key: string) => this.#entries.get(key)?.line

  section = (key: string, kind: SectionKind) => new ConfigSection(this.node(key), kind, this.mistakes)

  one<Value>(key: string, read: ValueReader<Value>): Value | undefined {
    const entry = this.#entries.get(key)
    if (!entry) return undefined
    const { line, value: node } = entry
    if (node.kind !== 'scalar') this.note(line, `${code(key)} must be one value, not a ${node.kind}.`)
    else if (isEmpty(node) || !node.text.trim()) this.note(line, `${code(key)} has no value. Give one, or remove it.`)
    else return this.#checked(key, read, node.text.trim(), line)[0]?.value
    return undefined
  }

  /** One string counts as a list. A key without a value gives `undefined`, since an empty list has a meaning. */
  many<Value>(key: string, read: ValueReader<Value>): Located<Value>[] | undefined {
    const node = this.node(key)
    return node && !isEmpty(node) ? this.#items(key, read, node) : undefined
  }

  /** The keys of this map are the user's choice, so none is unknown. */
  entries = (key: string) => [...this.#entriesOf(this.node(key), code(key))]

  texts(key: string): Record<string, string> {
    const texts = this.entries(key).flatMap(([name, { line, value }]): [string, string][] => {
      if (value.kind === 'scalar' && !isEmpty(value)) return [[name, value.text]]
      this.note(line, `Each key of ${code(key)} needs one value, as in ${code('KEY: value')}, with the space.`)
      return []
    })
    return Object.fromEntries(texts)
  }

  #items<Value>(key: string, read: ValueReader<Value>, node: Node): Located<Value>[] {
    if (node.kind === 'list') return node.items.flatMap((item) => this.#items(key, read, item))
    if (node.kind === 'scalar') return linesOf(node.text).flatMap((text) => this.#checked(key, read, text, node.line))
    const pairs = key === 'backend-config' ? ` Write a setting as ${code('KEY=VALUE')}.` : ''
    this.note(node.line, `${code(key)} must be a list of texts, not a map.${pairs}`)
    return []
  }

  #checked<Value>(key: string, read: ValueReader<Value>, text: string, line: number): Located<Value>[] {
    try {
      return [{ value: read(text), line }]
    } catch (error) {
      if (!(error instanceof WrongValue)) throw error
      this.note(line, `${code(key)} ${error.message}`)
      return []
    }
  }

  #entriesOf(node: Node | undefined, title: string): ReadonlyMap<string, YamlEntry> {
    if (node?.kind === 'map') return node.entries
    if (node && !isEmpty(node))
      this.note(node.line, `${title} must be a map, with lines such as ${code('key: value')}.`)
    return new Map()
  }
}

export const valuesIn = <Value>(items: Located<Value>[] | undefined) => items?.map(({ value }) => value)

/** What was not given is left out, so that laying one level over another goes key by key. */
export const given = <Fields extends object>(fields: Fields) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields
