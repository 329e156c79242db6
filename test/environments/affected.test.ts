import { resolve } from 'node:path'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { GENERATORS } from '../../src/engine/generators/generators.ts'
import { downstreamOf } from '../../src/environments/affected/downstream.ts'
import { touchedBy } from '../../src/environments/affected/touched.ts'
import { backend, baseAndHead, calls, config, includes, linked, needs, runs, inventoryOf, uses } from './repository.ts'

async function affected(head, base, changed, generators) {
  const touched = await touchedBy(head, base, changed, generators)
  const { all, selected } = await linked(head)
  const found = new Map([...touched, ...downstreamOf(all, touched)])
  return new Map(selected.filter(({ name }) => found.has(name)).map(({ name }) => [name, found.get(name)]))
}

/** `edits` are paths to touch, or new contents by path. */
async function reasons(files, edits, inputs?) {
  const contents = Array.isArray(edits)
    ? Object.fromEntries(edits.map((path) => [path, `${files[path] ?? ''}\n`]))
    : edits
  const { base, head } = await baseAndHead(files, contents, inputs)
  return affected(head, base, Object.keys(contents), GENERATORS)
}
const planned = async (...args) => [...(await reasons(...args)).keys()]
const holds = async ([, files, edits, expected, inputs]) =>
  expect(await planned(files, edits, inputs)).toEqual(expected)

/** The roots envs/a, with this code, and envs/b. */
const two = (code = '', more = {}) => ({
  'envs/a/main.tf': backend('a') + code,
  'envs/b/main.tf': backend('b'),
  ...more,
})
const A = ['envs/a']
const BOTH = ['envs/a', 'envs/b']

describe("a root's own files", () => {
  const nested = { 'main.tf': backend(), 'envs/a/main.tf': backend('a') }
  test.for([
    ['any file in it, at any depth', two(), ['envs/a/templates/x.md'], A],
    ['its lock file', two(), ['envs/a/.terraform.lock.hcl'], A],
    ['not a folder that starts with its name', two(), ['envs/ab/x', 'README.md'], []],
    ["not the engine's working files", two(), ['envs/a/.terraform/terraform.tfstate'], []],
    ['both ends of a move', two('', { 'envs/a/x.tf': '' }), { 'envs/a/x.tf': null, 'envs/b/x.tf': '' }, BOTH],
    ['a new root', two(), { 'envs/c/main.tf': backend('c') }, ['envs/c']],
    ['not the files of a root below it', nested, ['envs/a/x.tf'], A],
    ['nor those of a deleted one', nested, { 'envs/a/main.tf': null }, []],
    ['nor where that root is not listed', nested, ['envs/a/x.tf'], [], { 'working-directory': '.' }],
    ['nor docs and workflows below it', nested, ['docs/x.png', '.github/workflows/ci.yml', 'envs/README.md'], []],
    ['but its scripts', nested, ['scripts/boot.sh'], ['.']],
    ['and docs that it reads', { 'main.tf': uses('file("docs/motd.md")') }, ['docs/motd.md'], ['.']],
  ])('%s', holds)
})

describe('modules', () => {
  const modules = { 'm/outer/main.tf': calls('../inner'), 'm/inner/main.tf': '', 'm/other/main.tf': '' }
  const calling = two(calls('../../m/outer'), modules)
  test.for([
    ['at any depth', calling, ['m/inner/main.tf'], A],
    ['with their other files', calling, ['m/inner/files/x.json'], A],
    ['not their examples', calling, ['m/inner/examples/x/main.tf'], []],
    ['not one that nothing calls', calling, ['m/other/main.tf'], []],
    ['a deleted one', calling, { 'm/inner/main.tf': null }, A],
    [
      'one that an override names',
      two('', { ...modules, 'envs/a/override.tf': calls('../../m/other') }),
      ['m/other/x.tf'],
      A,
    ],
    [
      'one that a local names',
      two(`locals {\n  m = "other"\n}\n${calls('../../m/${local.m}')}`, modules),
      ['m/inner/x.tf'],
      [],
    ],
    [
      'a remote one names no folder',
      two(calls('m/inner/aws', 'git::https://example.com/m?ref=${var.v}'), modules),
      ['m/inner/x.tf'],
      [],
    ],
    ['a cycle ends', two(calls('../../m/outer'), { ...modules, 'm/inner/main.tf': calls('../outer') }), ['x'], []],
  ])('%s', holds)

  test("a submodule's change is its folder", async () => {
    const { base, head } = await baseAndHead(calling, {})
    expect([...(await affected(head, base, ['m']))]).toEqual([['envs/a', '`m` changed']])
  })
})

describe('paths in the code', () => {
  test.for([
    ['file', uses('file("${path.module}/../../f/x.txt")'), 'f/x.txt', 'f/x.txt2'],
    ['a relative path', uses('filesha256("../../f/x.txt")'), 'f/x.txt', 'f/y.txt'],
    ['templatefile', uses('templatefile("${path.root}/../../f/x", { a = var.a })'), 'f/x', 'f/y'],
    ['fileset', uses('fileset(path.module, "../../f/*.json")'), 'f/new.json', 'g/new.json'],
    ['source_dir', 'data "archive_file" "z" {\n  source_dir = "../../src"\n}\n', 'src/a/b.py', 'src2/b.py'],
    [
      'a computed path watches its fixed prefix',
      uses('file("../../f/app-${var.env}.json")'),
      'f/app-x.json',
      'f/db-x.json',
    ],
    [
      'through locals',
      `locals {\n  top = "\${path.module}/../.."\n}\n${uses('file("${local.top}/f/x")')}`,
      'f/x',
      'f/y',
    ],
    ['through format and abspath', uses('file(format("%s/../../f/%s", abspath(path.module), var.x))'), 'f/x', 'g/x'],
    ['through dirname', uses('file("${dirname(path.module)}/x")'), 'envs/x', 'envs/y'],
    ['the working folder before the module', uses('file("${path.cwd}/${path.module}/../../f/x")'), 'f/x', 'f/y'],
    ['either branch', uses('file(var.a ? "../x" : "../../f/y")'), 'f/y', 'f/z'],
    ['inside a heredoc', uses('<<EOT\n${file("../../f/x")}\nEOT'), 'f/x', 'f/y'],
    [
      "a provider's argument",
      'resource "helm_release" "r" {\n  chart = "${path.module}/../../charts/app"\n}\n',
      'charts/app/values.yaml',
      'charts/db/values.yaml',
    ],
  ])('%s', async ([, code, read, unread]) => {
    expect([await planned(two(code), [read]), await planned(two(code), [unread])]).toEqual([A, []])
  })

  test.for([
    [
      "a module's relative path starts at the root",
      two(calls('../../m'), { 'm/main.tf': uses('file("../x")') }),
      ['envs/x'],
      A,
    ],
    ['a path outside the repository', two(uses('[file("~/.ssh/id.pub"), file("/etc/hosts")]')), ['x'], []],
  ])('%s', holds)
})

describe('in doubt, plan', () => {
  test.for([
    ['a path with no fixed prefix', uses('file(var.path)'), /`envs\/a\/main.tf:8` computes a path/],
    ['a path that climbs out of its prefix', uses('file("x/${var.a}/../../../y")'), /computes a path/],
    ['a computed source', calls('../../m/${var.m}'), /computes a module source/],
    ['a file that does not parse', `${calls('../../m')}resource {{`, /could not be parsed/],
  ])('%s', async ([, code, reason]) => {
    expect([...(await reasons(two(code), ['README.md']))]).toEqual([['envs/a', expect.stringMatching(reason)]])
    expect(await planned(two(code), [])).toEqual([])
  })

  test('no base', async () =>
    expect([...(await affected(await inventoryOf(two()), undefined, [])).keys()]).toEqual(BOTH))
})

describe('links', () => {
  const shared = { 'common/tags.tf': '', 'common/other.tf': '' }
  test.for([
    [
      'a linked file',
      two('', { ...shared, 'envs/a/tags.tf': { link: '../../common/tags.tf' } }),
      ['common/tags.tf'],
      A,
    ],
    [
      'not its neighbour',
      two('', { ...shared, 'envs/a/tags.tf': { link: '../../common/tags.tf' } }),
      ['common/other.tf'],
      [],
    ],
    ['a linked folder', two('', { ...shared, 'envs/a/x/lib': { link: '../../../common' } }), ['common/new.txt'], A],
    [
      'a chain of links',
      two('', { ...shared, 'envs/a/t.tf': { link: '../t' }, 'envs/t': { link: '../common/tags.tf' } }),
      ['common/tags.tf'],
      A,
    ],
    [
      'a deleted target',
      two('', { ...shared, 'envs/a/tags.tf': { link: '../../common/tags.tf' } }),
      { 'common/tags.tf': null },
      A,
    ],
    ['a linked version file', two('', { 'envs/.tool-versions': { link: '../pins' }, pins: '' }), ['pins'], BOTH],
    ['a link to itself ends', two('', { 'envs/a/loop': { link: 'loop' } }), ['x'], []],
    [
      'a linked module calls from where it really is',
      two(calls('../m'), { 'envs/m': { link: '../lib/m' }, 'lib/m/main.tf': calls('../n'), 'lib/n/main.tf': '' }),
      ['lib/n/main.tf'],
      A,
    ],
  ])('%s', holds)
})

describe('settings', () => {
  const yml = (own = {}, top = {}) => ({
    'plangate.yml': config(
      [
        { name: 'a', 'working-directory': 'envs/a', ...own },
        { name: 'b', 'working-directory': 'envs/b' },
      ],
      top,
    ),
  })
  const a = (own, top?) => two('', yml(own, top))
  test.for([
    ['a version file above', two(), ['.terraform-version'], BOTH],
    ['a deleted one', two('', { 'envs/.tool-versions': '' }), { 'envs/.tool-versions': null }, BOTH],
    ["mise's folder", two(), ['.config/mise/config.toml'], BOTH],
    ['not one elsewhere', two(), ['other/mise.toml'], []],
    ['a var file', a({ 'var-file': '../../a.tfvars' }), ['a.tfvars'], ['a']],
    ['one from the input', two(), ['a.tfvars'], BOTH, { 'var-file': '../../a.tfvars' }],
    ['one in plan-args', a({ 'plan-args': '-var-file ../a.tfvars' }), ['envs/a.tfvars'], ['a']],
    ['one by its absolute path', two(), ['a.tfvars'], BOTH, { 'var-file': resolve('a.tfvars') }],
    ['not another by its absolute path', two(), ['b.tfvars'], [], { 'var-file': resolve('a.tfvars') }],
    ["one in its env's arguments", a({ env: { TF_CLI_ARGS_plan: '-var-file=../a.tfvars' } }), ['envs/a.tfvars'], ['a']],
    ['a backend file', a({ 'backend-config': ['key=x', '../s3.hcl'] }), ['envs/s3.hcl'], ['a']],
    ['one in init-args', a({ 'init-args': '-backend-config=../s3.hcl' }), ['envs/s3.hcl'], ['a']],
    ['a brokerpak manifest', a({ upgrade: { brokerpak: 'manifest.yml' } }), ['manifest.yml'], ['a']],
    ['a watched glob', a({ watch: 'scripts/**/*.sh' }), ['scripts/.x/y.sh'], ['a']],
    ['a watched folder', a({ watch: './scripts/' }), ['scripts/y.sh'], ['a']],
    ['not what watch excludes', a({ watch: ['scripts/**', '!**/*.md'] }), ['scripts/y.md', 'scripts2/x'], []],
    ['its entry', a({}), yml({ variables: { x: 1 } }), ['a']],
    ['its policy', a({}), yml({ policy: { 'max-destroy': 1 } }), ['a']],
    ['its upgrade path', a({}), yml({ upgrade: { path: ['tofu@1.9.1'] } }), ['a']],
    ['a new name', a({}), yml({ name: 'c' }), ['c']],
    ['a default that it overrides', a({ workspace: 'w' }), yml({ workspace: 'w' }, { workspace: 'x' }), ['b']],
    [
      "the other engine's version",
      a({ 'tofu-version': '1.9.1' }),
      yml({ 'tofu-version': '1.9.1' }, { 'terraform-version': '1.5.7' }),
      ['b'],
    ],
    ['a new config with only a policy', two(), { 'plangate.yml': 'policy: { max-destroy: 0 }' }, BOTH],
    [
      'reformatting is no change, even beside a root',
      {
        'main.tf': '',
        'plangate.yml': config([{ name: 'a', 'working-directory': '.', variables: { x: 1, y: 2 } }], {
          'tofu-version': '1.9.1',
        }),
      },
      {
        'plangate.yml':
          '# Ours.\nvariables: { y: 2, x: 1 }\nenvironments:\n- { tofu-version: 1.9.1, working-directory: ./, name: a }\n',
      },
      [],
    ],
  ])('%s', holds)

  test('dependants follow, also through an environment that is not selected', async () => {
    const entries = [
      ['c', 'b'],
      ['b', 'a'],
      ['a', []],
      ['d', []],
    ].map(([name, on]) => ({ name, 'working-directory': name, 'depends-on': on }))
    const files = {
      ...Object.fromEntries(entries.map(({ name }) => [`${name}/main.tf`, ''])),
      'plangate.yml': config(entries),
    }
    expect([...(await reasons(files, ['a/main.tf'], { environment: 'c\nd' }))]).toEqual([['c', 'it depends on `b`']])
    expect(await planned(files, ['c/main.tf'])).toEqual(['c'])
  })
})

describe('Terragrunt', () => {
  const units = (code, more = {}) => ({ 'live/a/terragrunt.hcl': code, 'live/b/terragrunt.hcl': '', ...more })
  const modules = { 'm/vpc/main.tf': calls('../base'), 'm/base/main.tf': '', 'm/db/main.tf': '' }
  const reading = 'locals {\n  env = read_terragrunt_config(find_in_parent_folders("env.hcl"))\n}\n'
  const optional = 'inputs = try(read_terragrunt_config(find_in_parent_folders("region.hcl")).locals, {})\n'
  const computedName = 'inputs = read_tfvars_file(find_in_parent_folders("vars/${get_env("E")}.tfvars"))\n'
  const conditional = runs(
    '${get_env("E") == "prod" ? "git::https://example.com/m?ref=${get_env("V")}" : "../../m//vpc"}',
  )
  const a = ['live/a']
  test.for([
    ['its module, at any depth', units(runs('../../m//vpc'), modules), ['m/base/main.tf'], a],
    [
      'not the rest of the folder that is copied',
      units(runs('${get_repo_root()}/m//vpc'), modules),
      ['m/db/main.tf'],
      [],
    ],
    ['a remote source', units(runs('git::https://example.com/m.git//vpc?ref=${get_env("REF")}')), ['x'], []],
    ['a computed source', units(runs('../../m/${get_env("M")}')), ['x'], a],
    [
      'a source from an exposed include',
      units(includes() + runs('${include.root.locals.base}//vpc'), {
        ...modules,
        'root.hcl': 'locals {\n  base = "${get_parent_terragrunt_dir()}/m"\n}\n',
      }),
      ['m/db/main.tf'],
      [],
    ],
    [
      'a source in an include',
      units(includes(), { ...modules, 'root.hcl': runs('${path_relative_from_include()}/m/vpc') }),
      ['m/vpc/x.tf'],
      a,
    ],
    ['an include', units(includes(), { 'root.hcl': '' }), ['root.hcl'], a],
    [
      'a nearer one that is deleted',
      units(includes(), { 'root.hcl': '', 'live/root.hcl': '' }),
      { 'live/root.hcl': null },
      a,
    ],
    ['not a farther one', units(includes(), { 'root.hcl': '', 'live/root.hcl': '' }), ['root.hcl'], []],
    ['what an include reads', units(includes(), { 'root.hcl': reading, 'live/env.hcl': '' }), ['live/env.hcl'], a],
    [
      'what that reads in turn',
      units(reading, { 'live/env.hcl': 'locals {\n  x = yamldecode(file("x.yml"))\n}\n' }),
      ['live/x.yml'],
      a,
    ],
    [
      'files that read each other end',
      units(reading, { 'live/env.hcl': 'locals {\n  x = read_terragrunt_config("a")\n}\n' }),
      ['x'],
      [],
    ],
    ['an optional file that is not there', units(optional), ['x'], []],
    ['until it is added', units(optional), ['region.hcl'], a],
    ['a computed name is watched in each folder above', units(computedName), ['vars/prod.tfvars'], a],
    ['and nowhere else', units(computedName), ['x'], []],
    ['the local branch of a conditional source', units(conditional, modules), ['m/base/main.tf'], a],
    ['which leaves no doubt', units(conditional, modules), ['m/db/main.tf'], []],
    ['read_tfvars_file', units('inputs = jsondecode(read_tfvars_file("../a.tfvars"))\n'), ['live/a.tfvars'], a],
    [
      'its var files',
      units(
        'terraform {\n  extra_arguments "v" {\n    optional_var_files = ["${get_terragrunt_dir()}/../a.tfvars"]\n  }\n}\n',
      ),
      ['live/a.tfvars'],
      a,
    ],
    ['a path in its inputs', units('inputs = {\n  dir = "${get_repo_root()}/src/app"\n}\n'), ['src/app/x.py'], a],
    ['a dependency', units(needs('../b')), ['live/b/terragrunt.hcl'], ['live/b', 'live/a']],
    ['one that is not listed', units(needs('../b')), ['live/b/terragrunt.hcl'], a, { 'working-directory': 'live/a' }],
    [
      'one in a file that it reads',
      units(reading, { 'live/env.hcl': needs('b') }),
      ['live/b/terragrunt.hcl'],
      ['live/b', 'live/a'],
    ],
  ])('%s', holds)
})

describe('tfengine', () => {
  const files = {
    'deploy/dev.hcl': '{{$recipes := "../recipes"}}\ntemplate "a" {\n  recipe_path = "{{$recipes}}/a.hcl"\n}\n',
    'deploy/prod.hcl': 'template "a" {\n  recipe_path = "github.com/acme/x//a.hcl?ref={{.ref}}"\n}\n',
    'recipes/a.hcl': 'template "b" {\n  component_path = "../components/b"\n}\n',
  }
  test.for([
    ['its config, and not the one beside it', 'deploy/prod.hcl', ['prod']],
    ['another file in its folder', 'deploy/data/x.yaml', ['dev', 'prod']],
    ['a recipe', 'recipes/a.hcl', ['dev']],
    ["a recipe's component", 'components/b/main.tf', ['dev']],
    ['not another recipe', 'recipes/b.hcl', []],
  ])('%s', async ([, path, expected]) => {
    expect(await planned(files, [path], { 'tfengine-config': 'deploy/dev.hcl\ndeploy/prod.hcl' })).toEqual(expected)
  })
})

test('exactly the roots that reach a changed module are planned', async () => {
  const callees = fc.array(fc.uniqueArray(fc.nat(4), { maxLength: 2 }), { minLength: 9, maxLength: 9 })
  const check = async (graph, changed) => {
    // The first five are modules, which call only later ones. The others are roots.
    const edges = graph.map((targets, at) => targets.filter((target) => at > 4 || target > at))
    const reaches = (at) => at === changed || edges[at].some(reaches)
    const code = (at) => (at > 4 ? backend() : '') + calls(...edges[at].map((target) => `../${target}`))
    const files = Object.fromEntries(edges.map((_, at) => [`${at}/main.tf`, code(at)]))
    expect(await planned(files, [`${changed}/main.tf`])).toEqual([5, 6, 7, 8].filter(reaches).map(String))
  }
  await fc.assert(fc.asyncProperty(callees, fc.nat(8), check), { numRuns: 40 })
})
