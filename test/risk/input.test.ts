// Secrets, text plans, code, and values of any shape.
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Redactor } from '../../src/plan/secrets/redactor.ts'
import { readPlanText } from '../../src/plan/text/read.ts'
import { CLOUDS, rowsOf } from '../../src/risk/clouds/index.ts'
import { findRisks } from '../../src/risk/risks.ts'
import { planOf, planText } from '../plan/plans.ts'
import { folder } from '../support/files.mjs'
import { allow, create, destroy, findingsOf, LATER, linesOf, policy, read, rule, update } from './support.ts'

const SECRET = 'Hq72kTz9-partner'
const wide = create('aws_iam_policy.a', policy(allow('s3:*', { Resource: SECRET })))
const marked = (change, after_sensitive) => ({ ...change, change: { ...change.change, after_sensitive } })

test.for([
  ['a marked policy', planOf([marked(wide, { policy: true })])],
  ['JSON without marks', planOf([marked(wide, undefined)], { format_version: '0.1' })],
  [
    'a marked member',
    planOf([
      create(
        'google_project_iam_member.a',
        { role: 'roles/owner', member: SECRET },
        { after_sensitive: { member: true } },
      ),
    ]),
  ],
  [
    'a marked snapshot',
    planOf([
      destroy(
        'aws_db_instance.a',
        { skip_final_snapshot: false, final_snapshot_identifier: SECRET },
        { before_sensitive: { final_snapshot_identifier: true } },
      ),
    ]),
  ],
  ['a mask that spans a document', planOf([wide]), new Redactor({ patterns: [/"Resource":"[^"]+"/] })],
])('a risk in %s is raised and quotes nothing', async ([, plan, redactor]) => {
  const findings = await findingsOf(plan, { redactor })
  expect(findings.map(({ severity }) => severity)).toEqual(['warning'])
  expect(JSON.stringify(findings)).not.toContain(SECRET)
})

test('details tell ports apart, keep their order out, and stay few', async () => {
  const detailsOf = async (ports) => {
    const [{ internal }] = await findingsOf(
      planOf([create('aws_security_group.a', { ingress: ports.map((port) => rule(port)) })]),
    )
    return internal.risk.details
  }
  const many = Array.from({ length: 100 }, (_, at) => 1000 + 2 * at)
  expect(await detailsOf([5432, 22])).toEqual(['tcp 22', 'tcp 5432'])
  expect(await detailsOf(many)).toHaveLength(1)
  expect(await detailsOf(many.toReversed())).toEqual(await detailsOf(many))
  expect(await detailsOf([22, ...many])).not.toEqual(await detailsOf(many))
})

const inText = async (type, body) => {
  const block = `  # ${type}.a will be updated in-place\n  ~ resource "${type}" "a" {\n${body}\n    }`
  return linesOf(await findingsOf(readPlanText(planText(block, '0 to add, 1 to change, 0 to destroy'))))
}

test.for([
  ['aws_db_instance', '~ deletion_protection = true -> false', /^protection-removed/],
  [
    'aws_security_group',
    '~ ingress = [\n+ {\n+ cidr_blocks = [\n+ "0.0.0.0/0",\n]\n+ from_port = 22\n+ to_port = 22\n+ protocol = "tcp"\n},\n# (2 unchanged elements hidden)\n]',
    /^exposure.*tcp 22/,
  ],
  [
    'aws_iam_policy',
    '~ policy = jsonencode(\n~ {\n~ Statement = [\n~ {\n~ Action = [\n+ "iam:*",\n]\n# (2 unchanged attributes hidden)\n},\n]\n}\n)',
    /Unless the statement is a denial.*iam:\*/,
  ],
  [
    'aws_vpc_security_group_ingress_rule',
    '~ cidr_ipv4 = "10.0.0.0/8" -> "0.0.0.0/0"\n# (5 unchanged attributes hidden)',
    /^not-checked/,
  ],
  ['aws_iam_policy', '~ policy = (sensitive value)', /^not-checked/],
])('the text of a plan tells of %s', async ([type, body, line]) => {
  expect(await inText(type, body)).toEqual([expect.stringMatching(line)])
})

test('the code gives each risk its line, and tells what an unknown policy is made from', async () => {
  const root = folder({
    'main.tf': `resource "aws_security_group" "web" {
  ingress { from_port = 443 }
  ingress { from_port = 22 }
}
data "aws_iam_policy_document" "logs" {}
locals { logs = data.aws_iam_policy_document.logs.json }
module "role" {
  source = "./role"
  policy = local.logs
}
resource "aws_iam_policy" "literal" {
  policy = jsonencode({ Statement = [{ Effect = "Allow", Action = "sqs:*", Resource = aws_sqs_queue.a.arn }] })
}
resource "aws_s3_bucket" "computed" {}
resource "aws_iam_policy" "template" {
  policy = <<-EOT
    { "Statement": [{ "Effect": "Allow", "Action": "s3:*", "Resource": "\${aws_s3_bucket.computed.arn}/*" }] }
  EOT
}
`,
    'role/main.tf': 'variable "policy" {}\nresource "aws_iam_role_policy" "this" {\n  policy = var.policy\n}\n',
  })
  const plan = planOf([
    update('aws_security_group.web', { ingress: [] }, { ingress: [rule(22)] }),
    read('data.aws_iam_policy_document.logs', { statement: [{ actions: ['iam:*'] }] }),
    create('module.role.aws_iam_role_policy.this', { policy: LATER }),
    create('aws_iam_policy.literal', { policy: LATER }),
    create('aws_s3_bucket.computed', { policy: LATER }),
    create('aws_iam_policy.template', { policy: LATER }),
  ])
  const findings = await findingsOf(plan, {
    source: { folder: root, root, engine: 'tofu' },
    editedLines: async () => new Set([3]),
  })
  expect(findings.map(({ subject, file, line, message }) => `${subject} ${file}:${line} ${message}`)).toEqual([
    'aws_security_group.web main.tf:3 It opens `tcp 22` to the internet.',
    'module.role.aws_iam_role_policy.this role/main.tf:3 It newly allows `iam:*`.',
    'aws_iam_policy.literal main.tf:12 It newly allows `sqs:*`.',
    'aws_iam_policy.template main.tf:16 It newly allows `s3:*`.',
  ])
})

test('a rule that throws is not checked, and the others go on', () => {
  const plan = planOf([destroy('aws_db_instance.a', {}), create('aws_iam_policy.a', { policy: LATER })])
  const originOf = () => {
    throw new Error('Broken')
  }
  const { risks, unchecked } = findRisks(plan, { originOf, redact: String })
  expect([risks.length, linesOf(unchecked)]).toEqual([
    1,
    [expect.stringMatching(/^not-checked.*wider policies: Broken/)],
  ])
})

test('no shape of a value makes a rule throw', () => {
  const types = CLOUDS.flatMap(({ firewalls, guards, grants }) =>
    [...firewalls, ...guards, ...grants].flatMap(({ types }) => (Array.isArray(types) ? types : [])),
  )
  const names = [
    'ingress',
    'security_rule',
    'allow',
    'policy',
    'inline_policy',
    'policy_data',
    'Statement',
    'Action',
    'Principal',
    'Condition',
    'rule',
    'spec',
    'members',
    'role',
    'cidr_blocks',
    'protocol',
    'from_port',
    '__proto__',
    ...rowsOf('aws_db_instance').settings.keys(),
  ]
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(null, true, false, 0, 22, '', '*', '0.0.0.0/0', 'Allow', '{'),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom(...names.slice(0, 18)), tie('value'), { maxKeys: 4 }),
    ),
  }))
  const values = fc.oneof(value, fc.dictionary(fc.constantFrom(...names), value))
  const type = fc.constantFrom(
    ...types,
    'aws_iam_role',
    'google_project_iam_policy',
    'kubernetes_role',
    'aws_db_instance',
  )
  const change = fc.tuple(
    type,
    fc.constantFrom(['create'], ['update'], ['delete'], ['delete', 'create']),
    values,
    values,
    values,
  )
  fc.assert(
    fc.property(fc.array(change, { maxLength: 4 }), (changes) => {
      const entries = changes.map(([type, actions, before, after, after_unknown], at) => ({
        address: `${type}.a${at}`,
        change: { actions, before, after, after_unknown },
      }))
      const { unchecked } = findRisks(planOf(entries), { originOf: () => undefined, redact: String })
      expect(linesOf(unchecked).join()).not.toMatch(/could not be checked/)
    }),
    { numRuns: 300 },
  )
})
