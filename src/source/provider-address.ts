// A `source` has no host where that is one of the two default registries, so that both engines spell it alike.
import type { EngineName } from '../model/tools.ts'

export const REGISTRIES: Record<EngineName, string> = {
  terraform: 'registry.terraform.io',
  tofu: 'registry.opentofu.org',
}

export function providerSource(address: string): string {
  const source = address.toLowerCase().replace(/^registry\.(terraform\.io|opentofu\.org)\//, '')
  return source.includes('/') ? source : `hashicorp/${source}`
}

export const hasHost = (address: string) => address.split('/').length > 2

export const fullAddress = (address: string, engine: EngineName) =>
  hasHost(address) ? address.toLowerCase() : `${REGISTRIES[engine]}/${providerSource(address)}`
