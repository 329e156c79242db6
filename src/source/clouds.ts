// An environment must sign in to the clouds of its providers, and to that of its state.
import { join } from 'node:path'
import type { EnvironmentSpec } from '../model/spec.ts'
import { CLOUDS, type CloudName } from '../model/setup.ts'
import { readTextIfAny } from '../system/files.ts'
import { localModules } from './configuration.ts'
import type { ParsedTree } from './file-tree.ts'
import { LOCK_FILE } from './lock-file.ts'
import { filesOfUnit, readUnit } from './terragrunt/unit.ts'

const NAMES: Record<CloudName, { providers: string; backend: string }> = {
  aws: { providers: 'aws|awscc', backend: 's3' },
  azure: { providers: 'azurerm|azuread|azapi', backend: 'azurerm' },
  google: { providers: 'google|google-beta', backend: 'gcs' },
}

/** The text is searched, since a Terragrunt unit has its providers in the strings of `generate` blocks. */
function usesCloud(text: string, cloud: CloudName): boolean {
  const { providers } = NAMES[cloud]
  const block = String.raw`^\s*(provider|resource|data)\s+\\?"(${providers})[\\"_]`
  return new RegExp(
    String.raw`${block}|^[^#\n]*source\s*=.*/(${providers})["?/]|^provider ".*/(${providers})"`,
    'm',
  ).test(text)
}

export async function cloudsOf(spec: EnvironmentSpec, tree: ParsedTree, backend: string): Promise<CloudName[]> {
  const isUnit = spec.runner === 'terragrunt'
  const folders = [spec.path, ...(isUnit ? readUnit(tree, spec.dir).sources.map(tree.absolute) : [])]
  const modules = await Promise.all(folders.map((folder) => localModules(folder, spec.root)))
  const files = [...modules.flat(2), ...(isUnit ? filesOfUnit(tree, spec.dir).merged : [])]
  const texts = [...files.map(({ text }) => text), readTextIfAny(join(spec.path, LOCK_FILE)) ?? '']
  return CLOUDS.filter((cloud) => NAMES[cloud].backend === backend || texts.some((text) => usesCloud(text, cloud)))
}
