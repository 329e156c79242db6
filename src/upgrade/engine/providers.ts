// Provider addresses across engines. A `source` has no host where that is one of the two default registries.
import type { Configuration } from '../../hcl/module.ts'
import type { EngineName } from '../../model/settings.ts'

export const REGISTRIES: Record<EngineName, string> = {
  terraform: 'registry.terraform.io',
  tofu: 'registry.opentofu.org',
}

export type Replacement = { from: string; to: string }

export function sourceOf(address: string): string {
  const source = address.toLowerCase().replace(/^registry\.(terraform\.io|opentofu\.org)\//, '')
  return source.includes('/') ? source : `hashicorp/${source}`
}

const hasHost = (address: string) => address.split('/').length > 2

export function fullAddress(address: string, engine: EngineName): string {
  return hasHost(address) ? address.toLowerCase() : `${REGISTRIES[engine]}/${sourceOf(address)}`
}

/** What a local name stands for: as the first module says that gives it a source, starting at the root. */
export function addressOfName(name: string, configuration: Configuration): string {
  const sources = [...configuration.values()].map((module) => module.requiredProviders.get(name)?.source)
  return sources.find(Boolean) ?? `hashicorp/${name}`
}

/** The addresses that OpenTofu gave the state. One that the code spells out says nothing of who wrote it. */
export function writtenByTofu(providers: readonly string[], configuration: Configuration): string[] {
  const required = [...configuration.values()].flatMap((module) => [...module.requiredProviders.values()])
  const spelled = new Set(required.map(({ source }) => source?.toLowerCase()))
  return providers.filter((address) => address.startsWith(`${REGISTRIES.tofu}/`) && !spelled.has(address))
}

/** A rule without a host is for either registry, and so is a legacy one, to which each engine gives its own host. */
function matches(rule: string, address: string): boolean {
  const anyRegistry = !hasHost(rule) || address.startsWith('-/')
  return anyRegistry ? sourceOf(rule) === sourceOf(address) : rule.toLowerCase() === address
}

/** What `engine` must replace, in order: first by the given rules, then what it still could not read. */
export function replacementsFor(
  providers: readonly string[],
  rules: Readonly<Record<string, string>>,
  configuration: Configuration,
  engine: EngineName,
): Replacement[] {
  const present = new Set(providers)
  const replacements: Replacement[] = []
  function replace(addresses: readonly string[], target: (address: string) => string) {
    for (const from of addresses) {
      const to = fullAddress(target(from), engine)
      if (to === from) continue
      replacements.push({ from, to })
      present.delete(from)
      present.add(to)
    }
  }
  const where = (test: (address: string) => boolean) => [...present].filter(test)

  if (engine === 'terraform') replace(writtenByTofu(providers, configuration), sourceOf)
  for (const [rule, target] of Object.entries(rules)) {
    replace(
      where((address) => matches(rule, address)),
      () => target,
    )
  }
  replace(
    where((address) => address.startsWith('-/')),
    (address) => addressOfName(address.slice(2), configuration),
  )
  return replacements
}
