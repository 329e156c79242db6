// The parts of a trace call each other in a circle. They depend on this interface, so their imports do not.
import type { Leaf } from '../../plan/diff/values.ts'
import type { Plan, ResourceChange } from '../../plan/plan.ts'
import type { Instance, InstanceTree } from '../instance-tree.ts'
import type { Rename } from '../renames.ts'
import type { Names } from '../values/names.ts'
import type { Candidates } from './candidates.ts'
import type { Candidate, TraceLink } from './chain.ts'
import type { Role } from './wording.ts'

/** An attempt traces one attribute through its resource's own code. */
export type Attempt = { leaf: Leaf; candidates: readonly Candidate[]; link: TraceLink }

export type TracedUpstream = { name: string; plan: Plan; tracer: Tracer }

export interface Tracer {
  readonly tree: InstanceTree
  readonly names: Names
  readonly candidates: Candidates
  /** A rename is listed under its old and its new address. */
  readonly renames: ReadonlyMap<string, Rename>
  readonly drift: ReadonlyMap<string, ResourceChange>
  instanceAt(address: string): Instance | undefined
  /** The environment whose planned outputs this data source or `dependency.NAME` was given. */
  upstreamAt(address: string): TracedUpstream | undefined
  why(instance: Instance): TraceLink
  attempt(instance: Instance, role: Role, leaf: Leaf): Attempt
  attempts(instance: Instance, role: Role, leaves?: Leaf[]): Attempt[]
}
