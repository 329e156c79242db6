import { describe, expect, test, vi } from 'vitest'
import { messageOf } from '../../src/model/failure.ts'
import { requestedEngine, requestedTools, requestedVersion } from '../../src/tools/request.ts'
import { folder } from '../support/files.mjs'
import { isolate, onPath, requiring, subject } from './subjects.ts'

isolate()

const lock = (host, header = '') => ({
  'envs/app/.terraform.lock.hcl': `${header}\nprovider "${host}/hashicorp/null" {\n  version = "3.2.4"\n}\n`,
})
const both = { tofu: '1.9.1', terraform: '1.5.7' }
const terraformFile = { '.terraform-version': '1.5.7' }

describe('the engine', () => {
  test.for([
    ['a version alone names it', terraformFile, [{ tofu: '1.9.1' }], 'tofu'],
    ['`engine` decides between two versions', {}, [{ ...both, engine: 'terraform' }], 'terraform'],
    ['the stronger level wins', {}, [{ terraform: '1.5.7' }, { engine: 'tofu' }], 'terraform'],
    ['a level that names both decides nothing', {}, [both, { engine: 'terraform' }], 'terraform'],
    ['the nearer version file wins', { ...terraformFile, 'envs/.opentofu-version': '1.9.1' }, [], 'tofu'],
    ['a file for other tools is passed by', { ...terraformFile, 'envs/.tool-versions': 'nodejs 24' }, [], 'terraform'],
    ['a version file wins over the lock file', { ...terraformFile, ...lock('registry.opentofu.org') }, [], 'terraform'],
    ['.tfswitchrc names terraform', { '.tfswitchrc': '1.5.7' }, [], 'terraform'],
    ['tfswitch may serve tofu', { '.tfswitchrc': '1.9.1', ...lock('registry.opentofu.org') }, [], 'tofu'],
    ['.tfswitchrc yields to any other file', { 'envs/.tfswitchrc': '1.5.7', '.opentofu-version': '1.9.1' }, [], 'tofu'],
    ["the lock file's registry names terraform", lock('registry.terraform.io'), [both], 'terraform'],
    ["the lock file's registry names tofu", lock('registry.opentofu.org'), [], 'tofu'],
    ["tofu may lock Terraform's registry", lock('registry.terraform.io', '# By "tofu init".'), [], 'tofu'],
  ])('%s', async ([, files, levels, name]) => {
    expect(await requestedEngine(subject(files, levels))).toMatchObject({ name, guessed: false })
  })

  test.for([
    ['the only one on PATH is no guess', { terraform: '' }, { name: 'terraform', guessed: false }],
    ['with both on PATH it is a guess', { terraform: '', tofu: '' }, { name: 'tofu', guessed: true }],
    ['with none on PATH it is a guess', {}, { name: 'tofu', guessed: true }],
  ])('%s', async ([, scripts, expected]) => {
    onPath(scripts)
    expect(await requestedEngine(subject())).toMatchObject(expected)
  })

  test("a machine's variable names it only where the repository does not", async () => {
    vi.stubEnv('TFENV_TERRAFORM_VERSION', '1.9.8')
    expect(await requestedEngine(subject())).toMatchObject({ name: 'terraform', exact: '1.9.8' })
    expect(await requestedEngine(subject(lock('registry.opentofu.org')))).toMatchObject({ name: 'tofu' })
  })

  test('a request tells what was written, and where', async () => {
    expect(await requestedEngine(subject({ 'envs/.terraform-version': 'v1.5.7' }))).toEqual({
      name: 'terraform',
      guessed: false,
      wanted: 'v1.5.7',
      exact: '1.5.7',
      origin: 'envs/.terraform-version',
      file: 'envs/.terraform-version',
    })
  })
})

const RELEASES = {
  terraform: ['1.16.0-rc1', '1.15.5', '1.14.2', '1.9.8', '1.5.7', '1.5.0', '1.1.9', '0.12.31'],
  tofu: ['1.12.6', '1.11.5', '1.9.1', '1.6.0'],
}

/** An exact version is marked with `=`: it needs no list of releases. */
async function chosen(name, spec) {
  const { selector } = await requestedVersion(name, spec)
  return selector.exact
    ? `=${selector.exact}`
    : (selector.pick(RELEASES[name]) ?? selector.otherwise.pick(RELEASES[name]))
}
const tfenv = (text) => ({ '.terraform-version': text })
const mise = (value, file = 'mise.toml') => ({ [file]: `[tools]\nterraform = ${value}\n` })
const asdf = (text) => ({ '.tool-versions': `nodejs 24.1.0\n${text}\n` })

describe('the version', () => {
  test.for([
    ['an input wins over the config and files', tfenv('1.1.9'), '=1.9.8', [{ terraform: '1.9.8' }, both]],
    ['the config wins over files', tfenv('1.1.9'), '=1.5.7', [{ engine: 'terraform' }, both]],
    ['a file that decides nothing is not read', { 'mise.toml': '[' }, '=1.5.7', [both]],
    ['latest is no prerelease', {}, '1.15.5', [{ terraform: 'latest' }]],
    ['!= picks no prerelease', {}, '1.14.2', [{ terraform: '!= 1.15.5' }]],
    ['a constraint may name a prerelease', {}, '1.16.0-rc1', [{ terraform: '>= 1.16.0-beta1' }]],
    ['two parts in a setting are exact', {}, '=1.5.0', [{ terraform: '1.5' }]],
    ['a file wins over required_version', { ...tfenv('1.1.9'), ...requiring('1.5.7') }, '=1.1.9'],
    ['the nearest file wins, of whatever kind', { ...tfenv('1.1.9'), ...mise('"1.5.7"', 'envs/mise.toml') }, '=1.5.7'],
    ['a BOM, comments, a v and CRLF are dropped', tfenv('\ufeff# Ours\r\n\r\n v1.9.8 # pinned\r\n'), '=1.9.8'],
    ['.tfswitchrc gives a version', { ...tfenv('1.1.9'), 'envs/app/.tfswitchrc': '1.5.7\n' }, '=1.5.7'],
    ['.terraform-version wins over .tfswitchrc', { ...tfenv('1.1.9'), '.tfswitchrc': '1.5.7' }, '=1.1.9'],
    ['UTF-16 is read', tfenv(Buffer.from('\ufeff1.9.8\r\n', 'utf16le')), '=1.9.8'],
    ['a file may hold a constraint', tfenv('~> 1.5.0'), '1.5.7'],
    ['latest:REGEX is unanchored', tfenv('latest:^1.1'), '1.15.5'],
    ["latest:REGEX has grep's repetition", tfenv('latest:^0\\.[[:digit:]]\\+\\.'), '0.12.31'],
    ["latest:REGEX has grep's groups", tfenv('latest:^1\\.\\(5\\|1\\)\\.'), '1.5.7'],
    ['a letter in latest:REGEX admits prereleases', tfenv('latest:rc'), '1.16.0-rc1'],
    ['min-required is padded', { ...tfenv('min-required'), ...requiring('>= 1.5') }, '=1.5.0'],
    ['min-required is never one that fails', { ...tfenv('min-required'), ...requiring('< 1.9, > 1.5') }, '1.5.7'],
    ['latest-allowed reads every item', { ...tfenv('latest-allowed'), ...requiring('>= 1.0, < 1.9') }, '1.5.7'],
    ['latest-allowed with no constraint is latest', tfenv('latest-allowed'), '1.15.5'],
    ['.tool-versions gives its first version', asdf('terraform\t1.5.7 1.9.8 # two'), '=1.5.7'],
    ['a similar plugin is not the tool', asdf('terraform-docs 0.17.0\nterraform 1.9.8'), '=1.9.8'],
    ["asdf's latest:PREFIX", asdf('terraform latest:1.5'), '1.5.7'],
    ['a mise prefix ends at a dot', mise('"1.1"'), '1.1.9'],
    ["mise's prefix:", mise('"prefix:0"'), '0.12.31'],
    ["mise's sub-N:", mise('"sub-0.1:latest"'), '1.14.2'],
    ['a mise list', mise('["1.9", "1.5"]'), '1.9.8'],
    ['a mise table', mise('{ version = "1.5.7" }'), '=1.5.7'],
    ['a mise backend', { 'mise.toml': '[tools]\n"aqua:hashicorp/terraform" = "1.5.7"' }, '=1.5.7'],
    ['mise.local.toml wins over mise.toml', { ...mise('"1.9"'), ...mise('"1.5"', 'mise.local.toml') }, '1.5.7'],
    ['mise wins over .tool-versions', { ...asdf('terraform 1.9.8'), ...mise('"1.5"', '.config/mise.toml') }, '1.5.7'],
    ['mise merges tool by tool', { ...mise('"1.5"'), 'envs/mise.toml': '[tools]\nnode = 24' }, '1.5.7'],
    ['every required_version holds', { ...requiring('~> 1.4'), ...requiring('< 1.9', 'more.tf') }, '1.5.7'],
    [
      'an override replaces required_version',
      { ...requiring('1.1.9'), ...requiring('1.9.8', 'override.tf') },
      '=1.9.8',
    ],
    [
      'so does that of a local module',
      { ...requiring('~> 1.4'), 'envs/app/m.tf': 'module "m" { source = "./m" }', ...requiring('< 1.9', 'm/v.tf') },
      '1.5.7',
    ],
    [
      'and that of a module that JSON calls',
      { 'envs/app/m.tf.json': '{"module":{"m":{"source":"./m"}}}', ...requiring('< 1.9', 'm/v.tf') },
      '1.5.7',
    ],
    ['JSON has required_version too', { 'envs/app/a.tf.json': '{"terraform":{"required_version":"<1.9"}}' }, '1.5.7'],
    ['terraform reads no .tofu file', requiring('1.9.8', 'versions.tofu'), '1.15.5'],
  ])('%s', async ([, files, expected, levels]) => {
    expect(await chosen('terraform', subject(files, levels))).toBe(expected)
  })

  const language = 'language {\n  compatible_with {\n    opentofu = ">= 1.12"\n  }\n}\n'
  test.for([
    ['.tool-versions calls it opentofu', asdf('opentofu 1.9.1'), '=1.9.1'],
    ['a .tofu file hides its .tf file', { ...requiring('1.9.1'), 'envs/app/versions.tofu': '' }, '1.12.6'],
    ['required_version holds where a release meets it', requiring('~> 1.9.0'), '1.9.1'],
    ['one that is meant for Terraform leaves the releases that skip it', requiring('1.5.7'), '1.12.6'],
    ['a language block replaces it', { ...requiring('~> 1.9.0'), 'envs/app/language.tf': language }, '1.12.6'],
    ['min-required is a release of tofu', { '.opentofu-version': 'min-required', ...requiring('>= 1.0') }, '1.6.0'],
  ])('tofu: %s', async ([, files, expected]) => expect(await chosen('tofu', subject(files))).toBe(expected))

  test("tfenv's variable wins over files, and the environment's own over the machine's", async () => {
    vi.stubEnv('TFENV_TERRAFORM_VERSION', '1.9.8')
    const env = { TFENV_TERRAFORM_VERSION: '1.5.7' }
    expect(await chosen('terraform', subject(tfenv('1.1.9')))).toBe('=1.9.8')
    expect(await chosen('terraform', subject(tfenv('1.1.9'), [], { env }))).toBe('=1.5.7')
  })

  test('no file above the tree counts', async () => {
    const spec = subject(tfenv('1.1.9'))
    expect(await chosen('terraform', { ...spec, root: spec.path, dir: '.' })).toBe('1.15.5')
  })

  test('a generated root has the files of its config, and its own required_version', async () => {
    const generated = { generatedBy: {}, path: folder({ 'main.tf': 'terraform { required_version = "~> 1.5.0" }' }) }
    expect(await chosen('terraform', subject({ 'envs/.terraform-version': 'min-required' }, [], generated))).toBe(
      '=1.5.0',
    )
    expect(await requestedEngine(subject(lock('registry.terraform.io'), [], generated))).toMatchObject({
      name: 'terraform',
      wanted: '~> 1.5.0',
      file: undefined,
    })
  })
})

test.for([
  ['a bad input', {}, /`tofu-version` in the inputs is `banana`/, [{ tofu: 'banana' }]],
  ["npm's syntax", {}, /`\^1\.9`.*`~> 1\.9\.0`/, [{ tofu: '^1.9' }]],
  ['a path for a version', tfenv('../../bin'), /^\.terraform-version:1: .*`\.\.\/\.\.\/bin`/],
  ['a bad regular expression', tfenv('latest:\\(1'), /`latest:\\\(1`/],
  ['an empty version file', tfenv('# Soon\n'), /^\.terraform-version: .*no terraform version/],
  ['two versions in one file', tfenv('1.5.7\n1.9.8'), /:2: .*`1\.5\.7` and `1\.9\.8`/],
  ['min-required with nothing required', tfenv('min-required'), /needs a `required_version`/],
  ['a tool without a version', asdf('terraform'), /\.tool-versions is empty/],
  ['a build from source', asdf('terraform ref:main'), /^\.tool-versions:2: .*`ref:main`/],
  ['a number that would lose its zero', mise('1.10'), /^mise\.toml: .*in quotes/],
  ['broken TOML', mise('"1.5'), /^mise\.toml:2: /],
  ['a bad required_version', requiring('1.5.x'), /^envs\/app\/versions\.tf:2: .*1\.5\.x/],
  ['both engines in a level', {}, /Both .* the inputs.*Set `engine`/, [both]],
  ['both engines in a folder', { ...tfenv('1.5.7'), ...asdf('opentofu 1.9.1') }, /\.terraform-version and \.tool-v/],
])('%s is bad input', async ([, files, message, levels]) => {
  const failure = await requestedEngine(subject(files, levels)).catch((error) => error)
  expect([failure.reason, messageOf(failure)]).toEqual(['bad-input', expect.stringMatching(message)])
})

test('the requested tools are all that anything names', async () => {
  const spec = subject({ 'envs/.terragrunt-version': '1.0.6' }, [{ engine: 'tofu' }, { tfengine: '0.7.0' }])
  expect(await requestedTools(spec)).toEqual(['tofu', 'terragrunt', 'tfengine'])
  expect(await requestedTools(subject(requiring('1.5.7')))).toEqual([])
  await expect(requestedTools(subject({}, [{ terragrunt: 'new' }]))).rejects.toThrow('`new`')
})
