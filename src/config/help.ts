import type { Command } from '../model/options.ts'
import { COMMANDS, optionsWhere, type Option, type OptionName } from './table.ts'
import { trueOrFalse } from './values.ts'

export const CLI_COMMANDS = ['plan', 'report', 'list', 'install', 'upgrade'] as const satisfies Command[]

const INSTALL_FLAGS: OptionName[] = [
  'engine',
  'tofu-version',
  'terraform-version',
  'mirrors',
  'signing-key',
  'checksums',
]

/** These commands exist only in the CLI. */
export const CLI_ONLY: Record<string, { operands: string; description: string; flags: OptionName[] }> = {
  init: {
    operands: '',
    description: 'Write a `plangate.yml` and one workflow for this repository. It overwrites nothing.',
    flags: [
      'working-directory',
      'tfengine-config',
      ...INSTALL_FLAGS,
      'terragrunt-version',
      'tfengine-version',
      'action',
    ],
  },
  'diff-module': {
    operands: 'OLD NEW',
    description: "Say what can break a module's callers between two folders or module sources.",
    flags: INSTALL_FLAGS,
  },
  'diff-provider': {
    operands: 'SOURCE OLD NEW',
    description: "Say what can break a provider's users between two of its versions.",
    flags: INSTALL_FLAGS,
  },
  'check-manifest': { operands: 'FILE', description: "Check a brokerpak manifest's upgrade path.", flags: [] },
}

const CLI_OPTIONS = optionsWhere(({ only }) => only !== 'action')

/** `parseArgs` must know the type of each flag. */
export const FLAGS: Record<string, 'boolean' | 'string'> = Object.fromEntries(
  CLI_OPTIONS.map(([name, { read }]) => [name, read === trueOrFalse ? 'boolean' : 'string']),
)

const WIDTH = 100
const EXIT_CODES = 'Exit codes: 0 pass, 1 error, 2 blocked, or a breaking finding from a check.'

function rows(entries: [term: string, text: string][]): string {
  const indent = Math.max(...entries.map(([term]) => term.length)) + 4
  const line = new RegExp(String.raw`\S.{0,${WIDTH - indent - 1}}(?=\s|$)`, 'g')
  const wrap = (text: string) => (text.replaceAll('`', '').match(line) ?? []).join(`\n${' '.repeat(indent)}`)
  return entries.map(([term, text]) => `  ${term}`.padEnd(indent) + wrap(text)).join('\n')
}

function flagRow([name, option]: [OptionName, Option]): [string, string] {
  const value = option.value ?? option.read.choices?.join('|')
  const standard = option.default ?? option.otherwise
  const notes = `${option.list ? ' Repeatable.' : ''}${standard ? ` Default: ${standard}.` : ''}`
  return [value ? `--${name} ${value}` : `--[no-]${name}`, option.description + notes]
}

function commandHelp(usage: string, description: string, flags: [OptionName, Option][]): string {
  const parts = [`Usage: plangate ${usage} [flags]`, description, `Flags:\n${rows(flags.map(flagRow))}`, EXIT_CODES]
  return `${parts.join('\n\n')}\n`
}

function overview(): string {
  const commands = rows([
    ...CLI_COMMANDS.map((name): [string, string] => [name, COMMANDS[name]]),
    ...Object.entries(CLI_ONLY).map(([name, check]): [string, string] => [
      `${name} ${check.operands}`.trim(),
      check.description,
    ]),
  ])
  return commandHelp('COMMAND', `Commands:\n${commands}\n\nplangate COMMAND --help lists its own flags.`, CLI_OPTIONS)
}

export function helpText(name?: string): string {
  const command = CLI_COMMANDS.find((one) => one === name)
  if (command) {
    const flags = CLI_OPTIONS.filter(([, { commands }]) => commands?.includes(command) ?? true)
    return commandHelp(command, COMMANDS[command], flags)
  }
  const [, check] = Object.entries(CLI_ONLY).find(([one]) => one === name) ?? []
  if (!name || !check) return overview()
  const flags = CLI_OPTIONS.filter(([flag]) => (flag === 'format' && name !== 'init') || check.flags.includes(flag))
  return commandHelp(`${name} ${check.operands}`.trim(), check.description, flags)
}
