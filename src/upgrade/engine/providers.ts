// The provider addresses that an engine must replace in a state before it can read it.
import type { Configuration } from '../../hcl/module.ts'
import type { EngineName } from '../../model/settings.ts'
import { fullAddress, hasHost, providerSource, REGISTRIES } from '../../source/provider-address.ts'

export type Replacement = { from: string; to: string }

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
  return anyRegistry ? providerSource(rule) === providerSource(address) : rule.toLowerCase() === address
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
  const matching = (rule: string) => [...present].filter((address) => matches(rule, address))

  if (engine === 'terraform') replace(writtenByTofu(providers, configuration), providerSource)
  for (const [rule, target] of Object.entries(rules)) replace(matching(rule), () => target)
  const legacy = [...present].filter((address) => address.startsWith('-/'))
  replace(legacy, (address) => addressOfName(address.slice(2), configuration))
  return replacements
}
