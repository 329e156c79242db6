// A firewall rule has one form for every cloud. It stands for each of its ports with each of its peers, and that
// product is never built.
import { cached, groupBy, unique } from '../../model/collections.ts'
import { UNKNOWN } from './fields.ts'
import { ALL_PORTS, mergePorts, printPorts, subtractPorts, type PortRange } from './ports.ts'

export type FirewallRule = {
  direction: 'inbound' | 'outbound' | 'unknown'
  effect: 'allow' | 'deny' | 'unknown'
  /** The protocol is `tcp`, `udp`, `icmp`, `all`, another name or number, or `UNKNOWN`. */
  protocol: string
  /** A protocol without ports has all of them. */
  ports: readonly PortRange[] | 'unknown'
  /** Peers are the address ranges, groups or tags that inbound traffic comes from, or outbound traffic goes to. */
  peers: readonly string[]
  /** Targets limit a rule on its own side, so a rule that holds for all has none. */
  targets: readonly string[]
  /** The lowest number wins, where a cloud orders its rules. */
  priority?: number
}

const contextOf = ({ direction, effect, protocol, ports, targets, priority }: FirewallRule) =>
  JSON.stringify([direction, effect, protocol, ports === 'unknown', targets.toSorted(), priority])

const rangesOf = ({ ports }: FirewallRule) => (ports === 'unknown' ? [ALL_PORTS] : ports)

/** Peers that the same rules name share one list. */
function portsByPeer(rules: readonly FirewallRule[]): Map<string, PortRange[]> {
  const mentions = rules.flatMap((rule, id) => unique(rule.peers).map((peer) => ({ peer, rule, id })))
  const shared = new Map<string, PortRange[]>()
  const byPeer = new Map<string, PortRange[]>()
  for (const [peer, naming] of groupBy(mentions, (mention) => mention.peer)) {
    const merge = () => mergePorts(naming.flatMap(({ rule }) => rangesOf(rule)))
    byPeer.set(peer, cached(shared, naming.map(({ id }) => id).join(), merge))
  }
  return byPeer
}

/** Peers are compared as written, so a narrower range is another peer. */
export function subtractRules<Own extends FirewallRule>(rules: readonly Own[], others: readonly FirewallRule[]): Own[] {
  const known = new Map([...groupBy(others, contextOf)].map(([context, same]) => [context, portsByPeer(same)]))
  return rules.flatMap((rule) => {
    const byPeer = known.get(contextOf(rule))
    return [...groupBy(unique(rule.peers), (peer) => byPeer?.get(peer))].flatMap(([taken = [], peers]) => {
      const ports = subtractPorts(mergePorts(rangesOf(rule)), taken)
      return ports.length > 0 ? [{ ...rule, peers, ports: rule.ports === 'unknown' ? rule.ports : ports }] : []
    })
  })
}

export const hasPorts = (protocol: string) => ['tcp', 'udp', 'sctp', 'all', UNKNOWN].includes(protocol)

export function printTraffic({ protocol, ports }: Pick<FirewallRule, 'protocol' | 'ports'>): string {
  if (!hasPorts(protocol)) return protocol
  const name = protocol === 'all' ? 'any protocol' : protocol
  if (ports === 'unknown') return `${name} ${UNKNOWN}`
  if (!ports.some(([from, to]) => from <= 1 && to >= ALL_PORTS[1])) return `${name} ${ports.map(printPorts).join(', ')}`
  return protocol === 'all' ? 'all traffic' : `all ${name} ports`
}
