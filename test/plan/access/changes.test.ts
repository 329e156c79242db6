import fc from 'fast-check'
import { expect, test } from 'vitest'
import { accessChanges } from '../../../src/plan/access/changes.ts'
import { printTraffic, subtractRules } from '../../../src/plan/access/rules.ts'
import { subtractStatements } from '../../../src/plan/access/statements.ts'

const changesOf = (type, before, after, marks = {}) => accessChanges({ type, before, after, ...marks })
const told = (rules) => rules.map((rule) => `${rule.direction} ${rule.effect} ${printTraffic(rule)} ${rule.peers}`)
const policy = (...Statement) => ({ policy: JSON.stringify({ Statement }) })
const allow = (Action, Resource = '*') => ({ Effect: 'Allow', Action, Resource })

test.for([
  [
    'aws_security_group_rule',
    { type: 'egress', protocol: '-1', from_port: 0, to_port: 0, self: true },
    'outbound allow all traffic this group',
  ],
  [
    'aws_vpc_security_group_ingress_rule',
    { ip_protocol: '6', from_port: 22, to_port: 23, cidr_ipv6: '::/0' },
    'inbound allow tcp 22-23 ::/0',
  ],
  [
    'aws_network_acl_rule',
    { egress: false, rule_action: 'deny', protocol: '1', icmp_type: 8, cidr_block: 'a' },
    'inbound deny icmp type 8 a',
  ],
  [
    'azurerm_network_security_rule',
    {
      direction: 'Inbound',
      access: 'Allow',
      protocol: 'Tcp',
      source_address_prefix: '*',
      destination_port_ranges: ['443', '22'],
    },
    'inbound allow tcp 22, 443 *',
  ],
  [
    'google_compute_firewall',
    { source_tags: null, allow: [{ protocol: 'udp', ports: [] }] },
    'inbound allow all udp ports 0.0.0.0/0',
  ],
  [
    'cloudfoundry_security_group',
    { rules: [{ protocol: 'tcp', ports: '80,443', destination: 'a' }] },
    'outbound allow tcp 80, 443 a',
  ],
])('%s is read as rules', ([type, after, expected]) => {
  expect(told(changesOf(type, null, after)[0].added)).toEqual([expected])
})

test('a statement that is reordered, renamed or respelled is no change', () => {
  const before = policy(allow(['s3:GetObject', 'sqs:*']), allow('kms:Decrypt', 'key'))
  const after = policy({ ...allow(['KMS:decrypt'], ['key']), Sid: 'Keys' }, allow('sqs:*'), allow('s3:GetObject'))
  expect(changesOf('aws_iam_policy', before, after)).toMatchObject([{ attribute: 'policy', added: [], removed: [] }])
})

test('a policy that is unknown, or does not parse, is left to the ordinary diff', () => {
  expect(changesOf('aws_iam_policy', policy(allow('*')), {}, { afterUnknown: { policy: true } })).toEqual([])
  expect(changesOf('aws_iam_policy', policy(allow('*')), { policy: '{"Statement": [' })).toEqual([])
})

test('a mark on the attribute makes its change sensitive', () => {
  const [change] = changesOf('aws_iam_policy', null, policy(allow('*')), { afterSensitive: { policy: true } })
  expect(change.sensitive).toBe(true)
})

const some = fc.uniqueArray(fc.constantFrom('a', 'b', 'c'), { minLength: 1 })
const effect = fc.constantFrom('allow', 'deny')

function subtractsLikeSets(item, subtract, expand) {
  const lists = fc.array(item, { maxLength: 5 })
  fc.assert(
    fc.property(lists, lists, (these, others) => {
      const taken = new Set(others.flatMap(expand))
      const expected = new Set(these.flatMap(expand).filter((tuple) => !taken.has(tuple)))
      expect(new Set(subtract(these, others).flatMap(expand))).toEqual(expected)
    }),
  )
}

test('statements are subtracted as the sets of their tuples are', () => {
  const part = some.map((names) => ({ names, except: false }))
  const statement = fc.record({ effect, principals: part, actions: part, resources: part, conditions: fc.constant([]) })
  subtractsLikeSets(statement, subtractStatements, ({ effect, principals, actions, resources }) =>
    principals.names.flatMap((p) => actions.names.flatMap((a) => resources.names.map((r) => effect + p + a + r))),
  )
})

test('rules are subtracted as the sets of their tuples are', () => {
  const range = fc.tuple(fc.nat(8), fc.nat(4)).map(([from, more]) => [from, from + more])
  const rule = fc.record({
    effect,
    ports: fc.array(range, { minLength: 1, maxLength: 3 }),
    peers: some,
    targets: fc.constant([]),
  })
  subtractsLikeSets(rule, subtractRules, ({ effect, ports, peers }) =>
    ports.flatMap(([from, to]) =>
      peers.flatMap((peer) => Array.from({ length: to - from + 1 }, (_, at) => effect + peer + (from + at))),
    ),
  )
})
