import type { Forge } from '../github/forge.ts'
import type { Comment } from '../github/types.ts'
import { keyOf } from '../model/record.ts'

/** Edits the comment of this key in place, or posts it. */
export async function writeComment(forge: Forge, pull: number, body: string, existing?: Comment): Promise<Comment> {
  const updated = existing && (await forge.updateComment(existing.id, body))
  if (updated) return updated
  const viewer = await forge.viewer()
  return forge.createComment(pull, body, (comment) => comment.author === viewer && keyOf(comment.body) === keyOf(body))
}
