// Only the `# ADDRESS will be …` comment above a resource, with the notes under it, tells its address and reason.
import type { ResourceChange } from '../plan.ts'
import { QUOTED } from './cursor.ts'

const ADDRESS = String.raw`[^\s"(.]+\.[^\s"]*(?:${QUOTED}[^\s"]*)*`
const HEADER = new RegExp(String.raw`^\s*# +(${ADDRESS})(?: \(deposed object (\w+)\))? (\S.*)$`, 's')
const MOVED_TO = new RegExp(String.raw`^has moved to (${ADDRESS})`, 's')
const MOVED_FROM = new RegExp(String.raw`^\(moved from (${ADDRESS})\)$`, 's')

/** `deferred` is left for a later plan, and `drifted` happened outside the engine. */
export type Header = Pick<
  ResourceChange,
  'address' | 'deposed' | 'previousAddress' | 'importing' | 'action' | 'reason'
> & {
  phrase: string
  drifted: boolean
  deferred: boolean
  keepsOld: boolean
}

const PHRASES: [RegExp, ResourceChange['action'], string?][] = [
  [/^will be created/, 'create'],
  [/^will be updated in-place|^has (been )?changed/, 'update'],
  [/^will be destroyed|^has been deleted/, 'delete'],
  [/^will be read during apply/, 'read'],
  [/^is tainted, so (it )?must be replaced/, 'replace', 'replace_because_tainted'],
  [/^will be replaced, as requested/, 'replace', 'replace_by_request'],
  [/^will be replaced due to changes in replace_triggered_by/, 'replace', 'replace_by_triggers'],
  [/^must be replaced/, 'replace', 'replace_because_cannot_update'],
  [/^will (no longer be managed by|be removed from)/, 'forget'],
  [/^has moved to |^will be imported|^was deferred/, 'no-op'],
]

const REASONS: [RegExp, string][] = [
  [/^\(because .* was moved to .*, which is not in configuration\)$/, 'delete_because_no_move_target'],
  [/^\(because module\..* is not in configuration\)$/, 'delete_because_no_module'],
  [/^\(because .* is not in configuration\)$/, 'delete_because_no_resource_config'],
  [/^\(because resource (uses|does not use) /, 'delete_because_wrong_repetition'],
  [/^\(because index .* is out of range for count\)$/, 'delete_because_count_index'],
  [/^\(because key .* is not in for_each map\)$/, 'delete_because_each_key'],
  [/^\(because enabled is false\)$/, 'delete_because_enabled_false'],
  [/^\(config refers to values not yet known\)$/, 'read_because_config_unknown'],
  [/^\(depends on a resource or a module with changes pending\)$/, 'read_because_dependency_pending'],
  [/^\(config will be reloaded to verify a check block\)$/, 'read_because_check_nested'],
]

export function readHeader(line: string): Header | undefined {
  const [, named, deposed, phrase] = HEADER.exec(line) ?? []
  if (!named || !phrase) return undefined
  const [, action = 'unrecognised', reason] = PHRASES.find(([pattern]) => pattern.test(phrase)) ?? []
  const movedTo = MOVED_TO.exec(phrase)?.[1]
  return {
    address: movedTo ?? named,
    deposed,
    previousAddress: movedTo && named,
    importing: phrase.startsWith('will be imported'),
    action,
    reason,
    phrase: phrase.trim(),
    drifted: /^has (been |changed)/.test(phrase),
    deferred: phrase.startsWith('was deferred'),
    keepsOld: action === 'replace' && phrase.includes('will not be destroyed'),
  }
}

/** A note adds to the header above it. The result is false if the line is no note. */
export function readNote(line: string, header: Header): boolean {
  const note = /^\s*(?:# +)?(\(.*|Warning: this will destroy.*)$/s.exec(line)?.[1]?.trimEnd()
  if (note === undefined) return false
  header.previousAddress ??= MOVED_FROM.exec(note)?.[1]
  header.importing ||= /^\((imported (from|by)|will be imported)/.test(note)
  header.reason ??= REASONS.find(([pattern]) => pattern.test(note))?.[1]
  return true
}
