// A module's source address. It can hold credentials, so no message shows it as written.
import { sameConstraint } from '../constraints.ts'

/** `version` is a constraint, and only a registry source has one. */
export type ModuleSource = { source: string; version?: string }

const USER_INFO = /(?<=:\/\/)[^/\s"]+(?=@)/g
const QUERY_VALUE = /(?<=[?&](?!(?:ref|rev|version|depth|archive)=)[\w.-]+=)[^&\s"'`]+/g

/** Hides the user, password and keys of every URL in a text. */
export const withoutCredentials = (text: string) =>
  text.replace(USER_INFO, (user) => (user === 'git' ? user : '***')).replace(QUERY_VALUE, '***')

/** For the redactor, since git and the engine may print them outside the URL. */
export function credentialsIn(source: string): string[] {
  const passwords = (source.match(USER_INFO) ?? []).flatMap((user) => {
    if (user.includes(':')) return [user.slice(user.indexOf(':') + 1)]
    // Over HTTP a lone user name is a token.
    return /https?:\/\//.test(source) ? [user] : []
  })
  const keys = source.match(/(?<=[?&][\w.-]*(?:key|secret|token|sig|password)[\w.-]*=)[^&\s"'`]+/gi) ?? []
  return [...passwords, ...keys]
}

export const isRegistrySource = (source: string) =>
  /^([\w-]+(\.[\w-]+)+(:\d+)?\/)?[\w-]+\/[\w-]+\/[a-z\d]+(\/\/.*)?$/i.test(source) &&
  !/^(github\.com|bitbucket\.org)\//.test(source)

/** The address without its revision, credentials and default registry. */
export const locationOf = (source: string) =>
  source
    .replace(/\?.*/s, '')
    .replace(/(?<=:\/\/)[^/]+@/, '')
    .replace(/^registry\.(terraform\.io|opentofu\.org)\//, '')

/** What stands for the version: the constraint, the ref, or else the address itself, as with an archive. */
export function revisionOf({ source, version }: ModuleSource): string {
  if (isRegistrySource(source)) return version ?? ''
  return /[?&](?:ref|rev|version)=([^&]+)/.exec(source)?.[1] ?? locationOf(source)
}

export const sameRevision = (a: ModuleSource, b: ModuleSource) => sameConstraint(revisionOf(a), revisionOf(b))

/** Reads `SOURCE@VERSION`, and Terragrunt's `tfr:///SOURCE?version=VERSION`. */
export function parseSource(text: string): ModuleSource {
  const [, source = '', version] =
    /^tfr:\/\/\/?([^?]+)(?:\?version=([^&]+))?/.exec(text) ?? /^([^@]+)@([^@]+)$/.exec(text) ?? []
  return isRegistrySource(source) ? { source, version } : { source: text }
}
