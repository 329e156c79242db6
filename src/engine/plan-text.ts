// `plan` prints its progress before the plan, which a reader does not need.

/** Before the plan comes a line for each object that the engine reads. */
const PROGRESS = /(?:\S.*: (?:Refreshing state|Reading|Still reading|Read complete|Preparing import).*)?\r?\n/

/** Terragrunt can run an `init` first, and try a failed plan again. These are the ends of both. */
const EARLIER =
  /^(?:\w+ has been successfully initialized!|Planning failed\..*|\w+ planned the following actions, but then[^]*?^Plan: .*)$/gm

export function planText(printed: string): string {
  const earlier = [...printed.matchAll(EARLIER)].at(-1)
  const line = new RegExp(PROGRESS, 'y')
  let start = (line.lastIndex = earlier ? earlier.index + earlier[0].length : 0)
  while (line.test(printed)) start = line.lastIndex
  return printed.slice(start).trimEnd()
}
