// An init rewrites binaries in a shared plugin cache, which breaks every engine that is running them.
// So an init runs alone, and all else runs side by side.
import { homedir } from 'node:os'
import { join } from 'node:path'
import type { Tool } from '../model/tools.ts'
import { LOCK_FILE } from '../source/lock-file.ts'
import { isFile, readTextIfAny } from '../system/files.ts'
import { lastingFolder } from '../system/scratch.ts'
import { atLeast } from './versions.ts'

let ownCache: string | undefined

function userHasCache(): boolean {
  const { TF_PLUGIN_CACHE_DIR, TF_CLI_CONFIG_FILE, APPDATA = homedir() } = process.env
  const defaults = [
    join(homedir(), '.terraformrc'),
    join(homedir(), '.tofurc'),
    join(homedir(), '.config/opentofu/tofurc'),
  ]
  const files = TF_CLI_CONFIG_FILE
    ? [TF_CLI_CONFIG_FILE]
    : [...defaults, join(APPDATA, 'terraform.rc'), join(APPDATA, 'tofu.rc')]
  return !!TF_PLUGIN_CACHE_DIR || files.some((file) => /^\s*plugin_cache_dir\b/m.test(readTextIfAny(file) ?? ''))
}

/** Each provider is downloaded once from now on. The cache outlives the step, since `.terraform` links into it. */
export function shareProviders() {
  if (!userHasCache()) ownCache ??= lastingFolder('providers')
}

export function pluginCacheEnv(folder: string): Record<string, string> {
  if (!ownCache) return {}
  // Without a lock file an engine distrusts the cache and downloads again. This run filled it, so it can be trusted.
  const trust = isFile(join(folder, LOCK_FILE)) ? undefined : { TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE: 'true' }
  return { TF_PLUGIN_CACHE_DIR: ownCache, ...trust }
}

/** OpenTofu 1.10 and later lock the cache themselves. */
export function initRunsAlone(engine: Tool, env: Record<string, string>): boolean {
  if (engine.name === 'tofu' && atLeast(engine, '1.10.0')) return false
  return ownCache !== undefined || 'TF_PLUGIN_CACHE_DIR' in env || userHasCache()
}

let lastAlone: Promise<unknown> = Promise.resolve()
let sinceThen: Promise<unknown>[] = []

/** Work starts in the order of the calls, so that an init that runs alone cannot wait for ever. */
export function inTurn<Result>(alone: boolean, work: () => Promise<Result>): Promise<Result> {
  const result = Promise.all([lastAlone, ...(alone ? sinceThen : [])]).then(work)
  const ended = result.then(
    () => undefined,
    () => undefined,
  )
  if (alone) [lastAlone, sinceThen] = [ended, []]
  else sinceThen.push(ended)
  return result
}
