import { isAbsolute, posix } from 'node:path'
import { parseArgs } from 'node:util'
import { badInput } from '../model/failure.ts'
import type { Options } from '../model/options.ts'
import { code } from '../model/text.ts'
import { CLI_ONLY, FLAGS, helpText } from './help.ts'
import { readOptions } from './options.ts'
import { suggestion } from './nearest.ts'
import { isExclusion } from './paths.ts'

type CommandLine =
  | { kind: 'print'; text: string }
  | { kind: 'command' | 'init'; options: Options }
  | { kind: 'check'; options: Options; name: string; operands: string[] }

/** These options name paths of the repository, and a person gives them from the folder that they are in. */
const FROM_ROOT = ['config', 'working-directory', 'tfengine-config']

function fromRoot(within: string, path: string): string {
  if (isExclusion(path)) return `!${fromRoot(within, path.slice(1))}`
  return isAbsolute(path) ? path : posix.join(within, path)
}

/** `--changed-only false` is how an input is written, so it is taken as a flag too. */
function joinSwitches(args: readonly string[]): string[] {
  const takesWord = (flag = '', word = '') =>
    flag.startsWith('--') && FLAGS[flag.slice(2)] === 'boolean' && /^(true|false)$/.test(word)
  return args.flatMap((argument, at) => {
    if (takesWord(args[at - 1], argument)) return []
    return takesWord(argument, args[at + 1]) ? `${argument}=${args[at + 1] ?? ''}` : argument
  })
}

function readFlags(args: readonly string[]) {
  const options = Object.fromEntries(Object.entries(FLAGS).map(([name, type]) => [name, { type }]))
  const { tokens, positionals } = parseArgs({ args: [...args], options, strict: false, tokens: true })
  const given = new Map<string, string[]>()
  for (const token of tokens) {
    if (token.kind !== 'option') continue
    const negated = FLAGS[token.name.replace(/^no-/, '')] === 'boolean' && token.name.startsWith('no-')
    const name = negated ? token.name.slice('no-'.length) : token.name
    const type = ['help', 'h', 'version'].includes(name) ? 'boolean' : Object.hasOwn(FLAGS, name) && FLAGS[name]
    if (!type)
      throw badInput(
        `There is no flag ${code(token.rawName)}.${suggestion(name, Object.keys(FLAGS))} See ${code('plangate --help')}.`,
      )
    const value = token.value ?? (type === 'boolean' ? String(!negated) : undefined)
    if (value === undefined) throw badInput(`The flag ${code(token.rawName)} needs a value.`)
    given.set(name, [...(given.get(name) ?? []), value])
  }
  return { given, positionals }
}

/** `within` is the working folder as seen from the repository's root. */
export function readCommandLine(args: readonly string[], within: string, version: string): CommandLine {
  const { given, positionals } = readFlags(joinSwitches(args))
  const [name, ...operands] = positionals
  if (given.has('version')) return { kind: 'print', text: `plangate ${version}\n` }
  if (given.has('help') || given.has('h') || name === 'help' || args.length === 0) {
    return { kind: 'print', text: helpText(name === 'help' ? operands[0] : name) }
  }

  for (const flag of within === '.' ? [] : FROM_ROOT) {
    given.set(flag, given.get(flag)?.map((path) => fromRoot(within, path)) ?? [])
  }
  const check = name !== undefined && Object.hasOwn(CLI_ONLY, name) ? CLI_ONLY[name] : undefined
  const options = readOptions(given.set('command', [check ? 'plan' : (name ?? 'plan')]), 'cli')
  if (within !== '.') options.within = within
  if (operands.length !== (check?.operands ? check.operands.split(' ').length : 0)) {
    const usage = code(`plangate ${name ?? ''} ${check?.operands || '[flags]'}`)
    throw badInput(
      `The usage is ${usage}.${check?.operands ? '' : ` A folder goes in ${code('--working-directory')}.`}`,
    )
  }
  if (name === 'init') return { kind: 'init', options: { ...options, within: undefined } }
  return check && name ? { kind: 'check', options, name, operands } : { kind: 'command', options }
}
