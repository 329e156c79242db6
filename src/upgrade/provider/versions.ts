// Any module of a configuration can ask for a provider, and all their constraints hold together.
import { stringOf } from '../../hcl/expressions.ts'
import type { Configuration, Module, RequiredProvider } from '../../hcl/module.ts'
import type { Block } from '../../hcl/syntax.ts'
import { groupBy, unique } from '../../model/collections.ts'
import { forProvider } from '../constraints.ts'
import { providerSource } from '../../source/provider-address.ts'

export const sourceOfName = (module: Module, localName: string) =>
  providerSource(module.requiredProviders.get(localName)?.source ?? localName)

/** The type alone does not tell the provider, since `google` and `google-beta` have the same types. */
export function providerName({ attributes, labels: [type = ''] }: Block): string {
  const chosen = attributes.get('provider')?.value.text ?? type.replace(/_.*/, '')
  return /[\w-]+/.exec(chosen)?.[0] ?? chosen
}

/** The keys are local names. Old code gives a `version` in a `provider` block, so that counts too. */
export function declaredProviders(module: Module): Map<string, RequiredProvider> {
  const declared = new Map(module.requiredProviders)
  for (const block of module.blocks.filter(({ type }) => type === 'provider')) {
    const [name = '', version] = [block.labels[0], stringOf(block, 'version')]
    if (version === undefined) continue
    const known = declared.get(name)
    const { file, line } = known?.version ? known : (block.attributes.get('version') ?? block)
    declared.set(name, {
      source: known?.source,
      version: [known?.version, version].filter(Boolean).join(', '),
      file,
      line,
    })
  }
  return declared
}

/** `key` is that of the module that declares it. */
export type ProviderRequirement = RequiredProvider & { key: string }

/** The keys are sources. A provider that is only implied by a resource has a requirement with no version. */
export function requirementsOf(configuration: Configuration): Map<string, ProviderRequirement[]> {
  const all = [...configuration].flatMap(([key, module]) => {
    const declared = declaredProviders(module)
    for (const block of module.resources.values()) {
      if (!declared.has(providerName(block))) declared.set(providerName(block), { file: block.file, line: block.line })
    }
    return [...declared].map(([name, provider]) => ({ ...provider, key, id: sourceOfName(module, name) }))
  })
  return groupBy(all, ({ id }) => id)
}

export const constraintOf = (requirements: readonly ProviderRequirement[]) =>
  unique(requirements.flatMap(({ version }) => (version ? forProvider(version) : []))).join(', ')
