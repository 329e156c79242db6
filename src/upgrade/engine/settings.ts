import { join } from 'node:path'
import { badInput } from '../../model/failure.ts'
import type { EnvironmentSpec, Pin } from '../../model/settings.ts'
import { code } from '../../model/text.ts'
import { readTextIfAny } from '../../system/files.ts'
import { manifestSettings } from '../brokerpak/manifest.ts'

/** An environment's path and provider replacements. What the config itself says wins over a brokerpak's manifest. */
export async function upgradeSettings(
  spec: EnvironmentSpec,
): Promise<{ path: Pin[]; replacements: Record<string, string> }> {
  const { path, providerReplacements = {}, brokerpak } = spec.upgrade
  if (brokerpak === undefined) return { path: path ?? [], replacements: providerReplacements }
  const text = readTextIfAny(join(spec.root, brokerpak))
  if (text === undefined) {
    throw badInput(`${code('upgrade.brokerpak')} names ${code(brokerpak)}, but the repository has no such file.`)
  }
  const pak = await manifestSettings(text, brokerpak)
  return { path: path ?? pak.path, replacements: { ...pak.replacements, ...providerReplacements } }
}
