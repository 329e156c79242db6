// Only some settings of a backend say where its state is, so an edit of the others moves nothing.
import { posix } from 'node:path'
import { withoutCredentials } from '../model/url.ts'
import { fieldOf, print, rooted, type Fields, type StaticValue } from '../source/static/value.ts'
import type { ProcessVariables } from '../source/surroundings.ts'

/** A place is a backend or a `terraform_remote_state`, as the engine gets it when it runs in `folder` with `env`. */
export type StatePlace = { type: string; settings: Fields; workspace: string; folder: string; env: ProcessVariables }

type Locator = {
  /** `init` fails without it, so where it is missing it comes from somewhere that we cannot see. */
  required?: true
  default?: string
  /** These environment variables stand in for it. */
  variables?: string[]
}

const required = { required: true } as const
const from = (...variables: string[]) => ({ variables })

const LOCATORS: Record<string, Record<string, Locator> | undefined> = {
  s3: {
    key: required,
    bucket: required,
    endpoint: from('AWS_ENDPOINT_URL_S3', 'AWS_S3_ENDPOINT', 'AWS_ENDPOINT_URL'),
    workspace_key_prefix: { default: 'env:' },
  },
  gcs: {
    bucket: required,
    prefix: {},
    path: {},
    storage_custom_endpoint: from('GOOGLE_BACKEND_STORAGE_CUSTOM_ENDPOINT', 'GOOGLE_STORAGE_CUSTOM_ENDPOINT'),
    universe_domain: { ...from('GOOGLE_BACKEND_UNIVERSE_DOMAIN'), default: 'googleapis.com' },
  },
  azurerm: {
    key: required,
    storage_account_name: required,
    container_name: required,
    environment: { ...from('ARM_ENVIRONMENT'), default: 'public' },
    metadata_host: from('ARM_METADATA_HOST', 'ARM_METADATA_HOSTNAME'),
  },
  http: { address: { ...required, ...from('TF_HTTP_ADDRESS') } },
  consul: {
    path: required,
    address: from('CONSUL_HTTP_ADDR'),
    datacenter: {},
    namespace: from('CONSUL_NAMESPACE'),
    partition: from('CONSUL_PARTITION'),
  },
  pg: {
    conn_str: { ...required, ...from('PG_CONN_STR') },
    schema_name: { ...from('PG_SCHEMA_NAME'), default: 'terraform_remote_state' },
    table_name: { ...from('PG_TABLE_NAME'), default: 'states' },
    // The driver takes from these what the connection string leaves out.
    host: from('PGHOST'),
    port: from('PGPORT'),
    database: from('PGDATABASE'),
  },
  kubernetes: {
    secret_suffix: required,
    namespace: { ...from('KUBE_NAMESPACE'), default: 'default' },
    host: from('KUBE_HOST'),
    config_context: from('KUBE_CTX'),
    config_context_cluster: from('KUBE_CTX_CLUSTER'),
    config_path: from('KUBE_CONFIG_PATH'),
    config_paths: from('KUBE_CONFIG_PATHS'),
    in_cluster_config: { ...from('KUBE_IN_CLUSTER_CONFIG'), default: 'false' },
  },
  oss: { bucket: required, prefix: { default: 'env:' }, key: { default: 'terraform.tfstate' } },
  cos: { bucket: required, prefix: {}, key: { default: 'terraform.tfstate' } },
  oci: {
    bucket: required,
    namespace: required,
    key: { default: 'terraform.tfstate' },
    region: from('OCI_REGION'),
    workspace_key_prefix: { default: 'tf-state-env' },
  },
  remote: {
    hostname: { ...from('TF_CLOUD_HOSTNAME'), default: 'app.terraform.io' },
    organization: { ...required, ...from('TF_CLOUD_ORGANIZATION') },
  },
  local: { path: { default: 'terraform.tfstate' }, workspace_dir: { default: 'terraform.tfstate.d' } },
}

const CREDENTIAL = /token|secret|password|credential|access_key|private_key|username|cert|profile|role/

const typeOf = ({ type }: StatePlace) => (type === 'cloud' ? 'remote' : type)
const workspaceOf = ({ workspace }: StatePlace) => (workspace === 'default' ? '' : workspace)
const locatorsOf = (place: StatePlace) => (Object.hasOwn(LOCATORS, typeOf(place)) ? LOCATORS[typeOf(place)] : undefined)

function written(place: StatePlace, name: string): string | undefined {
  const { settings, env } = place
  const value = (name === 'endpoint' && fieldOf(settings.get('endpoints')?.(), 's3')) || settings.get(name)?.()
  const variables = locatorsOf(place)?.[name]?.variables ?? []
  return value === undefined || value === null ? variables.map((one) => env[one]).find(Boolean) : print(value)
}

const setting = (place: StatePlace, name: string) => written(place, name) ?? locatorsOf(place)?.[name]?.default ?? ''
const tidy = (value: string) => withoutCredentials(value).replace(/\/$/, '')

/** Of a backend that we do not know, every setting counts that does not look like a credential. */
const namesOf = (place: StatePlace) => [...place.settings.keys()].filter((name) => !CREDENTIAL.test(name)).sort()

/** The `cloud` and `remote` blocks reach the same workspaces, so only the remote workspace's name counts. */
function remoteLocation(place: StatePlace): Record<string, string> {
  const given = place.settings.get('workspaces')?.()
  const workspaces = Array.isArray(given) ? given[0] : given
  const [name, prefix] = [fieldOf(workspaces, 'name'), fieldOf(workspaces, 'prefix')]
  const named = print(name ?? print(prefix ?? '') + workspaceOf(place))
  return {
    hostname: setting(place, 'hostname'),
    organization: setting(place, 'organization'),
    name: named || place.folder,
  }
}

function localLocation(place: StatePlace): string {
  const workspace = workspaceOf(place)
  const file = workspace ? `${setting(place, 'workspace_dir')}/${workspace}/terraform.tfstate` : setting(place, 'path')
  return posix.resolve(rooted(place.folder), file)
}

function partsOf(place: StatePlace): Record<string, string> {
  const [type, workspace, locators] = [typeOf(place), workspaceOf(place), locatorsOf(place)]
  if (type === 'local') return { path: localLocation(place) }
  if (type === 'remote') return remoteLocation(place)
  if (!locators) {
    return {
      ...Object.fromEntries(namesOf(place).map((name) => [name, `${name}=${tidy(setting(place, name))}`])),
      workspace,
    }
  }
  const { workspace_key_prefix: prefix, ...values } = Object.fromEntries(
    Object.keys(locators).map((name) => [name, tidy(setting(place, name))]),
  )
  if (values.config_path && !values.config_path.startsWith('~'))
    values.config_path = posix.resolve(rooted(place.folder), values.config_path)
  if (prefix === undefined) return { ...values, workspace }
  // A workspace's state is an object of its own, which a reader can also name directly.
  return { ...values, key: posix.join(workspace && prefix, workspace, values.key ?? '') }
}

/** These say how the store is reached, and two ways can lead to one store. */
const ROUTE = /endpoint|host|port|domain|environment|region|config|datacenter|database|conn_str/

/** A required part that is missing is left out, since it may have any value. */
export function ownParts(place: StatePlace): Record<string, string> {
  const isRoute = (name: string) => ROUTE.test(name) || (name === 'address' && typeOf(place) === 'consul')
  const isMissing = (name: string) => locatorsOf(place)?.[name]?.required && !written(place, name)
  return Object.fromEntries(Object.entries(partsOf(place)).filter(([name]) => !isRoute(name) && !isMissing(name)))
}

/** Equal lists without unknown parts are one state. */
export const stateLocation = (place: StatePlace): string[] => [
  typeOf(place),
  ...Object.values(partsOf(place)),
  setting(place, 'expression'),
]

export function lacksLocator(place: StatePlace): boolean {
  const locators = locatorsOf(place)
  if (!locators) return namesOf(place).length === 0
  return Object.entries(locators).some(([name, locator]) => locator.required && !written(place, name))
}

/** Digests hold the ids that these settings make, so this table never changes. */
const IN_ID: Record<string, string[] | undefined> = {
  s3: ['key', 'bucket', 'endpoint', 'workspace_key_prefix'],
  gcs: ['bucket', 'prefix', 'path'],
  azurerm: ['key', 'storage_account_name', 'container_name'],
  http: ['address'],
  consul: ['path', 'address', 'datacenter'],
  pg: ['conn_str', 'schema_name', 'table_name'],
  kubernetes: ['secret_suffix', 'namespace', 'host', 'config_context'],
  oss: ['bucket', 'prefix', 'key'],
  cos: ['bucket', 'prefix', 'key'],
  oci: ['bucket', 'namespace', 'key'],
}
const WITHOUT_DEFAULTS = ['oss', 'cos', 'oci']

function coarseParts(place: StatePlace): StaticValue {
  const type = typeOf(place)
  if (type === 'local') return localLocation(place)
  if (type === 'remote') return Object.values(remoteLocation(place))
  const names = (locatorsOf(place) && IN_ID[type]) ?? namesOf(place)
  const valueOf = (name: string) =>
    WITHOUT_DEFAULTS.includes(type) ? (written(place, name) ?? '') : setting(place, name)
  const values = names.map((name) => tidy(valueOf(name)))
  return [names, values, workspaceOf(place), values[0] ? '' : place.folder]
}

export const coarseLocation = (place: StatePlace): StaticValue => [
  typeOf(place),
  coarseParts(place),
  setting(place, 'expression'),
]
