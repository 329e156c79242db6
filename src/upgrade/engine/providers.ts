// An engine cannot read a state until some provider addresses in it are replaced.
import type { Configuration } from '../../hcl/module.ts'
import type { EngineName } from '../../model/tools.ts'
import { fullAddress, hasHost, providerSource, REGISTRIES } from '../../source/provider-address.ts'

export type Replacement = { from: string; to: string }

/** The first module that gives a local name a source decides what it stands for, starting at the root. */
export function addressOfName(name: string, configuration: Configuration): string {
  const sources = [...configuration.values()].map((module) => module.requiredProviders.get(name)?.source)
  return sources.find(Boolean) ?? `hashicorp/${name}`
}

/** An address that the code spells out says nothing of who wrote the state, so it does not count. */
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

/** The given rules go first, so that only what `engine` still could not read is replaced without one. */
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
