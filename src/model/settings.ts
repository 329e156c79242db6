import type { Link, LinkDoubt } from './links.ts'

export const ENGINES = ['tofu', 'terraform'] as const
export type EngineName = (typeof ENGINES)[number]
export const TOOLS = [...ENGINES, 'terragrunt', 'tfengine'] as const
export type ToolName = (typeof TOOLS)[number]

/** An engine at an exact version. */
export type Pin = { name: EngineName; version: string }
export const printPin = ({ name, version }: Pin) => `${name}@${version}`

/** Reads `terraform@1.5.7`. */
export function parsePin(text: string): Pin | undefined {
  const [, name, version] = /^(tofu|terraform)@v?(\d+\.\d+\.\d+(?:-[\w.]+)?)$/.exec(text.trim()) ?? []
  return name && version ? { name: name as EngineName, version } : undefined
}

/** The engine that a program's name or path stands for, such as `/opt/terraform-1.5`. */
export function engineOfBinary(binary: string): EngineName | undefined {
  const name = binary.split(/[\\/]/).at(-1) ?? ''
  return ENGINES.find((engine) => name.toLowerCase().includes(engine))
}

/** An installed program. */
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
  /** A manifest that gives both, relative to the repository. */
  brokerpak?: string
}

/** What one level (the inputs, an environment's entry, the config's top level) says about tools. */
export type ToolRequest = {
  /** For the log: "the inputs", "plangate.yml". */
  origin: string
  engine?: EngineName
  /** As written: exact, `latest` or a constraint. */
  versions: Partial<Record<ToolName, string>>
}

/** tfvars text from an input, or a map from the config. */
export type Variables = { text: string } | { values: Record<string, unknown> }

/** The keys that every level may set, merged. */
export type RunSettings = {
  /** Strongest first. */
  tools: ToolRequest[]
  workspace?: string
  /** Relative to the environment's folder. */
  varFiles: string[]
  /** Weakest first. */
  variables: Variables[]
  backendConfig: string[]
  targets: string[]
  replace: string[]
  /** The environment is torn down. In a spec this is also true where an argument says `-destroy`. */
  destroy?: boolean
  /** One argument each. */
  initArgs: string[]
  planArgs: string[]
  lockTimeout: string
  env: Record<string, string>
}

/** What an environment and a generator have in common. Each is in one tree: the checkout, or a copy of the base commit. */
type CommonSpec = {
  name: string
  /** The absolute folder of its tree. */
  root: string
  /** Its folder in the tree, with forward slashes, or `.`. A root that lies outside the tree has its generator's. */
  dir: string
  /** The absolute folder in which its engine runs. A root of tfengine lies outside the tree. */
  path: string
  /** No input or config names its folder in full: it was found, matched by a glob, or generated. */
  discovered: boolean
  /** Another environment has the same folder, whether or not this run selects it. */
  sharesFolder: boolean
  settings: RunSettings
  /** From the config alone: its top level, overridden key by key. */
  policy: Policy
  upgrade: UpgradeSettings
  /** The names of those that go before it. They form no cycle. */
  dependsOn: string[]
  /** These two are found only at the head, after generation. Until then `dependsOn` is what the config says. */
  links: Link[]
  linkDoubts: LinkDoubt[]
  watch: string[]
}

export type GeneratorName = 'tfengine' | 'terragrunt'

/** A config that stands for the environments that it will generate. It has no state, and is never planned. */
export type GeneratorSpec = CommonSpec & {
  generator: GeneratorName
  /** The config's path in the tree. */
  config: string
  /** The name of the entry in `plangate.yml` that gave it. */
  entry?: string
}

export type EnvironmentSpec = CommonSpec & { runner: 'engine' | 'terragrunt'; generatedBy?: GeneratorSpec }

/** What discovery finds, before anything is generated. */
export type Spec = EnvironmentSpec | GeneratorSpec

export const isGenerator = (spec: Spec): spec is GeneratorSpec => 'generator' in spec
export const isEnvironment = (spec: Spec): spec is EnvironmentSpec => 'runner' in spec

export const isGenerated = (spec: Spec) => isEnvironment(spec) && spec.generatedBy !== undefined
/** tfengine writes to a private folder, while the units of a Terragrunt stack lie in the tree. */
export const liesOutside = (spec: Spec) => isEnvironment(spec) && spec.generatedBy?.generator === 'tfengine'
export const configOf = (spec: Spec) => (isGenerator(spec) ? spec.config : undefined)

/** The tool that a spec needs besides an engine. */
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

/** An environment for a folder that no config or input lists. `dir` is its place in the tree `root`. */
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

/** Inputs or flags, checked, with their defaults. */
export type Options = {
  command: Command
  /** Absent means `plangate.yml`, if there is one. */
  config?: string
  workingDirectory: string[]
  environment: string[]
  tfengineConfig: string[]
  /** The level that the inputs add to each environment's settings. */
  settings: Omit<RunSettings, 'lockTimeout' | 'env'> & { lockTimeout?: string }
  planFiles: string[]
  planFolder?: string
  reports: string[]
  maxDestroy?: number
  protect: string[]
  failOn: 'blocked' | 'error' | 'changes'
  comment: 'always' | 'on-change' | 'never'
  /** Empty where none is given. */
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
  /** Origin to the URL that replaces it. */
  mirrors: Record<string, string>
  signingKey?: string
  /** File name to its SHA-256. */
  checksums: Record<string, string>
  token?: string
  prNumber?: number
  /** The action's own: each input's text, to tell which step of a workflow this is. */
  inputs?: Readonly<Record<string, string>>
  /** The action's own: the subfolder of the workspace that holds the repository. */
  checkout?: string
  /** The values of this job's matrix, as JSON. */
  jobMatrix?: string
  /** The CLI's own. `within` is the repository's subfolder in which it was started. */
  within?: string
  base?: string
  action?: string
  format: 'text' | 'markdown' | 'json'
}
