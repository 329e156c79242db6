import { join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { generatedSpec } from '../../src/model/spec.ts'
import { describeLinks } from '../../src/render/environment-list.ts'
import { backend, config, includes, inventoryOf, linked, needs, runs, tree, uses } from './repository.ts'

const block = (type, settings) => `terraform {\n  backend "${type}" {\n${settings.replaceAll(', ', '\n')}\n}\n}\n`
const state = (settings, more = '', type = 's3') =>
  `data "terraform_remote_state" "it" {\n  backend = "${type}"\n  config = { ${settings} }\n${more}\n}\n`
const reads = (key, more?) => state(`bucket = "b", key = ${key}`, more)
const variable = (name, value?) => `variable "${name}" {\n${value ? `default = ${value}` : ''}\n}\n`
const call = (body) => `module "m" {\n  source = "../m"\n${body}\n}\n`

/** The root `app` with this code, beside the roots `net` and `net2`. */
const beside = (code, more = {}) => ({
  'app/main.tf': code,
  'app/backend.tf': backend('app'),
  'net/main.tf': backend('net'),
  'net2/main.tf': backend('net2'),
  ...more,
})
const named = async (files, name = 'app') => (await inventoryOf(files)).all.find((spec) => spec.name === name)

/** Each link as the upstream's name and the instance that reads it, and each doubt as its candidates. */
async function linksIn(files) {
  const { links, linkDoubts } = await named(files)
  return [
    ...links.map(({ upstream, module, key }) =>
      [upstream, module, key].filter((part) => (part ?? '') !== '').join(' '),
    ),
    ...linkDoubts.map(({ candidates }) => `${candidates.join('|')}?`),
  ]
}
const holds = async ([, files, expected]) => expect(await linksIn(files)).toEqual(expected)

describe('a remote state is followed', () => {
  const module = { 'm/main.tf': variable('key', '"net2"') + reads('var.key') }
  const entries = (app, ...others) => ({
    'plangate.yml': config([{ name: 'app', 'working-directory': 'app', ...app }, ...others]),
  })
  const workspaces = ['blue', 'green'].map((name) => ({ name, 'working-directory': 'net', workspace: name }))
  const unit = (body) => ({ 'app/backend.tf': null, 'app/main.tf': null, 'app/terragrunt.hcl': runs('../m') + body })
  test.for([
    ['with literals', beside(reads('"net"')), ['net']],
    ['not to a state that nobody here has', beside(reads('"other"')), []],
    ['nor to its own', beside(reads('"app"')), []],
    ['through a local', beside(`locals {\n  key = "n\${"et"}"\n}\n${reads('local.key')}`), ['net']],
    [
      'through a var file over a default',
      beside(variable('k', '"net"') + reads('var.k'), { 'app/terraform.tfvars': 'k = "net2"' }),
      ['net2'],
    ],
    ['past an empty choice', beside(variable('k', '""') + reads('coalesce(var.k, "net")')), ['net']],
    ['through a YAML file', beside(reads('yamldecode(file("../keys.yml")).k'), { 'keys.yml': 'k: net' }), ['net']],
    ["through a module's argument", beside(call('key = "net"'), module), ['net module.m']],
    ["and a module's default", beside(call(''), module), ['net2 module.m']],
    ['for each key', beside(reads('each.value', 'for_each = { a = "net", b = "net2" }')), ['net a', 'net2 b']],
    ['for each module', beside(call('for_each = toset(["net"])\nkey = each.key'), module), ['net module.m["net"]']],
    ['for each index', beside(reads('["net", "net2"][count.index]', 'count = 2')), ['net 0', 'net2 1']],
    ['not with a count of 0', beside(variable('on', 'false') + reads('"net"', 'count = var.on ? 1 : 0')), []],
    ['but with a count that is unknown', beside(reads('"net"', 'count = length(var.x)')), ['net']],
    ['in a check block', beside(`check "c" {\n${reads('"net"')}}\n`), ['net']],
    ['as an override has it', beside(reads('"net"'), { 'app/override.tf': reads('"net2"') }), ['net2']],
    [
      'into its own workspace',
      beside(reads('"net"', 'workspace = terraform.workspace'), entries({ workspace: 'green' }, ...workspaces)),
      ['green'],
    ],
    ["to a workspace's object by its key", beside(reads('"env:/blue/net"'), entries({}, ...workspaces)), ['blue']],
    ["through a unit's inputs", beside('', { ...module, ...unit('inputs = { key = "net" }\n') }), ['net']],
    [
      'and its extra arguments',
      beside('', {
        ...module,
        ...unit(''),
        'app/terragrunt.hcl':
          'terraform {\nsource = "../m"\nextra_arguments "x" {\narguments = ["-var", "key=net"]\n}\n}\n',
      }),
      ['net'],
    ],
  ])('%s', holds)

  test.for([
    ['gcs', 'bucket = "b", prefix = "net"', 'bucket = "b", prefix = "net/"'],
    ['azurerm', 'storage_account_name = "a", container_name = "c", key = "net"'],
    ['http', 'address = "https://h.test/net"', 'address = "https://me:pw@h.test/net"'],
    ['consul', 'path = "net"'],
    ['pg', 'conn_str = "postgres://h.test/db", schema_name = "net"'],
    ['kubernetes', 'secret_suffix = "net"'],
    ['local', 'path = "terraform.tfstate"', 'path = "${path.module}/../net/terraform.tfstate"'],
    [
      'remote',
      'organization = "o", workspaces {, name = "net", }',
      'organization = "o", workspaces = { name = "net" }',
    ],
  ])('in the backend %s', async ([type, own, read = own]) => {
    expect(await linksIn(beside(state(read, '', type), { 'net/main.tf': block(type, own) }))).toEqual(['net'])
  })
})

describe('a place that cannot be told is a doubt about all that fit', () => {
  const gcs = { 'other/main.tf': block('gcs', 'bucket = "b"') }
  test.for([
    ['any key', beside(reads('var.k'), gcs), ['net|net2?']],
    ['a key with a fixed end', beside(reads('"${var.k}2"')), ['net2?']],
    ['a bucket', beside(state('bucket = var.b, key = "net"')), ['net?']],
    ['keys that are unknown', beside(reads('each.key', 'for_each = var.keys')), ['net|net2?']],
    ['a workspace, which may be the default', beside(reads('"net"', 'workspace = var.w')), ['net?']],
    [
      'the whole config',
      beside('data "terraform_remote_state" "it" {\nbackend = "gcs"\nconfig = var.c\n}\n', gcs),
      ['other?'],
    ],
    ['a file that does not parse', beside(`${reads('"net"')}x {`, gcs), ['net|net2|other?']],
    ["the upstream's own place", beside(reads('"net"'), { 'net/main.tf': block('s3', 'key = "net"') }), ['net?']],
    [
      'another way to the same bucket',
      beside(state('bucket = "b", key = "net", endpoint = "https://s3.test"')),
      ['net?'],
    ],
  ])('%s', holds)
})

describe('a unit', () => {
  const units = (code) => ({
    'app/terragrunt.hcl': code,
    'live/net/terragrunt.hcl': '',
    'live/net/main.tf': backend('net'),
    'dns/terragrunt.hcl': '',
  })
  test.for([
    ['is linked through an environment variable', units(needs('../${get_env("NOT_SET", "dns")}')), ['dns']],
    [
      'is in doubt about the folders that a computed path can name',
      units(needs('../live/${run_cmd("x")}')),
      ['live/net?'],
    ],
    [
      'and about a remote state that it generates',
      units(`generate "a" {\ncontents = <<EOT\n${reads('"net"')}EOT\n}\n`),
      ['live/net?'],
    ],
  ])('%s', holds)
})

test('generated roots are linked through the modules beside them and the var files of their config', async () => {
  const inventory = await inventoryOf(
    { 'c/study.hcl': '', 'c/a.tfvars': 'k = "net"' },
    { 'tfengine-config': 'c/study.hcl', 'var-file': 'a.tfvars' },
  )
  const output = tree(beside(variable('k', '"net2"') + call('key = var.k'), { 'm/main.tf': reads('var.key') }))
  const roots = ['app', 'net', 'net2'].map((dir) =>
    generatedSpec(inventory.all[0], { name: `study/${dir}`, path: join(output, dir), runner: 'engine' }),
  )
  const { all } = await linked({ ...inventory, all: roots })
  expect(all.map(({ name, dependsOn }) => [name, ...dependsOn])).toEqual([
    ['study/net'],
    ['study/app', 'study/net'],
    ['study/net2'],
  ])
})

describe('the outputs that are read', () => {
  const it = 'data.terraform_remote_state.it'
  test.for([
    [`[${it}.outputs.b.x, ${it}.outputs["a"], data.terraform_remote_state.other.outputs]`, ['a', 'b']],
    [`lookup(${it}.outputs, "a", ${it}.outputs.b)`, ['a', 'b']],
    [`[${it}["outputs"].outputs.a, ${it}[*].outputs.b]`, ['a', 'b']],
    ['1', []],
    [`${it}.outputs`, 'all'],
    [`${it}.outputs[var.name]`, 'all'],
    [`[for one in ${it} : one.outputs.a]`, 'all'],
  ])('%s', async ([expression, outputs]) => {
    const { links } = await named(beside(reads('"net"'), { 'app/use.tf': uses(expression) }))
    const place = { module: '', name: 'it', file: 'app/main.tf', line: 1 }
    expect(links).toEqual([{ kind: 'remote-state', upstream: 'net', ...place, outputs }])
  })

  test("of a unit's dependency", async () => {
    const app = await named({
      'root.hcl': 'inputs = { a = dependency.d.outputs.a }\n',
      'app/terragrunt.hcl': `${includes()}${needs('../net')}dependencies {\n  paths = ["../dns"]\n}\n`,
      'net/terragrunt.hcl': '',
      'dns/terragrunt.hcl': '',
    })
    expect(describeLinks(app)).toEqual(['reads `a` of `net` (`dependency.d`)', 'depends on `dns`'])
  })
})

test('however roots read each other, each goes after its upstreams unless that closes a cycle', async () => {
  const graphs = fc.array(fc.uniqueArray(fc.nat(4), { maxLength: 2 }), { minLength: 5, maxLength: 5 })
  const property = fc.asyncProperty(graphs, async (graph) => {
    const roots = graph.map((upstreams, at) => [
      `r${at}/main.tf`,
      backend(`r${at}`) + reads('each.key', `for_each = toset(${JSON.stringify(upstreams.map((one) => `r${one}`))})`),
    ])
    const { all } = await inventoryOf(Object.fromEntries(roots))
    const order = all.map(({ name }) => name)
    for (const { name, links } of all) {
      const expected = graph[Number(name.slice(1))].map((one) => `r${one}`).filter((one) => one !== name)
      expect(links.map(({ upstream }) => upstream).sort()).toEqual(expected.sort())
      for (const { upstream, cyclic = false } of links)
        expect(order.indexOf(upstream) > order.indexOf(name)).toBe(cyclic)
    }
  })
  await fc.assert(property, { numRuns: 20 })
})
