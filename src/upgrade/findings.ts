// Differences between two versions, and where they hit a configuration, as findings.
import { EngineFailure } from '../engine/failure.ts'
import type { Configuration } from '../hcl/module.ts'
import { callOf, moduleAddress } from '../model/address.ts'
import { messageOf, placeText, type Place } from '../model/failure.ts'
import { notChecked, type Bump, type Finding } from '../model/finding.ts'
import { code, plural } from '../model/text.ts'
import type { At } from './usage.ts'

/** `clause` starts in lower case and has no full stop. `severity` is for a user who is not known. */
export type VersionDifference = Pick<Finding, 'kind' | 'severity' | 'subject' | 'to'> & { clause: string }

/** One place where a difference matters. `advice` is whole sentences. */
export type Hit = { place: Place; advice: string }

const MOST_PLACES = 10
const MOST_HARMLESS = 50

/** `at` if the module with this key is the repository's own; else the call in the repository that leads to it. */
export function placeIn(configuration: Configuration, key: string, at: At | undefined): Place {
  if (configuration.get(key)?.inRepository) return at ? { file: at.file, line: at.line } : {}
  if (!key) return {}
  const { caller, name } = callOf(key)
  return placeIn(configuration, caller, configuration.get(caller)?.calls.get(name))
}

/** A hit in the module with this key. Nobody can edit a fetched module, so there `edit` gives way to other advice. */
export function hitIn(configuration: Configuration, key: string, at: At | undefined, edit: string): Hit {
  const fetched = `This applies in ${key ? code(moduleAddress(key)) : 'the root module'}, whose code is fetched or generated: take a release of it that allows for this.`
  return { place: placeIn(configuration, key, at), advice: configuration.get(key)?.inRepository ? edit : fetched }
}

const named = ({ kind, subject, to }: VersionDifference) => ({ kind, subject, ...(to !== undefined && { to }) })

/** For the CLI's checks, which know no caller. */
export function forAnyUser(difference: VersionDifference): Finding {
  const { severity, clause } = difference
  return { ...named(difference), severity, message: `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.` }
}

/** A `breaking` finding for each place that it hits, or else one `info`. */
export function forCaller(difference: VersionDifference, hits: readonly Hit[], bump: Bump): Finding[] {
  const sentence = `In ${code(bump.to)}, ${difference.clause}.`
  if (hits.length === 0) return [{ ...named(difference), severity: 'info', message: sentence }]
  const places = [...new Map(hits.toReversed().map((hit) => [placeText(hit.place), hit])).values()].reverse()
  return places.slice(0, MOST_PLACES).map(({ place, advice }, index) => {
    const more = index === MOST_PLACES - 1 ? places.length - MOST_PLACES : 0
    const rest = more ? ` The same holds for ${plural(more, 'more place')}.` : ''
    return { ...named(difference), severity: 'breaking', message: `${sentence} ${advice}${rest}`, ...place }
  })
}

const RANK = { breaking: 0, warning: 1, info: 2 }

export const worstFirst = (findings: readonly Finding[]) =>
  findings.toSorted((a, b) => RANK[a.severity] - RANK[b.severity])

/** Files them under the Bump with this subject. */
export const inBump = (subject: string | undefined, findings: readonly Finding[]): Finding[] =>
  findings.map((finding) => ({ ...finding, internal: { ...finding.internal, bump: subject } }))

/** All that a Report keeps of one bump. `command` is the CLI check that lists the rest. */
export function ofBump(findings: readonly Finding[], bump: Bump, command: string): Finding[] {
  const sorted = worstFirst(findings)
  const kept = sorted.slice(0, sorted.filter(({ severity }) => severity !== 'info').length + MOST_HARMLESS)
  if (kept.length < sorted.length) {
    const message = `Left out: ${plural(sorted.length - kept.length, 'more change')} with no effect on this configuration. ${code(`plangate ${command}`)} lists them all.`
    kept.push({ kind: 'findings-omitted', severity: 'info', subject: bump.subject, message })
  }
  return inBump(bump.subject, kept)
}

function causeOf(error: unknown): string {
  if (!(error instanceof EngineFailure)) return messageOf(error)
  // Many backend errors are one bare line, which is no diagnostic.
  const detail = error.findings[0].internal?.detail ?? ''
  const isBare = error.kind === 'no-diagnostic' && !detail.includes('\n')
  return isBare ? `${error.message} ${detail}` : error.message
}

const diagnosticsOf = ({ findings }: EngineFailure) =>
  findings.map(({ message, internal }) => `${message}\n${internal?.detail ?? ''}`.trim()).join('\n\n')

/** A finding that ends with the cause of `error`, and has the engine's own words as its detail. */
export function withCause(finding: Finding, error: unknown): Finding {
  const message = `${finding.message} ${causeOf(error).replace(/[\s.:]*$/, '.')}`
  return { ...finding, message, ...(error instanceof EngineFailure && { internal: { detail: diagnosticsOf(error) } }) }
}

/** `sentence` says what could not be done; the error gives the reason. */
export const notCheckedBecause = (subject: string, sentence: string, error: unknown) =>
  withCause(notChecked(subject, sentence), error)
