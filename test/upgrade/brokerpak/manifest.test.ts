import fc from 'fast-check'
import { expect, test } from 'vitest'
import { printPin } from '../../../src/model/tools.ts'
import { checkManifest } from '../../../src/upgrade/brokerpak/manifest.ts'
import { manifestFindings, upgradeSettings } from '../../../src/upgrade/engine/settings.ts'
import { folder } from '../../support/files.mjs'

const HEADER = `packversion: 1
name: databases
version: 2.0.0
platforms: [{ os: linux, arch: amd64 }]
service_definitions: [postgres.yml]
`
/** A list with one entry on each line, so that its first entry follows its key. */
const listed = (key, entries) =>
  entries.length ? `${key}:\n${entries.map((entry) => `- { ${entry} }\n`).join('')}` : ''
const tofu = (version, isDefault = false) => `name: tofu, version: ${version}${isDefault ? ', default: true' : ''}`
/** The binaries start at line 7. */
const pak = (binaries, steps = []) =>
  HEADER +
  listed('terraform_binaries', binaries) +
  listed(
    'terraform_upgrade_path',
    steps.map((step) => `version: ${step}`),
  )
const TWO = [tofu('1.8.0'), tofu('1.9.1', true)]
const VALID = pak(TWO, ['1.8.0', '1.9.1'])

test.for([
  ['a valid manifest has no findings', VALID, []],
  ['1.10 is text, and comes after 1.9', pak([tofu('1.9'), tofu('1.10', true)], ['1.9', '1.10']), []],
  [
    'a prerelease comes before its release',
    pak([tofu('1.9.0-rc2'), tofu('1.9.0-rc10'), tofu('1.9.0', true)], ['1.9.0-rc2', '1.9.0']),
    [],
  ],
  ['the path is optional, and a lone engine needs no flag', pak([tofu('1.9.1')]), []],
  ['not every engine need be on the path', pak(TWO, ['1.9.1']), []],
  ['a plain binary takes any version', pak([...TWO, 'name: psql, version: nightly']), []],
  [
    'yes is true, and keys without a value are absent',
    `${pak([tofu('1.8.0'), 'name: tofu, version: 1.9.1, default: yes'])}metadata:\nparameters: ~\n`,
    [],
  ],
  [
    'anchors and merges are followed',
    `${HEADER}terraform_binaries:\n- &first { name: tofu, version: 1.8.0 }\n- { <<: *first, version: 1.9.1, default: true }\n`,
    [],
  ],
  ['a step must be a version', pak(TWO, ['soon', '1.9.1']), [[10, /not a version/]]],
  ['steps ascend', pak(TWO, ['1.9.1', '1.8.0']), [[11, /ascending/]]],
  ['a step may not repeat', pak(TWO, ['1.9.1', '1.9.1']), [[11, /ascending/]]],
  ['the first step is above 0.0.0', pak(TWO, ['0.0.0', '1.9.1']), [[10, /ascending/]]],
  ['a step needs an engine with the same text', pak(TWO, ['v1.8.0', '1.9.1']), [[10, /v1\.8\.0.*no corresponding/]]],
  [
    'terraform satisfies no step',
    pak(['name: terraform, version: 1.5.7', ...TWO], ['1.5.7', '1.9.1']),
    [[11, /no corresponding/]],
  ],
  ['the path ends at the default', pak(TWO, ['1.8.0']), [[10, /default/]]],
  ['the end of the path needs the flag, even on a lone engine', pak([tofu('1.9.1')], ['1.9.1']), [[9, /default/]]],
  ['there must be binaries', HEADER, [[1, /terraform_binaries.*missing/]]],
  [
    'a binary needs a name and a version',
    pak(['source: x']),
    [
      [7, /name.*missing/],
      [7, /version.*missing/],
    ],
  ],
  [
    'a provider has at most three parts',
    pak(['name: terraform-provider-a, version: 1.0.0, provider: a/b/c/d']),
    [[7, /format/]],
  ],
  ['only tofu can be the default', pak(['name: psql, version: 1, default: true']), [[7, /only valid/]]],
  [
    'engines and providers need real versions',
    pak([tofu('x'), 'name: terraform-provider-a, version: y']),
    [
      [7, /not a version/],
      [8, /not a version/],
    ],
  ],
  ['an engine is listed once', pak([tofu('1.9.1', true), tofu('1.9.1')]), [[8, /duplicate/]]],
  ['several engines need a default', pak([tofu('1.8.0'), tofu('1.9.1')]), [[6, /none is marked/]]],
  ['there is one default', pak([tofu('1.8.0', true), tofu('1.9.1', true)]), [[8, /Multiple/]]],
  ['the default is the highest', pak([tofu('1.8.0', true), tofu('1.9.1')]), [[7, /highest/]]],
  ['packversion is 1', VALID.replace('packversion: 1', 'packversion: 2'), [[1, /must be 1/]]],
  ['a required list may not be empty', VALID.replace('[postgres.yml]', '[]'), [[5, /service_definitions.*empty/]]],
  ['a platform is one that the broker knows', VALID.replace('amd64', 'sparc'), [[4, /linux\/sparc/]]],
  ['a parameter has a description', `${VALID}parameters:\n- name: REGION\n`, [[13, /description.*missing/]]],
  [
    'no key is unknown, at any depth',
    `${pak([`${tofu('1.9.1')}, url: x`])}constructor: x\n`,
    [
      [7, /no key `url`/],
      [8, /no key `constructor`/],
    ],
  ],
  ['a step is a map, which is said once', `${pak(TWO)}terraform_upgrade_path:\n- 1.9.1\n`, [[10, /must be a map/]]],
  ['a flag is true or false', pak(['name: tofu, version: 1.9.1, default: perhaps']), [[7, /`true` or `false`/]]],
  ['replacements are a map', `${VALID}terraform_state_provider_replacements: [a]\n`, [[12, /must be a map/]]],
  ['a key may not repeat', `${VALID}name: again\n`, [[12, /not valid YAML/]]],
  ['a no-break space is named', VALID.replace('packversion: ', 'packversion:\u00a0'), [[1, /no-break space/]]],
  ['lines may end in CR', VALID.replaceAll('\n', '\r'), []],
  ['an alias needs its anchor', `${VALID}metadata: *lost\n`, [[1, /not valid YAML/]]],
  ['a manifest is a map', '- a\n', [[1, /The manifest must be a map/]]],
  [
    'all errors come at once, in the order of their lines',
    pak([tofu('1.8.0'), tofu('1.9.1')], ['1.7.0', '1.9.1']),
    [
      [6, /none is marked/],
      [10, /no corresponding/],
      [11, /terminate/],
    ],
  ],
])('%s', async ([, text, expected]) => {
  const common = { kind: 'upgrade-path-invalid', severity: 'breaking', file: 'manifest.yml' }
  expect(await checkManifest(text, 'manifest.yml')).toMatchObject(
    expected.map(([line, message]) => ({ ...common, line, message: expect.stringMatching(message) })),
  )
})

test('a damaged manifest gives findings with lines, and never throws', async () => {
  const damage = fc.tuple(fc.nat(VALID.length), fc.nat(12), fc.string({ maxLength: 4 }))
  await fc.assert(
    fc.asyncProperty(damage, async ([at, length, text]) => {
      const findings = await checkManifest(VALID.slice(0, at) + text + VALID.slice(at + length), 'manifest.yml')
      expect(findings.filter(({ line }) => !(line >= 1))).toEqual([])
    }),
  )
})

const settings = (text, own = {}) =>
  upgradeSettings({ root: folder({ 'pak/manifest.yml': text }), upgrade: { brokerpak: 'pak/manifest.yml', ...own } })

test.for([
  [
    'steps are named as their releases',
    pak([tofu('1.9'), tofu('v1.10', true)], ['1.9', 'v1.10']),
    ['tofu@1.9.0', 'tofu@1.10.0'],
  ],
  [
    'an older pak names Terraform',
    pak(['name: terraform, version: 1.5.7', tofu('1.9.1', true)], ['1.5.7', '1.9.1']),
    ['terraform@1.5.7', 'tofu@1.9.1'],
  ],
  ['without a path, the default engine is the one step', pak(TWO), ['tofu@1.9.1']],
  ['a rule that only the broker needs does not stop the path', `${VALID}colour: red\n`, ['tofu@1.8.0', 'tofu@1.9.1']],
])('%s', async ([, text, path]) => expect((await settings(text)).path.map(printPin)).toEqual(path))

test("the config's own replacements win over the manifest's", async () => {
  const text = `${VALID}terraform_state_provider_replacements: { a/a: b/a, a/b: b/b }\n`
  expect((await settings(text, { providerReplacements: { 'a/b': 'c/b' } })).replacements).toEqual({
    'a/a': 'b/a',
    'a/b': 'c/b',
  })
})

test.for([
  [
    'a path that descends is bad input at its line',
    pak(TWO, ['1.9.1', '1.8.0']),
    { file: 'pak/manifest.yml', line: 11 },
  ],
  ['a manifest with no engine is bad input', HEADER, { file: 'pak/manifest.yml', line: 1 }],
  ['a manifest that is missing is bad input', null, {}],
])('%s', ([, text, place]) => expect(settings(text)).rejects.toMatchObject({ reason: 'bad-input', place }))

test.for([
  ['another edit leaves the manifest alone', 'pak.yml', 'pak.yml', ['main.tf'], undefined],
  ['an edit of the manifest is checked', 'pak.yml', 'pak.yml', ['pak.yml'], 'upgrade-path-invalid'],
  ['a manifest that is newly named is checked', 'old.yml', 'pak.yml', [], 'upgrade-path-invalid'],
  ["a new environment's manifest is checked", undefined, 'pak.yml', [], 'upgrade-path-invalid'],
  ['a manifest that is deleted is not checked', 'gone.yml', 'gone.yml', ['gone.yml'], 'not-checked'],
])('%s', async ([, before, brokerpak, changed, kind]) => {
  const head = { root: folder({ 'pak.yml': 'packversion: 2\n' }), upgrade: { brokerpak } }
  const [first] = await manifestFindings(head, before && { upgrade: { brokerpak: before } }, changed)
  expect(first?.kind).toBe(kind)
})
