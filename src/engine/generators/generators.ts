// The programs that write environments from a config. Their roots are known only once they have run.
import type { EnvironmentSpec, GeneratorName, GeneratorSpec, Tool } from '../../model/settings.ts'
import type { ParsedTree } from '../../source/file-tree.ts'
import type { FileRead } from '../../source/reads.ts'
import { stackInputs } from '../../source/terragrunt/stack.ts'
import { namesRemoteState, templatesOf } from '../../source/tfengine.ts'
import { generateStack } from './stack.ts'
import { generate } from './tfengine.ts'

export type Generator = {
  /** The files of the tree that a config uses. They are read from its source, without running anything. */
  inputs: (tree: ParsedTree, config: string) => FileRead[]
  /** Whether its environments lie in the tree, where they can use other files than those. */
  inTree: boolean
  /** Whether its environments may read the outputs of others, as far as its source tells. */
  mayReadOthers: (tree: ParsedTree, config: string) => boolean
  /** `engine` installs one, for a generator that needs it. */
  generate: (spec: GeneratorSpec, program: Tool, engine: () => Promise<Tool>) => Promise<EnvironmentSpec[]>
}

export const GENERATORS: Record<GeneratorName, Generator> = {
  tfengine: {
    inputs: templatesOf,
    inTree: false,
    mayReadOthers: namesRemoteState,
    generate: async (spec, program, engine) => generate(spec, program, await engine()),
  },
  terragrunt: { inputs: stackInputs, inTree: true, mayReadOthers: () => true, generate: generateStack },
}
