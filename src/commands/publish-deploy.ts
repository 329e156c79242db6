// The result of a deploy goes to the pull requests that it holds, since their authors look for it there.
import type { Forge } from '../github/forge.ts'
import type { Pull } from '../github/types.ts'
import { deployRecord, sharesOf, type DeployResult } from '../ledger/pulls/records.ts'
import { readThread } from '../ledger/pulls/thread.ts'
import { writeComment } from '../publish/comment.ts'
import { redrawComment } from '../render/markdown/comment.ts'

/** Only the comment's first block is replaced, so that the review below it stays. */
export async function publishDeploy(forge: Forge, pull: Pull, result: DeployResult, isNews: boolean) {
  if (result.overview.environments.length === 0 && result.overview.error === undefined) return undefined
  // The comments are read again, since an apply takes long, and other jobs write meanwhile.
  const thread = await readThread(forge, pull)
  let url: string | undefined
  for (const { own, overview } of sharesOf(thread, result)) {
    if (own ? own.problem === 'newer' : pull.number !== result.newest || !isNews) continue
    const parts = deployRecord(forge, thread, own?.record, { ...result, overview })
    url = await writeComment(forge, pull.number, redrawComment(own?.comment.body, parts), own)
  }
  return url
}
