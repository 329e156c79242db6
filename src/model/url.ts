// A URL can hold credentials before its host and in its query.

/** The user and password run to the last `@` before the path, since people leave one in a password unescaped. */
const USER_INFO = /(?<=:\/\/)[^/\s"]+(?=@)/g
const QUERY_VALUE = /(?<=[?&](?!(?:ref|rev|version|depth|archive)=)[\w.-]+=)[^&\s"'`]+/g
const QUERY_KEY = /(?<=[?&][\w.-]*(?:key|secret|token|sig|password)[\w.-]*=)[^&\s"'`]+/gi
/** A user name without a password is a token if it is this long. */
const TOKEN = /^[\w-]{16,}$/

function passwordsIn(text: string, isToken: (user: string) => boolean): string[] {
  return (text.match(USER_INFO) ?? []).flatMap((user) => {
    if (user.includes(':')) return user.slice(user.indexOf(':') + 1) || []
    return isToken(user) ? user : []
  })
}

/** This searches any text, so a short user name is no secret here. */
export const urlPasswords = (text: string) => passwordsIn(text, (user) => TOKEN.test(user))

/** Over HTTP, a lone user name in an address that something is fetched from is a token, however short. */
export const credentialsIn = (source: string) => [
  ...passwordsIn(source, (user) => /https?:\/\//.test(source) || TOKEN.test(user)),
  ...(source.match(QUERY_KEY) ?? []),
]

/** A masked text can be shown, since it keeps only the query keys that name a revision. */
export const maskCredentials = (text: string) =>
  text.replace(USER_INFO, (user) => (user === 'git' ? user : '***')).replace(QUERY_VALUE, '***')

/** An address is the same whoever connects. State ids are made from the result, so it must not change. */
export const withoutCredentials = (address: string) =>
  address.replace(/(?<=:\/\/)[^/]*@/, '').replace(/[?&\s]?\bpassword=[^&\s]*/, '')
