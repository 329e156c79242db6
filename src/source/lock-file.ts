import { stringOf } from '../hcl/expressions.ts'
import { blocksOf, type Body } from '../hcl/syntax.ts'
import type { EngineName } from '../model/tools.ts'
import { fullAddress, providerSource } from './provider-address.ts'

export const LOCK_FILE = '.terraform.lock.hcl'

export type Locked = { version: string; line: number }

/** The map is keyed by source. Where a file lists a provider under both registries, the one of `engine` counts. */
export function lockedVersions(lockFile: Body, engine: EngineName): Map<string, Locked> {
  const locked = new Map<string, Locked>()
  for (const block of blocksOf(lockFile, 'provider')) {
    const [address, version] = [block.labels[0], stringOf(block, 'version')]
    if (!address || !version) continue
    const source = providerSource(address)
    if (locked.has(source) && address !== fullAddress(source, engine)) continue
    locked.set(source, { version, line: block.attributes.get('version')?.line ?? block.line })
  }
  return locked
}
