// A reader that only lacks a value waits, but one that has a mistake must fail the review, so the two are told apart.
import { EngineFailure } from '../../engine/failure.ts'
import { namesOf } from '../../hcl/expressions.ts'
import type { Configuration } from '../../hcl/module.ts'
import type { Attribute, Reference } from '../../hcl/syntax.ts'
import { parseSteps } from '../../model/address.ts'
import { unique } from '../../model/collections.ts'
import type { Finding } from '../../model/finding.ts'
import { code, list } from '../../model/text.ts'
import type { Plan } from '../../plan/plan.ts'
import { holdsMarker } from '../../plan/upstream/marker.ts'
import { isUnknownOutput, priorType } from '../../plan/upstream/outputs.ts'
import { expressionsAt, providerArguments, reaches, type InModule } from '../../source/reach.ts'
import type { Outcome, Waiting } from '../outcome.ts'
import type { OutputRead } from './reads.ts'

/** The engine gives these errors for an argument that must be known while it plans. */
const MUST_BE_KNOWN = /^Invalid (for_each|count|enabled|import id|dynamic for_each|provider configuration)/
const IS_UNKNOWN = /until apply|after apply|unknown/i
/** No value of an output could cause or cure these. */
const MISTAKE =
  /^(Unsupported|Missing|Reference to|Invalid (reference|index|resource type)|Instance cannot be destroyed|Duplicate|Call to unknown|Cycle|Argument or block|No value for required)/

const hasUnknowns = ({ changed }: OutputRead) => changed.some(isUnknownOutput)

function lacking(
  reads: readonly OutputRead[],
  how: string,
  { file, line }: Pick<Finding, 'file' | 'line'> = {},
): Waiting {
  const named = reads.flatMap(({ link, changed }) =>
    changed.filter(isUnknownOutput).map(({ name }) => `${code(name)} of ${code(link.upstream)}`),
  )
  const are = unique(named).length > 1 ? 'are' : 'is'
  const why = `${list(unique(named), 3)} ${are} unknown until apply, and ${how}`
  return { on: unique(reads.map(({ link }) => link.upstream)), why, file, line }
}

export function forUpstreams(upstreams: readonly Outcome[]): Waiting {
  const names = upstreams.map(({ name }) => name)
  return { on: names, why: `it reads outputs of ${list(names.map(code), 3)}, which could not be planned` }
}

/** A marker is a string, so it cannot stand in for a whole list, map or number. */
export function forTypes(reads: readonly OutputRead[]): Waiting | undefined {
  const untold = reads.flatMap((read) => {
    const changed = read.changed.filter(
      ({ name, afterUnknown }) => afterUnknown === true && (priorType(read.plan, name) ?? 'string') !== 'string',
    )
    return read.link.kind === 'dependency' && changed.length > 0 ? { ...read, changed } : []
  })
  return untold.length > 0 ? lacking(untold, 'Terragrunt can pass on an unknown value only as a string') : undefined
}

/** A value that is made up must not name an instance. */
export function forKeys({ resources }: Plan, reads: readonly OutputRead[]): Waiting | undefined {
  const isMadeUp = resources.some(({ address }) => holdsMarker(address))
  return isMadeUp ? lacking(reads.filter(hasUnknowns), `the keys of a ${code('for_each')} depend on that`) : undefined
}

function isRead({ link, changed }: OutputRead, key: string, reference: Reference): boolean {
  const start = link.kind === 'dependency' ? ['dependency', link.label] : ['data', 'terraform_remote_state', link.name]
  const steps = link.kind === 'dependency' ? [] : (parseSteps(link.module) ?? [])
  const module = steps.flatMap(({ name }, index) => (index % 2 ? name : [])).join('.')
  const names = namesOf(reference)
  if (key !== module || start.some((name, index) => name !== names[index])) return false
  const output = names[start.length + 1]
  return changed.some((one) => isUnknownOutput(one) && (output === undefined || one.name === output))
}

/** A Terragrunt unit reads its dependencies in `inputs`, so those count as a part of its code. */
type ReaderCode = { configuration: Configuration; inputs: ReadonlyMap<string, Attribute> }

/** The reader waits only if every error comes from an unknown output, since any other is a mistake. */
export function forErrors(error: unknown, all: readonly OutputRead[], { configuration, inputs }: ReaderCode) {
  const reads = all.filter(hasUnknowns)
  if (!(error instanceof EngineFailure) || error.reason !== 'plan-failed' || reads.length === 0) return undefined
  const reachedFrom = (starts: readonly InModule[], among = reads) =>
    among.filter((read) => reaches(configuration, inputs, starts, (key, reference) => isRead(read, key, reference)))
  const marked = reads.filter(({ link }) => link.kind === 'dependency')

  function causesOf({ message, file, line, internal: { detail = '' } = {} }: Finding): OutputRead[] {
    if (MISTAKE.test(message)) return []
    const there = file && line ? expressionsAt(configuration, file, line) : undefined
    if (MUST_BE_KNOWN.test(message) && IS_UNKNOWN.test(detail)) return there ? reachedFrom(there) : reads
    if (holdsMarker(message + detail)) return marked
    const variables = [...detail.matchAll(/\bvar\.([\w-]+)/g)].flatMap(([, name = '']) => inputs.get(name) ?? [])
    const given = variables.map(({ value }) => ({ key: '', expression: value }))
    // A provider that is configured with an unknown value fails in words of its own.
    return [...reachedFrom([...(there ?? []), ...given], marked), ...reachedFrom(providerArguments(configuration))]
  }

  const causes = error.findings.map(causesOf)
  if (causes.some(({ length }) => length === 0)) return undefined
  const [first] = error.findings
  return lacking(unique(causes.flat()), `the engine cannot plan without that: ${code(first.message)}`, first)
}
