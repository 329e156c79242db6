import { mapKeys } from '../model/address.ts'
import { groupBy } from '../model/collections.ts'
import type { Finding } from '../model/finding.ts'
import { code, plural } from '../model/text.ts'
import type { Plan } from '../plan/plan.ts'
import { isFilled } from '../plan/diff/noise.ts'
import { changedLeaves } from '../plan/diff/values.ts'
import type { ProposedMove, Rename } from './renames.ts'

/** Older engines print a key without escaping what would start a template. */
const asCode = (address: string) =>
  mapKeys(address, (key) => key.replace(/(?<!\$)\$\{|(?<!%)%\{/g, (start) => start.charAt(0) + start))

export const movedBlock = ({ from, to }: ProposedMove) => `moved {\n  from = ${asCode(from)}\n  to   = ${asCode(to)}\n}`

/** A rename is confirmed if the trial plan keeps the object. A module's block holds only if all of its renames do. */
export function confirmed(renames: readonly Rename[], trial: Plan): Rename[] {
  const outcomes = new Map(
    trial.resources.filter(({ deposed }) => !deposed).map((resource) => [resource.address, resource]),
  )
  const isKept = ({ from, to, blind }: Rename) => {
    const outcome = outcomes.get(to)
    if (outcome?.previousAddress !== from) return false
    // The engine can update many an object into a different one, so an update proves little.
    if (outcome.action === 'update')
      return !blind && changedLeaves(outcome).every((leaf) => leaf.unknown || isFilled(leaf))
    return outcome.action === 'no-op'
  }
  return [...groupBy(renames, ({ block }) => block).values()].flatMap((group) => {
    const kept = group.filter(isKept)
    return kept.map((rename) => {
      const { from, to, block } = rename
      const updated = outcomes.get(to)?.action === 'update'
      return { ...rename, block: kept.length === group.length ? block : { from, to }, proved: true, updated }
    })
  })
}

function verdict(group: readonly [Rename, ...Rename[]]): string {
  const what = group.length > 1 ? `its ${plural(group.length, 'resource')}` : 'it'
  const block = `this ${code('moved')} block in the root module`
  if (!group[0].proved)
    return `If so, ${block} keeps ${what}. The match is unique, but unproved: no trial plan was made.`
  return `A trial plan with ${block} keeps ${what}${group.some(({ updated }) => updated) ? ', with an update in place' : ''}.`
}

export const movedFindings = (renames: readonly Rename[]): Finding[] =>
  [...groupBy(renames, ({ block }) => block)].map(([block, group]) => ({
    kind: 'moved-suggested',
    severity: 'warning',
    subject: block.from,
    to: block.to,
    message: `${code(block.from)} looks renamed to ${code(block.to)}. ${verdict(group)}`,
    internal: { detail: movedBlock(block) },
  }))
