import { execFileSync } from 'node:child_process'
import { resolve } from 'node:path'
import { describe, expect, test } from 'vitest'
import { stateOf } from '../../src/environments/state-id.ts'
import { program } from '../support/programs.mjs'
import { backend, baseAndHead, calls, config, includes, runs, inventoryOf, tree } from './repository.ts'

const block = (type, ...lines) => `terraform {\n  backend "${type}" {\n    ${lines.join('\n    ')}\n  }\n}\n`
const s3 = (...lines) => block('s3', 'bucket = "b"', ...lines)
const cloud = (workspaces) =>
  `terraform {\n  cloud {\n    organization = "o"\n    workspaces {\n      ${workspaces}\n    }\n  }\n}\n`

/** One root with this code and this entry. */
const root = (code, { dir = 'app', files = {}, ...entry } = {}) => ({
  [`${dir}/main.tf`]: code,
  'plangate.yml': config([{ name: 'app', 'working-directory': dir, ...entry }]),
  ...files,
})
const remoteState = (key, more = '') =>
  `remote_state {\n  backend = "s3"\n  config = {\n    bucket = "b"\n    key = "${key}"\n${more}  }\n}\n`
const generating = (contents) => `generate "backend" {\n  path = "backend.tf"\n  contents = ${contents}\n}\n`
const unit = (shared, dir = 'live/a', more = {}) => ({
  'root.hcl': shared,
  [`${dir}/terragrunt.hcl`]: includes(),
  ...more,
})
const BY_PATH = '${path_relative_to_include()}/state'

const state = async (files) => stateOf((await inventoryOf(files)).selected[0])

describe('the same state', () => {
  test.for([
    [
      'comments and formatting',
      root(backend()),
      root(`# Ours.\n${block('s3', 'key    = "state" # here', '', 'bucket="b"')}`),
    ],
    ['JSON', root(backend()), { 'x/main.tf.json': '{"terraform":{"backend":{"s3":{"bucket":"b","key":"state"}}}}' }],
    ['another name and folder', root(backend()), root(backend(), { name: 'shop', dir: 'shop' })],
    [
      'settings that locate nothing',
      root(backend()),
      root(s3('key = "state"', 'use_lockfile = true', 'profile = "p"')),
    ],
    ['a setting moved to backend-config', root(backend()), root(s3(), { 'backend-config': 'key=state' })],
    [
      'or to a file',
      root(backend()),
      root(s3('key = "old"'), { 'backend-config': '../s.hcl', files: { 's.hcl': 'key = "state"\n' } }),
    ],
    ['or to init-args', root(backend()), root(s3(), { 'init-args': '-backend-config key=state' })],
    ['or to an override', root(backend()), root(backend('old'), { files: { 'app/x_override.tf': backend() } })],
    ['or to a variable', root(backend()), root(`variable "k" {}\n${s3('key = var.k')}`, { variables: { k: 'state' } })],
    [
      'or to the environment',
      root(block('http', 'address = "https://s.example/a"')),
      root(block('http'), { env: { TF_HTTP_ADDRESS: 'https://s.example/a' } }),
    ],
    [
      'a new password',
      root(block('pg', 'conn_str = "postgres://u:1@db/s"')),
      root(block('pg', 'conn_str = "postgres://u:2@db/s"')),
    ],
    [
      "an unknown backend's credentials",
      root(block('x', 'at = "a"', 'token = "1"')),
      root(block('x', 'token = "2"', 'at = "a"')),
    ],
    ['the default workspace is none', root(backend()), root(backend(), { workspace: 'default' })],
    [
      'TF_WORKSPACE is the workspace',
      root(backend(), { workspace: 'w' }),
      root(backend(), { env: { TF_WORKSPACE: 'w' } }),
    ],
    [
      'remote to cloud',
      root(block('remote', 'organization = "o"', 'workspaces {\nprefix = "app-"\n}'), { workspace: 'w' }),
      root(cloud('name = "app-w"')),
    ],
    ['a syntax error elsewhere in the file', root(backend()), root(`${backend()}resource {{`)],
    ['local state under another name', root(''), root(block('local'), { name: 'shop' })],
    [
      'a local path that follows the move',
      root(''),
      root(block('local', 'path = "../app/terraform.tfstate"'), { dir: 'shop' }),
    ],
    ['a root that becomes a unit', root(backend('live/a/state')), unit(remoteState(BY_PATH))],
    ['a generated backend', root(backend('live/a/state')), unit(generating(`<<EOF\n${backend(BY_PATH)}EOF`))],
    [
      'one from a template',
      root(backend('k')),
      unit(generating('templatefile("b.tpl", { key = "k" })'), 'live/a', { 'b.tpl': backend('${key}') }),
    ],
    ["the backend of a unit's module", root(backend()), { 'a/terragrunt.hcl': runs('../m'), 'm/main.tf': backend() }],
    ['a moved unit with a fixed key', unit(remoteState('k')), unit(remoteState('k'), 'live/b')],
    [
      'a computed key, reformatted',
      unit(remoteState('${get_env("A","b")}')),
      unit(remoteState('${ get_env( "A", "b" ) }', 'encrypt = true\n')),
    ],
  ])('%s', async ([, one, other]) => expect((await state(one)).key).toBe((await state(other)).key))
})

describe('another state', () => {
  const reading = `locals {\n  env = read_terragrunt_config(find_in_parent_folders("env.hcl")).locals\n}\n${remoteState('${local.env.name}')}`
  const named = (name) => ({ 'live/env.hcl': `locals {\n  name = "${name}"\n}\n` })
  const withFile = (key) => root(s3(), { 'backend-config': 's.hcl', files: { 'app/s.hcl': `key = "${key}"\n` } })
  test.for([
    ['another key', root(backend('a')), root(backend('b'))],
    ['another backend', root(block('gcs', 'bucket = "b"')), root(block('oss', 'bucket = "b"'))],
    ['another prefix', root(block('gcs', 'bucket = "b"')), root(block('gcs', 'bucket = "b"', 'prefix = "p"'))],
    ['another server', root(backend()), root(s3('key = "state"', 'endpoints = { s3 = "https://s.example" }'))],
    ['another prefix for workspaces', root(backend()), root(s3('key = "state"', 'workspace_key_prefix = "a"'))],
    ['another workspace', root(backend()), root(backend(), { workspace: 'w' })],
    ['another remote workspace', root(cloud('name = "a"')), root(cloud('name = "b"'))],
    ['an edited backend file', withFile('a'), withFile('b')],
    ["an unknown backend's setting", root(block('x', 'at = "a"')), root(block('x', 'at = "b"'))],
    ['moved local state', root(''), root('', { dir: 'shop' })],
    ['two folders whose settings come from elsewhere', root(s3()), root(s3(), { dir: 'shop' })],
    ['a moved unit whose path is its key', unit(remoteState(BY_PATH)), unit(remoteState(BY_PATH), 'live/b')],
    [
      'also inside a function that is not followed',
      unit(remoteState('${md5(path_relative_to_include())}')),
      unit(remoteState('${md5(path_relative_to_include())}'), 'live/b'),
    ],
    ['a local in a file that it reads', unit(reading, 'live/a', named('x')), unit(reading, 'live/a', named('y'))],
    ['another expression', unit(remoteState('${get_env("A")}')), unit(remoteState('${get_env("B")}'))],
  ])('%s', async ([, one, other]) => expect((await state(one)).key).not.toBe((await state(other)).key))
})

test.for([
  ['no backend', root(''), 'local'],
  ["a module's backend is not the root's", root(calls('./m'), { files: { 'app/m/main.tf': backend() } }), 'local'],
  ['a remote backend', root(backend()), 's3'],
  ['a cloud block', root(cloud('name = "a"')), 'cloud'],
  [
    'a unit without state settings',
    unit(generating('"provider \\"aws\\" {}"').replace('"backend"', '"provider"')),
    'local',
  ],
  ['a unit with local remote_state', unit('remote_state {\n  backend = "local"\n  config = {}\n}\n'), 'local'],
  ['a unit with a backend that only a run can tell', unit(generating('run_cmd("./backend.sh")')), 'generated'],
])('%s', async ([, files, type]) => expect((await state(files)).backend).toBe(type))

test("a generated root's files are in its path, and its local state goes by its name", async () => {
  const [parent] = (await inventoryOf({ 'dev.hcl': '' }, { 'tfengine-config': 'dev.hcl' })).selected
  const id = async (name, code) =>
    (await stateOf({ ...parent, runner: 'engine', generatedBy: parent, name, path: tree({ 'main.tf': code }) })).key
  expect(await id('dev/a', backend())).toBe((await state(root(backend()))).key)
  expect(await id('dev/a', '')).toBe(await id('dev/a', ''))
  expect(await id('dev/a', '')).not.toBe(await id('dev/b', ''))
})

test('a key is worked out as Terragrunt itself does', async () => {
  const key = [
    'path_relative_to_include()',
    'path_relative_from_include()',
    'basename(get_terragrunt_dir())',
    'basename(get_parent_terragrunt_dir())',
    'format("%s-%s", local.env.locals.folder, lower("X"))',
    'replace(path_relative_to_include(), "/", "-")',
    'split("/", path_relative_to_include())[0]',
  ]
  const files = {
    'top/root.hcl': `locals {\n  env = read_terragrunt_config(find_in_parent_folders("env.hcl"))\n}\n${remoteState(key.map((part) => `\${${part}}`).join(':'))}`,
    'top/live/env.hcl': 'locals {\n  folder = basename(get_terragrunt_dir())\n}\n',
    'top/live/a/terragrunt.hcl': includes(),
  }
  const [spec] = (await inventoryOf(files)).selected
  const env = { ...process.env, TG_TF_PATH: program('tofu@1.11.5') }
  const rendered = execFileSync(program('terragrunt@1.0.6'), ['render', '--json'], {
    cwd: spec.path,
    env,
    encoding: 'utf8',
    stdio: 'pipe',
  })
  expect((await stateOf(spec)).key).toBe((await state(root(backend(JSON.parse(rendered).remote_state.config.key)))).key)
})

test('a backend file with an absolute path is read in each tree, not in the checkout alone', async () => {
  const inputs = { 'backend-config': resolve('s3.hcl') }
  const { base, head } = await baseAndHead(
    root(s3(), { files: { 's3.hcl': 'key = "a"' } }),
    { 's3.hcl': 'key = "b"' },
    inputs,
  )
  expect((await stateOf(base.all[0])).key).not.toBe((await stateOf(head.all[0])).key)
})
