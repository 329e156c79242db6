// Where a reader was planned with the present outputs although they may change, the review says so.
import type { Place } from '../../model/failure.ts'
import { notChecked, type Finding } from '../../model/finding.ts'
import type { OutputNames } from '../../model/links.ts'
import type { EnvironmentSpec } from '../../model/spec.ts'
import { code, list } from '../../model/text.ts'
import type { Scope } from '../scope/scope.ts'
import { changedAmong, plannedOutputsOf, readsOutputs, type Done, type OutputLink } from './reads.ts'

/** `why` completes "…, since". */
export function presentOutputs(reader: string, upstreams: readonly string[], why: string, place?: Place): Finding {
  const message = `${code(reader)} was planned with the present outputs of ${list(upstreams.map(code), 3)}, since ${why}. If they change what it needs, its deploy stops for approval.`
  return notChecked(upstreams[0] ?? reader, message, place)
}

export const placeOfLink = (link: OutputLink): Place =>
  link.kind === 'remote-state' ? { file: link.file, line: link.line } : {}

/** `done` has every environment of the run, also those that were planned after the reader. */
export function outputDoubts(reader: EnvironmentSpec, scope: Scope, done: ReadonlyMap<string, Done>): Finding[] {
  if (reader.settings.destroy) return []
  function changes(name: string, outputs: OutputNames): boolean {
    const outcome = done.get(name)?.outcome
    return outcome?.kind === 'planned' && changedAmong(outcome.planned.plan, outputs).length > 0
  }
  function whyNotGiven({ upstream: name, outputs, cyclic }: OutputLink): string | undefined {
    const upstream = done.get(name)
    if (scope.changedElsewhere.has(name))
      return 'another job plans that one. Plan both in one job to see the whole effect'
    if (!upstream || !changes(name, outputs)) return undefined
    if (upstream.spec.settings.destroy) return 'that one is torn down. It will find no outputs there afterwards'
    if (cyclic) return 'they read each other'
    return plannedOutputsOf(upstream) ? undefined : 'the engine of that one gives no values in its plan'
  }

  const linked = reader.links.filter(readsOutputs).flatMap((link) => {
    const why = whyNotGiven(link)
    return why === undefined ? [] : presentOutputs(reader.name, [link.upstream], why, placeOfLink(link))
  })
  const unsure = reader.linkDoubts.flatMap(({ candidates, outputs, file, line }) => {
    const changing = candidates.filter((name) => scope.changedElsewhere.has(name) || changes(name, outputs))
    const why = 'the code does not tell which state it reads here'
    return changing.length > 0 ? presentOutputs(reader.name, changing, why, { file, line }) : []
  })
  return [...new Map([...linked, ...unsure].map((finding) => [finding.message, finding])).values()]
}
