// The programs that write environments from a config. Their roots are known only once they have run.
import type { EnvironmentSpec, GeneratorName, GeneratorSpec, Tool } from '../../model/settings.ts'
import type { FileTree } from '../../source/file-tree.ts'
import type { FileRead } from '../../source/reads.ts'
import { namesRemoteState, templatesOf } from '../../source/tfengine.ts'
import { generate } from './tfengine.ts'

export type Generator = {
  /** The files of the tree that a config uses. They are read from its source, so choosing environments runs nothing. */
  inputs: (tree: FileTree, config: string) => FileRead[]
  /** Whether its environments may read the outputs of others, as far as its source tells. */
  mayReadOthers: (tree: FileTree, config: string) => boolean
  generate: (spec: GeneratorSpec, program: Tool, engine: Tool) => Promise<EnvironmentSpec[]>
}

export const GENERATORS: Record<GeneratorName, Generator> = {
  tfengine: { inputs: templatesOf, mayReadOthers: namesRemoteState, generate },
}
