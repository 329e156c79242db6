// A text gives some secrets away by itself: well-known tokens, private keys, passwords in URLs, and assignments to a
// secret's name in a script, a document or an engine's output. Every repetition is bounded, since texts can be huge.
import { urlPasswords } from '../../model/url.ts'
import type { Span } from './finder.ts'
import { holdsSecret, isSurelySecret } from './names.ts'
import { isPlain, isReference, looksGenerated } from './plain.ts'

/** `name` is what it is assigned to, if that is what gives it away. */
type FoundSecret = { span: Span; name?: string }

const anyOf = (patterns: RegExp[]) => patterns.map(({ source }) => source).join('|')

/** Their issuers give these a prefix so that they can be recognised. */
const TOKENS = [
  /gh[pousr]_[A-Za-z\d]{30,255}|github_pat_\w{30,255}/,
  /gl(?:pat|ptt|dt|rt|cbt|oas|agent)-[\w.-]{20,255}/,
  /xox[abeprs]-\d[\w-]{10,255}|xapp-\d[\w-]{10,255}/,
  /(?:AKIA|ASIA)[A-Z\d]{16}\b/,
  /AIza[\w-]{35}|ya29\.[\w.-]{20,2048}|GOCSPX-[\w-]{20,64}/,
  /[rs]k_(?:live|test)_[A-Za-z\d]{16,255}|whsec_[A-Za-z\d+/=]{24,255}/,
  /sk-(?:(?:proj|svcacct|ant)-[\w-]{32,255}|[A-Za-z\d]{32,255})/,
  /(?:npm|hf|shpat|shpss|do[por]_v1)_[A-Za-z\d]{32,255}|pypi-AgE[\w-]{32,1024}|dckr_pat_[\w-]{24,255}/,
  /SG\.[\w-]{20,32}\.[\w-]{40,64}|dapi[\da-f]{32}|gl(?:sa|c)_[\w+/=]{32,512}|tskey-[a-z]+-[\w-]{20,255}/,
  /hv[bs]\.[\w-]{24,512}|AGE-SECRET-KEY-1[A-Z\d]{58}/,
  /eyJ[\w-]{8,2048}\.eyJ[\w-]{8,8192}\.[\w-]{8,2048}/,
]

/** Each pattern starts with fixed text, which is fast to look for, and ends with one group, which is the secret. */
const SHAPES: { pattern: RegExp; accepts?: (secret: string, before: string) => boolean }[] = [
  { pattern: new RegExp(`(${anyOf(TOKENS)})`, 'g'), accepts: (_, before) => /(?:^|\W|\\[nt])$/.test(before) },
  // The tokens of HCP Terraform and the client secrets of Entra ID have their sign in the middle.
  { pattern: /(?:\.atlasv1\.|\dQ~)([\w~.=-]{31,255})/g },
  {
    pattern:
      /(?:hooks\.slack\.com\/(?:services|workflows|triggers)|discord(?:app)?\.com\/api\/webhooks|\.webhook\.office\.com\/webhookb2)\/([\w/@-]{20,512})/g,
  },
  {
    pattern: /(?:Bearer|Basic|Authorization: [Tt]oken) ([\w.~+/=-]{8,4096})/g,
    accepts: (secret) => looksGenerated(secret),
  },
  {
    pattern: /--[\w-]{0,30}(?:password|token|secret|api-key) ["']?([^\s"'\\`]{6,512})/g,
    accepts: (secret) => !isPlain(secret) && !SYNTAX.test(secret),
  },
  // A key that is cut short has no last line, so its body is what counts.
  {
    pattern: /-BEGIN [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----((?:(?!-----)[\w+/=\s\\:,.│-]){40,16384})/g,
    accepts: (body) => /[A-Za-z\d+/]{40}/.test(body),
  },
]
const ANY_SHAPE = new RegExp(anyOf(SHAPES.map(({ pattern }) => pattern)))

function findShapes(text: string): FoundSecret[] {
  const found: FoundSecret[] = []
  for (const { pattern, accepts } of SHAPES) {
    for (const { 0: match, 1: secret = '', index } of text.matchAll(pattern)) {
      const end = index + match.length
      const before = text.slice(Math.max(0, index - 2), index)
      if (accepts?.(secret, before) ?? true) found.push({ span: [end - secret.length, end] })
    }
  }
  return found
}

function findInUrls(text: string): FoundSecret[] {
  let end = 0
  return urlPasswords(text).flatMap((password) => {
    const start = text.indexOf(`${password}@`, text.indexOf('://', end))
    end = start + password.length
    return isReference(password) ? [] : { span: [start, end] }
  })
}

/** The search starts at a word that a secret's name holds, since that is rarer than a name or a sign. */
const ASSIGNMENT =
  /((?:pass|pw|psk|secret|token|key|cred|auth|jwt|pat|bearer|salt|sig)[\w-]{0,40})(?:\\?["'] *:|(?:\\?["'])? *=(?![=>])|:|\\?"?[,\s][-+~\s]{0,200}\\?"?value\\?"? *[:=])[ \t]*/gi
const NAME_START = /(?:\\n)?([\w.-]*)$/
/** A line, also an escaped one, may start with an indent, a diff's marker or the number of a quoted line. */
const LINE_START = /(?:^|\n|\\n)[ \t│]*(?:[-+~] +|\d+: +)?(?:export +)?$/
const QUOTED_VALUE = /"((?:[^"\\\n]|\\.){0,8192})"?|\\"((?:[^"\\\n]|\\[^"]){0,8192})(?:\\")?|'([^'\n]{0,8192})'/y
const ARROW = / [-=]> /y
const REST_OF_LINE = /(?:(?! #|\\n)[^\r\n"]){1,8192}/y
const YAML_BLOCK = /[|>][-+]?\r?\n( +)(\S.{0,8192}(?:\r?\n\1.{0,8192}){0,200})/y
const SHELL_WORD = /(?:(?!\\n)[^\s"']){1,8192}/y
const PARAMETER = /[^\s"'`&;,\\]{1,8192}/y
/** The start of a block, a call, a reference in source code and an engine's progress are no values. */
const SYNTAX = /^[[{(<|>$]|^[\w:]+\(|^[a-z]\w*\.[a-z_][\w-]*(?:[.[ ,]|$)|\.\.\.|^\w+ complete after/
const NAME_REACH = 120

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at
  return pattern.exec(text)
}

/** An engine's arrow leads from an old value to a new one, and both are secrets. */
function quotedValuesAt(text: string, at: number): Span[] {
  const match = matchAt(QUOTED_VALUE, text, at)
  if (!match) return []
  const start = at + (match[2] === undefined ? 1 : 2)
  const value: Span = [start, start + (match[1] ?? match[2] ?? match[3] ?? '').length]
  const arrow = matchAt(ARROW, text, at + match[0].length)
  return arrow ? [value, ...quotedValuesAt(text, arrow.index + arrow[0].length).slice(0, 1)] : [value]
}

/** Without quotes, `NAME=value` is an assignment anywhere. `name: value` is one only as a line, and else is prose. */
function bareValueAt(text: string, at: number, sign: string, startsLine: boolean): Span[] {
  const isTight = sign === '='
  const isLine = sign.endsWith(' ') && (startsLine || sign.includes('value'))
  if (!isTight && !isLine) return []
  const [block, , lines = ''] = (isLine && matchAt(YAML_BLOCK, text, at)) || []
  if (block) return [[at + block.length - lines.length, at + block.length]]
  const [value = ''] = matchAt(isLine ? REST_OF_LINE : startsLine ? SHELL_WORD : PARAMETER, text, at) ?? []
  return value === '' || SYNTAX.test(value) ? [] : [[at, at + value.trimEnd().length]]
}

function findAssigned(text: string): FoundSecret[] {
  const found: FoundSecret[] = []
  for (const { 0: match, 1: nameEnd = '', index } of text.matchAll(ASSIGNMENT)) {
    const before = text.slice(Math.max(0, index - NAME_REACH), index)
    const nameStart = NAME_START.exec(before)?.[1] ?? ''
    const name = nameStart + nameEnd
    const at = index + match.length
    const quoted = quotedValuesAt(text, at)
    const startsLine = () => LINE_START.test(before.slice(0, before.length - nameStart.length))
    const values = quoted.length > 0 ? quoted : bareValueAt(text, at, match.slice(nameEnd.length), startsLine())
    for (const span of values) if (holdsSecret(name, text.slice(...span))) found.push({ span, name })
  }
  return found
}

const SHORTEST_SHAPE = 14

/** This runs for every string of a plan, and nearly all of them fail the cheap tests before each search. */
function find(text: string): FoundSecret[] {
  const found = text.length >= SHORTEST_SHAPE && ANY_SHAPE.test(text) ? findShapes(text) : []
  if (!/[:=]/.test(text)) return found
  return found.concat(
    text.includes('://') ? findInUrls(text) : [],
    text.search(ASSIGNMENT) < 0 ? [] : findAssigned(text),
  )
}

/** The spans may overlap, and are in no order. */
export const findSecrets = (text: string): Span[] => find(text).map(({ span }) => span)

/** These secrets are sure enough for their copies to be hidden too. */
export function secretsIn(text: string): string[] {
  return find(text).flatMap(({ span, name }) => {
    const secret = text.slice(...span)
    return name === undefined || isSurelySecret(name, secret) ? secret : []
  })
}
