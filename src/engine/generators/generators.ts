// A generator writes environments from a config, so they are known only once it has run.
import type { EnvironmentSpec, GeneratorName, GeneratorSpec } from '../../model/spec.ts'
import type { Tool } from '../../model/tools.ts'
import type { ParsedTree } from '../../source/file-tree.ts'
import type { FileRead } from '../../source/reads.ts'
import { stackInputs } from '../../source/terragrunt/stack.ts'
import { namesRemoteState, templatesOf } from '../../source/tfengine.ts'
import { generateStack } from './stack.ts'
import { generate } from './tfengine.ts'

export type Generator = {
  /** The inputs are read from the config's source, so that asking for them runs nothing. */
  inputs: (tree: ParsedTree, config: string) => FileRead[]
  /** Environments that lie in the tree can use files besides the inputs, so their generator always has to run. */
  inTree: boolean
  /** An untouched generator still runs if its environments may read the outputs of others. */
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
