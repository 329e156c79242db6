// This one table drives the inputs, the flags, the shared keys of plangate.yml and their reference.
import type { Command } from '../model/options.ts'
import { ENGINES } from '../model/tools.ts'
import { addressPattern } from './address-pattern.ts'
import * as read from './values.ts'

export const DEFAULT_LOCK_TIMEOUT = '5m'

export const COMMANDS: Record<Command, string> = {
  plan: 'Install the tools, plan the environments, explain, check upgrades and gate.',
  report: 'Report and gate plans that were made elsewhere, or merge the Reports of several jobs.',
  gate: 'On `issue_comment` or `pull_request_review`: match approvals to the last plan, and update the comment and the status.',
  apply: 'After a merge: plan and gate again, then apply if the plan holds nothing beyond what was reviewed.',
  upgrade: 'Take real state along the engine upgrade path.',
  install: 'Install the requested tools.',
  list: 'Name the environments to plan, in dependency order.',
}

export type Option = {
  description: string
  read: read.ValueReader<unknown>
  /** This word stands for the value in the CLI's help. */
  value?: string
  list?: true
  /** The option is also a key of plangate.yml. */
  key?: true
  default?: string
  /** This text describes a default that is no value of its own, or that must not override the config. */
  otherwise?: string
  only?: 'action' | 'cli'
  /** Only these commands use the option. Without the list, all do. */
  commands?: readonly Command[]
}

const DISCOVERING = ['plan', 'report', 'apply', 'upgrade', 'install', 'list'] as const
const PLANNING = ['plan', 'apply', 'upgrade'] as const
const GATING = ['plan', 'report', 'apply'] as const
const SHOWING = ['plan', 'report', 'apply', 'upgrade'] as const

const versionOf = (tool: string) =>
  ({
    description: `The ${tool} version: exact, \`latest\`, or a constraint such as \`~> 1.9\`.`,
    read: read.version,
    value: 'VERSION',
    key: true,
    otherwise: 'a version file, `PATH`, or the newest allowed',
    commands: DISCOVERING,
  }) as const

const forEngine = <Value>(value: string, description: string, reader: read.ValueReader<Value>) =>
  ({ description, read: reader, value, list: true, key: true, commands: PLANNING }) as const

export const OPTIONS = {
  command: {
    description: 'What to do.',
    read: read.oneOf(...(Object.keys(COMMANDS) as Command[])),
    default: 'plan',
    only: 'action',
  },
  config: {
    description: 'The file with environments and policy.',
    read: read.oneLine,
    value: 'FILE',
    otherwise: '`plangate.yml`, if there is one',
    commands: DISCOVERING,
  },
  'working-directory': {
    description: 'Folders or globs, each an environment. `!GLOB` excludes.',
    read: read.verbatim,
    value: 'FOLDER',
    list: true,
    key: true,
    otherwise: "the config's environments, else every root found",
    commands: DISCOVERING,
  },
  environment: {
    description: 'Names of the environments to run. `*` matches anything.',
    read: read.verbatim,
    value: 'NAME',
    list: true,
    otherwise: 'all',
    commands: DISCOVERING,
  },
  engine: {
    description: 'The engine to run.',
    read: read.oneOf(...ENGINES),
    key: true,
    otherwise: "the one whose version is named, else the lock file's, else the only one on `PATH`",
    commands: DISCOVERING,
  },
  'tofu-version': versionOf('OpenTofu'),
  'terraform-version': versionOf('Terraform'),
  'terragrunt-version': versionOf('Terragrunt'),
  'tfengine-version': versionOf('tfengine'),
  'tfengine-config': {
    description: 'tfengine configs to generate from. Each generated root is an environment `NAME/ROOT`.',
    read: read.verbatim,
    value: 'FILE',
    list: true,
    key: true,
    commands: DISCOVERING,
  },
  workspace: {
    description: 'The workspace to plan in.',
    read: read.oneLine,
    value: 'NAME',
    key: true,
    commands: PLANNING,
  },
  'var-file': forEngine('FILE', "Files of variables, relative to the environment's folder.", read.verbatim),
  variables: {
    description: 'Variables as tfvars text, such as `size = 3`. In the config, a map.',
    read: read.verbatim,
    value: 'TEXT',
    key: true,
    commands: PLANNING,
  },
  'backend-config': forEngine(
    'KEY=VALUE|FILE',
    "Backend settings for `init`: `KEY=VALUE`, or a file relative to the environment's folder.",
    read.verbatim,
  ),
  target: forEngine('ADDRESS', 'Addresses to limit the plan to.', read.verbatim),
  replace: forEngine('ADDRESS', 'Addresses to replace.', read.verbatim),
  destroy: {
    description: 'Tear the environment down: a destroy plan that is gated like any other, in reverse dependency order.',
    read: read.trueOrFalse,
    key: true,
    otherwise: '`false`',
    commands: ['plan', 'apply', 'list'],
  },
  'init-args': forEngine('ARGUMENTS', 'More arguments for `init`. Shell quoting works.', read.engineArguments),
  'plan-args': forEngine('ARGUMENTS', 'More arguments for `plan`. Shell quoting works.', read.engineArguments),
  'lock-timeout': {
    description: 'How long to wait for a locked state. A plan that is never applied takes no lock.',
    read: read.duration,
    value: 'DURATION',
    key: true,
    otherwise: `\`${DEFAULT_LOCK_TIMEOUT}\``,
    commands: ['apply', 'upgrade'],
  },
  'plan-folder': {
    description: 'Keeps each plan as `NAME/plan.json` in this folder, for other tools. These files hold secrets.',
    read: read.verbatim,
    value: 'FOLDER',
    commands: ['plan', 'apply'],
  },
  'plan-file': {
    description: 'Plans as JSON, text or binary: paths, globs or `NAME=PATH`. Each is an environment.',
    read: read.verbatim,
    value: 'FILE',
    list: true,
    commands: ['report'],
  },
  reports: {
    description: 'Reports to merge: paths or globs. One is expected for each environment that `list` gives.',
    read: read.verbatim,
    value: 'FILE',
    list: true,
    commands: ['report'],
  },
  'max-destroy': {
    description: "Destroys per environment that need no approval. It can only tighten the config's limit.",
    read: read.count,
    value: 'N',
    otherwise: 'no limit',
    commands: GATING,
  },
  protect: {
    description: "Address patterns whose destruction always needs approval, in addition to the config's.",
    read: addressPattern,
    value: 'PATTERN',
    list: true,
    commands: GATING,
  },
  'fail-on': {
    description: 'What fails the run besides an error: a blocked plan, nothing, or any change.',
    read: read.oneOf('blocked', 'error', 'changes'),
    default: 'blocked',
    commands: ['plan', 'report'],
  },
  comment: {
    description: 'When to comment. `on-change` still updates a comment; `never` also sets no gate status.',
    read: read.oneOf('always', 'on-change', 'never'),
    default: 'always',
    only: 'action',
    commands: GATING,
  },
  key: {
    description: 'Any text. It gives this step a comment and a status of its own, `plangate/KEY`.',
    read: read.commentKey,
    only: 'action',
    commands: SHOWING,
  },
  mask: {
    description: 'Regular expressions whose matches are hidden, beyond sensitive values.',
    read: read.pattern,
    value: 'REGEX',
    list: true,
    commands: SHOWING,
  },
  'mask-env': {
    description: 'Names of environment variables whose values are hidden.',
    read: read.variableName,
    value: 'NAME',
    list: true,
    commands: SHOWING,
  },
  labels: {
    description: 'Keep one of the labels `plangate:no-changes`, `:changes`, `:destroy`, `:error` on the pull request.',
    read: read.trueOrFalse,
    default: 'false',
    only: 'action',
    commands: ['plan', 'report'],
  },
  'drift-issue': {
    description: 'Keep one issue open while a run without a pull request finds changes.',
    read: read.trueOrFalse,
    default: 'false',
    only: 'action',
    commands: ['plan', 'report'],
  },
  'changed-only': {
    description: 'Skip the environments that the change cannot affect.',
    read: read.trueOrFalse,
    default: 'true',
    commands: ['plan', 'report', 'apply', 'list'],
  },
  concurrency: { description: 'Plans at once.', read: read.positive, value: 'N', default: '8', commands: PLANNING },
  'upgrade-checks': {
    description: 'Rehearse engine upgrades, compare module and provider versions, and attribute changes to them.',
    read: read.trueOrFalse,
    default: 'true',
    commands: ['plan'],
  },
  'upgrade-from': {
    description: 'The engine that last wrote the state, such as `terraform@1.5.7`, where nothing else tells.',
    read: read.pin,
    value: 'ENGINE@VERSION',
    commands: PLANNING,
  },
  'auto-approve': {
    description: 'Apply without a reviewed plan. Policy still holds.',
    read: read.trueOrFalse,
    default: 'false',
    only: 'action',
    commands: ['apply'],
  },
  mirrors: {
    description: '`ORIGIN=URL`: every download from ORIGIN, such as `https://github.com`, goes to URL.',
    read: read.mirror,
    value: 'ORIGIN=URL',
    list: true,
    commands: DISCOVERING,
  },
  'signing-key': {
    description: "An armored public key that is trusted beside the vendors'.",
    read: read.publicKey,
    value: 'TEXT',
    commands: DISCOVERING,
  },
  checksums: {
    description: '`SHA256 FILENAME`: pins a download, in addition to any signature.',
    read: read.checksum,
    value: 'LINE',
    list: true,
    commands: DISCOVERING,
  },
  token: {
    description: 'The token for the GitHub API.',
    read: read.oneLine,
    otherwise: '`github.token`',
    only: 'action',
  },
  'pr-number': {
    description: 'The pull request, for an event that names none.',
    read: read.positive,
    otherwise: "the event's",
    only: 'action',
  },
  'job-matrix': {
    description: 'Tells apart the jobs of a matrix. Leave it as it is.',
    read: read.verbatim,
    otherwise: "the job's `matrix`",
    only: 'action',
    commands: GATING,
  },
  base: {
    description: 'The commit to compare with, for policy, upgrades and what the change affects.',
    read: read.oneLine,
    value: 'REF',
    only: 'cli',
    commands: ['plan', 'report', 'upgrade', 'list'],
  },
  action: {
    description: 'The action that the new workflow uses, in place of `OWNER/plangate@v1`.',
    read: read.oneLine,
    value: 'OWNER/NAME@REF',
    only: 'cli',
    commands: [],
  },
  format: {
    description: 'What to print.',
    read: read.oneOf('text', 'markdown', 'json'),
    default: 'text',
    only: 'cli',
  },
} as const satisfies Record<string, Option>

export type OptionName = keyof typeof OPTIONS

export const optionsWhere = (test: (option: Option) => boolean) =>
  (Object.entries(OPTIONS) as [OptionName, Option][]).filter(([, option]) => test(option))
