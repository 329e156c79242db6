import * as z from 'zod/mini'

/** Where the source does not tell which outputs are read, `all` of them count. */
const outputs = z.union([z.array(z.string()), z.literal('all')])

/** A link is one instance of a block. Where the block's keys cannot be told, it stands for every instance. */
const remoteState = {
  /** The module's address has its keys, as in `module.a["x"].module.b`, and is empty in the root. */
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

/**
 * The source does not tell what this remote state or Terragrunt dependency reads, so it may be any of the `candidates`.
 */
export const linkDoubtSchema = z.object({ ...remoteState, candidates: z.array(z.string()) })
export type LinkDoubt = z.infer<typeof linkDoubtSchema>
export type RemoteStateRef = Omit<LinkDoubt, 'candidates'>
