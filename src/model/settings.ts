import type { Link, LinkDoubt } from './links.ts'

export const ENGINES = ['tofu', 'terraform'] as const
export type EngineName = (typeof ENGINES)[number]
export const TOOLS = [...ENGINES, 'terragrunt', 'tfengine'] as const
export type ToolName = (typeof TOOLS)[number]

export type Pin = { name: EngineName; version: string }
export const printPin = ({ name, version }: Pin) => `${name}@${version}`

export function parsePin(text: string): Pin | undefined {
  const [, name, version] = /^(tofu|terraform)@v?(\d+\.\d+\.\d+(?:-[\w.]+)?)$/.exec(text.trim()) ?? []
  return name && version ? { name: name as EngineName, version } : undefined
}

export function engineOfBinary(binary: string): EngineName | undefined {
  const name = binary.split(/[\\/]/).at(-1) ?? ''
  return ENGINES.find((engine) => name.toLowerCase().includes(engine))
}

export type Tool<Name extends ToolName = ToolName> = { name: Name; version: string; path: string }
export type Toolchain = { engine: Tool<EngineName>; terragrunt?: Tool }

export type Policy = {
  maxDestroy?: number
  protect?: string[]
  exempt?: string[]
  volatile?: string[]
  approveRisks?: string[]
  approveByReview?: boolean
  approvers?: string[]
  selfApproval?: boolean
}

export type UpgradeSettings = {
  path?: Pin[]
  providerReplacements?: Record<string, string>
  /** A brokerpak's manifest gives both, and its path is relative to the repository. */
  brokerpak?: string
}

/** Each level has a request of its own, since the strongest one that names a tool decides. */
export type ToolRequest = {
  /** The log names the origin, as in "the inputs" or "plangate.yml". */
  origin: string
  engine?: EngineName
  /** A version is as it was written: exact, `latest` or a constraint. */
  versions: Partial<Record<ToolName, string>>
}

/** An input gives tfvars text, and the config gives a map. */
export type Variables = { text: string } | { values: Record<string, unknown> }

/** Every level may set these keys, and here they are merged. */
export type RunSettings = {
  /** The strongest request comes first, since the first match decides. */
  tools: ToolRequest[]
  workspace?: string
  /** The files are relative to the environment's folder. */
  varFiles: string[]
  /** The weakest variables come first, since the engine lets the last value win. */
  variables: Variables[]
  backendConfig: string[]
  targets: string[]
  replace: string[]
  /** The environment is torn down. In a spec this is also true where an argument says `-destroy`. */
  destroy?: boolean
  /** Each item is one argument, so none is split again. */
  initArgs: string[]
  planArgs: string[]
  lockTimeout: string
  env: Record<string, string>
}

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

export type Command = 'plan' | 'report' | 'gate' | 'apply' | 'upgrade' | 'install' | 'list'

export type Options = {
  command: Command
  /** Without a config, `plangate.yml` is read if there is one. */
  config?: string
  workingDirectory: string[]
  environment: string[]
  tfengineConfig: string[]
  /** The inputs add this level to each environment's settings. */
  settings: Omit<RunSettings, 'lockTimeout' | 'env'> & { lockTimeout?: string }
  planFiles: string[]
  planFolder?: string
  reports: string[]
  maxDestroy?: number
  protect: string[]
  failOn: 'blocked' | 'error' | 'changes'
  comment: 'always' | 'on-change' | 'never'
  /** The key is empty where none is given. */
  key: string
  mask: RegExp[]
  maskEnv: string[]
  labels: boolean
  driftIssue: boolean
  changedOnly: boolean
  concurrency: number
  upgradeChecks: boolean
  upgradeFrom?: Pin
  autoApprove: boolean
  mirrors: Record<string, string>
  signingKey?: string
  checksums: Record<string, string>
  token?: string
  prNumber?: number
  /** The action keeps each input's text, so that it can tell which step of a workflow it is. */
  inputs?: Readonly<Record<string, string>>
  /** The action can find the repository in this subfolder of the workspace. */
  checkout?: string
  /** The job's matrix, as JSON, tells apart jobs whose inputs are equal. */
  jobMatrix?: string
  /** Only the CLI has the rest. `within` is the repository's subfolder in which it was started. */
  within?: string
  base?: string
  action?: string
  format: 'text' | 'markdown' | 'json'
}
