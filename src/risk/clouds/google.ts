import {
  ANY_ADDRESS,
  CONTENTS_GO,
  FAILS_UNLESS_EMPTY,
  FALSE,
  forcedDestroy,
  NEW,
  opening,
  safeguard,
  SET,
  TRUE,
  UNSET,
  WILL_FAIL,
  type Aftermath,
  type Cloud,
  type Guard,
  type RiskySetting,
  type Store,
} from '../tables.ts'

const google = (...names: string[]) => names.map((name) => `google_${name}`)

const listed: Store[] = [
  { noun: 'database server', types: google('sql_database_instance'), unless: [{ master_instance_name: SET }] },
  {
    noun: 'database server',
    types: google('spanner_instance', 'bigtable_instance', 'alloydb_cluster', 'dataproc_metastore_service'),
  },
  {
    noun: 'database',
    types: google(
      'sql_database',
      'spanner_database',
      'firestore_database',
      'oracle_database_autonomous_database',
      'healthcare_fhir_store',
      'healthcare_dicom_store',
      'healthcare_hl7_v2_store',
      'vertex_ai_featurestore',
    ),
  },
  { noun: 'dataset', types: google('bigquery_dataset', 'healthcare_dataset') },
  {
    noun: 'table',
    types: google('bigquery_table'),
    unless: [
      { view: SET },
      { materialized_view: SET },
      { external_data_configuration: SET },
      { type: /VIEW$|^EXTERNAL$/ },
    ],
  },
  { noun: 'table', types: google('bigtable_table') },
  { noun: 'bucket', types: google('storage_bucket') },
  {
    noun: 'log bucket',
    types: google('logging_project_bucket_config'),
    unless: [{ bucket_id: /^_(Default|Required)$/ }],
  },
  { noun: 'volume', types: google('compute_disk', 'compute_region_disk', 'netapp_volume') },
  { noun: 'file system', types: google('filestore_instance', 'lustre_instance', 'parallelstore_instance') },
  { noun: 'cache', types: google('redis_instance', 'redis_cluster', 'memorystore_instance') },
  { noun: 'queue', types: google('pubsub_subscription', 'cloud_tasks_queue') },
  { noun: 'stream', types: google('managed_kafka_cluster', 'managed_kafka_topic', 'pubsub_lite_topic') },
  { noun: 'backup', types: google('compute_snapshot', 'filestore_backup', 'alloydb_backup', 'netapp_backup') },
  { noun: 'vault', types: google('backup_dr_backup_vault', 'netapp_backup_vault') },
  {
    noun: 'encryption key',
    types: google('kms_crypto_key', 'kms_crypto_key_version', 'privateca_certificate_authority'),
  },
  { noun: 'secret', types: google('secret_manager_secret', 'secret_manager_regional_secret') },
  {
    noun: 'repository',
    types: google('artifact_registry_repository', 'sourcerepo_repository', 'secure_source_manager_repository'),
    unless: [{ mode: /^(REMOTE|VIRTUAL)_REPOSITORY$/ }],
  },
  { noun: 'user directory', types: google('active_directory_domain') },
  { noun: 'project', types: google('project'), unless: [{ skip_delete: TRUE }] },
]

const stores = listed.map((store) => ({
  ...store,
  unless: [...(store.unless ?? []), { deletion_policy: /^ABANDON$/ }],
}))

const aftermaths: Aftermath[] = [
  { when: { 'settings.deletion_protection_enabled': TRUE }, says: WILL_FAIL },
  { when: { enable_drop_protection: TRUE }, says: WILL_FAIL },
  { when: { deletion_policy: /^PREVENT$/ }, says: WILL_FAIL },
  { when: { delete_protection_state: /_ENABLED$/ }, says: WILL_FAIL },
  { when: { 'settings.final_backup_config.enabled': TRUE }, says: 'A final backup is kept.' },
  { when: { 'settings.retain_backups_on_delete': TRUE }, says: 'Its backups are kept.' },
  { when: { 'settings.retain_backups_on_delete': FALSE }, says: 'Its backups are deleted too.' },
  { when: { create_snapshot_before_destroy: TRUE }, says: 'A final snapshot is kept.' },
  { when: { create_snapshot_before_destroy: FALSE }, says: 'No final snapshot is kept.' },
  { types: google('storage_bucket'), when: { force_destroy: FALSE }, says: FAILS_UNLESS_EMPTY },
  { types: google('storage_bucket'), when: { force_destroy: TRUE }, says: CONTENTS_GO },
  { when: { delete_contents_on_destroy: FALSE }, says: FAILS_UNLESS_EMPTY },
  { when: { delete_contents_on_destroy: TRUE }, says: CONTENTS_GO },
  {
    when: { 'soft_delete_policy.retention_duration_seconds': /^[1-9]/ },
    says: 'It can be recovered for {soft_delete_policy.retention_duration_seconds} seconds.',
  },
  { types: google('project'), when: {}, says: 'It can be restored for 30 days, but some of its data goes sooner.' },
  {
    types: google('kms_crypto_key'),
    when: {},
    says: 'Once its waiting period ends, nothing that it encrypted can be read.',
  },
]

const ANYONE = /^all(Authenticated)?Users$/
const BY_ACL = 'is opened to anyone by its ACL'

const settings: RiskySetting[] = [
  safeguard('deletion protection', ['settings.deletion_protection_enabled', 'enable_drop_protection']),
  safeguard('deletion protection', ['deletion_policy'], { from: /^PREVENT$/, to: /^(DELETE)?$/ }),
  safeguard('deletion protection', ['delete_protection_state'], { from: /_ENABLED$/, to: /_DISABLED$/ }),
  forcedDestroy(['force_destroy', 'force_delete', 'delete_contents_on_destroy'], {
    types: [
      ...stores.flatMap(({ types }) => types),
      ...google('dns_managed_zone', 'storage_folder', 'storage_managed_folder'),
    ],
  }),
  safeguard('the last backup that a destroy takes', [
    'create_snapshot_before_destroy',
    'settings.final_backup_config.enabled',
  ]),
  safeguard('automatic backups', ['settings.backup_configuration.enabled']),
  safeguard('automatic backups', ['automated_backup_policy.enabled', 'backup_config.scheduled_backup_enabled'], {
    to: FALSE,
  }),
  safeguard(
    'point-in-time recovery',
    [
      'settings.backup_configuration.point_in_time_recovery_enabled',
      'settings.backup_configuration.binary_log_enabled',
      'continuous_backup_config.enabled',
    ],
    { to: FALSE },
  ),
  safeguard('point-in-time recovery', ['point_in_time_recovery_enablement'], { from: /_ENABLED$/, to: /_DISABLED$/ }),
  safeguard('soft delete', ['soft_delete_policy.retention_duration_seconds'], { from: /^[1-9]/, to: /^0$/ }),
  safeguard('its retention policy', ['retention_policy.retention_period'], {
    types: google('storage_bucket'),
    from: SET,
    to: UNSET,
  }),
  safeguard('encryption at rest', ['database_encryption.state'], { from: /^ENCRYPTED$/, to: /^DECRYPTED$/ }),
  safeguard('encryption in transit', ['settings.ip_configuration.require_ssl'], {
    unless: [{ 'settings.ip_configuration.ssl_mode': /^(ENCRYPTED|TRUSTED|\()/ }],
  }),
  safeguard('encryption in transit', ['settings.ip_configuration.ssl_mode'], {
    from: /^(ENCRYPTED|TRUSTED)/,
    to: /^ALLOW_UNENCRYPTED/,
  }),
  safeguard('encryption in transit', ['transit_encryption_mode'], { from: /SERVER_AUTHENTICATION$/, to: /DISABLED$/ }),
  safeguard('key rotation', ['rotation_period'], { types: google('kms_crypto_key'), from: SET, to: UNSET }),

  opening(
    'lets in every address',
    ['settings.ip_configuration.authorized_networks.value', 'network_config.authorized_external_networks.cidr_range'],
    { ...NEW, to: ANY_ADDRESS },
  ),
  opening('gets a public address', ['settings.ip_configuration.ipv4_enabled', 'network_config.enable_public_ip']),
  opening('stops blocking public access', ['public_access_prevention'], { from: /^enforced$/, to: /^inherited$/ }),
  opening(BY_ACL, ['entity'], { ...NEW, to: ANYONE }),
  opening(BY_ACL, ['role_entity'], { ...NEW, to: /:all(Authenticated)?Users$/ }),
  opening(BY_ACL, ['predefined_acl', 'default_acl'], { ...NEW, to: /^(public-?read|authenticated-?read)/i }),
  opening(BY_ACL, ['access.special_group', 'access.iam_member', 'special_group', 'iam_member'], { ...NEW, to: ANYONE }),
  opening('can be called without signing in', ['invoker_iam_disabled'], { ...NEW, unless: [{ ingress: /INTERNAL/ }] }),
  opening('opens its API to the internet', ['private_cluster_config.enable_private_endpoint'], {
    from: TRUE,
    to: FALSE,
    unless: [{ master_authorized_networks_config: SET }],
  }),
  opening('opens its API to the internet', ['master_authorized_networks_config.cidr_blocks.cidr_block'], {
    ...NEW,
    to: ANY_ADDRESS,
  }),
  opening('opens its API to the internet', ['master_authorized_networks_config'], {
    from: SET,
    to: UNSET,
    unless: [{ 'private_cluster_config.enable_private_endpoint': TRUE }],
  }),

  {
    kind: 'access-widened',
    paths: ['enable_legacy_abac'],
    to: TRUE,
    onCreate: true,
    says: 'grants access that bypasses its roles',
  },
]

const guards: Guard[] = [
  { types: google('resource_manager_lien'), what: "a project's lien against deletion", target: 'parent' },
  {
    types: google('iam_deny_policy', 'org_policy_policy'),
    what: 'a policy that limits what is allowed',
    target: 'parent',
  },
  { types: google('project_organization_policy'), what: 'a policy that limits what is allowed', target: 'project' },
  {
    types: google('folder_organization_policy', 'organization_policy'),
    what: 'a policy that limits what is allowed',
    target: 'constraint',
  },
  { types: google('access_context_manager_service_perimeter'), what: 'a service perimeter' },
  {
    types: google('firestore_backup_schedule', 'spanner_backup_schedule'),
    what: 'a schedule of backups',
    target: 'database',
  },
  { types: google('gke_backup_backup_plan'), what: 'a schedule of backups', target: 'cluster' },
  { types: google('backup_dr_backup_plan_association'), what: 'a schedule of backups', target: 'resource' },
  { types: google('project_iam_audit_config'), what: 'an audit log', target: 'project' },
  { types: google('organization_iam_audit_config'), what: 'an audit log', target: 'org_id' },
]

/** A resource can name several of these scopes, so the narrowest comes first. */
const SCOPES = [
  ...['table_id', 'dataset_id', 'bucket', 'service_account_id', 'secret_id', 'crypto_key_id', 'key_ring_id', 'topic'],
  ...['subscription', 'repository', 'service', 'cloud_function', 'name', 'database', 'instance', 'instance_name'],
  ...['subnetwork', 'folder', 'org_id', 'billing_account_id', 'project'],
]

export const GOOGLE: Cloud = {
  prefix: 'google_',
  stores,
  aftermaths,
  settings,
  guards,
  grants: [{ types: /_iam_(member|binding|policy)$/, roles: ['role'], members: ['member', 'members'], scopes: SCOPES }],
  adminRoles: [
    { match: /^roles\/owner$/, name: 'roles/owner', includes: /./ },
    { match: /^roles\/(editor|admin|[\w.]+\.admin)$/ },
    { match: /^roles\/iam\.(security|role|organizationRole|serviceAccount|serviceAccountKey)Admin$/ },
    { match: /^roles\/resourcemanager\.(organization|folder|folderIam|projectIam)Admin$/ },
  ],
  anyone: ANYONE,
  everyone: 'allUsers',
  firewalls: [
    { types: google('compute_firewall'), group: ['network'] },
    {
      types: google(
        'compute_firewall_policy_rule',
        'compute_network_firewall_policy_rule',
        'compute_region_network_firewall_policy_rule',
      ),
      group: ['firewall_policy'],
    },
    {
      types: google('compute_network_firewall_policy_with_rules', 'compute_region_network_firewall_policy_with_rules'),
      group: ['name'],
    },
    { types: google('compute_firewall_policy_with_rules'), group: ['short_name'] },
  ],
  policies: [],
}
