// Terragrunt passes outputs on as JSON, which has no unknown value. So a marker stands in for each one, and whatever
// holds the marker afterwards is made unknown before anything is shown or hashed.
import { isObject } from '../../model/collections.ts'
import { child, entriesOf, isContainer, itemsOf, mergeMarks } from '../marks.ts'
import type { Plan, Values } from '../plan.ts'

/** It has only lower-case letters, so that it is valid in most names and survives `replace` and `lower`. */
const MARKER = 'knownafterapplyxq'
const ANY_CASE = new RegExp(MARKER, 'i')
const BASE64 = /^[A-Za-z\d+/]{20,}={0,2}$/

/** The old value goes first, since a provider checks the shape of an ARN or an id while it plans. */
export const markerAfter = (before: unknown) => (typeof before === 'string' ? before : '') + MARKER

export const holdsMarker = (text: string) =>
  ANY_CASE.test(text) || (BASE64.test(text) && ANY_CASE.test(Buffer.from(text, 'base64').toString('latin1')))

/** Each part that holds a marker gets a mark. A map with one among its keys is unknown as a whole. */
function markedParts(value: unknown): unknown {
  if (typeof value === 'string') return holdsMarker(value)
  if (Array.isArray(value)) return value.map(markedParts)
  if (!isObject(value)) return false
  if (Object.keys(value).some(holdsMarker)) return true
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, markedParts(item)]))
}

/** The engine leaves an unknown entry out of a map, and has null for an unknown item of a list. */
function withoutParts(value: unknown, marks: unknown): unknown {
  if (marks === true) return undefined
  if (!isContainer(value)) return value
  if (Array.isArray(value)) return value.map((item, index) => withoutParts(item, child(marks, index)) ?? null)
  const known = Object.entries(value).filter(([key]) => child(marks, key) !== true)
  return Object.fromEntries(known.map(([key, item]) => [key, withoutParts(item, child(marks, key))]))
}

function withUnknownValues<Change extends Values>(change: Change): Change {
  const marks = markedParts(change.after)
  return { ...change, after: withoutParts(change.after, marks), afterUnknown: mergeMarks(change.afterUnknown, marks) }
}

export const withUnknowns = (plan: Plan): Plan => ({
  ...plan,
  resources: plan.resources.map(withUnknownValues),
  outputs: plan.outputs.map(withUnknownValues),
})

function withUnknownAfter(change: unknown): unknown {
  if (!isObject(change)) return change
  const marks = markedParts(change.after)
  return { ...change, after: withoutParts(change.after, marks), after_unknown: mergeMarks(change.after_unknown, marks) }
}

/** Other tools get the engine's JSON as it would read had the values been unknown. */
export function documentWithUnknowns(document: unknown): unknown {
  if (!isObject(document)) return document
  const { resource_changes: resources, output_changes: outputs } = document
  const changed = {
    ...document,
    resource_changes:
      resources &&
      itemsOf(resources)
        .filter(isObject)
        .map((one) => ({ ...one, change: withUnknownAfter(one.change) })),
    output_changes:
      outputs && Object.fromEntries(entriesOf(outputs).map(([name, one]) => [name, withUnknownAfter(one)])),
  }
  return withoutParts(changed, markedParts(changed))
}

const WORD = /"(?:[^"\\\n]|\\.)*"|[^\s"]+/g

/** The engine's text is made to read as it would had the values been unknown. */
export const textWithUnknowns = (text: string) =>
  text.replace(WORD, (word) => (holdsMarker(word.replace(/^"|"$/g, '')) ? '(known after apply)' : word))
