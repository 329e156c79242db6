// A version text means either one version, or a rule for choosing among releases.
import { compareVersions, isConstraint, isPrerelease, onlyVersion, satisfies } from './constraint.ts'

export type Floating = {
  /** A version that is at hand, reviewed or on PATH, is used if the rule allows it. */
  allows(version: string): boolean
  /** `releases` are sorted, newest first. */
  pick(releases: readonly string[]): string | undefined
  /** A program on PATH comes before any release. */
  prefersPath?: boolean
  /** This rule applies where no release fits. */
  otherwise?: Floating
}

export type Selector = { exact: string } | Floating

export const newest = (allows: (version: string) => boolean, prereleases = false): Floating => ({
  allows,
  pick: (releases) => releases.find((version) => (prereleases || !isPrerelease(version)) && allows(version)),
})

export const oldest = (allows: (version: string) => boolean): Floating => ({
  allows,
  pick: (releases) => newest(allows).pick(releases.toReversed()),
})

export const LATEST = newest(() => true)

/** An input or a config key is exact, `latest`, or a Terraform constraint. */
export function fromSetting(text: string): Selector | undefined {
  if (text === 'latest') return LATEST
  if (!isConstraint(text)) return undefined
  const exact = onlyVersion(text)
  return exact ? { exact } : newest((version) => satisfies(version, text), text.includes('-'))
}

const CLASSES: Record<string, string> = { digit: '0-9', alpha: 'A-Za-z', alnum: '0-9A-Za-z', lower: 'a-z' }

/** In grep's basic syntax `+ ? | ( ) { }` are literal, and special after a backslash: the reverse of JavaScript's. */
function fromGrep(pattern: string): RegExp | undefined {
  const source = pattern
    .replace(/\[:(\w+):\]/g, (whole, name: string) => CLASSES[name] ?? whole)
    .replace(/\\([+?|(){}])|\\.|([+?|(){}])/g, (whole, special?: string, literal?: string) =>
      literal ? `\\${literal}` : (special ?? whole),
    )
  try {
    return new RegExp(source)
  } catch {
    return undefined
  }
}

/** This reads tfenv's and tenv's values, but for the two that depend on `required_version`. */
export function fromTfenv(text: string): Selector | undefined {
  if (!text.startsWith('latest:')) return fromSetting(text)
  const pattern = text.slice('latest:'.length)
  const matcher = fromGrep(pattern)
  const namesPrerelease = /[a-z]/i.test(pattern.replace(/\[:\w+:\]|\\./g, ''))
  return matcher && newest((version) => matcher.test(version), namesPrerelease)
}

const withPrefix = (prefix: string) => newest((version) => `${version}.`.startsWith(`${prefix}.`))

/** `sub-0.1:latest` is the newest release of the minor version before the latest. */
function stepsBack(steps: string, from: Selector): Floating {
  function pick(releases: readonly string[]) {
    const start = ('exact' in from ? from.exact : from.pick(releases))?.split('.')
    const prefix = start && steps.split('.').map((step, index) => Number(start[index]) - Number(step))
    return prefix && withPrefix(prefix.join('.')).pick(releases)
  }
  return { allows: (version) => ('exact' in from ? compareVersions(version, from.exact) <= 0 : true), pick }
}

/** In a mise or asdf file, `1.5` is the newest 1.5.x. */
export function fromMise(text: string): Selector | undefined {
  if (text === 'system') return { ...LATEST, prefersPath: true }
  const prefix = /^(?:prefix:|latest:)?v?(\d+(?:\.\d+)?)$/.exec(text)?.[1]
  if (prefix) return withPrefix(prefix)
  const [, steps, rest] = /^sub-(\d+(?:\.\d+)?):([^:]+)$/.exec(text) ?? []
  if (!steps || !rest) return fromSetting(text.replace(/^(prefix|latest):/, ''))
  const from = fromMise(rest)
  return from && stepsBack(steps, from)
}
