// A difference between two versions becomes a finding for each place where it hits a configuration.
import { EngineFailure } from '../engine/failure.ts'
import type { Configuration } from '../hcl/module.ts'
import { callOf, moduleAddress } from '../model/address.ts'
import { groupBy } from '../model/collections.ts'
import { messageOf, placeText, type Place } from '../model/failure.ts'
import { notChecked, type Bump, type Finding } from '../model/finding.ts'
import { code, plural } from '../model/text.ts'
import type { Deployed } from './deployed.ts'
import type { At } from './usage.ts'

/** `clause` starts in lower case and has no full stop. `severity` is for a user who is not known. */
export type VersionDifference = Pick<Finding, 'kind' | 'severity' | 'subject' | 'to'> & { clause: string }

/** A hit is one place where a difference matters. It is breaking unless the configuration `works` all the same. */
export type Hit = { place: Place; advice: string; works?: boolean }

/** The source cannot tell whether this hit stops the plan, so it is breaking only where the engine says so. */
export const inDoubt = (hit: Hit, { errors = [] }: Deployed): Hit => ({
  ...hit,
  works: !errors.some((error) => error.file !== undefined && placeText(error) === placeText(hit.place)),
})

const MOST_PLACES = 10
const MOST_UNUSED = 50

/** A finding can point only at the repository's code, so a place in a fetched module becomes the call that leads to it. */
export function placeIn(configuration: Configuration, key: string, at: At | undefined): Place {
  if (configuration.get(key)?.inRepository) return at ? { file: at.file, line: at.line } : {}
  if (!key) return {}
  const { caller, name } = callOf(key)
  return placeIn(configuration, caller, configuration.get(caller)?.calls.get(name))
}

/** Nobody can edit a fetched module, so there `edit` gives way to other advice. */
export function hitIn(configuration: Configuration, key: string, at: At | undefined, edit: string): Hit {
  const fetched = `This applies in ${key ? code(moduleAddress(key)) : 'the root module'}, whose code is fetched or generated: take a release of it that allows for this.`
  return { place: placeIn(configuration, key, at), advice: configuration.get(key)?.inRepository ? edit : fetched }
}

const named = ({ kind, subject, to }: VersionDifference) => ({ kind, subject, ...(to !== undefined && { to }) })

/** The CLI's checks know no caller, so a difference keeps the severity that it can have for any user. */
export function forAnyUser(difference: VersionDifference): Finding {
  const { severity, clause } = difference
  return { ...named(difference), severity, message: `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.` }
}

/** Each place that is hit gets a finding. With no hit there is one `info`, which a reader sees only as a count. */
export function forCaller(difference: VersionDifference, hits: readonly Hit[], bump: Bump): Finding[] {
  const sentence = `In ${code(bump.to)}, ${difference.clause}.`
  if (hits.length === 0)
    return [{ ...named(difference), severity: 'info', message: sentence, internal: { counted: true } }]
  const breakingFirst = hits.toSorted((a, b) => Number(a.works ?? false) - Number(b.works ?? false))
  const places = [...groupBy(breakingFirst, ({ place }) => placeText(place)).values()].map(([first]) => first)
  return places.slice(0, MOST_PLACES).map((hit, index) => {
    const more = index === MOST_PLACES - 1 ? places.length - MOST_PLACES : 0
    const advice = hit.advice + (more ? ` The same holds for ${plural(more, 'more place')}.` : '')
    const severity = hit.works ? 'warning' : 'breaking'
    return { ...named(difference), severity, message: `${sentence} ${advice}`, ...hit.place, internal: { advice } }
  })
}

const RANK = { breaking: 0, warning: 1, info: 2 }

export const worstFirst = (findings: readonly Finding[]) =>
  findings.toSorted((a, b) => RANK[a.severity] - RANK[b.severity])

/** The comment groups findings by the subject of their bump, and the gate knows an upgrade's doubts by it. */
export const inBump = (subject: string | undefined, findings: readonly Finding[]): Finding[] =>
  findings.map((finding) => ({ ...finding, internal: { ...finding.internal, bump: subject } }))

/**
 * A provider has thousands of changes to services that nobody here uses, so a Report keeps only their number.
 * `command` is the CLI check that lists them.
 */
export function ofBump(findings: readonly Finding[], bump: Bump, command: string): Finding[] {
  const told = worstFirst(findings.filter(({ internal }) => !internal?.counted))
  const unused = findings.filter(({ internal }) => internal?.counted)
  if (unused.length === 0) return inBump(bump.subject, told)
  const count: Finding = {
    kind: 'findings-omitted',
    severity: 'info',
    subject: bump.subject,
    message: `The new version has ${plural(unused.length, 'change')} with no effect here. ${code(`plangate ${command}`)} lists all.`,
    internal: { unused: { count: unused.length, command } },
  }
  return inBump(bump.subject, [...told, count, ...(bump.kind === 'module' ? unused.slice(0, MOST_UNUSED) : [])])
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

/** The message ends with the cause of `error`, and the detail has the engine's own words. */
export function withCause(finding: Finding, error: unknown): Finding {
  const message = `${finding.message} ${causeOf(error).replace(/[\s.:]*$/, '.')}`
  return { ...finding, message, ...(error instanceof EngineFailure && { internal: { detail: diagnosticsOf(error) } }) }
}

/** `sentence` says what could not be done; the error gives the reason. */
export const notCheckedBecause = (subject: string, sentence: string, error: unknown) =>
  withCause(notChecked(subject, sentence), error)
