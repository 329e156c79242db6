// Each cloud spells its firewall rules differently, so each resource type has a row with its reader.
import { child } from '../marks.ts'
import { blocksAt, effectOf, textAt, textsAt, UNKNOWN } from './fields.ts'
import { ALL_PORTS, readPorts } from './ports.ts'
import { hasPorts, type FirewallRule } from './rules.ts'

type Direction = FirewallRule['direction']
type Read = (block: unknown) => FirewallRule[]

/** `block` names the nested blocks that hold the rules. Without it, the resource itself is one rule. */
export type RuleSource = { block?: string; read: Read }

const PROTOCOLS = new Map(
  Object.entries({ '-1': 'all', '*': 'all', any: 'all', 1: 'icmp', 6: 'tcp', 17: 'udp', 58: 'icmpv6', 132: 'sctp' }),
)

function protocolOf(text: string): string {
  return PROTOCOLS.get(text.toLowerCase()) ?? (text.toLowerCase() || UNKNOWN)
}

function directionOf(text: string): Direction {
  if (/^(ingress|inbound)$/i.test(text)) return 'inbound'
  return /^(egress|outbound)$/i.test(text) ? 'outbound' : 'unknown'
}

function traffic(name: string, texts: readonly string[]): Pick<FirewallRule, 'protocol' | 'ports'> {
  const protocol = protocolOf(name)
  if (!hasPorts(protocol)) return { protocol, ports: [ALL_PORTS] }
  const ports = texts.map(readPorts)
  return { protocol, ports: ports.length > 0 && ports.every((range) => range !== undefined) ? ports : 'unknown' }
}

/** Google and Cloud Foundry mean every port where none is given. */
const orAll = (ports: readonly string[]) => (ports.length > 0 ? ports : ['*'])

function priorityOf(text: string): number | undefined {
  return /^\d+$/.test(text) ? Number(text) : undefined
}

/** AWS ignores the ports of protocol `-1`, and keeps the type of an ICMP message in `from_port`. */
function awsTraffic(block: unknown): Pick<FirewallRule, 'protocol' | 'ports'> {
  const protocol = protocolOf(textAt(block, 'protocol') || textAt(block, 'ip_protocol'))
  const [from, to] = [textAt(block, 'from_port'), textAt(block, 'to_port')]
  const icmpType = textAt(block, 'icmp_type') || from
  if (protocol.startsWith('icmp') && /^\d+$/.test(icmpType)) return traffic(`${protocol} type ${icmpType}`, [])
  return traffic(protocol, [protocol === 'all' ? '*' : `${from}-${to}`])
}

const AWS_PEERS = [
  ...['cidr_blocks', 'ipv6_cidr_blocks', 'prefix_list_ids', 'security_groups', 'source_security_group_id'],
  ...['cidr_ipv4', 'cidr_ipv6', 'prefix_list_id', 'referenced_security_group_id'],
  ...['cidr_block', 'ipv6_cidr_block', 'cidrs', 'ipv6_cidrs', 'cidr_list_aliases'],
]

function awsRule(block: unknown, direction: Direction): FirewallRule {
  const peers = [...textsAt(block, ...AWS_PEERS), ...(textAt(block, 'self') === 'true' ? ['this group'] : [])]
  return { direction, effect: 'allow', ...awsTraffic(block), peers, targets: [] }
}

function awsAclRule(block: unknown, direction: Direction): FirewallRule {
  const effect = effectOf(textAt(block, 'action') || textAt(block, 'rule_action'))
  const priority = priorityOf(textAt(block, 'rule_no') || textAt(block, 'rule_number'))
  return { ...awsRule(block, direction), effect, priority }
}

const bothWays = (read: typeof awsRule): RuleSource[] => [
  { block: 'ingress', read: (block) => [read(block, 'inbound')] },
  { block: 'egress', read: (block) => [read(block, 'outbound')] },
]

const azureRule: Read = (block) => {
  const direction = directionOf(textAt(block, 'direction'))
  const ends = (side: string) =>
    textsAt(block, `${side}_address_prefix`, `${side}_address_prefixes`, `${side}_application_security_group_ids`)
  const [sources, destinations] = [ends('source'), ends('destination')]
  const [peers, own] = direction === 'outbound' ? [destinations, sources] : [sources, destinations]
  const sourcePorts = textsAt(block, 'source_port_range', 'source_port_ranges').filter((ports) => ports !== '*')
  const rule = {
    direction,
    effect: effectOf(textAt(block, 'access')),
    ...traffic(textAt(block, 'protocol'), textsAt(block, 'destination_port_range', 'destination_port_ranges')),
    peers,
    targets: [...own.filter((target) => target !== '*'), ...sourcePorts.map((ports) => `source port ${ports}`)],
    priority: priorityOf(textAt(block, 'priority')),
  }
  return [rule]
}

/** The provider computes `direction` where it is not set, and Google then takes ingress. */
const googleFirewall: Read = (firewall) => {
  if (textAt(firewall, 'disabled') === 'true') return []
  const direction: Direction = directionOf(textAt(firewall, 'direction')) === 'outbound' ? 'outbound' : 'inbound'
  const sources = textsAt(firewall, 'source_ranges', 'source_tags', 'source_service_accounts')
  const destinations = textsAt(firewall, 'destination_ranges')
  const [peers, own] = direction === 'outbound' ? [destinations, sources] : [sources, destinations]
  const targets = [...textsAt(firewall, 'target_tags', 'target_service_accounts'), ...own].filter((t) => t !== UNKNOWN)
  const priority = priorityOf(textAt(firewall, 'priority'))
  // Google takes every address where no peer is named, but a plan's text also leaves out peers that do not change.
  const isOpen = peers.length === 0 && child(firewall, 'source_tags') !== undefined
  return (['allow', 'deny'] as const).flatMap((effect) =>
    blocksAt(firewall, effect).map((block) => ({
      direction,
      effect,
      ...traffic(textAt(block, 'protocol'), orAll(textsAt(block, 'ports'))),
      peers: isOpen ? ['0.0.0.0/0'] : peers,
      targets,
      priority,
    })),
  )
}

const googlePolicyRule: Read = (rule) => {
  if (textAt(rule, 'disabled') === 'true') return []
  const direction = directionOf(textAt(rule, 'direction'))
  const side = direction === 'outbound' ? 'dest' : 'src'
  const kinds = ['ip_ranges', 'address_groups', 'fqdns', 'region_codes', 'threat_intelligences']
  return blocksAt(rule, 'match').flatMap((match) =>
    [...blocksAt(match, 'layer4_configs'), ...blocksAt(match, 'layer4_config')].map((block) => ({
      direction,
      effect: effectOf(textAt(rule, 'action')),
      ...traffic(textAt(block, 'ip_protocol'), orAll(textsAt(block, 'ports'))),
      peers: [
        ...textsAt(match, ...kinds.map((kind) => `${side}_${kind}`)),
        ...(side === 'src' ? blocksAt(match, 'src_secure_tags') : []).map((tag) => textAt(tag, 'name')),
      ],
      targets: [
        ...textsAt(rule, 'target_resources', 'target_service_accounts'),
        ...blocksAt(rule, 'target_secure_tags').map((tag) => textAt(tag, 'name')),
      ],
      priority: priorityOf(textAt(rule, 'priority')),
    })),
  )
}

const cloudFoundryRule: Read = (block) => [
  {
    direction: 'outbound',
    effect: 'allow',
    ...traffic(textAt(block, 'protocol'), orAll(textsAt(block, 'ports').flatMap((ports) => ports.split(',')))),
    peers: textsAt(block, 'destination'),
    targets: [],
  },
]

export const FIREWALLS: ReadonlyMap<string, readonly RuleSource[]> = new Map(
  Object.entries<RuleSource[]>({
    aws_security_group: bothWays(awsRule),
    aws_default_security_group: bothWays(awsRule),
    aws_security_group_rule: [{ read: (rule) => [awsRule(rule, directionOf(textAt(rule, 'type')))] }],
    aws_vpc_security_group_ingress_rule: [{ read: (rule) => [awsRule(rule, 'inbound')] }],
    aws_vpc_security_group_egress_rule: [{ read: (rule) => [awsRule(rule, 'outbound')] }],
    aws_lightsail_instance_public_ports: [{ block: 'port_info', read: (block) => [awsRule(block, 'inbound')] }],
    aws_network_acl: bothWays(awsAclRule),
    aws_default_network_acl: bothWays(awsAclRule),
    aws_network_acl_rule: [
      { read: (rule) => [awsAclRule(rule, textAt(rule, 'egress') === 'true' ? 'outbound' : 'inbound')] },
    ],
    azurerm_network_security_group: [{ block: 'security_rule', read: azureRule }],
    azurerm_network_security_rule: [{ read: azureRule }],
    google_compute_firewall: [{ read: googleFirewall }],
    google_compute_firewall_policy_rule: [{ read: googlePolicyRule }],
    google_compute_network_firewall_policy_rule: [{ read: googlePolicyRule }],
    google_compute_region_network_firewall_policy_rule: [{ read: googlePolicyRule }],
    google_compute_firewall_policy_with_rules: [{ block: 'rule', read: googlePolicyRule }],
    google_compute_network_firewall_policy_with_rules: [{ block: 'rule', read: googlePolicyRule }],
    google_compute_region_network_firewall_policy_with_rules: [{ block: 'rule', read: googlePolicyRule }],
    cloudfoundry_security_group: [{ block: 'rules', read: cloudFoundryRule }],
    cloudfoundry_asg: [{ block: 'rule', read: cloudFoundryRule }],
  }),
)

export function readRules({ block, read }: RuleSource, values: unknown): FirewallRule[] {
  if (values === null || values === undefined) return []
  return block === undefined ? read(values) : blocksAt(values, block).flatMap(read)
}
