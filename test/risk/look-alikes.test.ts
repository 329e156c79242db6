// Each harmful edit of an existing resource stands beside a harmless one that looks like it, in a real plan's shapes.
import { expect, test } from 'vitest'
import { planOf } from '../plan/plans.ts'
import { allow, ANYONE, deny, destroy, document, findingsOf, LATER, policy, replace, rule, update } from './support.ts'

const [LOSS, UNGUARDED, EXPOSED, WIDER] = ['data-loss', 'protection-removed', 'exposure', 'access-widened']

const database = {
  id: 'db-1',
  identifier: 'orders',
  replicate_source_db: '',
  deletion_protection: true,
  skip_final_snapshot: false,
  final_snapshot_identifier: 'last',
  delete_automated_backups: false,
  backup_retention_period: 7,
  storage_encrypted: true,
  publicly_accessible: false,
  restore_to_point_in_time: [],
}
const rds = (edit) => update('aws_db_instance.a', database, edit)
const peers = { ipv6_cidr_blocks: [], prefix_list_ids: [], security_groups: [], self: false, description: '' }
const inline = (port, from, more) => rule(port, from, { ...peers, ...more })
const group = (before, after) =>
  update('aws_security_group.a', { id: 'sg-1', name: 'a', ingress: before, egress: [] }, { ingress: after })
const groupRule = (edit) =>
  replace(
    'aws_security_group_rule.a',
    inline(22, '10.0.0.0/8', { id: 'r', type: 'ingress', security_group_id: 'sg-1', source_security_group_id: null }),
    { id: LATER, source_security_group_id: LATER, ...edit },
  )
const vpcRule = (edit) =>
  update(
    'aws_vpc_security_group_ingress_rule.a',
    { security_group_id: 'sg-1', ip_protocol: 'tcp', from_port: 443, to_port: 443, cidr_ipv4: ANYONE, cidr_ipv6: null },
    edit,
  )
const acl = (from, to) =>
  update('aws_s3_bucket_acl.a', { bucket: 'b', acl: from }, { acl: to, access_control_policy: LATER })
const permission = { function_name: 'f', principal: '*', source_arn: 'arn:aws:s3:::b', source_account: null }
const invoker = (edit) => replace('aws_lambda_permission.a', permission, edit)
const iam = (before, after) => update('aws_iam_policy.a', policy(...before), policy(...after))
const trust = (Principal, Condition) => ({
  assume_role_policy: document({ Effect: 'Allow', Action: 'sts:AssumeRole', Principal, Condition }),
})
const role = (...after) => update('aws_iam_role.a', trust({ Service: 'ec2.amazonaws.com' }), trust(...after))
const managed = (name) => ({ role: 'ci', policy_arn: `arn:aws:iam::aws:policy/${name}` })
const attachment = (from, to) => replace('aws_iam_role_policy_attachment.a', managed(from), managed(to))
const fleet = (...flags) => ({
  launch_specification: [{ ebs_block_device: flags.map((encrypted) => ({ encrypted })) }],
})
const table = { name: 't', point_in_time_recovery: [{ enabled: true }], ttl: [{ enabled: true }] }

const azureRule = {
  name: 'r',
  priority: 100,
  direction: 'Inbound',
  access: 'Allow',
  protocol: 'Tcp',
  source_port_range: '*',
  source_address_prefix: ANYONE,
  source_address_prefixes: [],
  destination_address_prefix: '*',
  destination_port_range: '3389',
  destination_port_ranges: [],
}
const nsg = (before, after) =>
  update(
    'azurerm_network_security_group.a',
    { name: 'n', resource_group_name: 'g', security_rule: [{ ...azureRule, ...before }] },
    { security_rule: [{ ...azureRule, ...after }] },
  )
const container = (from, to) =>
  update('azurerm_storage_container.a', { container_access_type: from }, { container_access_type: to })
const assigned = (role_definition_name, scope = '/subscriptions/1/resourceGroups/g') => ({
  role_definition_name,
  scope,
  principal_id: 'p',
})
const assignment = (before, after) =>
  replace('azurerm_role_assignment.a', before, { ...after, role_definition_id: LATER })
const blobs = (more) => ({ blob_properties: [{ versioning_enabled: true, change_feed_enabled: true, ...more }] })
const lock = { name: 'keep', scope: '/subscriptions/1', lock_level: 'CanNotDelete', notes: '' }

const backups = (more) => ({
  settings: [{ backup_configuration: [{ enabled: true, point_in_time_recovery_enabled: true, ...more }] }],
})
const firewall = (edit) =>
  update(
    'google_compute_firewall.a',
    {
      network: 'default',
      direction: 'INGRESS',
      disabled: false,
      priority: 1000,
      source_ranges: [ANYONE],
      source_tags: [],
      target_tags: ['a', 'b'],
      allow: [{ protocol: 'tcp', ports: ['22'] }],
      deny: [],
    },
    edit,
  )
const member = (from, to) =>
  replace('google_project_iam_member.a', { project: 'p', member: 'user:a', condition: [], role: from }, { role: to })
const reader = (from, to) =>
  replace('google_storage_bucket_iam_member.a', { bucket: 'b', role: 'roles/viewer', member: from }, { member: to })

const volume = (persistent_volume_reclaim_policy) => ({ spec: [{ persistent_volume_reclaim_policy }] })
const rights = (group, resource) => ({
  rule: [{ api_groups: [group], resources: [resource], verbs: ['*'], resource_names: [], non_resource_urls: [] }],
})
const clusterRole = (before, after) => update('kubernetes_cluster_role_v1.a', rights(...before), rights(...after))
const bound = (name) => ({ role_ref: [{ name }], subject: [{ kind: 'Group', name: 'dev', namespace: 'default' }] })
const binding = (from, to) => replace('kubernetes_cluster_role_binding_v1.a', bound(from), bound(to))
const served = (type, annotations = {}) => ({
  metadata: [{ name: 'db', namespace: 'shop', annotations }],
  spec: [{ type, port: [{ port: 5432, protocol: 'TCP' }], load_balancer_source_ranges: [] }],
})
const service = (...after) => update('kubernetes_service_v1.a', served('ClusterIP'), served(...after))
const orgRole = (from, to) =>
  replace('cloudfoundry_org_role.a', { org: 'o', username: 'a', user: 'id', type: from }, { type: to, user: LATER })

const PAIRS = [
  [
    'a database, or its replica',
    LOSS,
    destroy('aws_db_instance.a', database),
    destroy('aws_db_instance.a', { ...database, replicate_source_db: 'main' }),
  ],
  [
    'a cluster, or one of its servers',
    LOSS,
    replace('aws_rds_cluster.a', { engine: 'a' }, { engine: 'b' }),
    replace('aws_rds_cluster_instance.a', { engine: 'a' }, { engine: 'b' }),
  ],
  [
    'a volume, or its attachment',
    LOSS,
    destroy('aws_ebs_volume.a', { size: 8 }),
    destroy('aws_volume_attachment.a', { volume_id: 'v' }),
  ],
  [
    'a key, or its alias',
    LOSS,
    destroy('aws_kms_key.a', { deletion_window_in_days: 7 }),
    destroy('aws_kms_alias.a', { name: 'alias/a' }),
  ],
  [
    'an Azure database, or its secondary',
    LOSS,
    destroy('azurerm_mssql_database.a', { create_mode: 'Default' }),
    destroy('azurerm_mssql_database.a', { create_mode: 'Secondary' }),
  ],
  [
    'a BigQuery table, or a view',
    LOSS,
    destroy('google_bigquery_table.a', { type: 'TABLE', view: [] }),
    destroy('google_bigquery_table.a', { type: 'VIEW', view: [{ query: 'q' }] }),
  ],
  [
    'a volume that is deleted, or retained',
    LOSS,
    destroy('kubernetes_persistent_volume.a', volume('Delete')),
    destroy('kubernetes_persistent_volume.a', volume('Retain')),
  ],
  [
    'a managed service, or a provided one',
    LOSS,
    replace('cloudfoundry_service_instance.a', { type: 'managed' }, { space: 'b' }),
    replace('cloudfoundry_service_instance.a', { type: 'user-provided' }, { space: 'b' }),
  ],

  [
    'protection that is unset, or unknown',
    UNGUARDED,
    rds({ deletion_protection: null }),
    rds({ deletion_protection: LATER }),
  ],
  ['no backups, or longer ones', UNGUARDED, rds({ backup_retention_period: 0 }), rds({ backup_retention_period: 30 })],
  [
    'backups that go with a destroy, or a renamed snapshot',
    UNGUARDED,
    rds({ delete_automated_backups: true }),
    rds({ final_snapshot_identifier: 'end' }),
  ],
  [
    'no recovery of a table, or no expiry',
    UNGUARDED,
    update('aws_dynamodb_table.a', table, { point_in_time_recovery: [{ enabled: false }] }),
    update('aws_dynamodb_table.a', table, { ttl: [{ enabled: false }] }),
  ],
  [
    'encryption turned off, or on',
    UNGUARDED,
    update(
      'aws_dynamodb_table.a',
      { server_side_encryption: [{ enabled: true }] },
      { server_side_encryption: [{ enabled: false }] },
    ),
    update('aws_dynamodb_table.a', { server_side_encryption: [] }, { server_side_encryption: [{ enabled: true }] }),
  ],
  [
    'a known name in a block that no row lists, or in a map',
    UNGUARDED,
    update(
      'aws_api_gateway_method_settings.a',
      { settings: [{ cache_data_encrypted: true }] },
      { settings: [{ cache_data_encrypted: false }] },
    ),
    update('aws_instance.a', { tags: { data_encrypted: 'true' } }, { tags: { data_encrypted: 'false' } }),
  ],
  [
    'a known name deep in a block, or its block removed',
    UNGUARDED,
    update('aws_spot_fleet_request.a', fleet(true), fleet(false)),
    update('aws_spot_fleet_request.a', fleet(true), fleet()),
  ],
  [
    'no versions of blobs, or no change feed',
    UNGUARDED,
    update('azurerm_storage_account.a', blobs(), blobs({ versioning_enabled: false })),
    update('azurerm_storage_account.a', blobs(), blobs({ change_feed_enabled: false })),
  ],
  [
    'a lock that goes, or is reworded',
    UNGUARDED,
    destroy('azurerm_management_lock.a', lock),
    replace('azurerm_management_lock.a', lock, { notes: 'Ask first' }),
  ],
  [
    'no recovery of Cloud SQL, or another hour',
    UNGUARDED,
    update('google_sql_database_instance.a', backups(), backups({ point_in_time_recovery_enabled: false })),
    update('google_sql_database_instance.a', backups(), backups({ start_time: '03:00' })),
  ],
  [
    'a deletion policy that is unset, or abandons',
    UNGUARDED,
    update('google_project.a', { deletion_policy: 'PREVENT' }, { deletion_policy: null }),
    update('google_project.a', { deletion_policy: 'PREVENT' }, { deletion_policy: 'ABANDON' }),
  ],
  [
    'a disk that is no longer retained, or newly',
    UNGUARDED,
    update('kubernetes_persistent_volume.a', volume('Retain'), volume('Delete')),
    update('kubernetes_persistent_volume.a', volume('Delete'), volume('Retain')),
  ],

  [
    'a wider range of ports, or a split one',
    EXPOSED,
    group([inline(8080)], [inline(8080, ANYONE, { to_port: 8090 })]),
    group([inline(22, ANYONE, { to_port: 23 })], [inline(23), inline(22)]),
  ],
  [
    'every protocol, or ping',
    EXPOSED,
    group([inline(443)], [inline(0, ANYONE, { protocol: '-1' })]),
    group([], [inline(8, ANYONE, { protocol: 'icmp', to_port: 0 })]),
  ],
  [
    'a rule replaced for anyone, or for an office',
    EXPOSED,
    groupRule({ cidr_blocks: [ANYONE] }),
    groupRule({ cidr_blocks: ['192.0.2.0/24'] }),
  ],
  [
    'a web port that becomes SSH, or the other one',
    EXPOSED,
    vpcRule({ from_port: 22, to_port: 22 }),
    vpcRule({ from_port: 80, to_port: 80 }),
  ],
  [
    'a public bucket that anyone may write, or only read',
    EXPOSED,
    acl('public-read', 'public-read-write'),
    acl('public-read-write', 'public-read'),
  ],
  [
    'a bucket that needs no account, or needs one',
    EXPOSED,
    acl('authenticated-read', 'public-read'),
    acl('public-read', 'authenticated-read'),
  ],
  [
    'a function that loses its one source, or gets another',
    EXPOSED,
    invoker({ source_arn: null }),
    invoker({ source_arn: LATER }),
  ],
  [
    'a denial that becomes an allow, or a respelled source',
    EXPOSED,
    nsg({ access: 'Deny' }, {}),
    nsg({}, { source_address_prefix: 'Internet' }),
  ],
  [
    'a source that becomes anyone, or a list of ports',
    EXPOSED,
    nsg({ source_address_prefix: 'VirtualNetwork' }, { source_address_prefix: '*' }),
    nsg({}, { destination_port_range: '', destination_port_ranges: ['443', '3389'] }),
  ],
  ['blobs that anyone may list, or only read', EXPOSED, container('blob', 'container'), container('container', 'blob')],
  ['a rule for every machine, or for fewer', EXPOSED, firewall({ target_tags: [] }), firewall({ target_tags: ['a'] })],
  [
    'a rule for every port, or a disabled one',
    EXPOSED,
    firewall({ allow: [{ protocol: 'tcp', ports: [] }] }),
    firewall({ disabled: true }),
  ],
  [
    'readers who need no account, or need one',
    EXPOSED,
    reader('allAuthenticatedUsers', 'allUsers'),
    reader('allUsers', 'allAuthenticatedUsers'),
  ],
  [
    'a load balancer, or an internal one',
    EXPOSED,
    service('LoadBalancer'),
    service('LoadBalancer', { 'networking.gke.io/load-balancer-type': 'Internal' }),
  ],

  [
    'a Deny that becomes an Allow, or the reverse',
    WIDER,
    iam([deny('iam:*')], [allow('iam:*')]),
    iam([allow('iam:*')], [deny('iam:*')]),
  ],
  [
    'a whole service, or all its reads',
    WIDER,
    iam([allow('ec2:DescribeTags')], [allow('ec2:*')]),
    iam([allow('ec2:DescribeTags')], [allow('ec2:Describe*')]),
  ],
  [
    'trust in anyone, or in one organisation',
    WIDER,
    role({ AWS: '*' }),
    role({ AWS: '*' }, { StringEquals: { 'aws:PrincipalOrgID': 'o-1' } }),
  ],
  [
    'a wider managed policy, or a narrower one',
    WIDER,
    attachment('PowerUserAccess', 'AdministratorAccess'),
    attachment('AdministratorAccess', 'PowerUserAccess'),
  ],
  [
    'a higher Azure role, or a lower one',
    WIDER,
    assignment(assigned('Contributor'), assigned('Owner')),
    assignment(assigned('Owner'), assigned('Contributor')),
  ],
  [
    'a wider scope, or a narrower one',
    WIDER,
    assignment(assigned('Owner'), assigned('Owner', '/subscriptions/1')),
    assignment(assigned('Owner', '/subscriptions/1'), assigned('Owner')),
  ],
  [
    'a higher Google role, or a lower one',
    WIDER,
    member('roles/editor', 'roles/owner'),
    member('roles/owner', 'roles/editor'),
  ],
  [
    'every API group, or only the core',
    WIDER,
    clusterRole(['', '*'], ['*', '*']),
    clusterRole(['*', '*'], ['', 'pods']),
  ],
  ['every core resource, or one', WIDER, clusterRole(['', 'pods'], ['', '*']), clusterRole(['', '*'], ['', 'pods'])],
  ['a viewer made admin, or the reverse', WIDER, binding('view', 'cluster-admin'), binding('cluster-admin', 'view')],
  [
    'a manager, or an auditor',
    WIDER,
    orgRole('organization_user', 'organization_manager'),
    orgRole('organization_manager', 'organization_auditor'),
  ],
]

const kindsOf = async (change) => (await findingsOf(planOf([change]))).map(({ kind }) => kind)

test.for(PAIRS)('%s: only the first is %s', async ([, kind, harmful, harmless]) => {
  expect({ harmful: await kindsOf(harmful), harmless: await kindsOf(harmless) }).toEqual({
    harmful: [kind],
    harmless: [],
  })
})
