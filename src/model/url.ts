// Credentials in URLs: the user and password before the host, and keys in the query.

/** It runs to the last `@` before the path, since people leave one in a password unescaped. */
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

/** The passwords and tokens before the host of each URL in any text. */
export const urlPasswords = (text: string) => passwordsIn(text, (user) => TOKEN.test(user))

/** All that may be secret in an address that something is fetched from. Over HTTP a lone user name is a token there. */
export const credentialsIn = (source: string) => [
  ...passwordsIn(source, (user) => /https?:\/\//.test(source) || TOKEN.test(user)),
  ...(source.match(QUERY_KEY) ?? []),
]

/** For showing: the user, password and keys of every URL in a text become `***`. */
export const maskCredentials = (text: string) =>
  text.replace(USER_INFO, (user) => (user === 'git' ? user : '***')).replace(QUERY_VALUE, '***')

/** For comparing: one URL or connection string without who connects. State ids are made from the result. */
export const withoutCredentials = (address: string) =>
  address.replace(/(?<=:\/\/)[^/]*@/, '').replace(/[?&\s]?\bpassword=[^&\s]*/, '')
