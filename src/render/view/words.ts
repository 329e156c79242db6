// The comment, the terminal and the annotations share these phrases, so each is plain text with `code()` spans.
import type { Change, Counts } from '../../model/change.ts'
import type { Bump } from '../../model/finding.ts'
import { list, number, plural } from '../../model/text.ts'
import { named } from './spans.ts'

export const sum = <Item>(items: readonly Item[], countOf: (item: Item) => number) =>
  items.reduce((total, item) => total + countOf(item), 0)

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1)

export const sentence = (text: string) => (/[.!?…]$/.test(text.trimEnd()) ? text.trimEnd() : `${text.trimEnd()}.`)

export function nameList(names: readonly string[], most = 3): string {
  if (names.length <= most) return list(names.map((name) => named(name)))
  return list([...names.slice(0, most - 1).map((name) => named(name)), `${number(names.length - most + 1)} more`])
}

export const places = (names: readonly string[]) =>
  names.length > 2 ? plural(names.length, 'environment') : nameList(names)

export const eachOf = (names: readonly string[]) => (names.length > 1 ? `each of ${nameList(names)}` : nameList(names))

/** The three numbers of the `Plan:` line leave these changes out. */
export function otherCounts(counts: Counts, outputs: number): string[] {
  return [
    counts.import > 0 && `${number(counts.import)} to import`,
    counts.move > 0 && `${number(counts.move)} to move`,
    counts.forget > 0 && `${number(counts.forget)} to remove from state`,
    outputs > 0 && plural(outputs, 'output change'),
  ].filter((phrase) => phrase !== false)
}

export function countsText(counts: Counts, outputs: number): string {
  const replaced = counts.replace > 0 ? ` (${plural(counts.replace, 'replacement')})` : ''
  return [
    counts.add > 0 && `${number(counts.add)} to add`,
    counts.change > 0 && `${number(counts.change)} to change`,
    ...otherCounts(counts, outputs),
    counts.destroy > 0 ? `${number(counts.destroy)} to destroy${replaced}` : 'nothing destroyed',
  ]
    .filter(Boolean)
    .join(', ')
}

/** Three zeros would say nothing, so a deploy that touched no object tells only what else it did. */
export function appliedText(counts: Counts, outputs: number): string {
  const { add, change, destroy } = counts
  const touched = `${number(add)} added, ${number(change)} changed, ${number(destroy)} destroyed`
  const others = [
    counts.import > 0 && `${number(counts.import)} imported`,
    counts.move > 0 && `${number(counts.move)} moved`,
    counts.forget > 0 && `${number(counts.forget)} removed from state`,
  ].filter(Boolean)
  if (add + change + destroy > 0) return [touched, ...others].join(', ')
  return others.join(', ') || (outputs > 0 ? `${plural(outputs, 'output')} changed` : touched)
}

const FATES: Record<Change['action'], string> = {
  create: 'created',
  update: 'updated in place',
  replace: 'replaced',
  delete: 'destroyed',
  forget: 'removed from state, not destroyed',
  read: 'read during apply',
  import: 'imported',
  move: 'moved',
  unrecognised: 'possibly destroyed',
}
const ORDERS = {
  'destroy-first': 'destroyed, then recreated',
  'create-first': 'recreated, then the old one destroyed',
  'forget-old': 'created anew, and the old one removed from state',
}

/** The result completes "It is …". */
export const fateOf = ({ action, internal: { order } }: Change) =>
  action === 'replace' && order ? ORDERS[order] : FATES[action]

const REASONS = new Map([
  ['replace_because_tainted', 'it is tainted'],
  ['replace_by_request', 'its replacement was requested with `-replace`'],
  ['replace_by_triggers', 'something in its `replace_triggered_by` changes'],
  ['replace_because_cannot_update', ''],
  ['delete_because_no_resource_config', 'its block is gone'],
  ['delete_because_no_module', 'its module is gone'],
  ['delete_because_wrong_repetition', 'its block gained or lost `count` or `for_each`'],
  ['delete_because_count_index', '`count` no longer reaches its index'],
  ['delete_because_each_key', 'its key left `for_each`'],
  ['delete_because_no_move_target', 'it was moved to an address that has no block'],
  ['delete_because_enabled_false', 'its `enabled` is false'],
])

function forcingText({ forcedBy = [], internal: { values = [] } }: Change): string {
  const unknowns = new Set(values.filter(({ unknown }) => unknown).map(({ path }) => path))
  const known = forcedBy.filter((path) => !unknowns.has(path))
  const unknown = forcedBy.filter((path) => unknowns.has(path))
  return [
    known.length > 0 && `${nameList(known, 4)} ${known.length > 1 ? 'change' : 'changes'}`,
    unknown.length > 0 && `${nameList(unknown, 4)} ${unknown.length > 1 ? 'are' : 'is'} unknown`,
  ]
    .filter(Boolean)
    .join(' and ')
}

/** The result completes "It is destroyed because …", and is empty where the plan does not tell. */
export function reasonOf(change: Change): string {
  const { reason, verbs = [], deposed } = change.internal
  if (change.action === 'unrecognised') return `plangate does not know the action ${named(verbs.join(', ') || '?')}`
  if (deposed) return `it is the deposed object ${named(deposed)} of an earlier replacement`
  const stated = reason ? (REASONS.get(reason) ?? `the engine says ${named(reason)}`) : ''
  return [stated, forcingText(change)].filter(Boolean).join(' and ')
}

export const ORIGINS: Record<NonNullable<Change['origin']>, string> = {
  pending: 'already pending',
  upgrade: 'from the upgrade',
  edit: 'from the edit',
  'upgrade-and-edit': 'upgrade and edit, not separable',
}

export function asides({ action, previousAddress, origin, internal }: Change): string[] {
  return [
    previousAddress !== undefined && `${action === 'move' ? 'from' : 'moved from'} ${named(previousAddress, 400)}`,
    internal.importing === true && action !== 'import' && 'imported first',
    origin !== undefined && ORIGINS[origin],
  ].filter((phrase) => phrase !== false)
}

export function bumpName({ kind, subject }: Bump): string {
  if (kind === 'engine') return 'Engine'
  return kind === 'tfengine' ? `Generator ${named(subject)}` : `${capital(kind)} ${named(subject)}`
}
