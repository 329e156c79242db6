import { join } from 'node:path'
import { badInput } from '../../model/failure.ts'
import { notChecked, type Finding } from '../../model/finding.ts'
import type { EnvironmentSpec } from '../../model/spec.ts'
import type { Pin } from '../../model/tools.ts'
import { code } from '../../model/text.ts'
import { readTextIfAny } from '../../system/files.ts'
import { checkManifest, manifestSettings } from '../brokerpak/manifest.ts'

const missing = (file: string) =>
  `${code('upgrade.brokerpak')} names ${code(file)}, but the repository has no such file.`

/** What the config itself says wins over a brokerpak's manifest. */
export async function upgradeSettings(
  spec: EnvironmentSpec,
): Promise<{ path: Pin[]; replacements: Record<string, string> }> {
  const { path, providerReplacements = {}, brokerpak } = spec.upgrade
  if (brokerpak === undefined) return { path: path ?? [], replacements: providerReplacements }
  const text = readTextIfAny(join(spec.root, brokerpak))
  if (text === undefined) throw badInput(missing(brokerpak))
  const pak = await manifestSettings(text, brokerpak)
  return { path: path ?? pak.path, replacements: { ...pak.replacements, ...providerReplacements } }
}

/** A manifest is checked only if the change edits it or newly names it. */
export async function manifestFindings(
  head: EnvironmentSpec,
  base: EnvironmentSpec | undefined,
  changed: readonly string[],
): Promise<Finding[]> {
  const file = head.upgrade.brokerpak
  if (file === undefined || (!changed.includes(file) && file === base?.upgrade.brokerpak)) return []
  const text = readTextIfAny(join(head.root, file))
  return text === undefined ? [notChecked(file, missing(file))] : checkManifest(text, file)
}
