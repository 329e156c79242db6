import { expect, test } from 'vitest'
import { create, destroy, keep, LATER, replace, risksOf, update } from './support.ts'

const versioning = (status, bucket = 'logs') => ({ bucket, id: bucket, versioning_configuration: [{ status }] })
const disks = (...flags) => ({ ebs_block_device: flags.map((encrypted) => ({ encrypted })) })
const sql = (ip_configuration) => ({ settings: [{ ip_configuration: [ip_configuration] }] })
const range = (start_ip_address, end_ip_address) => ({ start_ip_address, end_ip_address })
const lock = { name: 'keep', scope: '/groups/Data' }

test.for([
  [
    'a snapshot',
    destroy('aws_db_instance.a', { skip_final_snapshot: false, final_snapshot_identifier: 'last' }),
    /A final snapshot is kept: `last`/,
  ],
  ['a snapshot without a name', destroy('aws_rds_cluster.a', { skip_final_snapshot: false }), /has no name.*will fail/],
  ['no snapshot of a cache', destroy('aws_elasticache_replication_group.a', {}), /No final snapshot/],
  ['a recovery window', destroy('aws_secretsmanager_secret.a', { recovery_window_in_days: 7 }), /recovered for 7 days/],
  ['a bucket that must be empty', destroy('google_storage_bucket.a', { force_destroy: false }), /unless it is empty/],
  [
    'protection in the state',
    replace('aws_cognito_user_pool.a', { deletion_protection: 'ACTIVE' }, { deletion_protection: 'INACTIVE' }),
    /does not carry over.*will fail/,
  ],
  [
    'a manifest that is a claim',
    destroy('kubernetes_manifest.a', { manifest: { kind: 'PersistentVolumeClaim' } }),
    /volume claim is destroyed/,
  ],
])('a data loss tells of %s', async ([, change, message]) => {
  const [first] = await risksOf(change)
  expect(first).toMatch(/^data-loss/)
  expect(first).toMatch(message)
})

test.for([
  [
    'protection in a type of no table',
    update('other_thing.a', { deletion_protection: true }, { deletion_protection: false }),
    /^protection-removed.*deletion protection/,
  ],
  [
    'a removed block',
    update('google_storage_bucket.a', { versioning: [{ enabled: true }] }, { versioning: [] }),
    /turns off versioning/,
  ],
  [
    'encryption lost in a replacement',
    replace('aws_instance.a', disks(true, true), disks(false, true)),
    /encryption at rest/,
  ],
  ['a deleted lock', destroy('azurerm_management_lock.a', lock), /removes a lock/],
  [
    'a lock that moves elsewhere',
    replace('azurerm_management_lock.a', lock, { scope: '/groups/web' }),
    /removes a lock/,
  ],
  ['deleted versioning', destroy('aws_s3_bucket_versioning.a', versioning('Enabled')), /removes a bucket's versioning/],
  [
    'versioning suspended by a new resource',
    [
      keep('aws_s3_bucket.a', { bucket: 'logs', versioning: [{ enabled: true }] }),
      create('aws_s3_bucket_versioning.a', versioning('Suspended')),
    ],
    /turns off versioning/,
  ],
  [
    'a renamed resource that loses its guard',
    [
      destroy('aws_lb.a', { name: 'web', enable_deletion_protection: true }),
      create('aws_lb.b', { name: 'web', enable_deletion_protection: false }),
    ],
    /aws_lb.b.*deletion protection/,
  ],
  ['a new public database', create('aws_db_instance.a', { publicly_accessible: true }), /^exposure.*public address/],
  [
    'a lifted block on public access',
    update(
      'aws_s3_bucket_public_access_block.a',
      { block_public_acls: true, block_public_policy: true },
      { block_public_acls: false, block_public_policy: false },
    ),
    /^exposure.*`block_public_acls` and `block_public_policy`/,
  ],
  [
    'a function that anyone may call',
    create('aws_lambda_permission.a', { principal: '*', source_arn: null }),
    /every AWS account/,
  ],
  [
    'an authorised network of everyone',
    update(
      'google_sql_database_instance.a',
      sql({ authorized_networks: [] }),
      sql({ authorized_networks: [{ value: '0.0.0.0/0' }] }),
    ),
    /every address/,
  ],
  [
    'a database firewall for everyone',
    create('azurerm_mssql_firewall_rule.a', range('0.0.0.0', '255.255.255.255')),
    /much of the internet/,
  ],
  [
    'a lost permissions boundary',
    update('aws_iam_role.a', { permissions_boundary: 'arn' }, { permissions_boundary: null }),
    /^access-widened/,
  ],
])('%s is one risk', async ([, changes, line]) => {
  expect(await risksOf(changes)).toEqual([expect.stringMatching(line)])
})

test.for([
  ['a read replica', destroy('aws_db_instance.a', { replicate_source_db: 'main' })],
  ['a log group that is left behind', destroy('aws_cloudwatch_log_group.a', { skip_destroy: true })],
  ['an abandoned database', destroy('google_sql_database.a', { deletion_policy: 'ABANDON' })],
  ['a view', destroy('google_bigquery_table.a', { view: [{ query: 'select 1' }] })],
  [
    'a retained volume',
    destroy('kubernetes_persistent_volume_v1.a', { spec: [{ persistent_volume_reclaim_policy: 'Retain' }] }),
  ],
  [
    'a safeguard that becomes unknown',
    update('aws_db_instance.a', { deletion_protection: true }, { deletion_protection: LATER }),
  ],
  [
    'a tag with the name of a safeguard',
    update('aws_ebs_volume.a', { tags: { encrypted: 'true' } }, { tags: { encrypted: 'false' } }),
  ],
  ['blocks in a new order', update('aws_instance.a', disks(true, false), disks(false, true))],
  ['a removed disk', update('aws_instance.a', disks(true), disks())],
  [
    'a key that takes over encryption',
    update(
      'aws_sqs_queue.a',
      { sqs_managed_sse_enabled: true },
      { sqs_managed_sse_enabled: false, kms_master_key_id: LATER },
    ),
  ],
  ['logs kept for ever', update('aws_cloudwatch_log_group.a', { retention_in_days: 30 }, { retention_in_days: 0 })],
  ['force_destroy of what holds no data', update('aws_iam_user.a', { force_destroy: false }, { force_destroy: true })],
  [
    'a guard that goes with its target',
    [destroy('azurerm_management_lock.a', lock), destroy('azurerm_resource_group.a', { id: '/groups/data' })],
  ],
  [
    'a renamed guard',
    [
      destroy('aws_s3_bucket_versioning.a', versioning('Enabled')),
      create('aws_s3_bucket_versioning.b', versioning('Enabled')),
    ],
  ],
  ['a guard that was off', destroy('aws_s3_bucket_versioning.a', versioning('Suspended'))],
  [
    'an ACL that moves to its own resource',
    [
      keep('aws_s3_bucket.a', { bucket: 'site', acl: 'public-read' }),
      create('aws_s3_bucket_acl.a', { bucket: 'site', acl: 'public-read' }),
    ],
  ],
  ["Azure's default of public networks", create('azurerm_key_vault.a', { public_network_access_enabled: true })],
  ["a firewall rule for Azure's services", create('azurerm_mssql_firewall_rule.a', range('0.0.0.0', '0.0.0.0'))],
  ['a function that one source may call', create('aws_lambda_permission.a', { principal: '*', source_arn: LATER })],
])('%s raises nothing', async ([, changes]) => {
  expect(await risksOf(changes)).toEqual([])
})
