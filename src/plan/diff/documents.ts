// A string that holds JSON or YAML is compared value by value, so that its layout does not hide the edit.
import { isDeepStrictEqual } from 'node:util'
import { isObject } from '../../model/collections.ts'
import { child, isContainer } from '../marks.ts'
import type { Plan } from '../plan.ts'
import { decodeJson } from '../scan.ts'
import { holdsSecret } from '../secrets/names.ts'

/** The parser compares each key of a map with each, so a longer text is compared by line. */
const LONGEST_YAML = 200_000
/** Deeper nesting could overflow the parser's stack. */
const DEEP = /(?:[[{]\s*|[-?] +){50}|^ {400}/m
const YAML_ENTRY = /^[ -]*(?:[\w./-]+|"[^"\n]+"):(?:\s|$)/m

let readYaml: ((text: string) => unknown[] | undefined) | undefined

const mayBeYaml = (text: string) =>
  text.length <= LONGEST_YAML && text.includes('\n') && !/^\s*[[{]/.test(text) && YAML_ENTRY.test(text)

function editsYaml(before: unknown, after: unknown): boolean {
  if (typeof after === 'string') return before !== after && mayBeYaml(after)
  if (!isContainer(before) || !isContainer(after)) return false
  for (const key in after) if (editsYaml(child(before, key) ?? child(before, 0), child(after, key))) return true
  return false
}

/** The YAML parser is large, so it loads only for a plan that has a use for it. Without it, YAML is compared by line. */
export async function loadDecoders({ resources, outputs }: Plan): Promise<void> {
  const edits = ({ action, before, after }: (typeof resources | typeof outputs)[number]) =>
    action !== 'no-op' && editsYaml(before, after)
  if (!readYaml && (resources.some(edits) || outputs.some(edits))) readYaml = (await import('./yaml.ts')).readDocuments
}

/** A comment can have an effect, as `#cloud-config` has, and is no part of the values. */
const commentsOf = (text: string) => text.match(/(?<!\S)#.*/g)?.join('\n')

function decodeYaml(before: string, after: string): [unknown, unknown] | undefined {
  if (![before, after].every((text) => mayBeYaml(text) && !DEEP.test(text))) return undefined
  const old = commentsOf(before) === commentsOf(after) ? readYaml?.(before) : undefined
  const now = old && readYaml?.(after)
  // Programs disagree on whether `on` equals `"on"`, so YAML with equal values is shown as text.
  if (!now || isDeepStrictEqual(old, now)) return undefined
  return old.length + now.length === 2 ? [old[0], now[0]] : [old, now]
}

export function decodeBoth(before: string, after: string): [unknown, unknown] | undefined {
  const old = decodeJson(before)
  const now = old && decodeJson(after)
  return now ? [old, now] : decodeYaml(before, after)
}

/** A document has no marks of its own, so they are made from the names of its values. */
export function marksByName(value: unknown, name = ''): unknown {
  if (Array.isArray(value)) return value.map((item) => marksByName(item, name))
  if (!isObject(value)) return holdsSecret(name, value)
  const label = value.name ?? value.Name ?? value.key ?? value.Key
  const nameAt = (key: string) => (/^value$/i.test(key) && typeof label === 'string' ? label : key)
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, marksByName(item, nameAt(key))]))
}
