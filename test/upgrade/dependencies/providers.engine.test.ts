import { expect, test } from 'vitest'
import { learnSecrets } from '../../../src/engine/secrets/learn.ts'
import { Session } from '../../../src/engine/session.ts'
import { checkDependencies } from '../../../src/upgrade/dependencies.ts'
import { hits, locking, propose, requiring } from './world.ts'

const [VERSIONS, LOCK] = ['app/versions.tf', 'app/.terraform.lock.hcl']
const random = (version) => ({ [VERSIONS]: requiring({ 'hashicorp/random': version }) })
const locked = (...given) => ({ [LOCK]: locking('hashicorp/random', ...given) })

test.for([
  ['a file that is no configuration', random('3.1.0'), { 'notes.txt': 'version = 2' }],
  ['an edit that touches no version', random('3.1.0'), { 'app/main.tf': 'resource "random_pet" "a" {}\n' }],
  ['an argument that is called version', random('3.1.0'), { 'app/main.tf': 'locals {\n  version = "2.0"\n}\n' }],
  ['another spelling of one version', random('3.1.0'), random('= 3.1')],
  [
    'a lock file that gains hashes',
    { ...random('>= 3'), ...locked('3.1.0') },
    { [LOCK]: locking('hashicorp/random', '3.1.0').replace('}', '  constraints = ">= 3.0.0"\n  hashes = ["h1:a"]\n}') },
  ],
  [
    'a lock file that changes its registry',
    { ...random('>= 3'), ...locked('3.1.0', 'registry.terraform.io') },
    locked('3.1.0'),
  ],
  ['a constraint that still allows the locked version', { ...random('~> 3.0'), ...locked('3.1.0') }, random('>= 3.1')],
  ['a higher floor under the same ceiling', random('~> 3.1'), { ...random('~> 3.4'), ...locked('3.9.0') }],
  ['one part after ~>, which ends before the next major', random('~> 3'), { ...random('~> 3.0'), ...locked('3.9.0') }],
  ['a first lock file', random('~> 3.1'), locked('3.9.0')],
  ['a new provider', { 'app/main.tf': '' }, random('3.9.0')],
])('no bump, and no engine runs: %s', async ([, files, edits]) => {
  const world = await propose(files, edits)
  expect([await world.notice(), world.commands()]).toEqual([{ findings: [], bumps: [] }, []])
})

test('a constraint edit that the engine resolves to the same version reads no schema', async () => {
  const world = await propose(random('>= 3.0'), random('~> 3.2'))
  expect([await world.notice(), world.ran('providers')]).toEqual([{ findings: [], bumps: [] }, 0])
})

const child = (version) => ({ 'modules/m/versions.tf': requiring({ 'hashicorp/random': version }) })

test.for([
  ['the lock file alone', { ...random('>= 3'), ...locked('3.1.0') }, locked('3.9.0')],
  ['a constraint that the lock file has not followed', { ...random('~> 3.1.0'), ...locked('3.1.0') }, random('~> 3.9')],
  ['floating constraints', random('~> 3.1.0'), random('~> 3.1')],
  [
    'a constraint in a local child module',
    { 'app/main.tf': 'module "m" {\n  source = "../modules/m"\n}\n', ...child('3.1.0') },
    child('3.9.0'),
  ],
])('a bump is noticed in %s', async ([, files, edits]) => {
  const { bumps } = await (await propose(files, edits)).notice()
  expect(bumps).toEqual([{ kind: 'provider', subject: 'hashicorp/random', from: '3.1.0', to: '3.9.0' }])
})

test('one part after ~> rules out a locked version of the next major', async () => {
  const { bumps } = await (await propose({ ...random('>= 2'), ...locked('3.1.0') }, random('~> 2'))).notice()
  expect(bumps).toMatchObject([{ from: '3.1.0', to: '2.3.0' }])
})

const request = `resource "tls_private_key" "web" {
  algorithm = "ECDSA"
}
resource "tls_cert_request" "web" {
  private_key_pem = tls_private_key.web.private_key_pem
  key_algorithm   = "ECDSA"
  subject { common_name = "web.test" }
}
`

test('when the plan fails, the argument in use is named, and the state is still read', async () => {
  const tls = (version) => ({ [VERSIONS]: requiring({ 'hashicorp/tls': version }) })
  const world = await propose({ ...tls('3.1.0'), 'app/main.tf': request }, tls('4.3.0'), { deploy: true })
  const { plan, findings } = await world.check()
  expect(plan).toBeUndefined()
  expect(hits(findings)).toEqual([
    'attribute-read-only tls_cert_request.key_algorithm app/main.tf:6',
    'schema-version-raised tls_private_key app/main.tf:1',
  ])
  expect(findings[0].message).toBe(
    'In `4.3.0`, `tls_cert_request.key_algorithm` is read-only. Delete `key_algorithm` here: the provider computes it.',
  )
  expect(new Set(findings.map(({ internal }) => internal.bump))).toEqual(new Set(['hashicorp/tls']))
})

test('environments that ask at once share each schema', async () => {
  const { comparison, services, ran } = await propose(random('3.1.0'), random('3.9.0'))
  const ask = (PROFILE) => {
    const head = { ...comparison.head, settings: { ...comparison.head.settings, env: { PROFILE } } }
    const session = new Session(head, comparison.tools, services.redactor)
    return checkDependencies({ ...comparison, head }, { session }, services)
  }
  const [first, ...others] = await Promise.all(['a', 'b', 'c'].map(ask))
  expect([others, ran('providers schema'), ran('init')]).toEqual([[first, first], 2, 2])
})

test('plans that fail share the new schema with each other and with the comparison', async () => {
  const tls = (version) => ({ [VERSIONS]: requiring({ 'hashicorp/tls': version }) })
  const { comparison, services, ran } = await propose({ ...tls('3.1.0'), 'app/main.tf': request }, tls('4.3.0'))
  const session = new Session(comparison.head, comparison.tools, services.redactor)
  await session.init()
  await expect(session.plan()).rejects.toThrow()
  await Promise.all([learnSecrets(session), learnSecrets(session)])
  const { findings } = await checkDependencies(comparison, { session }, services)
  expect([hits(findings).length, ran('providers schema'), ran('state pull')]).toEqual([1, 2, 2])
})

const gitlab = (version) => ({ [VERSIONS]: requiring({ 'gitlabhq/gitlab': version }) })

test('a protocol that the engine lacks is breaking, and the schemas are not checked', async () => {
  const { findings } = await (await propose(gitlab('3.20.0'), gitlab('16.4.1'), { pin: 'terraform@0.13.7' })).check()
  expect(hits(findings)).toEqual(['provider-protocol gitlabhq/gitlab app/versions.tf:3', 'not-checked gitlabhq/gitlab'])
  expect(findings[0].message).toMatch(/protocol 5 to 6, which needs Terraform 1.0 .* `terraform@0.13.7` lacks it/)
})

test('a protocol that the engine has is info', async () => {
  const { findings } = await (await propose(gitlab('3.20.0'), gitlab('16.4.1'))).notice()
  expect([hits(findings), findings[0].kind]).toEqual([[], 'provider-protocol'])
})

test('a version that cannot be fetched is a bump that is not checked', async () => {
  const { findings, bumps } = await (await propose(random('3.1.0'), random('99.0.0'))).notice()
  expect([hits(findings), bumps[0].to]).toEqual([['not-checked hashicorp/random'], '99.0.0'])
  expect(findings[0].internal.detail).toContain('99.0.0')
})

test('a file that cannot be parsed is named, and nothing is concluded', async () => {
  const world = await propose(random('3.1.0'), { ...random('3.9.0'), 'app/main.tf': '\nresource "a" {{\n' })
  const { findings, bumps } = await world.notice()
  expect([findings, bumps]).toMatchObject([[{ kind: 'not-checked', file: 'app/main.tf' }], []])
})
