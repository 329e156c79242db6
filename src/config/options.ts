import { badInput } from '../model/failure.ts'
import type { Options } from '../model/options.ts'
import { code } from '../model/text.ts'
import { CLI_ONLY, CLI_COMMANDS } from './help.ts'
import { readSettings, type ValueOf, type ValuesOf } from './level.ts'
import { OPTIONS, optionsWhere, type Option, type OptionName } from './table.ts'
import { linesOf, oneOf, WrongValue } from './values.ts'

type Surface = 'action' | 'cli'
type Given = ReadonlyMap<string, readonly string[]>
type NameWithDefault = { [Name in OptionName]: (typeof OPTIONS)[Name] extends { default: string } ? Name : never }

export const INPUTS = optionsWhere(({ only }) => only !== 'cli').map(([name]) => name)

function titleOf(name: string, surface: Surface): string {
  if (surface === 'action') return `The input ${code(name)}`
  return name === 'command' ? 'The command' : `The flag ${code(`--${name}`)}`
}

function textsOf(option: Option, uses: readonly string[]): string[] {
  const texts = uses.map((text) => text.trim()).filter(Boolean)
  if (texts.length === 0 && option.default) return [option.default]
  return option.list ? texts.flatMap(linesOf) : texts
}

/** Every value is checked before the run fails, so that one run shows all mistakes. */
function readAll(given: Given, surface: Surface): ValuesOf {
  const values = new Map<string, unknown[]>()
  const mistakes: string[] = []
  for (const [name, option] of optionsWhere(() => true)) {
    const texts = textsOf(option, given.get(name) ?? [])
    const read =
      name === 'command' && surface === 'cli' ? oneOf(...CLI_COMMANDS, ...Object.keys(CLI_ONLY)) : option.read
    const checked = texts.flatMap((text, at) => {
      try {
        return [read(text)]
      } catch (error) {
        if (!(error instanceof WrongValue)) throw error
        mistakes.push(`${titleOf(name, surface)}${texts.length > 1 ? ` (item ${at + 1})` : ''} ${error.message}`)
        return []
      }
    })
    values.set(name, checked)
  }
  if (mistakes.length > 0) throw badInput(mistakes.join('\n'))
  return <Name extends OptionName>(name: Name) => values.get(name) as ValueOf<Name>[]
}

/** Plans that were silently ignored, or silently absent, would read as "no changes". */
function checkPlanSources({ command, planFiles, reports }: Options, surface: Surface) {
  const named = (name: string) => code(surface === 'cli' ? `--${name}` : name)
  const any = planFiles.length + reports.length > 0
  if (command === 'report' && !any) {
    throw badInput(`The command ${code('report')} needs ${named('plan-file')} or ${named('reports')}.`)
  }
  if (any && (command === 'plan' || command === 'apply')) {
    const title = titleOf(planFiles.length > 0 ? 'plan-file' : 'reports', surface)
    throw badInput(`${title} is for the command ${code('report')}; ${code(command)} makes its own plans.`)
  }
}

function textsGiven(given: Given): Record<string, string> {
  const texts = optionsWhere(() => true).flatMap(([name, option]) => {
    const text = given.get(name)?.join('\n').trim()
    return text && text !== option.default ? [[name, text] as const] : []
  })
  return Object.fromEntries(texts)
}

/** `given` maps an option's name to an input's text, or to each use of a flag. An empty text is the default. */
export function readOptions(given: Given, surface: Surface): Options {
  const all = readAll(given, surface)
  const last = <Name extends NameWithDefault[OptionName]>(name: Name) => all(name).at(-1) as ValueOf<Name>
  // A heredoc ends only at a line break.
  const variables = all('variables').map((text) => ({ text: `${text}\n` }))
  const options: Options = {
    command: last('command'),
    config: all('config').at(-1),
    workingDirectory: all('working-directory'),
    environment: all('environment'),
    tfengineConfig: all('tfengine-config'),
    settings: readSettings(all, variables, surface === 'cli' ? 'the flags' : 'the inputs'),
    planFiles: all('plan-file'),
    planFolder: all('plan-folder').at(-1),
    reports: all('reports'),
    maxDestroy: all('max-destroy').at(-1),
    protect: all('protect'),
    failOn: last('fail-on'),
    comment: last('comment'),
    key: all('key').at(-1) ?? '',
    mask: all('mask'),
    maskEnv: all('mask-env'),
    labels: last('labels'),
    driftIssue: last('drift-issue'),
    changedOnly: last('changed-only'),
    concurrency: last('concurrency'),
    upgradeChecks: last('upgrade-checks'),
    upgradeFrom: all('upgrade-from').at(-1),
    autoApprove: last('auto-approve'),
    mirrors: Object.fromEntries(all('mirrors')),
    signingKey: all('signing-key').at(-1),
    checksums: Object.fromEntries(all('checksums')),
    token: all('token').at(-1),
    prNumber: all('pr-number').at(-1),
    // Outside a matrix, GitHub gives `null`, and other runners an empty map.
    jobMatrix: all('job-matrix').find((text) => text !== 'null' && text !== '{}'),
    base: all('base').at(-1),
    action: all('action').at(-1),
    format: last('format'),
  }
  checkPlanSources(options, surface)
  if (surface === 'action') options.inputs = textsGiven(given)
  return options
}
