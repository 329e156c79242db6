import type { Event } from '../github/event.ts'
import type { Forge } from '../github/forge.ts'
import { badInput } from '../model/failure.ts'
import type { Options } from '../model/options.ts'
import { code } from '../model/text.ts'
import { resolveCommit } from '../system/git.ts'

/** A plan runs the code that it is given. On these events that would be a stranger's code with the job's secrets. */
export function assertMayRunCode({ name, pull }: Event) {
  if (name === 'issue_comment') {
    const fix = `Use ${code('command: gate')} for that event.`
    throw badInput(`Nothing is planned on ${code(name)}, since anyone can comment. ${fix}`)
  }
  if (name === 'pull_request_target' && pull?.fork && !pull.merged) {
    const fix = `Use ${code('pull_request')}.`
    throw badInput(`A fork's code is never planned on ${code(name)}, where it could read your secrets. ${fix}`)
  }
}

export async function mergedCommit(forge: Forge, root: string, { command, prNumber }: Options) {
  const { name, branch } = forge.event
  const refuse = (why: string) => badInput(`${code(command)} ${why}`)
  if (name === 'issue_comment' || name === 'merge_group')
    throw refuse(`runs only on code that is merged. This event is ${code(name)}.`)
  const pull = forge.event.pull ?? (prNumber === undefined ? undefined : await forge.pull(prNumber))
  if (pull && !pull.merged) throw refuse(`runs only on code that is merged. Pull request ${pull.number} is not merged.`)
  if (branch === undefined)
    throw refuse('runs on a branch, whose commits record what was deployed. This run is on a tag.')

  const commit = await resolveCommit(root, 'HEAD')
  const checkout = `Run ${code('actions/checkout')} first, with no ${code('path')} and no ${code('ref')}.`
  if (!commit) throw refuse(`needs the repository. ${checkout}`)
  if (commit === pull?.head && commit !== pull.mergeCommit)
    throw refuse(`needs the merge, and the checkout is the pull request's head. ${checkout}`)
  return { branch, commit }
}
