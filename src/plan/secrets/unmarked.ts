// No engine marks these secrets, but a name or a shape gives them away.
import { Buffer } from 'node:buffer'
import { child, entriesOf, hasMark, isContainer, mergeMarks } from '../marks.ts'
import { digitsOf } from '../numbers.ts'
import type { Plan, ResourceChange, Values } from '../plan.ts'
import { decodeJson } from '../scan.ts'
import { isDigest } from './hashes.ts'
import { holdsSecret, isSecretName, isSurelySecret } from './names.ts'
import { looksGenerated } from './plain.ts'
import { secretsIn } from './shapes.ts'
import { dataSourcesIn } from './state.ts'

type Learn = (secret: unknown) => void

const SHORTEST_TEXT = 8
/** Start-up scripts are encoded so, and no cloud takes a longer one. */
const BASE64 = /^[A-Za-z\d+/]{24,400000}={0,2}$/
const NAMES_SECRET = /pass|secret|token|key|cred|auth/i
const IDENTIFIES = /(?:id|arn|name|version)s?$/i

function learnFromText(text: string, learn: Learn): void {
  if (text.length < SHORTEST_TEXT) return
  const document = /^\s*[{[]/.test(text) && NAMES_SECRET.test(text) ? decodeJson(text) : undefined
  if (document !== undefined) secretMarks(document, false, '', learn)
  else
    for (const secret of secretsIn(BASE64.test(text) ? `${text}\n${Buffer.from(text, 'base64').toString()}` : text))
      learn(secret)
}

/** An entry is named by its key, by the `name` beside a `value`, or by the map of secrets that it is in. */
function nameOf(key: string, object: object, outer: string): string {
  const label = key === 'value' ? (child(object, 'name') ?? child(object, 'key')) : undefined
  if (typeof label === 'string') return label
  if (!isSecretName(outer) || isSecretName(key) || IDENTIFIES.test(key)) return key
  const value = child(object, key)
  return typeof value === 'string' && looksGenerated(value) ? outer : key
}

/** The result marks the parts that their names give away. What `marks` covers is passed over, since it is learned already. */
function secretMarks(value: unknown, marks: unknown, name: string, learn: Learn): unknown {
  if (marks === true) return undefined
  if (!isContainer(value)) {
    if (typeof value === 'string' && digitsOf(value) === undefined) learnFromText(value, learn)
    if (!holdsSecret(name, value)) return undefined
    if (isSurelySecret(name, value)) learn(value)
    return true
  }
  let found: [string, unknown][] | undefined
  for (const key in value) {
    const innerName = Array.isArray(value) ? name : nameOf(key, value, name)
    const inner = secretMarks(child(value, key), child(marks, key), innerName, learn)
    if (inner) (found ??= []).push([key, inner])
  }
  return found && Object.fromEntries(found)
}

export function eachUnmarked(value: unknown, learn: Learn, name = ''): void {
  secretMarks(value, false, name, learn)
}

function markChange(change: Values, name: string, learn: Learn): void {
  const before = secretMarks(change.before, change.beforeSensitive, name, learn)
  const after = secretMarks(change.after, change.afterSensitive, name, learn)
  if (before) change.beforeSensitive = mergeMarks(change.beforeSensitive, before)
  if (after) change.afterSensitive = mergeMarks(change.afterSensitive, after)
}

/** Nothing shows a variable's name where its value is used, so the value is learned even if it looks like a name. */
function learnVariable(name: string, value: unknown, learn: Learn): void {
  if (holdsSecret(name, value)) learn(value)
  else eachUnmarked(value, learn, name)
}

function learnFromModule(module: unknown, learn: Learn): void {
  for (const [name, variable] of entriesOf(child(module, 'variables'))) {
    learnVariable(name, child(variable, 'default'), learn)
  }
  for (const [, call] of entriesOf(child(module, 'module_calls'))) {
    for (const [name, argument] of entriesOf(child(call, 'expressions'))) {
      learnVariable(name, child(argument, 'constant_value'), learn)
    }
    learnFromModule(child(call, 'module'), learn)
  }
}

/** Text does not hold the values that it hides, so nothing tells which of the digests beside one are its own. */
function learnDigests({ before, after, beforeSensitive, afterSensitive }: ResourceChange, learn: Learn): void {
  if (!hasMark(beforeSensitive) && !hasMark(afterSensitive)) return
  for (const [, value] of [...entriesOf(before), ...entriesOf(after)]) {
    if (typeof value === 'string' && isDigest(value)) learn(value)
  }
}

/** The plan gains marks, so that every reader of it hides these values as it hides the engine's own. */
export function markUnmarked(plan: Plan, learn: Learn): void {
  for (const resource of [...plan.resources, ...plan.drift]) {
    if (plan.source === 'text') learnDigests(resource, learn)
    markChange(resource, '', learn)
  }
  for (const output of plan.outputs) markChange(output, output.name, learn)
  for (const [name, variable] of entriesOf(plan.variables)) learnVariable(name, child(variable, 'value'), learn)
  learnFromModule(child(plan.configuration, 'root_module'), learn)
  for (const { values } of dataSourcesIn(plan.priorState)) eachUnmarked(values, learn)
}
