// An environment or a generator with all its settings, as discovery gives it.
import type { Link, LinkDoubt } from './links.ts'
import type { Policy, RunSettings, UpgradeSettings } from './settings.ts'
import type { ToolName } from './tools.ts'

/** An environment or a generator is in one tree: the checkout, or a copy of the base commit. */
type CommonSpec = {
  name: string
  /** `root` is the absolute folder of its tree. */
  root: string
  /** `dir` is its folder in the tree, with forward slashes. A root outside the tree has its generator's. */
  dir: string
  /** The engine runs in this absolute folder, which for a root of tfengine lies outside the tree. */
  path: string
  /** No input or config names its folder in full: it was found, matched by a glob, or generated. */
  discovered: boolean
  /** Another environment has the same folder, whether or not this run selects it. */
  sharesFolder: boolean
  settings: RunSettings
  /** The policy comes from the config alone, since the inputs can only tighten it. */
  policy: Policy
  upgrade: UpgradeSettings
  /** The environments of these names go first, and they form no cycle. */
  dependsOn: string[]
  /** These two are found only at the head, after generation. Until then `dependsOn` is what the config says. */
  links: Link[]
  linkDoubts: LinkDoubt[]
  watch: string[]
}

export type GeneratorName = 'tfengine' | 'terragrunt'

/** A generator stands for the environments that it will make. It has no state, and is never planned. */
export type GeneratorSpec = CommonSpec & {
  generator: GeneratorName
  config: string
  /** `entry` names the entry of `plangate.yml` that gave it, so that `environment` can select by that. */
  entry?: string
}

export type EnvironmentSpec = CommonSpec & { runner: 'engine' | 'terragrunt'; generatedBy?: GeneratorSpec }

export type Spec = EnvironmentSpec | GeneratorSpec

export const isGenerator = (spec: Spec): spec is GeneratorSpec => 'generator' in spec
export const isEnvironment = (spec: Spec): spec is EnvironmentSpec => 'runner' in spec

export const isGenerated = (spec: Spec) => isEnvironment(spec) && spec.generatedBy !== undefined
/** tfengine writes to a private folder, while the units of a Terragrunt stack lie in the tree. */
export const liesOutside = (spec: Spec) => isEnvironment(spec) && spec.generatedBy?.generator === 'tfengine'
export const configOf = (spec: Spec) => (isGenerator(spec) ? spec.config : undefined)

export function companionOf(spec: Spec): ToolName | undefined {
  if (isGenerator(spec)) return spec.generator
  return spec.runner === 'terragrunt' ? 'terragrunt' : undefined
}

/** A generated environment inherits all that its generator was given. */
export function generatedSpec(
  generatedBy: GeneratorSpec,
  own: Pick<EnvironmentSpec, 'name' | 'path' | 'runner'>,
): EnvironmentSpec {
  const { root, dir, discovered, settings, policy, upgrade, dependsOn, watch } = generatedBy
  return {
    root,
    dir,
    discovered,
    settings,
    policy,
    upgrade,
    dependsOn,
    links: [],
    linkDoubts: [],
    watch,
    sharesFolder: false,
    generatedBy,
    ...own,
  }
}

/** An engine also runs in folders that no config or input lists. `dir` is the place in the tree `root`. */
export function unlistedSpec(
  place: Pick<EnvironmentSpec, 'name' | 'root' | 'dir' | 'path'>,
  settings: Partial<RunSettings>,
): EnvironmentSpec {
  const lists = { varFiles: [], variables: [], backendConfig: [], targets: [], replace: [], initArgs: [], planArgs: [] }
  return {
    ...place,
    runner: 'engine',
    discovered: false,
    sharesFolder: false,
    settings: { ...lists, tools: [], env: {}, ...settings, lockTimeout: settings.lockTimeout ?? '0s' },
    policy: {},
    upgrade: {},
    dependsOn: [],
    links: [],
    linkDoubts: [],
    watch: [],
  }
}
