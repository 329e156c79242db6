import { expect, test } from 'vitest'
import { ANYONE, create, destroy, keep, LATER, replace, risksOf, rule, update } from './support.ts'

const group = (ingress, id = 'sg-1') => ({ id, name: 'web', ingress })
const single = (port, security_group_id = 'sg-1') => rule(port, ANYONE, { type: 'ingress', security_group_id })
const modern = (port, security_group_id = 'sg-1') => ({
  ip_protocol: 'tcp',
  from_port: port,
  to_port: port,
  cidr_ipv4: ANYONE,
  security_group_id,
})
const azure = (access, priority, destination_port_range, more) => ({
  direction: 'Inbound',
  access,
  priority,
  protocol: 'Tcp',
  source_address_prefix: '*',
  destination_address_prefix: '*',
  destination_port_range,
  ...more,
})
const nsg = (...security_rule) => ({ name: 'app', resource_group_name: 'main', security_rule })
const inNsg = { network_security_group_name: 'app', resource_group_name: 'main' }
const google = (effect, more) => ({
  network: 'global/networks/main',
  source_ranges: [ANYONE],
  [effect]: [{ protocol: 'tcp', ports: ['22'] }],
  ...more,
})
const service = (annotations, ranges) => ({
  metadata: [{ name: 'db', annotations }],
  spec: [{ type: 'LoadBalancer', load_balancer_source_ranges: ranges, port: [{ port: 5432 }, { port: 443 }] }],
})

test.for([
  [
    'only the new ports',
    update('aws_security_group.a', group([rule(22)]), group([rule(20, ANYONE, { to_port: 25 })])),
    /opens `tcp 20-21` and `tcp 23-25` to/,
  ],
  [
    'every port',
    create('aws_security_group.a', group([rule(0, ANYONE, { protocol: '-1' })], LATER)),
    /opens `all traffic` to/,
  ],
  [
    'a second version of IP',
    update('aws_security_group.a', group([rule(22)]), group([rule(22, ANYONE, { ipv6_cidr_blocks: ['::/0'] })])),
    /`tcp 22` to the internet over IPv6/,
  ],
  [
    'half of the address space',
    create('aws_security_group_rule.a', { ...single(22), cidr_blocks: ['0.0.0.0/1'] }),
    /`tcp 22`/,
  ],
  [
    'a rule that moves to another group',
    replace('aws_security_group_rule.a', single(22), single(22, 'sg-2')),
    /`tcp 22`/,
  ],
  [
    'a rule that moves to a new group',
    [
      keep('aws_security_group.a', group([])),
      destroy('aws_security_group_rule.a', single(22)),
      create('aws_security_group_rule.b', single(22, LATER)),
    ],
    /rule.b.*`tcp 22`/,
  ],
  [
    'an allow that overtakes a denial',
    update(
      'azurerm_network_security_group.a',
      nsg(azure('Deny', 100, '22'), azure('Allow', 200, '22')),
      nsg(azure('Deny', 300, '22'), azure('Allow', 200, '22')),
    ),
    /`tcp 22`/,
  ],
  [
    'a deleted denial that its group still lists',
    [
      keep('azurerm_network_security_group.a', nsg(azure('Deny', 100, '22'), azure('Allow', 200, '20-22'))),
      destroy('azurerm_network_security_rule.a', azure('Deny', 100, '22', inNsg)),
    ],
    /rule.a: Without its denial.*`tcp 22` to/,
  ],
  [
    'a deleted denial of a network',
    [
      keep('google_compute_firewall.a', google('allow')),
      destroy('google_compute_firewall.b', google('deny', { network: 'main' })),
    ],
    /firewall.b: Without its denial/,
  ],
  [
    'a rule that loses its targets',
    update('google_compute_firewall.a', google('allow', { target_tags: ['bastion'] }), { target_tags: [] }),
    /`tcp 22`/,
  ],
  ['a load balancer', create('kubernetes_service_v1.a', service(null, null)), /opens `tcp 5432` to/],
])('exposure names %s', async ([, changes, line]) => {
  const lines = await risksOf(changes)
  expect(lines).toEqual([expect.stringMatching(line)])
  expect(lines[0]).toMatch(/^exposure/)
})

test.for([
  ['ping', create('aws_security_group.a', group([rule(8, ANYONE, { protocol: 'icmp', to_port: 0 })]))],
  [
    'a rule that leaves its group for a resource of its own',
    [
      update('aws_security_group.a', group([rule(22)]), group([])),
      create('aws_vpc_security_group_ingress_rule.a', modern(22)),
    ],
  ],
  [
    'a rule in a newer type',
    [destroy('aws_security_group_rule.a', single(22)), create('aws_vpc_security_group_ingress_rule.a', modern(22))],
  ],
  [
    'a group that is replaced with its rule',
    [
      replace('aws_security_group.a', group([]), { id: LATER, ingress: LATER }),
      replace('aws_security_group_rule.a', single(22), single(22, LATER)),
    ],
  ],
  [
    'a renamed module',
    [
      destroy('module.a.aws_security_group.this', group([rule(22)])),
      destroy('module.a.aws_security_group_rule.ssh', single(22)),
      create('module.b.aws_security_group.this', group(LATER, LATER)),
      create('module.b.aws_vpc_security_group_ingress_rule.ssh', modern(22, LATER)),
    ],
  ],
  [
    'an allow behind a denial',
    create(
      'azurerm_network_security_group.a',
      nsg(azure('Deny', 100, '*', { protocol: '*' }), azure('Allow', 200, '22')),
    ),
  ],
  [
    'a deleted denial that covered nothing',
    destroy('azurerm_network_security_rule.a', azure('Deny', 100, '22', inNsg)),
  ],
  ['a rule that gains targets', update('google_compute_firewall.a', google('allow'), { target_tags: ['bastion'] })],
  [
    'a protocol narrowed to one',
    update('aws_security_group.a', group([rule(0, ANYONE, { protocol: '-1' })]), group([rule(22)])),
  ],
  ['an unknown source', create('aws_security_group_rule.a', { ...single(22), cidr_blocks: LATER })],
  [
    'a network ACL, which only limits what groups allow',
    create('aws_network_acl_rule.a', { protocol: '-1', rule_action: 'allow', cidr_block: ANYONE }),
  ],
  [
    'an internal load balancer',
    create('kubernetes_service_v1.a', service({ 'networking.gke.io/load-balancer-type': 'Internal' }, null)),
  ],
  ['a load balancer for one network', create('kubernetes_service_v1.a', service(null, ['10.0.0.0/8']))],
])('%s raises nothing', async ([, changes]) => {
  expect(await risksOf(changes)).toEqual([])
})

test('a rule from anyone whose port is unknown is not checked', async () => {
  const lines = await risksOf(create('aws_security_group_rule.a', { ...single(22), from_port: LATER }))
  expect(lines).toEqual([expect.stringMatching(/^not-checked.*`aws_security_group_rule.a`/)])
})
