// An input, a flag and a key of plangate.yml share these readers, so they accept the same values.
import { parsePin, type Pin } from '../model/tools.ts'
import { code, shorten } from '../model/text.ts'
import { splitArguments } from '../model/arguments.ts'
import { suggestion } from './nearest.ts'

/** The message completes a sentence that starts with the setting's name. */
export class WrongValue extends Error {}

export type ValueReader<Value> = ((text: string) => Value) & { choices?: readonly string[] }

/** This error quotes the value, so it is only for values that cannot be secrets. */
export const mustBe = (right: string, text: string, hint = '') =>
  new WrongValue(`must be ${right}, not ${code(shorten(text, 80))}.${hint}`)

export const verbatim = (text: string) => text

export function oneLine(text: string): string {
  if (text.includes('\n')) throw new WrongValue('must be one line.')
  return text
}

export function oneOf<const Choice extends string>(...choices: Choice[]): ValueReader<Choice> {
  const shown = choices.map(code)
  const right = `${shown.slice(0, -1).join(', ')} or ${shown.slice(-1).join('')}`
  const read = (text: string) => {
    const choice = choices.find((one) => one === text.toLowerCase())
    if (choice === undefined) throw mustBe(right, text, suggestion(text, choices))
    return choice
  }
  return Object.assign(read, { choices })
}

export const trueOrFalse = (text: string) => oneOf('true', 'false')(text) === 'true'

const wholeNumber = (least: number) => (text: string) => {
  if (!/^\d{1,15}$/.test(text) || Number(text) < least) throw mustBe(`a whole number of ${least} or more`, text)
  return Number(text)
}
export const count = wholeNumber(0)
export const positive = wholeNumber(1)

const CONSTRAINT = /^(?:(?:=|!=|>=?|<=?|~>)\s*)?v?\d+(?:\.\d+){0,2}(?:-[\w.-]+)?(?:\+[\w.-]+)?$/

function constraintHint(text: string): string {
  const [, caret] = /^\^v?(\d+\.\d+)/.exec(text) ?? []
  const [, minor] = /^~v?(\d+\.\d+)/.exec(text) ?? /^v?(\d+\.\d+)\.[x*]$/i.exec(text) ?? []
  const [, major] = /^v?(\d+)\.[x*]$/i.exec(text) ?? []
  const meant = caret ?? (minor && `${minor}.0`) ?? (major && `${major}.0`)
  if (meant) return ` Did you mean ${code(`~> ${meant}`)}?`
  if (/\d\s+[<>!=~]/.test(text)) return ' Put a comma between the parts.'
  return suggestion(text, ['latest'])
}

export function version(text: string): string {
  if (text.toLowerCase() === 'latest') return 'latest'
  if (text.split(',').every((part) => CONSTRAINT.test(part.trim()))) return text
  const right = `a version such as ${code('1.11.5')}, ${code('latest')} or a constraint such as ${code('~> 1.9')}`
  throw mustBe(right, text, constraintHint(text))
}

export function pin(text: string): Pin {
  const parsed = parsePin(text)
  const right = `an engine at an exact version, such as ${code('terraform@1.5.7')} or ${code('tofu@1.11.5')}`
  if (!parsed) throw mustBe(right, text)
  return parsed
}

export function duration(text: string): string {
  if (/^(0|(\d+(\.\d+)?(ms|s|m|h))+)$/.test(text)) return text
  throw mustBe(`a duration with its unit, such as ${code('30s')} or ${code('5m')}`, text)
}

export const REFUSED_ARGUMENTS = new Map([
  ['out', 'plangate saves the plan itself, in a private folder'],
  ['json', "plangate reads the engine's plain output"],
  ['detailed-exitcode', 'plangate reads the exit code itself'],
  ['chdir', `name the folder in ${code('working-directory')}`],
  ['migrate-state', 'a plan must never write state'],
  ['force-copy', 'a plan must never write state'],
  ['from-module', 'the code that is planned must be the code that was reviewed'],
])

export function engineArguments(line: string): string[] {
  const found = splitArguments(line)
  for (const argument of found) {
    const [, name = ''] = /^--?([\w-]+)(?:=|$)/.exec(argument) ?? []
    const reason = REFUSED_ARGUMENTS.get(name)
    if (reason) throw new WrongValue(`cannot hold ${code(`-${name}`)}: ${reason}.`)
  }
  return found
}

/** A key has a limit, since it shares the comment's room for hidden text with the review. */
export function commentKey(text: string): string {
  if (text.length > 1000) throw new WrongValue('must be at most 1,000 characters long.')
  return text
}

export function pattern(text: string): RegExp {
  try {
    return new RegExp(text)
  } catch {
    // The parser's own message would quote the text.
    throw new WrongValue(
      `must hold JavaScript regular expressions. To hide a fixed value, name its variable in ${code('mask-env')}.`,
    )
  }
}

export function variableName(text: string): string {
  if (/^[A-Za-z_][\w.-]*$/.test(text)) return text
  throw new WrongValue(`must hold names of environment variables, such as ${code('TF_VAR_token')}, one per item.`)
}

const isWebAddress = (text: string) => /^https?:\/\/\S+$/i.test(text) && URL.canParse(text)

/** A mirror's address can hold a password. */
export function mirror(text: string): [origin: string, url: string] {
  const [origin = '', url = ''] = text.split(/=(.*)/).map((side) => side.trim())
  if (!isWebAddress(origin) || !isWebAddress(url) || new URL(origin).pathname !== '/') {
    const example = code('https://github.com=https://mirror.example.com/github')
    throw new WrongValue(`must hold ${code('ORIGIN=URL')}, where ORIGIN has no path, such as ${example}.`)
  }
  return [new URL(origin).origin, url.replace(/\/$/, '')]
}

export function checksum(text: string): [file: string, sha256: string] {
  const [, sha256, file] = /^([\da-f]{64})\s+\*?(\S+)$/i.exec(text) ?? []
  if (!sha256 || !file) throw mustBe(`64 hex digits and a file name, as ${code('sha256sum')} prints them`, text)
  return [file, sha256.toLowerCase()]
}

export function publicKey(text: string): string {
  const start = '-----BEGIN PGP PUBLIC KEY BLOCK-----'
  if (text.includes(start)) return text
  throw new WrongValue(`must be the text of an armored public key, which starts with ${code(start)}.`)
}

export const linesOf = (text: string) =>
  text
    .split(/[\r\n]/)
    .map((line) => line.trim())
    .filter((line) => line !== '' && !line.startsWith('# '))
