// A module's source can hold credentials, so no message shows it as written.
import { withoutCredentials } from '../../model/url.ts'
import { sameConstraint } from '../constraints.ts'

/** `version` is a constraint, and only a registry source has one. */
export type ModuleSource = { source: string; version?: string }

export const isRegistrySource = (source: string) =>
  /^([\w-]+(\.[\w-]+)+(:\d+)?\/)?[\w-]+\/[\w-]+\/[a-z\d]+(\/\/.*)?$/i.test(source) &&
  !/^(github\.com|bitbucket\.org)\//.test(source)

/** A location leaves out the revision, the credentials and the default registry. */
export const locationOf = (source: string) =>
  withoutCredentials(source.replace(/\?.*/s, '')).replace(/^registry\.(terraform\.io|opentofu\.org)\//, '')

/** The revision is the constraint, the ref, or else the address itself, as with an archive. */
export function revisionOf({ source, version }: ModuleSource): string {
  if (isRegistrySource(source)) return version ?? ''
  return /[?&](?:ref|rev|version)=([^&]+)/.exec(source)?.[1] ?? locationOf(source)
}

export const sameRevision = (a: ModuleSource, b: ModuleSource) => sameConstraint(revisionOf(a), revisionOf(b))

/** The text may be `SOURCE@VERSION`, or Terragrunt's `tfr:///SOURCE?version=VERSION`. */
export function parseSource(text: string): ModuleSource {
  const [, source = '', version] =
    /^tfr:\/\/\/?([^?]+)(?:\?version=([^&]+))?/.exec(text) ?? /^([^@]+)@([^@]+)$/.exec(text) ?? []
  return isRegistrySource(source) ? { source, version } : { source: text }
}
