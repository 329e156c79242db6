import { expect, test } from 'vitest'
import {
  allow,
  create,
  deny,
  destroy,
  document,
  keep,
  LATER,
  policy,
  read,
  replace,
  risksOf,
  update,
} from './support.ts'

const ADMIN = 'arn:aws:iam::aws:policy/AdministratorAccess'
const on = (Resource) => ({ Resource })
const anyone = (Condition) => allow('sqs:SendMessage', { Principal: '*', Condition })
const root = (account) => allow('kms:*', { Principal: { AWS: `arn:aws:iam::${account}:root` } })
const github = (Condition) => ({
  assume_role_policy: document({
    Effect: 'Allow',
    Action: 'sts:AssumeRoleWithWebIdentity',
    Principal: { Federated: 'arn:aws:iam::111122223333:oidc-provider/token.actions.githubusercontent.com' },
    Condition,
  }),
})
const deferred = (name, actions) =>
  read(
    `data.aws_iam_policy_document.${name}`,
    { statement: [{ actions, resources: [null] }] },
    { after_unknown: { statement: [{ resources: [true] }] } },
  )
const owners = (members) => ({ project: 'shop', role: 'roles/owner', members })
const owner = (principal_id, scope = '/groups/a') => ({ role_definition_name: 'Owner', principal_id, scope })
const admins = (...namespaces) => ({
  role_ref: [{ name: 'cluster-admin' }],
  subject: namespaces.map((namespace) => ({ kind: 'ServiceAccount', name: 'default', namespace })),
})
const role = (verbs) => ({ rule: [{ api_groups: [''], resources: ['secrets'], verbs }] })

test.for([
  [
    'a wildcard on one more resource',
    update('aws_iam_policy.a', policy(allow('s3:*', on('a'))), policy(allow('s3:*', on(['a', 'b'])))),
    /allows `s3:\*` on `b`\.$/,
  ],
  [
    'a wildcard that loses its condition',
    update(
      'aws_iam_policy.a',
      policy(allow('ec2:*', { Condition: { Bool: { mfa: 'true' } } })),
      policy(allow('ec2:*')),
    ),
    /`ec2:\*`/,
  ],
  [
    'fewer exceptions',
    update(
      'aws_iam_policy.a',
      policy(allow(undefined, { NotAction: ['iam:*', 'kms:*'] })),
      policy(allow(undefined, { NotAction: 'iam:*' })),
    ),
    /every action but `iam:\*`/,
  ],
  ['an inline policy', create('aws_iam_role.a', { inline_policy: [policy(allow('iam:*'))] }), /`iam:\*`/],
  [
    'a policy of a permission set',
    create('aws_ssoadmin_permission_set_inline_policy.a', { inline_policy: document(allow('*')) }),
    /every action/,
  ],
  [
    'a second account put first in a key',
    update('aws_kms_key.a', policy(root('111122223333')), policy(root('444455556666'), root('111122223333'))),
    /`kms:\*`/,
  ],
  [
    'an account of the same name in another namespace',
    update('kubernetes_cluster_role_binding.a', admins('a'), admins('a', 'b')),
    /to `b\/default`\./,
  ],
  [
    'a denial that limited a wildcard',
    update('aws_iam_policy.a', policy(allow('*'), deny('iam:*')), policy(allow('*'))),
    /no longer denies `iam:\*`/,
  ],
  [
    "a denial of an organisation's policy",
    update(
      'aws_organizations_policy.a',
      { content: document(deny(['a:B', 'c:D'])) },
      { content: document(deny('a:B')) },
    ),
    /no longer denies `c:D`/,
  ],
  [
    'anyone, under a condition that pins nothing',
    create('aws_sqs_queue_policy.a', policy(anyone({ Bool: { 'aws:SecureTransport': 'true' } }))),
    /^exposure.*anyone/,
  ],
  [
    'anyone, once the pin is gone',
    update(
      'aws_sqs_queue_policy.a',
      policy(anyone({ ArnEquals: { 'aws:SourceArn': 'arn:aws:s3:::a' } })),
      policy(anyone()),
    ),
    /^exposure/,
  ],
  [
    'a key for a second account',
    create('aws_kms_key.a', policy(root('111122223333'), root('444455556666'))),
    /`kms:\*`/,
  ],
  [
    'a role for all of GitHub',
    create('aws_iam_role.a', github({ StringEquals: { 'token.actions.githubusercontent.com:aud': 'sts' } })),
    /^access-widened.*anyone/,
  ],
  [
    'a deferred document of the same name',
    [deferred('a', ['iam:*']), update('aws_iam_policy.a', policy(allow('s3:Get')), { policy: LATER })],
    /^access-widened aws_iam_policy.a.*`iam:\*`/,
  ],
  [
    'a deferred document that nothing is known to use',
    deferred('a', ['iam:*']),
    /^access-widened data.aws_iam_policy_document.a/,
  ],
  ['an unknown policy', create('aws_iam_policy.a', { policy: LATER }), /^not-checked.*`aws_iam_policy.a`/],
  [
    'a managed policy of a role',
    update('aws_iam_role.a', { name: 'ci', managed_policy_arns: [] }, { managed_policy_arns: [ADMIN] }),
    /`AdministratorAccess` to `ci`/,
  ],
  [
    "an Azure role's id",
    create('azurerm_role_assignment.a', {
      role_definition_id: '/x/8e3af657-a8ff-443c-a75c-2fe8c4bcb635',
      role_definition_name: LATER,
      principal_id: LATER,
    }),
    /grants `Owner`/,
  ],
  ['a role on another scope', replace('azurerm_role_assignment.a', owner('p'), owner('p', '/')), /on `\/`/],
  ['a custom Azure role', create('azurerm_role_definition.a', { permissions: [{ actions: ['*'] }] }), /every action/],
  [
    'only the new member',
    update(
      'google_project_iam_policy.a',
      { policy_data: JSON.stringify({ bindings: [owners(['a'])] }) },
      { policy_data: JSON.stringify({ bindings: [owners(['a', 'b'])] }) },
    ),
    /`roles\/owner` to `b`\./,
  ],
  ['every verb', update('kubernetes_cluster_role_v1.a', role(['get']), role(['*'])), /on `secrets.core`/],
  [
    'a role for the anonymous',
    create('kubernetes_cluster_role_binding.a', {
      role_ref: [{ name: 'view' }],
      subject: [{ name: 'system:anonymous' }],
    }),
    /^exposure/,
  ],
])('%s is told', async ([, changes, line]) => {
  expect(await risksOf(changes)).toEqual([expect.stringMatching(line)])
})

test.for([
  [
    'a narrower resource',
    update('aws_iam_policy.a', policy(allow('s3:*', on('a/*'))), policy(allow('S3:*', on('a/b/*')))),
  ],
  [
    'a new condition',
    update('aws_iam_policy.a', policy(allow('s3:*')), policy(allow('s3:*', { Condition: { Bool: { mfa: 'true' } } }))),
  ],
  [
    'more exceptions',
    update(
      'aws_iam_policy.a',
      policy(allow(undefined, { NotAction: 'iam:*' })),
      policy(allow(undefined, { NotAction: ['iam:*', 'kms:*'] })),
    ),
  ],
  ['a partial wildcard', create('aws_iam_policy.a', policy(allow(['ec2:Describe*', 's3:Get*'])))],
  [
    'a denial that limited nothing broad',
    update('aws_iam_policy.a', policy(allow('s3:GetObject'), deny('iam:*')), policy(allow('s3:GetObject'))),
  ],
  [
    'anyone of one organisation',
    create('aws_sqs_queue_policy.a', policy(anyone({ StringEquals: { 'aws:PrincipalOrgID': 'o-1' } }))),
  ],
  ["a key's own account", create('aws_kms_key.a', policy(root('111122223333')))],
  ["an endpoint's default policy", create('aws_vpc_endpoint.a', policy(allow('*', { Principal: '*' })))],
  [
    'a role for one repository',
    create('aws_iam_role.a', github({ StringLike: { 'token.actions.githubusercontent.com:sub': 'repo:a/b:*' } })),
  ],
  ['a policy that the provider computes', create('aws_s3_bucket.a', { policy: LATER })],
  ['a policy that does not parse', create('aws_iam_policy.a', { policy: '{"Statement": [' })],
  [
    'a renamed policy',
    [
      destroy('aws_iam_policy.a', { name: 'ci', ...policy(allow('s3:*')) }),
      create('aws_iam_policy.b', { name: 'ci', ...policy(allow('s3:*')) }),
    ],
  ],
  [
    'a statement that moves out of its role',
    [
      update('aws_iam_role.a', { name: 'ci', inline_policy: [policy(allow('s3:*'))] }, { inline_policy: [] }),
      create('aws_iam_role_policy.a', { role: 'ci', ...policy(allow('s3:*')) }),
    ],
  ],
  [
    'an inline policy that becomes a managed one',
    [
      destroy('aws_iam_role_policy.a', { role: 'ci', ...policy(allow('s3:*')) }),
      create('aws_iam_policy.a', policy(allow('s3:*'))),
      create('aws_iam_role_policy_attachment.a', { role: 'ci', policy_arn: LATER }),
    ],
  ],
  [
    'a deferred document that says the same',
    [deferred('a', ['s3:*']), update('aws_iam_policy.a', policy(allow('s3:*', on('arn:a'))), { policy: LATER })],
  ],
  [
    'an attachment that the role had',
    [
      keep('aws_iam_role.a', { name: 'ci', managed_policy_arns: [ADMIN] }),
      create('aws_iam_role_policy_attachment.a', { role: 'ci', policy_arn: ADMIN }),
    ],
  ],
  [
    'a member who moves out of a binding',
    [
      destroy('google_project_iam_binding.a', owners(['a'])),
      create('google_project_iam_member.a', { project: 'shop', role: 'roles/owner', member: 'a' }),
    ],
  ],
  ['fewer members', update('google_project_iam_binding.a', owners(['a', 'b']), owners(['a']))],
  ['no members', create('google_project_iam_binding.a', owners([]))],
  ['a principal that is looked up again', replace('azurerm_role_assignment.a', owner('p'), owner(LATER))],
])('%s raises nothing', async ([, changes]) => {
  expect(await risksOf(changes)).toEqual([])
})
