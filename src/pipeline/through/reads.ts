// What an environment reads of those before it decides whether it is planned, and on which outputs.
import type { Upstream } from '../../explain/trace/tracer.ts'
import { unique } from '../../model/collections.ts'
import type { Link, OutputNames } from '../../model/links.ts'
import type { EnvironmentSpec } from '../../model/spec.ts'
import type { OutputValues, Plan } from '../../plan/plan.ts'
import { changedOutputs } from '../../plan/upstream/outputs.ts'
import type { Outcome } from '../outcome.ts'
import type { Scope } from '../scope/scope.ts'

export type OutputLink = Exclude<Link, { kind: 'depends-on' }>

/** `traceable` is there if the environment's outputs change and its code could be read. */
export type Done = { spec: EnvironmentSpec; outcome: Outcome; traceable?: Upstream }

export const byName = (all: readonly Done[]) => new Map(all.map((done) => [done.spec.name, done]))

/** The link must be given planned outputs. `changed` are those of them that the reader uses. */
export type OutputRead = { link: OutputLink; upstream: Done; plan: Plan; changed: OutputValues[] }

/** A `dependency` of which nothing is read only gives an order, as `depends-on` does. */
export const readsOutputs = (link: Link): link is OutputLink =>
  link.kind === 'remote-state' || (link.kind === 'dependency' && link.outputs.length > 0)

export const changedAmong = (plan: Plan, outputs: OutputNames) =>
  changedOutputs(plan).filter(({ name }) => outputs === 'all' || outputs.includes(name))

/** A teardown runs against the order, so its outputs last until its readers are done. A text plan holds no values. */
export function plannedOutputsOf({ spec, outcome }: Done): Plan | undefined {
  if (spec.settings.destroy || outcome.kind !== 'planned') return undefined
  return outcome.planned.plan.source === 'json' ? outcome.planned.plan : undefined
}

/** The upstreams of these links are planned first. A cycle has no such order, and a teardown runs against it. */
export const orderedLinks = ({ links, settings }: EnvironmentSpec) =>
  settings.destroy ? [] : links.filter(readsOutputs).filter(({ cyclic }) => !cyclic)

export function outputReads(reader: EnvironmentSpec, done: ReadonlyMap<string, Done>): OutputRead[] {
  return orderedLinks(reader).flatMap((link) => {
    const upstream = done.get(link.upstream)
    const plan = upstream && plannedOutputsOf(upstream)
    if (!plan) return []
    const changed = changedAmong(plan, link.outputs)
    // A state that does not exist yet cannot be read at all.
    return changed.length > 0 || plan.priorState === undefined ? { link, upstream, plan, changed } : []
  })
}

/** An upstream that failed or waits has no plan to take outputs from, so its reader must wait. */
export function unplannedUpstreams(reader: EnvironmentSpec, done: ReadonlyMap<string, Done>): Outcome[] {
  const upstreams = unique(orderedLinks(reader).flatMap(({ upstream }) => done.get(upstream)?.outcome ?? []))
  return upstreams.filter(({ kind }) => kind === 'failed' || kind === 'waiting')
}

/** An environment needs no plan if the change reaches it through outputs alone, and this run shows that those stay. */
export function isUnaffected(reader: EnvironmentSpec, scope: Scope, done: ReadonlyMap<string, Done>): boolean {
  if (!scope.downstream.has(reader.name)) return false
  const mayChange = (name: string) => scope.changedElsewhere.has(name) || scope.specs.some((spec) => spec.name === name)
  function staysTheSame(link: Link): boolean {
    const upstream = done.get(link.upstream)
    if (!mayChange(link.upstream) || upstream?.outcome.kind === 'unaffected') return true
    const plan = upstream && plannedOutputsOf(upstream)
    return !!plan && readsOutputs(link) && changedAmong(plan, link.outputs).length === 0
  }
  return reader.links.every(staysTheSame) && !reader.linkDoubts.some(({ candidates }) => candidates.some(mayChange))
}
