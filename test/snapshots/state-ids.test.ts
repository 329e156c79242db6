// A state's id must not change between releases.
import { expect, test } from 'vitest'
import { stateIdOf, stateOf } from '../../src/environments/state-id.ts'
import { config, inventoryOf } from '../environments/repository.ts'

const BACKENDS = {
  local: {},
  s3: { bucket: 'b', key: 'app.tfstate', region: 'eu-west-1' },
  gcs: { bucket: 'b', prefix: 'app' },
  azurerm: { storage_account_name: 'a', container_name: 'c', key: 'app.tfstate' },
  http: { address: 'https://user:word@state.example/app/' },
  consul: { address: 'consul.example', path: 'app' },
  pg: { conn_str: 'postgres://user:word@db.example/states' },
  kubernetes: { secret_suffix: 'app' },
  oss: { bucket: 'b', prefix: 'p', key: 'app.tfstate' },
  cos: { bucket: 'b', prefix: 'p', key: 'app.tfstate' },
  oci: { bucket: 'b', namespace: 'n', key: 'app.tfstate' },
  remote: { organization: 'o', workspaces: { prefix: 'app-' } },
  unknown: { place: 'app', token: 'word' },
}
const root = (terraform) => ({ 'app/main.tf.json': JSON.stringify({ terraform }) })
const KINDS = {
  none: root({}),
  ...Object.fromEntries(Object.entries(BACKENDS).map(([type, given]) => [type, root({ backend: { [type]: given } })])),
  cloud: root({ cloud: { organization: 'o', workspaces: { name: 'app' } } }),
  terragrunt: {
    'app/terragrunt.hcl': 'remote_state {\n  backend = "s3"\n  config = { bucket = "b", key = "app.tfstate" }\n}\n',
  },
}

test('the id of a state in each kind of backend', async () => {
  let table = ''
  for (const [kind, files] of Object.entries(KINDS)) {
    for (const workspace of [undefined, 'blue']) {
      const entry = { name: 'app', 'working-directory': 'app', workspace }
      const { selected } = await inventoryOf({ ...files, 'plangate.yml': config([entry]) })
      const [id, { backend }] = [await stateIdOf(selected[0]), await stateOf(selected[0])]
      table += `${kind.padEnd(12)}${(workspace ?? 'default').padEnd(9)}${backend.padEnd(12)}${id}\n`
    }
  }
  await expect(table).toMatchFileSnapshot('state-ids.txt')
})
