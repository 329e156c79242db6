// Which state an environment uses, so that one that is left behind can be told from one that only changes hands.
import { createHash } from 'node:crypto'
import { posix } from 'node:path'
import { withoutCredentials } from '../model/url.ts'
import type { EnvironmentSpec } from '../model/settings.ts'
import { initSettings, moduleBackend, unitBackend } from '../source/backend.ts'
import { FileTree } from '../source/file-tree.ts'
import { fieldOf, fieldsOf, print, rooted, type Fields, type StaticValue } from '../source/static/value.ts'

/** By backend: the settings that say where the state is. No state can be told from another without the first. */
const LOCATORS = new Map(
  Object.entries({
    // The prefix counts even without a workspace, since a workflow can choose one where we cannot see it.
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
  }),
)

/** What a setting is when nothing gives it. */
const DEFAULTS: Record<string, Record<string, string>> = {
  s3: { workspace_key_prefix: 'env:' },
  kubernetes: { namespace: 'default' },
  pg: { schema_name: 'terraform_remote_state', table_name: 'states' },
  remote: { hostname: 'app.terraform.io' },
  local: { path: 'terraform.tfstate', workspace_dir: 'terraform.tfstate.d' },
}

/** The environment variables that stand in for a setting. */
const VARIABLES: Record<string, Record<string, string>> = {
  http: { address: 'TF_HTTP_ADDRESS' },
  pg: { conn_str: 'PG_CONN_STR', schema_name: 'PG_SCHEMA_NAME' },
  consul: { address: 'CONSUL_HTTP_ADDR' },
  kubernetes: { namespace: 'KUBE_NAMESPACE' },
  remote: { organization: 'TF_CLOUD_ORGANIZATION', hostname: 'TF_CLOUD_HOSTNAME' },
}

const CREDENTIAL = /token|secret|password|credential|access_key|private_key|username|cert|profile|role/

type Place = { type: string; settings: Fields; workspace: string; folder: string }

function setting({ settings }: Place, name: string): string {
  return print(settings.get(name)?.() ?? '')
}

/** HCP Terraform and its kin, through either block: only the remote workspace's name counts. */
function remoteLocation(place: Place): StaticValue {
  const given = place.settings.get('workspaces')?.()
  const workspaces = Array.isArray(given) ? given[0] : given
  const [name, prefix] = [fieldOf(workspaces, 'name'), fieldOf(workspaces, 'prefix')]
  const named = name ?? print(prefix ?? '') + place.workspace
  return [setting(place, 'hostname'), setting(place, 'organization'), named || place.folder]
}

function localLocation(place: Place): StaticValue {
  const { workspace, folder } = place
  const file = workspace ? `${setting(place, 'workspace_dir')}/${workspace}/terraform.tfstate` : setting(place, 'path')
  return posix.resolve(rooted(folder), file)
}

function locationOf(place: Place): StaticValue {
  const { type, settings, workspace, folder } = place
  if (type === 'local') return localLocation(place)
  if (type === 'remote') return remoteLocation(place)
  const known = LOCATORS.get(type)
  const names = known ?? [...settings.keys()].filter((name) => !CREDENTIAL.test(name)).sort()
  const values = names.map((name) => withoutCredentials(setting(place, name)).replace(/\/$/, ''))
  // Where the settings come from somewhere that we cannot see, two folders must not pass for one state.
  return [names, values, workspace, values[0] ? '' : folder]
}

function fromEnvironment(type: string, env: Record<string, string>): Fields {
  const given = Object.entries(VARIABLES[type] ?? {}).filter(([, variable]) => env[variable])
  return new Map(given.map(([name, variable]) => [name, () => env[variable] ?? '']))
}

/** `id` is a hash, equal exactly when two specs, in any tree, use the same state. `local` state dies with a runner. */
type State = { id: string; backend: string; local: boolean }

/** To ask about many specs of one tree, give them the same `repository`. */
export async function stateOf(spec: EnvironmentSpec, repository = new FileTree(spec.root)): Promise<State> {
  const { runner, settings } = spec
  const generated = spec.generatedBy !== undefined
  const tree = await (generated ? new FileTree(spec.path) : repository).parsed()
  const dir = generated ? '.' : spec.dir
  const declared = await (runner === 'terragrunt' ? unitBackend : moduleBackend)(tree, dir, settings)
  const backend = declared?.type ?? 'local'
  const type = backend === 'cloud' ? 'remote' : backend
  const given = [
    ...fromEnvironment(type, settings.env),
    ...(declared?.settings ?? []),
    ...(declared ? initSettings(await repository.parsed(), spec.dir, settings) : []),
  ]
  const merged = new Map([...fieldsOf(DEFAULTS[type] ?? {}), ...given])
  const endpoint = fieldOf(merged.get('endpoints')?.(), 's3')
  if (endpoint) merged.set('endpoint', () => endpoint)
  const workspace = (settings.workspace ?? settings.env.TF_WORKSPACE ?? '').replace(/^default$/, '')
  const folder = generated ? `<generated>/${spec.name}` : (tree.real(dir) ?? dir)
  const place = { type, settings: merged, workspace, folder }
  const identity = print([type, locationOf(place), setting(place, 'expression')])
  return {
    id: createHash('sha256').update(identity).digest('hex'),
    backend,
    local: backend === 'local',
  }
}
