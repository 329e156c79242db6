import { configPath } from '../../environments/discovery/inventory.ts'
import { shortSha } from '../../model/text.ts'
import { changedPaths, fetchCommit, GitFailure } from '../../system/git.ts'
import type { BaseRef } from './base.ts'
import type { Run } from '../run.ts'

/**
 * The head can take back something that one of `attempts`, the incomplete applies since the base, has written. The
 * difference from the base does not show that, so it cannot tell which environments to skip.
 */
export async function undoesAnAttempt({ root, options, log }: Run, base: BaseRef, attempts: readonly string[]) {
  if (attempts.length === 0) return false
  const changedSince = async (commit: string) => {
    try {
      await fetchCommit(root, commit, base.credentials)
      return await changedPaths(root, commit, base.head)
    } catch (error) {
      if (!(error instanceof GitFailure)) throw error
      log.info(error.message)
      return undefined
    }
  }
  const seen = new Set(await changedSince(base.commit))
  // The config counts entry by entry, so one entry can be taken back while the file still differs.
  seen.delete(configPath(root, options))
  for (const commit of attempts) {
    if ((await changedSince(commit))?.every((path) => seen.has(path))) continue
    log.info(`This may undo a part of the incomplete apply of ${shortSha(commit)}, so every environment is planned.`)
    return true
  }
  return false
}
