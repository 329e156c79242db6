// How an environment depends on others.
import * as z from 'zod/mini'

/** The names of the outputs that are read, or `all` where the source does not tell which. */
const outputs = z.union([z.array(z.string()), z.literal('all')])

/** One instance of a `terraform_remote_state`. Where the keys of a block cannot be told, it stands for every instance. */
const remoteState = {
  /** Such as `module.a["x"].module.b`, or empty in the root. */
  module: z.string(),
  name: z.string(),
  key: z.optional(z.union([z.string(), z.number()])),
  file: z.string(),
  line: z.number(),
  outputs,
}

/** `cyclic` marks an upstream that does not go first, since it also reads this environment. */
const upstream = { upstream: z.string(), cyclic: z.optional(z.literal(true)) }

/** `depends-on` tells nothing of what is read. Terragrunt's `dependencies` block counts as one. */
export const linkSchema = z.union([
  z.object({ kind: z.literal('depends-on'), ...upstream }),
  z.object({ kind: z.literal('dependency'), ...upstream, label: z.string(), outputs }),
  z.object({ kind: z.literal('remote-state'), ...upstream, ...remoteState }),
])
export type Link = z.infer<typeof linkSchema>
export type OutputNames = z.infer<typeof outputs>

/** A remote state or a Terragrunt dependency whose place the source does not tell. It may be the state of any of the `candidates`. */
export const linkDoubtSchema = z.object({ ...remoteState, candidates: z.array(z.string()) })
export type LinkDoubt = z.infer<typeof linkDoubtSchema>
export type RemoteStateRef = Omit<LinkDoubt, 'candidates'>
