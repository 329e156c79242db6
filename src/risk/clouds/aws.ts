import {
  ANY_ADDRESS,
  at,
  CONTENTS_GO,
  FAILS_UNLESS_EMPTY,
  FALSE,
  KEPT_FOR_DAYS,
  OFF,
  forcedDestroy,
  NEW,
  opening,
  safeguard,
  SET,
  TRUE,
  UNSET,
  ZERO,
  type Aftermath,
  type Cloud,
  type Guard,
  type RiskySetting,
  type Store,
} from '../tables.ts'

const aws = (...names: string[]) => names.map((name) => `aws_${name}`)

const stores: Store[] = [
  { noun: 'database', types: aws('db_instance'), unless: [{ replicate_source_db: SET }] },
  { noun: 'database', types: aws('rds_cluster', 'neptune_cluster'), unless: [{ replication_source_identifier: SET }] },
  {
    noun: 'database',
    types: aws(
      'docdb_cluster',
      'docdbelastic_cluster',
      'dsql_cluster',
      'neptunegraph_graph',
      'redshift_cluster',
      'redshiftserverless_namespace',
      'memorydb_cluster',
      'lightsail_database',
      'qldb_ledger',
      'keyspaces_keyspace',
      'timestreamwrite_database',
      'timestreaminfluxdb_db_instance',
      'timestreaminfluxdb_db_cluster',
      'simpledb_domain',
    ),
  },
  { noun: 'table', types: aws('dynamodb_table', 'keyspaces_table', 'timestreamwrite_table', 's3tables_table') },
  {
    noun: 'bucket',
    types: aws(
      's3_bucket',
      's3_directory_bucket',
      's3control_bucket',
      's3tables_table_bucket',
      's3vectors_vector_bucket',
      'lightsail_bucket',
    ),
  },
  { noun: 'volume', types: aws('ebs_volume', 'lightsail_disk', 'fsx_ontap_volume', 'fsx_openzfs_volume') },
  {
    noun: 'file system',
    types: aws(
      'efs_file_system',
      'fsx_lustre_file_system',
      'fsx_ontap_file_system',
      'fsx_openzfs_file_system',
      'fsx_windows_file_system',
    ),
  },
  { noun: 'cache', types: aws('elasticache_cluster'), unless: [{ replication_group_id: SET }] },
  { noun: 'cache', types: aws('elasticache_replication_group', 'elasticache_serverless_cache') },
  {
    noun: 'search index',
    types: aws(
      'opensearch_domain',
      'elasticsearch_domain',
      'opensearchserverless_collection',
      'cloudsearch_domain',
      'kendra_index',
      's3vectors_index',
    ),
  },
  { noun: 'cluster', types: aws('emr_cluster', 'msk_cluster', 'msk_serverless_cluster', 'cloudhsm_v2_cluster') },
  { noun: 'stream', types: aws('kinesis_stream', 'kinesis_video_stream', 'msk_topic') },
  { noun: 'queue', types: aws('sqs_queue', 'mq_broker') },
  { noun: 'log group', types: aws('cloudwatch_log_group'), unless: [{ skip_destroy: TRUE }] },
  { noun: 'archive', types: aws('cloudtrail_event_data_store', 'cloudwatch_event_archive', 'prometheus_workspace') },
  { noun: 'vault', types: aws('backup_vault', 'backup_logically_air_gapped_vault', 'glacier_vault') },
  {
    noun: 'backup',
    types: aws(
      'db_snapshot',
      'db_cluster_snapshot',
      'docdb_cluster_snapshot',
      'neptune_cluster_snapshot',
      'ebs_snapshot',
      'redshift_cluster_snapshot',
      'redshiftserverless_snapshot',
      'memorydb_snapshot',
      'fsx_backup',
    ),
  },
  { noun: 'encryption key', types: aws('kms_key', 'kms_external_key', 'paymentcryptography_key') },
  { noun: 'secret', types: aws('secretsmanager_secret') },
  { noun: 'user directory', types: aws('cognito_user_pool', 'directory_service_directory') },
  {
    noun: 'repository',
    types: aws('ecr_repository', 'ecrpublic_repository', 'codecommit_repository', 'codeartifact_repository'),
  },
  { noun: 'account', types: aws('organizations_account'), when: { close_on_deletion: TRUE } },
]

const NO_SNAPSHOT = 'No final snapshot is kept.'
const CACHES = aws('elasticache_cluster', 'elasticache_replication_group')

const aftermaths: Aftermath[] = [
  { when: { skip_final_snapshot: TRUE }, says: NO_SNAPSHOT },
  {
    when: { skip_final_snapshot: FALSE, final_snapshot_identifier: SET },
    says: 'A final snapshot is kept: {final_snapshot_identifier}.',
  },
  {
    when: { skip_final_snapshot: FALSE, final_snapshot_name: SET },
    says: 'A final snapshot is kept: {final_snapshot_name}.',
  },
  {
    when: { skip_final_snapshot: FALSE, final_snapshot_identifier: UNSET, final_snapshot_name: UNSET },
    says: 'A final snapshot is asked for but has no name in the state, so the apply will fail here.',
  },
  {
    types: CACHES,
    when: { final_snapshot_identifier: SET },
    says: 'A final snapshot is kept: {final_snapshot_identifier}.',
  },
  { types: CACHES, when: { final_snapshot_identifier: UNSET }, says: NO_SNAPSHOT },
  { types: aws('memorydb_cluster'), when: { final_snapshot_name: UNSET }, says: NO_SNAPSHOT },
  {
    types: aws('memorydb_cluster'),
    when: { final_snapshot_name: SET },
    says: 'A final snapshot is kept: {final_snapshot_name}.',
  },
  { when: { final_snapshot: TRUE }, says: 'A final snapshot is kept.' },
  { when: { final_snapshot: FALSE }, says: NO_SNAPSHOT },
  { when: { skip_final_backup: FALSE }, says: 'A final backup is kept.' },
  { when: { skip_final_backup: TRUE }, says: 'No final backup is kept.' },
  { when: { delete_automated_backups: TRUE }, says: 'Its automated backups are deleted too.' },
  {
    when: { delete_automated_backups: FALSE, backup_retention_period: /^[1-9]/ },
    says: 'Its automated backups stay until they expire.',
  },
  {
    types: aws('dynamodb_table'),
    when: { 'point_in_time_recovery.enabled': TRUE },
    says: 'AWS keeps a backup of it for 35 days.',
  },
  {
    types: aws('dynamodb_table'),
    when: { 'point_in_time_recovery.enabled': FALSE },
    says: 'It has no point-in-time recovery.',
  },
  { when: { recovery_window_in_days: ZERO }, says: 'It has no recovery window.' },
  { when: { recovery_window_in_days: /^[1-9]/ }, says: 'It can be recovered for {recovery_window_in_days} days.' },
  { when: { deletion_window_in_days: SET }, says: 'It can be recovered for {deletion_window_in_days} days.' },
  {
    types: aws('kms_key', 'kms_external_key'),
    when: {},
    says: 'Once its waiting period ends, nothing that it encrypted can be read.',
  },
  { when: { force_destroy: FALSE }, says: FAILS_UNLESS_EMPTY },
  { when: { force_delete: FALSE }, says: FAILS_UNLESS_EMPTY },
  { when: { force_destroy: TRUE }, says: CONTENTS_GO },
  { when: { force_delete: TRUE }, says: CONTENTS_GO },
]

const ENABLED = { from: /^enabled$/i, to: /^(disabled|suspended|)$/i }
const BLOCKS = ['block_public_acls', 'block_public_policy', 'ignore_public_acls', 'restrict_public_buckets']
const PUBLIC_ACCESS_BLOCKS = aws('s3_bucket_public_access_block', 's3_account_public_access_block')
const WITH_ACL = aws('s3_bucket', 's3_bucket_acl', 's3_object', 's3_bucket_object', 's3_object_copy')
const BY_ACL = 'is opened to anyone by its ACL'
const ALL_USERS = /\/groups\/global\/(All|Authenticated)Users$/

const settings: RiskySetting[] = [
  safeguard('termination protection', ['disable_api_termination']),
  safeguard('deletion protection', ['replica.deletion_protection_enabled'], { to: FALSE }),
  forcedDestroy(['force_destroy', 'force_delete'], {
    types: [...stores.flatMap(({ types }) => types), ...aws('athena_database', 'route53_zone', 'rds_global_cluster')],
  }),
  safeguard('the last backup that a destroy takes', ['final_snapshot']),
  safeguard('the recovery window', ['recovery_window_in_days'], {
    ...KEPT_FOR_DAYS,
    types: aws('secretsmanager_secret'),
  }),
  safeguard(
    'automatic backups',
    ['snapshot_retention_limit', 'automated_snapshot_retention_period', 'automatic_backup_retention_days'],
    KEPT_FOR_DAYS,
  ),
  safeguard('automatic backups', ['backup_retention_enabled']),
  safeguard('the keeping of backups after a destroy', ['delete_automated_backups'], { from: FALSE, to: TRUE }),
  safeguard('automatic backups', ['backup_policy.status'], ENABLED),
  safeguard('point-in-time recovery', ['point_in_time_recovery.enabled', 'point_in_time_recovery']),
  safeguard('point-in-time recovery', ['point_in_time_recovery.status'], ENABLED),
  safeguard('versioning', ['versioning_configuration.status'], ENABLED),
  safeguard('MFA for deletes', ['versioning_configuration.mfa_delete'], { ...ENABLED, to: /^disabled$/i }),
  safeguard('the object lock', ['object_lock_enabled'], { to: FALSE }),
  safeguard('encryption at rest', ['sqs_managed_sse_enabled'], { unless: [{ kms_master_key_id: SET }] }),
  safeguard('encryption at rest', ['kms_master_key_id'], {
    types: aws('sqs_queue', 'sns_topic'),
    from: SET,
    to: UNSET,
    unless: [{ sqs_managed_sse_enabled: TRUE }],
  }),
  safeguard('encryption at rest', ['encryption_type'], { types: aws('kinesis_stream'), from: /^KMS$/, to: /^NONE$/ }),
  safeguard('encryption at rest', [
    'encrypt_at_rest.enabled',
    'root_volume_encryption_enabled',
    'user_volume_encryption_enabled',
  ]),
  safeguard(
    'encryption at rest',
    ['root_block_device.encrypted', 'ebs_block_device.encrypted', 'block_device_mappings.ebs.encrypted'],
    { to: FALSE },
  ),
  safeguard(
    'encryption at rest',
    [
      'artifacts.encryption_disabled',
      'secondary_artifacts.encryption_disabled',
      'logs_config.s3_logs.encryption_disabled',
      'export_config.s3_destination.encryption_disabled',
    ],
    { from: FALSE, to: TRUE },
  ),
  safeguard('encryption with its KMS key', ['server_side_encryption.enabled'], {
    types: aws('dynamodb_table'),
    to: FALSE,
  }),
  safeguard('encryption at rest', ['server_side_encryption.enabled'], { types: aws('dax_cluster') }),
  safeguard('encryption of new volumes', ['enabled'], { types: aws('ebs_encryption_by_default') }),
  safeguard('encryption in transit', [
    'node_to_node_encryption.enabled',
    'domain_endpoint_options.enforce_https',
    'tls_enabled',
  ]),
  safeguard('encryption in transit', ['encryption_info.encryption_in_transit.client_broker'], {
    from: /^TLS$/,
    to: /PLAINTEXT/,
  }),
  safeguard('key rotation', ['enable_key_rotation']),
  safeguard('the audit log', ['enable_logging'], { types: aws('cloudtrail') }),
  safeguard('validation of the audit log', ['enable_log_file_validation']),
  safeguard('threat detection', ['enable'], { types: aws('guardduty_detector') }),
  safeguard('the need for IMDSv2 tokens', ['metadata_options.http_tokens'], { from: /^required$/, to: /^optional$/ }),
  safeguard('multi-factor sign-in', ['mfa_configuration'], { from: /^ON$/, to: /^(OFF|OPTIONAL)$/ }),

  opening('gets a public address', ['publicly_accessible'], NEW),
  opening('gets a public address', ['public_connectivity'], { ...NEW, types: aws('neptunegraph_graph') }),
  opening('gets a public address', ['broker_node_group_info.connectivity_info.public_access.type'], {
    ...NEW,
    to: /^SERVICE_PROVIDED_EIPS$/,
  }),
  opening(BY_ACL, ['acl'], {
    ...NEW,
    types: WITH_ACL,
    to: /^(public-read|public-read-write|authenticated-read)$/,
  }),
  opening('can be read without an AWS account', ['acl'], {
    types: WITH_ACL,
    from: /^authenticated-read$/,
    to: /^public-read$/,
  }),
  opening('can be written to by anyone', ['acl'], {
    types: WITH_ACL,
    from: /^(public|authenticated)-read$/,
    to: /^public-read-write$/,
  }),
  opening(BY_ACL, ['grant.uri', 'access_control_policy.grant.grantee.uri'], {
    ...NEW,
    types: WITH_ACL,
    to: ALL_USERS,
  }),
  opening('stops blocking public access', BLOCKS, { ...NEW, types: PUBLIC_ACCESS_BLOCKS, to: FALSE }),
  opening(
    'stops blocking public access',
    BLOCKS.map((name) => `public_access_block_configuration.${name}`),
    { from: TRUE, to: FALSE },
  ),
  opening('stops blocking public access', ['state'], {
    types: aws('ebs_snapshot_block_public_access', 'ec2_image_block_public_access'),
    from: /^block-/,
    to: /^unblocked$/,
  }),
  opening('opens its API to the internet', ['vpc_config.endpoint_public_access'], {
    when: { 'vpc_config.public_access_cidrs': /\/0$|^$|^\(/ },
  }),
  opening('opens its API to the internet', ['vpc_config.public_access_cidrs'], {
    ...at(ANY_ADDRESS),
    unless: [{ 'vpc_config.endpoint_public_access': FALSE }],
  }),
  opening('lets in every address', ['ingress.cidr'], {
    ...NEW,
    types: aws('db_security_group', 'redshift_security_group'),
    to: ANY_ADDRESS,
  }),
  opening('faces the internet', ['internal'], { types: aws('lb', 'alb', 'elb'), from: TRUE, to: FALSE }),
  opening('can be called without signing in', ['authorization_type'], {
    ...NEW,
    types: aws('lambda_function_url'),
    to: /^NONE$/,
  }),
  opening('can be called without signing in', ['authorization', 'authorization_type'], {
    types: aws('api_gateway_method', 'apigatewayv2_route'),
    from: /^(AWS_IAM|CUSTOM|COGNITO_USER_POOLS|JWT)$/,
    to: /^NONE$/,
    unless: [{ http_method: /^OPTIONS$/ }, { route_key: /^OPTIONS / }],
  }),
  opening('can be called without signing in', [
    'allow_unauthenticated_identities',
    'advanced_security_options.anonymous_auth_enabled',
  ]),
  opening('is opened to every AWS account', ['principal'], {
    ...NEW,
    types: aws('lambda_permission', 'lambda_layer_version_permission', 'cloudwatch_event_permission'),
    to: /^\*$/,
    unless: ['source_arn', 'source_account', 'principal_org_id', 'organization_id', 'condition.value'].map((path) => ({
      [path]: SET,
    })),
  }),
  opening('is opened to every AWS account', ['shared_accounts'], { ...NEW, to: /^all$/ }),
  opening('is opened to every AWS account', ['group'], { ...NEW, types: aws('ami_launch_permission'), to: /^all$/ }),
  opening('is opened to every AWS account', ['permissions.account_ids'], {
    ...NEW,
    types: aws('ssm_document'),
    to: /^all$/i,
  }),

  {
    kind: 'access-widened',
    paths: ['permissions_boundary'],
    from: SET,
    to: UNSET,
    says: 'loses its permissions boundary',
  },
]

const guards: Guard[] = [
  {
    types: aws('s3_bucket_versioning'),
    what: "a bucket's versioning",
    target: 'bucket',
    when: { 'versioning_configuration.status': /^(Enabled)?$/ },
  },
  { types: aws('s3_bucket_object_lock_configuration'), what: "a bucket's default object lock", target: 'bucket' },
  { types: aws('s3_bucket_replication_configuration'), what: "a bucket's replication", target: 'bucket' },
  {
    types: aws('s3_bucket_server_side_encryption_configuration'),
    what: "a bucket's encryption with a KMS key",
    target: 'bucket',
    when: { 'rule.apply_server_side_encryption_by_default.sse_algorithm': /^aws:kms/ },
  },
  {
    kind: 'exposure',
    types: aws('s3_bucket_public_access_block'),
    what: "a bucket's block on public access",
    target: 'bucket',
    when: { block_public_policy: /^(true)?$/, skip_destroy: OFF },
  },
  {
    kind: 'exposure',
    types: aws('s3_account_public_access_block', 'ebs_snapshot_block_public_access', 'vpc_block_public_access_options'),
    what: "the account's block on public access",
  },
  { types: aws('ebs_encryption_by_default'), what: 'the encryption of new volumes', when: { enabled: TRUE } },
  {
    types: aws('efs_backup_policy'),
    what: "a file system's backups",
    target: 'file_system_id',
    when: { 'backup_policy.status': /^ENABLED$/ },
  },
  { types: aws('backup_plan', 'dlm_lifecycle_policy'), what: 'a schedule of backups' },
  { types: aws('backup_selection'), what: 'resources from a backup plan', target: 'plan_id' },
  { types: aws('backup_vault_lock_configuration'), what: "a vault's lock", target: 'backup_vault_name' },
  { types: aws('glacier_vault_lock'), what: "a vault's lock", target: 'vault_name' },
  { types: aws('cloudtrail', 'config_configuration_recorder'), what: 'an audit log' },
  { types: aws('guardduty_detector', 'securityhub_account'), what: 'threat detection' },
  {
    types: aws('wafv2_web_acl_association', 'wafregional_web_acl_association'),
    what: 'a web application firewall',
    target: 'resource_arn',
  },
  {
    types: aws('organizations_policy_attachment'),
    what: "an organisation's policy from its target",
    target: 'target_id',
    when: { skip_destroy: OFF },
  },
  {
    types: aws('ssoadmin_permissions_boundary_attachment'),
    what: 'a permissions boundary',
    target: 'permission_set_arn',
  },
]

const managedPolicy = (name: string) => ({ match: new RegExp(`^arn:[\\w-]+:iam::aws:policy/${name}$`), name })

export const AWS: Cloud = {
  prefix: 'aws_',
  stores,
  aftermaths,
  settings,
  guards,
  grants: [
    {
      types: aws(
        'iam_role_policy_attachment',
        'iam_user_policy_attachment',
        'iam_group_policy_attachment',
        'iam_policy_attachment',
      ),
      roles: ['policy_arn'],
      members: ['role', 'user', 'group', 'roles', 'users', 'groups'],
    },
    {
      types: aws(
        'iam_role_policy_attachments_exclusive',
        'iam_user_policy_attachments_exclusive',
        'iam_group_policy_attachments_exclusive',
      ),
      roles: ['policy_arns'],
      members: ['role_name', 'user_name', 'group_name'],
    },
    { types: aws('iam_role'), roles: ['managed_policy_arns'], members: ['name'] },
    {
      types: aws('ssoadmin_managed_policy_attachment', 'ssoadmin_managed_policy_attachments_exclusive'),
      roles: ['managed_policy_arn', 'managed_policy_arns'],
      members: ['permission_set_arn'],
    },
    {
      types: aws('eks_access_policy_association'),
      roles: ['policy_arn'],
      members: ['principal_arn'],
      scopes: ['cluster_name'],
    },
  ],
  adminRoles: [
    { ...managedPolicy('AdministratorAccess'), includes: /(FullAccess|PowerUserAccess)$/ },
    ...['IAMFullAccess', 'PowerUserAccess', 'AWSOrganizationsFullAccess'].map(managedPolicy),
    { match: /:cluster-access-policy\/AmazonEKSClusterAdminPolicy$/, name: 'AmazonEKSClusterAdminPolicy' },
  ],
  firewalls: [
    { types: aws('security_group', 'default_security_group'), group: ['id'] },
    { types: aws('security_group_rule', 'vpc_security_group_ingress_rule'), group: ['security_group_id'] },
    { types: aws('lightsail_instance_public_ports'), group: ['instance_name'] },
  ],
  policies: [
    ...['policy', 'assume_role_policy', 'inline_policy', 'access_policies', 'access_policy', 'policy_document'],
    ...['resource_policy', 'content'],
  ],
  policyHolders: [
    { aws_iam_role: 'name', aws_iam_role_policy: 'role' },
    { aws_iam_user_policy: 'user' },
    { aws_iam_group_policy: 'group' },
    { aws_s3_bucket: 'bucket', aws_s3_bucket_policy: 'bucket' },
    { aws_sqs_queue: 'url', aws_sqs_queue_policy: 'queue_url' },
    { aws_sns_topic: 'arn', aws_sns_topic_policy: 'arn' },
    { aws_kms_key: 'key_id', aws_kms_key_policy: 'key_id' },
    { aws_secretsmanager_secret: 'arn', aws_secretsmanager_secret_policy: 'secret_arn' },
    { aws_opensearch_domain: 'domain_name', aws_opensearch_domain_policy: 'domain_name' },
    { aws_elasticsearch_domain: 'domain_name', aws_elasticsearch_domain_policy: 'domain_name' },
    { aws_api_gateway_rest_api: 'id', aws_api_gateway_rest_api_policy: 'rest_api_id' },
  ],
}
