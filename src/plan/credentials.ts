// Credentials that nothing marks: they lie outside the plan, and an engine prints them as it complains.

const SETTING =
  /^[ \t]*\w*(?:password|secret|token|credentials|conn_str|(?:access|secret|private|encryption|customer)_key(?:_pem)?)[ \t]*=[ \t]*(?:"((?:[^"\\\n]|\\.)*)|(.*))/gim
/** A user name without a password is a token if it is long. */
const USER_INFO = /:\/\/(?:[^\s/:@"]*:([^\s/@"]+)|([\w-]{16,}))@/g

export const urlPasswords = (text: string) =>
  [...text.matchAll(USER_INFO)].map(([, password, token]) => password ?? token)

/** Takes `-backend-config` settings, or the text of files of them. */
export function backendSecrets(settings: readonly string[]) {
  const text = settings.join('\n')
  return [...text.matchAll(SETTING)].map(([, quoted, bare]) => quoted ?? bare).concat(urlPasswords(text))
}
