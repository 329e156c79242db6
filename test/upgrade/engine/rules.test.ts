import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseModule } from '../../../src/hcl/module.ts'
import { loadParser } from '../../../src/hcl/parser.ts'
import { parsePin, printPin } from '../../../src/model/tools.ts'
import { restricted } from '../../../src/upgrade/engine/arguments.ts'
import { backUp } from '../../../src/engine/backups.ts'
import { effectsOf } from '../../../src/upgrade/engine/effects.ts'
import { PinnedProviders } from '../../../src/upgrade/engine/pinned-providers.ts'
import { comparePins, stepsBetween } from '../../../src/upgrade/engine/path.ts'
import { replacementsFor } from '../../../src/upgrade/engine/providers.ts'
import { listedAddresses, readState } from '../../../src/upgrade/state.ts'
import { folder } from '../../support/files.mjs'

const PATH = ['terraform@0.13.7', 'terraform@1.9.8', 'tofu@1.6.2', 'tofu@1.10.0'].map(parsePin)

test.for([
  ['neither pin is repeated', 'terraform@0.13.7', 'tofu@1.10.0', 'terraform@1.9.8 tofu@1.6.2 tofu@1.10.0'],
  ['the pins need not be on the path', 'terraform@1.5.7', 'tofu@1.9.1', 'terraform@1.9.8 tofu@1.6.2 tofu@1.9.1'],
  ['terraform to tofu is up, whatever the numbers', 'terraform@1.15.5', 'tofu@1.7.0', 'tofu@1.6.2 tofu@1.7.0'],
  ['going back is one step', 'tofu@1.11.5', 'terraform@1.5.7', 'terraform@1.5.7'],
])('steps: %s', ([, from, to, expected]) => {
  expect(stepsBetween(PATH, parsePin(from), parsePin(to)).map(printPin).join(' ')).toBe(expected)
})

test('steps ascend and end at the new pin', () => {
  const pin = fc.record({
    name: fc.constantFrom('terraform', 'tofu'),
    version: fc.nat(12).map((minor) => `1.${minor}.0`),
  })
  fc.assert(
    fc.property(fc.array(pin), pin, pin, (path, from, to) => {
      const steps = stepsBetween(path, from, to)
      expect(steps.at(-1)).toBe(to)
      expect(steps.slice(1).filter((step, index) => comparePins(steps[index], step) >= 0)).toEqual([])
    }),
  )
})

async function configuration(...sources) {
  const text = (source) => `terraform {\n  required_providers {\n    ${source}\n  }\n}\n`
  const modules = await Promise.all(sources.map((source) => parseModule([{ path: 'main.tf', text: text(source) }])))
  return new Map(modules.map((module, index) => [index ? `child${index}` : '', module]))
}

const [TF, TOFU] = ['registry.terraform.io', 'registry.opentofu.org']

test.for([
  ["a legacy provider is HashiCorp's by default", ['-/null'], {}, 'tofu', [['-/null', `${TOFU}/hashicorp/null`]]],
  ['a child module can tell its source', ['-/gitlab'], {}, 'terraform', [['-/gitlab', `${TF}/gitlabhq/gitlab`]]],
  [
    'a rule comes first',
    ['-/gitlab'],
    { [`${TF}/-/gitlab`]: 'example.com/acme/gitlab' },
    'tofu',
    [['-/gitlab', 'example.com/acme/gitlab']],
  ],
  [
    'a rule without a host fits either registry',
    [`${TF}/old/dns`],
    { 'old/dns': 'new/dns' },
    'tofu',
    [[`${TF}/old/dns`, `${TOFU}/new/dns`]],
  ],
  [
    'rules chain in their order',
    [`${TF}/a/x`],
    { 'a/x': 'b/x', 'b/x': 'c/x' },
    'terraform',
    [
      [`${TF}/a/x`, `${TF}/b/x`],
      [`${TF}/b/x`, `${TF}/c/x`],
    ],
  ],
  ['a rule for a provider that is not there does nothing', [`${TF}/a/x`], { 'b/x': 'c/x' }, 'tofu', []],
  ['OpenTofu moves to its registry by itself', [`${TF}/a/x`], {}, 'tofu', []],
  ['Terraform does not', [`${TOFU}/a/x`], {}, 'terraform', [[`${TOFU}/a/x`, `${TF}/a/x`]]],
  ['a host that the code spells out stays', [`${TOFU}/acme/own`], {}, 'terraform', []],
])('replacements: %s', async ([, providers, rules, engine, expected]) => {
  const code = await configuration(`own = { source = "${TOFU}/acme/own" }`, 'gitlab = { source = "gitlabHQ/gitlab" }')
  expect(replacementsFor(providers, rules, code, engine).map(({ from, to }) => [from, to])).toEqual(expected)
})

test('a lock entry keeps its hashes at its own registry only, and another version is refused', async () => {
  const entry = `provider "${TF}/hashicorp/tls" {\n  version = "3.1.0"\n  hashes = ["h1:x"]\n}`
  const pinned = new PinnedProviders((await loadParser())({ path: 'lock.hcl', text: `${entry}\n` }), 'tofu')
  expect(pinned.lockFile('tofu')).toBe(`provider "${TOFU}/hashicorp/tls" {\n  version = "3.1.0"\n}\n\n${entry}\n`)
  expect(() => pinned.confirm(`+ provider ${TOFU}/hashicorp/tls v4.3.0`, new Map())).toThrow(/must stay at `3.1.0`/)
  pinned.confirm('+ provider.null v2.1.2', new Map())
  expect(() => pinned.confirm(`+ provider ${TF}/hashicorp/null v3.2.4`, new Map())).toThrow(/must stay at `2.1.2`/)
})

test('a state gives its providers, and the addresses that an engine lists', () => {
  const resource = (provider, more) => ({ mode: 'managed', type: 'a_b', name: 'c', provider, instances: [{}], ...more })
  const resources = [
    resource('module.x.provider.aws.west', {
      module: 'module.x["a.b"]',
      instances: [{ index_key: 0 }, { index_key: 0, deposed: 'ab' }, { index_key: 1 }],
    }),
    resource(`provider["${TOFU}/-/null"].other`),
    resource('provider.terraform', { mode: 'data' }),
  ]
  const state = readState(JSON.stringify({ version: 4, terraform_version: '0.12.31', serial: 1, resources }))
  expect(state.providers).toEqual(['-/aws', '-/null'])
  expect(state.addresses).toEqual(
    listedAddresses('data.a_b.c\r\na_b.c\nmodule.x["a.b"].a_b.c[0]\nmodule.x["a.b"].a_b.c[1]\n'),
  )
})

test('text that is no state is refused without being quoted', () => {
  expect(() => readState('{"password": hunter2}')).toThrow(/^The backend gave something that is not a state\.$/)
})

test.for([
  ['a new value changes', { action: 'update', before: { a: 1 }, after: { a: 2 } }, ['update']],
  [
    'an unknown value changes',
    { action: 'update', before: { a: 1 }, after: {}, afterUnknown: { a: true } },
    ['update'],
  ],
  [
    'a new sensitive value changes',
    { action: 'update', before: { a: 1 }, after: { a: 2 }, afterSensitive: { a: true } },
    ['update'],
  ],
  ['a tainted object is replaced', { action: 'replace', before: { a: 1 }, after: { a: 1 } }, ['replace']],
  ['a move is for apply', { action: 'no-op', previousAddress: 'a.old' }, ['move']],
  ['an import is for apply', { action: 'no-op', importing: true }, ['import']],
  ['an action that we do not know changes', { action: 'unrecognised' }, ['change']],
  [
    'a new mark alone is no change',
    { action: 'update', before: { a: 1 }, after: { a: 1 }, afterSensitive: { a: true } },
    [],
  ],
  ['a read is no change', { action: 'read', mode: 'data' }, []],
  ['the path of the copy is no change', { action: 'update', before: { a: '/repo/x' }, after: { a: '/copy/x' } }, []],
  [
    'the path of the copy hides no other change',
    { action: 'update', before: { a: '/repo/x', b: 1 }, after: { a: '/copy/x', b: 2 } },
    ['update'],
  ],
])('effects: %s', ([, change, verbs]) => {
  const resources = [{ address: 'a.b', mode: 'managed', importing: false, replacePaths: [], ...change }]
  expect(effectsOf({ resources }, { copy: '/copy', original: '/repo' }).map(({ verb }) => verb)).toEqual(verbs)
})

test('only harmless arguments are kept', () => {
  const settings = {
    backendConfig: ['key=a'],
    initArgs: ['-upgrade', '-plugin-dir', 'bin', '-backend-config=b=c'],
    env: {},
  }
  const inherited = {
    TF_CLI_ARGS: '-state=real -var d=e',
    TF_CLI_ARGS_plan: `-destroy -var 'a=b c' -var-file="my file"`,
    TF_CLI_ARGS_apply: '-refresh-only=false',
  }
  expect(restricted(settings, inherited, 'local')).toMatchObject({
    backendConfig: [],
    initArgs: ['-plugin-dir', 'bin'],
    env: { TF_CLI_ARGS: '-var d=e', TF_CLI_ARGS_apply: '' },
  })
  expect(restricted(settings, {}, 'real')).toMatchObject({
    backendConfig: ['key=a'],
    initArgs: ['-plugin-dir', 'bin', '-backend-config=b=c'],
  })
})

test('a backup is never hidden or overwritten', () => {
  const backups = folder()
  const names = ['first', 'second'].map((text) => backUp(backups, '.', { text, serial: 7 }))
  expect(names).toEqual(['%2E.serial-7.tfstate', '%2E.serial-7.2.tfstate'])
  expect(names.map((name) => readFileSync(join(backups, name), 'utf8'))).toEqual(['first', 'second'])
})
