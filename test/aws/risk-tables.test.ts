// Every type and attribute name that the risks rely on, against the schemas of the real providers. conda-forge has no
// provider for Cloud Foundry, so its few rows are not checked here.
import { execFileSync } from 'node:child_process'
import { beforeAll, describe, expect, test } from 'vitest'
import { FIREWALLS, readRules } from '../../src/plan/access/firewalls.ts'
import { POLICY_BLOCKS } from '../../src/plan/access/policies.ts'
import { COMMON_AFTERMATHS, COMMON_SETTINGS } from '../../src/risk/clouds/common.ts'
import { CLOUDS } from '../../src/risk/clouds/index.ts'
import { AWS_VERSION } from '../support/aws.mjs'
import { folder } from '../support/files.mjs'
import { program, provider, TOFU } from '../support/programs.mjs'

const VERSIONS = { aws: AWS_VERSION, azurerm: '4.74.0', google: '7.33.0', kubernetes: '3.1.0' }

/** Names that only older providers have. Their plans are still read. */
const RETIRED = {
  aws: ['aws_db_security_group', 'aws_redshift_security_group', 'aws_simpledb_domain'],
  azurerm: [
    'allow_blob_public_access',
    'api_server_authorized_ip_ranges',
    'azurerm_mariadb_database',
    'azurerm_mariadb_server',
    'azurerm_mysql_database',
    'azurerm_mysql_server',
    'azurerm_sql_database',
    'azurerm_sql_managed_instance',
    'azurerm_sql_server',
    'enable_https_traffic_only',
    'enable_non_ssl_port',
  ],
  google: ['settings.ip_configuration.require_ssl', 'skip_delete'],
  kubernetes: [],
}

function pathsOfType(type) {
  if (!Array.isArray(type)) return []
  if (type[0] !== 'object') return pathsOfType(type[1])
  return Object.entries(type[1]).flatMap(([name, inner]) => under(name, pathsOfType(inner)))
}

const under = (name, paths) => [name, ...paths.map((path) => `${name}.${path}`)]

/** No table goes deeper, and some of AWS's blocks nest without end. */
const DEEPEST = 8

function pathsOf({ attributes = {}, block_types = {} }, depth = 0) {
  if (depth > DEEPEST) return []
  return [
    ...Object.entries(attributes).flatMap(([name, { type, nested_type }]) =>
      under(name, nested_type ? pathsOf(nested_type, depth + 1) : pathsOfType(type)),
    ),
    ...Object.entries(block_types).flatMap(([name, { block }]) => under(name, pathsOf(block, depth + 1))),
  ]
}

/** The paths of each type of a provider. A resource stands in for a data source of the same name. */
function schemaOf(name) {
  const source = `hashicorp/${name}`
  provider(`${source}@${VERSIONS[name]}`)
  const required_providers = { [name]: { source, version: VERSIONS[name] } }
  const cwd = folder({ 'main.tf.json': JSON.stringify({ terraform: { required_providers } }) })
  const tofu = (...args) => execFileSync(program(TOFU), args, { cwd, encoding: 'utf8', maxBuffer: 2 ** 28 })
  tofu('init')
  const [{ resource_schemas, data_source_schemas }] = Object.values(
    JSON.parse(tofu('providers', 'schema', '-json')).provider_schemas,
  )
  const documents = Object.entries(data_source_schemas).filter(([type]) => POLICY_BLOCKS.has(type))
  return new Map(
    [...documents, ...Object.entries(resource_schemas)].map(([type, { block }]) => [type, new Set(pathsOf(block))]),
  )
}

const pathsIn = (row) => [
  ...[row.when ?? {}, ...(row.unless ?? [])].flatMap(Object.keys),
  ...[row.paths, row.target, row.roles, row.members, row.scopes, row.group].flat().filter(Boolean),
  ...[...(row.says ?? '').matchAll(/\{(.+?)\}/g)].map(([, path]) => path),
]

/** The paths that a reader asks for, found by giving it an object that has every block of the schema. */
function pathsRead(read, paths) {
  const asked = new Set()
  const blocks = new Set([...paths].map((path) => path.replace(/\.?[^.]+$/, '')))
  const spy = (prefix, direction) =>
    new Proxy(
      {},
      {
        get(_, name) {
          asked.add(prefix + name)
          if (name === 'direction') return direction
          return blocks.has(prefix + name) ? [spy(`${prefix}${name}.`, direction)] : undefined
        },
      },
    )
  for (const direction of ['ingress', 'egress']) read(spy('', direction))
  return [...asked]
}

const schemas = new Map()
beforeAll(() => {
  for (const name of Object.keys(VERSIONS)) schemas.set(name, schemaOf(name))
})

describe.for(Object.keys(VERSIONS))('the tables of %s', (name) => {
  const cloud = CLOUDS.find(({ prefix }) => prefix === `${name}_`)
  const isOwn = ([type]) => type.startsWith(cloud.prefix)

  test('name only what the provider has, or once had', () => {
    const schema = schemas.get(name)
    const holders = (cloud.policyHolders ?? [])
      .flatMap(Object.entries)
      .map(([type, path]) => ({ types: [type], paths: [path] }))
    const { stores, aftermaths, settings, guards, grants, firewalls, policies } = cloud
    const readers = [...FIREWALLS, ...POLICY_BLOCKS].filter(isOwn).map(([type]) => ({ types: [type] }))
    const rows = [
      ...stores,
      ...aftermaths,
      ...settings,
      ...guards,
      ...grants,
      ...firewalls,
      ...holders,
      ...readers,
      { paths: policies },
    ]
    const missing = rows.flatMap((row) => {
      const types = Array.isArray(row.types)
        ? row.types
        : [...schema.keys()].filter((type) => row.types?.test(type) ?? true)
      const known = types.filter((type) => schema.has(type))
      // A schema does not list the keys of a manifest or of a map.
      const paths = pathsIn(row).filter((path) => !/^(manifest|permissions)\./.test(path))
      const lacking = known.length > 0 ? paths.filter((path) => !known.some((type) => schema.get(type).has(path))) : []
      return [...types.filter((type) => !schema.has(type)), ...lacking]
    })
    expect([...new Set(missing)].sort()).toEqual(RETIRED[name])
  })

  test('have readers of rules and policies that ask only for fields which some type has', () => {
    const readers = [
      ...[...FIREWALLS]
        .filter(isOwn)
        .flatMap(([type, sources]) => sources.map((source) => [type, (values) => readRules(source, values)])),
      ...[...POLICY_BLOCKS].filter(isOwn).map(([type, { block, read }]) => [type, (values) => read(values[block][0])]),
      ...cloud.firewalls.flatMap(({ types, rules }) => (rules ? types.map((type) => [type, rules]) : [])),
    ]
    const fieldOf = (path) => path.split('.').at(-1)
    const fields = new Set(readers.flatMap(([type]) => [...schemas.get(name).get(type)].map(fieldOf)))
    const asked = readers.flatMap(([type, read]) => pathsRead(read, schemas.get(name).get(type)).map(fieldOf))
    expect(asked.length).toBeGreaterThan(readers.length)
    // A binding is also read from `_iam_member`, which has the singular.
    expect([...new Set(asked)].filter((field) => !fields.has(field) && field !== 'member')).toEqual([])
  })
})

test('each name that holds for every provider is one that some provider has', () => {
  const all = [...schemas.values()].flatMap((schema) => [...schema.values()])
  const paths = [...COMMON_AFTERMATHS, ...COMMON_SETTINGS].flatMap(pathsIn)
  expect(paths.filter((path) => !all.some((type) => type.has(path)))).toEqual([])
})
