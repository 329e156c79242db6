import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { isSelected, takeInventory } from '../../src/environments/discovery/inventory.ts'
import { FileTree } from '../../src/source/file-tree.ts'
import { messageOf } from '../../src/model/failure.ts'
import {
  backend,
  baseAndHead,
  calls,
  config,
  includes,
  needs,
  optionsOf,
  recordingLog,
  runs,
  inventoryOf,
  tree,
} from './repository.ts'

const names = (specs) => specs.map(({ name }) => name)
const selected = async (files, inputs?) => names((await inventoryOf(files, inputs)).selected)
const three = { 'envs/a/main.tf': '', 'envs/b/main.tf': '', 'net/main.tf': '', 'envs/docs/README.md': '' }
const at = (name, dir, more = {}) => ({ name, 'working-directory': dir, ...more })

describe('discovery', () => {
  test.for([
    ['a called folder is no root', { 'a/main.tf': calls('../m'), 'm/main.tf': calls('./n'), 'm/n/main.tf': '' }, ['a']],
    ['the top can be a root', { 'main.tf': '' }, ['.']],
    ['a backend anywhere leaves out those without', { 'a/main.tf': backend(), 'examples/x/main.tf': '' }, ['a']],
    ['so does a cloud block', { 'a/main.tf': 'terraform {\n  cloud {}\n}\n', 'b/main.tf': '' }, ['a']],
    ['a backend in a comment is none', { 'a/main.tf': backend(), 'b/main.tf': `/*\n${backend()}*/\n` }, ['a']],
    ['a call in a comment is none', { 'a/main.tf': `/*\n${calls('../b')}*/\n`, 'b/main.tf': '' }, ['a', 'b']],
    [
      'JSON and .tofu files count',
      { 'a/main.tf.json': '{"module":{"m":{"source":"../m"}}}', 'm/main.tf': '', 'b/main.tofu': '' },
      ['a', 'b'],
    ],
    [
      'hidden folders and node_modules are skipped',
      { 'a/main.tf': '', 'a/.terraform/m/main.tf': '', '.x/main.tf': '', 'node_modules/p/main.tf': '' },
      ['a'],
    ],
    [
      "a test's fixture is no root",
      {
        'main.tf': '',
        'tests/a.tftest.hcl': 'run "r" {\n  module {\n    source = "./tests/setup"\n  }\n}\n',
        'tests/setup/main.tf': '',
      },
      ['.'],
    ],
    [
      'a module called through a link is no root',
      { 'a/main.tf': calls('./m'), 'a/m': { link: '../lib' }, 'lib/main.tf': '' },
      ['a'],
    ],
    [
      'a root that does not parse stays',
      { 'a/main.tf': backend(), 'b/main.tf': `${backend()}resource {{` },
      ['a', 'b'],
    ],
    ['a unit that does not parse stays', { 'a/terragrunt.hcl': 'inputs = {{' }, ['a']],
    [
      'an included unit and the module of a unit are no roots',
      {
        'terragrunt.hcl': '',
        'a/terragrunt.hcl': includes('find_in_parent_folders()') + runs('../m//x'),
        'm/x/main.tf': backend(),
        'b/main.tf': backend(),
        'c/main.tf': '',
      },
      ['a', 'b'],
    ],
    ["the config's exclusions hold", { ...three, 'plangate.yml': "working-directory: '!envs'" }, ['net']],
  ])('%s', async ([, files, expected]) => expect(await selected(files)).toEqual(expected))

  test.for([{ path: '../terragrunt.hcl' }, { root: { path: '../terragrunt.hcl' } }])(
    'a unit in JSON has its source, its dependency and the include %j',
    async (include) => {
      const unit = { include, terraform: { source: '../../m' }, dependency: { z: { config_path: '../z' } } }
      const units = { 'live/terragrunt.hcl': '', 'live/a/terragrunt.hcl.json': JSON.stringify(unit) }
      const files = { ...units, 'live/z/terragrunt.hcl': '', 'm/main.tf': backend() }
      expect(await selected(files)).toEqual(['live/z', 'live/a'])
    },
  )

  test('the log names a unit that another includes', async () => {
    const log = recordingLog()
    await takeInventory(
      new FileTree(tree({ 'a/terragrunt.hcl': '', 'a/b/terragrunt.hcl': includes('"../terragrunt.hcl"') })),
      optionsOf(),
      log,
    )
    expect(log.lines).toEqual([expect.stringContaining('another unit: `a`')])
  })

  test('the log names what is left out, but not at the base', async () => {
    const root = tree({ 'a/main.tf': backend(), 'examples/x/main.tf': '' })
    const [loud, quiet] = [recordingLog(), recordingLog()]
    expect((await takeInventory(new FileTree(root), optionsOf(), loud)).all).toMatchObject([
      { discovered: true, runner: 'engine', path: join(root, 'a') },
    ])
    await takeInventory(new FileTree(root), optionsOf(), quiet, true)
    expect([loud.lines, quiet.lines]).toEqual([[expect.stringContaining('`examples/x`')], []])
  })
})

describe('selection', () => {
  const listed = { ...three, 'plangate.yml': config([at('prod', 'envs/*'), at('one', 'net'), at('two', './net/')]) }
  const generating = {
    'deploy/dev.hcl': '',
    'plangate.yml': config([{ name: 'study', 'tfengine-config': 'deploy/dev.hcl' }]),
  }
  test.for([
    ['folders are named by their path', three, { 'working-directory': './net/\nenvs\\a\nnet' }, ['net', 'envs/a']],
    ['a glob takes the folders with configuration', three, { 'working-directory': 'envs/*' }, ['envs/a', 'envs/b']],
    ['a deep glob', { ...three, 'main.tf': '' }, { 'working-directory': '**' }, ['.', 'envs/a', 'envs/b', 'net']],
    ['braces', three, { 'working-directory': '{net,envs/b}' }, ['envs/b', 'net']],
    ['an exclusion', three, { 'working-directory': '!envs/a\nenvs/*' }, ['envs/b']],
    ['an exclusion alone narrows what is found', three, { 'working-directory': '!envs/*' }, ['net']],
    [
      'a folder whose name looks like a glob',
      { 'a [old]/main.tf': '' },
      { 'working-directory': 'a [old]' },
      ['a [old]'],
    ],
    [
      'a glob follows a link',
      { 'x/main.tf': '', 'envs/a': { link: '../x' } },
      { 'working-directory': 'envs/*' },
      ['envs/a'],
    ],
    [
      'a glob passes over shared Terragrunt settings',
      { 'live/terragrunt.hcl': '', 'live/a/terragrunt.hcl': includes('find_in_parent_folders()') },
      { 'working-directory': 'live/**' },
      ['live/a'],
    ],
    ['a glob in an entry gives NAME/FOLDER', listed, {}, ['prod/envs/a', 'prod/envs/b', 'one', 'two']],
    [
      'so do several folders',
      { ...three, 'plangate.yml': config([at('p', ['net', 'envs/a'])]) },
      {},
      ['p/net', 'p/envs/a'],
    ],
    [
      "the top level's folder is a default",
      { ...three, 'plangate.yml': config([{ name: 'x' }], { 'working-directory': 'net' }) },
      {},
      ['x'],
    ],
    [
      'without entries it lists the environments',
      { ...three, 'plangate.yml': 'working-directory: envs/*' },
      {},
      ['envs/a', 'envs/b'],
    ],
    ["a folder selects the config's environments in it", listed, { 'working-directory': 'net' }, ['one', 'two']],
    ['a name selects, with wildcards', listed, { environment: 'two\n*/b' }, ['prod/envs/b', 'two']],
    ["an entry's name selects its matches", listed, { environment: 'prod' }, ['prod/envs/a', 'prod/envs/b']],
    ['a name does not select the roots below it', { 'a/main.tf': '', 'a/b/main.tf': '' }, { environment: 'a' }, ['a']],
    ['another config', { ...three, 'ci/x.yml': config([at('n', 'net')]) }, { config: './ci/x.yml' }, ['n']],
    [
      'a tfengine input is named by its stem',
      { 'deploy/dev.hcl': '' },
      { 'tfengine-config': 'deploy/dev.hcl' },
      ['dev'],
    ],
    ['or selects the entry that has it', generating, { 'tfengine-config': 'deploy/dev.hcl' }, ['study']],
    ['so does its folder', generating, { 'working-directory': 'deploy' }, ['study']],
    ['a generated root selects its parent', generating, { environment: 'study/audit' }, ['study']],
    ['so does a pattern that could match one', generating, { environment: '*/data' }, ['study']],
    ['in a subfolder, only what lies under it', three, { within: 'envs' }, ['envs/a', 'envs/b']],
    ['or the folder itself', { 'a/main.tf': backend(), 'b/main.tf': '' }, { within: 'b' }, ['b']],
    ['unless something is selected', three, { within: 'envs', environment: 'net' }, ['net']],
  ])('%s', async ([, files, inputs, expected]) => expect(await selected(files, inputs)).toEqual(expected))

  test('an absolute folder inside the repository', async () => {
    const root = tree(three)
    const { selected } = await takeInventory(
      new FileTree(root),
      optionsOf({ 'working-directory': join(root, 'net') }),
      recordingLog(),
    )
    expect(names(selected)).toEqual(['net'])
  })

  test("with folders given, `all` has the config's environments and those", async () => {
    const files = { ...three, 'plangate.yml': config([at('n', 'net')]) }
    expect(names((await inventoryOf(files, { 'working-directory': 'envs/a' })).all)).toEqual(['n', 'envs/a'])
  })

  test('a folder is shared even with an environment that is not selected', async () => {
    const { selected } = await inventoryOf(listed, { environment: 'one\nprod/envs/a' })
    expect(selected.map(({ sharesFolder }) => sharesFolder)).toEqual([false, true])
  })

  test.for([
    ['', true],
    ['study', true],
    ['study/*', true],
    ['study/dev/data', true],
    ['study/dev', false],
    ['study/audit', false],
  ])('isSelected by %j', ([environment, expected]) =>
    expect(isSelected('study/dev/data', optionsOf({ environment }), ['study'])).toBe(expected),
  )
})

test('lists are joined, maps are merged and the last scalar wins', async () => {
  const top = {
    'tofu-version': '1.9.1',
    workspace: 'top',
    'var-file': 'a',
    'lock-timeout': '1m',
    variables: { a: 1 },
    policy: { 'max-destroy': 0, protect: 'a.b' },
    upgrade: { brokerpak: 'm.yml' },
  }
  const own = {
    engine: 'terraform',
    workspace: 'own',
    'var-file': 'b',
    env: { A: 'b' },
    policy: { 'max-destroy': 2 },
    upgrade: { path: ['tofu@1.9.1'] },
  }
  const files = { ...three, 'plangate.yml': config([at('n', 'net', own)], top) }
  const [spec] = (
    await inventoryOf(files, { 'tofu-version': '1.11.5', 'var-file': 'c', variables: 'a = 2', 'max-destroy': '1' })
  ).selected
  expect(spec.settings).toMatchObject({
    tools: [{ versions: { tofu: '1.11.5' } }, { engine: 'terraform' }, { versions: { tofu: '1.9.1' } }],
    workspace: 'own',
    varFiles: ['a', 'b', 'c'],
    variables: [{ values: { a: 1 } }, { text: 'a = 2\n' }],
    lockTimeout: '1m',
    env: { A: 'b' },
  })
  expect([spec.policy, spec.upgrade]).toEqual([
    { maxDestroy: 2, protect: ['a.b'] },
    { path: [{ name: 'tofu', version: '1.9.1' }] },
  ])
})

describe('order', () => {
  const listing = (...entries) => ({ ...three, 'g.hcl': '', 'plangate.yml': config(entries) })
  const c = { 'c/terragrunt.hcl': '' }
  test.for([
    [
      'an entry stands for all its matches',
      listing(at('n', 'net', { 'depends-on': 'p' }), at('p', 'envs/*')),
      { 'p/envs/a': [], 'p/envs/b': [], n: ['p/envs/a', 'p/envs/b'] },
    ],
    [
      'an entry may depend on one of its matches',
      listing(at('p', 'envs/*', { 'depends-on': 'p/envs/b' })),
      { 'p/envs/b': [], 'p/envs/a': ['p/envs/b'] },
    ],
    [
      'a generated root stands for its parent',
      listing(at('n', 'net', { 'depends-on': 'g/audit' }), { name: 'g', 'tfengine-config': 'g.hcl' }),
      { g: [], n: ['g'] },
    ],
    [
      'dependency and dependencies',
      {
        'a/terragrunt.hcl': `${needs('../c')}dependencies {\n  paths = [for n in ["b"] : "../\${n}"]\n}\n`,
        'b/terragrunt.hcl': '',
        ...c,
      },
      { c: [], b: [], a: ['c', 'b'] },
    ],
    [
      'through an include',
      { 'root.hcl': needs('${get_terragrunt_dir()}/../c'), 'a/terragrunt.hcl': includes(), ...c },
      { c: [], a: ['c'] },
    ],
    [
      "a unit's own dependency hides the included one",
      { 'root.hcl': needs('../b'), 'a/terragrunt.hcl': includes() + needs('../c'), 'b/terragrunt.hcl': '', ...c },
      { c: [], a: ['c'], b: [] },
    ],
    [
      'a disabled dependency is none',
      { 'a/terragrunt.hcl': 'dependency "d" {\n  config_path = "../c"\n  enabled = false\n}\n', ...c },
      { a: [], c: [] },
    ],
    [
      'through a unit that is not listed',
      {
        'a/terragrunt.hcl': needs('../b'),
        'b/terragrunt.hcl': needs('../c'),
        ...c,
        'plangate.yml': config([at('x', 'a'), at('z', 'c')]),
      },
      { z: [], x: ['z'] },
    ],
  ])('%s', async ([, files, expected]) => {
    const { selected } = await inventoryOf(files)
    expect(selected.map(({ name, dependsOn }) => [name, dependsOn])).toEqual(Object.entries(expected))
  })
})

describe('nothing to plan is an error', () => {
  const listing = (...entries) => ({ ...three, 'plangate.yml': config(entries) })
  test.for([
    ['no root', { 'README.md': '' }, {}, /No root module/],
    ['no root in the subfolder', three, { within: 'envs/docs' }, /in `envs\/docs`/],
    ['a missing folder', three, { 'working-directory': 'nett' }, /`nett` does not exist. Did you mean `net`/],
    ['a folder without configuration', three, { 'working-directory': 'envs' }, /no \.tf files.*`envs\/\*`/],
    ['a file', three, { 'working-directory': 'net/main.tf' }, /is a file/],
    ['a glob without a match', three, { 'working-directory': 'net\nenv/*' }, /`env\/\*` matches no/],
    ['everything excluded', three, { 'working-directory': 'net\n!net' }, /excludes every/],
    ['a folder outside', three, { 'working-directory': '../x' }, /inside the repository/],
    ['a link to outside', { out: { link: '..' } }, { 'working-directory': 'out' }, /outside the repository/],
    ['an unknown name', three, { environment: 'net\nenvs/c' }, /named `envs\/c`. Did you mean/],
    ['a missing config', three, { config: 'x.yml' }, /`x.yml` does not exist/],
    ['a config by another name', { ...three, 'plangate.yaml': '' }, {}, /^plangate.yaml: Rename/],
    ['a missing tfengine config', three, { 'tfengine-config': 'x.hcl' }, /`x.hcl` does not exist/],
    ["an entry's missing folder", listing(at('a', 'gone')), {}, /^plangate.yml:5: .*`gone`/],
    ['an entry without a folder', listing({ name: 'a' }), {}, /^plangate.yml:4: .*needs a `working-directory`/],
    [
      'two environments with one name',
      listing(at('p', 'envs/*'), at('p/envs/a', 'net')),
      {},
      /^plangate.yml:8: .*duplicate/,
    ],
    [
      'a dependency on no match',
      listing(at('p', 'envs/*', { 'depends-on': 'p/envs/c' })),
      {},
      /^plangate.yml:6: .*`p\/envs\/c`/,
    ],
    [
      'a cycle through a match',
      listing(at('p', 'envs/*', { 'depends-on': 'n' }), at('n', 'net', { 'depends-on': 'p/envs/b' })),
      {},
      /^plangate.yml:\d+: .*cycle/,
    ],
    [
      'a cycle of units',
      { 'a/terragrunt.hcl': needs('../b'), 'b/terragrunt.hcl': needs('../a') },
      {},
      /^a\/terragrunt.hcl: .*cycle: `a` → `b` → `a`/,
    ],
  ])('%s', async ([, files, inputs, message]) => {
    const error = await inventoryOf(files, inputs).catch((thrown) => thrown)
    expect([error.reason, messageOf(error)]).toEqual(['bad-input', expect.stringMatching(message)])
  })

  test('but not at the base', async () => {
    const options = optionsOf({ 'working-directory': 'new\nnew/*', environment: 'x', config: 'x.yml' })
    expect((await takeInventory(new FileTree(tree({})), options, recordingLog(), true)).selected).toEqual([])
  })

  test.for([
    ['a folder', { 'working-directory': 'old' }, {}],
    ['a glob', { 'working-directory': 'o*' }, {}],
    ['a name', { environment: 'old' }, {}],
    ['the last root', {}, {}],
    ['an entry', {}, { 'plangate.yml': config([at('x', 'old')]) }],
  ])('nor where the change deletes %s', async ([, inputs, more]) => {
    const { base, head, log } = await baseAndHead(
      { 'old/main.tf': '', 'old/README.md': '', ...more },
      { 'old/main.tf': null },
      inputs,
    )
    expect([base.selected.length, head.selected]).toEqual([1, []])
    expect(log.lines[0]).toMatch(/^warning: .*resources remain/)
  })

  test('what matched nothing at the base either is still an error', async () => {
    await expect(baseAndHead(three, {}, { 'working-directory': 'typo' })).rejects.toThrow(/`typo`/)
  })
})
