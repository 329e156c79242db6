import {
  ANY_ADDRESS,
  at,
  FALSE,
  NEW,
  opening,
  safeguard,
  SET,
  TRUE,
  UNSET,
  type Aftermath,
  type Cloud,
  type Guard,
  type RiskySetting,
  type Store,
} from '../tables.ts'

const azure = (...names: string[]) => names.map((name) => `azurerm_${name}`)

const stores: Store[] = [
  {
    noun: 'database server',
    types: azure(
      'postgresql_flexible_server',
      'mysql_flexible_server',
      'postgresql_server',
      'mysql_server',
      'mariadb_server',
    ),
    unless: [{ create_mode: /^Replica$/, replication_role: UNSET }],
  },
  {
    noun: 'database server',
    types: azure(
      'mssql_server',
      'mssql_managed_instance',
      'sql_server',
      'sql_managed_instance',
      'cosmosdb_account',
      'cosmosdb_postgresql_cluster',
      'cosmosdb_cassandra_cluster',
      'mongo_cluster',
      'kusto_cluster',
      'synapse_workspace',
    ),
  },
  {
    noun: 'database',
    types: azure(
      'mssql_database',
      'mssql_managed_database',
      'sql_database',
      'postgresql_flexible_server_database',
      'postgresql_database',
      'mysql_flexible_database',
      'mysql_database',
      'mariadb_database',
      'cosmosdb_sql_database',
      'cosmosdb_mongo_database',
      'cosmosdb_gremlin_database',
      'cosmosdb_cassandra_keyspace',
      'kusto_database',
      'synapse_sql_pool',
      'oracle_autonomous_database',
      'confidential_ledger',
      'healthcare_fhir_service',
      'healthcare_dicom_service',
    ),
    unless: [{ create_mode: /^(Online)?Secondary$/ }],
  },
  {
    noun: 'table',
    types: azure(
      'cosmosdb_sql_container',
      'cosmosdb_mongo_collection',
      'cosmosdb_gremlin_graph',
      'cosmosdb_cassandra_table',
      'cosmosdb_table',
      'storage_table',
    ),
  },
  { noun: 'storage account', types: azure('storage_account') },
  { noun: 'storage container', types: azure('storage_container', 'storage_data_lake_gen2_filesystem') },
  { noun: 'file system', types: azure('storage_share', 'managed_lustre_file_system') },
  { noun: 'volume', types: azure('managed_disk', 'netapp_volume', 'elastic_san_volume') },
  {
    noun: 'cache',
    types: azure('redis_cache', 'managed_redis', 'redis_enterprise_cluster', 'redis_enterprise_database'),
  },
  { noun: 'search index', types: azure('search_service') },
  {
    noun: 'queue',
    types: azure('storage_queue', 'servicebus_namespace', 'servicebus_queue', 'servicebus_subscription'),
  },
  { noun: 'stream', types: azure('eventhub', 'eventhub_namespace') },
  { noun: 'log workspace', types: azure('log_analytics_workspace', 'monitor_workspace') },
  {
    noun: 'vault',
    types: azure(
      'key_vault',
      'key_vault_managed_hardware_security_module',
      'recovery_services_vault',
      'data_protection_backup_vault',
      'netapp_backup_vault',
    ),
  },
  { noun: 'encryption key', types: azure('key_vault_key', 'key_vault_managed_hardware_security_module_key') },
  { noun: 'backup', types: azure('snapshot', 'netapp_snapshot', 'postgresql_flexible_server_backup') },
  { noun: 'registry', types: azure('container_registry') },
  { noun: 'user directory', types: azure('aadb2c_directory', 'active_directory_domain_service') },
  { noun: 'subscription', types: azure('subscription') },
]

const aftermaths: Aftermath[] = [
  {
    when: { soft_delete_retention_days: SET, purge_protection_enabled: TRUE },
    says: 'It can be recovered for {soft_delete_retention_days} days.',
  },
  {
    when: { soft_delete_retention_days: SET, purge_protection_enabled: /^(false)?$/ },
    says: 'It can be recovered for {soft_delete_retention_days} days unless the provider purges it, which it does by default.',
  },
  {
    types: azure('mssql_database'),
    when: { 'short_term_retention_policy.retention_days': SET },
    says: 'While its server exists, it can be restored for {short_term_retention_policy.retention_days} days.',
  },
]

const ALL_NETWORKS = 'accepts traffic from every network'

/** A range from the first address or to the last is vast, but one that ends at 0.0.0.0 means Azure's own services. */
const vastRange = (start: string, end: string) => [
  opening('lets in much of the internet', [start], { ...NEW, to: /^0\./, when: { [end]: /^[1-9]/ } }),
  opening('lets in much of the internet', [end], { ...NEW, to: /^255\./, unless: [{ [start]: /^255\./ }] }),
]

const settings: RiskySetting[] = [
  safeguard('purge protection', ['purge_protection_enabled']),
  safeguard('soft delete', ['soft_delete_enabled']),
  safeguard('soft delete', ['soft_delete'], { from: /On$/, to: /^Off$/ }),
  safeguard(
    'soft delete',
    ['blob_properties.delete_retention_policy.days', 'blob_properties.container_delete_retention_policy.days'],
    { from: /^[1-9]/, to: /^0?$/ },
  ),
  safeguard('versioning', ['blob_properties.versioning_enabled']),
  safeguard('point-in-time recovery', ['blob_properties.restore_policy.days'], { from: SET, to: UNSET }),
  safeguard('automatic backups', [
    'backup.enabled',
    'redis_configuration.rdb_backup_enabled',
    'redis_configuration.aof_backup_enabled',
  ]),
  safeguard(
    'backups in a second region',
    ['geo_redundant_backup_enabled', 'geo_backup_enabled', 'geo_backup_policy_enabled'],
    { to: FALSE },
  ),
  safeguard('encryption at rest', [
    ...['transparent_data_encryption_enabled', 'infrastructure_encryption_enabled', 'disk_encryption_enabled'],
    ...['double_encryption_enabled', 'encryption_at_host_enabled', 'host_encryption_enabled', 'data_encrypted'],
    'default_node_pool.host_encryption_enabled',
  ]),
  safeguard(
    'encryption in transit',
    [
      'https_only',
      'https_traffic_only_enabled',
      'enable_https_traffic_only',
      'ssl_enforcement_enabled',
      'smb3_protocol_encryption_enabled',
    ],
    { to: FALSE },
  ),
  safeguard('encryption in transit', ['non_ssl_port_enabled', 'enable_non_ssl_port'], { from: FALSE, to: TRUE }),
  safeguard('role-based access control', ['role_based_access_control_enabled'], { to: FALSE }),

  opening('can be read by anyone', ['container_access_type'], { ...NEW, to: /^(blob|container)$/ }),
  opening('can be listed by anyone', ['container_access_type'], { from: /^blob$/, to: /^container$/ }),
  opening('can be read by anyone', ['anonymous_pull_enabled'], NEW),
  opening('stops blocking public access', ['allow_nested_items_to_be_public', 'allow_blob_public_access']),
  opening('is opened to public networks', ['public_network_access_enabled', 'public_network_enabled']),
  opening('is opened to public networks', ['public_network_access'], { from: /^Disabled$/, to: /^Enabled$/ }),
  opening('gets a public address', ['public_data_endpoint_enabled'], NEW),
  opening(
    ALL_NETWORKS,
    [
      ...['default_action', 'network_rules.default_action', 'network_acls.default_action'],
      ...[
        'network_rule_set.default_action',
        'network_rulesets.default_action',
        'site_config.ip_restriction_default_action',
      ],
    ],
    { from: /^Deny$/i, to: /^Allow$/i, unless: [{ public_network_access_enabled: FALSE }] },
  ),
  opening(ALL_NETWORKS, ['ip_rules', 'network_rules.ip_rules', 'network_acls.ip_rules', 'ip_range_filter'], {
    ...NEW,
    to: ANY_ADDRESS,
  }),
  ...vastRange('start_ip_address', 'end_ip_address'),
  ...vastRange('start_ip', 'end_ip'),
  opening('opens its API to the internet', ['private_cluster_enabled'], { from: TRUE, to: FALSE }),
  opening(
    'opens its API to the internet',
    ['api_server_access_profile.authorized_ip_ranges', 'api_server_authorized_ip_ranges'],
    {
      ...at(/^(0\.0\.0\.0\/0)?$/),
      unless: [{ private_cluster_enabled: TRUE }],
    },
  ),
]

const guards: Guard[] = [
  { types: azure('management_lock'), what: 'a lock against deletion', target: 'scope' },
  {
    types: azure('storage_container_immutability_policy'),
    what: "a container's immutability",
    target: 'storage_container_resource_manager_id',
  },
  { types: azure('backup_protected_vm'), what: "a machine's backups", target: 'source_vm_id' },
  { types: azure('backup_protected_file_share'), what: "a file share's backups", target: 'source_file_share_name' },
  { types: azure('data_protection_backup_instance_disk'), what: "a disk's backups", target: 'disk_id' },
  {
    types: azure('data_protection_backup_instance_blob_storage'),
    what: "a storage account's backups",
    target: 'storage_account_id',
  },
  {
    types: azure(
      'data_protection_backup_instance_postgresql_flexible_server',
      'data_protection_backup_instance_mysql_flexible_server',
    ),
    what: "a database server's backups",
    target: 'server_id',
  },
  { types: azure('mssql_server_extended_auditing_policy'), what: 'an audit log', target: 'server_id' },
  {
    kind: 'exposure',
    types: azure('storage_account_network_rules'),
    what: "a storage account's firewall",
    target: 'storage_account_id',
    when: { default_action: /^Deny$/i },
  },
  { types: azure('subnet_network_security_group_association'), what: "a subnet's security group", target: 'subnet_id' },
]

const role = (name: string, id: string) => ({ match: new RegExp(`^${name}$|(^|/)${id}$`, 'i'), name })

export const AZURE: Cloud = {
  prefix: 'azurerm_',
  stores,
  aftermaths,
  settings,
  guards,
  grants: [
    {
      types: azure('role_assignment', 'pim_active_role_assignment', 'pim_eligible_role_assignment'),
      roles: ['role_definition_name', 'role_definition_id'],
      members: ['principal_id'],
      scopes: ['scope'],
    },
  ],
  adminRoles: [
    { ...role('Owner', '8e3af657-a8ff-443c-a75c-2fe8c4bcb635'), includes: /^Contributor$|Administrator$/ },
    role('Contributor', 'b24988ac-6180-42a0-ab88-20f7382dd24c'),
    role('User Access Administrator', '18d7d88d-d35e-4fb5-a5c3-7773c20a72d9'),
    role('Role Based Access Control Administrator', 'f58310d9-a9f6-439a-9e8d-f62e7b41a168'),
    role('Azure Kubernetes Service RBAC Cluster Admin', 'b1ff04bb-8a4e-4dc4-8eb5-8693973ce19b'),
  ],
  firewalls: [
    { types: azure('network_security_group'), group: ['resource_group_name', 'name'] },
    { types: azure('network_security_rule'), group: ['resource_group_name', 'network_security_group_name'] },
  ],
  policies: ['permissions'],
}
