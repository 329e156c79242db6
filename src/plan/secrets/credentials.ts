// Credentials that nothing marks: they lie outside the plan, and an engine prints them as it complains.
import { urlPasswords } from '../../model/url.ts'

const NAME = String.raw`\w*(?:password|secret|token|credentials|conn_str|(?:access|api|secret|private|encryption|customer)_key(?:_pem)?)`
/** Its closing quote may be what is missing. */
const STRING = String.raw`"((?:[^"\\\n]|\\.)*)`
const SETTING = new RegExp(String.raw`^[ \t]*${NAME}[ \t]*=[ \t]*(?:${STRING}|(.*))`, 'gim')
const QUOTED_LINE = new RegExp(String.raw`^ +\d+: +${NAME} *= *${STRING}`, 'gim')

const found = (pattern: RegExp, text: string) => [...text.matchAll(pattern)].map(([, first, second]) => first ?? second)

/** On the source lines that an engine's diagnostics quote. */
export const quotedCredentials = (output: string) => found(QUOTED_LINE, output)

/** Takes `-backend-config` settings, or the text of files of them. */
export const backendSecrets = (settings: readonly string[]) =>
  settings.flatMap((text) => [...found(SETTING, text), ...urlPasswords(text)])
