// Comparing rules as they are written would call `s3:*` newly allowed where `*` was allowed before. An entry that a
// wider one covers is therefore neither gained nor lost.
import type { AccessChange } from './changes.ts'
import { coverageFor } from './coverage.ts'
import { mergePorts, subtractPorts } from './ports.ts'
import type { FirewallRule } from './rules.ts'
import { subtractStatements, type Statement } from './statements.ts'

/** Past this many comparisons, rules are taken as they are written. */
const MOST_COMPARED = 100_000

/** `kept` is what remains of something that is lost, as `s3:*` does of `*`. */
export type AccessEntries<Entry = FirewallRule | Statement> = Record<'gained' | 'lost' | 'kept', Entry[]>

/** An IPv4 range becomes its leading bits, so that a wider range is a prefix of a narrower one. */
function prefixOf(peer: string): string | undefined {
  const [, address, length = 32] = /^((?:\d{1,3}\.){3}\d{1,3})(?:\/(\d\d?))?$/.exec(peer) ?? []
  const octets = address?.split('.').map((octet) => Number(octet).toString(2).padStart(8, '0'))
  return octets?.join('').slice(0, Number(length))
}

function includesPeer(wide: string, peer: string): boolean {
  if (wide === peer || wide === '*' || (wide === '::/0' && peer.includes(':'))) return true
  const prefix = prefixOf(wide)
  return prefix !== undefined && (prefixOf(peer)?.startsWith(prefix) ?? false)
}

function coversRule(wide: FirewallRule, rule: FirewallRule): boolean {
  if (wide.direction !== rule.direction || wide.effect !== rule.effect || wide.priority !== rule.priority) return false
  if (wide.ports === 'unknown' || rule.ports === 'unknown' || ![rule.protocol, 'all'].includes(wide.protocol))
    return false
  const hasTargets = rule.targets.length > 0 && rule.targets.join() === wide.targets.join()
  return (
    (wide.targets.length === 0 || hasTargets) &&
    subtractPorts(rule.ports, mergePorts(wide.ports)).length === 0 &&
    rule.peers.every((peer) => wide.peers.some((each) => includesPeer(each, peer)))
  )
}

function ruleEntries({ added, removed, before, after }: AccessChange & { kind: 'rules' }): AccessEntries {
  const sizeOf = (rules: FirewallRule[]) => rules.reduce((sum, { peers }) => sum + peers.length, 0)
  const beyond = (rules: FirewallRule[], others: FirewallRule[]) =>
    sizeOf(rules) * sizeOf(others) > MOST_COMPARED
      ? rules
      : rules.filter((rule) => !others.some((other) => coversRule(other, rule)))
  const [gained, lost] = [beyond(added, before), beyond(removed, after)]
  const isGained = new Set(gained)
  return { gained, lost, kept: lost.length > 0 ? added.filter((rule) => !isGained.has(rule)) : [] }
}

function policyEntries({ added, removed, before, after }: AccessChange & { kind: 'policy' }): AccessEntries {
  // Given both sides, the coverage takes no unknown name for an old one.
  const coverage = coverageFor([...before, ...after])
  const [gained, lost] = [subtractStatements(added, before, coverage), subtractStatements(removed, after, coverage)]
  return { gained, lost, kept: lost.length > 0 ? subtractStatements(added, gained) : [] }
}

export const accessEntries = (change: AccessChange) =>
  change.kind === 'rules' ? ruleEntries(change) : policyEntries(change)
