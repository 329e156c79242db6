import { describe, expect, test } from 'vitest'
import { stateIdOf, stateOf } from '../../src/environments/state-id.ts'
import { backend, config, includes, inventoryOf } from './repository.ts'

const block = (type, ...lines) => `terraform {\n  backend "${type}" {\n${lines.join('\n')}\n  }\n}\n`
const root = (code, { dir = 'app', files = {}, ...entry } = {}) => ({
  [`${dir}/main.tf`]: code,
  'plangate.yml': config([{ name: 'app', 'working-directory': dir, ...entry }]),
  ...files,
})
const unit = (key, { dir = 'live/a', files = {}, ...entry } = {}) => ({
  'root.hcl': `remote_state {\n  backend = "s3"\n  config = {\n    bucket = "b"\n    key = ${key}\n  }\n}\n`,
  [`${dir}/terragrunt.hcl`]: includes(),
  'plangate.yml': config([{ name: 'app', 'working-directory': dir, ...entry }]),
  ...files,
})
const specOf = async (files) => (await inventoryOf(files)).selected[0]
const keyOf = async (files, job = {}) => (await stateOf(await specOf(files), undefined, job)).key

const YAML = '${yamldecode(file("env.yaml")).name}'
const inYaml = (text) => root(backend(YAML), { files: { 'app/env.yaml': text } })

describe('a key is worked out from', () => {
  test.for([
    ['the folder', root(backend('${basename(abspath(path.root))}'), { dir: 'envs/prod' })],
    ['the working folder', root(backend('${basename(path.cwd)}'), { dir: 'envs/prod' })],
    ['YAML, whatever else it holds', inYaml('size: 3\nbase: &base { name: prod }\n<<: *base\n')],
    ['JSON', root(backend('${jsondecode(file("../e.json"))[0]}'), { files: { 'e.json': '["prod"]' } })],
    ['a text file', root(backend('${trimspace(file("${path.module}/n"))}'), { files: { 'app/n': 'prod\n' } })],
    [
      'a YAML file above a unit',
      unit('yamldecode(file(find_in_parent_folders("e.yaml"))).name', { files: { 'live/e.yaml': 'name: prod' } }),
    ],
    ['tfvars', unit('jsondecode(read_tfvars_file("e.tfvars")).name', { files: { 'e.tfvars': 'name = "prod"\n' } })],
    ["the entry's env", unit('get_env("STAGE", "dev")', { env: { STAGE: 'prod' } })],
    ["the job's env", unit('get_env("STAGE", "dev")'), { STAGE: 'prod' }],
    ["the job's variable", root(`variable "k" {}\n${backend('${var.k}')}`), { TF_VAR_k: 'prod' }],
    ["the job's arguments", root(backend('dev')), { TF_CLI_ARGS_init: '-backend-config=key=prod' }],
  ])('%s', async ([, files, job]) => expect(await keyOf(files, job)).toBe(await keyOf(root(backend('prod')))))
})

describe('these are two states:', () => {
  const oci = (...more) => root(block('oci', 'bucket = "b"', 'namespace = "n"', ...more), { workspace: 'w' })
  const kubernetes = (more = '', entry = {}) => root(block('kubernetes', 'secret_suffix = "s"', more), entry)
  const script = (text, env = {}) => unit('run_cmd("./name.sh")', { files: { 'name.sh': text }, env })
  test.for([
    ['another name in YAML', inYaml('name: a'), inYaml('name: b')],
    ['YAML that does not parse', inYaml('name: ['), inYaml('name: {')],
    ['one unknown value in two folders', unit('run_cmd("pwd")'), unit('run_cmd("pwd")', { dir: 'live/b' })],
    ['an edited script', script('echo a'), script('echo b')],
    ['a variable that a script reads', script('echo $STAGE', { STAGE: 'a' }), script('echo $STAGE', { STAGE: 'b' })],
    ['another account', unit('get_aws_account_id()'), unit('get_aws_account_id()', { env: { AWS_PROFILE: 'p' } })],
    [
      'one key in buckets that we cannot see',
      root(block('s3', 'key = "k"')),
      root(block('s3', 'key = "k"'), { dir: 'b' }),
    ],
    ['oci prefixes', oci(), oci('workspace_key_prefix = "p"')],
    ['oci regions', oci('region = "a"'), oci('region = "b"')],
    ['kubeconfigs', kubernetes('config_path = "a"'), kubernetes('config_path = "b"')],
    ['kubeconfigs beside two roots', kubernetes('config_path = "a"'), kubernetes('config_path = "a"', { dir: 'b' })],
  ])('%s', async ([, one, other]) => expect(await keyOf(one)).not.toBe(await keyOf(other)))

  test.for([
    ['s3', 'AWS_ENDPOINT_URL_S3'],
    ['s3', 'TF_WORKSPACE'],
    ['gcs', 'GOOGLE_STORAGE_CUSTOM_ENDPOINT'],
    ['azurerm', 'ARM_ENVIRONMENT'],
    ['http', 'TF_HTTP_ADDRESS'],
    ['consul', 'CONSUL_NAMESPACE'],
    ['pg', 'PG_TABLE_NAME'],
    ['pg', 'PGDATABASE'],
    ['kubernetes', 'KUBE_CTX'],
    ['kubernetes', 'KUBE_HOST'],
    ['kubernetes', 'KUBE_CONFIG_PATHS'],
    ['remote', 'TF_CLOUD_ORGANIZATION'],
  ])('%s with another %s', async ([type, name]) => {
    const files = root(block(type))
    expect(await keyOf(files, { [name]: 'a' })).not.toBe(await keyOf(files, { [name]: 'b' }))
  })
})

test('an unknown value that stays in its folder is the same state in every tree', async () => {
  const files = unit('"${get_aws_account_id()}/${run_cmd("date")}"')
  expect(await keyOf(files)).toBe(await keyOf({ ...files, 'live/a/main.tf': '' }))
})

test("a workspace's state in s3 is the object under its prefix", async () => {
  expect(await keyOf(root(backend('k'), { workspace: 'w' }))).toBe(await keyOf(root(backend('env:/w/k'))))
})

test("the id in a digest does not depend on the job's variables", async ({ onTestFinished }) => {
  const spec = await specOf(root(block('http')))
  const before = await stateIdOf(spec)
  process.env.TF_HTTP_ADDRESS = 'https://state.example/a'
  onTestFinished(() => void delete process.env.TF_HTTP_ADDRESS)
  expect(await stateIdOf(spec)).toBe(before)
})
