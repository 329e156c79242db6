import { statSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { scratchFolder } from './scratch.ts'

/** Git reads these files as the user's own settings, in this order, and passes over those that are missing. */
function globalConfigs({ GIT_CONFIG_GLOBAL, XDG_CONFIG_HOME, HOME }: NodeJS.ProcessEnv): string[] {
  if (GIT_CONFIG_GLOBAL !== undefined) return GIT_CONFIG_GLOBAL ? [resolve(GIT_CONFIG_GLOBAL)] : []
  const home = HOME ? ['~/.config/git/config', '~/.gitconfig'] : []
  return XDG_CONFIG_HOME ? [resolve(XDG_CONFIG_HOME, 'git/config'), ...home.slice(1)] : home
}

function belongsToAnother(path: string): boolean {
  const [owner, user] = [statSync(path, { throwIfNoEntry: false })?.uid, process.geteuid?.()]
  return owner !== undefined && user !== undefined && owner !== user
}

/**
 * Git refuses a folder that another user owns, as in a `container:` job, to keep that user's code from running. Running
 * this folder's code is what plangate was asked for, so the check is lifted here and in every program started later.
 *
 * The setting goes into a private file that includes the user's own. `GIT_CONFIG_COUNT` would not do: git ignores it
 * for this setting before 2.38, and drops it when it clones a module from a local path.
 */
export function trustCheckout(folder: string): void {
  if (![folder, join(folder, '.git')].some(belongsToAnother)) return
  const includes = globalConfigs(process.env).map((path) => `[include]\npath = ${JSON.stringify(path)}\n`)
  const file = join(scratchFolder('git'), 'config')
  // Submodules and checkouts in subfolders are repositories of their own, and only git 2.46 can name all under a folder.
  writeFileSync(file, `${includes.join('')}[safe]\ndirectory = *\n`)
  process.env.GIT_CONFIG_GLOBAL = file
}
