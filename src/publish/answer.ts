import type { Forge } from '../github/forge.ts'
import type { Comment } from '../github/types.ts'

/** A command that does not count gets a reply that says why, and only one, however often the job is re-run. */
export async function answerCommand(
  forge: Forge,
  pull: number,
  command: Comment,
  earlier: readonly Comment[],
  refusal?: string,
) {
  await forge.react(command.id, refusal === undefined ? '+1' : 'confused')
  if (refusal === undefined) return
  const body = `<!-- plangate-answer ${command.id} -->\n**[This command](${command.url}) changes nothing for now.** ${refusal}`
  const viewer = await forge.viewer()
  const isIt = (comment: Comment) => comment.author === viewer && comment.body === body
  if (!earlier.some(isIt)) await forge.createComment(pull, body, isIt)
}
