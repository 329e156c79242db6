import { MissingPermission } from '../github/refusal.ts'
import type { Log } from '../model/log.ts'

/** A fork's or Dependabot's token may not write. The verdict and the summary stand, and the log names the permission. */
export async function ifPermitted<Result>(log: Log, request: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await request()
  } catch (error) {
    if (!(error instanceof MissingPermission)) throw error
    log.annotate('notice', error.message)
    return undefined
  }
}
