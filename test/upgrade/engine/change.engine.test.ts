import { dirname } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { parsePin, printPin } from '../../../src/model/tools.ts'
import { engineChange } from '../../../src/upgrade/engine/change.ts'
import { mixedFindings } from '../../../src/upgrade/engine/mixed.ts'
import { program } from '../../support/programs.mjs'
import { downloads, environment, item, services, T12, T15, TOFU11, TOFU9 } from './support.ts'

afterEach(() => vi.unstubAllEnvs())

const requiring = (constraint) => ({ 'versions.tf': `terraform {\n  required_version = "${constraint}"\n}\n` })
const LOCK = { '.terraform.lock.hcl': 'provider "registry.terraform.io/hashicorp/null" {\n  version = "3.2.4"\n}\n' }

test.for([
  ['another version in the config', [TOFU9], [TOFU11], [TOFU9, TOFU11]],
  ['another engine', [T15], [TOFU11], [T15, TOFU11]],
  [
    'another version file',
    [undefined, { '../.terraform-version': '1.5.7' }],
    [undefined, { '.opentofu-version': '1.11.5' }],
    [T15, TOFU11],
  ],
  [
    'another exact required_version',
    [undefined, { ...LOCK, ...requiring('1.3.9') }],
    [undefined, { ...LOCK, ...requiring('1.5.7') }],
    ['terraform@1.3.9', T15],
  ],
  [
    'a base that requires a version from before OpenTofu had Terraform',
    [undefined, requiring('0.12.31')],
    [TOFU11],
    [T12, TOFU11],
  ],
  ['a first pin away from the engine on PATH', [undefined], [TOFU11], [TOFU9, TOFU11], { onPath: TOFU9 }],
  ['the starting engine can be given', [TOFU11], [TOFU11], [T15, TOFU11], { from: T15 }],
  ['the starting engine needs no base', undefined, [TOFU11], [T15, TOFU11], { from: T15 }],
  ['no change: the starting engine is the pin', [T15], [TOFU11], undefined, { from: TOFU11 }],
  ['no change: a new environment', undefined, [TOFU11]],
  ['no change: the pin moves to another file', [TOFU11], [undefined, { '.tool-versions': 'opentofu 1.11.5' }]],
  ['no change: the same version, spelled otherwise', ['tofu@v1.11.5'], [TOFU11]],
  ['no change: both sides float in the same way', ['tofu@latest'], ['tofu@latest']],
  ['no change: no pin on either side', [undefined, requiring('>= 1.0')], [undefined, requiring('>= 1.0')]],
  ['no change: a first pin that the base allows', [undefined, { ...LOCK, ...requiring('>= 1.0') }], [T15]],
  ['no change: a first pin, where the base does not tell its engine', [undefined], [T15]],
  ['no change: a first pin of the engine on PATH', [undefined], [TOFU9], undefined, { onPath: TOFU9 }],
  [
    'no change: a new bound that the engine on PATH meets',
    [undefined, requiring('>= 1.0')],
    [undefined, requiring('>= 1.8')],
    undefined,
    { onPath: TOFU9 },
  ],
])('%s', async ([, before, after, expected, { from, onPath } = {}]) => {
  const [base, head] = [before && environment(...before), environment(...after)]
  vi.stubEnv('PATH', onPath ? dirname(program(onPath)) : '')
  const change = await engineChange(base, head, services(), from && parsePin(from))
  expect([change && [change.from, change.to].map(printPin), downloads]).toEqual([expected, []])
})

const providers = (entry) => `terraform {\n  required_providers {\n    null = ${entry}\n  }\n}\n`
const CODE = {
  'main.tf': `${item('db')}\nmodule "net" {\n  source = "../net"\n}\n\nlocals {\n  script = file("\${path.module}/files/boot.sh")\n}\n`,
  'providers.tf': providers('"2.1.2"'),
  'terraform.tfvars': 'size = 1\n',
  'files/boot.sh': 'true\n',
  '../net/main.tf': item('vpc'),
}

test.for([
  ['a resource is an edit', { 'main.tf': CODE['main.tf'].replace('"a"', '"b"') }, { file: 'app/main.tf', line: 1 }],
  ['a local module is an edit', { '../net/main.tf': `\n${item('vpc', '"b"')}` }, { file: 'net/main.tf', line: 2 }],
  ['a removal is an edit', { '../net/main.tf': '' }, { file: 'net/main.tf' }],
  ['a provider version is an edit', { 'providers.tf': providers('"3.2.4"') }, { file: 'app/providers.tf', line: 3 }],
  ['a value is an edit', { 'terraform.tfvars': 'size = 2\n' }, { file: 'app/terraform.tfvars' }],
  ['a file that the code reads is an edit', { 'files/boot.sh': 'false\n' }, { file: 'app/files/boot.sh' }],
  ['a variable in the config is an edit', {}, {}, { variables: [{ values: { size: 2 } }] }],
  ['the pin is none', { '.opentofu-version': '1.11.5' }],
  ['required_version is none', requiring('>= 1.11')],
  ['the lock file is none', LOCK],
  ['a provider source is none', { 'providers.tf': providers('{ source = "hashicorp/null", version = "2.1.2" }') }],
  [
    'comments and layout are none',
    { 'main.tf': `# Note\n${CODE['main.tf'].replaceAll(' = ', '   = ')}`, 'terraform.tfvars': 'size=1 # Note\n' },
  ],
  ['moving a block to another file is none', { '../net/main.tf': '', '../net/vpc.tf': item('vpc') }],
  ['other files are none', { 'README.md': 'Notes', '../other/main.tf': item('x') }],
])('mixed: %s', async ([, edits, place, settings]) => {
  const changed = Object.keys(edits).map((name) => `app/${name}`.replace('app/../', ''))
  const comparison = {
    base: environment(T15, CODE),
    head: environment(TOFU11, { ...CODE, ...edits }, { settings }),
    changed,
  }
  const findings = await mixedFindings(comparison, parsePin(T15), parsePin(TOFU11))
  expect(findings).toMatchObject(place ? [{ kind: 'upgrade-mixed', severity: 'warning', ...place }] : [])
})
